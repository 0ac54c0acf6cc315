library_sources += files(
  'arena.c',
  'diff.c',
  'heap.c',
  'near.c',
  'path.c',
  'pattern.c',
  'table.c',
  'text.c',
  'utf8.c',
  'words.c',
)
