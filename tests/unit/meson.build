foreach name : [
  'assist',
  'copy',
  'editing',
  'fragments',
  'history',
  'judging',
  'linter',
  'memory',
  'parameters',
  'play',
  'questions',
  'safe_fixes',
  'saved',
  'stored',
  'threads',
  'workspace',
]
  program = executable(
    'test-' + name,
    'test_@0@.c'.format(name),
    'unit.c',
    c_args: '-DTESTDATA="@0@"'.format(meson.project_source_root() / 'testdata'),
    include_directories: name in ['parameters', 'stored'] ? library_include : [],
    dependencies: [workspace_static_dep, cmocka, dependency('threads')],
    build_by_default: false,
  )
  foreach arguments : name == 'parameters' ? [[], ['stock']] : [[]]
    test(
      ' '.join([name] + arguments),
      program,
      args: arguments,
      env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
      protocol: 'tap',
      suite: 'unit',
      timeout: 300,
    )
  endforeach
endforeach
