/* Rivals, challenges, and races on a game manager with its files. */

#include "core/llk-bit-packing.h"
#include "core/llk-deal-code.h"
#include "core/llk-log-text.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-blocks.h"
#include "llk-test-link.h"
#include "llk-test-manager.h"
#include "model/match/llk-challenge.h"
#include "model/match/llk-import-export.h"
#include "model/match/llk-rival-game.h"

static void
test_numbers_are_packed_whole (void)
{
  LlkRandom random = llk_random_seeded (1);

  for (guint round = 0; round < 2000; round++)
    {
      g_autoptr (LlkNumbers) numbers = llk_numbers_new ();
      g_autoptr (LlkNumbers) again = NULL;
      GByteArray *array = g_byte_array_new ();
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GBytes) cut = NULL;
      gsize offset = 0;

      for (guint i = 0; i < round % 50; i++)
        llk_numbers_add (numbers, (guint32) (llk_random_next (&random) >> 32 >> round % 33)
                                      + (round % 3 == 0 ? i * 1000 : 0));
      llk_pack_numbers (array, numbers);
      bytes = g_byte_array_free_to_bytes (array);
      again = llk_unpack_numbers (bytes, &offset);
      g_assert_cmpmem (again->data, again->len * sizeof (guint32), numbers->data,
                       numbers->len * sizeof (guint32));
      g_assert_cmpuint (offset, ==, g_bytes_get_size (bytes));
      cut = g_bytes_new_from_bytes (bytes, 0, offset - 1);
      offset = 0;
      g_assert_null (llk_unpack_numbers (cut, &offset));
    }
}

static LlkMatch *
make_rival (const LlkMatch *match, guint skill, guint64 seed)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);

  return llk_rival_game_make (match->log, &llk_link_rules.racing->skills[skill], seed, &budget, NULL);
}

static LlkMatch *
read_back (const LlkMatch *match)
{
  char *text = llk_log_to_text (match->log, match->time_ms);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return llk_import_log (bytes, NULL);
}

static void
test_every_rival_wins_by_the_rules (void)
{
  gint64 total_ms[4] = { 0 };

  for (guint seed = 0; seed < 2 * LLK_LINK_N_RULES; seed++)
    {
      g_autofree char *options = g_strdup_printf (
          "rule=%s marks=%s", llk_link_rule_to_id (seed % LLK_LINK_N_RULES), seed % 2 == 0 ? "all" : "none");
      g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, options, seed);

      for (guint skill = 0; skill < 4; skill++)
        {
          g_autoptr (LlkMatch) rival = make_rival (match, skill, seed + skill);
          g_autoptr (LlkMatch) read = read_back (rival);

          g_assert_cmpint (read->summary.status, ==, LLK_STATUS_WON);
          g_assert_cmpuint (read->n_moves, ==, 42);
          total_ms[skill] += read->time_ms;
        }
    }
  for (guint skill = 1; skill < 4; skill++)
    g_assert_cmpfloat_with_epsilon ((double) total_ms[skill - 1] / (double) total_ms[skill], 1.5, 0.15);
}

static void
test_a_rival_shuffles_a_lost_board (void)
{
  g_autoptr (LlkMatch) crossed = match_from_text (&llk_link_rules, "A B\nB A\n");
  g_autoptr (LlkMatch) odd = match_from_text (&llk_link_rules, "A B\n");
  g_autoptr (LlkMatch) rival = make_rival (crossed, 0, 1);

  g_assert_cmpint (rival->summary.status, ==, LLK_STATUS_WON);
  g_assert_null (make_rival (odd, 0, 1));
}

/* The same moves, each after up to @most_ms, and some after a hint. */
static LlkMatch *
win_slowly (const LlkMatch *deal, guint32 most_ms, LlkRandom *random)
{
  g_autoptr (LlkMatch) rival = make_rival (deal, 0, llk_random_next (random));
  LlkMatch *win = llk_match_copy (deal);

  for (guint i = 0; i < rival->log->events->len; i++)
    {
      LlkMove move = llk_log_get (rival->log, i)->move;

      llk_match_advance (win, win->time_ms + 1
                                  + (llk_random_below (random, most_ms) >> llk_random_below (random, 8)));
      move.verb = LLK_LINK_VERB_GUESS;
      g_assert_true (i % 9 != 0 || match_play (win, move));
      g_assert_true (match_play (win, llk_log_get (rival->log, i)->move));
    }
  return win;
}

