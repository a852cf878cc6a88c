/* Game managers with their files. The linker sends every write through here, so that any one can be made to
 * fail.
 */

#include "core/llk-data-folder.h"
#include "core/llk-file.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/activities/llk-level-progress.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-export-unsaved.h"
#include "model/store/llk-records-file.h"
#include "model/store/llk-save-comparison.h"
#include "model/store/llk-write-queue.h"

#include <errno.h>
#include <glib/gstdio.h>

#define HEAD "lianliankan 1\ngame link\norigin fresh\ndeal 4 1 0 1 2 2 3 3\n"

static gint n_writes;
static gint first_failure = G_MAXINT;
static gint last_failure = G_MAXINT;

static gboolean
fails (GError **error)
{
  const gint number = g_atomic_int_add (&n_writes, 1);

  if (number < g_atomic_int_get (&first_failure) || number > g_atomic_int_get (&last_failure))
    return FALSE;
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, "The disk is full");
  errno = ENOSPC;
  return TRUE;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */
__typeof__ (g_file_set_contents_full) __real_g_file_set_contents_full, __wrap_g_file_set_contents_full;
__typeof__ (rename) __real_rename, __wrap_rename;

gboolean
__wrap_g_file_set_contents_full (const char *path, const char *text, gssize length,
                                 GFileSetContentsFlags flags, int mode, GError **error)
{
  /* The folder for a rescue is on another disk. */
  return (strstr (path, "/elsewhere/") != NULL || !fails (error))
         && __real_g_file_set_contents_full (path, text, length, flags, mode, error);
}

int
__wrap_rename (const char *from, const char *to)
{
  return fails (NULL) ? -1 : __real_rename (from, to);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */

static void
fail_writes (gint first, gint last)
{
  g_free (llk_write_queue_flush ());
  g_atomic_int_set (&n_writes, 0);
  g_atomic_int_set (&first_failure, first);
  g_atomic_int_set (&last_failure, last);
}

static void
heal (void)
{
  g_atomic_int_set (&first_failure, G_MAXINT);
}

static LlkGameManager *
launch (void)
{
  return manager_open (&llk_link_rules);
}

static LlkGameManager *
first_launch (void)
{
  settings_reset ();
  return launch ();
}

static LlkGameManager *
relaunch (LlkGameManager *manager)
{
  manager_quit (manager);
  return launch ();
}

static void
start_and_link (LlkGameManager *manager, const char *board, guint n_pairs)
{
  llk_game_manager_start (manager, match_from_text (&llk_link_rules, board));
  manager_link (manager, n_pairs);
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = llk_data_folder_path ("saves", name, NULL);

  g_assert_true (llk_store_write (path, text, NULL));
}

/* NULL if there is no such save. */
static char *
get (const char *name)
{
  g_autofree char *path = llk_data_folder_path ("saves", name, NULL);
  char *text = NULL;

  g_free (llk_write_queue_flush ());
  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static gboolean
exists (const char *name)
{
  g_autofree char *text = get (name);

  return text != NULL;
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer records)
{
  *(LlkRecords **) records = llk_records_file_load_finish (result);
}

/* A letter for each result, oldest first: Won, with its replay; or Given up. */
static void
assert_results (const char *expected)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (LlkRecords) records = NULL;

  llk_records_file_load (&llk_link_rules, NULL, on_loaded, (gpointer) &records);
  while (records == NULL)
    g_main_context_iteration (NULL, TRUE);
  for (guint i = 0; i < records->games->len; i++)
    {
      const LlkRecord *record = records->games->pdata[i];
      g_autofree char *replay = llk_records_file_get_replay_path ("link", record);

      g_string_append_c (letters, record->result == LLK_RESULT_WON ? 'W' : 'G');
      g_assert_cmpint (g_file_test (replay, G_FILE_TEST_IS_REGULAR), ==, record->result == LLK_RESULT_WON);
    }
  g_assert_cmpstr (letters->str, ==, expected);
}

static void
test_both_games_outlast_the_program (void)
{
  LlkGameManager *manager = first_launch ();

  start_and_link (manager, "A A B B", 1);
  start_and_link (manager, "A A B B C C", 1);
  for (int i = 0; i < 3; i++)
    {
      manager = relaunch (manager);
      g_assert_cmpuint (count_tiles (manager_match (manager)), ==, i % 2 == 0 ? 4 : 2);
      g_assert_false (manager_match (manager)->assisted);
      manager_act (manager, "previous-game", NULL);
    }
  manager_quit (manager);
  assert_results ("");
}

static void
test_every_mode_outlasts_the_program (void)
{
  LlkGameManager *manager = first_launch ();

  llk_level_progress_add (llk_game_manager_find (manager, "journey"), 100, (LlkAward){ 1, 1000 });
  manager_act (manager, "level", "10");
  for (guint round = 0; round < 3; round++)
    for (guint i = 0; llk_link_rules.modes[i] != NULL; i++)
      {
        manager_act (manager, "mode", llk_link_rules.modes[i]);
        g_assert_cmpuint (manager_match (manager)->n_moves, ==, round * (i % 3 + 1));
        manager_link (manager, i % 3 + 1);
        if (i % 2 == round % 2)
          manager = relaunch (manager);
      }
  manager_quit (manager);
  assert_results ("");
}

/* Before each mode had a file, the one save could be of any mode, and so could the previous game. */
static void
test_older_saves_find_their_places (void)
{
  LlkGameManager *manager = first_launch ();
  g_autofree char *mode = NULL;

  manager_act (manager, "mode", "arcade");
  manager_link (manager, 2);
  manager_quit (manager);
  g_assert_false (exists ("link-arcade.llk"));
  put ("link-previous.llk", HEAD "1 link 1 1 2 1\nend");

  manager = first_launch ();
  g_assert_cmpstr (llk_game_manager_get_current (manager)->id, ==, "arcade");
  mode = g_settings_get_string (llk_game_manager_get_settings (manager), "mode");
  g_assert_cmpstr (mode, ==, "arcade");
  manager_act (manager, "previous-game", NULL);
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 2);
  manager_act (manager, "mode", "arcade");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 2);
  manager_quit (manager);
}

