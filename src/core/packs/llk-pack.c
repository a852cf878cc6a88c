#include "core/packs/llk-pack.h"

#include <glib/gi18n.h>

void
llk_pack_level_free (LlkPackLevel *level)
{
  g_free (level->title);
  g_free (level->checksum);
  g_free (level->note);
  g_clear_pointer (&level->deal, g_array_unref);
  g_free (level);
}

int
llk_pack_find_level (const GPtrArray *levels, const char *checksum, int number)
{
  const int near = CLAMP (number, 1, LLK_PACK_MAX_LEVELS);
  int found = 0;

  for (int each = 1; each <= (int) levels->len; each++)
    if (g_str_equal (((const LlkPackLevel *) levels->pdata[each - 1])->checksum, checksum)
        && (found == 0 || ABS (each - near) < ABS (found - near)))
      found = each;
  return found;
}

char *
llk_pack_name_level (int number, const char *title)
{
  if (title == NULL)
    return g_strdup_printf (_ ("Level %d"), number);
  /* Translators: a level's number, and the title that its maker gave it. */
  return g_strdup_printf (_ ("Level %d: %s"), number, title);
}
