library_sources += files('item.c', 'monster.c', 'rows.c', 'sheets.c', 'spell.c', 'users.c')
