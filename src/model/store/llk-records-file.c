#include "model/store/llk-records-file.h"

#include "core/llk-data-folder.h"
#include "core/llk-file.h"
#include "core/llk-log-text.h"
#include "model/store/llk-records-format.h"
#include "model/store/llk-save-comparison.h"
#include "model/store/llk-write-queue.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FOLDER "records"
#define FILE_LIMIT ((gsize) 16 * 1024 * 1024)
#define FULL_SIZE (FILE_LIMIT / 16 * 15) /* a file this large is not added to */
#define MAX_FILES 999
#define N_LATEST 32 /* games whose checksums are kept */

/* A game's files are GAME.tsv, GAME.2.tsv and so on, oldest first. */
static char *
get_path (const char *game, guint number)
{
  g_autofree char *name =
      number == 1 ? g_strdup_printf ("%s.tsv", game) : g_strdup_printf ("%s.%u.tsv", game, number);

  return llk_data_folder_path (FOLDER, name, NULL);
}

/* The player may have removed an earlier file. */
static guint
find_last_number (const char *game)
{
  g_autofree char *folder = llk_data_folder_path (FOLDER, NULL);
  g_auto (GStrv) names = llk_folder_list (folder, G_FILE_TEST_EXISTS, G_MAXINT, NULL);
  guint64 last = 1;

  for (char **name = names; *name != NULL; name++)
    {
      g_auto (GStrv) parts = g_strsplit (*name, ".", 0);
      guint64 number = 0;

      if (g_strv_length (parts) == 3 && g_str_equal (parts[0], game) && g_str_equal (parts[2], "tsv")
          && g_ascii_string_to_unsigned (parts[1], 10, 2, MAX_FILES, &number, NULL))
        last = MAX (last, number);
    }
  return (guint) last;
}

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = llk_store_read (path, FILE_LIMIT, error);

  return bytes != NULL ? llk_records_format_clean (bytes, error) : NULL;
}

/* Returns whether the file exists and could be read. */
static gboolean
add_file (LlkRecords *records, const char *path)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = g_file_test (path, G_FILE_TEST_EXISTS) ? read_file (path, &cause) : NULL;
  g_autofree char *name = g_filename_display_basename (path);

  if (bytes != NULL)
    llk_records_format_parse (records, bytes, path);
  else if (cause != NULL && records->problem == NULL)
    /* Translators: the first %s is a file, and the second the cause. */
    records->problem = g_strdup_printf (
        _ ("The records in “%s” could not be read. %s. That file is left as it is."), name, cause->message);
  return bytes != NULL;
}

static LlkRecords *
read_records (const char *game)
{
  const guint last = find_last_number (game);
  LlkRecords *records = llk_records_new ();

  for (guint number = 1; number <= last; number++)
    {
      g_autofree char *path = get_path (game, number);

      add_file (records, path);
    }
  return records;
}

char *
llk_records_file_get_replay_path (const char *game, const LlkRecord *record)
{
  return llk_data_folder_path ("replays", game, record->replay, NULL);
}

/* This runs at the launch. Only the first and the last page of a mapped file are read, whatever its size. */
static LlkRecord *
read_last_record (const char *game)
{
  g_autofree char *path = get_path (game, find_last_number (game));
  g_autoptr (GMappedFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) clean = NULL;

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    file = g_mapped_file_new (path, FALSE, NULL);
  if (file == NULL || g_mapped_file_get_length (file) > FILE_LIMIT)
    return NULL;
  bytes = g_mapped_file_get_bytes (file);
  clean = llk_records_format_clean (bytes, NULL);
  return clean != NULL ? llk_records_format_parse_last (clean) : NULL;
}

char *
llk_records_file_read_last_replay (const LlkRules *game)
{
  g_autoptr (LlkRecord) record = read_last_record (game->id);
  g_autofree char *path = record != NULL ? llk_records_file_get_replay_path (game->id, record) : NULL;
  g_autoptr (GBytes) replay = path != NULL ? llk_store_read (path, LLK_LOG_FILE_LIMIT, NULL) : NULL;

  return replay != NULL ? g_strndup (g_bytes_get_data (replay, NULL), g_bytes_get_size (replay)) : NULL;
}

typedef struct
{
  LlkRecord *record;
  LlkLog *log;
  gboolean is_added;
} Entry;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  llk_record_free (entry->record);
  llk_log_free (entry->log);
  g_free (entry);
}

/* A file that this version cannot read is left alone, and the next name is used. */
static gboolean
add_line (const char *game, const LlkRecord *record, GError **error)
{
  const guint last = find_last_number (game);
  g_autofree char *path = get_path (game, last);
  g_autofree char *line = llk_record_to_line (record);
  g_autoptr (GBytes) old = read_file (path, NULL);
  g_autoptr (GBytes) text = NULL;

  if (old != NULL ? g_bytes_get_size (old) >= FULL_SIZE : g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_clear_pointer (&old, g_bytes_unref);
      g_free (path);
      path = get_path (game, last + 1);
    }
  text = llk_records_format_append (old, line);
  return llk_store_write_bytes (path, text, error);
}

