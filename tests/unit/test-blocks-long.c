/* Games of Blocks that outlast their logs. */

#include "core/llk-log-text.h"
#include "games/blocks/play/llk-blocks-undo.h"
#include "llk-test-blocks.h"
#include "llk-test-match.h"
#include "model/match/llk-import-export.h"
#include "model/match/llk-replay.h"
#include "model/store/llk-save-comparison.h"

#define HOUR_MS (G_GINT64_CONSTANT (60) * 60 * 1000)
#define SMALL_SAVE 64000

static char *
write_out (const LlkMatch *match)
{
  return llk_log_to_text (match->log, match->time_ms);
}

static LlkMatch *
reopen (const LlkMatch *match)
{
  g_autofree char *text = write_out (match);

  return match_from_log (text);
}

/* Plays as the board does. */
static void
send (LlkMatch *match, LlkBlocksVerb verb, int first, int second)
{
  g_assert_true (llk_match_make_room (match, NULL));
  blocks_send (match, verb, first, second);
}

static void
play_pieces (LlkMatch *match, guint n_pieces)
{
  for (guint i = 0; i < n_pieces; i++)
    {
      g_assert_true (llk_match_make_room (match, NULL));
      blocks_play_piece (match, 400);
    }
}

/* A checkpoint leaves out what the rules never read again. */
static LlkBlocksState
keep_what_matters (const LlkMatch *match)
{
  LlkBlocksState state = *BLOCKS (match);

  state.parent.work = 0;
  state.past = NULL;
  state.last_lock = (LlkBlocksLock){ .combo = state.last_lock.combo };
  memset (state.bag, 0, (LLK_BLOCKS_N_SHAPES - state.n_in_bag) * sizeof state.bag[0]);
  return state;
}

static void
assert_same_game (const LlkMatch *match, const LlkMatch *other)
{
  const LlkBlocksState ours = keep_what_matters (match);
  const LlkBlocksState theirs = keep_what_matters (other);

  g_assert_cmpmem (&ours, sizeof ours, &theirs, sizeof theirs);
  g_assert_cmpint (match->time_ms, ==, other->time_ms);
  g_assert_cmpuint (match->n_moves, ==, other->n_moves);
  g_assert_cmpint (match->assisted, ==, other->assisted);
  g_assert_cmpint (match->summary.can_take_back, ==, other->summary.can_take_back);
}

static void
take_all_back (LlkMatch *match, LlkMatch *other)
{
  while (other->summary.can_take_back)
    {
      blocks_send (match, LLK_BLOCKS_VERB_TAKE_BACK, 0, 0);
      blocks_send (other, LLK_BLOCKS_VERB_TAKE_BACK, 0, 0);
      assert_same_game (match, other);
    }
}

static void
test_zen_goes_on_in_a_small_save (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, "mode=zen", 1);
  g_autoptr (LlkMatch) whole = llk_match_copy (match);

  for (int second = 1; second <= 20 * 60 * 60; second++)
    {
      const int column = 1 + second * 3 % LLK_BLOCKS_WIDTH;

      llk_match_advance (match, match->time_ms + 1000);
      llk_match_advance (whole, match->time_ms);
      send (match, LLK_BLOCKS_VERB_POINT, column, 0);
      send (match, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_HARD_DROP, 0);
      blocks_send (whole, LLK_BLOCKS_VERB_POINT, column, 0);
      blocks_send (whole, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_HARD_DROP, 0);
      if (second % 1999 == 0)
        {
          g_autofree char *text = write_out (match);

          g_assert_cmpuint (strlen (text), <, SMALL_SAVE);
          llk_match_free (match);
          match = match_from_log (text);
        }
    }
  g_assert_cmpint (match->time_ms, ==, 20 * HOUR_MS);
  assert_same_game (match, whole);
  take_all_back (match, whole);
}

static LlkMove
choose_move (GRand *random)
{
  const LlkBlocksVerb verb = g_rand_boolean (random)
                                 ? LLK_BLOCKS_VERB_PRESS
                                 : g_rand_int_range (random, 0, LLK_BLOCKS_VERB_TAKE_BACK + 1);
  const int scale = verb == LLK_BLOCKS_VERB_REPEAT ? 30 : 1;

  return (LlkMove){
    verb, { scale * g_rand_int_range (random, 0, LLK_BLOCKS_N_KEYS), g_rand_int_range (random, 0, 90) }
  };
}

