library_sources += files(
  'abilities.c',
  'alignments.c',
  'caps.c',
  'casting.c',
  'context.c',
  'equipment.c',
  'levels.c',
  'offered.c',
  'play.c',
  'skill_bases.c',
  'skill_names.c',
  'spell_rows.c',
)
