#include "games/mines/cli/llk-mines-commands.h"

#include "games/mines/board/llk-mines-file.h"
#include "games/mines/cli/llk-mines-deal-command.h"
#include "games/mines/cli/llk-mines-odds-commands.h"

#include <glib/gi18n.h>

#define STATS_SUMMARY N_ ("Print a board’s 3BV and other figures")

static gboolean
run_stats (char **argv, GError **error)
{
  static const LlkUsage usage = { "mines stats", "FILE", STATS_SUMMARY, "board.txt" };
  g_auto (GStrv) paths = llk_command_parse (&usage, NULL, argv, error);
  g_autoptr (LlkMinesBoard) board = paths != NULL ? llk_mines_load_board (paths[0], error) : NULL;
  g_autofree char *text = NULL;
  guint n_openings;
  guint n_clicks;

  if (board == NULL)
    return FALSE;
  n_clicks = llk_mines_board_measure_3bv (board, &n_openings);
  text = g_strdup_printf ("3bv: %u\nopenings: %u\nwidth: %d\nheight: %d\nmines: %u\n", n_clicks, n_openings,
                          board->width, board->height, board->n_mines);
  return llk_command_print (text, error);
}

const LlkCommand llk_mines_commands[] = {
  { "deal", LLK_MINES_DEAL_SUMMARY, llk_mines_run_deal },
  { "stats", STATS_SUMMARY, run_stats },
  { "odds", LLK_MINES_ODDS_SUMMARY, llk_mines_run_odds },
  { "autoplay", LLK_MINES_AUTOPLAY_SUMMARY, llk_mines_run_autoplay },
  { NULL },
};
