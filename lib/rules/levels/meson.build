library_sources += files('consequence.c', 'levels.c')
