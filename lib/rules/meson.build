library_sources += files(
  'directives.c',
  'dropped.c',
  'house_rules.c',
  'new_name.c',
  'registry.c',
  'report.c',
  'run.c',
  'suppression.c',
  'unreached.c',
)
