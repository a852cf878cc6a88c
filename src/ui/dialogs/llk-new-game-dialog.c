#include "ui/dialogs/llk-new-game-dialog.h"

#include "ui/dialogs/llk-custom-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/dialogs/llk-thumbnail.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>

#define SHEET_WIDTH 640
#define SHEET_HEIGHT 800
#define SHORT_SHEET_HEIGHT 260
#define CARD_WIDTH 100
#define MAX_COLUMNS 6
#define PICTURE_HEIGHT 56

/* Lives as long as its sheet. */
typedef struct
{
  GtkWidget *window;
  const LlkGame *game;
  LlkActivity *activity;
  GtkWindow *sheet;
  LlkOptions *chosen;
} Setup;

static void
setup_free (gpointer data)
{
  llk_options_free (((Setup *) data)->chosen);
  g_free (data);
}

static void
on_toggled (GtkCheckButton *button, Setup *self)
{
  if (gtk_check_button_get_active (button))
    llk_options_set (self->chosen, gtk_widget_get_name (gtk_widget_get_parent (GTK_WIDGET (button))),
                     g_object_get_data (G_OBJECT (button), "llk-choice"));
}

/* Returns the button that is chosen, if any is. */
static GtkWidget *
add_gallery (Setup *self, const LlkChooser *chooser, int columns)
{
  g_autoptr (LlkChoices) choices = llk_thumbnail_list (chooser, self->activity->manager);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "name", chooser->key, "css-name", "gallery",
                                "column-homogeneous", TRUE, NULL);
  GtkWidget *first = NULL;
  GtkWidget *chosen = NULL;

  for (int i = 0; i < (int) choices->items->len; i++)
    {
      const LlkChoice *choice = &g_array_index (choices->items, LlkChoice, i);
      const gboolean is_chosen = llk_options_is (self->chosen, chooser->key, choice->id);
      GtkWidget *button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "group", first,
                        "active", is_chosen, "sensitive", choice->enabled, "child",
                        llk_thumbnail_new (chooser, choice, 0, PICTURE_HEIGHT), NULL);

      g_object_set_data_full (G_OBJECT (button), "llk-choice", g_strdup (choice->id), g_free);
      g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
      llk_accessible_name_set (button, choice->title);
      gtk_grid_attach (grid, button, i % columns, i / columns, 1, 1);
      first = first != NULL ? first : button;
      chosen = is_chosen ? button : chosen;
    }
  if (llk_accessible_name_is_old_gtk ())
    llk_accessible_name_set (GTK_WIDGET (grid), _ (chooser->title));
  adw_preferences_group_add (llk_sheet_add_group (LLK_SHEET (self->sheet), _ (chooser->title), NULL),
                             GTK_WIDGET (grid));
  return chosen;
}

static void
on_play (Setup *self)
{
  const LlkCustomForm *custom = self->game->custom;

  if (custom != NULL && llk_options_is (self->chosen, custom->key, custom->value))
    llk_custom_dialog_present (self->window, self->game, self->activity, self->chosen);
  else
    llk_game_manager_play (self->activity->manager,
                           &(LlkPlayRequest){ self->activity, LLK_PLAY_NEW, self->chosen });
  gtk_window_close (self->sheet);
}

static void
on_continue (Setup *self)
{
  llk_game_manager_play (self->activity->manager, &(LlkPlayRequest){ self->activity, LLK_PLAY_RESUME });
  gtk_window_close (self->sheet);
}

/* A radio button would take Enter for itself. */
static gboolean
on_key_pressed (Setup *self, guint keyval)
{
  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
      || !GTK_IS_CHECK_BUTTON (gtk_window_get_focus (self->sheet)))
    return GDK_EVENT_PROPAGATE;
  on_play (self);
  return GDK_EVENT_STOP;
}

static GtkWidget *
make_button (Setup *self, const char *label, GCallback clicked)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  return button;
}

void
llk_new_game_dialog_present (GtkWidget *window, const LlkGame *game, LlkActivity *activity)
{
  const LlkHomeEntry *entry = &activity->type->home;
  LlkSheet *sheet =
      llk_sheet_new (window, _ (entry->title), entry->keys[1] != NULL ? SHEET_HEIGHT : SHORT_SHEET_HEIGHT);
  const LlkMatch *match = llk_activity_get_match (activity);
  const int width = MIN (SHEET_WIDTH, gtk_widget_get_width (window));
  Setup *self =
      g_memdup2 (&(Setup){ window, game, activity, GTK_WINDOW (sheet), llk_activity_read_choices (activity) },
                 sizeof (Setup));
  GtkWidget *play = make_button (self, _ ("Play"), G_CALLBACK (on_play));
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *focus = NULL;

  llk_options_keep_only (self->chosen, entry->keys);
  g_object_set_data_full (G_OBJECT (sheet), "llk-setup", self, setup_free);
  g_object_set (sheet, "default-width", width, NULL);
  gtk_widget_add_css_class (play, "suggested-action");
  adw_header_bar_pack_end (llk_sheet_get_header (sheet), play);
  if (match != NULL && llk_activity_is_worth_keeping (activity, match))
    adw_header_bar_pack_start (llk_sheet_get_header (sheet),
                               make_button (self, _ ("Continue"), G_CALLBACK (on_continue)));
  for (const char *const *key = entry->keys; *key != NULL; key++)
    {
      GtkWidget *chosen = add_gallery (self, llk_chooser_find (game->choosers, *key),
                                       CLAMP (width / CARD_WIDTH, 1, MAX_COLUMNS));

      focus = focus != NULL ? focus : chosen;
    }
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (sheet), keys);
  gtk_window_set_focus (self->sheet, focus);
  gtk_window_present (self->sheet);
}
