#include "model/match/llk-match.h"

#include "core/llk-error.h"
#include "core/llk-log-text.h"

#include <glib/gi18n.h>

/* This many of the newest steps all have a snapshot. As many older ones are this far apart, and so on. */
#define SNAPSHOT_SPACING 16

#define MAX_WORK 600000000
#define WORK_A_STEP 150

/* Shares of the limits. No one event takes a game from the second to the whole. */
#define LOAD_TO_SHORTEN 0.75
#define LOAD_TO_REFUSE 0.85

/* A new checkpoint leaves this many events after it, and the next is due at twice as many. */
#define EVENTS_TO_KEEP 1000

/* In bytes of text. */
#define SIZE_AN_EVENT 19
#define SIZE_AN_ARGUMENT 6

static void
free_snapshot (gpointer state)
{
  if (state != NULL)
    llk_state_free (state);
}

static void
summarize (LlkMatch *self)
{
  self->summary = self->log->rules->summarize (self->state);
  self->assisted |= self->summary.assisted;
}

LlkMatch *
llk_match_new (const LlkRules *rules, const LlkOptions *options, LlkNumbers *deal, LlkOrigin origin,
               GError **error)
{
  LlkState *state = rules->start (options, deal, error);
  LlkMatch *self;

  if (state == NULL)
    return NULL;

  self = g_new0 (LlkMatch, 1);
  self->log = llk_log_new (rules, options, deal, origin);
  self->state = state;
  self->assisted = origin != LLK_ORIGIN_FRESH;
  self->steps = g_array_new (FALSE, FALSE, sizeof (guint));
  self->snapshots = g_ptr_array_new_with_free_func (free_snapshot);
  summarize (self);
  return self;
}

gboolean
llk_match_is_too_long (const LlkMatch *match)
{
  return match->work > MAX_WORK;
}

LlkMatch *
llk_match_new_before_events (const LlkLog *log, GError **error)
{
  const LlkCheckpoint *checkpoint = &log->checkpoint;
  g_autoptr (LlkMatch) match = llk_match_new (log->rules, log->options, log->deal, log->origin, error);

  if (match == NULL || checkpoint->position == NULL)
    return g_steal_pointer (&match);
  if (log->rules->real_time == NULL
      || !log->rules->real_time->unpack (match->state, checkpoint->position, checkpoint->time_ms))
    {
      llk_impossible (error, "%s", _ ("The checkpoint is not a position of this game"));
      return NULL;
    }
  llk_log_free (match->log);
  match->log = llk_log_copy_without_events (log);
  match->time_ms = checkpoint->time_ms;
  match->n_moves = checkpoint->n_moves;
  match->assisted |= checkpoint->assisted;
  summarize (match);
  return g_steal_pointer (&match);
}

LlkMatch *
llk_match_new_from_log (const LlkLog *log, GError **error)
{
  g_autoptr (LlkMatch) match = llk_match_new_before_events (log, error);

  for (guint i = 0; match != NULL && i < log->events->len; i++)
    {
      const LlkEvent *event = llk_log_get (log, i);
      const LlkOutcome outcome = llk_match_apply (match, event, error);

      if (outcome == LLK_OUTCOME_NEEDS_DATA)
        g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL,
                             _ ("The move’s result is missing"));
      if (outcome != LLK_OUTCOME_ACCEPTED)
        {
          g_prefix_error (error, _ ("Event %u, at %.0f ms: "), i + 1, (double) event->time_ms);
          return NULL;
        }
      if (llk_match_is_too_long (match))
        {
          llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                         _ ("The game is too long to open; it passes the limit at event %u"), i + 1);
          return NULL;
        }
    }
  return g_steal_pointer (&match);
}

LlkMatch *
llk_match_deal (const LlkRules *rules, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  g_autoptr (LlkNumbers) deal = rules->deal (options, seed, budget, error);

  return deal != NULL ? llk_match_new (rules, options, deal, LLK_ORIGIN_FRESH, error) : NULL;
}

LlkNumbers *
llk_match_get_whole_deal (const LlkMatch *match)
{
  const LlkBoardFiles *boards = match->log->rules->boards;
  LlkNumbers *deal = NULL;

  if (boards != NULL && boards->redeal != NULL)
    deal = boards->redeal (match->state);
  return deal != NULL ? deal : g_array_ref (match->log->deal);
}

