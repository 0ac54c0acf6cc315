workspace_sources += files(
  'accepting.c',
  'baseline.c',
  'config.c',
  'config_read.c',
  'config_write.c',
  'json.c',
  'recording.c',
)
