#include "ui/dialogs/llk-theme-editor.h"

#include "paint/themes/llk-picture-cache.h"
#include "paint/themes/llk-theme-draft.h"
#include "paint/themes/llk-theme-own.h"
#include "paint/themes/llk-tiles.h"
#include "ui/board/llk-board-area.h"
#include "ui/dialogs/llk-file-dialog.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-drop.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define SHEET_HEIGHT 720
#define TILE_SIDE 64
#define PICTURE_SIDE 76

G_DECLARE_FINAL_TYPE (LlkThemeEditor, llk_theme_editor, LLK, THEME_EDITOR, LlkSheet)

struct _LlkThemeEditor
{
  LlkSheet parent_instance;
  GtkWidget *save;
  GtkEditable *name;
  GtkWidget *add;
  GtkLabel *state;
  GtkWidget *importing;
  GtkProgressBar *meter;
  LlkPassage *problems;
  GtkWidget *invitation;
  GtkFlowBox *tiles;
  GtkWidget *delete;

  GtkWidget *window;
  LlkThemeDraft *draft;
  char *old_name;
};

G_DEFINE_FINAL_TYPE (LlkThemeEditor, llk_theme_editor, LLK_TYPE_SHEET)

static char *
get_name (LlkThemeEditor *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static void
update (LlkThemeEditor *self)
{
  const guint n_faces = llk_theme_draft_count_faces (self->draft);
  const gboolean was_busy = gtk_widget_get_visible (self->importing);
  g_autofree char *name = get_name (self);
  g_autofree char *obstacle = llk_theme_draft_check (self->draft, name);
  g_autofree char *count = g_strdup_printf (ngettext ("%u picture", "%u pictures", n_faces), n_faces);
  const char *state = obstacle != NULL ? obstacle : count;
  guint n_done;
  guint n_all;
  const gboolean is_busy = llk_theme_draft_get_progress (self->draft, &n_done, &n_all);
  g_autofree char *progress = g_strdup_printf ("%u / %u", n_done, n_all);
  g_autofree char *news = g_strjoin ("\n", state, llk_theme_draft_get_problems (self->draft), NULL);

  if (was_busy && !is_busy && gtk_widget_get_focus_child (self->importing) != NULL)
    gtk_widget_grab_focus (self->add);
  if (!is_busy && (was_busy || !g_str_equal (state, gtk_label_get_text (self->state))))
    llk_speech_say (GTK_WIDGET (self), was_busy ? news : state);
  gtk_label_set_text (self->state, state);
  gtk_widget_set_sensitive (self->save, obstacle == NULL && !is_busy);
  gtk_widget_set_visible (self->importing, is_busy);
  gtk_widget_set_visible (self->invitation, n_faces == 0 && !is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), n_faces > 0);
  gtk_progress_bar_set_fraction (self->meter, (double) n_done / n_all);
  gtk_progress_bar_set_text (self->meter, progress);
  llk_passage_set_text (self->problems, llk_theme_draft_get_problems (self->draft));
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
  LlkThemeEditor *self = LLK_THEME_EDITOR (gtk_widget_get_root (button));
  GtkWidget *card = gtk_widget_get_ancestor (button, GTK_TYPE_FLOW_BOX_CHILD);
  GtkWidget *next = gtk_widget_get_next_sibling (card);

  if (next == NULL)
    next = gtk_widget_get_prev_sibling (card);
  /* A card holds an overlay, whose last child is its button. */
  gtk_widget_grab_focus (next != NULL ? gtk_widget_get_last_child (gtk_widget_get_first_child (next))
                                      : self->add);
  gtk_flow_box_remove (self->tiles, card);
  llk_theme_draft_remove (self->draft, face);
}

static void
on_added (LlkThemeEditor *self, LlkThemeDraftFace *face)
{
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
  g_signal_connect (button, "clicked", G_CALLBACK (on_remove), face);
  gtk_flow_box_append (self->tiles, card);
}

static void
add_file (GtkWindow *sheet, GFile *file)
{
  llk_theme_draft_add (LLK_THEME_EDITOR (sheet)->draft, file);
}

static void
on_add (GtkWindow *sheet)
{
  llk_file_dialog_present (sheet, LLK_FILE_DIALOG_PICTURES, _ ("Choose Pictures"), NULL, add_file);
}

static void
on_drop (gpointer sheet, const GSList *files)
{
  for (; files != NULL; files = files->next)
    add_file (sheet, files->data);
}

/* The theme is switched before the old folder is forgotten, so that nothing looks for a folder that has gone.
 */
static void
finish (LlkThemeEditor *self, const char *theme, const GError *error)
{
  g_autofree char *folder = llk_theme_get_folder (self->old_name);

  if (error != NULL)
    {
      llk_passage_set_text (self->problems, error->message);
      gtk_widget_grab_focus (GTK_WIDGET (self->problems));
      return;
    }
  if (theme != NULL)
    gtk_widget_activate_action (self->window, "win.theme", "s", theme);
  if (self->old_name != NULL)
    llk_picture_cache_forget (folder);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_save (LlkThemeEditor *self)
{
  g_autofree char *name = get_name (self);
  g_autofree char *id = g_strconcat (LLK_THEME_OWN_PREFIX, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (self->save))
    return;
  llk_theme_draft_save (self->draft, name, &error);
  finish (self, id, error);
}

/* In libadwaita 1.2, the question must close before its window is destroyed. */
static void
delete_theme (gpointer data)
{
  g_autoptr (LlkThemeEditor) self = data;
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
on_delete (LlkThemeEditor *self)
{
  g_autofree char *body =
      g_strdup_printf (_ ("The folder of “%s” will be moved to the trash."), self->old_name);

  llk_question_dialog_present (GTK_WINDOW (self), _ ("Delete This Theme?"), body,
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

static void
on_cancel (LlkThemeEditor *self)
{
  llk_theme_draft_stop (self->draft);
}

static void
llk_theme_editor_finalize (GObject *object)
{
  LlkThemeEditor *self = LLK_THEME_EDITOR (object);

  g_object_unref (self->draft);
  g_free (self->old_name);
  G_OBJECT_CLASS (llk_theme_editor_parent_class)->finalize (object);
}

static void
llk_theme_editor_class_init (LlkThemeEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_theme_editor_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "theme-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, save);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, name);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, add);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, state);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, importing);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, meter);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, problems);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, invitation);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, tiles);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, delete);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
llk_theme_editor_init (LlkThemeEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_accessible_name_describe (self->add, gtk_label_get_text (GTK_LABEL (self->invitation)));
  llk_drop_accept_files (GTK_WIDGET (self), on_drop);
}

void
llk_theme_editor_present (GtkWidget *window, const char *name, const GSList *files)
{
  LlkThemeEditor *self = llk_sheet_new (llk_theme_editor_get_type (), window,
                                        name != NULL ? _ ("Edit Theme") : _ ("New Theme"), SHEET_HEIGHT);
  g_autofree char *suggested = suggest_name ();

  self->window = window;
  self->draft = llk_theme_draft_new (name);
  self->old_name = g_strdup (name);
  gtk_widget_set_visible (self->delete, name != NULL);
  gtk_editable_set_text (self->name, name != NULL ? name : suggested);
  g_signal_connect_object (self->name, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "added", G_CALLBACK (on_added), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  on_drop (self, files);
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->add);
  gtk_window_present (GTK_WINDOW (self));
}
