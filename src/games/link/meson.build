link_rules_sources = files(
  'llk-link-arcade.c',
  'llk-link-batch.c',
  'llk-link-commands.c',
  'llk-link-construct.c',
  'llk-link-daily.c',
  'llk-link-deal-command.c',
  'llk-link-deal.c',
  'llk-link-deduce.c',
  'llk-link-dealer.c',
  'llk-link-field.c',
  'llk-link-file.c',
  'llk-link-layout-file.c',
  'llk-link-layout.c',
  'llk-link-movement.c',
  'llk-link-moves-file.c',
  'llk-link-numbers.c',
  'llk-link-order.c',
  'llk-link-path.c',
  'llk-link-playout.c',
  'llk-link-position.c',
  'llk-link-proof.c',
  'llk-link-rating.c',
  'llk-link-reach.c',
  'llk-link-rows.c',
  'llk-link-rules.c',
  'llk-link-runs.c',
  'llk-link-search.c',
  'llk-link-setup.c',
  'llk-link-solve-command.c',
  'llk-link-solver.c',
  'llk-link-table.c',
  'llk-link-think.c',
)

link_view_sources = files(
  'view/llk-link-choices.c',
  'view/llk-link-custom.c',
  'view/llk-link-draw.c',
  'view/llk-link-cards.c',
  'view/llk-link-finding.c',
  'view/llk-link-input.c',
  'view/llk-link-pictures.c',
  'view/llk-link-popups.c',
  'view/llk-link-sprites.c',
  'view/llk-link-view.c',
  'view/llk-link-words.c',
)

# The rules may use GLib alone, so the built-in layouts are compiled in as strings.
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
