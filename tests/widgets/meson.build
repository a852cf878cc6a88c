# Each is built from test-NAME.c, and needs a display.
foreach name : ['canvas', 'window']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: ui_dep)
  test(
    name,
    e2e_python,
    args: ['-B', files('on_desktop.py'), program],
    depends: compiled_schema,
    env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
    protocol: 'tap',
    suite: ['widgets', 'current-gtk'],
    timeout: 120,
  )
endforeach
