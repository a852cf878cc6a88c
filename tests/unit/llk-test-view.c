#include "llk-test-view.h"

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
}

static void
on_changed (Stage *stage, const LlkChange *change)
{
  llk_view_change (stage->view, change);
}

Stage *
stage_new (const LlkViewClass *game, LlkMatch *match)
{
  Stage *stage = g_new0 (Stage, 1);
  g_autoptr (LlkOptions) style = llk_options_new ();

  stage->board = llk_board_new (game->rules);
  stage->view = llk_view_new (game, &(LlkViewHost){ .data = stage, .play = on_play, .say = on_say });
  stage->view->look = (LlkLook){ .width = 600, .height = 400, .scale = 1, .pace = 1 };
  stage->view->now = G_TIME_SPAN_SECOND;
  stage->image = llk_draw_new_image (600, 400, 1);
  stage->patched = llk_draw_new_image (600, 400, 1);
  stage->survey = llk_survey_new (600, 400);
  game->restyle (stage->view, style);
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
  cairo_surface_destroy (stage->patched);
  llk_survey_free (stage->survey);
  g_free (stage->said);
  g_free (stage);
}

/* All of @image, if @damage is NULL. */
static gint64
draw (LlkView *view, cairo_surface_t *image, const cairo_region_t *damage)
{
  g_autoptr (cairo_t) cr = cairo_create (image);
  gint64 next;

  if (damage != NULL)
    llk_draw_clip (cr, damage);
  cairo_paint (cr);
  next = view->klass->draw (view, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return next;
}

gint64
stage_draw (Stage *stage, int after_ms)
{
  stage->view->now += after_ms * G_TIME_SPAN_MILLISECOND;
  return draw (stage->view, stage->image, NULL);
}

static int
get_greatest_difference (cairo_surface_t *one, cairo_surface_t *other)
{
  const gsize size = (gsize) cairo_image_surface_get_stride (one) * cairo_image_surface_get_height (one);
  const guint8 *these = cairo_image_surface_get_data (one);
  const guint8 *those = cairo_image_surface_get_data (other);
  int greatest = 0;

  for (gsize i = 0; i < size; i++)
    greatest = MAX (greatest, ABS (these[i] - those[i]));
  return greatest;
}

double
stage_check_patching (Stage *stage, int after_ms)
{
  cairo_region_t *damage;
  double area = 0;

  stage_draw (stage, after_ms);
  llk_view_survey (stage->view, stage->survey);
  damage = llk_survey_finish (stage->survey);
  draw (stage->view, stage->patched, damage);

  /* Cairo smooths an edge a little differently where a clip cuts it. */
  g_assert_cmpint (get_greatest_difference (stage->image, stage->patched), <=, 24);
  for (int i = 0; i < cairo_region_num_rectangles (damage); i++)
    {
      cairo_rectangle_int_t box;

      cairo_region_get_rectangle (damage, i, &box);
      area += box.width * box.height;
    }
  cairo_region_destroy (damage);
  return area / stage->view->look.width / stage->view->look.height;
}

LlkPoint
stage_point (const Stage *stage, double column, double row)
{
  LlkCell cursor;
  const LlkGrid grid = stage->view->klass->get_grid (stage->view, &cursor);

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
