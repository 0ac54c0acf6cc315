library_sources += files('apply.c')
