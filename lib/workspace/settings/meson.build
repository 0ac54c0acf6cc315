workspace_sources += files('baseline.c', 'config.c', 'config_read.c', 'json.c', 'recording.c')
