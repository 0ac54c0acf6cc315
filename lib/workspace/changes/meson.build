workspace_sources += files(
  'changes.c',
  'choice.c',
  'copies.c',
  'export.c',
  'fixes.c',
  'joined.c',
  'renames.c',
  'saved_uses.c',
  'step.c',
)
