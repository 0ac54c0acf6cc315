pcre2 = dependency('libpcre2-8', version: '>=10.34')

library_sources = files(
  'api/cursor.c',
  'api/linter.c',
  'api/names.c',
  'api/read.c',
  'api/record.c',
  'api/result.c',
  'api/tokens.c',
  'base/arena.c',
  'base/heap.c',
  'base/near.c',
  'base/pattern.c',
  'base/table.c',
  'base/text.c',
  'binary/lzw.c',
  'binary/saved.c',
  'design/catalog.c',
  'design/design.c',
  'design/mention.c',
  'design/rename.c',
  'edit/apply.c',
  'model/bounds.c',
  'model/class.c',
  'model/database.c',
  'model/decode_list.c',
  'model/decode_parts.c',
  'model/decode_scalar.c',
  'model/decoder.c',
  'model/dice.c',
  'model/display.c',
  'model/key.c',
  'model/keys_character.c',
  'model/keys_world.c',
  'model/number.c',
  'model/read_entries.c',
  'model/read_pairs.c',
  'model/reader.c',
  'rules/bonuses.c',
  'rules/bytes.c',
  'rules/check.c',
  'rules/class.c',
  'rules/copies.c',
  'rules/dice_fault.c',
  'rules/entry_fault.c',
  'rules/header.c',
  'rules/line_fault.c',
  'rules/misreading.c',
  'rules/name.c',
  'rules/offered.c',
  'rules/house_rules.c',
  'rules/record.c',
  'rules/reference.c',
  'rules/registry.c',
  'rules/remark.c',
  'rules/repeats.c',
  'rules/report.c',
  'rules/spell.c',
  'rules/suppression.c',
  'rules/value_fault.c',
  'syntax/document.c',
  'syntax/entry.c',
  'syntax/kind.c',
  'syntax/line.c',
)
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

dclint_static_dep = declare_dependency(link_with: static_dclint, include_directories: public_include)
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
