command_sources += files(
  'in_play.c',
  'layout.c',
  'play_json.c',
  'play_text.c',
  'record_json.c',
  'record_text.c',
  'table.c',
)
