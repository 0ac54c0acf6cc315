workspace_sources += files('uses.c')
