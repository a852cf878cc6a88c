#include "ui/dialogs/llk-chooser-dialog.h"

#include "paint/themes/llk-theme-own.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/dialogs/llk-theme-editor.h"
#include "ui/dialogs/llk-thumbnail.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-drop.h"

#include <errno.h>
#include <glib/gi18n.h>

#define SHEET_HEIGHT 720
#define THUMBNAIL_WIDTH 140
#define THUMBNAIL_HEIGHT 96

/* Lives as long as its sheet. */
typedef struct
{
  GtkWidget *window;
  LlkGameManager *manager;
  const LlkChooser *chooser;
  GtkWindow *sheet;
  GtkFlowBox *grid;
  GtkLabel *problems;
  GtkWidget *warning; /* holds the problems */
  LlkChoices *choices;
  gboolean opened_folder;
} Dialog;

static void
dialog_free (gpointer data)
{
  Dialog *self = data;

  g_clear_pointer (&self->choices, llk_choices_free);
  g_free (self);
}

static const LlkChoice *
get_choice (const Dialog *self, GtkWidget *card)
{
  return &g_array_index (self->choices->items, LlkChoice,
                         gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (card)));
}

static GtkWidget *
make_card (Dialog *self, const LlkChoice *choice)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "sensitive", choice->enabled, "child",
                    llk_thumbnail_new (self->chooser, choice, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT), NULL);

  llk_accessible_name_set (card, choice->title);
  return card;
}

static void
show_problems (const Dialog *self, const char *text)
{
  gtk_label_set_text (self->problems, text);
  gtk_widget_set_visible (self->warning, *text != '\0');
  llk_accessible_name_set (self->warning, text);
}

static void
fill (Dialog *self)
{
  g_autoptr (GVariant) setting = g_action_group_get_action_state (
      G_ACTION_GROUP (llk_game_manager_get_actions (self->manager)), self->chooser->key);
  g_autoptr (GString) problems = g_string_new (NULL);
  GtkWidget *current = NULL;

  while (gtk_flow_box_get_child_at_index (self->grid, 0) != NULL)
    gtk_flow_box_remove (self->grid, GTK_WIDGET (gtk_flow_box_get_child_at_index (self->grid, 0)));
  g_clear_pointer (&self->choices, llk_choices_free);
  self->choices = llk_thumbnail_list (self->chooser, self->manager);

  for (guint i = 0; i < self->choices->items->len; i++)
    {
      const LlkChoice *choice = &g_array_index (self->choices->items, LlkChoice, i);
      const gboolean is_current = g_str_equal (g_variant_get_string (setting, NULL), choice->id);
      GtkWidget *card = make_card (self, choice);

      gtk_flow_box_append (self->grid, card);
      if (choice->enabled && (is_current || i == 0))
        current = card;
    }
  /* Unlike a grab, this also selects the card and makes the arrow keys start from it. */
  if (current != NULL)
    gtk_widget_child_focus (current, GTK_DIR_TAB_FORWARD);
  for (guint i = 0; i < self->choices->problems->len; i++)
    g_string_append_printf (problems, "%s%s", i > 0 ? "\n" : "",
                            (const char *) self->choices->problems->pdata[i]);
  show_problems (self, problems->str);
  llk_accessible_name_describe_focus (self->sheet, problems->str);
}

static void
on_picked (Dialog *self, GtkWidget *card)
{
  g_autofree char *action = g_strconcat ("win.", self->chooser->key, NULL);

  if (!get_choice (self, card)->enabled)
    return;
  gtk_widget_activate_action (self->window, action, "s", get_choice (self, card)->id);
  gtk_window_close (self->sheet);
}

/* Until it is first laid out, a flow box has no columns, and an early Down would look for the next row for
 * ever. */
static void
lay_out_now (GtkWidget *grid)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (grid, &size, NULL);
  gtk_widget_allocate (grid, size.width, size.height, -1, NULL);
}

