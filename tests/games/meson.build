command_tests += {
  'games command': files('test_command.py'),
  'games nethack': files('test_nethack.py'),
  'games rok': files('test_rok.py'),
  'games unforgiven': files('test_unforgiven.py'),
}
