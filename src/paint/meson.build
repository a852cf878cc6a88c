paint_deps = [core_dep, pango_dep, harfbuzz_dep, rsvg_dep, math_dep]
paint_lib = static_library(
  'paint',
  'llk-bitmap.c',
  'llk-choices.c',
  'llk-collage.c',
  'llk-draw.c',
  'llk-emblem.c',
  'llk-grid.c',
  'llk-reading.c',
  'llk-svg-check.c',
  'llk-table.c',
  'llk-theme-faces.c',
  'llk-theme-image.c',
  'llk-theme-own.c',
  'llk-theme-reader.c',
  'llk-theme.c',
  'llk-tiles.c',
  'llk-view.c',
  c_args: strict_args,
  dependencies: paint_deps,
)
paint_dep = declare_dependency(link_with: paint_lib, link_whole: themes_lib, dependencies: paint_deps)
