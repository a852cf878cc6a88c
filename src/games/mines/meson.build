mines_rules_sources = files(
  'llk-mines-board.c',
)
