library_sources += files(
  'cap.c',
  'hiding.c',
  'levels.c',
  'pairs.c',
  'roster.c',
  'skill_names.c',
  'skills.c',
  'unreliable.c',
  'verdict.c',
  'who_can_use.c',
  'world.c',
)
subdir('sheets')
