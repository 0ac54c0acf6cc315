if is_windows
  subdir_done()
endif

# Each target, with how many variations of each seed the ordinary tests try.
fuzz_targets = {'text': 300, 'dice': 3000, 'script': 500, 'saved': 300, 'levels': 300, 'protocol': 30, 'games': 100}

# tools/fuzz instruments the whole build, and then each target gets libFuzzer's main().
has_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name, variations : fuzz_targets
  target = executable(
    'fuzz-' + name,
    [name + '.c'] + (has_libfuzzer ? [] : ['replay.c']),
    include_directories: library_include,
    dependencies: command_dep,
    link_args: has_libfuzzer ? ['-fsanitize=fuzzer'] : [],
    build_by_default: false,
  )
  if not has_libfuzzer
    corpus = meson.project_source_root() / 'testdata' / 'corpus' / name
    test('properties of ' + name, target, args: [corpus, variations.to_string()], suite: 'properties', timeout: 300)
  endif
endforeach
