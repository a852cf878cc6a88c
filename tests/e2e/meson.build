# Each name is a file test_NAME.py with a desktop of its own, so several can run at once.
e2e_tests = [
  'blocks',
  'coach',
  'contrast',
  'damaged_files',
  'dates',
  'desktops',
  'editor',
  'endings',
  'full_disk',
  'home',
  'install',
  'journey',
  'kills',
  'languages',
  'races',
  'real_time',
  'saves',
  'slow_disk',
  'speech_dialogs',
  'leaving',
  'link_advice',
  'link_arcade',
  'link_clicks',
  'link_controls',
  'link_files',
  'link_games',
  'link_looks',
  'link_menus',
  'messages',
  'mines',
  'music',
  'pictures',
  'preferences',
  'records',
  'results',
  'rewards',
  'room_network',
  'room_party',
  'room_screens',
  'room_speech',
  'rooms',
  'screens',
  'sound',
  'scaling',
  'speech',
  'touchpad',
  'wayland',
]

# These also run against a current GTK.
current_gtk_tests = [
  'coach',
  'editor',
  'full_disk',
  'home',
  'journey',
  'leaving',
  'mines',
  'races',
  'real_time',
  'rewards',
  'room_screens',
  'screens',
  'slow_disk',
  'wayland',
]

# The bindings for D-Bus and AT-SPI belong to the system's Python, which may not be first on PATH.
e2e_python = find_program('/usr/bin/python3', 'python3')

# Meson ends a slow test with SIGTERM. As an exception, it shows where the test was, and exit handlers close the desktop.
e2e_args = [
  '-B',
  '-c', 'import signal, unittest; signal.signal(signal.SIGTERM, signal.default_int_handler); unittest.main(None)',
  '-v',
]

clock_module = shared_module(
  'clock',
  'harness/clock.c',
  name_prefix: '',
  dependencies: dependency('dl'),
  override_options: ['b_sanitize=none'],
)

slow_disk_module = shared_module('slow-disk', 'harness/slow-disk.c', name_prefix: '', override_options: ['b_sanitize=none'])

foreach name : e2e_tests
  test(
    'e2e-' + name,
    e2e_python,
    args: [e2e_args, 'test_' + name],
    workdir: meson.current_source_dir(),
    depends: [app_program, cli_program, server_program, clock_module, slow_disk_module, compiled_schema, desktop_file, translations[0]],
    env: {
      'LLK_APP': app_program.full_path(),
      'LLK_CLI': cli_program.full_path(),
      'LLK_SERVER': server_program.full_path(),
      'PYTHONPATH': meson.project_source_root() / 'tests/server',
      'LLK_CLOCK': clock_module.full_path(),
      'LLK_SLOW_DISK': slow_disk_module.full_path(),
      'LLK_GTK_SCHEMAS': gtk_dep.get_variable('prefix') / 'share/glib-2.0/schemas',
      'LLK_GTK_VERSION': gtk_dep.version(),
    },
    suite: name in current_gtk_tests ? ['e2e', 'current-gtk'] : 'e2e',
    timeout: 300,
    priority: 1,
  )
endforeach

if get_option('b_sanitize').contains('address')
  test(
    'monkey',
    e2e_python,
    args: [e2e_args, 'test_monkey'],
    workdir: meson.current_source_dir(),
    depends: [app_program, clock_module, compiled_schema],
    env: {'LLK_APP': app_program.full_path(), 'LLK_CLOCK': clock_module.full_path(), 'LLK_TIMEOUT': '120'},
    suite: 'monkey',
    timeout: 120,
    priority: 1,
  )
endif
