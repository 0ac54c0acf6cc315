library_sources += files('document.c', 'entry.c', 'foreign.c', 'fragments.c', 'kind.c', 'line.c', 'quotes.c')
