test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings,gc-friendly')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('GSETTINGS_BACKEND', 'memory')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp')

subdir('unit')
subdir('cli')

subdir('scripts')
