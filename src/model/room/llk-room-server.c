#include "model/room/llk-room-server.h"

#include "core/llk-text.h"
#include "model/room/llk-network-address.h"
#include "model/room/llk-room-url.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define PROGRAM "lianliankan-server"
#define DEFAULT_PORT "7746"
#define ANY_PORT "0"
#define STATUS_PORT_IN_USE 3
#define START_LIMIT_MS 10000
#define EXIT_LIMIT_MS 3000

/* Every operation in progress holds a reference. */
struct _LlkRoomServer
{
  const LlkRoomServerListener *listener; /* NULL after the last call, and once it is freed */
  gpointer data;

  char *address;
  gboolean takes_any_port;
  GSubprocess *child; /* NULL once it has exited */
  GDataInputStream *output;
  char *origin; /* "http://ADDRESS:PORT" */
  gboolean is_open;
  guint timer_id; /* for the child to start, and later for it to exit */
};

static void start_child (LlkRoomServer *self);

static void
clear (gpointer data)
{
  LlkRoomServer *self = data;

  g_free (self->address);
  g_free (self->origin);
}

static void
release (LlkRoomServer *self)
{
  g_rc_box_release_full (self, clear);
}

static void
kill_child (gpointer data)
{
  LlkRoomServer *self = data;

  self->timer_id = 0;
  g_subprocess_force_exit (self->child);
}

/* The child tells its guests and exits when its input closes. */
static void
stop (LlkRoomServer *self)
{
  if (self->listener == NULL)
    return;

  self->listener = NULL;
  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (self->child != NULL)
    {
      g_output_stream_close (g_subprocess_get_stdin_pipe (self->child), NULL, NULL);
      self->timer_id = g_timeout_add_once (EXIT_LIMIT_MS, kill_child, self);
    }
}

static void
end (LlkRoomServer *self, const char *reason)
{
  const LlkRoomServerListener *listener = self->listener;

  stop (self);
  if (listener != NULL)
    listener->ended (self->data, reason);
}

static void
end_unopened (LlkRoomServer *self)
{
  g_autofree char *reason = g_strdup_printf (_ ("The room could not be opened at %s"), self->address);

  end (self, reason);
}

static void
on_start_limit (gpointer data)
{
  LlkRoomServer *self = data;

  self->timer_id = 0;
  end_unopened (self);
}

static void
take_line (LlkRoomServer *self, const char *line)
{
  g_autofree char *text = NULL;
  g_autofree char *url = NULL;

  if (g_str_has_prefix (line, "listening: "))
    llk_text_replace (&self->origin, g_strdup (line + strlen ("listening: ")));
  if (self->origin == NULL || !g_str_has_prefix (line, "room: "))
    return;

  text = g_strconcat (self->origin, "/r/", line + strlen ("room: "), NULL);
  url = llk_room_url_find (text);
  if (url == NULL)
    {
      end_unopened (self);
      return;
    }
  self->is_open = TRUE;
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->listener->opened (self->data, url);
}

/* The output is read to its end, so that the child can always write. */
static void
on_line (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkRoomServer *self = data;
  GDataInputStream *output = G_DATA_INPUT_STREAM (source);
  g_autofree char *line = g_data_input_stream_read_line_finish (output, result, NULL, NULL);

  if (line == NULL)
    {
      release (self);
      return;
    }
  if (output == self->output && self->listener != NULL && !self->is_open)
    take_line (self, line);
  g_data_input_stream_read_line_async (output, G_PRIORITY_DEFAULT, NULL, on_line, self);
}

static void
on_child_exit (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkRoomServer *self = data;
  g_autoptr (GSubprocess) child = g_steal_pointer (&self->child);
  const gboolean is_port_in_use =
      g_subprocess_get_if_exited (child) && g_subprocess_get_exit_status (child) == STATUS_PORT_IN_USE;

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->output);
  if (self->is_open)
    end (self, _ ("The room’s server has stopped"));
  else if (is_port_in_use && !self->takes_any_port && self->listener != NULL)
    {
      self->takes_any_port = TRUE;
      start_child (self);
    }
  else
    end_unopened (self);
  release (self);
}

/* The server that was built or installed with this program comes before any other. */
static char *
find_program (void)
{
  g_autofree char *own_path = g_file_read_link ("/proc/self/exe", NULL);

  if (own_path != NULL)
    {
      g_autofree char *folder = g_path_get_dirname (own_path);
      g_autofree char *path = g_build_filename (folder, PROGRAM, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer (&path);
    }
  return g_find_program_in_path (PROGRAM);
}

static void
start_child (LlkRoomServer *self)
{
  g_autofree char *program = find_program ();
  const char *port = self->takes_any_port ? ANY_PORT : DEFAULT_PORT;

  if (program == NULL)
    {
      end (self, _ ("The program lianliankan-server is not installed"));
      return;
    }
  self->child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                  program, "--listen", self->address, "--port", port, "--one-room", NULL);
  if (self->child == NULL)
    {
      end_unopened (self);
      return;
    }

  self->output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->child));
  self->timer_id = g_timeout_add_once (START_LIMIT_MS, on_start_limit, self);
  g_data_input_stream_read_line_async (self->output, G_PRIORITY_DEFAULT, NULL, on_line,
                                       g_rc_box_acquire (self));
  g_subprocess_wait_async (self->child, NULL, on_child_exit, g_rc_box_acquire (self));
}

static void
find_address (GTask *task, gpointer source, gpointer wanted, GCancellable *cancellable)
{
  GError *error = NULL;
  char *address = llk_network_address_find (wanted, &error);

  if (address != NULL)
    g_task_return_pointer (task, address, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_address (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkRoomServer *self = data;
  g_autoptr (GError) error = NULL;

  self->address = g_task_propagate_pointer (G_TASK (result), &error);
  if (self->address == NULL)
    end (self, error->message);
  else if (self->listener != NULL)
    start_child (self);
  release (self);
}

LlkRoomServer *
llk_room_server_start (const LlkRoomServerListener *listener, gpointer data)
{
  LlkRoomServer *self = g_rc_box_new0 (LlkRoomServer);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_address, g_rc_box_acquire (self));

  self->listener = listener;
  self->data = data;
  g_task_set_task_data (task, g_strdup (g_getenv ("LIANLIANKAN_LISTEN")), g_free);
  g_task_run_in_thread (task, find_address);
  return self;
}

void
llk_room_server_free (LlkRoomServer *self)
{
  stop (self);
  release (self);
}
