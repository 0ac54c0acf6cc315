library_sources += files(
  'expression.c',
  'function.c',
  'hook.c',
  'lexer.c',
  'mapped.c',
  'parser.c',
  'parsing.c',
  'script.c',
  'source.c',
  'subject.c',
)
