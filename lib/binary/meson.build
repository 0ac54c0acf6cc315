library_sources += files(
  'compare.c',
  'equipment.c',
  'export.c',
  'import.c',
  'loading.c',
  'lzw.c',
  'read_characters.c',
  'read_world.c',
  'saved.c',
  'stored.c',
  'stream.c',
)