static void
test_an_untouched_deal_is_not_resumed (void)
{
  LlkGameManager *manager = first_launch ();

  start_and_link (manager, "A A B B", 1);
  start_and_link (manager, "A A", 0);
  manager = relaunch (manager);
  g_assert_null (manager_match (manager));
  g_assert_nonnull (llk_game_manager_get_previous (manager));
  manager_quit (manager);
}

static void
test_a_swap_cut_short_loses_neither_game (void)
{
  g_autoptr (LlkGameManager) manager = NULL;

  put ("link-previous.llk", HEAD "1 link 1 1 2 1\nend");
  put ("link-next.llk", HEAD "7 link 3 1 4 1\nend");
  manager = first_launch ();
  g_assert_cmpint (manager_match (manager)->time_ms, ==, 7);
  g_assert_nonnull (llk_game_manager_get_previous (manager));
}

static void
test_going_back_cut_short_leaves_one_game (void)
{
  g_autoptr (LlkGameManager) manager = NULL;

  put ("link-previous.llk", HEAD "1 link 1 1 2 1\nend");
  put ("link.llk", HEAD "1 link 1 1 2 1\n5 clock\nend");
  manager = first_launch ();
  g_assert_nonnull (manager_match (manager));
  g_assert_null (llk_game_manager_get_previous (manager));
}

static void
assert_is_on_disk (const char *text)
{
  g_autofree char *current = get ("link.llk");
  g_autofree char *previous = get ("link-previous.llk");

  g_assert_true (llk_save_continues (current, text) || llk_save_continues (previous, text));
}

static void
test_going_back_as_time_runs_out_keeps_the_game_on_disk (void)
{
  LlkGameManager *manager = first_launch ();
  g_autofree char *earlier = NULL;

  manager_act (manager, "mode", "arcade");
  manager_link (manager, 1);
  manager_act (manager, "new-game", NULL);
  manager_link (manager, 2);
  earlier = get ("link-previous.llk");
  g_signal_connect_swapped (manager, "changed", G_CALLBACK (assert_is_on_disk), earlier);

  manual_clock_stall (manager_match (manager)->summary.deadline_ms);
  manager_act (manager, "previous-game", NULL);
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 1);
  g_assert_null (llk_game_manager_get_previous (manager));
  manager_quit (manager);
  g_assert_false (exists ("link-previous.llk"));
}

static void
keep_text (char **kept, const char *text)
{
  g_free (*kept);
  *kept = g_strdup (text);
}

