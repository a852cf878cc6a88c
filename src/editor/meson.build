editor_lib = static_library(
  'editor',
  'llk-draft-check.c',
  'llk-draft-file.c',
  'llk-draft-store.c',
  'llk-draft.c',
  'llk-editor-actions.c',
  'llk-editor-input.c',
  'llk-editor-output.c',
  'llk-editor-trial.c',
  'llk-editor-verdict.c',
  'llk-editor-view.c',
  'llk-editor.c',
  c_args: strict_args,
  dependencies: [model_dep, views_dep],
)
editor_dep = declare_dependency(link_with: editor_lib, dependencies: [model_dep, views_dep])
