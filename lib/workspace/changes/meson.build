workspace_sources += files(
  'choice.c',
  'copy.c',
  'export.c',
  'fixes.c',
  'join.c',
  'joined.c',
  'notes.c',
  'planning.c',
  'rename.c',
)
