/* A layout of KMahjongg draws each level in half cells, one level after another. A tile is “12” above “43”.
 */

#include "games/link/formats/llk-link-kmahjongg.h"

#include "core/llk-error.h"
#include "core/text/llk-word-split.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAGIC "kmahjongg-layout-v1."
#define DEFAULT_HEIGHT 16 /* of a level in version 1.0, which states no size */

gboolean
llk_link_is_kmahjongg (GStrv lines)
{
  for (; *lines != NULL; lines++)
    {
      g_autofree char *text = llk_word_trim (*lines);

      if (*text != '\0')
        return g_str_has_prefix (text, MAGIC);
    }
  return FALSE;
}

/* The lines that draw the levels, or NULL. Sets @height if the file states it. */
static GPtrArray *
collect_rows (GStrv lines, guint64 *height, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *text = llk_word_trim (lines[i]);
      guint64 size;

      if (*text == '\0' || *text == '#' || g_str_has_prefix (text, MAGIC))
        continue;
      if (text[strspn (text, ".1234")] == '\0')
        g_ptr_array_add (rows, g_steal_pointer (&text));
      else if (strchr ("whd", *text) == NULL
               || !g_ascii_string_to_unsigned (text + 1, 10, 1, G_MAXINT, &size, NULL))
        {
          llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u does not belong in a KMahjongg layout"),
                         i + 1);
          return NULL;
        }
      else if (*text == 'h')
        *height = size;
    }
  return g_steal_pointer (&rows);
}

/* Where each tile has its top left corner, as LlkCell in half cells. */
static GArray *
find_corners (const GPtrArray *rows)
{
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (LlkCell));

  for (guint row = 0; row < rows->len; row++)
    {
      const char *text = rows->pdata[row];

      for (const char *at = strchr (text, '1'); at != NULL; at = strchr (at + 1, '1'))
        g_array_append_vals (corners, &LLK_CELL ((int) (at - text), (int) row), 1);
    }
  return corners;
}

static gboolean
place_tiles (LlkLinkField *field, const GArray *corners, guint64 height, GError **error)
{
  for (guint i = 0; i < corners->len; i++)
    {
      const LlkCell first = g_array_index (corners, LlkCell, 0);
      const LlkCell corner = g_array_index (corners, LlkCell, i);
      const LlkCell cell = LLK_CELL (corner.column / 2, corner.row / 2);

      if ((guint64) g_array_index (corners, LlkCell, corners->len - 1).row >= height)
        return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                              _ ("This KMahjongg layout stacks tiles, but a board has only one level"));
      if (corner.column % 2 != first.column % 2 || corner.row % 2 != first.row % 2)
        return llk_file_fail (
            error, LLK_FILE_ERROR_SHAPE,
            _ ("This KMahjongg layout shifts tiles by half a cell, but a board has only whole cells"));
      if (!llk_link_field_contains (field, cell))
        return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("A board can be from 1×1 to %d×%d"),
                              LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE);
      field->kinds[llk_link_field_index (field, cell)] = 1;
    }
  return TRUE;
}

LlkLinkField *
llk_link_kmahjongg_parse (GStrv lines, GError **error)
{
  guint64 height = DEFAULT_HEIGHT;
  g_autoptr (GPtrArray) rows = collect_rows (lines, &height, error);
  g_autoptr (GArray) corners = rows != NULL ? find_corners (rows) : NULL;
  g_autoptr (LlkLinkField) field = llk_link_field_new (LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE);

  return corners != NULL && place_tiles (field, corners, height, error) ? g_steal_pointer (&field) : NULL;
}
