foreach name : ['packages', 'run', 'test']
  test(
    'build-aux-' + name,
    find_program('python3'),
    args: ['-B', '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(),
    suite: 'scripts',
    timeout: 180,
  )
endforeach
