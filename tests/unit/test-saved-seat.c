#include "core/llk-data-folder.h"
#include "model/room/llk-saved-seat.h"
#include "model/store/llk-write-queue.h"

#include <glib/gstdio.h>

#define SAVED 1800000000

static const LlkSavedSeat example = { "http://192.168.1.20:7746/r/7K3M9QXZ", 2,
                                      "00112233445566778899aabbccddeeff" };

static GString *
read_fixture (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "fixtures", "room", "seat-1.ini", NULL), &text, NULL, NULL));
  return g_string_new (text);
}

/* Writes the fixture with every @old replaced. */
static void
write_changed (const char *old, const char *new)
{
  g_autofree char *path = llk_data_folder_path ("room", "seat.ini", NULL);
  g_autoptr (GString) text = read_fixture ();

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  g_assert_true (llk_store_write (path, text->str, NULL));
}

static gboolean
loads_example (gint64 unix_time)
{
  g_autoptr (LlkSavedSeat) seat = llk_saved_seat_load (unix_time);

  if (seat == NULL)
    return FALSE;
  g_assert_cmpstr (seat->url, ==, example.url);
  g_assert_cmpint (seat->seat, ==, example.seat);
  g_assert_cmpstr (seat->token, ==, example.token);
  return TRUE;
}

static void
test_the_file_is_private_and_as_the_fixture (void)
{
  g_autofree char *path = llk_data_folder_path ("room", "seat.ini", NULL);
  g_autoptr (GString) fixture = read_fixture ();
  g_autofree char *text = NULL;
  GStatBuf status;

  write_changed ("seat=2", "seat=3");
  g_assert_cmpint (g_chmod (path, 0644), ==, 0);
  llk_saved_seat_save (&example, SAVED);
  g_assert_null (llk_write_queue_flush ());
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, fixture->str);
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_changes_take_effect_in_order (void)
{
  g_assert_false (loads_example (SAVED));
  llk_saved_seat_save (&example, SAVED);
  g_assert_true (loads_example (SAVED));
  g_assert_null (llk_write_queue_flush ());
  llk_saved_seat_save (&example, SAVED);
  llk_saved_seat_forget ();
  g_assert_false (loads_example (SAVED));
  g_assert_null (llk_write_queue_flush ());
  g_assert_false (loads_example (SAVED));
}

static void
test_it_lasts_half_an_hour (void)
{
  write_changed ("\n", "\n");
  g_assert_true (loads_example (SAVED + 1800));
  g_assert_false (loads_example (SAVED + 1801));
  g_assert_true (loads_example (SAVED - 60));
  g_assert_false (loads_example (SAVED - 1801));
}

static void
test_an_editor_may_have_saved_it (void)
{
  write_changed ("\n", "\r\n");
  g_assert_true (loads_example (SAVED));
  write_changed ("[Seat]", "\xef\xbb\xbf[Seat]");
  g_assert_true (loads_example (SAVED));
}

static void
test_a_damaged_file_is_ignored (void)
{
  g_autofree char *padding = g_strnfill (5000, '\n');
  g_autofree char *padded = g_strconcat (padding, "[Seat]", NULL);
  const char *const changes[][2] = {
    { "version=1", "version=2" },
    { "seat=2", "seat=0" },
    { "seat=2", "seat=7" },
    { "seat=2", "seat=2x" },
    { "url=", "address=" },
    { "url=", "url=see " },
    { "http:", "file:" },
    { "token=", "secret=" },
    { "0011", "00 11" },
    { "0011", "00\\r\\n11" },
    { "0011", "\xff" },
    { example.token, "" },
    { "[Seat]", "" },
    { "saved=", "saved=-" },
    { "[Seat]", padded },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_test_message ("Change %u", i);
      write_changed (changes[i][0], changes[i][1]);
      g_assert_null (llk_saved_seat_load (SAVED));
    }
}

static void
test_a_failure_raises_no_warning (void)
{
  g_autofree char *folder = llk_data_folder_path ("room", NULL);

  g_assert_true (llk_store_write (folder, "A file in the folder's place", NULL));
  llk_saved_seat_save (&example, SAVED);
  g_assert_null (llk_write_queue_flush ());
  g_assert_false (llk_write_queue_is_failing ());
  g_assert_false (loads_example (SAVED));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/saved-seat/the-file-is-private-and-as-the-fixture",
                   test_the_file_is_private_and_as_the_fixture);
  g_test_add_func ("/saved-seat/changes-take-effect-in-order", test_changes_take_effect_in_order);
  g_test_add_func ("/saved-seat/it-lasts-half-an-hour", test_it_lasts_half_an_hour);
  g_test_add_func ("/saved-seat/an-editor-may-have-saved-it", test_an_editor_may_have_saved_it);
  g_test_add_func ("/saved-seat/a-damaged-file-is-ignored", test_a_damaged_file_is_ignored);
  g_test_add_func ("/saved-seat/a-failure-raises-no-warning", test_a_failure_raises_no_warning);
  return g_test_run ();
}
