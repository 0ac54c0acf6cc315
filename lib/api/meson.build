library_sources += files(
  'changes.c',
  'display.c',
  'editing.c',
  'export.c',
  'fragments.c',
  'linter.c',
  'names.c',
  'play.c',
  'read.c',
  'record.c',
  'result.c',
  'values.c',
)
