#include "ui/screens/llk-level-path.h"

#include "core/llk-date-time.h"
#include "paint/llk-emblem.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_BUTTONS LLK_CHAPTER_MAX_LEVELS
#define LARGEST_BUTTON 118
#define LARGEST_WIDTH 1150
#define LARGEST_HEIGHT 760

struct _LlkLevelPath
{
  GtkWidget parent_instance;
  GtkWidget *buttons[N_BUTTONS];
  LlkPoint middles[N_BUTTONS];
  double side;

  LlkAward awards[N_BUTTONS];
  int first_level;
  int n_levels;
  int next_level;
};

G_DEFINE_FINAL_TYPE (LlkLevelPath, llk_level_path, GTK_TYPE_WIDGET)

/* From the foot of the picture to its top, in fractions of the room. */
static const LlkPoint wide_path[N_BUTTONS] = { { 0, 1 },      { 0.25, 0.88 }, { 0.5, 1 },     { 0.75, 0.92 },
                                               { 1, 0.74 },   { 0.94, 0.1 },  { 0.71, 0.24 }, { 0.48, 0.06 },
                                               { 0.25, 0.2 }, { 0.02, 0 } };
static const LlkPoint tall_path[N_BUTTONS] = { { 0.04, 1 },    { 0.52, 0.96 }, { 0.98, 0.82 }, { 0.58, 0.68 },
                                               { 0.08, 0.62 }, { 0.04, 0.4 },  { 0.52, 0.38 }, { 0.98, 0.28 },
                                               { 0.72, 0.06 }, { 0.2, 0 } };

static void
llk_level_path_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (widget);
  const gboolean is_wide = width > height;
  const LlkPoint *way = is_wide ? wide_path : tall_path;
  const double across = fmin (width * (width > 600 ? 0.84 : 0.98), LARGEST_WIDTH);
  const double down = fmin (height * (height > 300 ? 0.88 : 1), LARGEST_HEIGHT);

  self->side = floor (
      fmin (LARGEST_BUTTON, is_wide ? fmin (across / 5.6, down / 2.9) : fmin (across / 3.6, down / 5.8)));
  for (int i = 0; i < N_BUTTONS; i++)
    {
      const int side = MAX (1, (int) self->side);

      self->middles[i] = (LlkPoint){ width / 2.0 + (way[i].x - 0.5) * (across - side),
                                     height / 2.0 + (way[i].y - 0.5) * (down - side) };
      gtk_widget_measure (self->buttons[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->buttons[i],
                                &(GtkAllocation){ (int) (self->middles[i].x - side / 2.0),
                                                  (int) (self->middles[i].y - side / 2.0), side, side },
                                -1);
    }
}

/* Each stretch is a curve through the buttons, and turns gold once its first level is cleared. */
static void
llk_level_path_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int i = 0; i + 1 < self->n_levels; i++)
    {
      const LlkPoint before = self->middles[MAX (i - 1, 0)];
      const LlkPoint from = self->middles[i];
      const LlkPoint to = self->middles[i + 1];
      const LlkPoint after = self->middles[MIN (i + 2, self->n_levels - 1)];

      cairo_move_to (cr, from.x, from.y);
      cairo_curve_to (cr, from.x + (to.x - before.x) / 5, from.y + (to.y - before.y) / 5,
                      to.x - (after.x - from.x) / 5, to.y - (after.y - from.y) / 5, to.x, to.y);
      cairo_set_dash (cr, (const double[]){ 0, fmax (1, self->side * 0.2) }, 2, 0);
      llk_draw_stroke_preserve (cr, self->side * 0.135, 0x101820, 0.5);
      llk_draw_stroke (cr, self->side * 0.085, self->awards[i].n_stars > 0 ? 0xffd460 : 0xffffff, 1);
    }
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (llk_level_path_parent_class)->snapshot (widget, snapshot);
}

static void
draw_button (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer place)
{
  const LlkLevelPath *self =
      LLK_LEVEL_PATH (gtk_widget_get_ancestor (GTK_WIDGET (area), LLK_TYPE_LEVEL_PATH));
  const int level = self->first_level + GPOINTER_TO_INT (place);
  const guint n_stars = self->awards[GPOINTER_TO_INT (place)].n_stars;
  const gboolean is_open = gtk_widget_is_sensitive (GTK_WIDGET (area));
  const gboolean is_next = is_open && level == self->next_level;
  const LlkRect tile = { width * 0.16, height * 0.1, width * 0.68, height * 0.64 };
  g_autofree char *number = g_strdup_printf ("%d", level);

  llk_draw_fill_rounded (cr, (LlkRect){ tile.x, tile.y + height * 0.11, tile.width, tile.height },
                         width * 0.15, 0x000000, 0.3);
  llk_draw_fill_rounded (cr, (LlkRect){ tile.x, tile.y + height * 0.07, tile.width, tile.height },
                         width * 0.15, is_open ? 0xc9862a : 0x2e3339, 1);
  llk_draw_rounded (cr, tile, width * 0.15);
  if (is_open)
    llk_draw_set_gradient (cr, tile, is_next ? 0xffee8f : 0xfffef8, is_next ? 0xffc53d : 0xf3ead3);
  else
    llk_draw_set_gradient (cr, tile, 0x6b7480, 0x4d545b);
  cairo_fill (cr);
  llk_draw_set_color (cr, is_open ? 0x40281a : 0xe4e8ec, 1);
  llk_draw_label (cr, number, (LlkPoint){ width * 0.5, height * (n_stars > 0 ? 0.37 : 0.42) }, height * 0.33,
                  width * 0.58);
  if (n_stars > 0)
    llk_draw_fill_rounded (cr, (LlkRect){ width * 0.07, height * 0.62, width * 0.86, height * 0.31 },
                           height * 0.155, 0x2b1c10, 1);
  for (guint i = 0; n_stars > 0 && i < LLK_MAX_STARS; i++)
    llk_emblem_star (cr, (LlkPoint){ width * (0.245 + 0.255 * i), height * 0.78 }, width * 0.115,
                     i < n_stars);
}

