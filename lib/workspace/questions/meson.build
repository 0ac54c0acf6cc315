workspace_sources += files('compare.c', 'uses.c')
