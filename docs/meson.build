if not is_windows
  install_man(
    configure_file(
      input: 'man/dclint.1.in',
      output: 'dclint.1',
      configuration: {'VERSION': meson.project_version()},
    ),
  )
endif

install_subdir(
  '.',
  install_dir: get_option('datadir') / 'doc' / 'dclint',
  strip_directory: true,
  exclude_directories: 'man',
  exclude_files: 'meson.build',
)
