project_env = test_env
project_env.set('LLK_CLI', cli_program.full_path())

test(
  'translations',
  find_program('python3'),
  args: ['-B', '-m', 'unittest', '-v', 'test_translations'],
  workdir: meson.current_source_dir(),
  depends: [cli_program, translations[0]],
  env: project_env,
  suite: 'project',
  timeout: 120,
)

packaging_env = project_env
packaging_env.set('LLK_APP', app_program.full_path())
packaging_env.set('LLK_SERVER', server_program.full_path())
packaging_env.set('LLK_DESKTOP', desktop_file.full_path())
packaging_env.set('LLK_METAINFO', metainfo_file.full_path())

test(
  'packaging',
  find_program('python3'),
  args: ['-B', '-m', 'unittest', '-v', 'test_packaging'],
  workdir: meson.current_source_dir(),
  depends: [app_program, cli_program, server_program, desktop_file, metainfo_file],
  env: packaging_env,
  suite: 'project',
)

test(
  'layers',
  find_program('python3'),
  args: ['-B', '-m', 'unittest', '-v', 'test_layers'],
  workdir: meson.current_source_dir(),
  depends: [app_program, cli_program, server_program],
  env: {'LLK_BUILD_DIR': meson.project_build_root()},
  suite: 'project',
)
