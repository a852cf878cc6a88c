#include "model/store/llk-stars-file.h"

#include "core/text/llk-text.h"
#include "model/store/llk-write-queue.h"

#include <glib/gi18n.h>

#define FOLDER "progress"
#define HEADER "lianliankan-progress "
#define VERSION "1"
#define FILE_LIMIT 65536

static const char *const copies[] = { "", "-spare" };

typedef struct
{
  const LlkRules *game;
  LlkStars stars;
} WriteTask;

static gboolean
parse_level (const char *line, LlkStars *stars)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", line, 0, 0);
  guint64 level = 0;
  guint64 n_stars = 0;
  gint64 time_ms = 0;

  if (g_strv_length (words) != 3
      || !g_ascii_string_to_unsigned (words[0], 10, 1, LLK_JOURNEY_N_LEVELS, &level, NULL)
      || !g_ascii_string_to_unsigned (words[1], 10, 1, LLK_MAX_STARS, &n_stars, NULL)
      || !g_ascii_string_to_signed (words[2], 10, 0, G_MAXINT, &time_ms, NULL))
    return FALSE;
  llk_stars_add (stars, (int) level, (LlkAward){ (guint) n_stars, time_ms });
  return TRUE;
}

gboolean
llk_stars_file_parse (GBytes *bytes, LlkStars *stars, GError **error)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, error);
  LlkStars read = *stars;
  gboolean has_begun = FALSE;

  for (guint i = 0; lines != NULL && lines[i] != NULL; i++)
    {
      const char *line = g_strstrip (lines[i]);

      if (*line == '\0')
        continue;
      if (has_begun && g_str_equal (line, "end"))
        {
          *stars = read;
          return TRUE;
        }
      if (!has_begun && g_str_has_prefix (line, HEADER) && !g_str_equal (line, HEADER VERSION))
        return llk_file_fail (error, LLK_FILE_ERROR_VERSION, "%s", _ ("It was written by a newer version"));
      if (has_begun ? !parse_level (line, &read) : !g_str_equal (line, HEADER VERSION))
        return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u is damaged"), i + 1);
      has_begun = TRUE;
    }
  return lines != NULL && llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("Its end is missing"));
}

static char *
get_path (const LlkRules *game, const char *ending)
{
  g_autofree char *name = g_strconcat (game->id, ending, ".txt", NULL);

  return llk_data_folder_path (FOLDER, name, NULL);
}

/* A file that is absent holds no stars. */
static gboolean
read_stars (const char *path, LlkStars *stars, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  bytes = llk_file_read (path, FILE_LIMIT, error);
  return bytes != NULL && llk_stars_file_parse (bytes, stars, error);
}

/* What is on disk is read again first, since another window may have earned stars too. */
static gboolean
write_stars (gpointer data, GError **error)
{
  WriteTask *task = data;
  g_autoptr (GString) text = g_string_new (HEADER VERSION "\n");

  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *path = get_path (task->game, copies[i]);
      g_autofree char *aside = NULL;

      if (read_stars (path, &task->stars, NULL))
        continue;
      aside = llk_store_put_aside_now (task->game, path, error);
      if (aside == NULL)
        return FALSE;
    }
  for (int level = 1; llk_level_exists (level); level++)
    if (task->stars.levels[level].n_stars > 0)
      g_string_append_printf (text, "%d %u %d\n", level, task->stars.levels[level].n_stars,
                              (int) MIN (task->stars.levels[level].time_ms, G_MAXINT));
  g_string_append (text, "end\n");
  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *path = get_path (task->game, copies[i]);

      if (!llk_store_write_now (path, text->str, error))
        return FALSE;
    }
  return TRUE;
}

static void
save (LlkGameManager *manager)
{
  static const LlkWriteTaskKind kind = { FOLDER, N_ ("Stars"), TRUE, write_stars, g_free };
  const WriteTask task = { llk_game_manager_get_rules (manager), *llk_game_manager_get_stars (manager) };

  llk_write_queue_run (&kind, task.game, g_memdup2 (&task, sizeof task));
}

static void
on_retired (LlkGameManager *manager, const LlkMatch *match)
{
  if (llk_award_judge (match).n_stars > 0)
    save (manager);
}

static void
restore (LlkGameManager *manager)
{
  const LlkRules *game = llk_game_manager_get_rules (manager);
  g_autoptr (GString) problem = g_string_new (NULL);
  gboolean has_good_copy = FALSE;
  gboolean was_moved = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *path = get_path (game, copies[i]);
      g_autoptr (GError) cause = NULL;
      g_autofree char *aside = NULL;
      g_autofree char *details = NULL;

      if (read_stars (path, llk_game_manager_get_stars (manager), &cause))
        {
          has_good_copy |= g_file_test (path, G_FILE_TEST_EXISTS);
          continue;
        }
      aside = llk_store_put_aside_now (game, path, NULL);
      was_moved |= aside != NULL;
      details = llk_store_describe_unreadable (aside != NULL ? aside : path, cause);
      g_string_append_printf (problem, "\n%s", details);
    }
  if (problem->len == 0)
    return;

  g_string_prepend (problem, has_good_copy
                                 ? _ ("A file of stars could not be read, so the spare copy is used.")
                                 : _ ("Your stars could not be read, so the Journey starts without them."));
  if (has_good_copy && was_moved)
    save (manager);
  g_printerr ("%s\n", problem->str);
  g_signal_emit_by_name (manager, "problem", problem->str);
}

void
llk_stars_file_attach (LlkGameManager *manager)
{
  if (llk_game_manager_get_rules (manager)->journey == NULL)
    return;
  g_signal_connect (manager, "opening", G_CALLBACK (restore), NULL);
  g_signal_connect (manager, "retired", G_CALLBACK (on_retired), NULL);
}
