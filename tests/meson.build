cmocka = dependency('cmocka', required: get_option('tests'))
# The system's own Python comes first, as it sees the system's jsonschema package.
python = find_program('/usr/bin/python3', 'python3', required: get_option('tests'))

command_tests = {}
foreach path : run_command('sh', '-c', 'ls cli/test_*.py games/test_*.py hooks/test_*.py lsp/test_*.py', check: true).stdout().split()
  command_tests += {path.replace('/test_', '-').replace('.py', ''): files(path)}
endforeach

embedder = executable('embedder', 'embedder.c', dependencies: workspace_static_dep, build_by_default: false)

if python.found()
  test_environment = {'DCLINT': dclint.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
  if is_windows and build_machine.system() != 'windows'
    test_environment += {'DCLINT_WRAPPER': 'wine'}
  endif
  foreach name, file : command_tests
    test(
      name,
      python,
      args: [files('tap.py'), file],
      env: test_environment,
      depends: [dclint, embedder],
      protocol: 'tap',
      suite: 'command',
      timeout: 600,
    )
  endforeach
endif

if not is_windows
  key_reference = executable(
    'key-reference',
    meson.project_source_root() / 'tools/key_reference.c',
    include_directories: library_include,
    dependencies: dclint_static_dep,
  )
  test(
    'the key reference is current',
    find_program('sh'),
    args: ['-c', '"$0" | diff -u "$1" -', key_reference, files('../docs/keys.md')],
    suite: 'unit',
  )
endif

subdir('fuzz')
if cmocka.found() and not is_windows
  subdir('unit')
endif
if python.found() and not is_windows
  subdir('benchmark')
endif
