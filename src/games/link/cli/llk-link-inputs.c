#include "games/link/cli/llk-link-inputs.h"

#include "core/llk-command.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/formats/llk-link-moves-file.h"

#include <glib/gi18n.h>

static gpointer
parse_board (GBytes *bytes, GError **error)
{
  return llk_link_file_parse (bytes, error);
}

static gpointer
parse_moves (GBytes *bytes, GError **error)
{
  return llk_link_moves_parse (bytes, error);
}

LlkLinkFile *
llk_link_load_board (const char *path, GError **error)
{
  LlkLinkFile *file = llk_command_load (path, LLK_LINK_FILE_LIMIT, parse_board, error);

  if (file != NULL && file->note != NULL)
    llk_command_note (path, file->note);
  return file;
}

static gboolean
play_file (LlkLinkField *field, const char *path, GArray *line, GError **error)
{
  g_autoptr (GArray) moves = llk_command_load (path, LLK_LINK_FILE_LIMIT, parse_moves, error);
  g_autofree char *name = llk_command_name_file (path);

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const LlkLinkFileMove move = g_array_index (moves, LlkLinkFileMove, i);
      g_autoptr (GError) refusal = NULL;

      if (!llk_link_field_play (field, move.pair, &refusal))
        {
          /* Translators: a file's name, then the four numbers of a move, then a sentence that says why. */
          g_set_error (error, refusal->domain, refusal->code,
                       _ ("%s: Line %u: move %u (%d %d %d %d) is illegal. %s"), name, move.line, i + 1,
                       move.pair.from.column + 1, move.pair.from.row + 1, move.pair.to.column + 1,
                       move.pair.to.row + 1, refusal->message);
          return FALSE;
        }
      g_array_append_val (line, move.pair);
    }
  return moves != NULL;
}

LlkLinkFile *
llk_link_load_game (const char *board_path, const char *moves_path, GArray **line, GError **error)
{
  g_autoptr (LlkLinkFile) file = NULL;
  g_autoptr (LlkLinkField) field = NULL;

  if (g_str_equal (board_path, "-") && g_str_equal (moves_path, "-"))
    {
      llk_command_refuse (error, _ ("The board and the moves cannot both come from standard input"));
      return NULL;
    }
  file = llk_link_load_board (board_path, error);
  field = file != NULL ? llk_link_field_copy (file->field) : NULL;
  *line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  return field != NULL && play_file (field, moves_path, *line, error) ? g_steal_pointer (&file) : NULL;
}
