workspace_sources += files('changes.c', 'joined.c', 'renames.c')
