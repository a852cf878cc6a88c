# Each name is a file test_NAME.py with a browser of its own.
foreach name : ['joining', 'looks', 'playing', 'rules', 'sounds', 'speech', 'window']
  test(
    'page-' + name,
    e2e_python,
    args: [e2e_args, 'test_' + name],
    workdir: meson.current_source_dir(),
    depends: [app_program, cli_program, server_program, stopped_clock_module, compiled_schema],
    env: {
      'LLK_APP': app_program.full_path(),
      'LLK_CLI': cli_program.full_path(),
      'LLK_SERVER': server_program.full_path(),
      'LLK_STOPPED_CLOCK': stopped_clock_module.full_path(),
      'LLK_GTK_SCHEMAS': gtk_dep.get_variable('prefix') / 'share/glib-2.0/schemas',
      'PYTHONPATH': ':'.join(meson.project_source_root() / 'tests/server', meson.project_source_root() / 'tests/e2e'),
    },
    suite: 'page',
    timeout: 300,
    priority: 1,
  )
endforeach