LlkMatch *
llk_match_new_restart (const LlkMatch *match, LlkOrigin origin)
{
  g_autoptr (LlkNumbers) deal = llk_match_get_whole_deal (match);

  return llk_match_new (match->log->rules, match->log->options, deal, origin, NULL);
}

static gpointer
copy_snapshot (gconstpointer state, gpointer data)
{
  return state != NULL ? ((const LlkState *) state)->rules->copy (state) : NULL;
}

LlkMatch *
llk_match_copy (const LlkMatch *match)
{
  LlkMatch *copy = g_memdup2 (match, sizeof *match);

  copy->log = llk_log_copy (match->log);
  copy->state = match->log->rules->copy (match->state);
  copy->steps = g_array_copy (match->steps);
  copy->snapshots = g_ptr_array_copy (match->snapshots, copy_snapshot, NULL);
  return copy;
}

void
llk_match_set_origin (LlkMatch *match, LlkOrigin origin)
{
  match->log->origin = origin;
  match->assisted |= origin != LLK_ORIGIN_FRESH;
}

void
llk_match_free (LlkMatch *match)
{
  llk_log_free (match->log);
  llk_state_free (match->state);
  g_array_unref (match->steps);
  g_ptr_array_unref (match->snapshots);
  g_free (match);
}

static const LlkMove *
get_step (const LlkMatch *self, guint step)
{
  return &llk_log_get (self->log, g_array_index (self->steps, guint, step))->move;
}

static gboolean
is_aside (const LlkMatch *self, const LlkMove *move)
{
  return self->log->rules->verbs[move->verb].aside;
}

/* Applies the move that follows the steps in effect. Games that allow undo do not depend on the time. */
static LlkOutcome
take_step (LlkMatch *self, const LlkMove *move, GError **error)
{
  g_autoptr (LlkState) before = self->summary.allows_undo ? self->log->rules->copy (self->state) : NULL;
  const LlkOutcome outcome = self->log->rules->apply (self->state, move, error);

  self->work += WORK_A_STEP + self->state->work;
  if (outcome != LLK_OUTCOME_ACCEPTED)
    return outcome;

  g_ptr_array_add (self->snapshots, g_steal_pointer (&before));
  for (guint age = SNAPSHOT_SPACING; age < self->n_steps; age *= SNAPSHOT_SPACING)
    if (self->n_steps % age != 0)
      {
        g_clear_pointer (&self->snapshots->pdata[self->n_steps - age], free_snapshot);
        break;
      }
  self->n_steps++;
  return outcome;
}

static LlkOutcome
play (LlkMatch *self, const LlkMove *move, GError **error)
{
  const LlkOutcome outcome = take_step (self, move, error);

  if (outcome != LLK_OUTCOME_ACCEPTED)
    return outcome;

  if (!is_aside (self, move))
    {
      g_array_set_size (self->steps, self->n_steps - 1);
      self->n_moves++;
    }
  self->work += self->steps->len + 1 - self->n_steps;
  g_array_insert_val (self->steps, self->n_steps - 1, self->log->events->len);
  return outcome;
}

static void
undo (LlkMatch *self)
{
  guint target = self->n_steps - 1;

  while (is_aside (self, get_step (self, target)))
    target--;

  self->n_steps = target;
  while (self->snapshots->pdata[self->n_steps] == NULL)
    self->n_steps--;
  llk_state_free (self->state);
  self->state = g_steal_pointer (&self->snapshots->pdata[self->n_steps]);
  g_ptr_array_set_size (self->snapshots, (int) self->n_steps);
  while (self->n_steps < target)
    take_step (self, get_step (self, self->n_steps), NULL);

  self->n_moves--;
  self->assisted = TRUE;
  self->went_on |= llk_status_is_over (self->summary.status);
}

