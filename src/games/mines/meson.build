mines_rules_sources = files(
  'llk-mines-board.c',
  'llk-mines-count.c',
  'llk-mines-deal.c',
  'llk-mines-frontier.c',
  'llk-mines-guess.c',
  'llk-mines-odds.c',
  'llk-mines-sweep.c',
)
