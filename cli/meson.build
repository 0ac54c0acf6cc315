command_sources = json_sources + files(
  'diff.c',
  'encoding.c',
  'file.c',
  'games.c',
  'host.c',
  'options.c',
  'path.c',
  'rules.c',
  'support.c',
)
foreach folder : [
  'commands',
  'lsp',
  'present',
  'report',
]
  subdir(folder)
endforeach
command_sources += files('system/change.c', 'system/steps.c')
if is_windows
  command_sources += files(
    'system/windows/arguments.c',
    'system/windows/console.c',
    'system/windows/memory.c',
    'system/windows/native.c',
    'system/windows/programs.c',
    'system/windows/lock.c',
    'system/windows/writing.c',
  )
else
  command_sources += files(
    'system/posix/console.c',
    'system/posix/memory.c',
    'system/posix/programs.c',
    'system/posix/lock.c',
    'system/posix/writing.c',
  )
endif
command_arguments = is_windows ? [] : ['-D_GNU_SOURCE']
threads = is_windows ? [] : dependency('threads')

# All but main(), so that tests and fuzzers can link it.
command_dep = declare_dependency(
  link_with: static_library(
    'command',
    command_sources,
    c_args: command_arguments,
    include_directories: library_include,
    dependencies: [workspace_static_dep, games_dep, jansson, threads],
  ),
  compile_args: command_arguments,
  include_directories: [include_directories('.'), library_include],
  dependencies: [workspace_static_dep, games_dep, jansson, threads],
)

if get_option('buildtype') == 'release' and cc.get_id() == 'gcc'
  # Link-time optimisation needs objects of its own: in an installed archive it would tie programs
  # to this very compiler, and it would slow the linking of every test.
  dclint = executable(
    'dclint',
    ['main.c', resources, command_sources, games_sources, workspace_sources, library_sources],
    c_args: command_arguments + library_arguments,
    include_directories: [public_include, library_include, games_include],
    dependencies: [pcre2, jansson, threads],
    override_options: ['b_lto=true'],
    install: true,
  )
else
  dclint = executable('dclint', 'main.c', resources, dependencies: command_dep, install: true)
endif
meson.override_find_program('dclint', dclint)
