#include "ui/editor/llk-level-dialog.h"

#include "core/llk-text.h"
#include "core/text/llk-menu-item.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-store-io.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-double-click.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-menu-button.h"

#include <glib/gi18n.h>

#define WIDTH 440

G_DECLARE_FINAL_TYPE (LlkLevelDialog, llk_level_dialog, LLK, LEVEL_DIALOG, LlkSheet)

struct _LlkLevelDialog
{
  LlkSheet parent_instance;
  GtkButton *save;
  GtkEditable *title;
  GtkWidget *pack_group;
  GtkEditable *pack;
  GtkMenuButton *packs;
  GtkLabel *notice;

  LlkScreen *screen;
  LlkEditor *editor;
  LlkDraft *level;
  LlkSaveKind kind;
  gboolean replaces; /* the player was told that saving would replace something else */
  LlkTask *saving;
};

G_DEFINE_FINAL_TYPE (LlkLevelDialog, llk_level_dialog, LLK_TYPE_SHEET)

static LlkEditorOrigin
get_origin (LlkLevelDialog *self)
{
  if (self->kind != LLK_SAVE_IN_PACK)
    return (LlkEditorOrigin){ NULL };
  return llk_editor_get_origin (self->editor, gtk_editable_get_text (self->pack),
                                gtk_editable_get_text (self->title));
}

static void
label_button (LlkLevelDialog *self)
{
  gtk_button_set_label (self->save,
                        self->replaces || get_origin (self).level != NULL ? _ ("Replace") : _ ("Save"));
}

static void
on_changed (LlkLevelDialog *self)
{
  self->replaces = FALSE;
  label_button (self);
  gtk_widget_remove_css_class (GTK_WIDGET (self->notice), "error");
  if (get_origin (self).level != NULL)
    gtk_label_set_text (self->notice,
                        _ ("This replaces the old level. A changed board starts with no stars."));
  else
    gtk_label_set_text (self->notice,
                        self->kind == LLK_SAVE_IN_PACK
                            ? _ ("A pack is played from the map, and can be sent to a friend as one file.")
                            : _ ("A layout keeps the shape and the stones. Free Play puts new tiles on it."));
}

static void
show_problem (LlkLevelDialog *self, const char *text)
{
  gtk_label_set_text (self->notice, text);
  gtk_widget_add_css_class (GTK_WIDGET (self->notice), "error");
  llk_speech_say (GTK_WIDGET (self), text);
}

static void
say_saved (LlkLevelDialog *self, const char *name, int number)
{
  const gboolean is_in_pack = self->kind == LLK_SAVE_IN_PACK;
  g_autoptr (GVariant) target =
      g_variant_ref_sink (g_variant_new_take_string (g_strconcat (name, is_in_pack ? NULL : ".txt", NULL)));
  g_autofree char *action = g_action_print_detailed_name (is_in_pack ? "win.pack" : "win.layout", target);
  g_autofree char *text = is_in_pack ? g_strdup_printf (_ ("Saved as level %d of “%s”"), number, name)
                                     : g_strdup_printf (_ ("Saved as the layout “%s”"), name);
  LlkMessageBar *messages = llk_screen_get_messages (self->screen);

  llk_message_bar_post (
      messages, LLK_SLOT_POSITION,
      &(LlkMessage){ text, { { is_in_pack ? _ ("Show Pack") : _ ("Play"), action } }, .is_closable = TRUE });
  llk_message_bar_announce (messages, text);
}

/* A new level with no title is added again by the next save, so that a player can save variations of it. */
static void
note_origin (LlkLevelDialog *self, const char *pack, LlkEditorOrigin saved)
{
  const char *title = self->level->title;
  const gboolean stays = *title != '\0' || llk_editor_get_origin (self->editor, pack, title).level != NULL;

  llk_editor_set_pack (self->editor, pack, stays ? saved : (LlkEditorOrigin){ NULL });
}

/* The dialog may have been closed meanwhile. */
static void
on_saved (gpointer data, const char *name, LlkEditorOrigin saved, const GError *error)
{
  g_autoptr (LlkLevelDialog) self = data;
  const int number = saved.number;
  const gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (self));

  g_signal_emit_by_name (self->screen, "save-ended", number > 0);
  if (number == 0 && is_open)
    {
      show_problem (self, error->message);
      self->replaces = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
      llk_widget_set_css_class (GTK_WIDGET (self->notice), "error", !self->replaces);
      label_button (self);
      llk_double_click_ignore_second ();
      return;
    }
  if (number > 0 && self->kind == LLK_SAVE_IN_PACK && self->level->number == self->editor->draft->number)
    note_origin (self, name, saved);
  if (is_open)
    gtk_window_destroy (GTK_WINDOW (self));
  if (gtk_widget_get_root (GTK_WIDGET (self->screen)) == NULL)
    return;
  if (number == 0)
    llk_message_bar_tell (llk_screen_get_messages (self->screen), LLK_SLOT_PROBLEM, error->message);
  else
    say_saved (self, name, number);
}

