# Each name is a file test_NAME.py with a desktop of its own, so several can run at once.
e2e_tests = []

# The bindings for D-Bus and AT-SPI belong to the system's Python, which may not be first on PATH.
e2e_python = find_program('/usr/bin/python3', 'python3')

foreach name : e2e_tests
  test(
    name,
    e2e_python,
    args: files('../tap.py', 'test_@0@.py'.format(name)),
    env: {
      'LLK_APP': meson.project_build_root() / 'lianliankan',
      'LLK_CLI': meson.project_build_root() / 'lianliankan-cli',
    },
    protocol: 'tap',
    suite: 'e2e',
    timeout: 300,
    priority: 1,
  )
endforeach
