#include "ui/map/llk-reward-button.h"

#include "model/activities/llk-rewards.h"
#include "paint/llk-emblem.h"
#include "ui/map/llk-reward-choosers.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

struct _LlkRewardButton
{
  GtkButton parent_instance;
  GtkDrawingArea *picture;
  GtkWidget *words; /* holds the next two, and shows one of them */
  GtkLabel *number;
  GtkWidget *lines;
  GtkLabel *title;
  GtkLabel *detail;

  const LlkReward *next; /* or NULL */
};

G_DEFINE_FINAL_TYPE (LlkRewardButton, llk_reward_button, GTK_TYPE_BUTTON)

static void
draw_picture (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkRewardButton *self = data;
  const double side = MIN (width, height);
  const LlkPoint center = { width / 2.0, height / 2.0 };

  if (self->next == NULL)
    llk_emblem_star (cr, center, side * 0.4, TRUE);
  else
    llk_chooser_find (llk_reward_choosers, self->next->key)
        ->draw (self->next->id, cr, llk_rect_around (center, width, side));
}

static LlkRewardButton *
get_button (GtkWidget *words)
{
  return LLK_REWARD_BUTTON (gtk_widget_get_ancestor (words, LLK_TYPE_REWARD_BUTTON));
}

static void
measure_words (GtkWidget *words, GtkOrientation orientation, int for_size, int *minimum, int *natural,
               int *minimum_baseline, int *natural_baseline)
{
  const LlkRewardButton *self = get_button (words);

  gtk_widget_measure (GTK_WIDGET (self->number), orientation, -1, NULL, minimum, NULL, NULL);
  gtk_widget_measure (self->lines, orientation, -1, NULL, natural, NULL, NULL);
  *natural = MAX (*natural, *minimum);
}

static void
allocate_words (GtkWidget *words, int width, int height, int baseline)
{
  const LlkRewardButton *self = get_button (words);
  const GtkRequisition wanted = llk_widget_get_natural_size (self->lines);
  const gboolean has_room = wanted.width <= width && wanted.height <= height;

  gtk_widget_set_child_visible (self->lines, has_room);
  gtk_widget_set_child_visible (GTK_WIDGET (self->number), !has_room);
  llk_widget_put (has_room ? self->lines : GTK_WIDGET (self->number), (GtkAllocation){ 0, 0, width, height });
}

static void
llk_reward_button_class_init (LlkRewardButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "reward-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRewardButton, picture);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardButton, words);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardButton, number);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardButton, lines);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardButton, title);
  gtk_widget_class_bind_template_child (widget_class, LlkRewardButton, detail);
}

static void
llk_reward_button_init (LlkRewardButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
  gtk_widget_set_layout_manager (self->words, gtk_custom_layout_new (NULL, measure_words, allocate_words));
}

static void
show_next (LlkRewardButton *self, guint n_lacking)
{
  g_autofree char *number = g_strdup_printf ("+%u★", n_lacking);
  g_autofree char *detail =
      /* Translators: how many stars a reward still needs. */
      g_strdup_printf (ngettext ("%u more star", "%u more stars", n_lacking), n_lacking);

  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->title, _ (self->next->title));
  gtk_label_set_text (self->detail, detail);
}

static void
show_total (LlkRewardButton *self, guint n_stars)
{
  g_autofree char *number = g_strdup_printf ("%u", n_stars);
  g_autofree char *detail = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);

  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->title, _ ("Rewards"));
  gtk_label_set_text (self->detail, detail);
}

GtkWidget *
llk_reward_button_new (LlkGameManager *manager)
{
  LlkRewardButton *self = g_object_new (LLK_TYPE_REWARD_BUTTON, NULL);
  const guint n_stars = llk_rewards_count_stars (manager);
  g_autofree char *sentence = llk_rewards_describe_next (n_stars);

  self->next = llk_rewards_find_next (n_stars);
  if (self->next != NULL)
    show_next (self, self->next->n_stars - n_stars);
  else
    show_total (self, n_stars);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), sentence);
  llk_accessible_name_set (GTK_WIDGET (self), _ ("Rewards"));
  llk_accessible_name_describe (GTK_WIDGET (self), sentence);
  return GTK_WIDGET (self);
}
