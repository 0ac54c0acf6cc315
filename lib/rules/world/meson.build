library_sources += files(
  'effects.c',
  'items.c',
  'monsters.c',
  'schools.c',
  'spells.c',
  'subject.c',
  'world.c',
)
