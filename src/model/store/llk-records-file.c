#include "model/store/llk-records-file.h"

#include "core/llk-log-text.h"
#include "core/llk-text.h"
#include "model/store/llk-store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define HEADER "lianliankan-records 1"
#define FILE_LIMIT ((gsize) 16 * 1024 * 1024)
#define SHORTEST_LINE 28 /* no whole line is shorter */

/* Ends a line that a crash cut short, so that it can never pass for a whole one. */
#define TORN_MARK "?"

typedef struct
{
  char *path;
  GBytes *bytes;       /* NULL if there is no file yet */
  gboolean is_resaved; /* by a spreadsheet; the bytes are then a clean copy */
  char *problem;
} Ledger;

static void
ledger_clear (Ledger *ledger)
{
  g_free (ledger->path);
  g_free (ledger->problem);
  g_clear_pointer (&ledger->bytes, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ledger, ledger_clear)

static gboolean
has_header (GBytes *bytes)
{
  const gsize length = strlen (HEADER);
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  return size > length && memcmp (text, HEADER, length) == 0
         && (text[length] == '\n' || text[length] == '\r');
}

/* A file that a spreadsheet has saved, without its padding and quotes; or NULL if it is no such file. */
static GBytes *
clean_up (GBytes *bytes)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, NULL);
  g_autoptr (GRegex) quoted = g_regex_new ("(?<![^\t])\"([^\t]*)\"(?![^\t])", 0, 0, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **line = lines; line != NULL && *line != NULL; line++)
    {
      g_autofree char *bare = g_regex_replace (quoted, g_strchomp (*line), -1, 0, "\\1", 0, NULL);

      if (bare == NULL || (text->len == 0 && !g_str_equal (bare, HEADER)))
        return NULL;
      if (*bare != '\0')
        g_string_append_printf (text, "%s\n", bare);
    }
  g_string_replace (text, "\"\"", "%22", 0);
  return text->len > 0 ? g_string_free_to_bytes (g_steal_pointer (&text)) : NULL;
}

/* A file that this version cannot read is left alone, and the next name is used: GAME.tsv, GAME.2.tsv... */
static Ledger
find_ledger (const char *game)
{
  Ledger ledger = { 0 };

  for (guint number = 1;; number++)
    {
      g_autofree char *name =
          number == 1 ? g_strdup_printf ("%s.tsv", game) : g_strdup_printf ("%s.%u.tsv", game, number);
      g_autofree char *path = llk_own_files_path ("records", name, NULL);
      const gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);
      g_autoptr (GBytes) bytes = exists ? llk_file_read (path, FILE_LIMIT, NULL) : NULL;

      if (bytes != NULL && has_header (bytes))
        ledger.bytes = g_steal_pointer (&bytes);
      else if (bytes != NULL)
        ledger.bytes = clean_up (bytes);
      ledger.is_resaved = ledger.bytes != NULL && bytes != NULL;
      if (!exists || ledger.bytes != NULL)
        {
          ledger.path = g_steal_pointer (&path);
          return ledger;
        }
      if (ledger.problem == NULL)
        ledger.problem = g_strdup_printf (
            _ ("The records in “%s” are damaged or from a newer version. That file is left as it is."), name);
    }
}

void
llk_records_file_parse (LlkRecords *records, GBytes *bytes, const char *path)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  gsize start = 0;

  for (guint number = 1; start < size; number++)
    {
      const char *end = memchr (text + start, '\n', size - start);
      g_autofree char *line = NULL;
      LlkRecord *record;

      if (end == NULL)
        break;
      if (records->problem == NULL || end - (text + start) >= SHORTEST_LINE)
        line = g_strndup (text + start, end - text - start);
      start = end - text + 1;
      if (number == 1 || line == NULL || g_str_has_suffix (line, TORN_MARK))
        continue;

      record = llk_record_parse (line);
      if (record != NULL)
        llk_records_add (records, record);
      else if (records->problem == NULL)
        {
          g_autofree char *name = g_filename_display_basename (path);

          records->problem = g_strdup_printf (
              _ ("Line %u of “%s” is damaged. Damaged lines are not counted."), number, name);
        }
    }
}

static LlkRecords *
read_records (const Ledger *ledger)
{
  LlkRecords *records = llk_records_new ();

  records->problem = g_strdup (ledger->problem);
  if (ledger->bytes != NULL)
    llk_records_file_parse (records, ledger->bytes, ledger->path);
  return records;
}

char *
llk_records_file_get_replay_path (const char *game, const LlkRecord *record)
{
  return llk_own_files_path ("replays", game, record->replay, NULL);
}

