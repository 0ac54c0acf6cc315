workspace_sources += files('changes.c', 'choice.c', 'joined.c', 'renames.c', 'saved_uses.c')
