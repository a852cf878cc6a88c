/* Combos: runs of links, each soon after the last. An undo or a new board ends one, as a slow link does. */

#include "games/link/view/llk-link-view.h"

#define GENTLE_HEAT 0.6

static int
get_window_ms (const LlkLinkState *state)
{
  return state->mode->is_timed ? state->arcade.tuning.combo_ms : LLK_LINK_COMBO_MS;
}

/* Where a combo scores, the rules count it. */
static LlkCombo
get_scored_combo (const LlkLinkArcade *arcade)
{
  return (LlkCombo){ arcade->combo, arcade->tuning.combo_ms, arcade->linked_ms + arcade->tuning.combo_ms };
}

void
llk_link_view_extend_combo (LlkLinkView *self, const LlkLinkState *after, gint64 time_ms)
{
  const int so_far = time_ms <= self->combo.until_ms ? self->combo.count : 0;

  if (after->mode->is_timed)
    self->combo = get_scored_combo (&after->arcade);
  else
    self->combo = (LlkCombo){ so_far + 1, LLK_LINK_COMBO_MS, time_ms + LLK_LINK_COMBO_MS };
}

LlkCombo
llk_link_view_get_combo (const LlkView *view)
{
  const LlkLinkView *self = (const LlkLinkView *) view;

  if (self->state->mode->is_timed)
    return get_scored_combo (&self->state->arcade);
  return self->is_stuck ? (LlkCombo){ 0 } : self->combo;
}

double
llk_link_view_get_heat (const LlkLinkView *self)
{
  const double heat = (CLAMP (self->combo.count, 1, LLK_LINK_TOP_COMBO) - 1.0) / (LLK_LINK_TOP_COMBO - 1);

  return g_str_equal (self->state->mode->id, "relaxed") ? heat * GENTLE_HEAT : heat;
}

guint
llk_link_count_longest_combo (const LlkState *state, const LlkLog *log)
{
  const int within_ms = get_window_ms ((const LlkLinkState *) state);
  gint64 linked_ms = 0;
  guint longest = 0;
  guint run = 0;

  for (guint i = 0; i < log->events->len; i++)
    {
      const LlkEvent *event = llk_log_get (log, i);

      if (event->type == LLK_EVENT_MOVE && event->move.verb == LLK_LINK_VERB_LINK)
        {
          run = event->time_ms - linked_ms <= within_ms ? run + 1 : 1;
          linked_ms = event->time_ms;
          longest = MAX (longest, run);
        }
      else if (event->type == LLK_EVENT_UNDO
               || (event->type == LLK_EVENT_MOVE && event->move.verb == LLK_LINK_VERB_STAGE))
        run = 0;
    }
  return longest;
}
