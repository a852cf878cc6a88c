#include "ui/hud/llk-rivals-view.h"

#include "ui/hud/llk-rival-lanes.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define ROOMY_WIDTH 860
#define ROOMY_ASPECT 1.3
#define RIVAL_SHARE 0.26

struct _LlkRivalsView
{
  GtkWidget parent_instance;

  GtkWidget *stage;
  GtkWidget *lanes;     /* made for the first race */
  LlkBoardPane *rival;  /* the same, unless the game hides it */
  gboolean shows_rival; /* given the room */
};

G_DEFINE_FINAL_TYPE (LlkRivalsView, llk_rivals_view, GTK_TYPE_WIDGET)

typedef struct
{
  LlkHudObserver parent;
  LlkRivalsView *track;
} Steward;

static void
update (Steward *self)
{
  const LlkHud *hud = self->parent.hud;
  LlkRivalsView *track = self->track;
  const gboolean is_on = llk_race_get_rival (llk_session_get_race (hud->session)) != NULL
                         && llk_session_get_phase (hud->session) != LLK_PHASE_READY;
  const gboolean shows_rival = is_on && track->rival != NULL && !llk_hud_is_covered (hud);

  if (track->lanes == NULL)
    return;
  gtk_widget_set_visible (track->lanes, is_on);
  if (is_on)
    llk_rival_lanes_update (track->lanes, hud->session);
  if (track->shows_rival != shows_rival)
    gtk_widget_queue_allocate (GTK_WIDGET (track));
  track->shows_rival = shows_rival;
}

static void
on_rival_changed (Steward *self, const LlkChange *change)
{
  const LlkHud *hud = self->parent.hud;
  LlkRivalsView *track = self->track;

  if (track->lanes == NULL)
    {
      track->lanes = llk_rival_lanes_new (hud->session);
      gtk_widget_insert_after (track->lanes, GTK_WIDGET (track), NULL);
    }
  if (track->rival == NULL && !hud->game->hides_rivals_board)
    {
      track->rival = g_object_new (LLK_TYPE_BOARD_PANE, "css-name", "rival", NULL);
      llk_board_pane_set_miniature (track->rival, hud->game, hud->settings);
      gtk_widget_set_parent (GTK_WIDGET (track->rival), GTK_WIDGET (track));
    }
  /* A small board needs no animation, which would only take time from the player's. */
  if (track->rival != NULL)
    llk_board_area_show_still (llk_board_pane_get_area (track->rival), change);
  update (self);
}

static void
on_news (Steward *self, LlkRaceNews news)
{
  const LlkHud *hud = self->parent.hud;
  const char *name = llk_race_get_name (llk_session_get_race (hud->session));
  g_autofree char *text = NULL;

  if (news == LLK_NEWS_AHEAD || news == LLK_NEWS_CLOSE)
    text = g_strdup (news == LLK_NEWS_AHEAD ? _ ("You take the lead.") : _ ("Neck and neck!"));
  else
    /* Translators: %s is a rival's name. */
    text = g_strdup_printf (
        news == LLK_NEWS_BEHIND ? _ ("%s takes the lead.") : _ ("%s has finished. You can play on."), name);
  llk_sound_play ((const char *[]){ [LLK_NEWS_AHEAD] = "ahead",
                                    [LLK_NEWS_BEHIND] = "behind",
                                    [LLK_NEWS_CLOSE] = "close",
                                    [LLK_NEWS_BEATEN] = "lose" }[news]);
  if (news == LLK_NEWS_BEATEN || news == LLK_NEWS_CLOSE)
    llk_message_bar_post (
        hud->messages, LLK_SLOT_REMARK,
        &(LlkMessage){ text, { { news == LLK_NEWS_BEATEN ? _ ("Rematch") : NULL, "win.rematch" } } });
  llk_message_bar_announce (hud->messages, text);
  update (self);
}

void
llk_rivals_view_attach (LlkRivalsView *self, const LlkHud *hud)
{
  Steward *steward = llk_hud_add_observer (hud, sizeof *steward);
  LlkRace *race = llk_session_get_race (hud->session);

  steward->track = self;
  self->stage = GTK_WIDGET (hud->stage);
  g_signal_connect_swapped (race, "changed", G_CALLBACK (on_rival_changed), steward);
  g_signal_connect_swapped (race, "news", G_CALLBACK (on_news), steward);
  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (update), steward);
  g_signal_connect_swapped (hud->session, "notify::phase", G_CALLBACK (update), steward);
  if (llk_race_get_rival (race) != NULL)
    {
      const LlkChange change = llk_match_describe (llk_race_get_rival (race), LLK_CAUSE_STARTED, NULL);

      on_rival_changed (steward, &change);
    }
}

static int
get_least (GtkWidget *child, GtkOrientation orientation)
{
  int least = 0;

  if (child != NULL)
    gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static void
llk_rivals_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const LlkRivalsView *self = LLK_RIVALS_VIEW (widget);

  *minimum = *natural = get_least (self->stage, orientation) + get_least (self->lanes, orientation);
}

static void
llk_rivals_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const LlkRivalsView *self = LLK_RIVALS_VIEW (widget);
  const int top = get_least (self->lanes, GTK_ORIENTATION_VERTICAL);
  const int side = self->shows_rival && width >= ROOMY_WIDTH && width >= height * ROOMY_ASPECT
                       ? (int) (width * RIVAL_SHARE)
                       : 0;

  if (top > 0)
    gtk_widget_size_allocate (self->lanes, &(GtkAllocation){ 0, 0, width, top }, -1);
  gtk_widget_size_allocate (self->stage, &(GtkAllocation){ 0, top, width - side, height - top }, -1);
  if (self->rival != NULL)
    gtk_widget_set_child_visible (GTK_WIDGET (self->rival), side > 0);
  if (side > 0)
    gtk_widget_size_allocate (
        GTK_WIDGET (self->rival),
        &(GtkAllocation){ width - side, top,
                          MAX (side, get_least (GTK_WIDGET (self->rival), GTK_ORIENTATION_HORIZONTAL)),
                          height - top },
        -1);
}

static void
llk_rivals_view_dispose (GObject *object)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (object)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (object)));
  G_OBJECT_CLASS (llk_rivals_view_parent_class)->dispose (object);
}

static void
llk_rivals_view_class_init (LlkRivalsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_rivals_view_dispose;
  GTK_WIDGET_CLASS (klass)->measure = llk_rivals_view_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = llk_rivals_view_size_allocate;
}

static void
llk_rivals_view_init (LlkRivalsView *self)
{
}
