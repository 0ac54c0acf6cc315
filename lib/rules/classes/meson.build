library_sources += files('bonuses.c', 'class.c', 'name.c')
