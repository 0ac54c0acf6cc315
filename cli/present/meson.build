command_sources += files(
  'answer.c',
  'in_play.c',
  'layout.c',
  'level.c',
  'play_text.c',
  'print_json.c',
  'record_text.c',
  'sheet.c',
  'table.c',
)
