/* Arcade's shaped stages. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/view/llk-link-view.h"
#include "llk-test-link.h"
#include "llk-test-view.h"
#include "model/match/llk-import-export.h"

static const LlkLinkState *
get_state (const LlkMatch *match)
{
  return (const LlkLinkState *) match->state;
}

static LlkLinkField *
load (int difficulty, int stage, int *n_kinds)
{
  return llk_link_stage_load (LLK_LINK_DESIGN_SHAPES, llk_link_difficulties[difficulty].width,
                              llk_link_difficulties[difficulty].height, stage, n_kinds);
}

static LlkMatch *
practice (const char *difficulty, int stage, guint64 seed)
{
  g_autofree char *options = g_strdup_printf ("mode=practice difficulty=%s stage=%d", difficulty, stage);

  return match_from_seed (&llk_link_rules, options, seed);
}

/* The finale, with a board and a number of lives that play would take long to reach. */
static LlkMatch *
finale_on (const char *board, int lives)
{
  g_autoptr (LlkMatch) other = match_from_text (&llk_link_rules, board);
  LlkMatch *match = practice ("beginner", LLK_LINK_N_STAGES, 1);
  LlkLinkState *state = (LlkLinkState *) match->state;

  llk_link_field_free (state->field);
  state->field = llk_link_field_copy (get_state (other)->field);
  state->arcade.lives = lives;
  return match;
}

static void
assert_caption (const LlkMatch *match, LlkScene scene, const char *title, const char *body)
{
  g_auto (LlkCaption) caption = llk_link_describe_arcade (get_state (match), scene);

  g_assert_cmpstr (caption.title, ==, title);
  if (body == NULL || caption.body == NULL || !g_pattern_match_simple (body, caption.body))
    g_assert_cmpstr (caption.body, ==, body);
}

/* Saved runs are checked against the design. */
static void
test_the_design_never_changes (void)
{
  guint32 hash = 0;

  for (int i = 0; i < LLK_LINK_N_DIFFICULTIES * LLK_LINK_N_STAGES; i++)
    {
      int n_kinds;
      g_autoptr (LlkLinkField) shape = load (i / LLK_LINK_N_STAGES, i % LLK_LINK_N_STAGES + 1, &n_kinds);
      g_autoptr (LlkNumbers) numbers = llk_link_board_to_numbers (shape, NULL);

      llk_numbers_add (numbers, n_kinds);
      for (guint k = 0; k < numbers->len; k++)
        hash = hash * 31 + llk_numbers_get (numbers, k);
    }
  g_assert_cmphex (hash, ==, 0x3452c1f5);
}

