foreach name, file : {
  'many fragments and many designs': 'scaling.py',
  'opening fragments in the language server': 'server.py',
}
  benchmark(
    name,
    python,
    args: files(file),
    env: test_environment + {'PYTHONPATH': meson.project_source_root() / 'tests'},
    depends: dclint,
    timeout: 600,
  )
endforeach

measure = executable('measure', 'measure.c', c_args: '-D_GNU_SOURCE', build_by_default: false)

benchmark(
  'a design of 255 levels',
  python,
  args: [files('levels.py'), measure],
  env: test_environment + {'PYTHONPATH': meson.project_source_root() / 'tests'},
  depends: dclint,
  timeout: 600,
)

inih = dependency('inih', required: false)
if not inih.found()
  subdir_done()
endif

benchmark(
  'speed, growth and extremes',
  python,
  args: [
    files('run.py'),
    measure,
    executable('inih-parse', 'inih_parse.c', dependencies: inih, build_by_default: false),
  ],
  env: test_environment + {'PYTHONPATH': meson.project_source_root() / 'tests'},
  depends: dclint,
  timeout: 600,
)
