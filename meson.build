project(
  'lianliankan',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized', 'b_pch=false'],
)

app_id = 'com.example.Lianliankan'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
harfbuzz_dep = dependency('harfbuzz', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
lcms_dep = dependency('lcms2', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adw_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
pulse_dep = dependency('libpulse-mainloop-glib', include_type: 'system')
epoxy_dep = dependency('epoxy', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
httpd_dep = dependency('libmicrohttpd', version: '>= 0.9.75', include_type: 'system')
qrencode_dep = dependency('libqrencode', version: '>= 4.0', include_type: 'system')
x11_dep = gtk_dep.get_variable('targets').contains('x11') ? dependency('x11', include_type: 'system') : []
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DG_LOG_DOMAIN="Lianliankan"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

# The type check: given to the source alone, and errors under -Dwerror=true.
strict_args = cc.get_supported_arguments(
  '-Wfloat-conversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

subdir('data')
subdir('src')

# The server holds the guest's page, whose pictures are drawn by the game's own code.
subdir('data/web')
subdir('src/server')

# Programs are declared here so that they land at the top of the build folder.
cli_program = executable('lianliankan-cli', cli_sources, c_args: strict_args, dependencies: model_dep, install: true)

server_program = executable(
  'lianliankan-server',
  server_sources,
  c_args: strict_args,
  dependencies: server_dep,
  install: true,
)

app_program = executable('lianliankan', app_sources, c_args: strict_args, dependencies: ui_dep, install: true)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

executable('make-level', 'build-aux/make-level.c', c_args: strict_args, dependencies: [rules_dep, math_dep])
executable('measure-faces', 'build-aux/measure-faces.c', c_args: strict_args, dependencies: paint_dep)

subdir('po')
if get_option('tests')
  subdir('tests')
endif
