/* What the window makes of files that are no board. */

#include "games/llk-games.h"
#include "model/match/llk-import-export.h"

#include <glib/gstdio.h>
#include <string.h>

static LlkMatch *
import_text (const char *text, const LlkRules *rules, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "file.txt", NULL);
  LlkMatch *match;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  match = llk_import_file (path, rules, NULL, error);
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
  return match;
}

static void
assert_refused_in_every_game (const char *text, const char *message)
{
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import_text (text, *rules, &error));
      if (strstr (error->message, message) == NULL)
        g_assert_cmpstr (error->message, ==, message);
    }
}

static void
assert_origin (const char *text, LlkOrigin origin)
{
  g_autoptr (LlkMatch) match = import_text (text, llk_games[0], NULL);

  g_assert_nonnull (match);
  g_assert_cmpint (match->log->origin, ==, origin);
}

static void
test_a_code_is_not_taken_for_a_board (void)
{
  g_autoptr (LlkMatch) match = import_text ("A A", llk_games[0], NULL);
  g_autofree char *code = llk_export_code (match, NULL);
  g_autofree char *titled = g_strdup_printf ("Try this one!\n%s\n", code);
  g_autofree char *commented = g_strdup_printf ("# After %s\nA B B A\n", code);

  assert_origin (code, LLK_ORIGIN_CODE);
  assert_origin (titled, LLK_ORIGIN_CODE);
  assert_origin (commented, LLK_ORIGIN_FILE);
  code[strlen (code) / 2] = '\0';
  assert_refused_in_every_game (code, "Part of the code is missing");
}

static void
test_a_script_names_its_command (void)
{
  static const char *const scripts[] = { "queue: S Z L J\nfield:\nxxxx..xxxx\nxxxxx.xxxx\n", "Queue:TT\n",
                                         "# A test\nkeys: drop\nqueue：I # one piece\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    assert_refused_in_every_game (scripts[i], "lianliankan-cli blocks play");
  assert_refused_in_every_game ("3x2x1\n01?\n01H\n", "lianliankan-cli mines odds");
}

static void
test_other_encodings_are_refused (void)
{
  assert_refused_in_every_game ("\xc0\xc1\xc1\xc0\n\xc2\xc3\xc3\xc2\n", "This file is not UTF-8");
  assert_refused_in_every_game ("\xb0\xa1 \xb3\xaa\n\xb3\xaa \xb0\xa1\n", "This file is not UTF-8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/a-script-names-its-command", test_a_script_names_its_command);
  g_test_add_func ("/import/other-encodings-are-refused", test_other_encodings_are_refused);
  g_test_add_func ("/import/a-code-is-not-taken-for-a-board", test_a_code_is_not_taken_for_a_board);
  return g_test_run ();
}
