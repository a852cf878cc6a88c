foreach name : ['run', 'test']
  test(
    'build-aux-' + name,
    find_program('python3'),
    args: files('../tap.py', 'test_@0@.py'.format(name)),
    protocol: 'tap',
    suite: 'scripts',
    timeout: 180,
  )
endforeach
