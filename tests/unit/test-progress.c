/* The progress file: its format, its spare copy, two instances, and the migration from the last release. */

#include "core/llk-data-folder.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/activities/llk-level-progress.h"
#include "model/store/llk-progress-migration.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-write-queue.h"

#include <glib/gstdio.h>

/* How many more writes succeed, or -1 for all. After a kill, none does. */
static gint n_writes_left = -1;

gboolean __real_g_file_set_contents_full (const char *, const char *, gssize, int, int,
                                          GError **); /* NOLINT */
gboolean __wrap_g_file_set_contents_full (const char *, const char *, gssize, int, int,
                                          GError **); /* NOLINT */

gboolean
__wrap_g_file_set_contents_full (const char *path, const char *text, gssize length, int flags, int mode,
                                 GError **error) /* NOLINT */
{
  if (g_atomic_int_get (&n_writes_left) == 0)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, "No space left on device");
      return FALSE;
    }
  if (g_atomic_int_get (&n_writes_left) > 0)
    g_atomic_int_add (&n_writes_left, -1);
  return __real_g_file_set_contents_full (path, text, length, flags, mode, error);
}

static char *
read_file (const char *name)
{
  g_autofree char *path = llk_data_folder_path ("progress", name, NULL);
  char *text = NULL;

  g_free (llk_write_queue_flush ());
  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = llk_data_folder_path ("progress", name, NULL);

  g_free (llk_write_queue_flush ());
  g_assert_true (llk_store_write (path, text, NULL));
}

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *text = read_file (name);

  g_assert_cmpstr (text, ==, expected);
}

static int
get_number (LlkProgress *progress, const char *activity, const char *key, gsize index)
{
  const LlkProgressGroup group = llk_progress_read (progress, &llk_link_rules, activity);

  return llk_progress_get_number (&group, key, index);
}

static gboolean
has_word (LlkProgress *progress, const char *activity, const char *key, const char *word)
{
  const LlkProgressGroup group = llk_progress_read (progress, &llk_link_rules, activity);

  return llk_progress_list_has (&group, key, word);
}

static void
count_once (const LlkProgressGroup *group, GVariant *id)
{
  if (llk_progress_list_add (group, "counted-list", g_variant_get_string (id, NULL)))
    llk_progress_set_number (group, "count", llk_progress_get_number (group, "count", 0) + 1);
}

static void
count (LlkProgress *progress, const char *id)
{
  llk_progress_change (progress, &llk_link_rules, "test", count_once, g_variant_new_string (id));
}

static void
test_format_1_opens (void)
{
  g_autofree char *text = read_fixture ("progress-1.ini");
  g_autoptr (LlkProgress) progress = NULL;

  settings_reset ();
  write_file ("progress.ini", text);
  progress = progress_open ();
  g_assert_cmpint (get_number (progress, "journey", "2", 1), ==, 14050);
  g_assert_cmpint (get_number (progress, "arcade", "stage", 0), ==, 4);
  g_assert_cmpint (get_number (progress, "puzzle", "best-streak", 0), ==, 9);
  g_assert_cmpint (get_number (progress, "race", "steady", 1), ==, 1);
  g_assert_true (has_word (progress, "daily", "seen-list", "358f0aff14f20c1e768db7f0f10207db65802763"));
  assert_file ("progress.ini", text);
}

static void
test_a_file_from_an_editor_opens (void)
{
  g_autoptr (LlkProgress) progress = NULL;

  write_file ("progress.ini",
              "\xef\xbb\xbf[progress]\r\nversion = 1 \r\n# mine\r\n[link journey]\r\n7=2;99000; \r\n[end]");
  progress = progress_open ();
  g_assert_cmpint (get_number (progress, "journey", "7", 1), ==, 99000);
}

static void
test_a_damaged_file_gives_way_to_its_copy (void)
{
  static const char *const cases[][2] = {
    { "[progress]\nversion=1\n[link journey]\n9=3;1;\n", "Its end is missing" },
    { "[progress]\nversion=2\n", "newer version" },
    { "[progress]\nversion=1\n[link journey]\n9=three\n[end]\n", "“9” is damaged" },
    { "[progress]\nversion=1\n[link journey]\n9=-1;1\n[end]\n", "“9” is damaged" },
    { "[progress]\nversion=1\nnonsense\n[end]\n", "A line of it is damaged" },
    { "", "Its end is missing" },
  };
  g_autofree char *whole = read_fixture ("progress-1.ini");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *aside = g_strdup_printf ("progress-unreadable-%d.ini", (int) i + 1);
      g_autoptr (LlkProgress) progress = NULL;
      g_autofree char *problem = NULL;

      write_file ("progress.ini", cases[i][0]);
      write_file ("progress-spare.ini", whole);
      progress = llk_progress_new (&problem);
      g_assert_nonnull (strstr (problem, "the spare copy is used"));
      g_assert_nonnull (strstr (problem, cases[i][1]));
      g_assert_cmpint (get_number (progress, "journey", "9", 0), ==, 0);
      assert_file ("progress.ini", whole);
      assert_file (aside, cases[i][0]);
    }
}

