#include "ui/dialogs/llk-shortcuts-dialog.h"

#include "ui/board/llk-key-bindings.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-shortcuts.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define NO_CONTROL G_MAXUINT

G_DECLARE_FINAL_TYPE (LlkShortcutsDialog, llk_shortcuts_dialog, LLK, SHORTCUTS_DIALOG, LlkSheet)

struct _LlkShortcutsDialog
{
  LlkSheet parent_instance;
  GtkWidget *instruction;
  AdwPreferencesGroup *board;
  GtkWidget *reset;
  AdwPreferencesGroup *general;

  const LlkControl *controls;
  GSettings *settings;
  GPtrArray *boxes;    /* each control's keycaps */
  guint asking;        /* the control that waits for a new key */
  AdwActionRow *noted; /* the row that has a note under its title, or NULL */
};

G_DEFINE_FINAL_TYPE (LlkShortcutsDialog, llk_shortcuts_dialog, LLK_TYPE_SHEET)

/* NULL for a key that needs no mention of its own. */
static char *
name_key (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  if (accelerator == NULL || !gtk_accelerator_parse (accelerator, &keyval, &modifiers)
      || keyval == GDK_KEY_Shift_R
      || (modifiers != 0 && keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9))
    return NULL;
  return keyval == GDK_KEY_Shift_L ? g_strdup (C_ ("key", "Shift"))
                                   : gtk_accelerator_get_label (keyval, modifiers);
}

static void
add_keycap (GtkBox *box, const char *accelerator)
{
  g_autofree char *label = name_key (accelerator);

  if (label != NULL)
    gtk_box_append (box, llk_accessible_name_new_quiet_label (label, "keycap"));
}

static void
show_keys (const LlkShortcutsDialog *self)
{
  for (guint i = 0; i < self->boxes->len; i++)
    {
      g_auto (GStrv) keys = llk_key_bindings_list (&self->controls[i], self->settings);
      GtkBox *box = g_ptr_array_index (self->boxes, i);

      llk_widget_remove_children (GTK_WIDGET (box));
      if (i == self->asking || keys[0] == NULL)
        gtk_box_append (box, llk_accessible_name_new_quiet_label (
                                 i == self->asking ? _ ("Press a key…") : _ ("No key"), "label"));
      for (char **key = keys; i != self->asking && *key != NULL; key++)
        add_keycap (box, *key);
      llk_accessible_name_set_by_labels (gtk_widget_get_ancestor (GTK_WIDGET (box), GTK_TYPE_LIST_BOX_ROW));
    }
}

/* Shows @text, which may be NULL, in the row that is asking. */
static void
show_note (LlkShortcutsDialog *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text != NULL ? text : "", -1);

  if (self->noted != NULL)
    adw_action_row_set_subtitle (self->noted, "");
  self->noted = NULL;
  if (text == NULL)
    return;
  self->noted =
      ADW_ACTION_ROW (gtk_widget_get_ancestor (self->boxes->pdata[self->asking], ADW_TYPE_ACTION_ROW));
  adw_action_row_set_subtitle (
      self->noted, adw_preferences_row_get_use_markup (ADW_PREFERENCES_ROW (self->noted)) ? markup : text);
}

/* Binds the key, and returns what else that changes, or NULL. */
static char *
bind_key (const LlkShortcutsDialog *self, guint keyval, guint keycode)
{
  const LlkControl *loser =
      llk_key_bindings_bind (self->controls, self->settings, self->asking, keyval, keycode);
  g_auto (GStrv) keys = loser != NULL ? llk_key_bindings_list (loser, self->settings) : NULL;
  g_autofree char *label = loser != NULL && keys[0] != NULL ? name_key (keys[0]) : NULL;

  if (loser != NULL)
    /* Translators: what a key does, and a key. */
    return g_strdup_printf (_ ("“%s” had that key, and now has %s"), _ (loser->title),
                            label != NULL ? label : _ ("No key"));
  for (const LlkShortcut *shortcut = llk_shortcuts_list (); shortcut->action != NULL; shortcut++)
    if (shortcut->plain_key != NULL && shortcut->needs == LLK_NEEDS_NOTHING
        && gdk_keyval_from_name (shortcut->plain_key) == gdk_keyval_to_lower (keyval))
      /* Translators: %s is a shortcut, such as Pause. */
      return g_strdup_printf (_ ("That key no longer serves for “%s” during play"), _ (shortcut->title));
  return NULL;
}

static void
on_row_activated (GtkListBoxRow *row, LlkShortcutsDialog *self)
{
  show_note (self, NULL);
  self->asking = gtk_list_box_row_get_index (row);
  show_keys (self);
}

