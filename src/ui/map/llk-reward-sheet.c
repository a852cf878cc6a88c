#include "ui/map/llk-reward-sheet.h"

#include "model/activities/llk-rewards.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/dialogs/llk-thumbnail.h"
#include "ui/map/llk-reward-choosers.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define SHEET_WIDTH 600
#define N_COLUMNS 3
#define MAX_PICTURE_HEIGHT 76

G_DECLARE_FINAL_TYPE (LlkRewardSheet, llk_reward_sheet, LLK, REWARD_SHEET, LlkSheet)

struct _LlkRewardSheet
{
  LlkSheet parent_instance;
  GtkWidget *summary;
  GtkLabel *total;
  GtkLabel *next;
  GtkProgressBar *bar;
  GtkWidget *contrast_note;

  LlkGameManager *manager;
  guint n_stars;
};

G_DEFINE_FINAL_TYPE (LlkRewardSheet, llk_reward_sheet, LLK_TYPE_SHEET)

/* A gallery is named after its setting. */
static void
on_toggled (GtkCheckButton *button, LlkRewardSheet *self)
{
  if (gtk_check_button_get_active (button))
    g_settings_set_string (llk_game_manager_get_settings (self->manager),
                           gtk_widget_get_name (gtk_widget_get_parent (GTK_WIDGET (button))),
                           llk_thumbnail_get_id (LLK_THUMBNAIL (gtk_check_button_get_child (button))));
}

static GtkWidget *
make_card (LlkRewardSheet *self, const LlkChooser *chooser, LlkChoice *choice, int picture_height)
{
  const LlkReward *reward = llk_rewards_find (chooser->key, choice->id);
  const gboolean is_locked = reward != NULL && reward->n_stars > self->n_stars;
  GtkWidget *card;

  if (is_locked)
    choice->note = g_strdup_printf ("★ %u", reward->n_stars);
  card = g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "sensitive",
                       !is_locked, "active",
                       g_str_equal (choice->id, llk_rewards_get_chosen (self->manager, chooser->key)),
                       "child", llk_thumbnail_new (chooser, choice, 0, picture_height), NULL);
  llk_accessible_name_set (card, choice->title);
  if (is_locked)
    {
      g_autofree char *price =
          g_strdup_printf (ngettext ("Needs %u star", "Needs %u stars", reward->n_stars), reward->n_stars);

      llk_accessible_name_describe (card, price);
    }
  return card;
}

static void
add_gallery (LlkRewardSheet *self, const LlkChooser *chooser, int picture_height)
{
  g_autoptr (LlkChoices) choices = llk_choices_new ();
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "name", chooser->key, "css-name", "gallery",
                                "column-homogeneous", TRUE, NULL);

  chooser->list (choices);
  for (int i = 0; i < (int) choices->items->len; i++)
    {
      GtkWidget *card =
          make_card (self, chooser, &g_array_index (choices->items, LlkChoice, i), picture_height);

      g_object_set (card, "group", gtk_grid_get_child_at (grid, 0, 0), NULL);
      gtk_grid_attach (grid, card, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
      g_signal_connect (card, "toggled", G_CALLBACK (on_toggled), self);
    }
  if (llk_accessible_name_is_old_gtk ())
    llk_accessible_name_set (GTK_WIDGET (grid), _ (chooser->title));
  adw_preferences_group_add (llk_sheet_add_group (LLK_SHEET (self), _ (chooser->title)), GTK_WIDGET (grid));
}

static void
show_summary (LlkRewardSheet *self)
{
  const LlkReward *reward = llk_rewards_find_next (self->n_stars);
  g_autofree char *total = g_strdup_printf (ngettext ("%u star", "%u stars", self->n_stars), self->n_stars);
  g_autofree char *next = llk_rewards_describe_next (self->n_stars);

  gtk_label_set_text (self->total, total);
  gtk_label_set_text (self->next, next);
  gtk_progress_bar_set_fraction (self->bar, reward != NULL ? (double) self->n_stars / reward->n_stars : 1);
  gtk_widget_set_visible (self->contrast_note,
                          adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
  llk_accessible_name_set_by_labels (self->summary);
}

static void
llk_reward_sheet_class_init (LlkRewardSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "reward-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRewardSheet, summary);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardSheet, total);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardSheet, next);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardSheet, bar);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardSheet, contrast_note);
}

static void
llk_reward_sheet_init (LlkRewardSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
llk_reward_sheet_present (GtkWidget *window, LlkGameManager *manager)
{
  const int width = MIN (SHEET_WIDTH, gtk_widget_get_width (window));
  LlkRewardSheet *self = llk_sheet_new (llk_reward_sheet_get_type (), window, _ ("Rewards"), G_MAXINT);

  self->manager = manager;
  self->n_stars = llk_rewards_count_stars (manager);
  show_summary (self);
  for (const LlkChooser *chooser = llk_reward_choosers; chooser->key != NULL; chooser++)
    add_gallery (self, chooser, MIN (MAX_PICTURE_HEIGHT, width / 6));
  llk_sheet_fit_contents (LLK_SHEET (self), width);
  gtk_window_set_focus (GTK_WINDOW (self), self->summary);
  gtk_window_present (GTK_WINDOW (self));
}
