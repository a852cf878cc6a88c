#include "games/llk-games.h"

#include "core/llk-error.h"
#include "games/blocks/cli/llk-blocks-commands.h"
#include "games/blocks/play/llk-blocks-rules.h"
#include "games/blocks/play/llk-blocks-script.h"
#include "games/link/cli/llk-link-commands.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/board/llk-mines-file.h"
#include "games/mines/cli/llk-mines-commands.h"
#include "games/mines/play/llk-mines-rules.h"

#include <glib/gi18n.h>

const LlkRules *const llk_games[] = {
  &llk_link_rules,
  &llk_mines_rules,
  &llk_blocks_rules,
  NULL,
};

const LlkRules *
llk_games_find (const char *id)
{
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    if (g_str_equal ((*rules)->id, id))
      return *rules;
  return NULL;
}

const LlkCommand *const llk_game_commands[] = { llk_link_commands, llk_mines_commands, llk_blocks_commands };

gboolean
llk_games_check_playable (GBytes *bytes, GError **error)
{
  return !llk_blocks_is_script (bytes)
         || llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                           _ ("This is a Blocks script; scripts are for “lianliankan-cli blocks play”"));
}

gboolean
llk_games_check_not_position (GBytes *bytes, GError **error)
{
  g_autoptr (LlkMinesPosition) position = llk_mines_position_parse (bytes, NULL, NULL);

  return position == NULL
         || llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                           _ ("This is a Mines position; positions are for “lianliankan-cli mines odds”"));
}