static void
test_an_unreadable_save_is_kept_aside (void)
{
  static const char *const texts[] = { "lianliankan 7\nfrom the future\n", HEAD "5 li" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *name = g_strdup_printf ("link-unreadable-%u.llk", i + 1);
      g_autofree char *problem = NULL;
      g_autofree char *kept = NULL;
      LlkGameManager *manager;

      put ("link.llk", texts[i]);
      manager = first_launch ();
      g_signal_connect_swapped (manager, "problem", G_CALLBACK (keep_text), (gpointer) &problem);
      while (problem == NULL)
        g_main_context_iteration (NULL, TRUE);
      g_assert_nonnull (strstr (problem, name));
      start_and_link (manager, "A A B B", 1);
      manager_quit (manager);
      kept = get (name);
      g_assert_cmpstr (kept, ==, texts[i]);
    }
}

/* Gives up a game, wins one, sets one aside, and leaves games under way in two modes. Each step is written
 * before the next, so that the order of the writes does not depend on the threads' timing. */
static void
play_an_evening (LlkGameManager *manager)
{
  static const struct
  {
    const char *board;
    const char *mode;
    guint n_pairs;
  } steps[] = {
    { "A A B B", NULL, 1 }, { "A A B B C C", NULL, 1 },
    { "A A", NULL, 1 },     { "A A B B C C D D", NULL, 1 },
    { NULL, "daily", 2 },   { NULL, "relaxed", 0 },
    { "A A B B", NULL, 2 }, { "A A B B C C D D E E", NULL, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      if (steps[i].board != NULL)
        llk_game_manager_start (manager, match_from_text (&llk_link_rules, steps[i].board));
      else
        manager_act (manager, "mode", steps[i].mode);
      manager_link (manager, steps[i].n_pairs);
      g_free (llk_write_queue_flush ());
    }
  manager_act (manager, "pause", NULL);
}

static void
remove_files (void)
{
  llk_records_file_clear (&llk_link_rules);
  g_free (llk_write_queue_flush ());
  for (const char *const *name =
           (const char *const[]){ "link.llk", "link-previous.llk", "link-daily.llk", NULL };
       *name != NULL; name++)
    {
      g_autofree char *path = llk_data_folder_path ("saves", *name, NULL);

      g_assert_no_errno (g_unlink (path));
    }
}

/* Each write in turn fails: with its next three retries, which let a later write overtake it if it may; and
 * then with all that follow until the evening is over. */
static void
test_no_failed_write_loses_anything (void)
{
  gint number = 0;

  for (gboolean failed = TRUE; failed; number++)
    for (int lasts = 0; lasts < 2; lasts++)
      {
        LlkGameManager *manager = first_launch ();

        fail_writes (number, lasts ? G_MAXINT : number + 3);
        play_an_evening (manager);
        g_free (llk_write_queue_flush ());
        failed = g_atomic_int_get (&n_writes) > number;
        g_assert_true (!lasts || llk_write_queue_is_failing () == failed);
        heal ();
        g_assert_null (llk_write_queue_flush ());

        g_object_unref (manager);
        manager = launch ();
        assert_results ("GWGW");
        g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 8);
        g_assert_cmpuint (count_tiles (llk_game_manager_get_previous (manager)), ==, 6);
        manager_act (manager, "mode", "daily");
        g_assert_cmpuint (manager_match (manager)->n_moves, ==, 2);
        manager_act (manager, "mode", "relaxed");
        manager_quit (manager);
        remove_files ();
      }
  g_assert_cmpint (number, >, 20);
}

static void
test_each_failure_warns_until_a_retry_succeeds (void)
{
  LlkGameManager *manager = first_launch ();
  g_autofree char *cause = NULL;

  llk_write_queue_set_reporter ((void (*) (gpointer, const char *)) keep_text, (gpointer) &cause);
  start_and_link (manager, "A A B B C C", 0);
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *lost = NULL;

      fail_writes (0, G_MAXINT);
      manager_link (manager, 1);
      manager_act (manager, "pause", NULL);
      while (cause == NULL)
        g_main_context_iteration (NULL, TRUE);
      lost = llk_write_queue_flush ();
      g_assert_cmpstr (lost, ==, "Lianliankan · the game in progress");
      heal ();
      while (cause != NULL)
        g_main_context_iteration (NULL, TRUE);
    }
  llk_write_queue_set_reporter (NULL, NULL);
  g_object_unref (manager);
  manager = launch ();
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 2);
  manager_quit (manager);
}

