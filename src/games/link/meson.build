link_rules_sources = files(
  'llk-link-construct.c',
  'llk-link-deal.c',
  'llk-link-field.c',
  'llk-link-movement.c',
  'llk-link-path.c',
  'llk-link-reach.c',
)
