workspace_sources += files('changes.c', 'choice.c', 'joined.c', 'renames.c')
