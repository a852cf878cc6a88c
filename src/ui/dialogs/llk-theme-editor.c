#include "ui/dialogs/llk-theme-editor.h"

#include "paint/themes/llk-theme-draft.h"
#include "paint/themes/llk-theme-folder.h"
#include "paint/themes/llk-theme-own.h"
#include "paint/themes/llk-tiles.h"
#include "ui/board/llk-board-area.h"
#include "ui/dialogs/llk-file-dialog.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-drop.h"
#include "ui/system/llk-speech.h"

#include <glib/gi18n.h>

#define SHEET_HEIGHT 720
#define TILE_SIDE 64
#define PICTURE_SIDE 76
#define KEY "llk-editor"

/* Lives as long as its sheet. */
typedef struct
{
  GtkWidget *window;
  GtkWindow *sheet;
  LlkThemeDraft *draft;
  char *old_name;
  GtkBuilder *form;
} Editor;

static void
editor_free (gpointer data)
{
  Editor *self = data;

  g_object_unref (self->draft);
  g_object_unref (self->form);
  g_free (self->old_name);
  g_free (self);
}

static gpointer
get (const Editor *self, const char *id)
{
  return gtk_builder_get_object (self->form, id);
}

static char *
get_name (const Editor *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (get (self, "name"))));
}

static void
show_problems (const Editor *self, const char *text)
{
  gtk_label_set_text (get (self, "problems"), text);
  gtk_widget_set_visible (get (self, "warning"), *text != '\0');
  llk_accessible_name_set (get (self, "warning"), text);
}

static void
update (GtkWindow *sheet)
{
  const Editor *self = g_object_get_data (G_OBJECT (sheet), KEY);
  const guint n_faces = llk_theme_draft_count_faces (self->draft);
  const gboolean was_busy = gtk_widget_get_visible (get (self, "importing"));
  g_autofree char *name = get_name (self);
  g_autofree char *obstacle = llk_theme_draft_check (self->draft, name);
  g_autofree char *count = g_strdup_printf (ngettext ("%u picture", "%u pictures", n_faces), n_faces);
  const char *state = obstacle != NULL ? obstacle : count;
  guint n_done;
  guint n_all;
  const gboolean is_busy = llk_theme_draft_get_progress (self->draft, &n_done, &n_all);
  g_autofree char *progress = g_strdup_printf ("%u / %u", n_done, n_all);
  g_autofree char *news = g_strjoin ("\n", state, llk_theme_draft_get_problems (self->draft), NULL);

  if (was_busy && !is_busy && gtk_widget_get_focus_child (get (self, "importing")) != NULL)
    gtk_widget_grab_focus (get (self, "add"));
  if (!is_busy && (was_busy || !g_str_equal (state, gtk_label_get_text (get (self, "state")))))
    llk_speech_say (GTK_WIDGET (sheet), was_busy ? news : state);
  gtk_label_set_text (get (self, "state"), state);
  gtk_widget_set_sensitive (get (self, "save"), obstacle == NULL && !is_busy);
  gtk_widget_set_visible (get (self, "importing"), is_busy);
  gtk_widget_set_visible (get (self, "invitation"), n_faces == 0 && !is_busy);
  gtk_widget_set_visible (get (self, "tiles"), n_faces > 0);
  gtk_progress_bar_set_fraction (get (self, "meter"), (double) n_done / n_all);
  gtk_progress_bar_set_text (get (self, "meter"), progress);
  show_problems (self, llk_theme_draft_get_problems (self->draft));
}

static void
draw_tile (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkPicture *picture = ((const LlkThemeDraftFace *) data)->picture;
  const LlkLook look = llk_board_area_get_look (GTK_WIDGET (area));
  g_autoptr (LlkTheme) theme = llk_theme_new ();
  g_autoptr (LlkTiles) tiles = llk_tiles_new (theme, TILE_SIDE, TILE_SIDE, look.scale, look.contrast);

  g_array_append_vals (llk_theme_add_face (theme, ""),
                       &(LlkFaceLayer){ .bitmap = cairo_surface_reference (picture->image) }, 1);
  g_array_index (theme->faces, LlkFace, 0).is_photo = (picture->traits & LLK_PICTURE_PHOTO) != 0;
  llk_stamp_draw (llk_tiles_get_stamp (tiles, 0, LLK_TILE_PLAIN, (LlkPoint){ 4, height - TILE_SIDE - 4 }, 1),
                  cr);
}

static void
on_remove (GtkWidget *button, LlkThemeDraftFace *face)
{
  const Editor *self = g_object_get_data (G_OBJECT (gtk_widget_get_root (button)), KEY);
  GtkWidget *card = gtk_widget_get_ancestor (button, GTK_TYPE_FLOW_BOX_CHILD);
  GtkWidget *next = gtk_widget_get_next_sibling (card) != NULL ? gtk_widget_get_next_sibling (card)
                                                               : gtk_widget_get_prev_sibling (card);

  gtk_widget_grab_focus (next != NULL ? g_object_get_data (G_OBJECT (next), "llk-button")
                                      : get (self, "add"));
  gtk_flow_box_remove (get (self, "tiles"), card);
  llk_theme_draft_remove (self->draft, face);
}

static void
on_added (GtkWindow *sheet, LlkThemeDraftFace *face)
{
  const Editor *self = g_object_get_data (G_OBJECT (sheet), KEY);
  /* Translators: %s is the name of a picture. */
  g_autofree char *label = g_strdup_printf (_ ("Remove %s"), face->name);
  GtkDrawingArea *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE, "content-height", PICTURE_SIDE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "tooltip-text", face->name, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", picture, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                                    label, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", overlay, NULL);

  gtk_drawing_area_set_draw_func (picture, draw_tile, face, NULL);
  gtk_overlay_add_overlay (overlay, button);
  llk_accessible_name_set (button, label);
  llk_accessible_name_set (card, face->name);
  g_object_set_data (G_OBJECT (card), "llk-button", button);
  g_signal_connect (button, "clicked", G_CALLBACK (on_remove), face);
  gtk_flow_box_append (get (self, "tiles"), card);
}

