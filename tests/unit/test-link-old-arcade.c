/* Runs, codes and records from when every stage was a full rectangle with the same time. */

#include "core/llk-log-text.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-match.h"
#include "model/match/llk-import-export.h"

static LlkMatch *
open_fixture (const char *name)
{
  g_autofree char *text = read_fixture (name);
  LlkMatch *match = match_from_log (text);
  g_autofree char *again = llk_log_to_text (match->log, match->time_ms);

  g_assert_cmpstr (again, ==, text);
  return match;
}

static void
test_finished_games_keep_their_scores (void)
{
  g_autoptr (LlkMatch) run = open_fixture ("link-1-arcade-won.llk");
  g_autoptr (LlkMatch) practice = open_fixture ("link-1-practice.llk");

  g_assert_cmpint (run->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (run->summary.score, ==, 12690);
  g_assert_cmpint (run->summary.deadline_ms, ==, 620480);
  g_assert_cmpint (practice->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (practice->summary.score, ==, 1850);
}

static void
test_a_saved_run_goes_on_as_it_began (void)
{
  g_autoptr (LlkMatch) match = open_fixture ("link-1-arcade-part.llk");

  g_assert_cmpint (match->summary.stage, ==, 4);
  g_assert_cmpint (match->summary.score, ==, 3880);
  while (match->summary.status != LLK_STATUS_WON)
    {
      const LlkLinkState *state = (const LlkLinkState *) match->state;

      g_assert_cmpuint (state->n_dealt, ==, 8 * 6);
      g_assert_null (state->field->marks);
      g_assert_cmpint (match->summary.allowance_ms, ==, 24 * 2800);
      match_clear_stage (match, 2000);
      match_play (match, (LlkMove){ LLK_LINK_VERB_STAGE });
    }
  g_assert_cmpint (match->summary.score, ==, 22240);
}

static void
test_a_stage_code_opens (void)
{
  g_autofree char *code = g_strchomp (read_fixture ("link-1-stage.code"));
  g_autoptr (LlkMatch) match = llk_import_code (code, NULL);
  g_autofree char *again = llk_export_code (match, NULL);

  g_assert_cmpstr (llk_match_get_option (match, "stage"), ==, "4");
  g_assert_cmpint (match->summary.allowance_ms, ==, 24 * 2800);
  g_assert_cmpstr (again, ==, code);
  match_clear_stage (match, 2000);
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link-old-arcade/finished-games-keep-their-scores",
                   test_finished_games_keep_their_scores);
  g_test_add_func ("/link-old-arcade/a-saved-run-goes-on-as-it-began", test_a_saved_run_goes_on_as_it_began);
  g_test_add_func ("/link-old-arcade/a-stage-code-opens", test_a_stage_code_opens);
  return g_test_run ();
}