static void
on_open_folder (Dialog *self)
{
  g_autofree char *folder = self->chooser->get_folder ();
  g_autofree char *shown = g_filename_display_name (folder);
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (self->sheet)));
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  self->opened_folder = TRUE;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    g_set_error_literal (&error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  else if (g_app_info_launch_default_for_uri (uri, G_APP_LAUNCH_CONTEXT (context), &error))
    return;
  problem = g_strdup_printf (_ ("Cannot open the folder %s: %s"), shown, error->message);
  show_problems (self, problem);
  gtk_widget_grab_focus (self->warning);
}

/* Back from the folder, the player sees what they have just saved there. */
static void
on_active_changed (Dialog *self)
{
  if (self->opened_folder && gtk_window_is_active (self->sheet))
    fill (self);
}

static void
add_folder_row (Dialog *self)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Open Folder"));
  AdwActionRow *row = llk_sheet_add_row (llk_sheet_add_group (LLK_SHEET (self->sheet), NULL, NULL),
                                         _ ("Add Your Own"), button);

  adw_action_row_set_subtitle (row, _ (self->chooser->folder_help));
  llk_accessible_name_describe (button, _ (self->chooser->folder_help));
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_open_folder), self);
  g_signal_connect_swapped (self->sheet, "notify::is-active", G_CALLBACK (on_active_changed), self);
}

static void
edit (Dialog *self, const char *name, const GSList *files)
{
  llk_theme_editor_present (self->window, name, files);
  gtk_window_close (self->sheet);
}

static void
on_edit (Dialog *self, GObject *button)
{
  edit (self, g_object_get_data (button, "llk-name"), NULL);
}

static void
on_drop (gpointer self, const GSList *files)
{
  edit (self, NULL, files);
}

static void
add_editor_rows (Dialog *self)
{
  AdwPreferencesGroup *group = llk_sheet_add_group (LLK_SHEET (self->sheet), NULL, NULL);
  GtkWidget *new = gtk_button_new_with_label (_ ("New Theme from Pictures…"));
  g_auto (GStrv) names = llk_theme_list_own ();

  g_signal_connect_swapped (new, "clicked", G_CALLBACK (on_edit), self);
  adw_preferences_group_add (group, new);
  llk_drop_accept_files (GTK_WIDGET (self->sheet), on_drop, self);
  group = *names != NULL ? llk_sheet_add_group (LLK_SHEET (self->sheet), NULL, NULL) : NULL;
  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *button = gtk_button_new_with_label (_ ("Edit…"));

      g_object_set_data_full (G_OBJECT (button), "llk-name", g_strdup (*name), g_free);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_edit), self);
      llk_accessible_name_describe (button, *name);
      gtk_widget_set_focusable (GTK_WIDGET (llk_sheet_add_row (group, *name, button)), FALSE);
    }
}

void
llk_chooser_dialog_present (GtkWidget *window, const LlkGame *game, LlkGameManager *manager, const char *key)
{
  const LlkChooser *chooser = llk_chooser_find (game->choosers, key);
  AdwPreferencesGroup *group;
  Dialog *self;

  if (chooser == NULL)
    return;

  self = g_new0 (Dialog, 1);
  self->window = window;
  self->manager = manager;
  self->chooser = chooser;
  self->sheet = GTK_WINDOW (llk_sheet_new (window, _ (chooser->title), SHEET_HEIGHT));
  self->problems =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  self->warning = llk_passage_new (GTK_WIDGET (self->problems), "");
  self->grid = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line", 2, NULL);
  g_object_set_data_full (G_OBJECT (self->sheet), "llk-chooser", self, dialog_free);
  gtk_widget_add_css_class (GTK_WIDGET (self->problems), "chooser-problems");
  gtk_widget_add_css_class (GTK_WIDGET (self->grid), "chooser");
  llk_accessible_name_set (GTK_WIDGET (self->grid), _ (chooser->title));
  g_signal_connect_swapped (self->grid, "child-activated", G_CALLBACK (on_picked), self);

  group = llk_sheet_add_group (LLK_SHEET (self->sheet), NULL, NULL);
  adw_preferences_group_add (group, self->warning);
  adw_preferences_group_add (group, GTK_WIDGET (self->grid));
  if (chooser->takes_pictures)
    add_editor_rows (self);
  if (chooser->get_folder != NULL)
    add_folder_row (self);
  gtk_window_present (self->sheet);
  fill (self);
  lay_out_now (GTK_WIDGET (self->grid));
}
