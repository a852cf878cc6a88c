fuzz_deps = [model_dep, paint_dep]
fuzz_lib = static_library('fuzz', 'llk-fuzz.c', 'fuzzer.c', dependencies: fuzz_deps)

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
