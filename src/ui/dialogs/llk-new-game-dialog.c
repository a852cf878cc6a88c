#include "ui/dialogs/llk-new-game-dialog.h"

#include "ui/dialogs/llk-custom-dialog.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/dialogs/llk-thumbnail.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-folded-row.h"

#include <glib/gi18n.h>

#define SHEET_WIDTH 640

/* A card is at least this wide, in pixels and in sizes of the font. */
#define CARD_WIDTH 96
#define CARD_WIDTH_IN_EMS 5.4

#define MAX_COLUMNS 6
#define PICTURE_HEIGHT 56

G_DECLARE_FINAL_TYPE (LlkNewGameDialog, llk_new_game_dialog, LLK, NEW_GAME_DIALOG, LlkSheet)

struct _LlkNewGameDialog
{
  LlkSheet parent_instance;
  GtkWidget *resume;
  AdwPreferencesGroup *folded; /* holds a row for each option that is folded away; or NULL */
  GtkWidget *open_row;         /* the one that is unfolded, or NULL */

  GtkWidget *window;
  const LlkGame *game;
  LlkActivity *activity;
  LlkOptions *chosen;
};

G_DEFINE_FINAL_TYPE (LlkNewGameDialog, llk_new_game_dialog, LLK_TYPE_SHEET)

/* A gallery is named after its option. One that is folded away has its row name the choice. */
static void
on_toggled (GtkCheckButton *button, LlkNewGameDialog *self)
{
  LlkThumbnail *thumbnail = LLK_THUMBNAIL (gtk_check_button_get_child (button));
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (button), ADW_TYPE_EXPANDER_ROW);

  if (!gtk_check_button_get_active (button))
    return;
  llk_options_set (self->chosen, gtk_widget_get_name (gtk_widget_get_parent (GTK_WIDGET (button))),
                   llk_thumbnail_get_id (thumbnail));
  if (row != NULL)
    llk_folded_row_set_value (ADW_EXPANDER_ROW (row), llk_thumbnail_get_title (thumbnail));
}

/* As many as fit, but no more than make the rows even. */
static int
count_columns (GtkWidget *sheet, int width, int n_choices)
{
  const double card = MAX (CARD_WIDTH, CARD_WIDTH_IN_EMS * llk_widget_get_font_size (sheet));
  const int most = CLAMP ((int) (width / card), 1, MAX_COLUMNS);
  const int n_rows = (n_choices + most - 1) / most;

  return (n_choices + n_rows - 1) / n_rows;
}

/* One row is open at a time. */
static void
on_expanded (AdwExpanderRow *row, GParamSpec *pspec, LlkNewGameDialog *self)
{
  GtkWidget *before = self->open_row;

  if (adw_expander_row_get_expanded (row))
    self->open_row = GTK_WIDGET (row);
  else if (before == GTK_WIDGET (row))
    self->open_row = NULL;
  if (before != NULL && before != self->open_row)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (before), FALSE);
}

static gboolean
scroll_to_open_row (GtkWidget *widget, GdkFrameClock *clock, gpointer viewport)
{
  GtkWidget *row = LLK_NEW_GAME_DIALOG (widget)->open_row;
  double y = 0;

  if (row != NULL
      && gtk_widget_translate_coordinates (row, gtk_viewport_get_child (viewport), 0, 0, NULL, &y))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (viewport), y);
  return G_SOURCE_REMOVE;
}

/* The page grows while a row unfolds. It scrolls along, a frame later, so that the choices come into view. */
static void
on_page_resized (LlkNewGameDialog *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_open_row,
                                gtk_widget_get_ancestor (GTK_WIDGET (self->folded), GTK_TYPE_VIEWPORT), NULL);
}

static void
fold_away (LlkNewGameDialog *self, const LlkChooser *chooser, GtkWidget *gallery, const char *value)
{
  AdwExpanderRow *row = llk_folded_row_new (_ (chooser->title), gallery);

  if (self->folded == NULL)
    {
      GtkWidget *viewport;

      self->folded = llk_sheet_add_group (LLK_SHEET (self), NULL);
      viewport = gtk_widget_get_ancestor (GTK_WIDGET (self->folded), GTK_TYPE_VIEWPORT);
      g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), "changed",
                               G_CALLBACK (on_page_resized), self, G_CONNECT_SWAPPED);
    }
  llk_folded_row_set_value (row, value);
  g_signal_connect (row, "notify::expanded", G_CALLBACK (on_expanded), self);
  adw_preferences_group_add (self->folded, GTK_WIDGET (row));
}

/* Returns the button that is chosen, if any is. */
static GtkWidget *
add_gallery (LlkNewGameDialog *self, const LlkChooser *chooser, int width)
{
  g_autoptr (LlkChoices) choices = llk_thumbnail_list (chooser, self->activity->manager);
  const int columns = count_columns (GTK_WIDGET (self), width, (int) choices->items->len);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "name", chooser->key, "css-name", "gallery",
                                "column-homogeneous", TRUE, NULL);
  const char *value = llk_options_get (self->chosen, chooser->key, "");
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
      if (!is_chosen)
        continue;
      chosen = button;
      value = choice->title;
    }
  if (llk_accessible_name_is_old_gtk ())
    llk_accessible_name_set (GTK_WIDGET (grid), _ (chooser->title));
  if (chooser->is_folded)
    fold_away (self, chooser, GTK_WIDGET (grid), value);
  else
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
  const char *title = entry->kind == LLK_HOME_ENTRY_TOGETHER ? _ ("Races") : _ (entry->title);
  LlkNewGameDialog *self = llk_sheet_new (llk_new_game_dialog_get_type (), window, title, 0);
  const LlkMatch *match = llk_activity_get_match (activity);
  const int width = MIN (SHEET_WIDTH, gtk_widget_get_width (window));
  GtkWidget *focus = NULL;

  self->window = window;
  self->game = game;
  self->activity = activity;
  self->chosen = llk_activity_read_choices (activity);
  llk_options_keep_only (self->chosen, entry->keys);
  gtk_widget_set_visible (self->resume, match != NULL && llk_activity_is_worth_keeping (activity, match));
  for (const char *const *key = entry->keys; *key != NULL; key++)
    {
      GtkWidget *chosen = add_gallery (self, llk_chooser_find (game->choosers, *key), width);

      if (focus == NULL)
        focus = chosen;
    }
  llk_sheet_fit_contents (LLK_SHEET (self), width);
  gtk_window_set_focus (GTK_WINDOW (self), focus);
  gtk_window_present (GTK_WINDOW (self));
}
