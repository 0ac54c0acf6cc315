library_sources += files('apply.c', 'blame.c', 'judge.c', 'lost_text.c', 'lost_value.c', 'trial.c')
