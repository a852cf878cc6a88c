blocks_rules_sources = files(
  'llk-blocks-clock.c',
  'llk-blocks-lock.c',
  'llk-blocks-piece.c',
  'llk-blocks-play.c',
  'llk-blocks-rules.c',
  'llk-blocks-script.c',
)

blocks_view_sources = files(
  'view/llk-blocks-art.c',
  'view/llk-blocks-draw.c',
  'view/llk-blocks-input.c',
  'view/llk-blocks-panels.c',
  'view/llk-blocks-pictures.c',
  'view/llk-blocks-view.c',
  'view/llk-blocks-words.c',
)
