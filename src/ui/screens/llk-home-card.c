#include "ui/screens/llk-home-card.h"

#include "core/llk-text.h"
#include "games/llk-game-descriptions.h"
#include "model/activities/llk-card-text.h"
#include "paint/llk-emblem.h"
#include "paint/llk-room-art.h"
#include "paint/scenery/llk-scenery.h"
#include "paint/themes/llk-picture-cache.h"
#include "ui/board/llk-board-area.h"
#include "ui/board/llk-preview-view.h"
#include "ui/screens/llk-home-layout.h"
#include "ui/screens/llk-screen.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIRST_COLOR 0x17564c

struct _LlkHomeCard
{
  GtkButton parent_instance;
  GtkWidget *parts;
  GtkWidget *picture;
  LlkFitLabel *title;
  LlkFitLabel *state;

  LlkHomeItem item;
  LlkView *view; /* is made when it is first drawn */
  LlkCardText text;
};

G_DEFINE_FINAL_TYPE (LlkHomeCard, llk_home_card, GTK_TYPE_BUTTON)

GArray *
llk_home_items_list (GPtrArray *managers)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (LlkHomeItem));

  for (guint i = 0; i < managers->len; i++)
    {
      LlkHomeItem item = { llk_game_descriptions[i], managers->pdata[i],
                           llk_game_descriptions[i]->home_entry };
      GPtrArray *activities;

      if (item.entry != NULL)
        {
          g_array_append_val (items, item);
          continue;
        }
      activities = llk_game_manager_get_activities (item.manager);
      for (guint j = 0; j < activities->len; j++)
        {
          item.activity = activities->pdata[j];
          item.entry = &item.activity->type->home;
          if (item.entry->id != NULL)
            g_array_append_val (items, item);
        }
    }
  return items;
}

LlkActivity *
llk_home_item_get_activity (const LlkHomeItem *item)
{
  if (item->activity != NULL)
    return item->activity;
  return llk_game_manager_find_successor (item->manager, llk_game_manager_get_last_played (item->manager));
}

static const LlkMatch *
find_match (LlkHomeCard *self)
{
  return llk_activity_get_open_match (llk_game_manager_get_last_played (self->item.manager));
}

static LlkClock *
get_clock (LlkHomeCard *self)
{
  return llk_game_manager_get_context (self->item.manager)->clock;
}

static void
draw_picture (LlkHomeCard *self, cairo_t *cr, LlkRect area)
{
  gboolean is_drawn = FALSE;

  if (self->item.is_room)
    {
      llk_room_art_card (cr, area, "open");
      return;
    }
  if (self->view->state != NULL)
    {
      llk_view_draw_miniature (self->view, cr, area);
      return;
    }
  self->view->today = llk_clock_get_today (get_clock (self));
  if (self->item.activity != NULL)
    is_drawn = self->item.game->activities->draw_home_picture (self->view, self->item.entry->id, cr, area);
  if (!is_drawn)
    self->view->klass->illustrate (self->view, LLK_SCENE_WELCOME, cr, area);
}

void
llk_home_card_set_background (cairo_t *cr, LlkRect area, LlkColor color, gboolean is_dark)
{
  llk_draw_set_gradient (cr, area, llk_color_mix (color, is_dark ? 0x000000 : 0xffffff, 0.14),
                         llk_color_mix (color, 0x000000, is_dark ? 0.45 : 0.2));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkHomeCard *self = data;
  const LlkHomeEntry *entry = self->item.entry;
  const LlkRect whole = { 0, 0, width, height };
  const LlkRect inner = llk_rect_inset (whole, fmin (width, height) * 0.06);
  const LlkColor color = entry != NULL ? entry->color : FIRST_COLOR;

  if (self->view == NULL)
    self->view = llk_preview_view_new (self->item.game, llk_game_manager_get_settings (self->item.manager),
                                       entry == NULL ? find_match (self) : NULL);
  self->view->look = llk_board_area_get_look (GTK_WIDGET (area));
  llk_home_card_set_background (cr, whole, color, self->view->look.dark);
  if (self->text.scenery != NULL)
    llk_scenery_draw (self->text.scenery, cr, whole);
  else
    cairo_paint (cr);
  cairo_save (cr);
  draw_picture (self, cr, inner);
  cairo_restore (cr);
  if (self->text.is_done)
    llk_emblem_seal (cr, (LlkPoint){ width - height * 0.24, height * 0.24 }, height * 0.19, TRUE);
}

static void
redraw (LlkHomeCard *self)
{
  g_clear_pointer (&self->view, llk_view_free);
  gtk_widget_queue_draw (self->picture);
}

