#include "games/link/board/llk-link-serialize.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/play/llk-link-daily.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-link.h"
#include "llk-test-match.h"

/* Four pairs, so a full bar is 20 s. */
#define SMALL                                                                                                \
  "mode=arcade columns=4 rows=2 kinds=2 lives=1 hints=1 pair-ms=5000 refund-ms=1000 combo-ms=3000 max-combo=3 pair-points=10 second-points=7"

static const LlkLinkPair line[] = {
  { { 0, 0 }, { 3, 0 } }, { { 1, 0 }, { 2, 0 } }, { { 1, 1 }, { 2, 1 } }, { { 0, 1 }, { 3, 1 } }
};

static LlkOptions *
options_from_text (const char *text)
{
  LlkOptions *options = llk_options_new ();
  g_auto (GStrv) words = g_strsplit_set (text, " =", -1);

  for (char **word = words; *word != NULL; word += 2)
    llk_options_set (options, word[0], word[1]);
  return options;
}

static void
assert_options (const LlkOptions *options, const char *expected)
{
  g_autofree const char **keys = llk_options_list_keys (options);
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char **key = keys; *key != NULL; key++)
    if (!g_str_equal (*key, LLK_OPTION_LOOK))
      g_string_append_printf (text, "%s%s=%s", key == keys ? "" : " ", *key,
                              llk_options_get (options, *key, NULL));
  g_assert_cmpstr (text->str, ==, expected);
}

static LlkNumbers *
make_board (const char *rows, LlkLinkRule rule, const LlkLinkPair *pairs, guint n_pairs)
{
  g_autoptr (LlkLinkField) field = field_from_rows (rows, NULL);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));

  field->rule = rule;
  return llk_link_board_to_numbers (field, g_array_append_vals (moves, pairs, n_pairs));
}

static LlkMatch *
start (const char *text, GError **error)
{
  g_autoptr (LlkOptions) options = options_from_text (text);
  g_autoptr (LlkNumbers) deal = make_board ("ABBA/CDDC", LLK_LINK_RULE_STILL, line, 4);

  return llk_match_new (&llk_link_rules, options, deal, LLK_ORIGIN_FRESH, error);
}

/* Linking the wrong As, and then the Cs, leaves AB/BA. */
static LlkMatch *
start_stuck (const char *text)
{
  static const LlkLinkPair way[] = {
    { { 2, 0 }, { 3, 0 } }, { { 0, 0 }, { 2, 1 } }, { { 1, 1 }, { 3, 1 } }, { { 1, 0 }, { 0, 1 } }
  };
  g_autoptr (LlkOptions) options = options_from_text (text);
  g_autoptr (LlkNumbers) deal = make_board ("ABCC/BAAA", LLK_LINK_RULE_STILL, way, 4);
  LlkMatch *match = llk_match_new (&llk_link_rules, options, deal, LLK_ORIGIN_FRESH, NULL);

  g_assert_true (match_play (match, llk_link_move_new (LLK_LINK_VERB_LINK, PAIR (2, 1, 3, 1))));
  g_assert_true (match_play (match, llk_link_move_new (LLK_LINK_VERB_LINK, way[0])));
  return match;
}

static const LlkLinkState *
get_state (const LlkMatch *match)
{
  return (const LlkLinkState *) match->state;
}

static gboolean
link_at (LlkMatch *match, gint64 time_ms, LlkLinkPair pair)
{
  return llk_match_apply (
             match, &(LlkEvent){ LLK_EVENT_MOVE, time_ms, llk_link_move_new (LLK_LINK_VERB_LINK, pair) },
             NULL)
         == LLK_OUTCOME_ACCEPTED;
}

static gboolean
numbers_equal (const LlkNumbers *a, const LlkNumbers *b)
{
  return a->len == b->len && memcmp (a->data, b->data, a->len * sizeof (guint32)) == 0;
}

