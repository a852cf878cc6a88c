#include "model/store/llk-encoding-migration.h"

#include "core/llk-data-folder.h"
#include "core/llk-file.h"
#include "core/llk-text.h"
#include "model/store/llk-records-format.h"
#include "model/store/llk-write-queue.h"

#include <errno.h>
#include <glib/gi18n.h>

#define ORIGINALS "before-utf-8"
#define DONE_MARK ".utf-8"
#define FILE_LIMIT ((gsize) 16 * 1024 * 1024)

/* A file is converted only if its text then holds the signature. */
static const struct
{
  const char *name;
  const char *signature;
} folders[] = {
  { "layouts", "" },
  { "records", LLK_RECORDS_HEADER },
  { "progress", "lianliankan-progress" },
  { "saves", "lianliankan" },
};

static const struct
{
  const char *mark;
  gsize length;
  const char *encoding;
} byte_order_marks[] = {
  { "\xef\xbb\xbf", 3, NULL },   { "\xff\xfe\0\0", 4, "UTF-32LE" }, { "\0\0\xfe\xff", 4, "UTF-32BE" },
  { "\xff\xfe", 2, "UTF-16LE" }, { "\xfe\xff", 2, "UTF-16BE" },
};

/* The encoding that version 1.0 took @data to be in, or NULL for UTF-8 or none. */
static const char *
find_encoding (const char *data, gsize size)
{
  g_autofree char *chinese = NULL;
  gsize zeros[2] = { 0, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (byte_order_marks); i++)
    if (size >= byte_order_marks[i].length
        && memcmp (data, byte_order_marks[i].mark, byte_order_marks[i].length) == 0)
      return byte_order_marks[i].encoding;

  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == '\0';
  if (size % 2 == 0 && MAX (zeros[0], zeros[1]) >= MAX (size / 8, 2))
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
  if (zeros[0] + zeros[1] > 0 || g_utf8_validate_len (data, size, NULL))
    return NULL;

  chinese = g_convert (data, (gssize) size, "UTF-8", "GB2312", NULL, NULL, NULL);
  if (chinese != NULL)
    return "GB2312";
  for (gsize i = 0; i < size; i++)
    if ((guchar) data[i] >= 0x80 && (guchar) data[i] < 0xc0)
      return NULL;
  return "WINDOWS-1252";
}

/* NULL if @bytes need no conversion, or are no text with the @signature. */
static GBytes *
convert (GBytes *bytes, const char *signature)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = size > 0 ? find_encoding (data, size) : NULL;
  char *text =
      encoding != NULL ? g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL) : NULL;
  g_autoptr (GBytes) converted = text != NULL ? g_bytes_new_take (text, size) : NULL;
  g_auto (GStrv) lines = converted != NULL ? llk_text_split_lines (converted, NULL) : NULL;

  return lines != NULL && strstr (text, signature) != NULL ? g_steal_pointer (&converted) : NULL;
}

/* The original is kept first, so a crash at any point loses nothing. */
static gboolean
migrate_file (const char *folder, const char *name, const char *signature, GPtrArray *names)
{
  g_autofree char *path = llk_data_folder_path (folder, name, NULL);
  g_autofree char *original = llk_data_folder_path (ORIGINALS, folder, name, NULL);
  g_autoptr (GBytes) bytes = llk_file_read (path, FILE_LIMIT, NULL);
  g_autoptr (GBytes) converted = bytes != NULL ? convert (bytes, signature) : NULL;

  if (converted == NULL)
    return TRUE;
  if (!llk_store_write_bytes (original, bytes, NULL) || !llk_store_write_bytes (path, converted, NULL))
    return FALSE;
  g_ptr_array_add (names, g_strdup (name));
  return TRUE;
}

static char *
describe (GPtrArray *names)
{
  g_autofree char *originals = llk_data_folder_path (ORIGINALS, NULL);
  g_autofree char *shown = g_filename_display_name (originals);
  g_autofree char *list = NULL;

  if (names->len == 0)
    return NULL;
  g_ptr_array_add (names, NULL);
  list = g_strjoinv (", ", (char **) names->pdata);
  /* Translators: the first %s is a list of files, and the second a folder. */
  return g_strdup_printf (_ ("Converted to UTF-8: %s. The originals are kept in “%s”."), list, shown);
}

char *
llk_encoding_migration_run (void)
{
  g_autofree char *mark = llk_data_folder_path (DONE_MARK, NULL);
  g_autoptr (GPtrArray) converted = g_ptr_array_new_with_free_func (g_free);
  gboolean is_done = TRUE;
  int lock;

  if (g_file_test (mark, G_FILE_TEST_EXISTS))
    return NULL;
  lock = llk_store_lock ();
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = llk_data_folder_path (folders[i].name, NULL);
      g_auto (GStrv) names = llk_folder_list (folder, G_FILE_TEST_IS_REGULAR, G_MAXINT, NULL);

      is_done &= access (folder, R_OK | X_OK) == 0 || errno != EACCES;
      for (char **name = names; *name != NULL; name++)
        is_done &= migrate_file (folders[i].name, *name, folders[i].signature, converted);
    }
  if (is_done)
    llk_store_write (mark, "", NULL);
  if (lock >= 0)
    close (lock);
  return describe (converted);
}
