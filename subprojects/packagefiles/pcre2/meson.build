# The 8-bit library, static and without the JIT, which dclint does not use.
project('pcre2', 'c', version: '10.42', license: 'BSD-3-Clause', default_options: ['warning_level=0', 'werror=false'])

sources = [
  configure_file(input: 'src/pcre2.h.generic', output: 'pcre2.h', copy: true),
  configure_file(input: 'src/config.h.generic', output: 'config.h', copy: true),
  configure_file(input: 'src/pcre2_chartables.c.dist', output: 'pcre2_chartables.c', copy: true),
]
foreach name : [
  'auto_possess', 'compile', 'config', 'context', 'convert', 'dfa_match', 'error', 'extuni',
  'find_bracket', 'jit_compile', 'maketables', 'match', 'match_data', 'newline', 'ord2utf',
  'pattern_info', 'script_run', 'serialize', 'string_utils', 'study', 'substitute', 'substring',
  'tables', 'ucd', 'valid_utf', 'xclass',
]
  sources += 'src/pcre2_@0@.c'.format(name)
endforeach

pcre2_dep = declare_dependency(
  link_with: static_library(
    'pcre2-8',
    sources,
    c_args: ['-DHAVE_CONFIG_H', '-DHAVE_MEMMOVE', '-DPCRE2_CODE_UNIT_WIDTH=8', '-DPCRE2_STATIC', '-DSUPPORT_UNICODE'],
    include_directories: 'src',
    gnu_symbol_visibility: 'hidden',
  ),
  compile_args: '-DPCRE2_STATIC',
  include_directories: '.',
)
