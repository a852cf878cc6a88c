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
llk_log_copy (const LlkLog *log)
{
  LlkLog *copy = llk_log_new (log->rules, log->options, log->deal, log->origin);

  for (guint i = 0; i < log->events->len; i++)
    llk_log_append (copy, llk_log_get (log, i));
  return copy;
}

void
llk_log_free (LlkLog *log)
{
  llk_options_free (log->options);
  g_array_unref (log->deal);
  g_array_unref (log->events);
  g_free (log);
}

void
llk_log_append (LlkLog *log, const LlkEvent *event)
{
  const LlkEvent copy = { event->type, event->time_ms, llk_move_copy (&event->move) };

  g_array_append_val (log->events, copy);
}
