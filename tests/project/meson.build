project_env = test_env
project_env.set('LLK_CLI', cli_program.full_path())

test(
  'translations',
  find_program('python3'),
  args: files('../tap.py', 'test_translations.py'),
  depends: [cli_program, translations[0]],
  protocol: 'tap',
  env: project_env,
  suite: 'project',
  timeout: 120,
)
