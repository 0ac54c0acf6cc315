library_sources += files(
  'equipment.c',
  'export.c',
  'level.c',
  'level_layout.c',
  'level_walk.c',
  'loading.c',
  'lzw.c',
  'mismatch.c',
  'read_characters.c',
  'read_world.c',
  'saved.c',
  'stream.c',
)
