link_rules_sources = files(
  'llk-link-commands.c',
  'llk-link-construct.c',
  'llk-link-deal.c',
  'llk-link-field.c',
  'llk-link-file.c',
  'llk-link-movement.c',
  'llk-link-moves-file.c',
  'llk-link-path.c',
  'llk-link-reach.c',
  'llk-link-rows.c',
)
