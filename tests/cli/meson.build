foreach name : ['command', 'conformance', 'designs', 'fixing', 'limits', 'project', 'reports', 'rules', 'settings']
  command_tests += {name: files('test_@0@.py'.format(name))}
endforeach
