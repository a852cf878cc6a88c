#include "paint/llk-view.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_CELL 24
#define TALL_ASPECT 1.15 /* an area's height over its width */

LlkView *
llk_view_new (const LlkViewClass *klass, const LlkViewHost *host)
{
  LlkView *view = g_malloc0 (klass->size);

  view->klass = klass;
  view->host = *host;
  view->look = (LlkLook){ .width = 1, .height = 1, .scale = 1 };
  return view;
}

void
llk_view_free (LlkView *view)
{
  view->klass->clear (view);
  g_clear_pointer (&view->state, llk_state_free);
  g_clear_pointer (&view->sparkles, llk_sparkles_free);
  g_free (view);
}

void
llk_view_change (LlkView *view, const LlkChange *change)
{
  g_autoptr (LlkState) before = view->state;

  view->state = change->state->rules->copy (change->state);
  view->time_ms = change->time_ms;
  if (change->cause == LLK_CAUSE_UNDONE || change->cause == LLK_CAUSE_REWOUND
      || change->cause == LLK_CAUSE_REDONE)
    llk_view_sound (view, "undo");
  if (change->cause == LLK_CAUSE_UNDONE || change->cause == LLK_CAUSE_REDONE)
    llk_view_say (view, LLK_VOICE_SPOKEN, "%s",
                  change->cause == LLK_CAUSE_UNDONE ? _ ("Move undone.") : _ ("Move redone."));
  view->klass->changed (view, change, before);
}

gint64
llk_view_draw (LlkView *view, LlkDisplayList *display_list)
{
  const gint64 next = view->klass->draw (view, display_list);

  if (llk_ending_is_on (&view->ending))
    {
      llk_ending_draw_fireworks (&view->ending, llk_view_get_sparkles (view), display_list,
                                 llk_view_get_area (view), view->now);
      return view->now;
    }
  if (next > view->now)
    g_clear_pointer (&view->sparkles, llk_sparkles_free);
  return next;
}

LlkSparkles *
llk_view_get_sparkles (LlkView *view)
{
  if (view->sparkles == NULL)
    view->sparkles = llk_sparkles_new (view->look.scale);
  return view->sparkles;
}

LlkGrid
llk_view_fit_grid (const LlkView *view, int columns, int rows, const LlkGridStyle *style)
{
  const LlkLook *look = &view->look;
  const gboolean is_turned =
      style->may_turn && !look->is_miniature && columns > rows && look->height > look->width * TALL_ASPECT;
  const int across = is_turned ? rows : columns;
  const int down = is_turned ? columns : rows;
  LlkPoint least = { 0, 0 };
  LlkRect area;
  LlkGrid seen;

  if (!look->is_miniature)
    least = llk_grid_measure (across, down, style->min_cell > 0 ? style->min_cell : MIN_CELL, style);
  area = (LlkRect){ least.x > look->width ? -look->scroll.x : 0, least.y > look->height ? -look->scroll.y : 0,
                    fmax (least.x, look->width), fmax (least.y, look->height) };
  seen = llk_grid_fit (across, down, area, look->scale, style);
  return (LlkGrid){ columns, rows, seen.x, seen.y, seen.cell_width, seen.cell_height, is_turned, least };
}

void
llk_view_draw_miniature (LlkView *view, cairo_t *cr, LlkRect area)
{
  const LlkLook look = view->look;
  const LlkEnding ending = view->ending;
  g_autoptr (LlkDisplayList) display_list = llk_display_list_new (look.scale);

  view->look =
      (LlkLook){ MAX (1, (int) area.width), MAX (1, (int) area.height), look.scale, look.dark, look.contrast,
                 .is_miniature = TRUE };
  view->now += G_TIME_SPAN_MINUTE;
  view->ending = (LlkEnding){ 0 };
  cairo_save (cr);
  cairo_translate (cr, round (area.x), round (area.y));
  view->klass->paint_floor (view, cr);
  view->klass->draw (view, display_list);
  llk_display_list_paint (display_list, cr, llk_view_get_area (view));
  cairo_restore (cr);
  view->now -= G_TIME_SPAN_MINUTE;
  view->ending = ending;
  view->look = look;
}

void
llk_view_say (const LlkView *view, LlkVoice voice, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  view->host.say (view->host.data, voice, text);
}

char *
llk_cell_name (const char *face, LlkCell cell)
{
  /* Translators: what a screen reader says for a cell, such as "Cat, row 2, column 5". */
  return g_strdup_printf (_ ("%s, row %d, column %d"), face, cell.row + 1, cell.column + 1);
}
