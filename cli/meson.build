jansson = dependency('jansson', version: '>=2.13')

subdir('lsp')
command_sources = lsp_sources + files(
  'baseline.c',
  'check.c',
  'config.c',
  'diff.c',
  'dump.c',
  'encoding.c',
  'explain.c',
  'file.c',
  'games.c',
  'hook.c',
  'locate.c',
  'mentions.c',
  'options.c',
  'path.c',
  'plan.c',
  'project.c',
  'records.c',
  'rename.c',
  'report/gcc.c',
  'report/github.c',
  'report/json.c',
  'report/pretty.c',
  'report/report.c',
  'report/sarif.c',
  'report/summary.c',
  'rules.c',
  'show.c',
  'support.c',
  is_windows ? 'system_windows.c' : 'system_posix.c',
)
command_arguments = is_windows ? [] : ['-D_GNU_SOURCE']

# All but main(), so that tests and fuzzers can link it.
command_dep = declare_dependency(
  link_with: static_library(
    'command',
    command_sources,
    c_args: command_arguments,
    dependencies: [dclint_static_dep, games_dep, jansson],
  ),
  compile_args: command_arguments,
  include_directories: include_directories('.'),
  dependencies: [dclint_static_dep, games_dep, jansson],
)

dclint = executable('dclint', 'main.c', resources, dependencies: command_dep, install: true)
meson.override_find_program('dclint', dclint)