static gboolean
on_key_pressed (LlkShortcutsDialog *self, guint keyval, guint keycode)
{
  /* These belong to the window, or would spoil its shortcuts. */
  static const guint reserved[] = { GDK_KEY_Escape,  GDK_KEY_Tab,    GDK_KEY_Pause, GDK_KEY_F1,
                                    GDK_KEY_F10,     GDK_KEY_F11,    GDK_KEY_Alt_L, GDK_KEY_Alt_R,
                                    GDK_KEY_Super_L, GDK_KEY_Super_R };
  gboolean is_free = TRUE;
  g_autofree char *note = NULL;

  if (self->asking == NO_CONTROL)
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < G_N_ELEMENTS (reserved); i++)
    is_free &= keyval != reserved[i];
  if (keyval != GDK_KEY_Escape)
    note = is_free ? bind_key (self, keyval, keycode)
                   : g_strdup (_ ("The window needs that key. Press another, or Escape"));
  show_note (self, note);
  if (is_free || keyval == GDK_KEY_Escape)
    self->asking = NO_CONTROL;
  show_keys (self);
  return GDK_EVENT_STOP;
}

static void
on_reset_answered (LlkShortcutsDialog *self, const char *answer)
{
  if (!g_str_equal (answer, "reset"))
    return;
  g_settings_reset (self->settings, "keys");
  show_keys (self);
}

static void
on_reset (LlkShortcutsDialog *self)
{
  show_note (self, NULL);
  self->asking = NO_CONTROL;
  show_keys (self);
  llk_question_dialog_present (GTK_WINDOW (self), _ ("Reset All Keys?"),
                               _ ("The keys that you chose will be forgotten."),
                               (LlkReply[]){ { "reset", _ ("Reset"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } },
                               G_CALLBACK (on_reset_answered));
}

static void
add_key_row (AdwPreferencesGroup *group, const char *title, const char *key, const char *other_key)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  add_keycap (GTK_BOX (box), key);
  add_keycap (GTK_BOX (box), other_key);
  llk_accessible_name_set_by_labels (GTK_WIDGET (llk_sheet_add_row (group, title, box)));
}

static void
llk_shortcuts_dialog_finalize (GObject *object)
{
  LlkShortcutsDialog *self = LLK_SHORTCUTS_DIALOG (object);

  g_object_unref (self->settings);
  g_ptr_array_unref (self->boxes);
  G_OBJECT_CLASS (llk_shortcuts_dialog_parent_class)->finalize (object);
}

static void
llk_shortcuts_dialog_class_init (LlkShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_shortcuts_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "shortcuts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkShortcutsDialog, instruction);
  gtk_widget_class_bind_template_child (widget_class, LlkShortcutsDialog, board);
  gtk_widget_class_bind_template_child (widget_class, LlkShortcutsDialog, reset);
  gtk_widget_class_bind_template_child (widget_class, LlkShortcutsDialog, general);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
llk_shortcuts_dialog_init (LlkShortcutsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->boxes = g_ptr_array_new ();
  self->asking = NO_CONTROL;
}

void
llk_shortcuts_dialog_present (GtkWidget *window, const LlkGame *game, GSettings *settings)
{
  LlkShortcutsDialog *self =
      llk_sheet_new (llk_shortcuts_dialog_get_type (), window, _ ("Keyboard Shortcuts"), 640);
  const gboolean can_bind = llk_key_bindings_can_bind (settings);

  self->controls = game->controls;
  self->settings = g_object_ref (settings);
  for (const LlkControl *control = game->controls; control->id != NULL; control++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      AdwActionRow *row = llk_sheet_add_row (self->board, _ (control->title), box);

      g_ptr_array_add (self->boxes, box);
      if (can_bind)
        g_object_set (row, "activatable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON, NULL);
      g_signal_connect (row, "activated", G_CALLBACK (on_row_activated), self);
    }
  show_keys (self);
  for (const LlkShortcut *shortcut = llk_shortcuts_list (); shortcut->action != NULL; shortcut++)
    if (llk_shortcut_applies_to (shortcut, game))
      add_key_row (self->general, _ (shortcut->title), shortcut->plain_key, shortcut->keys[0]);
  if (game->rooms != NULL)
    add_key_row (self->general, _ ("Use the First Prop in a Room; 2 and 3 for the Others"), "1", NULL);
  add_key_row (self->general, _ ("Main Menu"), "F10", NULL);

  /* The instruction is shown with Reset. It takes the first focus, so that a key which was meant for the game
   * changes nothing. */
  gtk_widget_set_visible (self->reset, can_bind);
  if (can_bind)
    gtk_window_set_focus (GTK_WINDOW (self), self->instruction);
  gtk_window_present (GTK_WINDOW (self));
}
