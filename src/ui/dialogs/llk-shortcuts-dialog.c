#include "ui/dialogs/llk-shortcuts-dialog.h"

#include "ui/board/llk-key-bindings.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-shortcuts.h"

#include <glib/gi18n.h>

#define NO_CONTROL G_MAXUINT
#define KEY "key-rows"

typedef struct
{
  const LlkControl *controls;
  GSettings *settings;
  GPtrArray *boxes; /* each control's keycaps */
  guint asking;
  AdwActionRow *noted; /* the row that has a note under its title, or NULL */
} Rows;

static void
rows_free (gpointer data)
{
  Rows *rows = data;

  g_object_unref (rows->settings);
  g_ptr_array_unref (rows->boxes);
  g_free (rows);
}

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

void
llk_key_rows_add_keycap (GtkBox *box, const char *accelerator)
{
  g_autofree char *label = name_key (accelerator);

  if (label != NULL)
    gtk_box_append (box, llk_accessible_name_new_quiet_label (label, "keycap"));
}

static void
show_keys (const Rows *rows)
{
  for (guint i = 0; i < rows->boxes->len; i++)
    {
      g_auto (GStrv) keys = llk_key_bindings_list (&rows->controls[i], rows->settings);
      GtkBox *box = g_ptr_array_index (rows->boxes, i);
      GtkWidget *child;

      while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
        gtk_box_remove (box, child);
      if (i == rows->asking || keys[0] == NULL)
        gtk_box_append (box, llk_accessible_name_new_quiet_label (
                                 i == rows->asking ? _ ("Press a key…") : _ ("No key"), "label"));
      for (char **key = keys; i != rows->asking && *key != NULL; key++)
        llk_key_rows_add_keycap (box, *key);
      llk_accessible_name_set_by_labels (gtk_widget_get_ancestor (GTK_WIDGET (box), GTK_TYPE_LIST_BOX_ROW));
    }
}

/* Shows @text, which may be NULL, in the row that is asking. */
static void
show_note (Rows *rows, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text != NULL ? text : "", -1);

  if (rows->noted != NULL)
    adw_action_row_set_subtitle (rows->noted, "");
  rows->noted = NULL;
  if (text == NULL)
    return;
  rows->noted =
      ADW_ACTION_ROW (gtk_widget_get_ancestor (rows->boxes->pdata[rows->asking], ADW_TYPE_ACTION_ROW));
  adw_action_row_set_subtitle (
      rows->noted, adw_preferences_row_get_use_markup (ADW_PREFERENCES_ROW (rows->noted)) ? markup : text);
}

/* Binds the key, and returns what else that changes, or NULL. */
static char *
bind_key (const Rows *rows, guint keyval, guint keycode)
{
  const LlkControl *loser =
      llk_key_bindings_bind (rows->controls, rows->settings, rows->asking, keyval, keycode);
  g_auto (GStrv) keys = loser != NULL ? llk_key_bindings_list (loser, rows->settings) : NULL;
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
on_row_activated (GtkListBoxRow *row, Rows *rows)
{
  show_note (rows, NULL);
  rows->asking = gtk_list_box_row_get_index (row);
  show_keys (rows);
}

static gboolean
on_key_pressed (Rows *rows, guint keyval, guint keycode)
{
  /* These belong to the window, or would spoil its shortcuts. */
  static const guint reserved[] = { GDK_KEY_Escape,  GDK_KEY_Tab,    GDK_KEY_Pause, GDK_KEY_F1,
                                    GDK_KEY_F10,     GDK_KEY_F11,    GDK_KEY_Alt_L, GDK_KEY_Alt_R,
                                    GDK_KEY_Super_L, GDK_KEY_Super_R };
  gboolean is_free = TRUE;
  g_autofree char *note = NULL;

  if (rows->asking == NO_CONTROL)
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < G_N_ELEMENTS (reserved); i++)
    is_free &= keyval != reserved[i];
  if (keyval != GDK_KEY_Escape)
    note = is_free ? bind_key (rows, keyval, keycode)
                   : g_strdup (_ ("The window needs that key. Press another, or Escape"));
  show_note (rows, note);
  if (is_free || keyval == GDK_KEY_Escape)
    rows->asking = NO_CONTROL;
  show_keys (rows);
  return GDK_EVENT_STOP;
}

static void
on_reset_answered (GObject *sheet, const char *answer)
{
  const Rows *rows = g_object_get_data (sheet, KEY);

  if (!g_str_equal (answer, "reset"))
    return;
  g_settings_reset (rows->settings, "keys");
  show_keys (rows);
}

static void
on_reset (GtkWindow *sheet)
{
  Rows *rows = g_object_get_data (G_OBJECT (sheet), KEY);

  show_note (rows, NULL);
  rows->asking = NO_CONTROL;
  show_keys (rows);
  llk_question_dialog_present (sheet, _ ("Reset All Keys?"), _ ("The keys that you chose will be forgotten."),
                               (LlkReply[]){ { "reset", _ ("Reset"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } },
                               G_CALLBACK (on_reset_answered));
}

/* This takes the first focus, so that a key which was meant for the game changes nothing. */
static void
add_instruction (LlkSheet *sheet)
{
  const char *text = _ ("Click a row to change its key.");
  GtkWidget *passage = llk_passage_new_with_text (text, text);

  adw_preferences_group_add (llk_sheet_add_group (sheet, NULL, NULL), passage);
  gtk_window_set_focus (GTK_WINDOW (sheet), passage);
}

static void
allow_binding (LlkSheet *sheet, AdwPreferencesGroup *group, Rows *rows)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *reset = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset…"), "valign", GTK_ALIGN_CENTER, NULL);

  adw_preferences_group_set_header_suffix (group, reset);
  g_signal_connect_swapped (reset, "clicked", G_CALLBACK (on_reset), sheet);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), rows);
  gtk_widget_add_controller (GTK_WIDGET (sheet), keys);
}

void
llk_key_rows_add_controls (LlkSheet *sheet, const LlkGame *game, GSettings *settings)
{
  const gboolean can_bind = llk_key_bindings_can_bind (settings);
  Rows *rows = g_new (Rows, 1);
  AdwPreferencesGroup *group;

  *rows = (Rows){ game->controls, g_object_ref (settings), g_ptr_array_new (), NO_CONTROL };
  g_object_set_data_full (G_OBJECT (sheet), KEY, rows, rows_free);
  if (can_bind)
    add_instruction (sheet);
  group = llk_sheet_add_group (sheet, _ ("Board"), NULL);

  for (const LlkControl *control = rows->controls; control->id != NULL; control++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      AdwActionRow *row = llk_sheet_add_row (group, _ (control->title), box);

      g_ptr_array_add (rows->boxes, box);
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), can_bind);
      if (can_bind)
        g_object_set (row, "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON, NULL);
      g_signal_connect (row, "activated", G_CALLBACK (on_row_activated), rows);
    }
  if (can_bind)
    allow_binding (sheet, group, rows);
  show_keys (rows);
}