static void
test_combos_refunds_and_bonus (void)
{
  g_autoptr (LlkMatch) match = start (SMALL, NULL);

  g_assert_cmpint (match->summary.allowance_ms, ==, 20000);
  link_at (match, 400, line[0]);
  g_assert_cmpint (match->summary.score, ==, 10);
  g_assert_cmpint (match->summary.deadline_ms, ==, 20400);
  link_at (match, 3400, line[1]);
  g_assert_cmpint (match->summary.score, ==, 30);
  g_assert_cmpint (match->summary.deadline_ms, ==, 21400);
  link_at (match, 6401, line[2]);
  g_assert_cmpint (match->summary.score, ==, 40);
  g_assert_false (llk_match_can_undo (match));
  link_at (match, 7000, line[3]);
  g_assert_cmpint (match->summary.score, ==, 60 + 16 * 7);
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_BETWEEN);
  g_assert_cmpint (get_state (match)->arcade.lives, ==, 2);
  g_assert_cmpint (get_state (match)->arcade.hints, ==, 2);

  g_assert_true (match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE }));
  g_assert_cmpint (match->summary.deadline_ms, ==, 27000);
  match_clear_stage (match, 500);
  g_assert_cmpint (match->summary.score, ==, 172 + 10 + 20 + 30 + 30 + 20 * 7);
}

static void
test_time_runs_out (void)
{
  g_autoptr (LlkMatch) match = start (SMALL, NULL);

  g_assert_true (link_at (match, 19999, line[0]));
  g_assert_false (llk_match_advance (match, 20999));
  g_assert_false (link_at (match, 21000, line[1]));
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_LOST);
}

static void
test_hints_and_shuffles_are_paid_for (void)
{
  g_autoptr (LlkMatch) match = start (SMALL, NULL);

  g_assert_true (match_play (match, llk_link_move_new (LLK_LINK_VERB_HINT, line[0])));
  g_assert_true (match_play (match, llk_link_move_new (LLK_LINK_VERB_HINT, line[0])));
  g_assert_cmpint (get_state (match)->arcade.hints, ==, 0);
  g_assert_false (match->summary.allows_hint);
  link_at (match, 0, line[0]);
  g_assert_false (match_play (match, llk_link_move_new (LLK_LINK_VERB_HINT, line[1])));

  g_assert_false (match_play (match, (LlkMove){ LLK_LINK_VERB_RESCUE }));
  g_assert_true (match_play (match, (LlkMove){ LLK_LINK_VERB_SHUFFLE }));
  g_assert_false (match->summary.allows_shuffle);
  g_assert_false (match_play (match, (LlkMove){ LLK_LINK_VERB_SHUFFLE }));
  g_assert_false (match->assisted);
}

static void
test_being_stuck_costs_a_life_or_the_game (void)
{
  g_autoptr (LlkMatch) match = start_stuck (SMALL);
  g_autoptr (LlkMatch) last = start_stuck (SMALL " lives=0");
  g_autoptr (LlkMatch) relaxed = start_stuck ("mode=relaxed");

  g_assert_cmpstr (match->summary.way_on, ==, "rescue");
  g_assert_true (match_play (match, (LlkMove){ LLK_LINK_VERB_RESCUE }));
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_PLAYING);
  g_assert_cmpint (get_state (match)->arcade.lives, ==, 0);
  g_assert_cmpint (last->summary.status, ==, LLK_STATUS_LOST);
  g_assert_false (match_play (relaxed, (LlkMove){ LLK_LINK_VERB_RESCUE }));
}

static void
test_a_whole_run_replays_and_shares_its_stages (void)
{
  static const LlkLinkRule rules[] = { 0, 1, 3, 5, 6, 7, 8, 9, 10, 11, 12 };
  g_autoptr (LlkMatch) match = start (SMALL, NULL);
  g_autoptr (LlkMatch) replay = NULL;

  for (int stage = 1; stage <= LLK_LINK_N_STAGES; stage++)
    {
      g_autoptr (LlkOptions) options = llk_options_copy (match->log->options);
      g_autoptr (LlkNumbers) deal = llk_link_rules.boards->share (match->state, options, NULL);
      g_autoptr (LlkMatch) practice = llk_match_new (&llk_link_rules, options, deal, LLK_ORIGIN_CODE, NULL);

      g_assert_true (fields_equal (get_state (practice)->field, get_state (match)->field));
      match_clear_stage (practice, 500);
      g_assert_cmpint (practice->summary.status, ==, LLK_STATUS_WON);
      g_assert_cmpint (practice->summary.stage, ==, 0);

      g_assert_cmpint (match->summary.stage, ==, stage);
      g_assert_cmpint (get_state (match)->field->rule, ==, rules[stage - 1]);
      g_assert_false (match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE }));
      match_clear_stage (match, 500);
      g_assert_cmpint (match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE }), ==, stage < LLK_LINK_N_STAGES);
    }
  replay = llk_match_new_from_log (match->log, NULL);
  g_assert_cmpint (replay->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (replay->summary.score, ==, match->summary.score);
}

