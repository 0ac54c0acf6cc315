workspace_sources += files('code_page.c',
  'converter.c', 'layout.c', 'path.c', 'reading.c', 'view.c')
