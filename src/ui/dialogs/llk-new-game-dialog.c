#include "ui/dialogs/llk-new-game-dialog.h"

#include "ui/dialogs/llk-custom-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/dialogs/llk-thumbnail.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define SHEET_WIDTH 640
#define SHEET_HEIGHT 800
#define SHORT_SHEET_HEIGHT 260
#define CARD_WIDTH 100
#define MAX_COLUMNS 6
#define PICTURE_HEIGHT 56

G_DECLARE_FINAL_TYPE (LlkNewGameDialog, llk_new_game_dialog, LLK, NEW_GAME_DIALOG, LlkSheet)

struct _LlkNewGameDialog
{
  LlkSheet parent_instance;
  GtkWidget *resume;

  GtkWidget *window;
  const LlkGame *game;
  LlkActivity *activity;
  LlkOptions *chosen;
};

G_DEFINE_FINAL_TYPE (LlkNewGameDialog, llk_new_game_dialog, LLK_TYPE_SHEET)

/* A gallery is named after its option. */
static void
on_toggled (GtkCheckButton *button, LlkNewGameDialog *self)
{
  if (gtk_check_button_get_active (button))
    llk_options_set (self->chosen, gtk_widget_get_name (gtk_widget_get_parent (GTK_WIDGET (button))),
                     llk_thumbnail_get_id (LLK_THUMBNAIL (gtk_check_button_get_child (button))));
}

/* Returns the button that is chosen, if any is. */
static GtkWidget *
add_gallery (LlkNewGameDialog *self, const LlkChooser *chooser, int columns)
{
  g_autoptr (LlkChoices) choices = llk_thumbnail_list (chooser, self->activity->manager);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "name", chooser->key, "css-name", "gallery",
                                "column-homogeneous", TRUE, NULL);
  GtkWidget *chosen = NULL;

  for (int i = 0; i < (int) choices->items->len; i++)
    {
      const LlkChoice *choice = &g_array_index (choices->items, LlkChoice, i);
      const gboolean is_chosen = llk_options_is (self->chosen, chooser->key, choice->id);
      GtkWidget *button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "group",
                        gtk_grid_get_child_at (grid, 0, 0), "active", is_chosen, "sensitive", choice->enabled,
                        "child", llk_thumbnail_new (chooser, choice, 0, PICTURE_HEIGHT), NULL);

      g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
      llk_accessible_name_set (button, choice->title);
      gtk_grid_attach (grid, button, i % columns, i / columns, 1, 1);
      if (is_chosen)
        chosen = button;
    }
  if (llk_accessible_name_is_old_gtk ())
    llk_accessible_name_set (GTK_WIDGET (grid), _ (chooser->title));
  adw_preferences_group_add (llk_sheet_add_group (LLK_SHEET (self), _ (chooser->title)), GTK_WIDGET (grid));
  return chosen;
}

static void
on_play (LlkNewGameDialog *self)
{
  const LlkCustomForm *custom = self->game->custom;

  if (custom != NULL && llk_options_is (self->chosen, custom->key, custom->value))
    llk_custom_dialog_present (self->window, self->game, self->activity, self->chosen);
  else
    llk_game_manager_play (self->activity->manager,
                           &(LlkPlayRequest){ self->activity, LLK_PLAY_NEW, self->chosen });
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_continue (LlkNewGameDialog *self)
{
  llk_game_manager_play (self->activity->manager, &(LlkPlayRequest){ self->activity, LLK_PLAY_RESUME });
  gtk_window_close (GTK_WINDOW (self));
}

/* A radio button would take Enter for itself. */
static gboolean
on_key_pressed (LlkNewGameDialog *self, guint keyval)
{
  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
      || !GTK_IS_CHECK_BUTTON (gtk_window_get_focus (GTK_WINDOW (self))))
    return GDK_EVENT_PROPAGATE;
  on_play (self);
  return GDK_EVENT_STOP;
}

static void
llk_new_game_dialog_finalize (GObject *object)
{
  llk_options_free (LLK_NEW_GAME_DIALOG (object)->chosen);
  G_OBJECT_CLASS (llk_new_game_dialog_parent_class)->finalize (object);
}

static void
llk_new_game_dialog_class_init (LlkNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_new_game_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkNewGameDialog, resume);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_continue);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
llk_new_game_dialog_init (LlkNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
llk_new_game_dialog_present (GtkWidget *window, const LlkGame *game, LlkActivity *activity)
{
  const LlkHomeEntry *entry = &activity->type->home;
  LlkNewGameDialog *self = llk_sheet_new (llk_new_game_dialog_get_type (), window, _ (entry->title),
                                          entry->keys[1] != NULL ? SHEET_HEIGHT : SHORT_SHEET_HEIGHT);
  const LlkMatch *match = llk_activity_get_match (activity);
  const int width = MIN (SHEET_WIDTH, gtk_widget_get_width (window));
  GtkWidget *focus = NULL;

  self->window = window;
  self->game = game;
  self->activity = activity;
  self->chosen = llk_activity_read_choices (activity);
  llk_options_keep_only (self->chosen, entry->keys);
  g_object_set (self, "default-width", width, NULL);
  gtk_widget_set_visible (self->resume, match != NULL && llk_activity_is_worth_keeping (activity, match));
  for (const char *const *key = entry->keys; *key != NULL; key++)
    {
      GtkWidget *chosen = add_gallery (self, llk_chooser_find (game->choosers, *key),
                                       CLAMP (width / CARD_WIDTH, 1, MAX_COLUMNS));

      if (focus == NULL)
        focus = chosen;
    }
  gtk_window_set_focus (GTK_WINDOW (self), focus);
  gtk_window_present (GTK_WINDOW (self));
}
