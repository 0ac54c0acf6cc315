project(
  'dclint',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
is_webassembly = host_machine.system() == 'emscripten'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # After a jump, DCL_ENTER reads only what never changes. GCC cannot tell.
    '-Wno-clobbered',
  ),
  language: 'c',
)

public_include = include_directories('include')
install_subdir('include/dclint', install_dir: get_option('includedir'))

subdir('lib')

has_command = not get_option('command').disable_auto_if(meson.is_subproject()).disabled()
# A project that embeds libdclint alone needs no Jansson.
jansson = dependency(
  'jansson',
  version: '>=2.13',
  required: has_command or is_webassembly ? true : get_option('workspace'),
)
if jansson.found()
  subdir('lib/workspace')
  subdir('lib/json')
endif
if is_webassembly
  subdir('editors/web/bridge')
endif
if has_command
  subdir('lib/games')
  resources = []
  if is_windows
    subdir('tools/windows')
  else
    subdir('tools/completions')
  endif
  subdir('cli')
  subdir('docs')
  if not get_option('tests').disable_auto_if(meson.is_subproject()).disabled()
    subdir('tests')
  endif
endif
