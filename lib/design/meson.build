library_sources += files(
  'catalog.c',
  'design.c',
  'encoding.c',
  'engine_names.c',
  'levels.c',
  'mention.c',
  'parameter_words.c',
  'parameters.c',
  'rename.c',
  'script_names.c',
  'scripts.c',
  'uses.c',
)
