cmocka = dependency('cmocka', required: get_option('tests'))
python = find_program('python3', required: get_option('tests'))

# Each subfolder adds its files to this, as {'test name': files('test_x.py')}.
command_tests = {}
subdir('cli')
subdir('games')
subdir('hooks')
subdir('lsp')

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
      depends: dclint,
      protocol: 'tap',
      suite: 'command',
      timeout: 600,
    )
  endforeach
endif

if cmocka.found()
  subdir('unit')
endif
