mines_rules_sources = files(
  'llk-mines-autoplay.c',
  'llk-mines-board.c',
  'llk-mines-commands.c',
  'llk-mines-count.c',
  'llk-mines-deal-command.c',
  'llk-mines-deal.c',
  'llk-mines-endgame.c',
  'llk-mines-file.c',
  'llk-mines-frontier.c',
  'llk-mines-guess.c',
  'llk-mines-odds-commands.c',
  'llk-mines-odds.c',
  'llk-mines-proof.c',
  'llk-mines-rules.c',
  'llk-mines-setup.c',
  'llk-mines-sweep.c',
  'llk-mines-think.c',
  'llk-mines-toss.c',
)

mines_view_sources = files(
  'view/llk-mines-art.c',
  'view/llk-mines-draw.c',
  'view/llk-mines-finding.c',
  'view/llk-mines-input.c',
  'view/llk-mines-view.c',
  'view/llk-mines-words.c',
)