static void
test_an_idle_instance_overwrites_nothing (void)
{
  LlkGameManager *idle = first_launch ();
  LlkGameManager *busy;

  manager_act (idle, "new-game", NULL);
  manager_link (idle, 3);
  idle = relaunch (idle);
  manager_link (idle, 0);
  busy = launch ();
  manager_link (busy, 27);
  manager_quit (busy);
  idle = relaunch (idle);
  g_assert_cmpuint (manager_match (idle)->n_moves, ==, 30);
  manager_quit (idle);
}

static void
test_two_instances_both_keep_their_play (void)
{
  LlkGameManager *one = first_launch ();
  LlkGameManager *two = launch ();

  start_and_link (one, "A A B B", 1);
  start_and_link (two, "A A B B C C", 1);
  manager_quit (one);
  two = relaunch (two);
  g_assert_true (exists ("link-other-1.llk"));

  /* The other game comes back once its mode's place is free. */
  g_assert_cmpuint (count_tiles (manager_match (two)), ==, 4);
  manager_link (two, 2);
  two = relaunch (two);
  g_assert_cmpuint (count_tiles (manager_match (two)), ==, 2);
  g_assert_false (exists ("link-other-1.llk"));
  manager_quit (two);
}

/* The most moves that any save holds. */
static guint
count_saved_moves (void)
{
  g_autofree char *folder = llk_data_folder_path ("saves", NULL);
  g_auto (GStrv) names = llk_folder_list (folder, G_FILE_TEST_IS_REGULAR, G_MAXINT, NULL);
  guint most = 0;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (LlkMatch) match = llk_import_file (path, &llk_link_rules, NULL, NULL);

      most = MAX (most, match->n_moves);
    }
  return most;
}

/* Real instances have a write queue each. Here they share one, where a save that still waited would give way
 * to the other's. */
static void
pause_and_save (LlkGameManager *manager)
{
  llk_session_pause (manager_session (manager));
  g_free (llk_write_queue_flush ());
}

static void
do_something (LlkGameManager *manager, GRand *chance)
{
  const gint32 what = g_rand_int_range (chance, 0, 4);

  if (what < 3)
    manager_act (manager, "mode", llk_link_rules.modes[what == 2 ? 3 : what]);
  if (g_rand_boolean (chance) && manager_match (manager) != NULL && manager_match (manager)->n_moves < 10)
    manager_link (manager, 1);
  pause_and_save (manager);
}

/* Both resume one game, and one of them takes it far. Then they move, change modes and restart at random. */
static void
test_two_instances_never_lose_the_longest_game (void)
{
  for (guint32 seed = 0; seed < 10; seed++)
    {
      g_autoptr (GRand) chance = g_rand_new_with_seed (seed);
      g_autofree char *folder = llk_data_folder_path ("saves", NULL);
      g_autofree char *done = g_strdup_printf ("%s-%u", folder, seed);
      LlkGameManager *managers[2] = { first_launch () };

      manager_act (managers[0], "new-game", NULL);
      manager_link (managers[0], 3);
      managers[0] = relaunch (managers[0]);
      managers[1] = launch ();
      manager_link (managers[0], 27);
      pause_and_save (managers[0]);
      for (int i = 0; i < 12; i++)
        {
          LlkGameManager **manager = &managers[g_rand_boolean (chance)];

          if (g_rand_int_range (chance, 0, 4) == 0)
            *manager = relaunch (*manager);
          do_something (*manager, chance);
          g_assert_cmpuint (count_saved_moves (), ==, 30);
        }
      manager_quit (managers[0]);
      manager_quit (managers[1]);
      g_assert_no_errno (g_rename (folder, done));
    }
}

static void
test_a_game_that_ended_on_a_full_disk_stays_ended (void)
{
  LlkGameManager *manager = first_launch ();

  start_and_link (manager, "A A B B", 1);
  manager_act (manager, "mode", "daily");
  fail_writes (0, G_MAXINT);
  manager_act (manager, "mode", "relaxed");
  manager_link (manager, 1);
  manager_act (manager, "mode", "arcade");
  heal ();
  manager_quit (manager);
  g_assert_false (exists ("link-relaxed.llk"));
  assert_results ("W");
}

static void
test_the_clock_is_saved_while_the_player_thinks (void)
{
  LlkGameManager *manager = first_launch ();
  g_autofree char *text = NULL;

  start_and_link (manager, "A A B B", 1);
  manual_clock_advance (5000);
  text = get ("link.llk");
  g_assert_nonnull (strstr (text, "\n4300 clock"));
  manager_quit (manager);
}

