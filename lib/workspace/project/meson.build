workspace_sources += files('levels.c', 'members.c', 'notices.c', 'outcome.c', 'project.c', 'scope.c')