static char *
get_latest_path (const char *game)
{
  g_autofree char *name = g_strconcat (game, "-latest.txt", NULL);

  return llk_data_folder_path (FOLDER, name, NULL);
}

/* Two instances can hold the same game, and one gives it up after the other has recorded it. A list of the
 * checksums of the latest games, newest first, keeps that from counting again. */
static gboolean
add_once (Entry *entry, const char *text, GError **error)
{
  const char *game = entry->log->rules->id;
  g_autofree char *path = get_latest_path (game);
  g_autofree char *checksum = llk_save_compute_checksum (text);
  const gsize line_size = strlen (checksum) + 1;
  g_autoptr (GBytes) bytes = llk_store_read (path, N_LATEST * line_size, NULL);
  g_autoptr (GString) list = g_string_new (NULL);

  if (bytes != NULL)
    g_string_append_len (list, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  if (entry->record->result == LLK_RESULT_GIVEN_UP && strstr (list->str, checksum) != NULL)
    return TRUE;
  if (!entry->is_added && !add_line (game, entry->record, error))
    return FALSE;
  entry->is_added = TRUE;
  g_string_prepend_c (list, '\n');
  g_string_prepend (list, checksum);
  g_string_truncate (list, N_LATEST * line_size);
  return llk_store_write (path, list->str, error);
}

static char *
write_out (gconstpointer data)
{
  const Entry *entry = data;

  return llk_log_to_text (entry->log, entry->record->time_ms);
}

static gboolean
write_entry (gpointer data, GError **error)
{
  Entry *entry = data;
  const char *game = entry->log->rules->id;
  g_autofree char *text = write_out (entry);
  g_autofree char *path = llk_records_file_get_replay_path (game, entry->record);

  return (entry->record->result == LLK_RESULT_GIVEN_UP || llk_store_write (path, text, error))
         && add_once (entry, text, error);
}

static void
list_games (gconstpointer data, GPtrArray *texts)
{
  if (((const Entry *) data)->record->result != LLK_RESULT_GIVEN_UP)
    g_ptr_array_add (texts, write_out (data));
}

void
llk_records_file_append (const LlkMatch *match, const char *player, gint64 ended_at)
{
  static const LlkWriteTaskKind kind = { FOLDER,     N_ ("results and their recordings"),
                                         FALSE,      write_entry,
                                         entry_free, list_games };
  Entry *entry = g_new0 (Entry, 1);

  entry->record = llk_record_new (match, player, ended_at);
  entry->log = llk_log_copy (match->log);
  llk_write_queue_run (&kind, match->log->rules, entry);
}

static gboolean
clear_file (const char *game, const char *path, GError **error)
{
  g_autoptr (LlkRecords) records = llk_records_new ();

  if (!add_file (records, path))
    return TRUE;
  if (!llk_store_write (path, LLK_RECORDS_HEADER "\n", error))
    return FALSE;
  for (guint i = 0; i < records->games->len; i++)
    {
      const LlkRecord *record = records->games->pdata[i];
      g_autofree char *replay = llk_records_file_get_replay_path (game, record);

      if (*record->replay != '\0')
        (void) g_unlink (replay);
    }
  return TRUE;
}

static gboolean
clear (gpointer game, GError **error)
{
  const guint last = find_last_number (game);
  g_autofree char *latest = get_latest_path (game);

  for (guint number = 1; number <= last; number++)
    {
      g_autofree char *path = get_path (game, number);

      if (!clear_file (game, path, error))
        return FALSE;
    }
  (void) g_unlink (latest);
  return TRUE;
}

void
llk_records_file_clear (const LlkRules *game)
{
  static const LlkWriteTaskKind kind = { FOLDER, N_ ("the clearing of its records"), FALSE, clear, g_free };

  llk_write_queue_run (&kind, game, g_strdup (game->id));
}

typedef struct
{
  const char *game;
  LlkRecords *records; /* atomic, so that ThreadSanitizer sees the hand-over */
} Loading;

static void
loading_free (gpointer data)
{
  Loading *loading = data;
  G_GNUC_UNUSED g_autoptr (LlkRecords) unclaimed = g_atomic_pointer_get (&loading->records);

  g_free (loading);
}

static gboolean
load (gpointer task, GError **error)
{
  Loading *loading = g_task_get_task_data (task);

  g_atomic_pointer_set (&loading->records, read_records (loading->game));
  g_task_return_boolean (task, TRUE);
  return TRUE;
}

void
llk_records_file_load (const LlkRules *game, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  static const LlkWriteTaskKind kind = { FOLDER, .run = load, .free = g_object_unref };
  GTask *task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&(Loading){ game->id }, sizeof (Loading)), loading_free);
  llk_write_queue_run (&kind, game, task);
}

LlkRecords *
llk_records_file_load_finish (GAsyncResult *result)
{
  Loading *loading = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), NULL)
             ? g_atomic_pointer_exchange (&loading->records, NULL)
             : NULL;
}
