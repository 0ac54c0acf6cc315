library_sources += files(
  'chains.c',
  'cut.c',
  'hooks.c',
  'names.c',
  'quirks.c',
  'reading.c',
  'results.c',
  'scripts.c',
  'survey.c',
  'values.c',
)
