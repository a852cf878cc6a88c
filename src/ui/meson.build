ui_deps = [model_dep, views_dep, gtk_dep, adw_dep, gmodule_dep]
ui_lib = static_library(
  'ui',
  'llk-application.c',
  'llk-bar.c',
  'llk-board-area.c',
  'llk-cell-grid.c',
  'llk-curtain.c',
  'llk-custom-dialog.c',
  'llk-help.c',
  'llk-keys.c',
  'llk-notice.c',
  'llk-page-actions.c',
  'llk-page-advice.c',
  'llk-page-scenes.c',
  'llk-page.c',
  'llk-preferences.c',
  'llk-settings.c',
  'llk-sheet.c',
  'llk-sound-probe.c',
  'llk-sound.c',
  'llk-speaker.c',
  'llk-window.c',
  'llk-wrap-layout.c',
  c_args: strict_args,
  dependencies: ui_deps,
)
ui_dep = declare_dependency(link_with: ui_lib, link_whole: ui_data_lib, dependencies: ui_deps)
app_sources = files('llk-main.c')