static void
test_shapes_fit_and_rest_and_bring_marks_in_turn (void)
{
  static const char *const marks[LLK_LINK_N_STAGES] = { "",   "",  "",   "I",  "I",  "L",
                                                        "IL", "F", "IF", "LF", "ILF" };

  for (int i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    for (int stage = 1; stage <= LLK_LINK_N_STAGES; stage++)
      {
        const LlkLinkDifficulty *difficulty = &llk_link_difficulties[i];
        int n_kinds;
        g_autoptr (LlkLinkField) shape = load (i, stage, &n_kinds);
        g_autoptr (LlkLinkField) first = load (i, 1, NULL);
        g_autoptr (LlkLinkField) last = load (i, LLK_LINK_N_STAGES, NULL);
        g_autoptr (LlkLinkField) moved = llk_link_field_copy (shape);
        g_autofree char *found =
            g_strconcat (llk_link_field_count_marks (shape, LLK_LINK_ICE) > 0 ? "I" : "",
                         llk_link_field_count_marks (shape, LLK_LINK_LOCK) > 0 ? "L" : "",
                         llk_link_field_count_marks (shape, LLK_LINK_FUSE) > 0 ? "F" : "", NULL);

        g_assert_cmpint (shape->width, <=, difficulty->width);
        g_assert_cmpint (shape->height, <=, difficulty->height);
        g_assert_cmpint (n_kinds, <=, (int) difficulty->n_kinds);
        g_assert_cmpuint (llk_link_field_count_tiles (shape), >=, llk_link_field_count_tiles (first));
        g_assert_cmpuint (llk_link_field_count_tiles (shape), <=, llk_link_field_count_tiles (last));
        g_assert_cmpstr (found, ==, marks[stage - 1]);
        llk_link_field_move (moved);
        g_assert_true (fields_equal (moved, shape));
      }
}

static void
play_carelessly (LlkMatch *match, LlkRandom *random)
{
  while (!llk_match_is_over (match))
    {
      g_autoptr (GArray) pairs = llk_link_list_moves (get_state (match)->field);
      LlkMove move = { LLK_LINK_VERB_RESCUE };

      if (pairs->len > 0)
        move = llk_link_move_new (LLK_LINK_VERB_LINK,
                                  g_array_index (pairs, LlkLinkPair, llk_random_below (random, pairs->len)));
      g_assert_true (match_play (match, move));
      g_assert_nonnull (get_state (match)->proof);
    }
}

static void
test_every_stage_is_proved_and_shared_and_comes_to_an_end (void)
{
  LlkRandom random = llk_random_seeded (1);

  for (int i = 0; i < LLK_LINK_N_DIFFICULTIES * LLK_LINK_N_STAGES; i++)
    {
      g_autoptr (LlkMatch) match =
          practice (llk_link_difficulties[i / LLK_LINK_N_STAGES].id, i % LLK_LINK_N_STAGES + 1, i);
      g_autofree char *code = llk_export_code (match, NULL);
      g_autoptr (LlkMatch) shared = llk_import_code (code, NULL);
      g_autoptr (LlkMatch) reopened = NULL;

      g_assert_true (fields_equal (get_state (shared)->field, get_state (match)->field));
      g_assert_cmpint (shared->summary.allowance_ms, ==, match->summary.allowance_ms);
      match_clear_stage (shared, 500);
      g_assert_cmpint (shared->summary.status, ==, LLK_STATUS_WON);

      play_carelessly (match, &random);
      reopened = llk_match_new_from_log (match->log, NULL);
      g_assert_cmpint (reopened->summary.status, ==, match->summary.status);
    }
}

static void
test_a_run_tightens_and_scores_its_spares (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, "mode=arcade difficulty=beginner", 1);
  static const char *const news[LLK_LINK_N_STAGES] = {
    [2] = "*\nNew: A line must go round a stone",
    [3] = "*\nNew: Ice melts *",
    [5] = "*\nNew: Locks open *",
    [7] = "*\nNew: Link a tile with a fuse *",
    [10] = "*\nEvery obstacle at once! *",
  };
  gint64 pair_ms = G_MAXINT64;
  int score = 0;

  for (int stage = 1; stage <= LLK_LINK_N_STAGES; stage++)
    {
      const LlkLinkArcade *arcade = &get_state (match)->arcade;
      const int n_pairs = (int) get_state (match)->n_dealt / 2;

      g_assert_cmpint (match->summary.allowance_ms / n_pairs, <, pair_ms);
      pair_ms = match->summary.allowance_ms / n_pairs;
      match_clear_stage (match, 0);
      score += 550 + (n_pairs - 10) * 100 + arcade->bonus;
      if (stage < LLK_LINK_N_STAGES)
        {
          g_autofree char *title = llk_link_name_stage (stage + 1);

          g_assert_cmpint (match->summary.score, ==, score);
          assert_caption (match, LLK_SCENE_BETWEEN, title, news[stage] != NULL ? news[stage] : "*0");
          g_assert_true (match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE }));
        }
    }
  g_assert_cmpint (match->summary.score, ==, score + 13 * 300 + 15 * 100);
  assert_caption (match, LLK_SCENE_WON, "All Stages Cleared!",
                  "13 spare lives add 3900 points\n15 spare hints add 1500 points");
}

