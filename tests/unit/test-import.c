/* What the window says of files that are no game. */

#include "games/llk-games.h"
#include "model/play/llk-import.h"

#include <glib/gstdio.h>
#include <string.h>

static void
assert_refused_in_every_game (const char *text, const char *message)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "file.txt", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (llk_import_file (path, *rules, NULL, &error));
      if (strstr (error->message, message) == NULL)
        g_assert_cmpstr (error->message, ==, message);
    }
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_a_script_names_its_command (void)
{
  static const char *const scripts[] = { "queue: S Z L J\nfield:\nxxxx..xxxx\nxxxxx.xxxx\n", "Queue:TT\n",
                                         "# A test\nkeys: drop\nqueue：I # one piece\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    assert_refused_in_every_game (scripts[i], "lianliankan-cli blocks play");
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
  return g_test_run ();
}
