core_lib = static_library(
  'core',
  'llk-budget.c',
  'llk-code.c',
  'llk-command.c',
  'llk-error.c',
  'llk-grapheme.c',
  'llk-locale.c',
  'llk-log-text.c',
  'llk-log.c',
  'llk-options.c',
  'llk-random.c',
  'llk-text.c',
  'llk-words.c',
  c_args: strict_args,
  include_directories: src_include,
  dependencies: glib_dep,
)
core_dep = declare_dependency(link_with: core_lib, include_directories: src_include, dependencies: glib_dep)
