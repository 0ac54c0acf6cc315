inih = dependency('inih', required: false)
if not inih.found()
  subdir_done()
endif

benchmark(
  'speed and memory',
  python,
  args: [
    files('run.py'),
    executable('measure', 'measure.c', c_args: '-D_GNU_SOURCE', build_by_default: false),
    executable('inih-parse', 'inih_parse.c', dependencies: inih, build_by_default: false),
  ],
  env: test_environment + {'PYTHONPATH': meson.project_source_root() / 'tests'},
  depends: dclint,
  timeout: 1200,
)
