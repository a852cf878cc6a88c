link_rules_sources = files(
  'llk-link-commands.c',
  'llk-link-construct.c',
  'llk-link-deal.c',
  'llk-link-field.c',
  'llk-link-file.c',
  'llk-link-movement.c',
  'llk-link-moves-file.c',
  'llk-link-numbers.c',
  'llk-link-path.c',
  'llk-link-position.c',
  'llk-link-proof.c',
  'llk-link-reach.c',
  'llk-link-rows.c',
  'llk-link-rules.c',
  'llk-link-setup.c',
  'llk-link-solver.c',
  'llk-link-table.c',
)

link_view_sources = files(
  'view/llk-link-custom.c',
  'view/llk-link-draw.c',
  'view/llk-link-input.c',
  'view/llk-link-pictures.c',
  'view/llk-link-sprites.c',
  'view/llk-link-view.c',
  'view/llk-link-words.c',
)
