#include "core/llk-action.h"
#include "core/llk-data-folder.h"
#include "core/llk-error.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-export-unsaved.h"
#include "ui/app/llk-save-as.h"
#include "ui/app/llk-window-setup.h"
#include "ui/dialogs/llk-file-dialog.h"
#include "ui/screens/llk-replay-screen.h"
#include "ui/system/llk-drop.h"

#include <glib/gi18n.h>

static const LlkMatch *
get_match (LlkWindow *self)
{
  return llk_screen_get_match (llk_window_get_screen (self), NULL);
}

/* Shows @cause, which it takes, and passes it on to @error. Returns FALSE. */
static gboolean
report (LlkWindow *self, GError *cause, GError **error)
{
  llk_window_report (self, cause->message);
  g_propagate_error (error, cause);
  return FALSE;
}

static char *
get_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return g_filename_display_name (base != NULL ? base : "");
}

static gboolean
is_own_replay (GFile *file)
{
  g_autofree char *path = llk_data_folder_path ("replays", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return g_file_has_prefix (file, folder);
}

gboolean
llk_open_share_actions_open (LlkWindow *self, GFile *file, GError **error)
{
  g_autoptr (LlkMatch) match = NULL;
  g_autofree char *name = get_name (file);
  g_autofree char *note = NULL;
  g_autoptr (GBytes) pack =
      g_file_peek_path (file) != NULL ? llk_import_find_pack (g_file_peek_path (file)) : NULL;
  GError *cause = NULL;

  if (pack != NULL)
    {
      llk_pack_actions_open (self, name, pack);
      return TRUE;
    }
  if (g_file_peek_path (file) == NULL)
    llk_file_fail (&cause, LLK_FILE_ERROR_READ, "%s", _ ("Only files on this computer can be opened"));
  else
    match = llk_import_file (g_file_peek_path (file), llk_window_get_game (self)->rules, &note, &cause);
  if (match == NULL)
    {
      g_prefix_error (&cause, _ ("Cannot open “%s”: "), name);
      return report (self, cause, error);
    }

  if (llk_match_is_over (match))
    llk_window_watch (self, match, !is_own_replay (file));
  else
    {
      llk_match_set_origin (match, LLK_ORIGIN_FILE);
      llk_window_start (self, g_steal_pointer (&match));
    }
  if (note != NULL)
    llk_window_confirm (self, note);
  return TRUE;
}

gboolean
llk_open_share_actions_open_code (LlkWindow *self, const char *code, GError **error)
{
  GError *cause = NULL;
  LlkMatch *match = llk_import_code (code, &cause);

  if (match == NULL)
    return report (self, cause, error);
  llk_window_start (self, match);
  return TRUE;
}

static void
open_chosen (GtkWindow *window, GFile *file)
{
  llk_open_share_actions_open (LLK_WINDOW (window), file, NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  llk_file_dialog_present (self, LLK_FILE_DIALOG_OPEN, _ ("Open a Game, a Board or a Pack"), NULL,
                           open_chosen);
}

static void
on_open_path (GSimpleAction *action, GVariant *path, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_variant_get_string (path, NULL));

  llk_open_share_actions_open (self, file, NULL);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  llk_open_share_actions_open (self, file, NULL);
}

static void
on_drop (gpointer self, const GSList *files)
{
  llk_open_share_actions_open (self, files->data, NULL);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const GDate today = llk_clock_get_today (llk_window_get_clock (self));
  g_autofree char *name = NULL;

  if (get_match (self) == NULL)
    return;
  name = llk_export_name_file (get_match (self)->log->rules, &today, 1);
  llk_file_dialog_present (self, LLK_FILE_DIALOG_SAVE, _ ("Save Game As"), name, llk_save_as_write);
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GError *error = NULL;
  g_autofree char *code = get_match (self) != NULL ? llk_export_code (get_match (self), &error) : NULL;

  if (code != NULL)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (self), code);
      llk_window_confirm (self, _ ("Board code copied"));
    }
  else if (error != NULL)
    report (self, error, NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LlkWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)) && (text == NULL || !llk_room_actions_offer (self, text)))
    llk_open_share_actions_open_code (self, text != NULL ? text : "", NULL);
}

static void
on_paste_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);

  /* GTK 4.8 leaks a read that finds no text. */
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, on_pasted, g_object_ref (self));
  else
    llk_open_share_actions_open_code (self, "", NULL);
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (get_match (self) != NULL)
    llk_window_watch (self, get_match (self), llk_screen_shows_sent_game (llk_window_get_screen (self)));
}

static void
update_actions (LlkWindow *self)
{
  const gboolean shows_match = LLK_SCREEN_GET_CLASS (llk_window_get_screen (self))->get_match != NULL;

  llk_action_set_enabled (self, "save-as", shows_match);
  llk_action_set_enabled (self, "copy-code", shows_match);
  llk_action_set_enabled (self, "watch", shows_match);
}

void
llk_open_share_actions_add (LlkWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", on_open },       { "open-path", on_open_path, "s" }, { "open-uri", on_open_uri, "s" },
    { "save-as", on_save_as }, { "copy-code", on_copy_code },      { "paste-code", on_paste_code },
    { "watch", on_watch },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "screen-shown", G_CALLBACK (update_actions), NULL);
  llk_drop_accept_files (GTK_WIDGET (self), on_drop);
}