/* One of the two games is packed, written and read again before every key. */
static void
test_a_checkpoint_changes_nothing (void)
{
  static const char *const kinds[] = { "mode=zen", "mode=marathon", "mode=classic difficulty=hard" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 30; round++)
    {
      g_autoptr (LlkMatch) whole = match_from_seed (&llk_blocks_rules, kinds[round % 3], round);
      g_autoptr (LlkMatch) match = NULL;

      play_pieces (whole, 30 + round);
      if (round % 4 == 0)
        match_step (whole, LLK_EVENT_HELP);
      match = llk_match_copy (whole);
      for (guint i = 0; i < 200 && whole->summary.status == LLK_STATUS_PLAYING; i++)
        {
          const LlkEvent event = { LLK_EVENT_MOVE, whole->time_ms + g_rand_int_range (random, 0, 200),
                                   choose_move (random) };
          g_autoptr (LlkLog) cut = llk_match_cut_log (match->log, whole->log->events->len);
          g_autofree char *text = llk_log_to_text (cut, 0);

          g_assert_cmpuint (cut->events->len, ==, 0);
          llk_match_free (match);
          match = match_from_log (text);
          g_assert_cmpint (llk_match_apply (match, &event, NULL), ==, llk_match_apply (whole, &event, NULL));
          assert_same_game (match, whole);
        }
      take_all_back (match, whole);
    }
}

/* The whole log of a game that has had as many moves of the mouse as a save can hold. */
static LlkMatch *
open_full_game (const char *options)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, options, 1);

  play_pieces (match, 60);
  for (int i = 0; i < 580000; i++)
    blocks_send (match, LLK_BLOCKS_VERB_POINT, 0, 0);
  return g_steal_pointer (&match);
}

static void
test_a_full_save_goes_on (gconstpointer options)
{
  g_autoptr (LlkMatch) whole = open_full_game (options);
  g_autoptr (LlkMatch) match = llk_match_copy (whole);
  g_autoptr (LlkMatch) again = NULL;
  g_autofree char *text = NULL;

  play_pieces (match, 20);
  for (int i = 0; i < 20; i++)
    blocks_play_piece (whole, 400);
  text = write_out (match);
  g_assert_cmpuint (strlen (text), <, SMALL_SAVE);
  again = match_from_log (text);
  assert_same_game (again, whole);
  take_all_back (again, whole);
}

static void
test_a_game_for_a_record_keeps_its_whole_replay (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, "mode=marathon", 1);
  g_autofree char *text = NULL;

  for (int i = 0; i < 10000; i++)
    send (match, LLK_BLOCKS_VERB_POINT, 0, 0);
  text = write_out (match);
  g_assert_true (g_str_has_prefix (text, "lianliankan 1\n"));
  g_assert_cmpuint (match->log->events->len, ==, 10000);
}

static void
test_zen_may_lie_still_for_weeks (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, "mode=zen", 1);
  g_autoptr (LlkMatch) again = NULL;

  play_pieces (match, 3);
  llk_match_advance (match, 1000 * HOUR_MS);
  again = reopen (match);
  play_pieces (again, 1);
  g_assert_cmpuint (BLOCKS (again)->n_locked, ==, 4);
}

static void
test_a_save_is_known_across_a_checkpoint (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, "mode=zen", 1);

  for (int round = 0; round < 3; round++)
    {
      const guint n_cut = match->log->checkpoint.n_events;
      g_autoptr (LlkMatch) other = NULL;
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;
      g_autofree char *theirs = NULL;

      while (match->log->events->len < 1900)
        play_pieces (match, 1);
      llk_match_advance (match, match->time_ms + 50);
      before = write_out (match);
      other = match_from_log (before);
      send (other, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_HOLD, 0);
      play_pieces (other, 1);
      theirs = write_out (other);
      play_pieces (match, 40);
      after = write_out (match);

      g_assert_cmpuint (match->log->checkpoint.n_events, >, n_cut);
      g_assert_true (llk_save_continues (after, before));
      g_assert_true (llk_save_continues (after, after));
      g_assert_false (llk_save_continues (before, after));
      g_assert_false (llk_save_continues (after, theirs));
      g_assert_false (
          llk_save_continues (after, "lianliankan 1\ngame blocks\norigin fresh\ndeal 0 2\nend\n"));
    }
}

