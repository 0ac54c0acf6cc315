library_sources += files(
  'completion.c',
  'hooks.c',
  'hover.c',
  'hover_numbers.c',
  'menu.c',
  'script_completion.c',
  'script_hover.c',
  'script_tokens.c',
  'script_words.c',
  'silence.c',
  'spot.c',
  'tokens.c',
)
