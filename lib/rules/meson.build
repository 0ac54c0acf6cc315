library_sources += files(
  'directives.c',
  'dropped.c',
  'house_rules.c',
  'misspelt.c',
  'new_name.c',
  'offer.c',
  'registry.c',
  'report.c',
  'run.c',
  'suppression.c',
  'unreached.c',
)
