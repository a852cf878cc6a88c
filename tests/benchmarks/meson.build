bench_lib = static_library('bench', 'llk-bench.c', dependencies: core_dep)
bench_dep = declare_dependency(link_with: bench_lib, dependencies: core_dep)

# Each is built from bench-NAME.c with these dependencies.
benchmarks = {
  'blocks-replay': [test_blocks_dep],
  'editor': [editor_dep],
  'link-solver': [rules_dep],
  'link-arcade': [rules_dep],
  'link-coach': [model_dep],
  'link-deals': [rules_dep],
  'link-faces': [rules_dep, paint_dep],
  'link-fill': [rules_dep],
  'link-journey': [rules_dep],
  'link-playouts': [rules_dep],
  'link-trail': [test_link_dep],
  'long-trail': [test_manager_dep],
  'mines-odds': [rules_dep],
  'mines-deal': [rules_dep],
  'records': [model_dep],
  'room': [test_room_dep],
}

foreach name, dependencies : benchmarks
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: [bench_dep, dependencies])
  benchmark(name, program, env: test_env, depends: compiled_schema, verbose: true, timeout: name == 'link-trail' ? 1800 : 300)
endforeach

window_lib = static_library('bench-window', 'llk-bench-window.c', dependencies: [bench_dep, ui_dep])
window_programs = {}
foreach name : ['frames', 'effects', 'room-window']
  window_programs += {
    name: executable('bench-' + name, 'bench-@0@.c'.format(name), link_with: window_lib, dependencies: [bench_dep, ui_dep]),
  }
endforeach

# Each has a script, a program and variables.
once_on_x11 = {'LLK_BENCH_ROUNDS': '1', 'LLK_BENCH_SCALES': ''}
window_benchmarks = {
  'frames': ['bench_frames.py', 'frames', {}],
  'effects': ['bench_frames.py', 'effects', once_on_x11],
  'room-frames': ['bench_frames.py', 'room-window', once_on_x11],
  'room-delay': ['bench_room_delay.py', 'room-window', {}],
}

foreach name, parts : window_benchmarks
  env = environment(parts[2])
  env.prepend('PATH', meson.project_build_root())  # for lianliankan-server
  benchmark(
    name,
    find_program('/usr/bin/python3', 'python3'),
    args: ['-B', files(parts[0]), window_programs[parts[1]], meson.project_build_root() / 'data'],
    env: env,
    depends: [compiled_schema, server_program],
    verbose: true,
    timeout: 600,
  )
endforeach

benchmark(
  'footprint',
  find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('bench_footprint.py'), executable('empty-window', 'empty-window.c', dependencies: adw_dep)],
  env: {'LLK_APP': app_program.full_path()},
  depends: [app_program, compiled_schema],
  verbose: true,
  timeout: 600,
)

benchmark(
  'music',
  find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('bench_music.py'), executable('render-music', 'render-music.c', dependencies: music_dep)],
  env: {'LLK_APP': app_program.full_path()},
  depends: [app_program, compiled_schema],
  verbose: true,
  timeout: 600,
)

benchmark(
  'sound',
  find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('bench_sound.py')],
  env: {'LLK_APP': app_program.full_path()},
  depends: [app_program, compiled_schema],
  verbose: true,
  timeout: 300,
)

benchmark(
  'page',
  find_program('python3'),
  args: ['-B', files('bench_page.py')],
  env: {'LLK_SERVER': server_program.full_path()},
  depends: server_program,
  verbose: true,
  timeout: 600,
)

subdir('server')