static void
test_a_win_that_was_recorded_but_not_saved_counts_once (gconstpointer name)
{
  LlkGameManager *manager = first_launch ();
  g_autofree char *before = NULL;

  start_and_link (manager, "A A B B", 1);
  manager_act (manager, "pause", NULL);
  before = get ("link.llk");
  manager_link (manager, 1);
  manager_quit (manager);
  put (name, before);

  manager = launch ();
  g_assert_null (manager_match (manager));
  g_assert_null (llk_game_manager_get_previous (manager));

  /* It stays away when it is no longer the last result. */
  start_and_link (manager, "A A", 1);
  manager = relaunch (manager);
  g_assert_null (manager_match (manager));
  g_assert_null (llk_game_manager_get_previous (manager));
  manager_quit (manager);
  assert_results ("WW");
}

static void
test_no_write_task_outlives_its_manager (void)
{
  LlkGameManager *manager = first_launch ();

  fail_writes (0, G_MAXINT);
  start_and_link (manager, "A A B B", 1);
  manager_quit (manager);
  g_assert_null (llk_write_queue_flush ());
  heal ();
}

static void
test_litter_is_swept_up (void)
{
  static const char *const own[] = { "link.llk.backup", "link.llk.BACKUP", "link.llk.261230",
                                     "link.llk.bak001", "link.llk.BAK001" };

  put ("link.llk.A1B2C3", "lianl");
  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    put (own[i], "the player's own");
  manager_quit (first_launch ());
  g_assert_false (exists ("link.llk.A1B2C3"));
  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    g_assert_true (exists (own[i]));
}

static void
test_a_game_that_two_instances_give_up_counts_once (void)
{
  LlkGameManager *one = first_launch ();
  LlkGameManager *two;

  start_and_link (one, "A A B B", 1);
  start_and_link (one, "A A B B C C", 1);
  one = relaunch (one);
  two = launch ();
  start_and_link (one, "A A B B C C D D", 1);
  start_and_link (two, "A A B B C C D D E E", 1);
  assert_results ("G");
  start_and_link (one, "A A", 0);
  start_and_link (two, "A A", 0);
  assert_results ("GG");
  manager_quit (one);
  manager_quit (two);
}

static void
test_a_game_won_in_one_instance_is_not_given_up_in_another (void)
{
  LlkGameManager *one = first_launch ();
  LlkMatch *match = match_from_text (&llk_link_rules, "A A B B");
  LlkGameManager *two;

  llk_match_advance (match, 1500);
  llk_game_manager_start (one, match);
  manager_link (one, 1);
  one = relaunch (one);
  two = launch ();
  manager_link (one, 1);
  assert_results ("W");
  start_and_link (two, "A A B B C C", 1);
  start_and_link (two, "A A", 0);
  assert_results ("W");
  manager_quit (one);
  manager_quit (two);
}

static void
test_a_save_that_could_not_be_moved_aside_is_not_overwritten (void)
{
  g_autofree char *kept = NULL;
  LlkGameManager *manager;

  put ("link.llk", "lianliankan 7\nfrom the future\n");
  fail_writes (0, G_MAXINT);
  manager = first_launch ();
  heal ();
  start_and_link (manager, "A A B B", 1);
  manager_quit (manager);
  kept = get ("link-unreadable-1.llk");
  g_assert_cmpstr (kept, ==, "lianliankan 7\nfrom the future\n");
}

