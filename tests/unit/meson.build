test_link_lib = static_library('test-link', 'llk-test-link.c', dependencies: rules_dep)
test_link_dep = declare_dependency(link_with: test_link_lib, dependencies: rules_dep)

test_match_lib = static_library('test-match', 'llk-test-match.c', dependencies: model_dep)
test_match_dep = declare_dependency(link_with: test_match_lib, dependencies: model_dep)
test_view_lib = static_library('test-view', 'llk-test-view.c', dependencies: [test_match_dep, views_dep])
test_view_dep = declare_dependency(link_with: test_view_lib, dependencies: [test_match_dep, views_dep])
test_blocks_lib = static_library('test-blocks', 'llk-test-blocks.c', dependencies: model_dep)
test_blocks_dep = declare_dependency(link_with: test_blocks_lib, dependencies: test_match_dep)
test_manager_lib = static_library('test-manager', 'llk-test-clock.c', 'llk-test-manager.c', dependencies: test_match_dep)
test_manager_dep = declare_dependency(link_with: test_manager_lib, dependencies: test_match_dep)
test_room_lib = static_library('test-room', 'llk-test-room.c', dependencies: room_dep)
test_room_dep = declare_dependency(link_with: test_room_lib, dependencies: room_dep)
failing_writes_dep = declare_dependency(
  link_args: ['-Wl,--wrap=g_file_set_contents_full', '-Wl,--wrap=rename'],
)
watched_drawing_dep = declare_dependency(
  link_args: [
    '-Wl,--wrap=llk_tiles_new,--wrap=llk_tiles_get_stamp',
    '-Wl,--wrap=llk_link_draw_edges,--wrap=llk_link_draw_beam',
  ],
)
held_timers_dep = declare_dependency(
  sources: 'llk-test-timers.c',
  link_args: '-Wl,--wrap=g_timeout_add_once',
)

# Each is built from test-NAME.c with these dependencies.
unit_tests = {
  'activities': [test_manager_dep],
  'advisor': [test_match_dep],
  'bitmap': [paint_dep],
  'blocks-view': [test_view_dep, test_blocks_dep],
  'blocks-long': [test_blocks_dep],
  'blocks-pieces': [rules_dep],
  'blocks-time': [test_blocks_dep],
  'board': [test_link_dep, test_match_dep],
  'coach': [test_link_dep, test_manager_dep],
  'combos': [test_view_dep],
  'editor': [test_link_dep, test_manager_dep, editor_dep],
  'endings': [test_view_dep],
  'event-sender': [server_dep, declare_dependency(link_args: '-Wl,--wrap=llk_request_stream,--wrap=llk_request_wake')],
  'contract': [test_match_dep],
  'counting': [test_link_dep, test_manager_dep],
  'encoding-migration': [model_dep],
  'finale': [test_manager_dep, paint_dep],
  'import': [model_dep],
  'alarm': [room_dep],
  'autosaver': [test_manager_dep, failing_writes_dep],
  'journey': [test_manager_dep],
  'likeness': [paint_dep],
  'limits': [test_match_dep],
  'link-coach': [test_link_dep],
  'link-deal': [test_link_dep],
  'link-faces': [test_view_dep],
  'link-file': [test_link_dep],
  'link-fill': [test_link_dep],
  'link-modes': [test_link_dep, test_match_dep],
  'link-layout': [test_link_dep],
  'link-levels': [test_match_dep],
  'link-marks': [test_link_dep],
  'link-movement': [test_link_dep],
  'link-old-arcade': [test_match_dep],
  'link-path': [test_link_dep],
  'link-pictures': [test_link_dep, test_view_dep, watched_drawing_dep],
  'link-playout': [test_link_dep],
  'link-position': [rules_dep],
  'link-solver': [test_link_dep],
  'link-stages': [test_link_dep, test_view_dep],
  'link-trail': [test_link_dep],
  'link-view': [test_link_dep, test_view_dep],
  'mines-odds': [rules_dep],
  'mines-deal': [rules_dep],
  'mines-file': [rules_dep],
  'mines-hints': [test_match_dep],
  'mines-rules': [test_match_dep],
  'mines-view': [test_view_dep],
  'music': [music_dep],
  'network-address': [room_net_dep],
  'packs': [test_link_dep, test_manager_dep],
  'picture': [paint_dep],
  'progress': [test_manager_dep, declare_dependency(link_args: '-Wl,--wrap=g_file_set_contents_full')],
  'race': [test_blocks_dep, test_manager_dep],
  'random': [core_dep],
  'rate-limit': [server_dep],
  'real-time': [test_match_dep],
  'remote-connection': [room_net_dep, held_timers_dep],
  'room-server': [room_net_dep, held_timers_dep],
  'room-url': [room_net_dep],
  'saved-seat': [room_net_dep],
  'saves': [test_match_dep],
  'session': [test_manager_dep],
  'sound-mix': [sound_mix_dep],
  'table-image': [paint_dep, rules_dep],
  'records': [test_manager_dep],
  'replay': [test_link_dep, test_match_dep],
  'reward-art': [test_view_dep],
  'rewards': [test_manager_dep],
  'road': [paint_dep, rules_dep],
  'room-art': [paint_dep],
  'room': [test_link_dep, test_room_dep],
  'room-client': [room_net_dep, test_manager_dep, views_dep],
  'room-json': [test_link_dep, test_room_dep],
  'room-property': [test_link_dep, test_room_dep],
  'theme': [paint_dep],
  'theme-colors': [paint_dep],
  'theme-own': [paint_dep],
  'theme-photos': [paint_dep],
  'trail': [test_manager_dep, declare_dependency(link_args: '-Wl,--wrap=llk_task_start')],
}

# These run again under ThreadSanitizer.
threaded_tests = ['advisor', 'board', 'coach', 'autosaver', 'editor', 'packs', 'progress', 'records']

# These have folders of their own, or guess file types. Only the slow unwinder can see that GLib's leaks are not ours.
isolated_tests = [
  'activities',
  'coach',
  'counting',
  'editor',
  'encoding-migration',
  'finale',
  'journey',
  'autosaver',
  'likeness',
  'link-pictures',
  'packs',
  'picture',
  'progress',
  'race',
  'records',
  'rewards',
  'room-client',
  'saved-seat',
  'session',
  'theme-own',
  'theme-photos',
  'trail',
]
isolated_env = test_env
isolated_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=12')
# A current gdk-pixbuf would look for its loaders in those empty folders.
isolated_env.set('GLYCIN_DATA_DIR', '/usr/share')

foreach name, dependencies : unit_tests
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: dependencies)
  suites = name in threaded_tests ? ['unit', 'threads'] : ['unit']
  env = name in isolated_tests ? isolated_env : test_env
  test(name, program, protocol: 'tap', env: env, depends: compiled_schema, suite: suites, timeout: 300)
endforeach
