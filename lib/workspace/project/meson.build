workspace_sources += files('levels.c', 'matching.c', 'members.c', 'notices.c', 'outcome.c', 'project.c', 'scope.c', 'words.c')
