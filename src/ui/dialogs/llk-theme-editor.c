#include "ui/dialogs/llk-theme-editor.h"

#include "paint/themes/llk-picture-cache.h"
#include "paint/themes/llk-theme-draft.h"
#include "paint/themes/llk-theme-own.h"
#include "ui/dialogs/llk-file-dialog.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/pictures/llk-crop-view.h"
#include "ui/pictures/llk-tile-preview.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-double-click.h"
#include "ui/system/llk-drop.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define SHEET_HEIGHT 720
#define FACE_KEY "llk-face"

/* The picture that is being cropped takes the sheet's height, less the room for all else. */
#define CONTROLS_HEIGHT 226
#define MIN_PICTURE_HEIGHT 140
#define MAX_PICTURE_HEIGHT 400

G_DECLARE_FINAL_TYPE (LlkThemeEditor, llk_theme_editor, LLK, THEME_EDITOR, LlkSheet)

struct _LlkThemeEditor
{
  LlkSheet parent_instance;
  GtkWidget *save;
  GtkWidget *done;
  GtkWidget *picture_page;
  LlkCropView *crop;
  GtkWidget *tiles_page;
  GtkEditable *name;
  GtkWidget *add;
  GtkLabel *state;
  GtkWidget *importing;
  GtkProgressBar *meter;
  LlkPassage *problems;
  GtkWidget *invitation;
  GtkWidget *advice;
  GtkFlowBox *tiles;
  GtkWidget *delete;

  GtkWidget *window;
  LlkThemeDraft *draft;
  char *old_name;
  char *first_name; /* what the entry began with */
  char *said_problems;
  LlkPoint cell;        /* the size of a tile in play */
  GtkWidget *open_card; /* whose picture is being cropped, or NULL */
  double tiles_height;  /* of the page of tiles, and how far it was scrolled, while a picture is open */
  double tiles_scroll;
  gboolean has_told_keys;
  gboolean is_asking;
  gboolean may_close; /* without a question */
};

G_DEFINE_FINAL_TYPE (LlkThemeEditor, llk_theme_editor, LLK_TYPE_SHEET)

static char *
get_name (LlkThemeEditor *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static LlkThemeDraftFace *
get_face (GtkWidget *card)
{
  return g_object_get_data (G_OBJECT (card), FACE_KEY);
}

static void
draw_card (LlkThemeEditor *self, GtkWidget *card)
{
  const LlkThemeDraftFace *face = get_face (card);

  llk_tile_preview_show (LLK_TILE_PREVIEW (gtk_widget_get_first_child (card)), face->image,
                         face->picture->traits, self->cell);
}

static void
name_card (GtkWidget *card)
{
  const LlkThemeDraftFace *face = get_face (card);
  g_autofree char *name = face->left_out_for != NULL
                              ? llk_theme_describe_twin (face->name, face->left_out_for->name)
                              : g_strdup (face->name);

  if (g_strcmp0 (name, gtk_widget_get_tooltip_text (card)) == 0)
    return;
  llk_widget_set_css_class (card, "left-out", face->left_out_for != NULL);
  llk_accessible_name_set (card, name);
  gtk_widget_set_tooltip_text (card, name);
  llk_accessible_name_describe (card, NULL); /* or the tooltip would repeat the name */
}

static void
on_tiles_entered (LlkThemeEditor *self)
{
  if (!self->has_told_keys)
    llk_speech_say (GTK_WIDGET (self), _ ("Enter opens the picture, and Delete removes it."));
  self->has_told_keys = TRUE;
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
  g_autofree char *problems = llk_theme_draft_get_problems (self->draft);
  g_autofree char *news = g_strjoin ("\n", state, problems, NULL);

  if (was_busy && !is_busy && gtk_widget_get_focus_child (self->importing) != NULL)
    gtk_widget_grab_focus (self->add);
  if (!is_busy && (was_busy || (*problems != '\0' && g_strcmp0 (problems, self->said_problems) != 0)))
    llk_speech_say (GTK_WIDGET (self), news);
  else if (!is_busy && !g_str_equal (state, gtk_label_get_text (self->state)))
    llk_speech_say (GTK_WIDGET (self), state);
  g_free (self->said_problems);
  self->said_problems = g_strdup (problems);
  gtk_label_set_text (self->state, state);
  gtk_widget_set_sensitive (self->save, obstacle == NULL && !is_busy);
  gtk_widget_set_visible (self->importing, is_busy);
  gtk_widget_set_visible (self->invitation, n_faces == 0 && !is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), n_faces > 0);
  gtk_widget_set_visible (self->advice, n_faces > 0);
  gtk_progress_bar_set_fraction (self->meter, (double) n_done / n_all);
  gtk_progress_bar_set_text (self->meter, progress);
  llk_passage_set_text (self->problems, problems);
  for (int i = 0; gtk_flow_box_get_child_at_index (self->tiles, i) != NULL; i++)
    name_card (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->tiles, i)));
}

static const char *
get_title (const char *old_name)
{
  return old_name != NULL ? _ ("Edit Theme") : _ ("New Theme");
}

