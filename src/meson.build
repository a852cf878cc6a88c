config = configuration_data()
config.set_quoted('LLK_APP_ID', app_id)
config.set_quoted('LLK_VERSION', meson.project_version())
config.set_quoted('LLK_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('LLK_SCHEMA_DIR', get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each layer is a static library that is given only what it may use.
subdir('core')
subdir('paint')
subdir('music')
subdir('games')
subdir('room')
subdir('model')
subdir('model/room')
subdir('ui')
subdir('cli')
