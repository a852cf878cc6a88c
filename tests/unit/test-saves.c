#include "core/llk-deal-code.h"
#include "core/llk-error.h"
#include "core/llk-log-text.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-match.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-save-comparison.h"

#define HEAD "lianliankan 1\ngame link\norigin fresh\ndeal 4 1 0 1 2 2 3 3\n"

static LlkMatch *
import (const char *text, gssize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length < 0 ? strlen (text) : (gsize) length);

  return llk_import_log (bytes, error);
}

static void
test_format_1_opens_whole (void)
{
  g_autofree char *text = read_fixture ("link-1.llk");
  g_autoptr (LlkMatch) match = import (text, -1, NULL);
  g_autofree char *again = llk_log_to_text (match->log, match->time_ms);

  g_assert_cmpuint (match->n_moves, ==, 2);
  g_assert_cmpint (match->time_ms, ==, 9000);
  g_assert_true (match->assisted);
  g_assert_true (llk_match_can_redo (match));
  g_assert_cmpstr (llk_options_get (match->log->options, "layout", NULL), ==, "my 猫");
  g_assert_cmpstr (strchr (again, '\n'), ==, strchr (text, '\n'));
}

static void
test_a_save_cut_at_any_byte_is_refused_or_whole (void)
{
  g_autofree char *text = read_fixture ("link-1.llk");

  for (gssize length = 0; length < (gssize) strlen (text); length++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkMatch) match = import (text, length, &error);

      if (length == (gssize) strlen (text) - 1)
        g_assert_cmpint (match->time_ms, ==, 9000);
      else
        g_assert_true (match == NULL && error->domain == LLK_FILE_ERROR);
    }
}

static void
test_bad_saves_name_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "lianliankan 99\nnew things\n", "newer" },
    { "lianliankan 1\ngame chess\n", "Line 2: “chess”" },
    { HEAD "5 link 1 1 2\nend", "Line 5 ends too soon" },
    { HEAD "5 link 1 1 2 1 9\nend", "Line 5: “9”" },
    { HEAD "end\n5 undo", "Line 6: “5”" },
    { HEAD "5 undo\nend", "Event 1, at 5 ms: There is no move" },
    { HEAD "5 clock\n4 clock\nend", "backwards" },
    { HEAD "5 shuffle\nend", "result is missing" },
    { HEAD "1 link 1 1 2 1\n2 link 3 1 4 1\n3 link 3 1 4 1\nend", "Event 3" },
    { "lianliankan 1\ngame link\norigin fresh\ndeal 4 1 0 1 2 2 3 3 0 2 1 3\nend", "does not win" },
    { "lianliankan 1\ngame link\norigin fresh\ndeal 4000000000 1 0 1\nend", "do not describe a board" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import (cases[i][0], -1, &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_code_format_1_survives_a_chat (void)
{
  g_autofree char *code = g_strchomp (read_fixture ("link-1.code"));
  g_autoptr (GString) mangled = g_string_new ("[12:01] llk2: try \xff this > `");
  g_autoptr (LlkMatch) match = NULL;
  g_autofree char *again = NULL;

  for (guint i = 0; code[i] != '\0'; i++)
    g_string_append_printf (mangled, "%c%s", g_ascii_tolower (code[i]), i % 9 == 8 ? " \r\n> \u200b" : "");
  g_string_append (mangled, "` 好玩! Good luck");

  match = llk_import_code (mangled->str, NULL);
  g_assert_cmpuint (((const LlkLinkState *) match->state)->n_tiles, ==, 8);
  g_assert_nonnull (((const LlkLinkState *) match->state)->proof);
  g_assert_true (match->assisted);
  again = llk_export_code (match, NULL);
  g_assert_cmpstr (again, ==, code);
}

static void
test_a_file_with_a_code_opens (void)
{
  g_autoptr (LlkMatch) match = llk_import_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "link-1.code", NULL), &llk_link_rules, NULL, NULL);

  g_assert_nonnull (match);
  g_assert_cmpuint (((const LlkLinkState *) match->state)->n_tiles, ==, 8);
}

static void
test_a_guess_and_a_free_shuffle_open (void)
{
  g_autofree char *text = read_fixture ("link-2-arcade.llk");
  g_autoptr (LlkMatch) match = import (text, -1, NULL);
  const LlkLinkArcade *arcade = &((const LlkLinkState *) match->state)->arcade;
  g_autofree char *again = llk_log_to_text (match->log, 0);

  g_assert_cmpint (arcade->hints, ==, 3);
  g_assert_cmpint (arcade->lives, ==, 2);
  g_assert_cmpstr (again, ==, text);

  /* Until the verb of format 2, the same game was saved in format 1. */
  *strstr (again, "3900 undecided") = '\0';
  again[strlen ("lianliankan ")] = '1';
  g_assert_true (llk_save_continues (text, again));
}

static void
test_marks_are_kept_in_saves_and_codes (void)
{
  g_autofree char *text = read_fixture ("link-1-marks.llk");
  g_autofree char *code = read_fixture ("link-1-marks.code");
  g_autoptr (LlkMatch) saved = import (text, -1, NULL);
  g_autoptr (LlkMatch) dealt = llk_import_code (code, NULL);
  const LlkLinkField *field = ((const LlkLinkState *) dealt->state)->field;

  g_assert_cmpstr (llk_match_get_option (saved, "level"), ==, "100");
  g_assert_cmpuint (saved->n_moves, ==, 13);
  g_assert_cmpmem (saved->log->deal->data, saved->log->deal->len * sizeof (guint32), dealt->log->deal->data,
                   dealt->log->deal->len * sizeof (guint32));
  for (LlkLinkMark flag = LLK_LINK_ICE; flag <= LLK_LINK_FUSE; flag <<= 1)
    g_assert_cmpuint (llk_link_field_count_marks (field, flag), >, 0);
}

static void
test_a_damaged_code_is_refused (void)
{
  g_autofree char *code = g_strchomp (read_fixture ("link-1.code"));

  /* The last digit may hold padding alone. */
  for (gsize i = 0; i + 1 < strlen (code); i++)
    {
      g_autofree char *changed = g_strdup (code);
      g_autofree char *cut = g_strndup (code, i);

      changed[i] = changed[i] == '7' ? '9' : '7';
      g_assert_null (llk_import_code (changed, NULL));
      g_assert_null (llk_import_code (cut, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saves/format-1-opens-whole", test_format_1_opens_whole);
  g_test_add_func ("/saves/a-save-cut-at-any-byte-is-refused-or-whole",
                   test_a_save_cut_at_any_byte_is_refused_or_whole);
  g_test_add_func ("/saves/bad-saves-name-the-cause", test_bad_saves_name_the_cause);
  g_test_add_func ("/saves/code-format-1-survives-a-chat", test_code_format_1_survives_a_chat);
  g_test_add_func ("/saves/a-damaged-code-is-refused", test_a_damaged_code_is_refused);
  g_test_add_func ("/saves/a-file-with-a-code-opens", test_a_file_with_a_code_opens);
  g_test_add_func ("/saves/a-guess-and-a-free-shuffle-open", test_a_guess_and_a_free_shuffle_open);
  g_test_add_func ("/saves/marks-are-kept-in-saves-and-codes", test_marks_are_kept_in_saves_and_codes);
  return g_test_run ();
}
