library_sources += files('apply.c', 'judge.c', 'lost_text.c', 'lost_value.c', 'trial.c')