static void
redo (LlkMatch *self)
{
  guint next = self->n_steps + 1;

  take_step (self, get_step (self, self->n_steps), NULL);
  for (; next < self->steps->len && is_aside (self, get_step (self, next)); next++)
    {
      g_array_index (self->steps, guint, self->n_steps) = g_array_index (self->steps, guint, next);
      take_step (self, get_step (self, self->n_steps), NULL);
    }

  /* Asides that no longer fit are dropped. */
  if (next > self->n_steps)
    {
      self->work += self->steps->len - next;
      g_array_remove_range (self->steps, self->n_steps, next - self->n_steps);
    }
  self->n_moves++;
}

gboolean
llk_match_advance (LlkMatch *match, gint64 time_ms)
{
  const LlkRules *rules = match->log->rules;
  const gint64 deadline_ms = match->summary.deadline_ms;
  gboolean changed;

  if (llk_match_is_over (match))
    return FALSE;
  match->time_ms = MAX (match->time_ms, deadline_ms > 0 ? MIN (time_ms, deadline_ms) : time_ms);
  changed = rules->advance != NULL && rules->advance (match->state, match->time_ms);
  if (changed || rules->real_time)
    summarize (match);
  if (match->summary.ended_ms > 0)
    match->time_ms = match->summary.ended_ms;
  if (rules->real_time)
    match->work += match->state->work;
  return changed;
}

static gsize
measure_numbers (const LlkNumbers *numbers)
{
  gsize size = 0;

  for (guint i = 0; numbers != NULL && i < numbers->len; i++)
    {
      size += strlen (" 0");
      for (guint32 rest = llk_numbers_get (numbers, i); rest >= 10; rest /= 10)
        size++;
    }
  return size;
}

LlkOutcome
llk_match_apply (LlkMatch *match, const LlkEvent *event, GError **error)
{
  LlkOutcome outcome = LLK_OUTCOME_ACCEPTED;

  if (event->time_ms < match->time_ms)
    return llk_refuse (error, _ ("The clock cannot run backwards"));
  llk_match_advance (match, event->time_ms);

  switch (event->type)
    {
    case LLK_EVENT_MOVE:
      if (llk_match_is_over (match))
        return llk_refuse (error, _ ("The game is over"));
      outcome = play (match, &event->move, error);
      break;
    case LLK_EVENT_UNDO:
      if (!llk_match_can_undo (match))
        return llk_refuse (error, _ ("There is no move to undo"));
      undo (match);
      break;
    case LLK_EVENT_REDO:
      if (!llk_match_can_redo (match))
        return llk_refuse (error, _ ("There is no move to redo"));
      redo (match);
      break;
    case LLK_EVENT_HELP:
      match->assisted = TRUE;
      break;
    case LLK_EVENT_CLOCK:
      break;
    }

  if (outcome == LLK_OUTCOME_ACCEPTED)
    {
      llk_log_append (match->log, event);
      match->size += SIZE_AN_EVENT;
      if (event->type == LLK_EVENT_MOVE)
        match->size += SIZE_AN_ARGUMENT * match->log->rules->verbs[event->move.verb].n_args
                       + measure_numbers (event->move.data);
      summarize (match);
    }
  return outcome;
}

static double
get_load (const LlkMatch *self)
{
  return MAX ((double) self->work / MAX_WORK, (double) self->size / LLK_LOG_FILE_LIMIT);
}

static void
swap (LlkMatch *self, LlkMatch *other)
{
  const LlkMatch whole = *self;

  *self = *other;
  *other = whole;
}

/* Plays the steps again, with nothing between them. */
static void
shorten (LlkMatch *self)
{
  const LlkLog *log = self->log;
  g_autoptr (LlkMatch) other = llk_match_new (log->rules, log->options, log->deal, log->origin, NULL);

  for (guint i = 0; i < self->steps->len; i++)
    {
      LlkEvent event = *llk_log_get (log, g_array_index (self->steps, guint, i));

      event.time_ms = MAX (event.time_ms, other->time_ms);
      llk_match_apply (other, &event, NULL);
    }
  while (other->n_moves > self->n_moves && llk_match_can_undo (other))
    llk_match_apply (other, &(LlkEvent){ LLK_EVENT_UNDO, self->time_ms }, NULL);
  llk_match_apply (other, &(LlkEvent){ self->assisted ? LLK_EVENT_HELP : LLK_EVENT_CLOCK, self->time_ms },
                   NULL);
  other->went_on = self->went_on;
  swap (self, other);
}