static void
test_every_unsaved_game_can_be_saved_elsewhere (void)
{
  g_autofree char *folder = llk_data_folder_path ("elsewhere", NULL);
  const GDate today = llk_clock_get_today (manual_clock ());
  g_autofree char *taken = llk_export_name_file (&llk_link_rules, &today, 1);
  g_autofree char *taken_path = g_build_filename (folder, taken, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  LlkGameManager *manager = first_launch ();
  g_auto (GStrv) names = NULL;
  guint n_games = 0;

  g_assert_true (llk_store_write (taken_path, HEAD "end", NULL));
  fail_writes (0, G_MAXINT);
  start_and_link (manager, "A A", 1);
  start_and_link (manager, "A A B B C C", 1);
  manager_act (manager, "pause", NULL);
  manager_link (manager, 1);
  start_and_link (manager, "A A B B C C D D", 3);
  manager_act (manager, "mode", "daily");
  manager_link (manager, 4);
  manager_act (manager, "pause", NULL);

  g_assert_true (llk_export_unsaved_games (folder, &today, &n_games, NULL));
  g_assert_cmpuint (n_games, ==, 4);
  names = llk_folder_list (folder, G_FILE_TEST_IS_REGULAR, G_MAXINT, NULL);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (LlkMatch) match = llk_import_file (path, &llk_link_rules, NULL, NULL);

      g_string_append_printf (found, "%u", match->n_moves);
    }
  g_assert_cmpstr (found->str, ==, "01234");
  heal ();
  manager_quit (manager);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/autosaver/both-games-outlast-the-program", test_both_games_outlast_the_program);
  g_test_add_func ("/autosaver/every-mode-outlasts-the-program", test_every_mode_outlasts_the_program);
  g_test_add_func ("/autosaver/older-saves-find-their-places", test_older_saves_find_their_places);
  g_test_add_func ("/autosaver/an-untouched-deal-is-not-resumed", test_an_untouched_deal_is_not_resumed);
  g_test_add_func ("/autosaver/a-swap-cut-short-loses-neither-game",
                   test_a_swap_cut_short_loses_neither_game);
  g_test_add_func ("/autosaver/an-unreadable-save-is-kept-aside", test_an_unreadable_save_is_kept_aside);
  g_test_add_func ("/autosaver/no-failed-write-loses-anything", test_no_failed_write_loses_anything);
  g_test_add_func ("/autosaver/each-failure-warns-until-a-retry-succeeds",
                   test_each_failure_warns_until_a_retry_succeeds);
  g_test_add_func ("/autosaver/an-idle-instance-overwrites-nothing",
                   test_an_idle_instance_overwrites_nothing);
  g_test_add_func ("/autosaver/two-instances-both-keep-their-play", test_two_instances_both_keep_their_play);
  g_test_add_func ("/autosaver/the-clock-is-saved-while-the-player-thinks",
                   test_the_clock_is_saved_while_the_player_thinks);
  g_test_add_data_func ("/autosaver/a-recorded-win-counts-once/current", "link.llk",
                        test_a_win_that_was_recorded_but_not_saved_counts_once);
  g_test_add_data_func ("/autosaver/a-recorded-win-counts-once/mode", "link-relaxed.llk",
                        test_a_win_that_was_recorded_but_not_saved_counts_once);
  g_test_add_data_func ("/autosaver/a-recorded-win-counts-once/other", "link-other-1.llk",
                        test_a_win_that_was_recorded_but_not_saved_counts_once);
  g_test_add_data_func ("/autosaver/a-recorded-win-counts-once/previous", "link-previous.llk",
                        test_a_win_that_was_recorded_but_not_saved_counts_once);
  g_test_add_func ("/autosaver/a-game-won-in-one-instance-is-not-given-up-in-another",
                   test_a_game_won_in_one_instance_is_not_given_up_in_another);
  g_test_add_func ("/autosaver/litter-is-swept-up", test_litter_is_swept_up);
  g_test_add_func ("/autosaver/two-instances-never-lose-the-longest-game",
                   test_two_instances_never_lose_the_longest_game);
  g_test_add_func ("/autosaver/a-game-that-ended-on-a-full-disk-stays-ended",
                   test_a_game_that_ended_on_a_full_disk_stays_ended);
  g_test_add_func ("/autosaver/going-back-cut-short-leaves-one-game",
                   test_going_back_cut_short_leaves_one_game);
  g_test_add_func ("/autosaver/going-back-as-time-runs-out-keeps-the-game-on-disk",
                   test_going_back_as_time_runs_out_keeps_the_game_on_disk);
  g_test_add_func ("/autosaver/no-write-outlives-its-manager", test_no_write_task_outlives_its_manager);
  g_test_add_func ("/autosaver/a-game-that-two-instances-give-up-counts-once",
                   test_a_game_that_two_instances_give_up_counts_once);
  g_test_add_func ("/autosaver/a-save-that-could-not-be-moved-aside-is-not-overwritten",
                   test_a_save_that_could_not_be_moved_aside_is_not_overwritten);
  g_test_add_func ("/autosaver/every-unsaved-game-can-be-saved-elsewhere",
                   test_every_unsaved_game_can_be_saved_elsewhere);
  return g_test_run ();
}
