#include "ui/map/llk-level-path.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"
#include "paint/llk-emblem.h"
#include "paint/scenery/llk-road.h"
#include "paint/scenery/llk-scenery.h"
#include "ui/system/llk-accessible-name.h"

#include <math.h>

#define N_BUTTONS LLK_CHAPTER_MAX_LEVELS

G_STATIC_ASSERT (N_BUTTONS == LLK_ROAD_N_STOPS);

struct _LlkLevelPath
{
  GtkWidget parent_instance;
  GtkWidget *buttons[N_BUTTONS];
  LlkRoad road;
  LlkColor ground;

  guint n_stars[N_BUTTONS];
  LlkStopState states[N_BUTTONS];
  int first_level;
  int n_levels;
  int next_level;
};

G_DEFINE_FINAL_TYPE (LlkLevelPath, llk_level_path, GTK_TYPE_WIDGET)

static guint laid_out_signal;
static guint chosen_signal;

static void
llk_level_path_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (widget);

  self->road = llk_road_lay_out (width, height);
  for (int i = 0; i < N_BUTTONS; i++)
    {
      /* Fewer levels than stops are spread along the whole road. */
      const int stop = MIN (i * (N_BUTTONS - 1) / MAX (self->n_levels - 1, 1), N_BUTTONS - 1);
      const LlkRect box = llk_road_get_stop (&self->road, stop);

      gtk_widget_measure (self->buttons[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (
          self->buttons[i], &(GtkAllocation){ (int) box.x, (int) box.y, (int) box.width, (int) box.height },
          -1);
    }
  g_signal_emit (self, laid_out_signal, 0);
}

double
llk_level_path_get_horizon (LlkLevelPath *self, GtkWidget *ancestor)
{
  graphene_point_t point;

  if (!gtk_widget_compute_point (GTK_WIDGET (self), ancestor,
                                 &GRAPHENE_POINT_INIT (0, (float) self->road.horizon), &point))
    return 0;
  return roundf (point.y);
}

static void
llk_level_path_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  llk_road_draw (&self->road, cr, self->ground);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (llk_level_path_parent_class)->snapshot (widget, snapshot);
}

/* This and the pointer are in units of the button's width. */
static void
draw_tile (cairo_t *cr, LlkRect top, gboolean is_open, gboolean is_next)
{
  llk_draw_fill_rounded (cr, (LlkRect){ 0.08, LLK_STOP_FOOT - 0.1, 0.84, 0.24 }, 0.12, 0x000000, 0.28);
  llk_draw_fill_rounded (cr, (LlkRect){ top.x, top.y + 0.08, top.width, top.height }, 0.15,
                         is_open ? 0xc9862a : 0x2e3339, 1);
  llk_draw_rounded (cr, top, 0.15);
  if (is_open)
    llk_draw_fill_gradient (cr, top, is_next ? 0xffee8f : 0xfffef8, is_next ? 0xffc53d : 0xf3ead3);
  else
    llk_draw_fill_gradient (cr, top, 0x6b7480, 0x4d545b);
}

static void
draw_pointer (cairo_t *cr)
{
  llk_draw_polyline (cr, (const LlkPoint[]){ { 0.33, 0.06 }, { 0.67, 0.06 }, { 0.5, 0.27 } }, 3);
  cairo_close_path (cr);
  llk_draw_stroke_preserve (cr, 0.09, 0x2b1c10, 1);
  llk_draw_stroke_preserve (cr, 0.03, 0xffd460, 1);
  cairo_fill (cr);
}

static void
draw_cross (cairo_t *cr)
{
  cairo_arc (cr, 0.8, 0.32, 0.17, 0, 2 * G_PI);
  llk_draw_set_color (cr, 0xd93a3a, 1);
  cairo_fill (cr);
  llk_draw_polyline (cr, (const LlkPoint[]){ { 0.73, 0.25 }, { 0.87, 0.39 } }, 2);
  llk_draw_stroke (cr, 0.045, 0xffffff, 1);
  llk_draw_polyline (cr, (const LlkPoint[]){ { 0.87, 0.25 }, { 0.73, 0.39 } }, 2);
  llk_draw_stroke (cr, 0.045, 0xffffff, 1);
}

static void
draw_stars (cairo_t *cr, guint n_stars, double width)
{
  llk_draw_fill_rounded (cr, (LlkRect){ width * 0.1, width * 0.95, width * 0.8, width * 0.29 }, width * 0.145,
                         0x2b1c10, 1);
  for (guint i = 0; i < LLK_MAX_STARS; i++)
    llk_emblem_star (cr, (LlkPoint){ width * (0.265 + 0.235 * i), width * 1.1 }, width * 0.105, i < n_stars);
}

