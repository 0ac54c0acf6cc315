workspace_sources += files('code_page.c', 'layout.c', 'path.c', 'view.c')
