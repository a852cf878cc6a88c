#include "ui/hud/llk-rivals-view.h"

#include "ui/contest/llk-contest-view.h"

#include <glib/gi18n.h>

struct _LlkRivalsView
{
  LlkHudWidget parent_instance;
  LlkContestView *contest;
  GSignalGroup *rival_signals;
};

G_DEFINE_FINAL_TYPE (LlkRivalsView, llk_rivals_view, LLK_TYPE_HUD_WIDGET)

/* Returns how many there are: two, or none. */
static guint
list_racers (LlkSession *session, LlkRacer racers[2])
{
  const LlkRival *rival = llk_session_get_first_rival (session);
  const LlkSummary *own;
  const LlkSummary *theirs;
  gboolean is_open;

  if (rival == NULL)
    return 0;

  own = &llk_board_get_match (llk_session_get_board (session))->summary;
  theirs = &rival->match->summary;
  is_open = rival->contest == LLK_CONTEST_OPEN;
  racers[0] = (LlkRacer){ C_ ("racer", "You"), llk_seat_color (1), own->done, own->goal,
                          is_open ? own->done > theirs->done : rival->contest != LLK_CONTEST_LOST };
  racers[1] = (LlkRacer){ rival->name, llk_seat_color (2), theirs->done, theirs->goal,
                          is_open ? own->done < theirs->done : rival->contest != LLK_CONTEST_WON };
  return 2;
}

char *
llk_rivals_view_describe (LlkSession *session)
{
  LlkRacer racers[2];

  return llk_lanes_describe (racers, list_racers (session, racers));
}

static void
llk_rivals_view_update (LlkHudWidget *hud)
{
  LlkSession *session = hud->activity->session;
  LlkRacer racers[2];
  const guint n_racers =
      llk_session_get_phase (session) != LLK_PHASE_READY ? list_racers (session, racers) : 0;

  llk_contest_view_show_racers (LLK_RIVALS_VIEW (hud)->contest, racers, n_racers,
                                n_racers > 0 && llk_session_get_first_rival (session)->is_close,
                                !llk_hud_shows_overlay (hud->activity));
}

static void
on_rival_changed (LlkRivalsView *self, const LlkChange *change)
{
  llk_contest_view_show_change (self->contest, 1, change);
  llk_rivals_view_update (&self->parent_instance);
}

static void
on_rivals_changed (LlkRivalsView *self)
{
  LlkRival *rival = llk_session_get_first_rival (self->parent_instance.activity->session);

  g_signal_group_set_target (self->rival_signals, rival);
  if (rival != NULL)
    {
      const LlkChange change = llk_match_describe (rival->match, LLK_CAUSE_STARTED, NULL);

      on_rival_changed (self, &change);
    }
}

static void
llk_rivals_view_setup (LlkHudWidget *hud)
{
  LlkRivalsView *self = LLK_RIVALS_VIEW (hud);
  LlkSession *session = hud->activity->session;

  self->contest = LLK_CONTEST_VIEW (gtk_widget_get_first_child (GTK_WIDGET (self)));
  llk_contest_view_set_game (self->contest, hud->game, hud->activity->settings);
  g_signal_connect_object (llk_session_get_rivals (session), "items-changed", G_CALLBACK (on_rivals_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "announcement", G_CALLBACK (llk_rivals_view_update), self,
                           G_CONNECT_SWAPPED);
  on_rivals_changed (self);
}

static void
llk_rivals_view_dispose (GObject *object)
{
  g_clear_object (&LLK_RIVALS_VIEW (object)->rival_signals);
  G_OBJECT_CLASS (llk_rivals_view_parent_class)->dispose (object);
}

static void
llk_rivals_view_class_init (LlkRivalsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_rivals_view_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  klass->parent_class.setup = llk_rivals_view_setup;
  klass->parent_class.update = llk_rivals_view_update;
  g_type_ensure (LLK_TYPE_CONTEST_VIEW);
}

static void
llk_rivals_view_init (LlkRivalsView *self)
{
  /* A signal exists only once its class does. */
  g_autoptr (GTypeClass) rival_class = g_type_class_ref (LLK_TYPE_RIVAL);

  self->rival_signals = g_signal_group_new (LLK_TYPE_RIVAL);
  g_signal_group_connect_swapped (self->rival_signals, "changed", G_CALLBACK (on_rival_changed), self);
}
