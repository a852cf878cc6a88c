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
  g_free (stage->said);
  g_free (stage);
}

gint64
stage_draw (Stage *stage, int after_ms)
{
  g_autoptr (cairo_t) cr = cairo_create (stage->image);
  gint64 next;

  cairo_paint (cr);
  stage->view->now += after_ms * G_TIME_SPAN_MILLISECOND;
  next = stage->view->klass->draw (stage->view, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return next;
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
