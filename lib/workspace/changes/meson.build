workspace_sources += files(
  'choice.c',
  'copy.c',
  'export.c',
  'fixes.c',
  'join.c',
  'joined.c',
  'notes.c',
  'rename.c',
  'step.c',
)
