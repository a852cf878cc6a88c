link_rules_sources = files(
  'board/llk-link-field.c',
  'board/llk-link-marks.c',
  'board/llk-link-movement.c',
  'board/llk-link-serialize.c',
  'board/llk-link-path.c',
  'board/llk-link-reach.c',
  'cli/llk-link-commands.c',
  'cli/llk-link-deal-command.c',
  'cli/llk-link-pack-command.c',
  'coach/llk-link-better-pair.c',
  'coach/llk-link-exhaustive-search.c',
  'coach/llk-link-losing-move.c',
  'coach/llk-link-odd-tiles.c',
  'coach/llk-link-puzzle.c',
  'deal/llk-link-construct.c',
  'deal/llk-link-deal-marks.c',
  'deal/llk-link-difficulty.c',
  'deal/llk-link-deal.c',
  'deal/llk-link-rating.c',
  'formats/llk-link-file.c',
  'formats/llk-link-kmahjongg.c',
  'formats/llk-link-layout-file.c',
  'formats/llk-link-layout.c',
  'formats/llk-link-mark-lines.c',
  'formats/llk-link-moves-file.c',
  'formats/llk-link-pack-file.c',
  'formats/llk-link-pasted.c',
  'formats/llk-link-rows.c',
  'levels/llk-link-careless.c',
  'levels/llk-link-fill.c',
  'levels/llk-link-first-fill.c',
  'levels/llk-link-grammar.c',
  'levels/llk-link-par.c',
  'levels/llk-link-sketch.c',
  'levels/llk-link-trail-plan.c',
  'levels/llk-link-trail-shape.c',
  'levels/llk-link-trail.c',
  'levels/llk-link-wild-playout.c',
  'play/llk-link-arcade.c',
  'play/llk-link-computer-line.c',
  'play/llk-link-daily.c',
  'play/llk-link-advice.c',
  'play/llk-link-journey.c',
  'play/llk-link-modes.c',
  'play/llk-link-packs.c',
  'play/llk-link-racing.c',
  'play/llk-link-rules.c',
  'play/llk-link-stages.c',
  'solve/llk-link-batch-link-test.c',
  'solve/llk-link-computer-pace.c',
  'solve/llk-link-deduce.c',
  'solve/llk-link-move-order.c',
  'solve/llk-link-playout.c',
  'solve/llk-link-position.c',
  'solve/llk-link-stored-proof.c',
  'solve/llk-link-deadlock.c',
  'solve/llk-link-search-state.c',
  'solve/llk-link-solver.c',
  'solve/llk-link-transposition-table.c',
)

link_view_sources = files(
  'view/effects/llk-link-beams.c',
  'view/effects/llk-link-ending.c',
  'view/effects/llk-link-popups.c',
  'view/effects/llk-link-room-effects.c',
  'view/llk-link-arrows.c',
  'view/llk-link-coach-notes.c',
  'view/llk-link-combo.c',
  'view/llk-link-custom-form.c',
  'view/llk-link-draw.c',
  'view/llk-link-grid-style.c',
  'view/llk-link-input.c',
  'view/llk-link-mark-art.c',
  'view/llk-link-mark-events.c',
  'view/llk-link-movement-names.c',
  'view/llk-link-reader-keys.c',
  'view/llk-link-strings.c',
  'view/llk-link-tile-animation.c',
  'view/llk-link-tile-faces.c',
  'view/llk-link-view.c',
  'view/pictures/llk-link-arcade-captions.c',
  'view/pictures/llk-link-arcade-cards.c',
  'view/pictures/llk-link-option-thumbnails.c',
  'view/pictures/llk-link-home-pictures.c',
  'view/pictures/llk-link-illustrations.c',
  'view/pictures/llk-link-lessons.c',
)

# The rules may use GLib alone, so the built-in layouts, the levels, the grammar and the stages are compiled in as strings.
layout_texts = configuration_data()
foreach id : [
  'bridge',
  'butterfly',
  'castle',
  'cat',
  'crown',
  'diamond',
  'fish',
  'heart',
  'pagoda',
  'pyramid',
  'ring',
  'teapot',
]
  text = import('fs').read(meson.project_source_root() / 'data' / 'layouts' / id + '.txt')
  layout_texts.set_quoted('LLK_LAYOUT_' + id.to_upper(), text.replace('\n', '\\n'))
endforeach
configure_file(output: 'llk-link-layout-texts.h', configuration: layout_texts)

journey_text = configuration_data()
text = import('fs').read(meson.project_source_root() / 'data' / 'journey' / 'levels.txt')
journey_text.set_quoted('LLK_JOURNEY_LEVELS', text.replace('\n', '\\n'))
configure_file(output: 'llk-link-journey-text.h', configuration: journey_text)

trail_text = configuration_data()
text = import('fs').read(meson.project_source_root() / 'data' / 'trail' / 'shapes.txt')
trail_text.set_quoted('LLK_TRAIL_SHAPES', text.replace('\n', '\\n'))
configure_file(output: 'llk-link-trail-text.h', configuration: trail_text)

stage_text = configuration_data()
text = import('fs').read(meson.project_source_root() / 'data' / 'arcade' / 'design-1.txt')
stage_text.set_quoted('LLK_STAGE_DRAWINGS', text.replace('\n', '\\n'))
configure_file(output: 'llk-link-stage-text.h', configuration: stage_text)
