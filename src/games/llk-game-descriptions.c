#include "games/llk-game-descriptions.h"

#include "games/blocks/view/llk-blocks-view.h"
#include "games/link/view/llk-link-view.h"
#include "games/mines/view/llk-mines-view.h"

const LlkGame *const llk_game_descriptions[] = {
  &llk_link_game,
  &llk_mines_game,
  &llk_blocks_game,
  NULL,
};
