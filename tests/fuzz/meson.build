# See llk-fuzz-world.c.
fuzz_wraps = declare_dependency(
  link_args: '-Wl,--wrap=llk_random_fresh_seed,--wrap=llk_room_take_job,--wrap=llk_room_job_free',
)
fuzz_deps = [editor_dep, paint_dep, room_net_dep, server_dep, fuzz_wraps]
fuzz_lib = static_library(
  'fuzz',
  'fuzzer.c',
  'llk-fuzz-requests.c',
  'llk-fuzz-states.c',
  'llk-fuzz-world.c',
  'llk-fuzz.c',
  dependencies: fuzz_deps,
)

program = executable('test-fuzz-inputs', 'test-fuzz-inputs.c', link_with: fuzz_lib, dependencies: fuzz_deps)
test('fuzz-inputs', program, protocol: 'tap', env: test_env, suite: 'unit', timeout: 120)

# build-aux/fuzz builds this one.
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    objects: fuzz_lib.extract_all_objects(recursive: false),
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzz_deps,
    build_by_default: false,
  )
endif
