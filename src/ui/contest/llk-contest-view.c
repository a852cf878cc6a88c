#include "ui/contest/llk-contest-view.h"

#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#define ROOMY_WIDTH 860
#define ROOMY_ASPECT 1.3
#define RIVALS_SHARE 0.26
#define LOWEST_BOARD 76

typedef struct
{
  GtkWidget *box; /* NULL until the racer has a board */
  LlkFitLabel *name;
  LlkBoardPane *pane;
} Miniature;

struct _LlkContestView
{
  GtkWidget parent_instance;
  const LlkGame *game;
  GSettings *settings;
  GtkWidget *child;
  LlkLanes *lanes; /* made for the first racers */
  Miniature miniatures[LLK_MAX_RACERS];
  guint n_boards; /* to show, if there is room */
};

G_DEFINE_FINAL_TYPE (LlkContestView, llk_contest_view, GTK_TYPE_WIDGET)

void
llk_contest_view_set_game (LlkContestView *self, const LlkGame *game, GSettings *settings)
{
  self->game = game;
  self->settings = settings;
  self->child = gtk_widget_get_first_child (GTK_WIDGET (self));
}

static Miniature *
get_miniature (LlkContestView *self, guint index)
{
  Miniature *miniature = &self->miniatures[index];

  if (miniature->box != NULL)
    return miniature;

  miniature->box =
      g_object_new (GTK_TYPE_BOX, "css-name", "rival", "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  miniature->name = g_object_new (LLK_TYPE_FIT_LABEL, "css-name", "name", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  miniature->pane = g_object_new (LLK_TYPE_BOARD_PANE, "vexpand", TRUE, NULL);
  llk_board_pane_set_miniature (miniature->pane, self->game, self->settings);
  gtk_box_append (GTK_BOX (miniature->box), GTK_WIDGET (miniature->name));
  gtk_box_append (GTK_BOX (miniature->box), GTK_WIDGET (miniature->pane));
  gtk_widget_set_parent (miniature->box, GTK_WIDGET (self));
  return miniature;
}

void
llk_contest_view_show_racers (LlkContestView *self, const LlkRacer *racers, guint n_racers, gboolean is_close,
                              gboolean shows_boards)
{
  const guint n_boards = shows_boards && n_racers > 0 && !self->game->hides_rivals_board ? n_racers - 1 : 0;

  if (self->lanes == NULL && n_racers == 0)
    return;
  if (self->lanes == NULL)
    {
      self->lanes = g_object_new (LLK_TYPE_LANES, NULL);
      gtk_widget_insert_after (GTK_WIDGET (self->lanes), GTK_WIDGET (self), NULL);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->lanes), n_racers > 0);
  llk_lanes_show (self->lanes, racers, n_racers, is_close);
  for (guint i = 1; i <= n_boards; i++)
    {
      const Miniature *miniature = get_miniature (self, i);

      if (!g_str_equal (llk_fit_label_get_text (miniature->name), racers[i].name))
        llk_fit_label_set_text (miniature->name, racers[i].name);
      llk_widget_set_css_class (miniature->box, "away", racers[i].is_away);
    }
  if (self->n_boards != n_boards)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->n_boards = n_boards;
}

/* A small board needs no animation, which would only take time from the player's. */
void
llk_contest_view_show_change (LlkContestView *self, guint index, const LlkChange *change)
{
  if (!self->game->hides_rivals_board)
    llk_board_area_show_at_once (llk_board_pane_get_area (get_miniature (self, index)->pane), change);
}

LlkPoint
llk_contest_view_find_racer (LlkContestView *self, guint index, GtkWidget *target)
{
  GtkWidget *box = self->miniatures[index].box;
  LlkPoint point;

  if (box != NULL && gtk_widget_get_mapped (box))
    return llk_widget_find_middle (box, target);

  point = llk_lanes_find_runner (self->lanes, index);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->lanes), target, point.x, point.y, &point.x, &point.y);
  return point;
}

static int
get_least (gpointer child, GtkOrientation orientation)
{
  int least = 0;

  if (child != NULL)
    gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static void
llk_contest_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  const LlkContestView *self = LLK_CONTEST_VIEW (widget);

  *minimum = *natural = get_least (self->child, orientation) + get_least (self->lanes, orientation);
}

static void
llk_contest_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const LlkContestView *self = LLK_CONTEST_VIEW (widget);
  const int top = get_least (self->lanes, GTK_ORIENTATION_VERTICAL);
  const gboolean is_roomy = width >= ROOMY_WIDTH && width >= height * ROOMY_ASPECT
                            && height - top >= (int) self->n_boards * LOWEST_BOARD;
  const int n_boards = is_roomy ? (int) self->n_boards : 0;
  const int side = n_boards > 0 ? (int) (width * RIVALS_SHARE) : 0;

  if (top > 0)
    gtk_widget_size_allocate (GTK_WIDGET (self->lanes), &(GtkAllocation){ 0, 0, width, top }, -1);
  gtk_widget_size_allocate (self->child, &(GtkAllocation){ 0, top, width - side, height - top }, -1);

  for (int i = 1; i < LLK_MAX_RACERS; i++)
    {
      GtkWidget *box = self->miniatures[i].box;
      int y;

      if (box != NULL)
        gtk_widget_set_child_visible (box, i <= n_boards);
      if (i > n_boards)
        continue;
      y = (height - top) * (i - 1) / n_boards;
      gtk_widget_size_allocate (box,
                                &(GtkAllocation){ width - side, top + y,
                                                  MAX (side, get_least (box, GTK_ORIENTATION_HORIZONTAL)),
                                                  MAX ((height - top) * i / n_boards - y,
                                                       get_least (box, GTK_ORIENTATION_VERTICAL)) },
                                -1);
    }
}

static void
llk_contest_view_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (llk_contest_view_parent_class)->dispose (object);
}

static void
llk_contest_view_class_init (LlkContestViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_contest_view_dispose;
  GTK_WIDGET_CLASS (klass)->measure = llk_contest_view_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = llk_contest_view_size_allocate;
}

static void
llk_contest_view_init (LlkContestView *self)
{
}