static void
test_files_that_vanish_are_written_again (void)
{
  g_autoptr (LlkProgress) progress = progress_open ();
  g_autoptr (LlkProgress) later = NULL;

  count (progress, "a");
  settings_reset ();
  count (progress, "b");
  later = progress_open ();
  g_assert_cmpint (get_number (later, "test", "count", 0), ==, 2);
}

static void
test_two_instances_merge (void)
{
  g_autoptr (LlkProgress) one = progress_open ();
  g_autoptr (LlkProgress) other = progress_open ();

  /* Neither sees the other's changes until the disk has room. */
  g_atomic_int_set (&n_writes_left, 0);
  count (one, "a");
  count (other, "b");
  count (one, "both");
  count (other, "both");
  g_free (llk_write_queue_flush ());
  g_assert_cmpint (get_number (one, "test", "count", 0), ==, 2);
  g_atomic_int_set (&n_writes_left, -1);
  g_assert_null (llk_write_queue_flush ());
  g_assert_cmpint (get_number (one, "test", "count", 0), ==, 3);
  g_assert_cmpint (get_number (other, "test", "count", 0), ==, 3);
}

static void
test_a_half_done_write_counts_once (void)
{
  g_autoptr (LlkProgress) progress = progress_open ();
  g_autofree char *unsaved = NULL;
  g_autofree char *text = NULL;

  g_atomic_int_set (&n_writes_left, 1);
  count (progress, "a");
  unsaved = llk_write_queue_flush ();
  g_assert_cmpstr (unsaved, ==, "Lianliankan · Progress");
  g_atomic_int_set (&n_writes_left, -1);
  text = read_file ("progress.ini");
  g_assert_nonnull (strstr (text, "count=1\n"));
  assert_file ("progress-spare.ini", text);
}

/* As the last release left them. */
static void
write_old_progress (void)
{
  g_autofree char *stars = read_fixture ("progress-1.txt");
  g_autofree char *text = read_fixture ("settings-1.keyfile");
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *const games[] = { NULL, "link" };

  settings_reset ();
  write_file ("link.txt", stars);
  write_file ("link-spare.txt", stars);
  g_assert_true (g_key_file_load_from_data (file, text, (gsize) -1, 0, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (GSettings) settings = llk_settings_new (games[i]);
      g_autofree char *group = g_strjoin ("/", "com/example/Lianliankan", games[i], NULL);
      g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        {
          g_autofree char *value = g_key_file_get_value (file, group, *key, NULL);

          g_assert_true (g_settings_set_value (settings, *key, g_variant_new_parsed (value)));
        }
    }
}

static void
assert_old_progress (LlkProgress *progress)
{
  g_assert_cmpint (get_number (progress, "journey", "1", 0), ==, 3);
  g_assert_cmpint (get_number (progress, "journey", "8", 1), ==, 70500);
  g_assert_cmpint (get_number (progress, "arcade", "stage", 0), ==, 5);
  g_assert_cmpint (get_number (progress, "puzzle", "streak", 0), ==, 3);
  g_assert_cmpint (get_number (progress, "puzzle", "best-streak", 0), ==, 12);
  g_assert_cmpint (get_number (progress, "race", "steady", 0), ==, 4);
  g_assert_cmpint (get_number (progress, "race", "steady", 1), ==, 2);
  g_assert_true (has_word (progress, "daily", "seen-list", "358f0aff14f20c1e768db7f0f10207db65802763"));
  g_assert_true (has_word (progress, "race", "counted-list", "89abcdef0123456789abcdef0123456789abcdef"));
  g_assert_true (has_word (progress, "suggestions", "shown-list", "win.difficulty::normal"));
}

static void
test_old_progress_outlives_the_settings (void)
{
  g_autoptr (LlkGameManager) manager = NULL;
  g_autoptr (LlkProgress) progress = NULL;

  write_old_progress ();
  g_object_unref (progress_open ());
  settings_forget ();
  progress = progress_open ();
  assert_old_progress (progress);

  manager = manager_new (&llk_link_rules);
  manager_act (manager, "mode", "journey");
  g_assert_cmpstr (llk_match_get_option (manager_match (manager), "level"), ==, "7");
  g_assert_false (llk_game_manager_is_locked (manager, "stage", "5"));
  g_assert_true (llk_game_manager_is_locked (manager, "stage", "6"));
  manager_act (manager, "grade", "own");
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 10);
}

static void
test_a_kill_during_the_migration_loses_nothing (void)
{
  for (int n_writes = 0; n_writes <= 2; n_writes++)
    {
      g_autoptr (LlkProgress) killed = NULL;
      g_autoptr (LlkProgress) next = NULL;

      write_old_progress ();
      g_atomic_int_set (&n_writes_left, n_writes);
      killed = progress_open ();
      g_assert_null (llk_write_queue_flush ());
      assert_old_progress (killed);
      g_atomic_int_set (&n_writes_left, -1);
      next = progress_open ();
      assert_old_progress (next);
    }
}

static void
end_streak (const LlkProgressGroup *group, GVariant *unused)
{
  llk_progress_set_number (group, "streak", 0);
}