char *
llk_records_file_read_last_replay (const LlkRules *game)
{
  g_auto (Ledger) ledger = find_ledger (game->id);
  gsize size = 0;
  const char *text = ledger.bytes != NULL ? g_bytes_get_data (ledger.bytes, &size) : "";
  const char *start = size > 0 ? g_strrstr_len (text, (gssize) size - 1, "\n") : NULL;
  g_autofree char *line = start != NULL ? g_strndup (start + 1, text + size - start - 1) : NULL;
  g_autoptr (LlkRecord) record = line != NULL ? llk_record_parse (line) : NULL;
  g_autofree char *path = record != NULL ? llk_records_file_get_replay_path (game->id, record) : NULL;
  char *replay = NULL;

  if (path != NULL)
    g_file_get_contents (path, &replay, NULL, NULL);
  return replay;
}

typedef struct
{
  LlkRecord *record;
  LlkLog *log;
} Entry;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  llk_record_free (entry->record);
  llk_log_free (entry->log);
  g_free (entry);
}

static gboolean
append_line (const char *game, const LlkRecord *record, GError **error)
{
  g_auto (Ledger) ledger = find_ledger (game);
  g_autoptr (GFile) file = g_file_new_for_path (ledger.path);
  g_autofree char *line = llk_record_to_line (record);
  g_autoptr (GFileOutputStream) stream = NULL;
  g_autofree char *text = NULL;
  const char *old;
  gsize size;

  if (ledger.bytes == NULL)
    {
      text = g_strconcat (HEADER "\n", line, "\n", NULL);
      return llk_store_write_now (ledger.path, text, error);
    }

  old = g_bytes_get_data (ledger.bytes, &size);
  if (ledger.is_resaved)
    {
      text = g_strdup_printf ("%.*s%s\n", (int) size, old, line);
      return llk_store_write_now (ledger.path, text, error);
    }

  /* An earlier try may have failed only after all was written. */
  if (*record->replay != '\0' && g_strrstr_len (old, (gssize) size, line) != NULL && old[size - 1] == '\n')
    return TRUE;
  text = g_strconcat (old[size - 1] == '\n' ? "" : TORN_MARK "\n", line, "\n", NULL);
  stream = g_file_append_to (file, G_FILE_CREATE_PRIVATE, NULL, error);
  return stream != NULL
         && g_output_stream_write_all (G_OUTPUT_STREAM (stream), text, strlen (text), NULL, NULL, error)
         && g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error);
}

static gboolean
write_entry (gpointer data, GError **error)
{
  const Entry *entry = data;
  const char *game = entry->log->rules->id;

  if (*entry->record->replay != '\0')
    {
      g_autofree char *path = llk_records_file_get_replay_path (game, entry->record);
      g_autofree char *text = llk_log_to_text (entry->log, entry->record->time_ms);

      if (!llk_store_write_now (path, text, error))
        return FALSE;
    }
  return append_line (game, entry->record, error);
}

void
llk_records_file_append (const LlkMatch *match, const char *player)
{
  static const LlkChoreKind kind = { "records", N_ ("results and their replays"), FALSE, write_entry,
                                     entry_free };
  Entry *entry = g_new (Entry, 1);

  entry->record = llk_record_new (match, player, g_get_real_time () / G_USEC_PER_SEC);
  entry->log = llk_log_copy (match->log);
  llk_store_run (&kind, match->log->rules, entry);
}

static gboolean
clear (gpointer game, GError **error)
{
  g_auto (Ledger) ledger = find_ledger (game);
  g_autoptr (LlkRecords) records = read_records (&ledger);

  if (ledger.bytes != NULL && !llk_store_write_now (ledger.path, HEADER "\n", error))
    return FALSE;
  for (guint i = 0; i < records->games->len; i++)
    {
      const LlkRecord *record = records->games->pdata[i];
      g_autofree char *path = llk_records_file_get_replay_path (game, record);

      if (*record->replay != '\0')
        g_unlink (path);
    }
  return TRUE;
}

void
llk_records_file_clear (const LlkRules *game)
{
  static const LlkChoreKind kind = { "records", N_ ("the clearing of its records"), FALSE, clear, g_free };

  llk_store_run (&kind, game, g_strdup (game->id));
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
  g_auto (Ledger) ledger = find_ledger (loading->game);

  g_atomic_pointer_set (&loading->records, read_records (&ledger));
  g_task_return_boolean (task, TRUE);
  return TRUE;
}

void
llk_records_file_load (const LlkRules *game, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  static const LlkChoreKind kind = { "records", .run = load, .free = g_object_unref };
  GTask *task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&(Loading){ game->id }, sizeof (Loading)), loading_free);
  llk_store_run (&kind, game, task);
}

LlkRecords *
llk_records_file_load_finish (GAsyncResult *result)
{
  Loading *loading = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), NULL)
             ? g_atomic_pointer_exchange (&loading->records, NULL)
             : NULL;
}