static void
test_an_easy_challenge_is_short (void)
{
  static const char *const names[] = { "Ann", "欧阳连连看大王欧阳连连看大王欧阳连连看大王欧阳连连看大王",
                                       "<b>%s</b>\n\u202e=1\u202c" };
  LlkRandom random = llk_random_seeded (3);

  for (guint seed = 0; seed < ROUNDS (3) * LLK_LINK_N_RULES; seed++)
    {
      g_autofree char *options =
          g_strdup_printf ("mode=relaxed difficulty=easy rule=%s marks=%s",
                           llk_link_rule_to_id (seed % LLK_LINK_N_RULES), seed % 2 == 0 ? "all" : "none");
      g_autoptr (LlkMatch) deal = match_from_seed (&llk_link_rules, options, seed);
      g_autoptr (LlkMatch) win = win_slowly (deal, seed % 4 == 0 ? 3600000 : 20000, &random);
      g_autoptr (LlkMatch) rival = llk_rival_game_new (win, NULL);
      g_autofree char *code = llk_challenge_abridge (rival, names[seed % 3]);
      g_autofree char *lower = g_ascii_strdown (code, -1);
      g_autofree char *chat = g_strdup_printf ("Beat this: “%.100s\n> %s”!", lower, lower + 100);
      g_autofree char *name = NULL;
      g_autoptr (LlkMatch) sent = llk_challenge_decode (chat, &name, NULL);

      g_assert_cmpuint (strlen (code), <=, 300);
      g_assert_cmpint (sent->time_ms, ==, win->time_ms);
      g_assert_true (sent->assisted);
      g_assert_true (*name != '\0'
                     && g_str_has_prefix (seed % 3 == 2 ? "<b>%s</b>=1" : names[seed % 3], name));
      g_assert_nonnull (((const LlkLinkState *) sent->state)->proof);
      for (guint i = 1; i < sent->log->events->len; i++)
        {
          g_assert_cmpmem (llk_log_get (sent->log, i)->move.args, sizeof (int[4]),
                           llk_log_get (rival->log, i)->move.args, sizeof (int[4]));
          g_assert_cmpint (llk_log_get (rival->log, i)->time_ms - llk_log_get (sent->log, i)->time_ms, <=,
                           win->time_ms / 42);
        }
    }
}

static char *
send_name (const LlkMatch *rival, const char *name)
{
  g_autofree char *code = llk_challenge_abridge (rival, name);
  char *received = NULL;

  llk_match_free (llk_challenge_decode (code, &received, NULL));
  return received;
}

/* Each is one sign to a reader. */
static const char *const signs[] = {
  "👩\u200d👩\u200d👧",
  "🏳\ufe0f\u200d🌈",
  "👍🏽",
  "🇯🇵",
  "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
  "1\ufe0f\u20e3",
  "葛\U000e0100",
  "e\u0323\u0302",
  "\u1112\u1161\u11ab", /* Korean, in parts */
  "\u06cc\u200c",       /* Persian, not joined to the next */
  "\U0001faff",         /* from a later Unicode */
};

static void
test_a_name_stays_as_typed (void)
{
  LlkRandom random = llk_random_seeded (5);

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_autoptr (LlkMatch) deal = match_from_seed (&llk_link_rules, "mode=relaxed difficulty=easy", i);
      g_autoptr (LlkMatch) win = win_slowly (deal, 20000, &random);
      g_autoptr (LlkMatch) rival = llk_rival_game_new (win, NULL);
      g_autofree char *typed = g_strconcat ("Ann ", signs[i], " & Bo", NULL);
      g_autofree char *received = send_name (rival, typed);

      g_assert_cmpstr (received, ==, typed);
    }
}

