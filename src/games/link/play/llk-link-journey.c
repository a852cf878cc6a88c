/* The levels of data/journey/levels.txt. Each is a line “level N par S”, a board file, a line “moves” and a
 * moves file. */

#include "games/link/play/llk-link-journey.h"

#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/llk-link-journey-text.h"

#include <glib/gi18n.h>

#define MOVES "moves\n"

/* What follows “par”. */
static const char *
find_level (int level)
{
  g_autofree char *heading = g_strdup_printf ("level %d par ", level);
  const char *start = strstr (LLK_JOURNEY_LEVELS, heading);

  g_assert (start != NULL);
  return start + strlen (heading);
}

static int
get_par (int level)
{
  return (int) g_ascii_strtoll (find_level (level), NULL, 10);
}

LlkLinkField *
llk_link_journey_load (int level, GArray **line)
{
  const char *board = strchr (find_level (level), '\n');
  const char *moves = strstr (board, MOVES) + strlen (MOVES);
  g_autoptr (GBytes) board_bytes = g_bytes_new_static (board, moves - strlen (MOVES) - board);
  g_autoptr (GBytes) moves_bytes = g_bytes_new_static (moves, strstr (moves, "\n\n") - moves);
  g_autoptr (LlkLinkFile) file = llk_link_file_parse (board_bytes, NULL);
  g_autoptr (GArray) listed = llk_link_moves_parse (moves_bytes, NULL);

  if (line != NULL)
    *line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  for (guint i = 0; line != NULL && i < listed->len; i++)
    g_array_append_val (*line, g_array_index (listed, LlkLinkFileMove, i).pair);
  return llk_link_field_copy (file->field);
}

const LlkJourney llk_link_journey = {
  .mode = "journey",
  .chapters = { { "meadow", N_ ("Morning Meadow") },
                { "garden", N_ ("Stone Garden") },
                { "falls", N_ ("The Falls") },
                { "glacier", N_ ("The Glacier") },
                { "dunes", N_ ("Drifting Dunes") },
                { "wall", N_ ("The Great Wall") },
                { "lake", N_ ("Mirror Lake") },
                { "festival", N_ ("Lantern Festival") },
                { "grove", N_ ("Bamboo Grove") },
                { "summit", N_ ("The Summit") } },
  .get_par = get_par,
};