static void
test_old_progress_never_undoes_new (void)
{
  g_autoptr (LlkProgress) progress = NULL;
  g_autoptr (LlkProgress) later = NULL;

  write_old_progress ();
  progress = progress_open ();
  llk_progress_change (progress, &llk_link_rules, "puzzle", end_streak, g_variant_new_boolean (TRUE));
  /* The old release is played again meanwhile. */
  write_file ("link.txt", "lianliankan-progress 1\n1 1 5\n9 2 8000\nend\n");
  later = progress_open ();
  g_assert_cmpint (get_number (later, "puzzle", "streak", 0), ==, 0);
  g_assert_cmpint (get_number (later, "race", "steady", 0), ==, 4);
  g_assert_cmpint (get_number (later, "journey", "1", 0), ==, 3);
  g_assert_cmpint (get_number (later, "journey", "9", 0), ==, 2);
  g_assert_null (llk_write_queue_flush ());
}

static void
test_a_damaged_stars_file_gives_way_to_its_copy (void)
{
  g_autoptr (LlkProgress) progress = NULL;
  g_autofree char *none = NULL;
  g_autofree char *problem = NULL;

  write_old_progress ();
  write_file ("link.txt", "lianliankan-progress 1\n9 3 1\n");
  progress = llk_progress_new (&none);
  problem = llk_progress_migration_run (progress);
  g_assert_nonnull (strstr (problem, "the spare copy is used"));
  assert_old_progress (progress);
  g_assert_cmpint (get_number (progress, "journey", "9", 0), ==, 0);
  assert_file ("link-unreadable-1.txt", "lianliankan-progress 1\n9 3 1\n");
}

static void
test_junk_in_old_settings_harms_nothing (void)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autoptr (GSettings) link = llk_settings_new ("link");
  g_autoptr (LlkGameManager) manager = NULL;
  g_auto (GStrv) puzzles = NULL;

  write_old_progress ();
  puzzles = g_settings_get_strv (link, "own-puzzles");
  g_settings_set_strv (preferences, "attempted-deals", (const char *[]){ "\x01", "a;b\n[end]", NULL });
  g_settings_set_strv (link, "own-puzzles", (const char *[]){ "junk", "\x02", puzzles[0], NULL });
  g_settings_set_string (link, "level", "57");
  g_object_unref (progress_open ());
  g_assert_cmpint (progress_get ("journey", "1", 0), ==, 3);

  manager = manager_new (&llk_link_rules);
  manager_act (manager, "grade", "own");
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 10);
  manager_resume (manager, "journey");
  g_assert_cmpstr (llk_match_get_option (manager_match (manager), "level"), ==, "7");
}

static void
test_a_pipe_and_an_endless_list_are_refused (void)
{
  g_autofree char *path = llk_data_folder_path ("progress", "progress.ini", NULL);
  g_autofree char *items = g_strnfill (5000, ';');
  g_autofree char *text = g_strconcat ("[progress]\nversion=1\nlong-list=", items, "\n[end]\n", NULL);
  g_autofree char *problem = NULL;

  write_file ("progress-spare.ini", text);
  g_assert_no_errno (mkfifo (path, 0600));
  g_object_unref (llk_progress_new (&problem));
  g_assert_nonnull (strstr (problem, "progress-unreadable-1.ini"));
  g_assert_nonnull (strstr (problem, "“long-list” is damaged"));
}

static void
test_a_new_player_has_no_file (void)
{
  settings_reset ();
  g_object_unref (progress_open ());
  assert_file ("progress.ini", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/progress/format-1-opens", test_format_1_opens);
  g_test_add_func ("/progress/a-file-from-an-editor-opens", test_a_file_from_an_editor_opens);
  g_test_add_func ("/progress/a-damaged-file-gives-way-to-its-copy",
                   test_a_damaged_file_gives_way_to_its_copy);
  g_test_add_func ("/progress/files-that-vanish-are-written-again", test_files_that_vanish_are_written_again);
  g_test_add_func ("/progress/two-instances-merge", test_two_instances_merge);
  g_test_add_func ("/progress/a-half-done-write-counts-once", test_a_half_done_write_counts_once);
  g_test_add_func ("/progress/old-progress-outlives-the-settings", test_old_progress_outlives_the_settings);
  g_test_add_func ("/progress/a-kill-during-the-migration-loses-nothing",
                   test_a_kill_during_the_migration_loses_nothing);
  g_test_add_func ("/progress/old-progress-never-undoes-new", test_old_progress_never_undoes_new);
  g_test_add_func ("/progress/a-damaged-stars-file-gives-way-to-its-copy",
                   test_a_damaged_stars_file_gives_way_to_its_copy);
  g_test_add_func ("/progress/a-new-player-has-no-file", test_a_new_player_has_no_file);
  g_test_add_func ("/progress/junk-in-old-settings-harms-nothing", test_junk_in_old_settings_harms_nothing);
  g_test_add_func ("/progress/a-pipe-and-an-endless-list-are-refused",
                   test_a_pipe_and_an_endless_list_are_refused);
  return g_test_run ();
}
