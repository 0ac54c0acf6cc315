# Built into the command and into the page's bridge.
json_sources = files('answers.c', 'findings.c', 'in_play.c', 'levels.c', 'play.c', 'records.c', 'sheets.c', 'text.c')