static void
add_file (GtkWindow *sheet, GFile *file)
{
  llk_theme_draft_add (((Editor *) g_object_get_data (G_OBJECT (sheet), KEY))->draft, file);
}

static void
on_add (GtkWindow *sheet)
{
  llk_file_dialog_present_for_pictures (sheet, _ ("Choose Pictures"), add_file);
}

static void
on_drop (gpointer sheet, const GSList *files)
{
  for (; files != NULL; files = files->next)
    add_file (sheet, files->data);
}

/* The theme in use goes first, so that nothing looks for a folder that has gone. */
static void
finish (const Editor *self, const char *theme, const GError *error)
{
  g_autofree char *folder = llk_theme_get_folder (self->old_name);

  if (error != NULL)
    {
      show_problems (self, error->message);
      gtk_widget_grab_focus (get (self, "warning"));
      return;
    }
  if (theme != NULL)
    gtk_widget_activate_action (self->window, "win.theme", "s", theme);
  if (self->old_name != NULL)
    llk_theme_folder_forget (folder);
  gtk_window_close (self->sheet);
}

static void
on_save (Editor *self)
{
  g_autofree char *name = get_name (self);
  g_autofree char *id = g_strconcat (LLK_THEME_OWN_PREFIX, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (get (self, "save")))
    return;
  llk_theme_draft_save (self->draft, name, &error);
  finish (self, id, error);
}

/* In libadwaita 1.2, the question must go before its window does. */
static void
delete_theme (gpointer data)
{
  g_autoptr (GtkWindow) sheet = data;
  const Editor *self = g_object_get_data (G_OBJECT (sheet), KEY);
  g_autoptr (GVariant) current = g_action_group_get_action_state (G_ACTION_GROUP (self->window), "theme");
  g_autofree char *id = g_strconcat (LLK_THEME_OWN_PREFIX, self->old_name, NULL);
  g_autoptr (GError) error = NULL;

  llk_theme_draft_delete (self->draft, &error);
  finish (self,
          current != NULL && g_str_equal (g_variant_get_string (current, NULL), id) ? LLK_THEME_DEFAULT
                                                                                    : NULL,
          error);
}

static void
on_delete_answered (GtkWindow *sheet, const char *answer)
{
  if (g_str_equal (answer, "delete"))
    g_idle_add_once (delete_theme, g_object_ref (sheet));
}

static void
on_delete (Editor *self)
{
  g_autofree char *body =
      g_strdup_printf (_ ("The folder of “%s” will be moved to the trash."), self->old_name);

  llk_question_dialog_present (self->sheet, _ ("Delete This Theme?"), body,
                               (LlkReply[]){ { "delete", _ ("Delete"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } },
                               G_CALLBACK (on_delete_answered));
}

/* “My Pictures”, or with a number where that is taken. */
static char *
suggest_name (void)
{
  g_auto (GStrv) taken = llk_theme_list_own ();
  char *name = g_strdup (_ ("My Pictures"));

  for (guint number = 2; g_strv_contains ((const char *const *) taken, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", _ ("My Pictures"), number);
    }
  return name;
}

void
llk_theme_editor_present (GtkWidget *window, const char *name, const GSList *files)
{
  LlkSheet *sheet = llk_sheet_new (window, name != NULL ? _ ("Edit Theme") : _ ("New Theme"), SHEET_HEIGHT);
  g_autofree char *suggested = suggest_name ();
  Editor *self = g_new (Editor, 1);

  g_type_ensure (LLK_TYPE_PASSAGE);
  *self = (Editor){ window, GTK_WINDOW (sheet), llk_theme_draft_new (name), g_strdup (name),
                    gtk_builder_new_from_resource ("/com/example/Lianliankan/ui/theme-editor.ui") };
  g_object_set_data_full (G_OBJECT (sheet), KEY, self, editor_free);
  adw_header_bar_pack_end (llk_sheet_get_header (sheet), get (self, "save"));
  adw_preferences_group_add (llk_sheet_add_group (sheet, NULL, NULL), get (self, "page"));
  gtk_editable_set_text (get (self, "name"), name != NULL ? name : suggested);
  gtk_widget_set_visible (get (self, "delete"), name != NULL);
  llk_accessible_name_describe (get (self, "add"), gtk_label_get_text (get (self, "invitation")));

  g_signal_connect_object (self->draft, "added", G_CALLBACK (on_added), sheet, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (update), sheet, G_CONNECT_SWAPPED);
  g_signal_connect_object (get (self, "name"), "changed", G_CALLBACK (update), sheet, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (get (self, "name"), "activate", G_CALLBACK (on_save), self);
  g_signal_connect_swapped (get (self, "save"), "clicked", G_CALLBACK (on_save), self);
  g_signal_connect_swapped (get (self, "add"), "clicked", G_CALLBACK (on_add), sheet);
  g_signal_connect_swapped (get (self, "stop"), "clicked", G_CALLBACK (llk_theme_draft_stop), self->draft);
  g_signal_connect_swapped (get (self, "delete"), "clicked", G_CALLBACK (on_delete), self);
  llk_drop_accept_files (GTK_WIDGET (sheet), on_drop, sheet);
  for (; files != NULL; files = files->next)
    llk_theme_draft_add (self->draft, files->data);
  update (self->sheet);
  gtk_window_set_focus (self->sheet, get (self, "add"));
  gtk_window_present (self->sheet);
}
