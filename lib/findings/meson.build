library_sources += files('finding.c', 'fingerprint.c')
