library_sources += files(
  'blocks.c',
  'brackets.c',
  'diagnosis.c',
  'lines.c',
  'names.c',
  'plain.c',
  'quotes.c',
  'signs.c',
  'statements.c',
  'syntax.c',
)
