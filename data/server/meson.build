# Examples for an operator to copy. Nothing is installed where systemd or nginx would find it.
examples_dir = get_option('datadir') / 'doc' / meson.project_name() / 'examples'

server_unit = configure_file(
  input: 'lianliankan-server@.service.in',
  output: 'lianliankan-server@.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: examples_dir,
)
install_data('nginx.conf', install_dir: examples_dir)