static void
test_a_long_name_is_cut_between_signs (void)
{
  g_autoptr (LlkMatch) deal = match_from_seed (&llk_link_rules, "difficulty=hard", 1);
  g_autoptr (LlkMatch) rival = make_rival (deal, 0, 1);
  g_autoptr (GString) accents = g_string_new ("Ann e");
  g_autofree char *plain = NULL;
  g_autofree char *blank = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_autofree char *kept = g_strconcat ("abcdefghijklmnopqrstuv", signs[i], signs[i], NULL);
      g_autofree char *typed = g_strconcat (kept, signs[i], NULL);
      g_autofree char *received = send_name (rival, typed);

      g_assert_cmpstr (received, ==, kept);
    }

  while (accents->len < 2000)
    g_string_append (accents, "\u0302");
  plain = send_name (rival, accents->str);
  g_assert_cmpstr (plain, ==, "Ann");
  blank = send_name (rival, "\u200d \u200b");
  g_assert_cmpstr (blank, ==, "");
}

/* Each change has a right checksum, so only the rules can find it out. */
static void
test_a_challenge_is_played_before_it_is_believed (void)
{
  g_autoptr (LlkMatch) deal = match_from_seed (&llk_link_rules, "difficulty=beginner", 1);
  g_autoptr (LlkMatch) rival = make_rival (deal, 0, 1);
  g_autofree char *code = llk_challenge_abridge (rival, "");
  LlkCodeFormat format;
  g_autoptr (GByteArray) payload = g_bytes_unref_to_array (llk_code_unwrap (code, &format, NULL));
  guint n_refused = 0;

  for (guint bit = 0; bit < payload->len * 8; bit++)
    {
      g_autofree char *forged = NULL;
      g_autofree char *name = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkMatch) sent = NULL;
      g_autoptr (LlkMatch) read = NULL;

      payload->data[bit / 8] ^= 1 << bit % 8;
      forged = llk_code_wrap (format, payload);
      payload->data[bit / 8] ^= 1 << bit % 8;
      sent = llk_challenge_decode (forged, &name, &error);
      read = sent != NULL ? read_back (sent) : NULL;
      g_assert_true (sent == NULL ? error != NULL : read->summary.status == LLK_STATUS_WON);
      n_refused += sent == NULL;
    }
  g_assert_cmpuint (n_refused, >, payload->len * 3);
}

/* The rival's whole game. */
static LlkMatch *
decode_finish (LlkGameManager *manager)
{
  g_autofree char *name = NULL;

  return llk_challenge_decode (llk_match_get_option (manager_match (manager), "rival"), &name, NULL);
}

static gint64
get_finish_ms (LlkGameManager *manager)
{
  g_autoptr (LlkMatch) finish = decode_finish (manager);

  return finish->time_ms;
}

static const char *
name_match (LlkGameManager *manager)
{
  return llk_game_manager_get_current (manager)->type->name_match (manager_match (manager));
}

static void
test_format_2_opens (void)
{
  g_autofree char *code = read_fixture ("challenge-2.code");
  g_autoptr (LlkGameManager) manager = manager_new (&llk_link_rules);

  llk_game_manager_start (manager, llk_import_code (code, NULL));
  g_assert_cmpstr (manager_rival (manager)->name, ==, "小明");
  manual_clock_advance (1800 + 162014);
  g_assert_cmpuint (manager_rival (manager)->match->n_moves, ==, 42);
  g_assert_cmpint (get_finish_ms (manager), ==, 162014);
  g_assert_true (manager_match (manager)->assisted);
  g_assert_cmpstr (name_match (manager), ==, "Challenge");

  llk_game_manager_start (
      manager, llk_import_file (g_test_get_filename (G_TEST_DIST, "fixtures", "link-1-race.llk", NULL),
                                &llk_link_rules, NULL, NULL));
  g_assert_cmpstr (manager_rival (manager)->name, ==, "Steady");
  g_assert_cmpuint (manager_rival (manager)->match->n_moves, >, 0);
}

static LlkMatch *
win_mines (void)
{
  LlkMatch *match = match_from_seed (&llk_mines_rules, "difficulty=beginner", 4);

  while (match->summary.status != LLK_STATUS_WON)
    {
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      g_auto (LlkAnswer) answer = llk_mines_rules.solver->think (match->state, LLK_QUESTION_HINT, &budget);

      g_assert_true (match_play (match, answer.move));
      llk_match_advance (match, match->time_ms + 3001);
    }
  return match;
}

