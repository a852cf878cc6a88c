#include "model/play/llk-rival-position.h"

#include "core/llk-signal.h"

G_DEFINE_FINAL_TYPE (LlkRival, llk_rival, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (LlkRival *self, LlkCause cause, const LlkMove *move)
{
  const LlkChange change = llk_match_describe (self->match, cause, move);

  g_signal_emit (self, changed_signal, 0, &change);
}

void
llk_rival_advance (LlkRival *self, gint64 time_ms)
{
  if (llk_match_advance (self->match, time_ms))
    emit_changed (self, LLK_CAUSE_TIME, NULL);
}

gboolean
llk_rival_apply (LlkRival *self, const LlkEvent *event)
{
  llk_rival_advance (self, event->time_ms);
  if (llk_match_apply (self->match, event, NULL) != LLK_OUTCOME_ACCEPTED)
    return FALSE;
  if (event->type == LLK_EVENT_MOVE)
    emit_changed (self, LLK_CAUSE_MOVED, &event->move);
  return TRUE;
}

static void
llk_rival_finalize (GObject *object)
{
  g_free (LLK_RIVAL (object)->name);
  llk_match_free (LLK_RIVAL (object)->match);
  G_OBJECT_CLASS (llk_rival_parent_class)->finalize (object);
}

static void
llk_rival_class_init (LlkRivalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_rival_finalize;
  changed_signal = llk_signal_new (klass, "changed", G_TYPE_POINTER);
}

static void
llk_rival_init (LlkRival *self)
{
}

LlkRival *
llk_rival_new (const char *name, LlkMatch *match)
{
  LlkRival *self = g_object_new (LLK_TYPE_RIVAL, NULL);

  self->name = g_strdup (name);
  self->match = match;
  return self;
}