static void
test_a_replay_starts_at_the_checkpoint (void)
{
  g_autofree char *text = read_fixture ("blocks-2.llk");
  g_autoptr (LlkMatch) match = match_from_log (text);
  g_autoptr (LlkMatch) restart = llk_match_new_restart (match, LLK_ORIGIN_RESTART);
  g_autoptr (LlkReplay) replay = llk_replay_new (match);
  const gint64 start_ms = match->log->checkpoint.time_ms;

  g_assert_cmpint (start_ms, >, 0);
  llk_replay_seek (replay, llk_replay_get_length (replay));
  assert_same_game (llk_replay_get_match (replay), match);
  llk_replay_seek (replay, 5);
  g_assert_cmpint (llk_replay_get_match (replay)->time_ms, ==, start_ms + 5);
  g_assert_cmpuint (BLOCKS (restart)->n_locked, ==, 0);
  for (int i = 0; i < LLK_BLOCKS_MAX_UNDO; i++)
    blocks_send (match, LLK_BLOCKS_VERB_TAKE_BACK, 0, 0);
}

static void
test_a_damaged_checkpoint_is_refused (void)
{
  static const char *const edits[][2] = { { "mode zen", "mode sprint" },
                                          { "mode zen", "mode marathon" },
                                          { "lianliankan 2", "lianliankan 1" },
                                          { " : ", " : 8 " },
                                          { " : ", " :\n# " } };
  g_autofree char *sound = read_fixture ("blocks-2.llk");
  g_autoptr (LlkMatch) match = match_from_log (sound);
  g_autoptr (LlkLog) log = llk_log_copy_without_events (match->log);

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      GString *text = g_string_new (sound);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GError) error = NULL;

      g_string_replace (text, edits[i][0], edits[i][1], 1);
      bytes = g_string_free_to_bytes (text);
      g_assert_null (llk_import_log (bytes, &error));
      g_assert_nonnull (strstr (error->message, "checkpoint"));
    }

  /* Any other number gives a refusal, or a game that can be played and saved. */
  for (guint i = 0; i < 150 * 3; i++)
    {
      guint32 *number = &g_array_index (log->checkpoint.position, guint32, i / 3);
      const guint32 right = *number;
      g_autoptr (LlkMatch) odd = NULL;

      *number = (guint32[]){ 0, right + 1, G_MAXUINT32 }[i % 3];
      odd = llk_match_new_from_log (log, NULL);
      if (odd != NULL)
        {
          play_pieces (odd, 1);
          llk_match_free (reopen (odd));
        }
      *number = right;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blocks-long/zen-goes-on-in-a-small-save", test_zen_goes_on_in_a_small_save);
  g_test_add_func ("/blocks-long/a-checkpoint-changes-nothing", test_a_checkpoint_changes_nothing);
  g_test_add_data_func ("/blocks-long/a-full-save-goes-on/zen", "mode=zen", test_a_full_save_goes_on);
  g_test_add_data_func ("/blocks-long/a-full-save-goes-on/marathon", "mode=marathon",
                        test_a_full_save_goes_on);
  g_test_add_func ("/blocks-long/a-game-for-a-record-keeps-its-whole-replay",
                   test_a_game_for_a_record_keeps_its_whole_replay);
  g_test_add_func ("/blocks-long/zen-may-lie-still-for-weeks", test_zen_may_lie_still_for_weeks);
  g_test_add_func ("/blocks-long/a-save-is-known-across-a-checkpoint",
                   test_a_save_is_known_across_a_checkpoint);
  g_test_add_func ("/blocks-long/a-replay-starts-at-the-checkpoint", test_a_replay_starts_at_the_checkpoint);
  g_test_add_func ("/blocks-long/a-damaged-checkpoint-is-refused", test_a_damaged_checkpoint_is_refused);
  return g_test_run ();
}
