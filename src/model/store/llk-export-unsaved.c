#include "model/store/llk-export-unsaved.h"

#include "core/llk-date-time.h"
#include "core/llk-file.h"
#include "games/llk-games.h"
#include "model/store/llk-save-comparison.h"
#include "model/store/llk-write-queue.h"

#include <glib/gi18n.h>

char *
llk_export_name_file (const LlkRules *game, const GDate *today, guint number)
{
  g_autofree char *date = llk_date_to_id (today);

  if (number > 1)
    return g_strdup_printf ("%s %s (%u).llk", _ (game->title), date, number);
  return g_strdup_printf ("%s %s.llk", _ (game->title), date);
}

static gboolean
is_continued_by_another (const GPtrArray *texts, guint index)
{
  for (guint i = 0; i < texts->len; i++)
    if (i != index && llk_save_continues (texts->pdata[i], texts->pdata[index]))
      return TRUE;
  return FALSE;
}

/* The latest state of each game. */
static GPtrArray *
list_unsaved (const LlkRules *game)
{
  GPtrArray *texts = llk_write_queue_list_unsaved_games (game);

  for (guint i = 0; i < texts->len;)
    if (is_continued_by_another (texts, i))
      g_ptr_array_remove_index (texts, i);
    else
      i++;
  return texts;
}

guint
llk_export_count_unsaved_games (void)
{
  guint count = 0;

  for (const LlkRules *const *game = llk_games; *game != NULL; game++)
    {
      g_autoptr (GPtrArray) texts = list_unsaved (*game);

      count += texts->len;
    }
  return count;
}

static char *
find_free_path (const char *folder, const LlkRules *game, const GDate *today)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = llk_export_name_file (game, today, number);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

gboolean
llk_export_unsaved_games (const char *folder, const GDate *today, guint *n_games, GError **error)
{
  *n_games = 0;
  for (const LlkRules *const *game = llk_games; *game != NULL; game++)
    {
      g_autoptr (GPtrArray) texts = list_unsaved (*game);

      for (guint i = 0; i < texts->len; i++)
        {
          g_autofree char *path = find_free_path (folder, *game, today);

          if (!llk_file_replace (path, texts->pdata[i], strlen (texts->pdata[i]), 0666, error))
            return FALSE;
          (*n_games)++;
        }
    }
  return TRUE;
}
