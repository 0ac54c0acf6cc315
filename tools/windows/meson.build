resource_script = configure_file(
  input: 'dclint.rc.in',
  output: 'dclint.rc',
  configuration: {
    'VERSION': meson.project_version(),
    'NUMBERS': meson.project_version().replace('.', ','),
  },
)
resources = import('windows').compile_resources(
  resource_script,
  depend_files: 'dclint.manifest',
  include_directories: include_directories('.'),
)