static void
test_practice_explains_its_marks_and_scores_no_spares (void)
{
  g_autoptr (LlkMatch) match = practice ("beginner", LLK_LINK_N_STAGES, 1);
  g_auto (LlkCaption) untouched = llk_link_describe_arcade (get_state (match), LLK_SCENE_PLAYING);

  assert_caption (match, LLK_SCENE_START, "Practice", "Final Stage: Inward\n*fuse*\nIce melts*\nLocks open*");
  g_assert_true (g_pattern_match_simple ("*fuse* · Ice melts* · Locks open*", untouched.title));
  match_clear_stage (match, 0);
  g_assert_cmpint (match->summary.score, ==, 550 + 12 * 100 + get_state (match)->arcade.bonus);
  assert_caption (match, LLK_SCENE_WON, "Stage Cleared!", NULL);
}

static void
test_a_burnt_fuse_costs_one_life_or_the_game (void)
{
  static const char board[] = "fuse: 3 1 1\nfuse: 5 1 2\nice: 6 1\nA A B B C C";
  const LlkMove burning = llk_link_move_new (LLK_LINK_VERB_LINK, PAIR (0, 0, 1, 0));
  g_autoptr (Stage) stage = stage_new (&llk_link_game, finale_on (board, 1));
  g_autoptr (LlkMatch) last = finale_on (board, 0);
  const LlkLinkState *state;

  llk_board_play (stage->board, &burning);
  board_settle (stage->board);
  state = get_state (llk_board_get_match (stage->board));
  g_assert_cmpstr (stage->said, ==, "A fuse has burnt down, so the tiles are shuffled. 0 lives left.");
  g_assert_true (state->can_link);
  g_assert_cmpuint (llk_link_field_count_marks (state->field, LLK_LINK_FUSE), ==, 0);
  g_assert_cmpuint (llk_link_field_count_marks (state->field, LLK_LINK_ICE), ==, 1);

  g_assert_true (match_play (last, burning));
  g_assert_cmpint (last->summary.status, ==, LLK_STATUS_LOST);
  assert_caption (last, LLK_SCENE_LOST, "Stuck with No Life Left", "*\nA fuse has burnt down");
}

static void
test_marks_that_no_shuffle_can_beat_are_taken_away (void)
{
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, PAIR (0, 0, 1, 0));
  g_autoptr (Stage) stage = stage_new (&llk_link_game, finale_on ("ice: 4 1\nice: 5 1\nA A . B B", 2));

  llk_board_play (stage->board, &move);
  board_settle (stage->board);
  g_assert_cmpstr (stage->said, ==, "The tiles are shuffled, and freed from the obstacles. 1 life left.");
  g_assert_true (get_state (llk_board_get_match (stage->board))->can_link);
}

/* Each forgery keeps the winning line, so only the check of the stage can refuse it. */
static void
test_an_easier_board_is_no_stage (void)
{
  g_autoptr (LlkMatch) match = practice ("beginner", 8, 1);

  for (int forgery = 0; forgery <= 4; forgery++)
    {
      g_autoptr (GArray) line = NULL;
      g_autoptr (LlkLinkField) field = llk_link_board_from_numbers (match->log->deal, &line, NULL);
      g_autoptr (LlkNumbers) deal = NULL;
      g_autoptr (LlkMatch) forged = NULL;

      if (forgery == 1)
        llk_link_field_put_out_fuses (field);
      if (forgery == 2)
        field->marks[0] += LLK_LINK_FUSE_MOVE;
      for (int i = 0; forgery == 3 && i < field->width * field->height; i++)
        field->kinds[i] = MIN (field->kinds[i], 1);
      if (forgery == 4)
        {
          llk_link_field_remove (field, g_array_index (line, LlkLinkPair, 0));
          g_array_remove_index (line, 0);
        }
      g_assert_true (line_wins (field, line));
      deal = llk_link_board_to_numbers (field, line);
      forged = llk_match_new (&llk_link_rules, match->log->options, deal, LLK_ORIGIN_FILE, NULL);
      g_assert_cmpint (forged != NULL, ==, forgery == 0);
    }
}

