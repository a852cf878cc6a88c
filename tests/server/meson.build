stopped_clock_module = shared_module(
  'stopped-clock',
  'stopped-clock.c',
  name_prefix: '',
  override_options: ['b_sanitize=none'],
)

server_env = test_env
server_env.set('LLK_SERVER', server_program.full_path())
server_env.set('LLK_STOPPED_CLOCK', stopped_clock_module.full_path())

foreach name : ['actions', 'limits', 'matches', 'origins', 'page_files', 'program', 'requests', 'streams']
  test(
    'server-' + name,
    find_program('python3'),
    args: ['-B', '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(),
    depends: [server_program, stopped_clock_module],
    env: server_env,
    suite: ['server', 'current-gtk'],
    timeout: 120,
  )
endforeach

# These test data/server, and a sanitizer's system calls are not the server's own.
examples = get_option('b_sanitize') == 'none' ? ['nginx', 'unit'] : []
foreach name : examples
  test(
    'server-' + name,
    find_program('python3'),
    args: ['-B', '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(),
    depends: server_program,
    env: server_env,
    suite: 'server',
    timeout: 120,
  )
endforeach
