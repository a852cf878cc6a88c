#include "ui/contest/llk-contest-view.h"

#include "core/llk-text.h"
#include "ui/system/llk-widget-utils.h"

#define ROOMY_WIDTH 860
#define ROOMY_ASPECT 1.3
#define MAX_ROWS 3
#define ONE_COLUMN_SHARE 0.26
#define TWO_COLUMNS_SHARE 0.32
#define LOWEST_BOARD 76
#define LANES_SHARE 0.1 /* of the height, for three racers or more */

typedef struct
{
  GtkWidget *box; /* NULL until the racer has a board */
  GtkWidget *caption;
  char *name;
  LlkColor color;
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
  guint most_racers; /* since there were none: one who leaves must not move the player's board */
  guint n_boards;    /* to show, if there is room */
};

G_DEFINE_FINAL_TYPE (LlkContestView, llk_contest_view, GTK_TYPE_WIDGET)

void
llk_contest_view_set_game (LlkContestView *self, const LlkGame *game, GSettings *settings)
{
  self->game = game;
  self->settings = settings;
  self->child = gtk_widget_get_first_child (GTK_WIDGET (self));
}

static void
draw_caption (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Miniature *miniature = data;

  llk_draw_set_color (cr, miniature->color, 1);
  llk_room_art_name (cr, miniature->name, (LlkRect){ 2, 0, width - 4, height }, height * 0.62, TRUE);
}

static Miniature *
get_miniature (LlkContestView *self, guint index)
{
  Miniature *miniature = &self->miniatures[index];

  if (miniature->box != NULL)
    return miniature;

  miniature->box =
      g_object_new (GTK_TYPE_BOX, "css-name", "rival", "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  miniature->caption = g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "name", "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  miniature->name = g_strdup ("");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (miniature->caption), draw_caption, miniature, NULL);
  miniature->pane = g_object_new (LLK_TYPE_BOARD_PANE, "vexpand", TRUE, NULL);
  llk_board_pane_set_miniature (miniature->pane, self->game, self->settings);
  gtk_box_append (GTK_BOX (miniature->box), miniature->caption);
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
      Miniature *miniature = get_miniature (self, i);
      char *name = LLK_JOIN (" · ", racers[i].name, racers[i].note);

      if (miniature->color != racers[i].color || !g_str_equal (miniature->name, name))
        gtk_widget_queue_draw (miniature->caption);
      miniature->color = racers[i].color;
      llk_text_replace (&miniature->name, name);
      llk_widget_set_css_class (miniature->box, "away", racers[i].is_away);
    }
  if (self->n_boards != n_boards || n_racers > self->most_racers)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->most_racers = n_racers > 0 ? MAX (self->most_racers, n_racers) : 0;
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

/* The boards fill @side row by row. A last one that is alone in its row takes the whole of it. */
static void
put_miniature (GtkWidget *box, GtkAllocation side, int index, int n_boards, int n_columns)
{
  const int n_rows = (n_boards + n_columns - 1) / n_columns;
  const int row = index / n_columns;
  const int n_beside = MIN (n_columns, n_boards - row * n_columns);
  const int x = side.width * (index % n_columns) / n_beside;
  const int y = side.height * row / n_rows;
  const int width = side.width * (index % n_columns + 1) / n_beside - x;
  const int height = side.height * (row + 1) / n_rows - y;

  gtk_widget_size_allocate (box,
                            &(GtkAllocation){ side.x + x, side.y + y,
                                              MAX (width, get_least (box, GTK_ORIENTATION_HORIZONTAL)),
                                              MAX (height, get_least (box, GTK_ORIENTATION_VERTICAL)) },
                            -1);
}

static void
llk_contest_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const LlkContestView *self = LLK_CONTEST_VIEW (widget);
  const int top = MAX (get_least (self->lanes, GTK_ORIENTATION_VERTICAL),
                       self->most_racers >= MAX_ROWS ? (int) (height * LANES_SHARE) : 0);
  const gboolean is_roomy = width >= ROOMY_WIDTH && width >= height * ROOMY_ASPECT
                            && height - top >= (int) MIN (self->most_racers - 1, MAX_ROWS) * LOWEST_BOARD;
  const int n_boards = is_roomy ? (int) self->n_boards : 0;
  const int n_columns = n_boards > MAX_ROWS ? 2 : 1;
  const double share = self->most_racers > MAX_ROWS + 1 ? TWO_COLUMNS_SHARE : ONE_COLUMN_SHARE;
  const int side = n_boards > 0 ? (int) (width * share) : 0;

  if (top > 0)
    gtk_widget_size_allocate (GTK_WIDGET (self->lanes), &(GtkAllocation){ 0, 0, width, top }, -1);
  gtk_widget_size_allocate (self->child, &(GtkAllocation){ 0, top, width - side, height - top }, -1);

  for (int i = 1; i < LLK_MAX_RACERS; i++)
    {
      GtkWidget *box = self->miniatures[i].box;

      if (box != NULL)
        gtk_widget_set_child_visible (box, i <= n_boards);
      if (i <= n_boards)
        put_miniature (box, (GtkAllocation){ width - side, top, side, height - top }, i - 1, n_boards,
                       n_columns);
    }
}

static void
llk_contest_view_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  for (int i = 0; i < LLK_MAX_RACERS; i++)
    g_clear_pointer (&LLK_CONTEST_VIEW (object)->miniatures[i].name, g_free);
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