static void
test_bad_options_are_refused (void)
{
  static const char *const cases[][2] = {
    { "design", "2" },        { "design", "0" },          { "columns", "9" },
    { "tighten-ms", "6000" }, { "life-points", "10001" }, { "hint-points", "some" },
  };
  g_autoptr (LlkMatch) match = practice ("beginner", 1, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkOptions) options = llk_options_copy (match->log->options);
      g_autoptr (GError) error = NULL;

      llk_options_set (options, cases[i][0], cases[i][1]);
      g_assert_null (llk_match_new (&llk_link_rules, options, match->log->deal, LLK_ORIGIN_FILE, &error));
      g_assert_nonnull (error);
    }
}

static void
test_old_stages_are_named_as_such (void)
{
  g_autofree char *text = read_fixture ("link-1-practice.llk");
  g_autoptr (LlkMatch) old = match_from_log (text);
  g_autoptr (LlkMatch) match = practice ("easy", 5, 1);
  g_autoptr (LlkOptions) choices = llk_options_copy (old->log->options);
  const LlkOptions *const options[] = { old->log->options, match->log->options, choices };

  llk_options_keep_only (choices, (const char *[]){ "mode", "difficulty", "stage", NULL });
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autofree char *name = llk_link_view_describe_options (options[i]);

      g_assert_cmpstr (name, ==,
                       i == 0 ? "Practice · Old Stages · Stage 5: Apart Horizontally · Easy"
                              : "Practice · Stage 5: Apart Horizontally · Easy");
    }
}

static void
test_stored_games_and_a_code_open (void)
{
  g_autofree char *text = read_fixture ("link-2-arcade-shapes.llk");
  g_autofree char *code = read_fixture ("link-1-stage-shapes.code");
  g_autofree char *freed_text = read_fixture ("link-2-practice-freed.llk");
  g_autoptr (LlkMatch) freed = match_from_log (freed_text);
  g_autoptr (LlkMatch) run = match_from_log (text);
  g_autoptr (LlkMatch) shared = llk_import_code (code, NULL);

  g_assert_cmpint (run->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (run->summary.score, ==, 16830);
  g_assert_cmpint (shared->summary.allowance_ms, ==, 49500);
  g_assert_cmpint (freed->summary.score, ==, 3240);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link-stages/the-design-never-changes", test_the_design_never_changes);
  g_test_add_func ("/link-stages/shapes-fit-and-rest-and-bring-marks-in-turn",
                   test_shapes_fit_and_rest_and_bring_marks_in_turn);
  g_test_add_func ("/link-stages/every-stage-is-proved-and-shared-and-comes-to-an-end",
                   test_every_stage_is_proved_and_shared_and_comes_to_an_end);
  g_test_add_func ("/link-stages/a-run-tightens-and-scores-its-spares",
                   test_a_run_tightens_and_scores_its_spares);
  g_test_add_func ("/link-stages/practice-explains-its-marks-and-scores-no-spares",
                   test_practice_explains_its_marks_and_scores_no_spares);
  g_test_add_func ("/link-stages/a-burnt-fuse-costs-one-life-or-the-game",
                   test_a_burnt_fuse_costs_one_life_or_the_game);
  g_test_add_func ("/link-stages/marks-that-no-shuffle-can-beat-are-taken-away",
                   test_marks_that_no_shuffle_can_beat_are_taken_away);
  g_test_add_func ("/link-stages/an-easier-board-is-no-stage", test_an_easier_board_is_no_stage);
  g_test_add_func ("/link-stages/bad-options-are-refused", test_bad_options_are_refused);
  g_test_add_func ("/link-stages/stored-games-and-a-code-open", test_stored_games_and_a_code_open);
  g_test_add_func ("/link-stages/old-stages-are-named-as-such", test_old_stages_are_named_as_such);
  return g_test_run ();
}
