library_sources += files(
  'apply.c',
  'blame.c',
  'copy.c',
  'copy_list.c',
  'copy_placing.c',
  'copy_request.c',
  'judge.c',
  'lost_text.c',
  'lost_value.c',
  'trial.c',
)
