foreach topic : ['actions', 'diagnostics', 'encoding', 'help', 'memory', 'navigation', 'protocol']
  command_tests += {'lsp ' + topic: files('test_' + topic + '.py')}
endforeach
