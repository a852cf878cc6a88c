#include "games/llk-views.h"

#include "games/link/view/llk-link-view.h"

const LlkViewClass *const llk_views[] = {
  &llk_link_view_class,
  NULL,
};
