blocks_rules_sources = files(
  'cli/llk-blocks-commands.c',
  'play/llk-blocks-checkpoint.c',
  'play/llk-blocks-clock.c',
  'play/llk-blocks-lock.c',
  'play/llk-blocks-piece.c',
  'play/llk-blocks-play.c',
  'play/llk-blocks-rules.c',
  'play/llk-blocks-script.c',
  'play/llk-blocks-undo.c',
)

blocks_view_sources = files(
  'view/llk-blocks-art.c',
  'view/llk-blocks-background.c',
  'view/llk-blocks-draw.c',
  'view/llk-blocks-ending.c',
  'view/llk-blocks-illustrations.c',
  'view/llk-blocks-input.c',
  'view/llk-blocks-layout.c',
  'view/llk-blocks-panels.c',
  'view/llk-blocks-speech.c',
  'view/llk-blocks-strings.c',
  'view/llk-blocks-view.c',
)
