#include "core/llk-data-folder.h"
#include "core/llk-file.h"
#include "games/link/formats/llk-link-layout.h"
#include "model/store/llk-encoding-migration.h"
#include "model/store/llk-records-format.h"
#include "model/store/llk-write-queue.h"

#include <glib/gstdio.h>

#define LAYOUT "# 小门: a little gate\n■■■■\n■□□■\n"
#define RECORDS "lianliankan-records 1\t\t\r\n1\twon\tassisted\ttime\t5\t0\t\t\ta.llk\t%s\t.\r\n"

static GBytes *
put (const char *name, const char *text, const char *encoding)
{
  g_autofree char *path = llk_data_folder_path (name, NULL);
  gsize size = 0;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);
  GBytes *bytes = g_bytes_new_take (data, size);

  g_assert_nonnull (data);
  g_assert_true (llk_store_write_bytes (path, bytes, NULL));
  return bytes;
}

static GBytes *
get (const char *name)
{
  g_autofree char *path = llk_data_folder_path (name, NULL);

  return llk_file_read (path, 4096, NULL);
}

static void
assert_holds (const char *name, GBytes *expected)
{
  g_autoptr (GBytes) bytes = get (name);

  g_assert_nonnull (bytes);
  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_a_layout_is_converted_and_its_original_kept (gconstpointer encoding)
{
  g_autoptr (GBytes) original = put ("layouts/gate.txt", LAYOUT, encoding);
  g_autofree char *news = llk_encoding_migration_run ();
  g_autoptr (LlkLinkField) field = llk_link_layout_load ("gate", NULL, NULL);

  g_assert_nonnull (strstr (news, "gate.txt"));
  g_assert_cmpuint (llk_link_field_count_tiles (field), ==, 6);
  assert_holds ("before-utf-8/layouts/gate.txt", original);
}

static void
test_records_keep_their_names (gconstpointer encoding)
{
  const char *player = g_str_equal (encoding, "WINDOWS-1252") ? "Zoë" : "小明";
  g_autofree char *text = g_strdup_printf (RECORDS, player);
  g_autoptr (GBytes) original = put ("records/link.tsv", text, encoding);
  g_autofree char *news = llk_encoding_migration_run ();
  g_autoptr (GBytes) converted = get ("records/link.tsv");
  g_autoptr (GBytes) clean = llk_records_format_clean (converted, NULL);
  g_autoptr (LlkRecord) record = llk_records_format_parse_last (clean);

  g_assert_nonnull (strstr (news, "link.tsv"));
  g_assert_cmpstr (record->player, ==, player);
  assert_holds ("before-utf-8/records/link.tsv", original);
}

static void
test_other_files_are_left_alone (void)
{
  g_autoptr (GBytes) plain = put ("layouts/plain.txt", "\ufeff" LAYOUT, "UTF-8");
  g_autoptr (GBytes) unread = put ("layouts/unread.txt", "# “x”\nXX\n", "WINDOWS-1252");
  g_autoptr (GBytes) foreign = put ("records/notes.txt", "小明\n", "GB2312");

  g_assert_null (llk_encoding_migration_run ());
  assert_holds ("layouts/plain.txt", plain);
  assert_holds ("layouts/unread.txt", unread);
  assert_holds ("records/notes.txt", foreign);
  g_assert_null (get ("before-utf-8/layouts/plain.txt"));
}

static void
test_a_file_that_comes_later_is_refused (void)
{
  g_autoptr (GBytes) later = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (llk_encoding_migration_run ());
  later = put ("layouts/later.txt", "# ворота\nXX\n", "WINDOWS-1251");
  g_assert_null (llk_encoding_migration_run ());
  assert_holds ("layouts/later.txt", later);
  g_assert_null (llk_link_layout_load ("later", NULL, &error));
  g_assert_nonnull (strstr (error->message, "This file is not UTF-8"));
}

static void
test_nothing_changes_until_the_original_can_be_kept (void)
{
  g_autoptr (GBytes) original = put ("layouts/gate.txt", LAYOUT, "GB2312");
  g_autofree char *obstacle = llk_data_folder_path ("before-utf-8", NULL);
  g_autofree char *news = NULL;

  g_assert_true (llk_store_write (obstacle, "a file in the folder's place", NULL));
  g_assert_null (llk_encoding_migration_run ());
  assert_holds ("layouts/gate.txt", original);

  g_assert_no_errno (g_unlink (obstacle));
  news = llk_encoding_migration_run ();
  g_assert_nonnull (news);
  assert_holds ("before-utf-8/layouts/gate.txt", original);
}

int
main (int argc, char **argv)
{
  static const char *const encodings[] = { "GB2312", "UTF-16", "UTF-16BE", "UTF-32", "WINDOWS-1252" };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autofree char *layout = g_strconcat ("/encoding-migration/layout/", encodings[i], NULL);
      g_autofree char *records = g_strconcat ("/encoding-migration/records/", encodings[i], NULL);

      if (!g_str_equal (encodings[i], "WINDOWS-1252"))
        g_test_add_data_func (layout, encodings[i], test_a_layout_is_converted_and_its_original_kept);
      g_test_add_data_func (records, encodings[i], test_records_keep_their_names);
    }
  g_test_add_func ("/encoding-migration/other-files-are-left-alone", test_other_files_are_left_alone);
  g_test_add_func ("/encoding-migration/a-file-that-comes-later-is-refused",
                   test_a_file_that_comes_later_is_refused);
  g_test_add_func ("/encoding-migration/nothing-changes-until-the-original-can-be-kept",
                   test_nothing_changes_until_the_original_can_be_kept);
  return g_test_run ();
}
