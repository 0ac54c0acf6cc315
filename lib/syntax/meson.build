library_sources += files('document.c', 'entry.c', 'foreign.c', 'kind.c', 'line.c', 'quotes.c')
