workspace_sources += files('members.c', 'notices.c', 'outcome.c', 'project.c', 'scope.c')
