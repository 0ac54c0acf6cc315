library_sources += files(
  'chains.c',
  'contexts.c',
  'cut.c',
  'hooks.c',
  'judging.c',
  'names.c',
  'quirks.c',
  'results.c',
  'scripts.c',
  'stores.c',
  'survey.c',
  'values.c',
)
