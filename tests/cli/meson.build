cli_env = test_env
cli_env.set('LLK_CLI', cli_program.full_path())

foreach name : ['blocks', 'files', 'link', 'link_coach', 'link_journey', 'link_layout', 'link_pack', 'link_solve', 'mines_deal', 'mines_odds', 'mines_stats', 'verify']
  test(
    'cli-' + name,
    find_program('python3'),
    args: ['-B', '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(),
    depends: cli_program,
    env: cli_env,
    suite: 'cli',
    timeout: 120,
  )
endforeach