static LlkMatch *
win_sprint (void)
{
  LlkMatch *match = match_from_seed (&llk_blocks_rules, "mode=sprint", 4);

  while (match->summary.status == LLK_STATUS_PLAYING)
    blocks_play_piece (match, 217);
  return match;
}

static void
test_any_timed_win_can_be_raced (void)
{
  LlkMatch *(*const winners[]) (void) = { win_mines, win_sprint };

  for (gsize i = 0; i < G_N_ELEMENTS (winners); i++)
    {
      g_autoptr (LlkMatch) win = winners[i]();
      g_autoptr (LlkMatch) rival = llk_rival_game_new (win, NULL);
      g_autofree char *code = llk_challenge_abridge (rival, "Bo");
      g_autoptr (LlkMatch) sent = llk_import_code (code, NULL);
      g_autoptr (LlkGameManager) manager = manager_new (win->log->rules);
      LlkMatch *race = llk_rival_game_race (rival, LLK_RACE_REPEAT, "", LLK_ORIGIN_RESTART, NULL);

      g_assert_cmpstr (llk_game_manager_find_owner (manager, sent->log->options)->id, ==, "race");
      llk_game_manager_start (manager, race);
      g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_COUNTDOWN);
      g_assert_cmpint (get_finish_ms (manager), ==, win->time_ms);
      g_assert_cmpuint (manager_rival (manager)->match->summary.done, ==, race->summary.done);
      g_assert_cmpstr (name_match (manager), ==, "Race");
    }
}

static void
await_go (LlkGameManager *manager)
{
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_COUNTDOWN);
  manual_clock_advance (1800);
}

static void
take_pairs (LlkGameManager *manager, guint n_pairs)
{
  for (; n_pairs > 0; n_pairs--)
    {
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      g_auto (LlkAnswer) answer =
          llk_link_rules.solver->think (manager_match (manager)->state, LLK_QUESTION_HINT, &budget);

      llk_board_play (manager_board (manager), &answer.move);
    }
}

static void
on_announcement (GString *all, const LlkAnnouncement *announcement)
{
  g_string_append (all, announcement->text);
}

static void
assert_tally (int won, int lost)
{
  g_assert_cmpint (progress_get ("race", "sharp", 0), ==, won);
  g_assert_cmpint (progress_get ("race", "sharp", 1), ==, lost);
}

static void
test_a_race_is_won_lost_and_resumed (void)
{
  g_autoptr (GString) news = g_string_new (NULL);
  g_auto (LlkResultText) report = { NULL };
  LlkGameManager *manager;
  gint64 end_ms;

  settings_reset ();
  manager = manager_open (&llk_link_rules);
  manager_act (manager, "difficulty", "beginner");
  manager_link (manager, 2);
  manager_act (manager, "race", "sharp");
  manager_act (manager, "difficulty", "beginner");
  await_go (manager);
  take_pairs (manager, 24);
  g_assert_cmpint (manager_rival (manager)->contest, ==, LLK_CONTEST_WON);
  g_assert_false (manager_match (manager)->assisted);
  assert_tally (1, 0);

  manager_act (manager, "rematch", NULL);
  await_go (manager);
  take_pairs (manager, 1);
  end_ms = get_finish_ms (manager);
  manual_clock_advance (end_ms / 2);
  manager_act (manager, "mode", "relaxed");
  g_assert_null (manager_rival (manager));
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 2);
  manager_quit (manager);

  manager = manager_open (&llk_link_rules);
  manager_resume (manager, "race");
  g_assert_cmpint (get_finish_ms (manager), ==, end_ms);
  g_assert_cmpuint (manager_rival (manager)->match->summary.done, >, 3);
  g_assert_cmpuint (manager_rival (manager)->match->summary.done, <, 24);
  await_go (manager);
  g_signal_connect_swapped (manager_session (manager), "announcement", G_CALLBACK (on_announcement), news);
  manual_clock_advance (end_ms);
  g_assert_true (g_str_has_suffix (news->str, "Sharp has finished. You can play on."));
  take_pairs (manager, 23);
  assert_tally (1, 1);
  report = manager_result (manager);
  g_assert_cmpstr (report.title, ==, "Second Place");
  g_assert_true (g_str_has_suffix (report.verdict, " behind Sharp"));
  manager_quit (manager);
}