static void
describe_button (GtkWidget *button, int level, LlkAward award)
{
  g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);
  g_autofree char *stars = llk_level_progress_describe_stars (award.n_stars, LLK_MAX_STARS);
  g_autofree char *time = llk_format_time (award.time_ms);
  g_autofree char *state = g_strjoin (" · ", stars, award.n_stars > 0 ? time : NULL, NULL);

  gtk_widget_set_tooltip_text (button, award.n_stars > 0 ? state : NULL);
  llk_accessible_name_set (button, name);
  llk_accessible_name_describe (button, state);
}

void
llk_level_path_show (LlkLevelPath *self, LlkActivity *activity, const LlkChapter *chapter)
{
  self->first_level = chapter->first_level;
  self->n_levels = chapter->n_levels;
  self->next_level = llk_level_progress_get_current_level (activity);
  for (int i = 0; i < N_BUTTONS; i++)
    {
      const int level = self->first_level + i;

      gtk_widget_set_visible (self->buttons[i], i < chapter->n_levels);
      self->awards[i] = llk_level_progress_get (activity, level);
      describe_button (self->buttons[i], level, self->awards[i]);
      gtk_widget_set_sensitive (self->buttons[i], llk_level_progress_is_open (activity, level));
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->buttons[i])));
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_clicked (GtkWidget *button, gpointer place)
{
  g_autofree char *number = g_strdup_printf (
      "%d", LLK_LEVEL_PATH (gtk_widget_get_parent (button))->first_level + GPOINTER_TO_INT (place));

  gtk_widget_activate_action (button, "win.level", "s", number);
}

static gboolean
llk_level_path_grab_focus (GtkWidget *widget)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (widget);
  const int place = self->next_level - self->first_level;

  return gtk_widget_grab_focus (self->buttons[place >= 0 && place < self->n_levels ? place : 0]);
}

/* Tab follows the path, and the arrow keys go by the buttons' positions. */
static gboolean
llk_level_path_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const LlkLevelPath *self = LLK_LEVEL_PATH (widget);
  GtkWidget *button = gtk_widget_get_focus_child (widget);

  if (direction == GTK_DIR_TAB_FORWARD)
    button = button != NULL ? gtk_widget_get_next_sibling (button) : self->buttons[0];
  else if (direction == GTK_DIR_TAB_BACKWARD)
    button = button != NULL ? gtk_widget_get_prev_sibling (button) : self->buttons[self->n_levels - 1];
  else
    return GTK_WIDGET_CLASS (llk_level_path_parent_class)->focus (widget, direction);
  return button != NULL && gtk_widget_get_visible (button) && gtk_widget_grab_focus (button);
}

static void
llk_level_path_dispose (GObject *object)
{
  for (int i = 0; i < N_BUTTONS; i++)
    g_clear_pointer (&LLK_LEVEL_PATH (object)->buttons[i], gtk_widget_unparent);
  G_OBJECT_CLASS (llk_level_path_parent_class)->dispose (object);
}

static void
llk_level_path_class_init (LlkLevelPathClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_level_path_dispose;
  widget_class->size_allocate = llk_level_path_size_allocate;
  widget_class->snapshot = llk_level_path_snapshot;
  widget_class->grab_focus = llk_level_path_grab_focus;
  widget_class->focus = llk_level_path_focus;
}

static void
llk_level_path_init (LlkLevelPath *self)
{
  for (int i = 0; i < N_BUTTONS; i++)
    {
      GtkDrawingArea *picture =
          g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_drawing_area_set_draw_func (picture, draw_button, GINT_TO_POINTER (i), NULL);
      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "css-name", "level", "child", picture, NULL);
      g_signal_connect (self->buttons[i], "clicked", G_CALLBACK (on_clicked), GINT_TO_POINTER (i));
      gtk_widget_set_parent (self->buttons[i], GTK_WIDGET (self));
    }
}
