#include "ui/hud/llk-rivals-view.h"

#include "ui/hud/llk-rival-lanes.h"

#define ROOMY_WIDTH 860
#define ROOMY_ASPECT 1.3
#define RIVAL_SHARE 0.26

struct _LlkRivalsView
{
  GtkWidget parent_instance;

  GtkWidget *stage;
  GtkWidget *lanes;    /* made for the first race */
  LlkBoardPane *rival; /* the same, unless the game hides it */
  GSignalGroup *rival_signals;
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
  const gboolean is_on = g_list_model_get_n_items (G_LIST_MODEL (llk_session_get_rivals (hud->session))) > 0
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

/* The small board is the first rival's. */
static void
on_rivals_changed (Steward *self)
{
  GListModel *rivals = G_LIST_MODEL (llk_session_get_rivals (self->parent.hud->session));
  g_autoptr (LlkRival) first = g_list_model_get_item (rivals, 0);

  g_signal_group_set_target (self->track->rival_signals, first);
  if (first != NULL)
    {
      const LlkChange change = llk_match_describe (first->match, LLK_CAUSE_STARTED, NULL);

      on_rival_changed (self, &change);
    }
}

void
llk_rivals_view_attach (LlkRivalsView *self, const LlkHud *hud)
{
  Steward *steward = llk_hud_add_observer (hud, sizeof *steward);

  steward->track = self;
  self->stage = GTK_WIDGET (hud->stage);
  self->rival_signals = g_signal_group_new (LLK_TYPE_RIVAL);
  g_type_class_unref (g_type_class_ref (LLK_TYPE_RIVAL));
  g_signal_group_connect_swapped (self->rival_signals, "changed", G_CALLBACK (on_rival_changed), steward);
  g_signal_connect_swapped (llk_session_get_rivals (hud->session), "items-changed",
                            G_CALLBACK (on_rivals_changed), steward);
  g_signal_connect_swapped (hud->session, "announcement", G_CALLBACK (update), steward);
  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (update), steward);
  g_signal_connect_swapped (hud->session, "notify::phase", G_CALLBACK (update), steward);
  on_rivals_changed (steward);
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
  g_clear_object (&LLK_RIVALS_VIEW (object)->rival_signals);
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
