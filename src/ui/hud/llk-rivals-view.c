#include "ui/hud/llk-rivals-view.h"

#include "ui/hud/llk-rival-lanes.h"

#define ROOMY_WIDTH 860
#define ROOMY_ASPECT 1.3
#define RIVAL_SHARE 0.26

struct _LlkRivalsView
{
  LlkHudWidget parent_instance;

  GtkWidget *child;
  GtkWidget *lanes;    /* made for the first race */
  LlkBoardPane *rival; /* made with the lanes, unless the game hides the rival's board */
  GSignalGroup *rival_signals;
  gboolean shows_rival; /* if there is room */
};

G_DEFINE_FINAL_TYPE (LlkRivalsView, llk_rivals_view, LLK_TYPE_HUD_WIDGET)

static void
llk_rivals_view_update (LlkHudWidget *hud)
{
  LlkRivalsView *self = LLK_RIVALS_VIEW (hud);
  LlkSession *session = hud->activity->session;
  const gboolean is_racing = g_list_model_get_n_items (G_LIST_MODEL (llk_session_get_rivals (session))) > 0
                             && llk_session_get_phase (session) != LLK_PHASE_READY;
  const gboolean shows_rival = is_racing && self->rival != NULL && !llk_hud_shows_overlay (hud->activity);

  if (self->lanes == NULL)
    return;
  gtk_widget_set_visible (self->lanes, is_racing);
  if (is_racing)
    llk_rival_lanes_update (self->lanes, session);
  if (self->shows_rival != shows_rival)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->shows_rival = shows_rival;
}

static void
on_rival_changed (LlkRivalsView *self, const LlkChange *change)
{
  LlkHudWidget *hud = &self->parent_instance;

  if (self->lanes == NULL)
    {
      self->lanes = llk_rival_lanes_new (hud->activity->session);
      gtk_widget_insert_after (self->lanes, GTK_WIDGET (self), NULL);
    }
  if (self->rival == NULL && !hud->game->hides_rivals_board)
    {
      self->rival = g_object_new (LLK_TYPE_BOARD_PANE, "css-name", "rival", NULL);
      llk_board_pane_set_miniature (self->rival, hud->game, hud->activity->settings);
      gtk_widget_set_parent (GTK_WIDGET (self->rival), GTK_WIDGET (self));
    }
  /* A small board needs no animation, which would only take time from the player's. */
  if (self->rival != NULL)
    llk_board_area_show_at_once (llk_board_pane_get_area (self->rival), change);
  llk_rivals_view_update (hud);
}

/* The small board is the first rival's. */
static void
on_rivals_changed (LlkRivalsView *self)
{
  GListModel *rivals = G_LIST_MODEL (llk_session_get_rivals (self->parent_instance.activity->session));
  g_autoptr (LlkRival) first = g_list_model_get_item (rivals, 0);

  g_signal_group_set_target (self->rival_signals, first);
  if (first != NULL)
    {
      const LlkChange change = llk_match_describe (first->match, LLK_CAUSE_STARTED, NULL);

      on_rival_changed (self, &change);
    }
}

static void
llk_rivals_view_setup (LlkHudWidget *hud)
{
  LlkRivalsView *self = LLK_RIVALS_VIEW (hud);
  LlkSession *session = hud->activity->session;

  self->child = gtk_widget_get_first_child (GTK_WIDGET (self));
  g_signal_connect_object (llk_session_get_rivals (session), "items-changed", G_CALLBACK (on_rivals_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "announcement", G_CALLBACK (llk_rivals_view_update), self,
                           G_CONNECT_SWAPPED);
  on_rivals_changed (self);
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

  *minimum = *natural = get_least (self->child, orientation) + get_least (self->lanes, orientation);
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
  gtk_widget_size_allocate (self->child, &(GtkAllocation){ 0, top, width - side, height - top }, -1);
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
  G_OBJECT_CLASS (llk_rivals_view_parent_class)->dispose (object);
}

static void
llk_rivals_view_class_init (LlkRivalsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_rivals_view_dispose;
  GTK_WIDGET_CLASS (klass)->measure = llk_rivals_view_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = llk_rivals_view_size_allocate;
  klass->parent_class.setup = llk_rivals_view_setup;
  klass->parent_class.update = llk_rivals_view_update;
}

static void
llk_rivals_view_init (LlkRivalsView *self)
{
  /* A signal exists only once its class does. */
  g_autoptr (GTypeClass) rival_class = g_type_class_ref (LLK_TYPE_RIVAL);

  self->rival_signals = g_signal_group_new (LLK_TYPE_RIVAL);
  g_signal_group_connect_swapped (self->rival_signals, "changed", G_CALLBACK (on_rival_changed), self);
}
