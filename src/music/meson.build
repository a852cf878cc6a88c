music_lib = static_library(
  'music',
  'llk-accompaniment.c',
  'llk-composer.c',
  'llk-motifs.c',
  'llk-music.c',
  'llk-ornaments.c',
  'llk-performer.c',
  'llk-reverb.c',
  'llk-zither.c',
  c_args: strict_args,
  dependencies: [core_dep, math_dep],
)
music_dep = declare_dependency(link_with: music_lib, dependencies: [core_dep, math_dep])
