#include "core/llk-action.h"
#include "core/llk-file.h"
#include "games/llk-games.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-store-io.h"
#include "ui/app/llk-save-as.h"
#include "ui/app/llk-window-setup.h"
#include "ui/dialogs/llk-file-dialog.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/map/llk-map-screen.h"

#include <glib/gi18n.h>

/* What the window's question is about. */
#define PACK_KEY "pack-to-remove"
#define NUMBER_KEY "level-to-remove"

typedef struct
{
  char *file_name;
  GBytes *bytes;
} Adding;

void
llk_pack_actions_show_map (LlkWindow *window, const char *pack)
{
  if (llk_window_get_game (window)->rules != llk_games[0])
    llk_window_show_game (window, llk_games[0]->id);
  llk_window_show (
      window, llk_map_screen_new (llk_game_manager_find (llk_window_get_manager (window), "journey"), pack));
}

static void
adding_free (gpointer data)
{
  Adding *adding = data;

  g_free (adding->file_name);
  g_bytes_unref (adding->bytes);
  g_free (adding);
}

static void
add_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Adding *adding = data;
  g_autofree char *stem = llk_file_get_stem (adding->file_name);
  g_autofree char *wanted = llk_store_clean_name (stem);
  GError *error = NULL;
  char *name =
      llk_pack_folder_add (llk_games[0], *wanted != '\0' ? wanted : _ ("Level Pack"), adding->bytes, &error);

  g_prefix_error (&error, _ ("Cannot open “%s”: "), adding->file_name);
  if (name != NULL)
    g_task_return_pointer (task, name, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_added (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LlkWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_task_propagate_pointer (G_TASK (result), &error);

  /* The window may have been closed; or, at the start, not be shown yet. */
  if (gtk_window_get_application (GTK_WINDOW (window)) == NULL)
    return;
  if (name == NULL)
    llk_window_report (window, error->message);
  else
    llk_pack_actions_show_map (window, name);
}

void
llk_pack_actions_open (LlkWindow *window, const char *file_name, GBytes *bytes)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_added, g_object_ref (window));

  g_task_set_task_data (
      task, g_memdup2 (&(Adding){ g_strdup (file_name), g_bytes_ref (bytes) }, sizeof (Adding)), adding_free);
  g_task_run_in_thread (task, add_in_thread);
}

static void
on_pack (GSimpleAction *action, GVariant *name, gpointer window)
{
  llk_pack_actions_show_map (window, g_variant_get_string (name, NULL));
}

/* The pack that the window shows on the map, or NULL. */
static LlkPackLoader *
get_pack (gpointer window)
{
  LlkScreen *screen = llk_window_get_screen (window);

  return LLK_IS_MAP_SCREEN (screen) ? llk_map_screen_get_pack (LLK_MAP_SCREEN (screen)) : NULL;
}

static const char *
get_shown (gpointer window)
{
  return get_pack (window) != NULL ? llk_pack_loader_get_name (get_pack (window)) : NULL;
}

/* NULL if that pack has no level @number. */
static const LlkPackLevel *
get_level (gpointer window, GVariant *number)
{
  LlkPackLoader *pack = get_pack (window);
  const int level = g_variant_get_int32 (number);

  if (pack == NULL || level < 1 || level > llk_pack_loader_count_levels (pack))
    return NULL;
  return llk_pack_loader_get_level (pack, level);
}

static void
on_edit (GSimpleAction *action, GVariant *number, gpointer window)
{
  const LlkPackLevel *level = get_level (window, number);
  g_autoptr (LlkPackLoader) pack = level != NULL ? g_object_ref (get_pack (window)) : NULL;

  if (level != NULL)
    llk_editor_screens_edit (window, level->deal, level->title, llk_pack_loader_get_name (pack),
                             g_variant_get_int32 (number));
}

static void
save_chosen (GtkWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      get_shown (window) != NULL ? llk_pack_folder_load (get_shown (window), &error) : NULL;

  if (bytes != NULL)
    llk_save_as_write_text (
        window, file, g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), _ ("Pack saved"));
  else if (error != NULL)
    llk_window_report (LLK_WINDOW (window), error->message);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = g_strconcat (get_shown (window), ".txt", NULL);

  llk_file_dialog_present (window, LLK_FILE_DIALOG_SAVE, _ ("Save Pack As"), name, save_chosen);
}

static void
on_answered (GtkWidget *window, const char *answer)
{
  g_autoptr (LlkPackLoader) pack = g_object_steal_data (G_OBJECT (window), PACK_KEY);
  const int number = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (window), NUMBER_KEY));
  g_autoptr (GError) error = NULL;
  const char *name;

  if (pack == NULL || !g_str_equal (answer, "remove"))
    return;
  name = llk_pack_loader_get_name (pack);
  if (number > 0 ? llk_pack_folder_remove_level (llk_games[0], name, number,
                                                 llk_pack_loader_get_level (pack, number)->checksum, &error)
                 : llk_pack_folder_remove (name, &error))
    llk_pack_actions_show_map (LLK_WINDOW (window), llk_pack_folder_has (name) ? name : NULL);
  else
    llk_window_report (LLK_WINDOW (window), error->message);
}

/* Removes the level @number, or with none the whole pack. */
static void
on_remove (GSimpleAction *action, GVariant *number, gpointer window)
{
  const LlkReply replies[] = { { "remove", _ ("Remove"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } };
  const LlkPackLevel *level = number != NULL ? get_level (window, number) : NULL;
  g_autofree char *name = NULL;
  g_autofree char *heading = NULL;

  if ((number != NULL && level == NULL) || g_object_get_data (window, PACK_KEY) != NULL)
    return;
  name = level != NULL ? llk_pack_name_level (g_variant_get_int32 (number), level->title)
                       : g_strdup (get_shown (window));
  heading = g_strdup_printf (_ ("Remove “%s”?"), name);
  g_object_set_data_full (window, PACK_KEY, g_object_ref (get_pack (window)), g_object_unref);
  g_object_set_data (window, NUMBER_KEY, GINT_TO_POINTER (level != NULL ? g_variant_get_int32 (number) : 0));
  llk_question_dialog_present (
      window, heading, _ ("It will be deleted. Its stars come back if you open it again from a file."),
      replies, G_CALLBACK (on_answered));
}

static void
update_actions (LlkWindow *window)
{
  llk_action_set_enabled (window, "save-pack", get_shown (window) != NULL);
  llk_action_set_enabled (window, "remove-pack", get_shown (window) != NULL);
}

void
llk_pack_actions_add (LlkWindow *window)
{
  static const GActionEntry entries[] = { { "pack", on_pack, "s" },
                                          { "save-pack", on_save },
                                          { "remove-pack", on_remove },
                                          { "edit-level", on_edit, "i" },
                                          { "remove-level", on_remove, "i" } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect (window, "match-shown", G_CALLBACK (update_actions), NULL);
}
