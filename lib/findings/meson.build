library_sources += files('finding.c', 'fingerprint.c', 'in_level.c')
