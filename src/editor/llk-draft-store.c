#include "editor/llk-draft-store.h"

#include "core/llk-data-folder.h"
#include "editor/llk-draft-file.h"
#include "games/link/play/llk-link-rules.h"
#include "model/store/llk-write-queue.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FOLDER "editor"
#define CURRENT "draft.ini"
#define EARLIER_PREFIX "earlier-"
#define MAX_LISTED 30

typedef struct
{
  char *path;
  char *text;
} Write;

static LlkDraft *
read_draft (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = llk_store_read (path, LLK_DRAFT_FILE_LIMIT, error);

  return bytes != NULL ? llk_draft_parse (bytes, error) : NULL;
}

LlkDraft *
llk_draft_store_load (char **problem)
{
  g_autofree char *path = llk_data_folder_path (FOLDER, CURRENT, NULL);
  g_autoptr (GError) cause = NULL;
  LlkDraft *draft = g_file_test (path, G_FILE_TEST_EXISTS) ? read_draft (path, &cause) : NULL;

  if (cause != NULL)
    {
      g_autofree char *aside = llk_store_put_aside ("draft", path, NULL);
      g_autofree char *details = llk_store_describe_unreadable (aside != NULL ? aside : path, cause);

      *problem = g_strjoin ("\n", _ ("The level that you were drawing could not be read."), details, NULL);
    }
  return draft;
}

static gboolean
write_draft (gpointer data, GError **error)
{
  const Write *write = data;

  return llk_store_write (write->path, write->text, error);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_free (write->text);
  g_free (write);
}

/* Takes @text. */
static void
queue_write (const LlkWriteTaskKind *kind, const char *name, char *text)
{
  const Write write = { llk_data_folder_path (FOLDER, name, NULL), text };

  llk_write_queue_run (kind, &llk_link_rules, g_memdup2 (&write, sizeof write));
}

void
llk_draft_store_save (const LlkDraft *draft)
{
  static const LlkWriteTaskKind kind = { FOLDER, N_ ("Level Editor"), TRUE, write_draft, write_free };

  queue_write (&kind, CURRENT, llk_draft_to_text (draft));
}

/* The name follows from the contents, so that no draft is kept twice. */
void
llk_draft_store_set_aside (const LlkDraft *draft)
{
  static const LlkWriteTaskKind kind = { FOLDER, N_ ("Level Editor"), FALSE, write_draft, write_free };
  char *text = llk_draft_to_text (draft);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);
  g_autofree char *name = g_strdup_printf (EARLIER_PREFIX "%.12s.ini", checksum);

  queue_write (&kind, name, text);
}

/* In microseconds, or 0. */
static gint64
get_time (const char *id)
{
  g_autofree char *path = llk_data_folder_path (FOLDER, id, NULL);
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000
                                     : 0;
}

static int
compare_newest_first (gconstpointer one, gconstpointer other)
{
  const gint64 lead = get_time (*(char *const *) other) - get_time (*(char *const *) one);

  return (lead > 0) - (lead < 0);
}

GStrv
llk_draft_store_list_earlier (void)
{
  g_autofree char *path = llk_data_folder_path (FOLDER, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_prefix (name, EARLIER_PREFIX) && g_str_has_suffix (name, ".ini") && g_str_is_ascii (name))
      g_ptr_array_add (ids, g_strdup (name));
  g_ptr_array_sort (ids, compare_newest_first);
  g_ptr_array_set_size (ids, (int) MIN (ids->len, MAX_LISTED));
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

LlkDraft *
llk_draft_store_load_earlier (const char *id, GDateTime **time, GError **error)
{
  g_autofree char *path = llk_data_folder_path (FOLDER, id, NULL);

  if (time != NULL)
    *time = g_date_time_new_from_unix_local (get_time (id) / G_USEC_PER_SEC);
  return read_draft (path, error);
}
