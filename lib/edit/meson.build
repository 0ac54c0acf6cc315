library_sources += files('apply.c', 'judge.c', 'lost_text.c', 'trial.c')
