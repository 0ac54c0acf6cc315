games_include = include_directories('include')

# Never installed: only the command links it.
games_dep = declare_dependency(
  link_with: static_library(
    'games',
    files(run_command('sh', '-c', 'ls *.c', check: true).stdout().split()),
    include_directories: [games_include, library_include],
    dependencies: dclint_static_dep,
  ),
  include_directories: games_include,
)
