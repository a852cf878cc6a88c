mines_rules_sources = files(
  'board/llk-mines-board.c',
  'board/llk-mines-file.c',
  'cli/llk-mines-commands.c',
  'deal/llk-mines-deal-solver.c',
  'deal/llk-mines-deal.c',
  'play/llk-mines-advice.c',
  'play/llk-mines-proof.c',
  'play/llk-mines-rules.c',
  'play/llk-mines-deal-encoding.c',
  'solve/llk-mines-autoplay.c',
  'solve/llk-mines-count.c',
  'solve/llk-mines-endgame.c',
  'solve/llk-mines-fifty-fifty.c',
  'solve/llk-mines-frontier.c',
  'solve/llk-mines-guess.c',
  'solve/llk-mines-odds.c',
)

mines_view_sources = files(
  'view/llk-mines-art.c',
  'view/llk-mines-cell-state.c',
  'view/llk-mines-draw.c',
  'view/llk-mines-face.c',
  'view/llk-mines-reader-keys.c',
  'view/llk-mines-input.c',
  'view/llk-mines-strings.c',
  'view/llk-mines-view.c',
)
