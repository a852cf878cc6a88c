#include "llk-test-view.h"

#include <string.h>

#define WIDTH 600
#define HEIGHT 400
#define SQUARE 20

static void
on_play (gpointer data, const LlkMove *move)
{
  llk_board_play (((Stage *) data)->board, move);
}

static void
on_say (gpointer data, LlkVoice voice, const char *text)
{
  Stage *stage = data;

  g_free (stage->said);
  stage->said = g_strdup (text);
  g_string_append_printf (stage->speech, "%s\n", text);
}

static void
on_sound (gpointer data, const char *name)
{
  Stage *stage = data;

  g_free (stage->sound);
  stage->sound = g_strdup (name);
}

static void
on_help (gpointer data)
{
  llk_board_note_help (((Stage *) data)->board);
}

static void
on_changed (Stage *stage, const LlkChange *change)
{
  llk_view_change (stage->view, change);
}

Stage *
stage_new (const LlkGame *game, LlkMatch *match)
{
  Stage *stage = g_new0 (Stage, 1);
  g_autoptr (LlkOptions) style = llk_options_new ();

  stage->board = llk_board_new (game->rules, test_clock ());
  stage->view = llk_view_new (game->view, &(LlkViewHost){ stage, on_play, on_say, on_sound, on_help });
  stage->view->look = (LlkLook){ .width = WIDTH, .height = HEIGHT, .scale = 1, .pace = 1 };
  stage->view->now = G_TIME_SPAN_SECOND;
  stage->speech = g_string_new (NULL);
  game->view->restyle (stage->view, style);
  g_signal_connect_swapped (stage->board, "changed", G_CALLBACK (on_changed), stage);
  llk_board_start (stage->board, match);
  stage_draw (stage, 2000);
  return stage;
}

void
stage_free (Stage *stage)
{
  g_object_unref (stage->board);
  llk_view_free (stage->view);
  cairo_surface_destroy (stage->image);
  llk_display_list_free (stage->shown);
  g_string_free (stage->speech, TRUE);
  g_free (stage->sound);
  g_free (stage->said);
  g_free (stage);
}

gint64
stage_draw (Stage *stage, int after_ms)
{
  LlkView *view = stage->view;
  g_autoptr (cairo_t) cr = NULL;
  gint64 next;

  view->now += after_ms * G_TIME_SPAN_MILLISECOND;
  g_clear_pointer (&stage->shown, llk_display_list_free);
  g_clear_pointer (&stage->image, cairo_surface_destroy);
  stage->shown = llk_display_list_new (1);
  stage->image = llk_draw_new_image (WIDTH, HEIGHT, 1);
  cr = cairo_create (stage->image);
  cairo_paint (cr);
  view->klass->paint_floor (view, cr);
  next = llk_view_draw (view, stage->shown);
  llk_display_list_paint (stage->shown, cr, (LlkRect){ 0, 0, WIDTH, HEIGHT });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return next;
}

static const guint32 *
get_pixel (cairo_surface_t *image, int x, int y)
{
  return (const guint32 *) cairo_image_surface_get_data (image) + (gsize) y * WIDTH + x;
}

double
stage_check_patching (Stage *stage, int after_ms)
{
  g_autoptr (LlkDisplayList) before = g_steal_pointer (&stage->shown);
  g_autoptr (cairo_surface_t) image = g_steal_pointer (&stage->image);
  double share = 0;

  stage_draw (stage, after_ms);
  for (int y = 0; y < HEIGHT; y += SQUARE)
    for (int x = 0; x < WIDTH; x += SQUARE)
      {
        const LlkRect square = { x, y, SQUARE, SQUARE };

        if (llk_display_list_hash (before, square) != llk_display_list_hash (stage->shown, square))
          share += (double) SQUARE * SQUARE / WIDTH / HEIGHT;
        else
          for (int row = y; row < y + SQUARE; row++)
            g_assert_cmpmem (get_pixel (image, x, row), SQUARE * sizeof (guint32),
                             get_pixel (stage->image, x, row), SQUARE * sizeof (guint32));
      }
  return share;
}

guint
stage_count_differences (const Stage *one, const Stage *other, LlkRect area)
{
  guint count = 0;

  for (int y = (int) area.y; y < area.y + area.height; y++)
    for (int x = (int) area.x; x < area.x + area.width; x++)
      count += *get_pixel (one->image, x, y) != *get_pixel (other->image, x, y);
  return count;
}

LlkPoint
stage_point (const Stage *stage, double column, double row)
{
  const LlkGrid grid = stage->view->klass->get_grid (stage->view);

  return llk_rect_center (llk_grid_rect (&grid, column - 1, row - 1));
}

void
stage_send (Stage *stage, LlkInput input)
{
  stage->view->klass->input (stage->view, &input);
}

void
stage_click (Stage *stage, double column, double row)
{
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_PRESS, .point = stage_point (stage, column, row) });
}

void
stage_key (Stage *stage, guint control)
{
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_KEY_DOWN, .control = control });
}

LlkColor
stage_get_color (const Stage *stage, LlkPoint point)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (1, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  guint32 pixel;

  cairo_translate (cr, -(int) point.x, -(int) point.y);
  llk_display_list_paint (stage->shown, cr, llk_view_get_area (stage->view));
  cairo_surface_flush (image);
  memcpy (&pixel, cairo_image_surface_get_data (image), sizeof pixel);
  return pixel & 0xffffff;
}

guint
stage_illustrate (Stage *stage, LlkScene scene)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (300, 200, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GBytes) pixels = NULL;

  stage->view->klass->illustrate (stage->view, scene, cr, (LlkRect){ 0, 0, 300, 200 });
  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image),
                        (gsize) cairo_image_surface_get_stride (image) * 200);
  return g_bytes_hash (pixels);
}
