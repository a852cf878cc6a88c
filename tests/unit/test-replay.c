#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-link.h"
#include "llk-test-match.h"
#include "model/match/llk-replay.h"

static const LlkLinkField *
field_of (const LlkMatch *match)
{
  return ((const LlkLinkState *) match->state)->field;
}

static void
link_any (LlkMatch *match)
{
  g_autoptr (GArray) moves = llk_link_list_moves (field_of (match));

  g_assert_true (match_play (
      match, moves->len == 0
                 ? (LlkMove){ LLK_LINK_VERB_SHUFFLE }
                 : llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (moves, LlkLinkPair, 0))));
}

/* Three links, a second apart. */
static LlkMatch *
short_game (void)
{
  LlkMatch *match = match_from_text (&llk_link_rules, "A A B B C C\n");

  for (gint64 i = 0; i < 3; i++)
    {
      llk_match_advance (match, i * 1000);
      link_any (match);
    }
  return match;
}

static void
count_moves (int *n_moves, const LlkChange *change)
{
  *n_moves += change->cause == LLK_CAUSE_MOVED ? 1 : 0;
}

/* Long enough for several snapshots, with undos across them and many events to a millisecond. */
static void
test_every_event_is_reached_in_any_order (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (
      &llk_link_rules, "difficulty=custom custom-width=20 custom-height=12 custom-kinds=12 rule=inward", 3);
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_link_field_free);
  g_autoptr (LlkReplay) replay = NULL;
  LlkRandom random = llk_random_seeded (7);
  gint64 positions[400];

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      if (i % 5 == 2 || i % 5 == 4)
        g_assert_true (match_step (match, LLK_EVENT_UNDO));
      else
        link_any (match);
      g_ptr_array_add (fields, llk_link_field_copy (field_of (match)));
      llk_match_advance (match, (gint64) (i / 4) * 300);
    }

  replay = llk_replay_new (match);
  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      llk_replay_step (replay, TRUE);
      g_assert_cmpuint (llk_replay_get_match (replay)->log->events->len, ==, i + 1);
      positions[i] = llk_replay_get_position (replay);
    }
  for (int trip = 0; trip < 100; trip++)
    {
      const guint target = 1 + llk_random_below (&random, fields->len - 1);

      llk_replay_seek (replay, positions[target]);
      g_assert_true (fields_equal (field_of (llk_replay_get_match (replay)), fields->pdata[target]));
      g_assert_cmpint (llk_replay_get_match (replay)->time_ms, ==, llk_log_get (match->log, target)->time_ms);
      llk_replay_step (replay, FALSE);
      g_assert_true (fields_equal (field_of (llk_replay_get_match (replay)), fields->pdata[target - 1]));
    }
}

static void
test_playing_follows_speed_and_pause (void)
{
  g_autoptr (LlkMatch) match = short_game ();
  g_autoptr (LlkReplay) replay = llk_replay_new (match);
  int n_moves = 0;

  g_signal_connect_swapped (replay, "changed", G_CALLBACK (count_moves), &n_moves);
  llk_replay_advance (replay, G_TIME_SPAN_MINUTE);
  g_assert_cmpint (llk_replay_get_position (replay), ==, 0);

  llk_replay_step (replay, TRUE);
  llk_replay_set_playing (replay, TRUE);
  llk_replay_set_speed (replay, 0.5);
  for (int i = 0; i < 2400; i++)
    llk_replay_advance (replay, G_TIME_SPAN_MILLISECOND);
  g_assert_cmpint (llk_replay_get_match (replay)->time_ms, ==, 1200);
  g_assert_cmpint (n_moves, ==, 2);

  llk_replay_advance (replay, G_TIME_SPAN_MINUTE);
  g_assert_cmpint (llk_replay_get_match (replay)->summary.status, ==, LLK_STATUS_WON);
  g_assert_false (llk_replay_get_playing (replay));
  llk_replay_set_playing (replay, TRUE);
  g_assert_cmpuint (llk_replay_get_match (replay)->n_moves, ==, 0);
}

static void
test_a_branch_is_assisted_and_whole (void)
{
  g_autoptr (LlkMatch) match = short_game ();
  g_autoptr (LlkReplay) replay = llk_replay_new (match);
  g_autoptr (LlkMatch) branch = NULL;
  g_autoptr (LlkMatch) again = NULL;

  llk_replay_seek (replay, llk_replay_get_length (replay) - 1);
  branch = llk_replay_branch (replay);
  g_assert_true (branch->assisted);
  link_any (branch);
  again = llk_match_new_from_log (branch->log, NULL);
  g_assert_true (again->assisted);
  g_assert_cmpint (again->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (again->time_ms, ==, 1999);
}

/* The last change here is made by time alone, and is in no event. */
static void
test_time_runs_out_again (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, "mode=arcade difficulty=easy", 1);
  g_autoptr (LlkReplay) replay = NULL;

  link_any (match);
  g_assert_true (llk_match_advance (match, G_MAXINT));
  g_assert_cmpint (match->summary.status, !=, LLK_STATUS_PLAYING);

  replay = llk_replay_new (match);
  llk_replay_seek (replay, G_MAXINT64);
  g_assert_cmpint (llk_replay_get_match (replay)->summary.status, ==, match->summary.status);
  llk_replay_seek (replay, llk_replay_get_length (replay) - 1);
  g_assert_cmpint (llk_replay_get_match (replay)->summary.status, ==, LLK_STATUS_PLAYING);
  g_assert_cmpint (llk_replay_get_match (replay)->time_ms, ==, match->time_ms - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/every-event-is-reached-in-any-order", test_every_event_is_reached_in_any_order);
  g_test_add_func ("/replay/playing-follows-speed-and-pause", test_playing_follows_speed_and_pause);
  g_test_add_func ("/replay/a-branch-is-assisted-and-whole", test_a_branch_is_assisted_and_whole);
  g_test_add_func ("/replay/time-runs-out-again", test_time_runs_out_again);
  return g_test_run ();
}