static void
on_save (LlkLevelDialog *self)
{
  GtkEditable *entry = self->kind == LLK_SAVE_IN_PACK ? self->pack : self->title;
  const char *text = gtk_editable_get_text (entry);
  g_auto (GStrv) packs = llk_pack_folder_list ();
  const gboolean is_listed =
      self->kind == LLK_SAVE_IN_PACK && g_strv_contains ((const char *const *) packs, text);
  g_autofree char *name = is_listed ? g_strdup (text) : llk_store_clean_name (text);

  if (self->saving != NULL)
    return;
  if (*name == '\0')
    {
      show_problem (self, _ ("It needs a name."));
      gtk_widget_grab_focus (GTK_WIDGET (entry));
      return;
    }
  if (self->kind == LLK_SAVE_IN_PACK)
    llk_editor_set_title (self->editor, gtk_editable_get_text (self->title));
  llk_text_replace (&self->level->title, g_strdup (gtk_editable_get_text (self->title)));
  g_signal_emit_by_name (self->screen, "save-begun");
  llk_editor_save (&self->saving, self->level, self->kind, name, get_origin (self), self->replaces, on_saved,
                   g_object_ref (self));
}

static void
on_pack_chosen (GtkWidget *self, const char *action, GVariant *name)
{
  gtk_editable_set_text (LLK_LEVEL_DIALOG (self)->pack, g_variant_get_string (name, NULL));
}

static void
offer_packs (LlkLevelDialog *self)
{
  g_auto (GStrv) names = llk_pack_folder_list ();
  g_autoptr (GMenu) menu = g_menu_new ();
  const char *last = self->editor->pack;

  for (char **name = names; *name != NULL; name++)
    llk_menu_add_named (menu, *name, "dialog.pack", g_variant_new_string (*name));
  llk_menu_button_set_choices (self->packs, G_MENU_MODEL (menu));
  llk_menu_button_set_name (self->packs, _ ("Your Packs"));
  gtk_widget_set_visible (GTK_WIDGET (self->packs), names[0] != NULL);
  gtk_editable_set_text (self->pack, last != NULL ? last : _ ("My Levels"));
}

static void
llk_level_dialog_finalize (GObject *object)
{
  LlkLevelDialog *self = LLK_LEVEL_DIALOG (object);

  llk_draft_free (self->level);
  g_object_unref (self->editor);
  g_object_unref (self->screen);
  G_OBJECT_CLASS (llk_level_dialog_parent_class)->finalize (object);
}

static void
llk_level_dialog_class_init (LlkLevelDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_level_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "level-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkLevelDialog, save);
  gtk_widget_class_bind_template_child (widget_class, LlkLevelDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LlkLevelDialog, pack_group);
  gtk_widget_class_bind_template_child (widget_class, LlkLevelDialog, pack);
  gtk_widget_class_bind_template_child (widget_class, LlkLevelDialog, packs);
  gtk_widget_class_bind_template_child (widget_class, LlkLevelDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_install_action (widget_class, "dialog.pack", "s", on_pack_chosen);
}

static void
llk_level_dialog_init (LlkLevelDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
llk_level_dialog_present (LlkScreen *screen, LlkEditor *editor, LlkSaveKind kind)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (screen)));
  LlkLevelDialog *self =
      llk_sheet_new (llk_level_dialog_get_type (), window,
                     kind == LLK_SAVE_IN_PACK ? _ ("Save in a Pack") : _ ("Save as Layout"), 0);

  self->screen = g_object_ref (screen);
  self->editor = g_object_ref (editor);
  self->level = llk_draft_copy (editor->check->filled);
  self->kind = kind;
  gtk_editable_set_text (self->title, editor->draft->title);
  gtk_widget_set_visible (self->pack_group, kind == LLK_SAVE_IN_PACK);
  offer_packs (self);
  on_changed (self);
  llk_sheet_fit_contents (LLK_SHEET (self), MIN (WIDTH, gtk_widget_get_width (window)));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->title));
  gtk_window_present (GTK_WINDOW (self));
}
