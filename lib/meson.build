pcre2 = dependency('libpcre2-8', version: '>=10.34')

library_sources = []
foreach folder : [
  'base',
  'syntax',
  'model',
  'script',
  'binary',
  'design',
  'play',
  'findings',
  'rules',
  'rules/classes',
  'rules/design',
  'rules/levels',
  'rules/lines',
  'rules/play',
  'rules/scripts',
  'rules/scripts/syntax',
  'rules/world',
  'edit',
  'assist',
  'api',
]
  subdir(folder)
endforeach
library_include = include_directories('.')
library_arguments = ['-DDCL_VERSION="@0@"'.format(meson.project_version())]

# The command links this one, so that it starts fast and can be copied alone.
static_dclint = static_library(
  'dclint',
  library_sources,
  c_args: library_arguments,
  include_directories: public_include,
  dependencies: pcre2,
  gnu_symbol_visibility: 'hidden',
  pic: true,
  install: true,
)
dclint_static_dep = declare_dependency(link_with: static_dclint, include_directories: public_include)

# WebAssembly has no shared libraries.
if is_webassembly
  subdir_done()
endif

# Only a DLL needs objects of its own, which mark what it exports.
shared_dclint = shared_library(
  'dclint',
  is_windows ? library_sources : [],
  objects: is_windows ? [] : static_dclint.extract_all_objects(recursive: false),
  c_args: library_arguments + ['-DDCL_BUILDING_DLL'],
  include_directories: public_include,
  dependencies: pcre2,
  version: meson.project_version(),
  install: true,
)

dclint_dep = declare_dependency(
  link_with: get_option('default_library') == 'static' ? static_dclint : shared_dclint,
  include_directories: public_include,
)
meson.override_dependency('dclint', dclint_dep)

import('pkgconfig').generate(
  shared_dclint,
  libraries_private: pcre2,
  description: 'Reads and checks the text databases of Dungeon Craft',
)