/* Shows the picture of @card, or for NULL all the tiles. */
static void
turn_page (LlkThemeEditor *self, GtkWidget *card)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (self->tiles_page, GTK_TYPE_SCROLLED_WINDOW)));

  if (card != NULL)
    {
      self->tiles_height = gtk_adjustment_get_upper (scroll);
      self->tiles_scroll = gtk_adjustment_get_value (scroll);
    }
  gtk_adjustment_set_upper (scroll, self->tiles_height);
  gtk_adjustment_set_value (scroll, card != NULL ? 0 : self->tiles_scroll);
  self->open_card = card;
  llk_double_click_ignore_second ();
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_window_set_title (GTK_WINDOW (self), card != NULL ? get_face (card)->name : get_title (self->old_name));
  gtk_widget_set_visible (self->picture_page, card != NULL);
  gtk_widget_set_visible (self->done, card != NULL);
  gtk_widget_set_visible (self->tiles_page, card == NULL);
  gtk_widget_set_visible (self->save, card == NULL);
}

static void
show_picture (LlkThemeEditor *self, GtkWidget *card)
{
  const LlkThemeDraftFace *face = get_face (card);

  turn_page (self, card);
  llk_crop_view_show (self->crop, face->name, face->picture, face->crop);
}

/* However the player leaves a picture, its crop is kept. */
static void
show_tiles (LlkThemeEditor *self)
{
  GtkWidget *card = self->open_card;

  if (card == NULL)
    return;
  turn_page (self, NULL);
  llk_theme_draft_crop (self->draft, get_face (card), llk_crop_view_get_crop (self->crop));
  draw_card (self, card);
  gtk_widget_grab_focus (card);
}

static void
remove_card (LlkThemeEditor *self, GtkWidget *card)
{
  LlkThemeDraftFace *face = get_face (card);
  GtkWidget *next = gtk_widget_get_next_sibling (card);

  if (next == NULL)
    next = gtk_widget_get_prev_sibling (card);
  gtk_widget_grab_focus (next != NULL ? next : self->add);
  gtk_flow_box_remove (self->tiles, card);
  llk_theme_draft_remove (self->draft, face);
}

static void
on_remove (LlkThemeEditor *self)
{
  GtkWidget *card = self->open_card;

  if (card == NULL)
    return;
  turn_page (self, NULL);
  remove_card (self, card);
}

static gboolean
on_delete_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));

  if (focus == NULL || get_face (focus) == NULL)
    return GDK_EVENT_PROPAGATE;
  remove_card (LLK_THEME_EDITOR (widget), focus);
  return GDK_EVENT_STOP;
}

static void
on_added (LlkThemeEditor *self, LlkThemeDraftFace *face)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", g_object_new (LLK_TYPE_TILE_PREVIEW, NULL), NULL);

  g_object_set_data (G_OBJECT (card), FACE_KEY, face);
  name_card (card);
  draw_card (self, card);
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
  self->may_close = TRUE;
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

static void
discard (gpointer data)
{
  g_autoptr (LlkThemeEditor) self = data;

  self->may_close = TRUE;
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_discard_answered (LlkThemeEditor *self, const char *answer)
{
  self->is_asking = FALSE;
  if (g_str_equal (answer, "discard"))
    g_idle_add_once (discard, g_object_ref (self));
}

/* On a picture, Escape and the close button lead back to the tiles. */
static gboolean
on_close_request (LlkThemeEditor *self)
{
  g_autofree char *name = get_name (self);
  const LlkReply replies[] = { { "cancel", _ ("Keep Editing") },
                               { "discard", _ ("Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { NULL } };

  if (self->open_card != NULL)
    show_tiles (self);
  else if (self->may_close
           || (!llk_theme_draft_is_changed (self->draft) && g_str_equal (name, self->first_name)))
    return GDK_EVENT_PROPAGATE;
  else if (!self->is_asking)
    {
      self->is_asking = TRUE;
      llk_question_dialog_present (GTK_WINDOW (self), _ ("Discard Your Changes?"),
                                   _ ("This theme has changes that are not saved."), replies,
                                   G_CALLBACK (on_discard_answered));
    }
  return GDK_EVENT_STOP;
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
  g_free (self->first_name);
  g_free (self->said_problems);
  G_OBJECT_CLASS (llk_theme_editor_parent_class)->finalize (object);
}

static void
llk_theme_editor_class_init (LlkThemeEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_theme_editor_finalize;
  g_type_ensure (LLK_TYPE_CROP_VIEW);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "theme-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, save);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, done);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, picture_page);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, crop);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, tiles_page);
  gtk_widget_class_bind_template_child (widget_class, LlkThemeEditor, advice);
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
  gtk_widget_class_bind_template_callback (widget_class, show_picture);
  gtk_widget_class_bind_template_callback (widget_class, show_tiles);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_tiles_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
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
  LlkThemeEditor *self = llk_sheet_new (llk_theme_editor_get_type (), window, get_title (name), SHEET_HEIGHT);

  self->window = window;
  self->draft = llk_theme_draft_new (name);
  self->old_name = g_strdup (name);
  gtk_widget_set_visible (self->delete, name != NULL);
  self->first_name = name != NULL ? g_strstrip (g_strdup (name)) : suggest_name ();
  self->cell = llk_tile_preview_measure_cell (window);
  llk_crop_view_set_up (
      self->crop, self->cell,
      CLAMP (gtk_widget_get_height (window) - CONTROLS_HEIGHT, MIN_PICTURE_HEIGHT, MAX_PICTURE_HEIGHT));
  gtk_editable_set_text (self->name, name != NULL ? name : self->first_name);
  g_signal_connect_object (self->name, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "added", G_CALLBACK (on_added), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  on_drop (self, files);
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->add);
  gtk_window_present (GTK_WINDOW (self));
}
