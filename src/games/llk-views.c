#include "games/llk-views.h"

#include "games/blocks/view/llk-blocks-view.h"
#include "games/link/view/llk-link-view.h"
#include "games/mines/view/llk-mines-view.h"

const LlkViewClass *const llk_views[] = {
  &llk_link_view_class,
  &llk_mines_view_class,
  &llk_blocks_view_class,
  NULL,
};
