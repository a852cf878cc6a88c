subdir('themes')

subdir('sounds')

subdir('icons')

subdir('server')

ui_data_lib = static_library(
  'ui-data',
  icon_resources,
  sound_resources,
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'llk_ui'),
  dependencies: gio_dep,
)

schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(depend_files: schema, build_by_default: true)

datadir = get_option('datadir')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')

i18n.merge_file(
  input: app_id + '.mime.xml',
  output: app_id + '.xml',
  po_dir: meson.project_source_root() / 'po',
  data_dirs: meson.current_source_dir(),
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml',
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_man('lianliankan.6', 'lianliankan-cli.6', 'lianliankan-server.6')
