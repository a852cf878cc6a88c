#include "core/llk-log.h"

static void
clear_event (gpointer event)
{
  llk_move_clear (&((LlkEvent *) event)->move);
}

LlkLog *
llk_log_new (const LlkRules *rules, const LlkOptions *options, LlkNumbers *deal, LlkOrigin origin)
{
  LlkLog *log = g_new0 (LlkLog, 1);

  log->rules = rules;
  log->options = llk_options_copy (options);
  log->origin = origin;
  log->deal = g_array_ref (deal);
  log->events = g_array_new (FALSE, FALSE, sizeof (LlkEvent));
  g_array_set_clear_func (log->events, clear_event);
  return log;
}

LlkLog *
llk_log_copy_without_events (const LlkLog *log)
{
  LlkLog *copy = llk_log_new (log->rules, log->options, log->deal, log->origin);

  copy->checkpoint = log->checkpoint;
  if (copy->checkpoint.position != NULL)
    g_array_ref (copy->checkpoint.position);
  return copy;
}

LlkLog *
llk_log_copy (const LlkLog *log)
{
  LlkLog *copy = llk_log_copy_without_events (log);

  for (guint i = 0; i < log->events->len; i++)
    llk_log_append (copy, llk_log_get (log, i));
  return copy;
}

void
llk_log_free (LlkLog *log)
{
  llk_options_free (log->options);
  g_array_unref (log->deal);
  g_clear_pointer (&log->checkpoint.position, g_array_unref);
  g_array_unref (log->events);
  g_free (log);
}

void
llk_log_append (LlkLog *log, const LlkEvent *event)
{
  const LlkEvent copy = { event->type, event->time_ms, llk_move_copy (&event->move) };

  g_array_append_val (log->events, copy);
}

gint64
llk_log_get_end_ms (const LlkLog *log)
{
  return log->events->len > 0 ? llk_log_get (log, log->events->len - 1)->time_ms : log->checkpoint.time_ms;
}

static LlkHelp
get_help (const LlkLog *log, const LlkEvent *event)
{
  if (event->type == LLK_EVENT_MOVE)
    return log->rules->verbs[event->move.verb].help;
  if (event->type == LLK_EVENT_UNDO)
    return LLK_HELP_UNDO;
  return event->type == LLK_EVENT_HELP ? LLK_HELP_OTHER : LLK_HELP_NONE;
}

guint
llk_log_count_help (const LlkLog *log, LlkHelp help)
{
  LlkHelp last = LLK_HELP_NONE;
  guint count = 0;

  for (guint i = 0; i < log->events->len; i++)
    {
      const LlkHelp now = get_help (log, llk_log_get (log, i));

      count += now == help && !(now == LLK_HELP_HINT && last == now);
      if (llk_log_get (log, i)->type != LLK_EVENT_CLOCK)
        last = now;
    }
  return count;
}

gboolean
llk_log_has_help (const LlkLog *log, gint64 time_ms)
{
  for (guint i = 0; i < log->events->len && llk_log_get (log, i)->time_ms <= time_ms; i++)
    if (get_help (log, llk_log_get (log, i)) != LLK_HELP_NONE)
      return TRUE;
  return FALSE;
}
