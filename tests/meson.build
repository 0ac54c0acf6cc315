cmocka = dependency('cmocka', required: get_option('tests'))
# The system's own Python comes first, as it sees the system's jsonschema package.
python = find_program('/usr/bin/python3', 'python3', required: get_option('tests'))

command_tests = [
  'cli/test_accept.py',
  'cli/test_command.py',
  'cli/test_compare.py',
  'cli/test_conformance.py',
  'cli/test_copy.py',
  'cli/test_designs.py',
  'cli/test_faults.py',
  'cli/test_fixes_lose_nothing.py',
  'cli/test_fixing.py',
  'cli/test_fragments.py',
  'cli/test_history.py',
  'cli/test_interactive.py',
  'cli/test_joining.py',
  'cli/test_levels.py',
  'cli/test_limits.py',
  'cli/test_long_reports.py',
  'cli/test_parameters.py',
  'cli/test_patterns.py',
  'cli/test_playing.py',
  'cli/test_project.py',
  'cli/test_reports.py',
  'cli/test_rules.py',
  'cli/test_saved.py',
  'cli/test_scripts.py',
  'cli/test_settings.py',
  'cli/test_sheets.py',
  'cli/test_slips.py',
  'cli/test_undo.py',
  'cli/test_uses.py',
  'cli/test_wording.py',
  'cli/test_world.py',
  'games/test_command.py',
  'games/test_fingerprints.py',
  'games/test_nethack.py',
  'games/test_rok.py',
  'games/test_unforgiven.py',
  'hooks/test_hook.py',
  'hooks/test_reference.py',
  'lsp/test_actions.py',
  'lsp/test_agreement.py',
  'lsp/test_capabilities.py',
  'lsp/test_changes.py',
  'lsp/test_design.py',
  'lsp/test_diagnostics.py',
  'lsp/test_encoding.py',
  'lsp/test_help.py',
  'lsp/test_memory.py',
  'lsp/test_navigation.py',
  'lsp/test_protocol.py',
  'lsp/test_scripts.py',
]

embedder = executable('embedder', 'embedder.c', dependencies: workspace_static_dep, build_by_default: false)

if python.found()
  test_environment = {'DCLINT': dclint.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
  if is_windows and build_machine.system() != 'windows'
    test_environment += {'DCLINT_WRAPPER': 'wine'}
  endif
  foreach path : command_tests
    test(
      path.replace('/test_', '-').replace('.py', ''),
      python,
      args: files('tap.py', path),
      env: test_environment,
      depends: [dclint, embedder],
      protocol: 'tap',
      suite: 'command',
      timeout: 600,
    )
  endforeach
endif

if not is_windows
  foreach subject : ['key', 'hook']
    reference = executable(
      subject + '-reference',
      meson.project_source_root() / 'tools' / subject + '_reference.c',
      include_directories: library_include,
      dependencies: dclint_static_dep,
    )
    test(
      'the @0@ reference is current'.format(subject),
      find_program('sh'),
      args: ['-c', '"$0" | diff -u "$1" -', reference, files('../docs/@0@s.md'.format(subject))],
      suite: 'unit',
    )
  endforeach
endif

subdir('fuzz')
if cmocka.found() and not is_windows
  subdir('unit')
endif
if python.found() and not is_windows
  subdir('benchmark')
endif
