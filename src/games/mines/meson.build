mines_rules_sources = files(
  'board/llk-mines-board.c',
  'board/llk-mines-file.c',
  'cli/llk-mines-commands.c',
  'cli/llk-mines-deal-command.c',
  'deal/llk-mines-deal.c',
  'deal/llk-mines-sweep.c',
  'play/llk-mines-rules.c',
  'play/llk-mines-setup.c',
  'play/llk-mines-think.c',
  'solve/llk-mines-autoplay.c',
  'solve/llk-mines-count.c',
  'solve/llk-mines-endgame.c',
  'solve/llk-mines-frontier.c',
  'solve/llk-mines-guess.c',
  'solve/llk-mines-odds.c',
  'solve/llk-mines-proof.c',
  'solve/llk-mines-toss.c',
)

mines_view_sources = files(
  'view/llk-mines-art.c',
  'view/llk-mines-cells.c',
  'view/llk-mines-draw.c',
  'view/llk-mines-finding.c',
  'view/llk-mines-input.c',
  'view/llk-mines-view.c',
  'view/llk-mines-words.c',
)
