# Each is built from test-NAME.c, and needs a display.
foreach name : ['canvas', 'ending-player', 'layout', 'window']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: ui_dep)
  test(
    name,
    e2e_python,
    args: ['-B', files('on_desktop.py'), program],
    depends: [compiled_schema, server_program, translations[0]],
    env: {
      'G_TEST_SRCDIR': meson.project_source_root() / 'tests',
      'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
      'LLK_LOCALE_DIR': meson.project_build_root() / 'po',
    },
    protocol: 'tap',
    suite: ['widgets', 'current-gtk'],
    timeout: 120,
    priority: 1,
  )
endforeach
