mines_rules_sources = files(
  'llk-mines-board.c',
  'llk-mines-deal.c',
  'llk-mines-sweep.c',
)