static void
restyle (LlkHomeCard *self, const char *key)
{
  if (g_strv_contains (self->item.game->style_keys, key))
    redraw (self);
}

static void
set_state (LlkHomeCard *self, const char *first, const char *second)
{
  g_autofree char *text = LLK_JOIN (" · ", first, second);

  llk_fit_label_set_text (self->state, text);
  llk_accessible_name_describe (GTK_WIDGET (self), text);
}

/* @records are NULL until they have been read. */
static void
show_state (LlkHomeCard *self, const LlkRecords *records)
{
  const char *blurb = self->item.entry->blurb;
  const gboolean was_done = self->text.is_done;
  g_autofree char *kind = NULL;

  llk_card_text_clear (&self->text);
  if (self->item.activity != NULL || records != NULL)
    self->text = llk_card_text_make (llk_home_item_get_activity (&self->item), records);
  /* The title of an activity's card names its mode. */
  if (self->text.kind != NULL && self->item.activity != NULL)
    llk_options_set (self->text.kind, LLK_OPTION_MODE, NULL);
  if (self->text.kind != NULL)
    kind = self->item.game->describe_options (self->text.kind);
  if (self->text.state == NULL && blurb != NULL)
    self->text.state = g_strdup (_ (blurb));
  set_state (self, self->text.state, kind);
  if (self->text.is_done != was_done)
    gtk_widget_queue_draw (self->picture);
}

void
llk_home_card_show_records (LlkHomeCard *self, const LlkGame *game, const LlkRecords *records)
{
  if (game != self->item.game || self->item.entry == NULL)
    return;
  show_state (self, records);

  /* A game that was never played is entered by its first screen, which gives the rule. */
  if (self->item.activity == NULL && self->item.entry->kind == LLK_HOME_ENTRY_BOARD
      && records->games->len == 0 && find_match (self) == NULL)
    g_object_set (self, "action-name", "win.game", "action-target", g_variant_new_string (game->rules->id),
                  NULL);
}

static void
show_last_game (LlkHomeCard *self)
{
  const LlkMatch *match = find_match (self);
  g_autoptr (LlkOptions) choices = llk_activity_read_choices (llk_home_item_get_activity (&self->item));
  g_autofree char *kind = match != NULL ? llk_screen_describe (self->item.game, self->item.manager, match)
                                        : self->item.game->describe_options (choices);

  llk_fit_label_set_text (self->title, match != NULL || self->item.is_room ? _ ("Continue") : _ ("Play"));
  if (self->item.is_room)
    set_state (self, _ ("Return to your seat in the room"), NULL);
  else
    set_state (self, _ (self->item.game->rules->title), kind);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.continue");
  gtk_widget_add_css_class (GTK_WIDGET (self), "first");
}

static void
on_new_day (LlkHomeCard *self)
{
  if (self->item.entry == NULL)
    {
      show_last_game (self);
      llk_accessible_name_set (GTK_WIDGET (self), llk_fit_label_get_text (self->title));
    }
  redraw (self);
}

GtkWidget *
llk_home_card_new (const LlkHomeItem *item)
{
  LlkHomeCard *self = g_object_new (LLK_TYPE_HOME_CARD, NULL);

  self->item = *item;
  if (item->entry == NULL)
    show_last_game (self);
  else
    {
      llk_fit_label_set_text (self->title, _ (item->entry->title));
      show_state (self, NULL);
      g_object_set (self, "action-target", g_variant_new_string (item->entry->id), "action-name", "win.enter",
                    NULL);
    }
  llk_accessible_name_set (GTK_WIDGET (self), llk_fit_label_get_text (self->title));
  g_signal_connect_object (llk_game_manager_get_settings (item->manager), "changed", G_CALLBACK (restyle),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_picture_cache_get_notifier (), "changed", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_clock (self), "day-changed", G_CALLBACK (on_new_day), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
llk_home_card_finalize (GObject *object)
{
  g_clear_pointer (&LLK_HOME_CARD (object)->view, llk_view_free);
  llk_card_text_clear (&LLK_HOME_CARD (object)->text);
  G_OBJECT_CLASS (llk_home_card_parent_class)->finalize (object);
}

static void
llk_home_card_class_init (LlkHomeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_home_card_finalize;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  gtk_widget_class_set_css_name (widget_class, "homecard");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "home-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkHomeCard, parts);
  gtk_widget_class_bind_template_child (widget_class, LlkHomeCard, picture);
  gtk_widget_class_bind_template_child (widget_class, LlkHomeCard, title);
  gtk_widget_class_bind_template_child (widget_class, LlkHomeCard, state);
}

static void
llk_home_card_init (LlkHomeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->parts, llk_home_card_layout_new ());
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->picture, G_CONNECT_SWAPPED);
}