static void
draw_button (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer place)
{
  const LlkLevelPath *self =
      LLK_LEVEL_PATH (gtk_widget_get_ancestor (GTK_WIDGET (area), LLK_TYPE_LEVEL_PATH));
  const int level = self->first_level + GPOINTER_TO_INT (place);
  const guint n_stars = self->n_stars[GPOINTER_TO_INT (place)];
  const gboolean is_open = gtk_widget_is_sensitive (GTK_WIDGET (area));
  const gboolean is_next = is_open && level == self->next_level;
  const LlkRect top = { 0.14, LLK_STOP_FOOT - 0.66, 0.72, 0.65 };
  g_autofree char *number = g_strdup_printf ("%d", level);

  llk_draw_enter (cr, (LlkPoint){ 0, 0 }, MAX (1, width));
  draw_tile (cr, top, is_open, is_next);
  if (is_next)
    draw_pointer (cr);
  if (self->states[GPOINTER_TO_INT (place)] == LLK_STOP_UNPROVED)
    draw_cross (cr);
  cairo_restore (cr);
  llk_draw_set_color (cr, is_open ? 0x40281a : 0xe4e8ec, 1);
  llk_draw_label (cr, number, (LlkPoint){ width * 0.5, width * llk_rect_center (top).y }, width * 0.35,
                  width * 0.62);
  if (n_stars > 0)
    draw_stars (cr, n_stars, width);
}

/* The tooltip says what the button does not show. */
static void
describe_button (GtkWidget *button, int level, const LlkMapStop *stop)
{
  g_autofree char *plain_name = llk_pack_name_level (level, NULL);
  g_autofree char *tooltip =
      LLK_JOIN ("\n", g_str_equal (stop->name, plain_name) ? NULL : stop->name,
                stop->award.n_stars > 0 || stop->state == LLK_STOP_UNPROVED ? stop->description : NULL);

  gtk_widget_set_tooltip_text (button, *tooltip != '\0' ? tooltip : NULL);
  llk_accessible_name_set (button, stop->name);
  llk_accessible_name_describe (button, stop->description);
}

void
llk_level_path_show (LlkLevelPath *self, const LlkMapPage *page)
{
  self->first_level = page->first_level;
  self->n_levels = page->n_levels;
  self->ground = llk_scenery_get_ground_color (page->scenery);
  self->next_level = page->next_level;
  for (int i = 0; i < N_BUTTONS; i++)
    {
      gtk_widget_set_visible (self->buttons[i], i < page->n_levels);
      if (i >= page->n_levels)
        continue;
      self->n_stars[i] = page->stops[i].award.n_stars;
      self->states[i] = page->stops[i].state;
      describe_button (self->buttons[i], self->first_level + i, &page->stops[i]);
      gtk_widget_set_sensitive (self->buttons[i], self->states[i] == LLK_STOP_OPEN);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->buttons[i])));
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_clicked (GtkWidget *button, gpointer place)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (gtk_widget_get_parent (button));

  g_signal_emit (self, chosen_signal, 0, self->first_level + GPOINTER_TO_INT (place));
}

static gboolean
llk_level_path_grab_focus (GtkWidget *widget)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (widget);
  const int place = self->next_level - self->first_level;

  return self->n_levels > 0
         && gtk_widget_grab_focus (self->buttons[place >= 0 && place < self->n_levels ? place : 0]);
}

/* Tab follows the path, and the arrow keys go by the buttons' positions. */
static gboolean
llk_level_path_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *(*step) (GtkWidget *) =
      direction == GTK_DIR_TAB_FORWARD ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling;
  GtkWidget *button = gtk_widget_get_focus_child (widget);

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (llk_level_path_parent_class)->focus (widget, direction);
  if (button != NULL)
    button = step (button);
  else
    button = LLK_LEVEL_PATH (widget)->buttons[direction == GTK_DIR_TAB_FORWARD ? 0 : N_BUTTONS - 1];
  while (button != NULL && !(gtk_widget_get_visible (button) && gtk_widget_grab_focus (button)))
    button = step (button);
  return button != NULL;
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
  laid_out_signal = llk_signal_new (klass, "laid-out", G_TYPE_NONE);
  chosen_signal = llk_signal_new (klass, "chosen", G_TYPE_INT);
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
