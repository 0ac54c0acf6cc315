other_system = is_windows ? 'posix' : 'windows'
command_sources = files(run_command('sh', '-c', 'find . -name "*.c" ! -name main.c ! -path "./system/' + other_system + '*" | sort', check: true).stdout().split())
command_arguments = is_windows ? [] : ['-D_GNU_SOURCE']

# All but main(), so that tests and fuzzers can link it.
command_dep = declare_dependency(
  link_with: static_library(
    'command',
    command_sources,
    c_args: command_arguments,
    dependencies: [workspace_static_dep, games_dep, jansson],
  ),
  compile_args: command_arguments,
  include_directories: include_directories('.'),
  dependencies: [workspace_static_dep, games_dep, jansson],
)

dclint = executable('dclint', 'main.c', resources, dependencies: command_dep, install: true)
meson.override_find_program('dclint', dclint)
