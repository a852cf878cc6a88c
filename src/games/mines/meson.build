mines_rules_sources = files(
  'llk-mines-board.c',
  'llk-mines-commands.c',
  'llk-mines-count.c',
  'llk-mines-deal.c',
  'llk-mines-file.c',
  'llk-mines-frontier.c',
  'llk-mines-guess.c',
  'llk-mines-odds.c',
  'llk-mines-rules.c',
  'llk-mines-setup.c',
  'llk-mines-sweep.c',
)