/* What the screen does at a change: it clears the remark, and reads the rival. */
typedef struct
{
  GString *remark;
  LlkRival *rival;
  gboolean is_close;
} Screen;

static void
on_changed (Screen *screen)
{
  g_string_truncate (screen->remark, 0);
  screen->is_close = screen->rival->is_close;
}

static void
test_news_outlasts_the_move_that_brings_it (void)
{
  g_autoptr (GString) remark = g_string_new (NULL);
  Screen screen = { remark };
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  manager_act (manager, "race", "sharp");
  await_go (manager);
  screen.rival = manager_rival (manager);
  g_signal_connect_swapped (manager_session (manager), "changed", G_CALLBACK (on_changed), &screen);
  g_signal_connect_swapped (manager_session (manager), "announcement", G_CALLBACK (on_announcement), remark);
  take_pairs (manager, 1);
  manual_clock_advance (get_finish_ms (manager) - 1);
  take_pairs (manager, 34);
  g_assert_true (screen.is_close);
  g_assert_cmpstr (remark->str, ==, "Neck and neck!");
  manager_act (manager, "undo", NULL);
  g_assert_false (screen.is_close);

  manual_clock_stall (10);
  take_pairs (manager, 1);
  g_assert_cmpstr (remark->str, ==, "Sharp has finished. You can play on.");
  g_signal_handlers_disconnect_by_data (manager_session (manager), &screen);
}

static void
test_a_game_with_no_modes_keeps_both (void)
{
  g_autoptr (LlkMatch) win = win_mines ();
  g_autoptr (LlkMatch) rival = llk_rival_game_new (win, NULL);
  LlkMatch *own = match_from_text (&llk_mines_rules, "..*...*..\n");
  LlkGameManager *manager = manager_open (&llk_mines_rules);

  match_play (own, llk_mines_move_new (LLK_MINES_VERB_OPEN, LLK_CELL (0, 0), 0));
  llk_game_manager_start (manager, own);
  llk_game_manager_start (manager,
                          llk_rival_game_race (rival, LLK_RACE_REPEAT, "", LLK_ORIGIN_RESTART, NULL));
  manager_quit (manager);

  manager = manager_open (&llk_mines_rules);
  g_assert_nonnull (manager_rival (manager));
  g_assert_cmpuint (llk_activity_get_match (llk_game_manager_find (manager, ""))->n_moves, ==, 1);
  manager_quit (manager);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/pack/numbers-are-packed-whole", test_numbers_are_packed_whole);
  g_test_add_func ("/rival/every-one-wins-by-the-rules", test_every_rival_wins_by_the_rules);
  g_test_add_func ("/rival/shuffles-a-lost-board", test_a_rival_shuffles_a_lost_board);
  g_test_add_func ("/challenge/an-easy-one-is-short", test_an_easy_challenge_is_short);
  g_test_add_func ("/challenge/a-name-stays-as-typed", test_a_name_stays_as_typed);
  g_test_add_func ("/challenge/a-long-name-is-cut-between-signs", test_a_long_name_is_cut_between_signs);
  g_test_add_func ("/challenge/is-played-before-it-is-believed",
                   test_a_challenge_is_played_before_it_is_believed);
  g_test_add_func ("/race/any-timed-win-can-be-raced", test_any_timed_win_can_be_raced);
  g_test_add_func ("/race/is-won-lost-and-resumed", test_a_race_is_won_lost_and_resumed);
  g_test_add_func ("/race/news-outlasts-the-move-that-brings-it", test_news_outlasts_the_move_that_brings_it);
  g_test_add_func ("/race/a-game-with-no-modes-keeps-both", test_a_game_with_no_modes_keeps_both);
  g_test_add_func ("/challenge/format-2-opens", test_format_2_opens);
  return g_test_run ();
}
