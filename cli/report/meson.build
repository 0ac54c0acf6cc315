command_sources += files(
  'gather.c',
  'gcc.c',
  'github.c',
  'json.c',
  'json_stream.c',
  'place.c',
  'pretty.c',
  'report.c',
  'sarif.c',
  'summary.c',
)
