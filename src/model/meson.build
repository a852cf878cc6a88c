model_lib = static_library(
  'model',
  'llk-advisor.c',
  'llk-board.c',
  'llk-import.c',
  'llk-job.c',
  'llk-keeper.c',
  'llk-match.c',
  'llk-record.c',
  'llk-recorder.c',
  'llk-records-file.c',
  'llk-records.c',
  'llk-replay.c',
  'llk-rewind.c',
  'llk-store.c',
  c_args: strict_args,
  dependencies: [rules_dep, gio_dep],
)
model_dep = declare_dependency(link_with: model_lib, dependencies: [rules_dep, gio_dep])
