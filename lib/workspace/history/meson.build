workspace_sources += files('entry.c', 'folder.c', 'record.c', 'search.c', 'undo.c')
