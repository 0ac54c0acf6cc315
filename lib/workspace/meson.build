workspace_sources = files('state.c', 'workspace.c')
foreach folder : [
  'files',
  'settings',
  'project',
  'changes',
  'history',
  'questions',
]
  subdir(folder)
endforeach
if is_windows
  workspace_sources += files('files/windows/codec.c', 'files/windows/disk.c', 'files/windows/native.c')
else
  workspace_sources += files('files/posix/codec.c', 'files/posix/disk.c')
endif

# The shared libdclint hides these, so this library has a copy.
workspace_base = files('../base/arena.c', '../base/heap.c', '../base/path.c', '../base/pattern.c', '../base/table.c', '../base/text.c', '../base/utf8.c')
workspace_arguments = is_windows ? [] : ['-D_GNU_SOURCE']

static_workspace = static_library(
  'dclint-workspace',
  workspace_sources,
  c_args: workspace_arguments,
  include_directories: [public_include, library_include],
  dependencies: jansson,
  gnu_symbol_visibility: 'hidden',
  pic: true,
  install: true,
)
workspace_static_dep = declare_dependency(link_with: static_workspace, dependencies: dclint_static_dep)

if is_webassembly
  subdir_done()
endif

shared_workspace = shared_library(
  'dclint-workspace',
  is_windows ? workspace_sources : [],
  workspace_base,
  objects: is_windows ? [] : static_workspace.extract_all_objects(recursive: false),
  c_args: workspace_arguments + ['-DDCL_BUILDING_WORKSPACE_DLL'],
  include_directories: [public_include, library_include],
  link_with: shared_dclint,
  dependencies: [jansson, pcre2],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

workspace_dep = workspace_static_dep
if get_option('default_library') != 'static'
  workspace_dep = declare_dependency(link_with: shared_workspace, dependencies: dclint_dep)
endif
meson.override_dependency('dclint-workspace', workspace_dep)

import('pkgconfig').generate(
  shared_workspace,
  requires: shared_dclint,
  libraries_private: jansson,
  description: 'Finds, checks and mends whole Dungeon Craft designs',
)
