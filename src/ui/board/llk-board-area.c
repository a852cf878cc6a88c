#include "ui/board/llk-board-area.h"

#include "core/llk-signal.h"
#include "model/store/llk-settings.h"
#include "paint/scenery/llk-scenery.h"
#include "paint/scenery/llk-table-image.h"
#include "ui/board/llk-canvas.h"
#include "ui/board/llk-pointer.h"
#include "ui/system/llk-sound.h"
#include "ui/system/llk-widget-utils.h"

#include <adwaita.h>
#include <math.h>

#define PAN_DISTANCE 6

struct _LlkBoardArea
{
  LlkScrollArea parent_instance;

  LlkView *view;
  const char *scenery;
  double horizon;
  LlkBoard *board; /* or NULL */
  gboolean has_position;
  gboolean covered;
  gboolean frozen;
  gboolean is_miniature;
  gboolean waiting;
  GArray *queue; /* LlkInput */
  GSettings *settings;
  LlkCanvas *canvas;
  LlkRect place; /* these two are what the canvas was made for */
  LlkGrid grid;
  double pace;

  LlkPointer *pointer;
  gboolean pointing; /* the input being handled came from the pointer */
  LlkPoint pointed_at;
  gboolean has_pointer;
  gboolean holds_middle;
  gboolean is_panning;
  LlkPoint panned_to;
  guint32 keys_down; /* a bit for each control */
  LlkCell cursor;

  guint tick_id;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkBoardArea, llk_board_area, LLK_TYPE_SCROLL_AREA)

enum
{
  MOVE_REQUESTED,
  SAID,
  HELPED,
  PRESSED,
  RESTYLED,
  CELLS_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
drop_canvas (LlkBoardArea *self)
{
  g_clear_pointer (&self->canvas, llk_canvas_free);
}

LlkLook
llk_board_area_get_look (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (LlkLook){ MAX (1, gtk_widget_get_width (widget)), MAX (1, gtk_widget_get_height (widget)),
                    llk_widget_get_scale (widget), adw_style_manager_get_dark (style),
                    adw_style_manager_get_high_contrast (style) };
}

static gboolean
allows_motion (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion = GTK_REDUCED_MOTION_NO_PREFERENCE;

  g_object_get (gtk_widget_get_settings (widget), "gtk-interface-reduced-motion", &motion, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE)
    return FALSE;
#endif
  return adw_get_enable_animations (widget);
}

/* Brings the view's look and time up to date; call before anything that it does. */
static LlkView *
sync_view (LlkBoardArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const LlkLook old = self->view->look;
  LlkLook *look = &self->view->look;

  *look = llk_board_area_get_look (widget);
  look->dark |= self->covered && self->view->klass->paint_background != NULL;

  /* A board that is there before its window is shown whole in the first frame. */
  look->pace = allows_motion (widget) && gtk_widget_get_width (widget) > 0 ? self->pace : 0;
  if (look->scale != old.scale || look->dark != old.dark || look->contrast != old.contrast)
    drop_canvas (self);

  look->is_miniature = self->is_miniature;
  look->is_watched = !gtk_widget_get_can_target (widget);
  look->scroll = llk_scroll_area_get_offset (LLK_SCROLL_AREA (self));
  self->view->now = g_get_monotonic_time ();
  if (self->board != NULL)
    {
      self->view->time_ms = llk_board_get_time_ms (self->board);
      self->view->is_running = llk_board_is_running (self->board);
    }
  return self->view;
}

void
llk_board_area_refresh (LlkBoardArea *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[CELLS_CHANGED], 0);
}

static void
llk_board_area_scrolled (LlkScrollArea *area)
{
  llk_board_area_refresh (LLK_BOARD_AREA (area));
}

static void
measure_picture (LlkBoardArea *self)
{
  const LlkView *view = llk_board_area_get_view (self);
  const gboolean may_scroll = view != NULL && !self->covered;

  llk_scroll_area_set_least_size (LLK_SCROLL_AREA (self),
                                  may_scroll ? view->klass->get_grid (view).least_size : (LlkPoint){ 0, 0 });
}

/* Scrolls to a cursor that has moved by other means than the pointer, which must never have the board
 * move under it. */