static void
test_bad_options_and_boards_are_refused (void)
{
  static const char *const texts[] = { "mode=arcade",
                                       "mode=zen",
                                       SMALL " lives=100",
                                       SMALL " pair-ms=0",
                                       SMALL " hints=many",
                                       SMALL " kinds=5",
                                       SMALL " columns=6",
                                       SMALL " mode=practice",
                                       SMALL " mode=practice stage=2",
                                       SMALL " mode=practice stage=12",
                                       "mode=daily",
                                       "mode=daily date=2026-02-30" };
  g_autoptr (LlkMatch) match = start (SMALL, NULL);
  g_autoptr (LlkNumbers) small = make_board ("ABBA", LLK_LINK_RULE_DOWN, line, 2);
  g_autoptr (LlkNumbers) unproved = make_board ("ABBA/CDDC", LLK_LINK_RULE_DOWN, line, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (start (texts[i], &error));
      g_assert_nonnull (error);
    }
  match_clear_stage (match, 500);
  g_assert_false (match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE, .data = match->log->deal }));
  g_assert_false (match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE, .data = small }));
  g_assert_false (match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE, .data = unproved }));
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_BETWEEN);
}

static void
test_daily_depends_on_date_and_level_alone (void)
{
  g_autoptr (LlkMatch) one = match_from_seed (
      &llk_link_rules, "mode=daily difficulty=easy date=2026-12-21 rule=up layout=heart stage=2", 1);
  g_autoptr (LlkMatch) same = match_from_seed (&llk_link_rules, "mode=daily date=2026-12-21", 2);
  g_autoptr (LlkMatch) later = match_from_seed (&llk_link_rules, "mode=daily date=2026-12-28", 1);

  g_assert_true (numbers_equal (one->log->deal, same->log->deal));
  g_assert_false (numbers_equal (one->log->deal, later->log->deal));
  assert_options (one->log->options, "date=2026-12-21 difficulty=easy mode=daily");
  g_assert_true (one->summary.allows_undo);
}

static void
test_daily_deals_never_change (void)
{
  static const struct
  {
    const char *date;
    const char *layout;
    guint32 hash;
  } days[] = {
    { "2026-12-21", NULL, 0xc647fb35 },      { "2026-12-22", NULL, 0x803234d6 },
    { "2026-12-23", "castle", 0x9935bed9 },  { "2026-12-24", NULL, 0xe5151edc },
    { "2026-12-25", NULL, 0xf99c4ee0 },      { "2026-12-26", "crown", 0x54eaedfc },
    { "2026-12-27", "teapot", 0xb3741951 },  { "2026-12-30", "bridge", 0x6f2ede66 },
    { "2027-01-02", "pyramid", 0xec88195d }, { "2027-01-03", "heart", 0x4ab44296 },
    { "2027-01-06", "ring", 0x0ca88165 },    { "2027-01-09", "butterfly", 0x2801c139 },
    { "2027-01-10", "diamond", 0x14f64991 }, { "2027-01-13", "fish", 0x280c45d1 },
    { "2027-01-16", "cat", 0x3e7d6157 },     { "2027-01-17", "pagoda", 0x11d57b64 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autofree char *text = g_strconcat ("mode=daily difficulty=beginner date=", days[i].date, NULL);
      g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, text, 0);
      LlkLinkDaily daily;
      guint32 hash = 0;

      g_assert_true (llk_link_daily_plan (days[i].date, llk_link_difficulty_find ("beginner"), &daily, NULL));
      g_assert_cmpstr (daily.layout, ==, days[i].layout);
      for (guint k = 0; k < match->log->deal->len; k++)
        hash = hash * 31 + llk_numbers_get (match->log->deal, k);
      g_assert_cmphex (hash, ==, days[i].hash);
    }
}

