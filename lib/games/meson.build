games_sources = files(
  'c_number.c',
  'c_source.c',
  'kinds.c',
  'nethack.c',
  'nethack_entry.c',
  'nethack_layout.c',
  'nethack_macros.c',
  'nethack_slots.c',
  'nethack_table.c',
  'reading.c',
  'rok_drop_file.c',
  'rok_records.c',
  'rules.c',
  'unforgiven.c',
)
games_include = include_directories('include')

# Never installed: only the command links it.
games_dep = declare_dependency(
  link_with: static_library(
    'games',
    games_sources,
    include_directories: [games_include, library_include],
    dependencies: dclint_static_dep,
  ),
  include_directories: games_include,
)
