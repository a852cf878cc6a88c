#include "ui/screens/llk-level-path.h"

#include "core/llk-date-time.h"
#include "core/llk-signal.h"
#include "paint/llk-emblem.h"
#include "paint/scenery/llk-road.h"
#include "paint/scenery/llk-scenery.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_BUTTONS LLK_CHAPTER_MAX_LEVELS

G_STATIC_ASSERT (N_BUTTONS == LLK_ROAD_N_STOPS);

struct _LlkLevelPath
{
  GtkWidget parent_instance;
  GtkWidget *buttons[N_BUTTONS];
  LlkRoad road;
  LlkColor ground;

  LlkAward awards[N_BUTTONS];
  int first_level;
  int n_levels;
  int next_level;
};

G_DEFINE_FINAL_TYPE (LlkLevelPath, llk_level_path, GTK_TYPE_WIDGET)

static guint laid_out_signal;

static void
llk_level_path_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkLevelPath *self = LLK_LEVEL_PATH (widget);

  self->road = llk_road_lay_out (width, height);
  for (int i = 0; i < N_BUTTONS; i++)
    {
      const LlkRect box = llk_road_get_stop (&self->road, i);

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
  const guint n_stars = self->awards[GPOINTER_TO_INT (place)].n_stars;
  const gboolean is_open = gtk_widget_is_sensitive (GTK_WIDGET (area));
  const gboolean is_next = is_open && level == self->next_level;
  const LlkRect top = { 0.14, LLK_STOP_FOOT - 0.66, 0.72, 0.65 };
  g_autofree char *number = g_strdup_printf ("%d", level);

  llk_draw_enter (cr, (LlkPoint){ 0, 0 }, MAX (1, width));
  draw_tile (cr, top, is_open, is_next);
  if (is_next)
    draw_pointer (cr);
  cairo_restore (cr);
  llk_draw_set_color (cr, is_open ? 0x40281a : 0xe4e8ec, 1);
  llk_draw_label (cr, number, (LlkPoint){ width * 0.5, width * llk_rect_center (top).y }, width * 0.35,
                  width * 0.62);
  if (n_stars > 0)
    draw_stars (cr, n_stars, width);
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
  self->ground = llk_scenery_get_ground_color (chapter->id);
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
  gtk_widget_queue_allocate (GTK_WIDGET (self));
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
  laid_out_signal = llk_signal_new (klass, "laid-out", G_TYPE_NONE);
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
