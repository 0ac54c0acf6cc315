library_sources += files(
  'advice.c',
  'definition.c',
  'dice_names.c',
  'difference.c',
  'doubled_prefix.c',
  'imported.c',
  'joined.c',
  'missing.c',
  'parameter.c',
  'reference.c',
  'special_ability.c',
  'spell.c',
)
