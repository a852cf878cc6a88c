#include "model/room/llk-saved-seat.h"

#include "core/llk-data-folder.h"
#include "core/llk-file.h"
#include "core/llk-text.h"
#include "model/room/llk-room-token.h"
#include "model/room/llk-room-url.h"
#include "model/store/llk-write-queue.h"
#include "room/llk-room-state.h"

#include <glib/gstdio.h>

#define FOLDER "room"
#define GROUP "Seat"
#define VERSION 1
#define SIZE_LIMIT 4096
#define LIFETIME_SECONDS (30 * 60)

typedef struct
{
  char *path;
  char *text; /* NULL to remove the file */
} Write;

/* While writes are queued, the file is out of date, and this is what it will hold. */
static gint n_queued;
static char *latest_text;

static char *
get_path (void)
{
  return llk_data_folder_path (FOLDER, "seat.ini", NULL);
}

static char *
read_text (void)
{
  g_autofree char *path = get_path ();
  g_autoptr (GBytes) bytes = NULL;
  g_auto (GStrv) lines = NULL;

  if (g_atomic_int_get (&n_queued) > 0)
    return g_strdup (latest_text);

  bytes = llk_store_read (path, SIZE_LIMIT, NULL);
  if (bytes != NULL)
    lines = llk_text_split_lines (bytes, NULL);
  return lines != NULL ? g_strjoinv ("\n", lines) : NULL;
}

static gboolean
read_number (GKeyFile *file, const char *key, gint64 least, gint64 most, gint64 *number)
{
  g_autofree char *text = g_key_file_get_value (file, GROUP, key, NULL);

  return text != NULL && g_ascii_string_to_signed (g_strstrip (text), 10, least, most, number, NULL);
}

LlkSavedSeat *
llk_saved_seat_load (gint64 unix_time)
{
  g_autofree char *text = read_text ();
  g_autoptr (GKeyFile) file = NULL;
  g_autoptr (LlkSavedSeat) seat = NULL;
  g_autofree char *found_url = NULL;
  gint64 version, number, saved;

  if (text == NULL)
    return NULL;

  /* A time ahead is allowed for a clock that was set back, but not so far that the seat would stay for good.
   */
  file = g_key_file_new ();
  if (!g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, NULL)
      || !read_number (file, "version", VERSION, VERSION, &version)
      || !read_number (file, "seat", 1, LLK_ROOM_MAX_SEATS, &number)
      || !read_number (file, "saved", unix_time - LIFETIME_SECONDS, unix_time + LIFETIME_SECONDS, &saved))
    return NULL;

  seat = g_new0 (LlkSavedSeat, 1);
  seat->seat = (int) number;
  seat->url = g_key_file_get_value (file, GROUP, "url", NULL);
  seat->token = g_key_file_get_value (file, GROUP, "token", NULL);
  if (seat->url == NULL || seat->token == NULL)
    return NULL;

  g_strstrip (seat->url);
  g_strstrip (seat->token);
  found_url = llk_room_url_find (seat->url);
  if (g_strcmp0 (found_url, seat->url) != 0 || !llk_room_token_is_valid (seat->token))
    return NULL;
  return g_steal_pointer (&seat);
}

void
llk_saved_seat_free (LlkSavedSeat *seat)
{
  if (seat == NULL)
    return;
  g_free (seat->url);
  g_free (seat->token);
  g_free (seat);
}

/* Never reports a failure, so that the player is not warned of it and it is not tried again. */
static gboolean
run_write (gpointer data, GError **error)
{
  const Write *write = data;
  g_autofree char *folder = g_path_get_dirname (write->path);

  if (write->text == NULL)
    g_unlink (write->path);
  else if (g_mkdir_with_parents (folder, 0700) == 0)
    {
      /* A current GLib gives the new file the mode of the one that it replaces. */
      g_chmod (write->path, 0600);
      llk_file_replace (write->path, write->text, strlen (write->text), 0600, NULL);
    }
  llk_store_sweep (folder);
  return TRUE;
}

static void
free_write (gpointer data)
{
  Write *write = data;

  g_free (write->path);
  g_free (write->text);
  g_free (write);
  g_atomic_int_add (&n_queued, -1);
}

/* Takes @text. */
static void
queue_write (char *text)
{
  static const LlkWriteTaskKind kind = { FOLDER, .gives_way = TRUE, .run = run_write, .free = free_write };
  Write *write = g_new (Write, 1);

  *write = (Write){ get_path (), text };
  llk_text_replace (&latest_text, g_strdup (text));
  g_atomic_int_inc (&n_queued);
  llk_write_queue_run (&kind, NULL, write);
}

void
llk_saved_seat_save (const LlkSavedSeat *seat, gint64 unix_time)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, GROUP, "version", VERSION);
  g_key_file_set_string (file, GROUP, "url", seat->url);
  g_key_file_set_integer (file, GROUP, "seat", seat->seat);
  g_key_file_set_string (file, GROUP, "token", seat->token);
  g_key_file_set_int64 (file, GROUP, "saved", unix_time);
  queue_write (g_key_file_to_data (file, NULL, NULL));
}

void
llk_saved_seat_forget (void)
{
  queue_write (NULL);
}
