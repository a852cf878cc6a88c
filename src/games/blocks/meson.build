blocks_rules_sources = files(
  'llk-blocks-clock.c',
  'llk-blocks-lock.c',
  'llk-blocks-piece.c',
  'llk-blocks-play.c',
  'llk-blocks-rules.c',
  'llk-blocks-script.c',
)
