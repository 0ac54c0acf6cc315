command_sources = files(
  'commands/asking.c',
  'commands/check.c',
  'commands/drop.c',
  'commands/dump.c',
  'commands/explain.c',
  'commands/export.c',
  'commands/help.c',
  'commands/hook.c',
  'commands/join.c',
  'commands/rename.c',
  'commands/saving.c',
  'commands/show.c',
  'commands/table.c',
  'commands/undo.c',
  'diff.c',
  'encoding.c',
  'file.c',
  'games.c',
  'host.c',
  'lsp/actions.c',
  'lsp/buffer.c',
  'lsp/catch_up.c',
  'lsp/client.c',
  'lsp/completion.c',
  'lsp/design.c',
  'lsp/diagnostics.c',
  'lsp/edits.c',
  'lsp/highlight.c',
  'lsp/hover.c',
  'lsp/message.c',
  'lsp/navigation.c',
  'lsp/outline.c',
  'lsp/position.c',
  'lsp/request.c',
  'lsp/server.c',
  'lsp/session.c',
  'lsp/uri.c',
  'lsp/warnings.c',
  'options.c',
  'path.c',
  'present/game.c',
  'present/layout.c',
  'present/play_json.c',
  'present/play_text.c',
  'present/record_json.c',
  'present/record_text.c',
  'present/table.c',
  'report/gather.c',
  'report/gcc.c',
  'report/github.c',
  'report/json.c',
  'report/place.c',
  'report/pretty.c',
  'report/report.c',
  'report/sarif.c',
  'report/summary.c',
  'rules.c',
  'support.c',
  'system/change.c',
  'system/journal.c',
)
if is_windows
  command_sources += files(
    'system/windows/arguments.c',
    'system/windows/console.c',
    'system/windows/memory.c',
    'system/windows/native.c',
    'system/windows/paths.c',
    'system/windows/programs.c',
    'system/windows/turns.c',
    'system/windows/writing.c',
  )
else
  command_sources += files(
    'system/posix/console.c',
    'system/posix/memory.c',
    'system/posix/paths.c',
    'system/posix/programs.c',
    'system/posix/turns.c',
    'system/posix/writing.c',
  )
endif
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

if get_option('buildtype') == 'release' and cc.get_id() == 'gcc'
  # Link-time optimisation needs objects of its own: in an installed archive it would tie programs
  # to this very compiler, and it would slow the linking of every test.
  dclint = executable(
    'dclint',
    ['main.c', resources, command_sources, games_sources, workspace_sources, library_sources],
    c_args: command_arguments + library_arguments,
    include_directories: [public_include, library_include, games_include],
    dependencies: [pcre2, jansson],
    override_options: ['b_lto=true'],
    install: true,
  )
else
  dclint = executable('dclint', 'main.c', resources, dependencies: command_dep, install: true)
endif
meson.override_find_program('dclint', dclint)
