#include "model/store/llk-progress-migration.h"

#include "core/llk-data-folder.h"
#include "core/llk-racing.h"
#include "core/llk-text.h"
#include "games/llk-games.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-store-io.h"

#include <glib/gi18n.h>

#define HEADER "lianliankan-progress "
#define STARS_LIMIT 65536
#define N_LEVELS 100
#define MAX_STARS 3
#define JOURNEY "link journey"
#define PUZZLE "link puzzle"
#define RACE "link race"
#define IMPORTED "imported-list"

static LlkProgressGroup
get_group (GKeyFile *file, const char *name)
{
  LlkProgressGroup group = { file };

  g_strlcpy (group.name, name, sizeof group.name);
  return group;
}

/* More stars are better, and then less time. */
static void
keep_better_award (const LlkProgressGroup *group, const char *level, int n_stars, int time_ms)
{
  const int had = llk_progress_get_number (group, level, 0);

  if (n_stars > had || (n_stars == had && time_ms < llk_progress_get_number (group, level, 1)))
    llk_progress_set_pair (group, level, n_stars, time_ms);
}

static void
merge_key (const LlkProgressGroup *into, const LlkProgressGroup *from, const char *key)
{
  const int first = llk_progress_get_number (from, key, 0);
  const int second = llk_progress_get_number (from, key, 1);
  g_auto (GStrv) words = llk_progress_get_list (from, key);

  /* These two go down as well as up, so a value that is there already is the later one. */
  if (g_str_equal (key, "streak") || g_str_equal (key, "waiting-list"))
    {
      if (!g_key_file_has_key (into->file, into->name, key, NULL))
        llk_progress_set_list (into, key, (const char *const *) words);
    }
  else if (g_str_has_suffix (key, "-list"))
    for (guint i = g_strv_length (words); i > 0; i--)
      llk_progress_list_add (into, key, words[i - 1]);
  else if (g_str_equal (into->name, JOURNEY))
    keep_better_award (into, key, first, second);
  else if (g_str_equal (into->name, RACE))
    llk_progress_set_pair (into, key, MAX (first, llk_progress_get_number (into, key, 0)),
                           MAX (second, llk_progress_get_number (into, key, 1)));
  else
    llk_progress_set_number (into, key, MAX (first, llk_progress_get_number (into, key, 0)));
}

static void
merge_files (GKeyFile *file, GKeyFile *old)
{
  g_auto (GStrv) names = g_key_file_get_groups (old, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      const LlkProgressGroup into = get_group (file, *name);
      const LlkProgressGroup from = get_group (old, *name);
      g_auto (GStrv) keys = g_key_file_get_keys (old, *name, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        merge_key (&into, &from, *key);
    }
}

/* The same old progress is merged only once. */
static void
merge (const LlkProgressGroup *head, GVariant *arguments)
{
  const char *text = g_variant_get_string (arguments, NULL);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);
  g_autoptr (GKeyFile) old = g_key_file_new ();

  if (!llk_progress_list_add (head, IMPORTED, checksum))
    return;
  g_key_file_load_from_data (old, text, (gsize) -1, G_KEY_FILE_NONE, NULL);
  merge_files (head->file, old);
}

static gboolean
parse_level (const char *line, GKeyFile *file)
{
  const LlkProgressGroup group = get_group (file, JOURNEY);
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", line, 0, 0);
  gint64 level = 0;
  gint64 n_stars = 0;
  gint64 time_ms = 0;
  char key[8];

  if (g_strv_length (words) != 3 || !g_ascii_string_to_signed (words[0], 10, 1, N_LEVELS, &level, NULL)
      || !g_ascii_string_to_signed (words[1], 10, 1, MAX_STARS, &n_stars, NULL)
      || !g_ascii_string_to_signed (words[2], 10, 0, G_MAXINT, &time_ms, NULL))
    return FALSE;
  g_snprintf (key, sizeof key, "%d", (int) level);
  keep_better_award (&group, key, (int) n_stars, (int) time_ms);
  return TRUE;
}

gboolean
llk_progress_migration_parse_stars (GBytes *bytes, GKeyFile *file, GError **error)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, error);
  g_autoptr (GKeyFile) stars = g_key_file_new ();
  gboolean has_begun = FALSE;

  if (lines == NULL)
    return FALSE;
  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *line = g_strstrip (lines[i]);

      if (*line == '\0')
        continue;
      if (has_begun && g_str_equal (line, "end"))
        {
          merge_files (file, stars);
          return TRUE;
        }
      if (!has_begun && g_str_has_prefix (line, HEADER) && !g_str_equal (line, HEADER "1"))
        return llk_file_fail (error, LLK_FILE_ERROR_VERSION, "%s", _ ("It was written by a newer version"));
      if (has_begun ? !parse_level (line, stars) : !g_str_equal (line, HEADER "1"))
        return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u is damaged"), i + 1);
      has_begun = TRUE;
    }
  return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("Its end is missing"));
}