static void
follow_cursor (LlkBoardArea *self)
{
  const LlkCell cursor = self->view->cursor;
  const LlkGrid grid = self->view->klass->get_grid (sync_view (self));

  if (!llk_cell_equal (cursor, self->cursor) && !self->pointing)
    llk_scroll_area_reveal (
        LLK_SCROLL_AREA (self),
        llk_rect_inset (llk_grid_rect (&grid, cursor.column, cursor.row), -grid.cell_width));
  self->cursor = cursor;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
on_timeout (gpointer data)
{
  LlkBoardArea *self = data;

  self->timeout_id = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
schedule (LlkBoardArea *self, gint64 next)
{
  const gboolean animating = next <= self->view->now;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (animating && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  if (!animating && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }
  if (!animating && next != LLK_NEVER)
    self->timeout_id = g_timeout_add_once ((next - self->view->now) / 1000 + 1, on_timeout, self);
}

/* The table, or what a game or high contrast puts in its place, with the game's floor on it. */
static cairo_surface_t *
render_backdrop (const LlkBoardArea *self, LlkView *view, gboolean shows_game)
{
  const LlkLook *look = &view->look;
  const gboolean has_own = view->klass->paint_background != NULL;
  g_autofree char *table =
      view->table != NULL ? g_strdup (view->table) : g_settings_get_string (self->settings, "table");
  cairo_surface_t *image =
      llk_table_image_render (has_own || look->contrast || self->scenery != NULL ? NULL : table,
                              look->width + 2, look->height + 2, look->scale, look->dark);
  g_autoptr (cairo_t) cr = cairo_create (image);

  if (self->scenery != NULL && !look->contrast)
    llk_scenery_draw_behind_ground (self->scenery, cr, (LlkRect){ 0, 0, look->width + 2, look->height + 2 },
                                    self->horizon);
  if (has_own && !look->contrast)
    {
      view->klass->paint_background (view, cr);

      /* The overlay's text is white, so a covered background is the dark one, and dimmed. */
      llk_draw_set_color (cr, 0x000000, self->covered ? 0.4 : 0);
      cairo_paint (cr);
    }
  if (shows_game)
    view->klass->paint_floor (view, cr);
  return image;
}

/* With a draw function, GTK would record each frame and replay all of it to the screen. */
static void
llk_board_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LlkBoardArea *self = LLK_BOARD_AREA (widget);
  LlkView *view = sync_view (self);
  const gboolean shows_game = self->has_position && !self->covered;
  const LlkRect place = llk_widget_get_place (widget);
  LlkDisplayList *display_list = llk_display_list_new (view->look.scale);
  const LlkGrid grid = shows_game ? view->klass->get_grid (view) : (LlkGrid){ 0 };

  if (!llk_rect_equal (place, self->place) || !llk_grid_equal (&grid, &self->grid))
    drop_canvas (self);
  if (self->canvas == NULL)
    self->canvas = llk_canvas_new (render_backdrop (self, view, shows_game), place);
  self->place = place;
  self->grid = grid;
  schedule (self, shows_game ? llk_view_draw (view, display_list) : LLK_NEVER);
  llk_canvas_show (self->canvas, display_list, snapshot);
}

/* A game that is out of sight keeps no pictures, and no timer to redraw them. */
static void
llk_board_area_unmap (GtkWidget *widget)
{
  drop_canvas (LLK_BOARD_AREA (widget));
  schedule (LLK_BOARD_AREA (widget), LLK_NEVER);
  GTK_WIDGET_CLASS (llk_board_area_parent_class)->unmap (widget);
}

static void
host_play (gpointer data, const LlkMove *move)
{
  g_signal_emit (data, signals[MOVE_REQUESTED], 0, move);
}

static void
host_say (gpointer data, LlkVoice voice, const char *text)
{
  g_signal_emit (data, signals[SAID], 0, voice, text);
}

static void
host_sound (gpointer data, const char *name)
{
  llk_sound_play (name);
}

static void
host_note_help (gpointer data)
{
  g_signal_emit (data, signals[HELPED], 0);
}

static void
host_choose (gpointer data, const char *key, const char *value)
{
  g_autofree char *action = g_strconcat ("win.", key, NULL);

  gtk_widget_activate_action (data, action, "s", value);
}

void
llk_board_area_follow_clock (LlkBoardArea *self, LlkBoard *board)
{
  g_set_object (&self->board, board);
}

void
llk_board_area_set_game (LlkBoardArea *self, const LlkViewClass *game)
{
  const LlkViewHost host = { self, host_play, host_say, host_sound, host_note_help, host_choose };

  self->view = llk_view_new (game, &host);
}

static LlkGrid
get_grid (LlkBoardArea *self)
{
  return self->has_position ? self->view->klass->get_grid (sync_view (self))
                            : (LlkGrid){ .cell_width = 1, .cell_height = 1 };
}

/* When the size changes, what lies under the pointer, or else in the middle, stays there. */
void
llk_board_area_restyle (LlkBoardArea *self, const LlkOptions *style)
{
  const LlkGrid before = get_grid (self);
  const LlkPoint anchor =
      self->has_pointer ? self->pointed_at : llk_rect_center (llk_view_get_area (self->view));
  const LlkPoint place = llk_grid_place_at (&before, anchor);
  LlkGrid after;
  LlkRect now;

  self->view->klass->restyle (sync_view (self), style);
  drop_canvas (self);
  measure_picture (self);
  after = get_grid (self);
  now = llk_grid_rect (&after, place.x, place.y);
  llk_scroll_area_scroll_by (LLK_SCROLL_AREA (self), (LlkPoint){ now.x - anchor.x, now.y - anchor.y });
  g_signal_emit (self, signals[RESTYLED], 0);
  llk_board_area_refresh (self);
}

void
llk_board_area_show_change (LlkBoardArea *self, const LlkChange *change)
{
  const guint old_floor = self->view->floor;
  const char *old_table = self->view->table;

  llk_view_change (sync_view (self), change);
  self->has_position = TRUE;
  if (self->view->floor != old_floor || self->view->table != old_table)
    drop_canvas (self);
  measure_picture (self);
  follow_cursor (self);
  llk_board_area_refresh (self);
}

void
llk_board_area_show_at_once (LlkBoardArea *self, const LlkChange *change)
{
  const double pace = self->pace;

  self->pace = 0;
  llk_board_area_show_change (self, change);
  self->pace = pace;
}

void
llk_board_area_make_miniature (LlkBoardArea *self)
{
  self->is_miniature = TRUE;
  self->view->host.sound = NULL;
}

void
llk_board_area_show_answer (LlkBoardArea *self, LlkQuestion question, const LlkAnswer *answer)
{
  self->view->klass->questions->answered (sync_view (self), question, answer);
  llk_board_area_refresh (self);
}

LlkView *
llk_board_area_get_view (LlkBoardArea *self)
{
  return self->has_position ? sync_view (self) : NULL;
}

void
llk_board_area_set_covered (LlkBoardArea *self, gboolean covered)
{
  if (self->covered == covered)
    return;
  self->covered = covered;
  llk_board_area_send (self, &(LlkInput){ .type = LLK_INPUT_CANCEL });
  drop_canvas (self);
  measure_picture (self);
  llk_board_area_refresh (self);
}

static void
note_keys (LlkBoardArea *self, const LlkInput *input)
{
  if (input->type == LLK_INPUT_KEY_DOWN)
    self->keys_down |= 1U << input->control;
  else if (input->type == LLK_INPUT_KEY_UP)
    self->keys_down &= ~(1U << input->control);
  else if (input->type == LLK_INPUT_CANCEL)
    self->keys_down = 0;
}

void
llk_board_area_send (LlkBoardArea *self, const LlkInput *input)
{
  const gboolean ends_input = input->type == LLK_INPUT_LEAVE || input->type == LLK_INPUT_BLUR
                              || input->type == LLK_INPUT_CANCEL || input->type == LLK_INPUT_KEY_UP;

  note_keys (self, input);
  if (self->board != NULL && (input->type == LLK_INPUT_KEY_DOWN || input->type == LLK_INPUT_PRESS))
    llk_board_catch_up (self->board);
  if ((self->covered || self->frozen) && !ends_input)
    return;
  if (self->waiting)
    g_array_append_val (self->queue, *input);
  else if (self->has_position)
    {
      self->pointing = input->type != LLK_INPUT_KEY_DOWN;
      if (self->view->klass->input (sync_view (self), input))
        {
          follow_cursor (self);
          llk_board_area_refresh (self);
        }
      self->pointing = FALSE;
    }
}

void
llk_board_area_set_frozen (LlkBoardArea *self, gboolean frozen)
{
  const guint32 held = self->frozen && !frozen ? self->keys_down : 0;

  self->frozen = frozen;
  for (guint control = 0; held >> control != 0; control++)
    if ((held >> control & 1) != 0)
      llk_board_area_send (self, &(LlkInput){ .type = LLK_INPUT_KEY_HELD, .control = control });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
llk_board_area_set_waiting (LlkBoardArea *self, gboolean waiting)
{
  self->waiting = waiting;
  while (!self->waiting && self->queue->len > 0)
    {
      const LlkInput input = g_array_index (self->queue, LlkInput, 0);

      g_array_remove_index (self->queue, 0);
      llk_board_area_send (self, &input);
    }
}

/* A drag with the middle button moves a picture that is larger than the area, and is then no click. */
static void
pan (LlkBoardArea *self, const LlkInput *input)
{
  const LlkPoint distance = { self->panned_to.x - input->point.x, self->panned_to.y - input->point.y };

  if (input->type == LLK_INPUT_MOTION && self->holds_middle
      && (self->is_panning || hypot (distance.x, distance.y) > PAN_DISTANCE))
    {
      if (llk_scroll_area_scroll_by (LLK_SCROLL_AREA (self), distance) && !self->is_panning)
        llk_board_area_send (self, &(LlkInput){ .type = LLK_INPUT_CANCEL });
      self->is_panning = TRUE;
      self->panned_to = input->point;
    }
  else if (input->type == LLK_INPUT_PRESS || input->type == LLK_INPUT_RELEASE
           || input->type == LLK_INPUT_CANCEL)
    {
      self->holds_middle = input->type == LLK_INPUT_PRESS && input->button == LLK_BUTTON_MIDDLE;
      self->is_panning = FALSE;
      self->panned_to = input->point;
    }
}

static gboolean
on_pointer (GtkWidget *widget, const LlkInput *input)
{
  LlkBoardArea *self = LLK_BOARD_AREA (widget);
  const gboolean wanted = !self->covered;

  if (input->type == LLK_INPUT_MOTION || input->type == LLK_INPUT_LEAVE)
    {
      self->has_pointer = input->type == LLK_INPUT_MOTION;
      self->pointed_at = input->point;
    }
  pan (self, input);
  llk_board_area_send (self, input);
  if (wanted && !self->covered && input->type == LLK_INPUT_PRESS)
    g_signal_emit (self, signals[PRESSED], 0);
  return wanted;
}

static void
on_table_changed (LlkBoardArea *self)
{
  drop_canvas (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
llk_board_area_show_scenery (LlkBoardArea *self, const char *id, double horizon)
{
  if (self->scenery == id && self->horizon == horizon)
    return;
  self->scenery = id;
  self->horizon = horizon;
  on_table_changed (self);
}

static double
get_chosen_pace (GSettings *settings)
{
  static const struct
  {
    const char *id;
    double pace;
  } speeds[] = { { "slow", 1.6 }, { "normal", 1 }, { "fast", 0.55 }, { "off", 0 } };
  g_autofree char *id = g_settings_get_string (settings, "animation-speed");

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (g_str_equal (speeds[i].id, id))
      return speeds[i].pace;
  return 1;
}

static void
read_pace (LlkBoardArea *self)
{
  self->pace = get_chosen_pace (self->settings);
}

double
llk_board_area_read_pace (GtkWidget *widget)
{
  g_autoptr (GSettings) settings = llk_settings_new (NULL);

  return allows_motion (widget) ? get_chosen_pace (settings) : 0;
}

static void
llk_board_area_finalize (GObject *object)
{
  LlkBoardArea *self = LLK_BOARD_AREA (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->view, llk_view_free);
  drop_canvas (self);
  g_clear_object (&self->board);
  g_object_unref (self->settings);
  g_array_unref (self->queue);
  G_OBJECT_CLASS (llk_board_area_parent_class)->finalize (object);
}

static void
llk_board_area_class_init (LlkBoardAreaClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  GTK_WIDGET_CLASS (klass)->snapshot = llk_board_area_snapshot;
  GTK_WIDGET_CLASS (klass)->unmap = llk_board_area_unmap;
  LLK_SCROLL_AREA_CLASS (klass)->scrolled = llk_board_area_scrolled;
  G_OBJECT_CLASS (klass)->finalize = llk_board_area_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);

  signals[MOVE_REQUESTED] = llk_signal_new (klass, "move-requested", G_TYPE_POINTER);
  signals[SAID] = g_signal_new ("said", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                G_TYPE_INT, G_TYPE_STRING);
  signals[HELPED] = llk_signal_new (klass, "helped", G_TYPE_NONE);
  signals[PRESSED] = llk_signal_new (klass, "pressed", G_TYPE_NONE);
  signals[RESTYLED] = llk_signal_new (klass, "restyled", G_TYPE_NONE);
  signals[CELLS_CHANGED] = llk_signal_new (klass, "cells-changed", G_TYPE_NONE);
}

static void
llk_board_area_init (LlkBoardArea *self)
{
  self->queue = g_array_new (FALSE, FALSE, sizeof (LlkInput));
  g_signal_connect (self, "realize", G_CALLBACK (llk_widget_follow_scale), NULL);

  self->settings = llk_settings_new (NULL);
  g_signal_connect_object (self->settings, "changed::table", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::animation-speed", G_CALLBACK (read_pace), self,
                           G_CONNECT_SWAPPED);
  read_pace (self);

  self->pointer = llk_pointer_new (GTK_WIDGET (self), on_pointer);
  g_signal_connect (self, "resize", G_CALLBACK (measure_picture), NULL);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
