# bridge.js and bridge.wasm, which ../bundle.ts puts inside the page.
executable(
  'bridge',
  files(
    'bridge.c',
    'changes.c',
    'checking.c',
    'editing.c',
    'listing.c',
    'playing.c',
    'recording.c',
    'values.c',
  ),
  json_sources,
  include_directories: library_include,
  dependencies: [workspace_static_dep, jansson],
  link_args: [
    '--no-entry',
    '-sMODULARIZE',
    '-sENVIRONMENT=worker',
    '-sFILESYSTEM=0',
    '-sDYNAMIC_EXECUTION=0',
    '-sTOTAL_STACK=5MB',
    '-sALLOW_MEMORY_GROWTH',
    '-sALLOW_TABLE_GROWTH',
    '-sEXPORTED_FUNCTIONS=_malloc,_free,_page_start,_page_ask',
    '-sEXPORTED_RUNTIME_METHODS=addFunction',
  ],
)
