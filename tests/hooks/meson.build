command_tests += {
  'git hook': files('test_hook.py'),
  'manual page and completions': files('test_reference.py'),
}
