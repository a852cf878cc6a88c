load_lib = static_library(
  'load',
  'llk-load-connection.c',
  'llk-load-game.c',
  'llk-load-party.c',
  'llk-load-process.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: [rules_dep, gio_dep],
)
load_dep = declare_dependency(link_with: load_lib, dependencies: [bench_dep, rules_dep, gio_dep, math_dep])

# Each is built from bench-NAME.c, and has these arguments.
server_benchmarks = {
  'server-load': [server_program, executable('relay', 'relay.c', dependencies: httpd_dep)],
  'server-churn': ['--seconds', '60', '--rooms', '15', '--room-timeout', '10', server_program],
}

foreach name, arguments : server_benchmarks
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: load_dep)
  benchmark(name, program, args: arguments, env: {'G_SLICE': 'always-malloc'}, verbose: true, timeout: 600)
endforeach