/* Where @reports_damage, a damaged copy is put aside, and the message about it is returned. */
static char *
read_stars (GKeyFile *old, gboolean reports_damage)
{
  static const char *const copies[] = { "link.txt", "link-spare.txt" };
  g_autoptr (GString) problems = g_string_new (NULL);
  const char *headline = _ ("Your stars could not be read, so the Journey starts without them.");

  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *path = llk_data_folder_path (LLK_PROGRESS_FOLDER, copies[i], NULL);
      g_autoptr (GError) cause = NULL;
      g_autoptr (GBytes) bytes = NULL;

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        continue;
      bytes = llk_store_read (path, STARS_LIMIT, &cause);
      if (bytes != NULL && llk_progress_migration_parse_stars (bytes, old, &cause))
        headline = _ ("A file of your progress could not be read, so the spare copy is used.");
      else if (reports_damage)
        {
          g_autofree char *aside = llk_store_put_aside ("link", path, NULL);
          g_autofree char *details = llk_store_describe_unreadable (aside != NULL ? aside : path, cause);

          g_string_append_printf (problems, "\n%s", details);
        }
    }
  return problems->len > 0 ? g_strconcat (headline, problems->str, NULL) : NULL;
}

static void
copy_number (GKeyFile *old, const char *group, const char *key, gint64 number)
{
  if (number > 0)
    g_key_file_set_integer (old, group, key, (int) MIN (number, G_MAXINT));
}

static void
copy_list (GKeyFile *old, const char *group, const char *key, GSettings *settings, const char *old_key)
{
  g_auto (GStrv) words = g_settings_get_strv (settings, old_key);

  if (*words != NULL)
    g_key_file_set_string_list (old, group, key, (const char *const *) words, g_strv_length (words));
}

static void
read_settings (GKeyFile *old)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autoptr (GSettings) link = llk_settings_new ("link");
  g_autoptr (GVariant) tallies = g_settings_get_value (link, "race-tally");
  g_auto (GStrv) suggestions = g_settings_get_strv (preferences, "suggested-levels");
  const LlkProgressGroup races = get_group (old, RACE);
  GVariantIter iter;
  const char *skill;
  guint won;
  guint lost;

  copy_number (old, "link arcade", "stage", g_settings_get_int (link, "progress"));
  copy_number (old, PUZZLE, "streak", g_settings_get_uint (link, "puzzle-streak"));
  copy_number (old, PUZZLE, "best-streak", g_settings_get_uint (link, "best-puzzle-streak"));
  copy_list (old, PUZZLE, "waiting-list", link, "own-puzzles");
  copy_list (old, PUZZLE, "counted-list", link, "counted-games");
  copy_list (old, RACE, "counted-list", link, "counted-games");
  copy_list (old, "link daily", "seen-list", preferences, "attempted-deals");

  g_variant_iter_init (&iter, tallies);
  while (g_variant_iter_next (&iter, "{&s(uu)}", &skill, &won, &lost))
    if (llk_rules_find_skill (llk_games_find ("link"), skill) != NULL)
      llk_progress_set_pair (&races, skill, (int) MIN (won, G_MAXINT), (int) MIN (lost, G_MAXINT));

  /* Each is a game's id, a space and an action. */
  for (char **suggestion = suggestions; *suggestion != NULL; suggestion++)
    {
      g_auto (GStrv) words = g_strsplit (*suggestion, " ", 2);
      g_autofree char *name = g_strconcat (words[0], " suggestions", NULL);

      if (g_strv_length (words) == 2 && llk_games_find (words[0]) != NULL)
        {
          const LlkProgressGroup group = get_group (old, name);

          llk_progress_list_add (&group, "shown-list", words[1]);
        }
    }
}

char *
llk_progress_migration_run (LlkProgress *progress)
{
  const LlkProgressGroup stars = llk_progress_read (progress, llk_games_find ("link"), "journey");
  g_autoptr (GKeyFile) old = g_key_file_new ();
  /* Once the new file has stars, damage to the old one loses nothing. */
  char *problem = read_stars (old, !g_key_file_has_group (stars.file, stars.name));
  g_autofree char *text = NULL;

  read_settings (old);
  text = g_key_file_to_data (old, NULL, NULL);
  if (*text != '\0')
    llk_progress_import (progress, merge, g_variant_new_string (text));
  return problem;
}