static void
test_each_day_of_a_week_differs (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int day = 21; day <= 27; day++)
    {
      g_autofree char *text = g_strdup_printf ("mode=daily difficulty=beginner date=2026-12-%d", day);
      g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, text, 0);
      const LlkLinkField *field = get_state (match)->field;

      g_assert_true (g_hash_table_add (seen, g_strdup_printf ("%d %d %d %u", field->rule, field->width,
                                                              field->height, get_state (match)->n_tiles)));
      match_clear_stage (match, 500);
      g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);
    }
}

static void
test_relaxed_options_are_trimmed (void)
{
  g_autoptr (LlkMatch) plain = match_from_seed (
      &llk_link_rules, "mode=relaxed difficulty=easy layout=rectangle stage=3 date=2026-12-21 custom-width=4",
      1);
  g_autoptr (LlkMatch) heart = match_from_seed (&llk_link_rules, "difficulty=easy layout=heart rule=down", 1);
  g_autoptr (LlkLinkField) shape = llk_link_layout_load ("heart", NULL, NULL);

  assert_options (plain->log->options, "difficulty=easy mode=relaxed");
  assert_options (heart->log->options, "difficulty=easy layout=heart rule=down");
  g_assert_cmpuint (get_state (heart)->n_tiles, ==, llk_link_field_count_tiles (shape));
  g_assert_cmpint (get_state (heart)->field->rule, ==, LLK_LINK_RULE_DOWN);
}

static void
test_every_listed_mode_deals (void)
{
  g_autoptr (LlkMatch) unnamed = match_from_seed (&llk_link_rules, "difficulty=beginner", 1);

  g_assert_cmpstr (get_state (unnamed)->mode->id, ==, llk_link_rules.modes[0]);
  for (const char *const *id = llk_link_rules.modes; *id != NULL; id++)
    {
      g_autofree char *text = g_strdup_printf ("difficulty=beginner stage=2 level=%d date=2026-12-21 mode=%s",
                                               g_str_equal (*id, "trail") ? 105 : 5, *id);
      g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, text, 1);
      const LlkLinkMode *mode = get_state (match)->mode;

      g_assert_cmpstr (mode->id, ==, *id);
      g_assert_true (mode->is_timed || (!mode->limits_help && mode->stages == LLK_LINK_STAGES_NONE));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link-modes/combos-refunds-and-bonus", test_combos_refunds_and_bonus);
  g_test_add_func ("/link-modes/time-runs-out", test_time_runs_out);
  g_test_add_func ("/link-modes/hints-and-shuffles-are-paid-for", test_hints_and_shuffles_are_paid_for);
  g_test_add_func ("/link-modes/being-stuck-costs-a-life-or-the-game",
                   test_being_stuck_costs_a_life_or_the_game);
  g_test_add_func ("/link-modes/a-whole-run-replays-and-shares-its-stages",
                   test_a_whole_run_replays_and_shares_its_stages);
  g_test_add_func ("/link-modes/bad-options-and-boards-are-refused", test_bad_options_and_boards_are_refused);
  g_test_add_func ("/link-modes/daily-depends-on-date-and-level-alone",
                   test_daily_depends_on_date_and_level_alone);
  g_test_add_func ("/link-modes/daily-deals-never-change", test_daily_deals_never_change);
  g_test_add_func ("/link-modes/each-day-of-a-week-differs", test_each_day_of_a_week_differs);
  g_test_add_func ("/link-modes/relaxed-options-are-trimmed", test_relaxed_options_are_trimmed);
  g_test_add_func ("/link-modes/every-listed-mode-deals", test_every_listed_mode_deals);
  return g_test_run ();
}
