#include "paint/llk-view.h"

#include <glib/gi18n.h>

static LlkQuestion
ask_nothing (const LlkView *view)
{
  return LLK_QUESTION_NONE;
}

static LlkPoint
need_no_room (const LlkView *view)
{
  return (LlkPoint){ 0, 0 };
}

LlkView *
llk_view_new (const LlkViewClass *klass, const LlkViewHost *host)
{
  LlkView *view = g_malloc0 (klass->size);

  view->klass = g_memdup2 (klass, sizeof *klass);
  if (klass->get_question == NULL)
    view->klass->get_question = ask_nothing;
  if (klass->get_least_size == NULL)
    view->klass->get_least_size = need_no_room;
  view->host = *host;
  view->look = (LlkLook){ .width = 1, .height = 1, .scale = 1 };
  return view;
}

void
llk_view_free (LlkView *view)
{
  view->klass->clear (view);
  g_clear_pointer (&view->state, llk_state_free);
  g_free (view->klass);
  g_free (view);
}

void
llk_view_change (LlkView *view, const LlkChange *change)
{
  g_autoptr (LlkState) before = view->state;

  view->state = change->state->rules->copy (change->state);
  if (change->cause == LLK_CAUSE_UNDONE || change->cause == LLK_CAUSE_REWOUND
      || change->cause == LLK_CAUSE_REDONE)
    llk_view_sound (view, "undo");
  if (change->cause == LLK_CAUSE_UNDONE || change->cause == LLK_CAUSE_REDONE)
    llk_view_say (view, LLK_VOICE_SPOKEN, "%s",
                  change->cause == LLK_CAUSE_UNDONE ? _ ("Move undone.") : _ ("Move redone."));
  view->klass->changed (view, change, before);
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