LlkLog *
llk_match_cut_log (const LlkLog *log, guint n_events)
{
  g_autoptr (LlkMatch) match = log->rules->real_time != NULL ? llk_match_new_before_events (log, NULL) : NULL;
  guint n_played = log->checkpoint.n_events;
  guint next = 0;
  LlkNumbers *position;
  LlkLog *cut;

  if (match == NULL)
    return NULL;
  for (; n_played < n_events && next < log->events->len; next++)
    {
      const LlkEvent *event = llk_log_get (log, next);

      if (llk_match_apply (match, event, NULL) != LLK_OUTCOME_ACCEPTED || llk_match_is_too_long (match))
        return NULL;
      n_played += event->type != LLK_EVENT_CLOCK;
    }
  position = n_played == n_events && n_events > 0 && n_events <= G_MAXINT
                 ? log->rules->real_time->pack (match->state)
                 : NULL;
  if (position == NULL)
    return NULL;

  cut = llk_log_new (log->rules, log->options, log->deal, log->origin);
  cut->checkpoint = (LlkCheckpoint){ position, match->time_ms, n_events, match->n_moves, match->assisted };
  for (; next < log->events->len; next++)
    llk_log_append (cut, llk_log_get (log, next));
  return cut;
}

static gboolean
needs_checkpoint (const LlkMatch *self)
{
  return self->log->rules->real_time != NULL && self->log->events->len >= 2 * EVENTS_TO_KEEP
         && (self->summary.is_endless || self->log->checkpoint.position != NULL
             || get_load (self) > LOAD_TO_SHORTEN);
}

static void
take_checkpoint (LlkMatch *self)
{
  guint n_events = self->log->checkpoint.n_events;
  g_autoptr (LlkLog) cut = NULL;
  g_autoptr (LlkMatch) other = NULL;

  for (guint i = 0; i + EVENTS_TO_KEEP < self->log->events->len; i++)
    n_events += llk_log_get (self->log, i)->type != LLK_EVENT_CLOCK;
  cut = llk_match_cut_log (self->log, n_events);
  other = cut != NULL ? llk_match_new_from_log (cut, NULL) : NULL;
  if (other == NULL)
    return;
  llk_match_advance (other, self->time_ms);
  swap (self, other);
}

gboolean
llk_match_make_room (LlkMatch *match, GError **error)
{
  const guint n_needed = 2 * match->steps->len - match->n_steps + 1;

  if (get_load (match) > LOAD_TO_SHORTEN && match->summary.allows_undo && match->log->events->len > n_needed)
    shorten (match);
  if (needs_checkpoint (match))
    take_checkpoint (match);
  if (get_load (match) <= LOAD_TO_REFUSE)
    return TRUE;
  llk_refuse (error, _ ("This game is as long as a saved game can be"));
  return FALSE;
}

gboolean
llk_match_can_undo (const LlkMatch *match)
{
  return match->summary.allows_undo && match->n_moves > 0;
}

gboolean
llk_match_can_redo (const LlkMatch *match)
{
  return match->summary.allows_undo && match->n_steps < match->steps->len;
}

gboolean
llk_match_is_under_way (const LlkMatch *match)
{
  return (match->n_moves > 0 || llk_match_can_redo (match)) && !llk_match_is_over (match);
}

gboolean
llk_match_is_own (const LlkMatch *match)
{
  return match->log->origin == LLK_ORIGIN_FRESH || match->log->origin == LLK_ORIGIN_RESTART;
}

const LlkEvent *
llk_match_get_step (const LlkMatch *match, guint step)
{
  return step < match->n_steps ? llk_log_get (match->log, g_array_index (match->steps, guint, step)) : NULL;
}

const LlkMove *
llk_match_get_next_move (const LlkMatch *match)
{
  return llk_match_can_redo (match) ? get_step (match, match->n_steps) : NULL;
}

guint
llk_match_count_moves_to_last_chance (const LlkMatch *match)
{
  guint n_moves = match->n_moves;

  for (guint step = match->n_steps; step-- > 0;)
    {
      const LlkMove *move = get_step (match, step);

      if (is_aside (match, move))
        continue;
      if (move->data != NULL)
        break;
      n_moves--;
    }
  return n_moves;
}
