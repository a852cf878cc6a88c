#include "games/blocks/play/llk-blocks-rules.h"

#include "core/llk-error.h"
#include "core/llk-text.h"
#include "games/blocks/play/llk-blocks-clock.h"
#include "games/blocks/play/llk-blocks-play.h"
#include "games/blocks/play/llk-blocks-undo.h"

#include <glib/gi18n.h>

/* The first of each is the default. */
static const char *const modes[] = { "marathon", "sprint", "ultra", "classic", "zen", NULL };
static const char *const difficulties[] = { "easy", "normal", "hard", "custom", NULL };
static const guint first_speeds[] = { 1, 5, 10 };

static gboolean
read_choice (const LlkOptions *options, const char *key, const char *const *ids, guint *index, GError **error)
{
  const char *id = llk_options_get (options, key, ids[0]);
  g_autofree char *excerpt = NULL;

  for (*index = 0; ids[*index] != NULL; (*index)++)
    if (g_str_equal (ids[*index], id))
      return TRUE;
  excerpt = llk_text_excerpt (id);
  return llk_impossible (error, _ ("The option “%s” cannot be “%s”"), key, excerpt);
}

static gboolean
read_options (const LlkOptions *options, guint *mode, guint *difficulty, GError **error)
{
  return read_choice (options, "mode", modes, mode, error)
         && read_choice (options, "difficulty", difficulties, difficulty, error);
}

static guint
get_first_speed (const LlkOptions *options, guint difficulty)
{
  const int own = llk_options_get_int (options, "custom-level", 1);

  return difficulty < G_N_ELEMENTS (first_speeds) ? first_speeds[difficulty]
                                                  : (guint) CLAMP (own, 1, LLK_BLOCKS_MAX_SPEED);
}

static LlkNumbers *
blocks_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  LlkNumbers *deal;
  guint mode;
  guint difficulty;

  if (!read_options (options, &mode, &difficulty, error))
    return NULL;
  llk_options_set (options, LLK_OPTION_DATE, NULL);
  llk_options_set (options, "mode", modes[mode]);
  llk_options_set (options, "difficulty", difficulties[difficulty]);
  if (difficulty < G_N_ELEMENTS (first_speeds))
    llk_options_set (options, "custom-level", NULL);
  llk_options_set (options, "gravity",
                   mode == LLK_BLOCKS_SPRINT || mode == LLK_BLOCKS_ULTRA ? "constant" : NULL);
  deal = llk_numbers_new ();
  llk_numbers_add (deal, (guint32) (seed >> 32));
  llk_numbers_add (deal, (guint32) seed);
  return deal;
}

static LlkState *
blocks_copy (const LlkState *state)
{
  LlkBlocksState *copy = g_memdup2 (state, sizeof *copy);

  if (copy->past != NULL)
    g_bytes_ref (copy->past);
  return &copy->parent;
}

static void
blocks_free (LlkState *state)
{
  g_bytes_unref (((LlkBlocksState *) state)->past);
  g_free (state);
}

static LlkState *
blocks_start (const LlkOptions *options, const LlkNumbers *deal, GError **error)
{
  LlkBlocksState state;
  guint mode;
  guint difficulty;

  if (!read_options (options, &mode, &difficulty, error))
    return NULL;
  if (deal->len != 2)
    {
      llk_impossible (error, _ ("A game of Blocks must start with two numbers"));
      return NULL;
    }
  state = llk_blocks_state_make (mode, get_first_speed (options, difficulty),
                                 (guint64) llk_numbers_get (deal, 0) << 32 | llk_numbers_get (deal, 1));
  state.parent.rules = &llk_blocks_rules;
  state.keeps_speed = mode == LLK_BLOCKS_ZEN || llk_options_is (options, "gravity", "constant");
  llk_blocks_begin (&state);
  return blocks_copy (&state.parent);
}

static gboolean
is_within (int value, int most)
{
  return value >= 0 && value <= most;
}

/* Why @move is refused, or NULL. */
static const char *
find_fault (const LlkBlocksState *self, const LlkMove *move)
{
  if (self->status != LLK_STATUS_PLAYING)
    return _ ("The game is over");
  if (move->data != NULL)
    return _ ("A move in Blocks has no result to give");
  if (move->verb == LLK_BLOCKS_VERB_TAKE_BACK)
    return self->past != NULL ? NULL : _ ("There is no move to undo");
  if (move->verb == LLK_BLOCKS_VERB_SOFT_DROP)
    return is_within (move->args[0], LLK_BLOCKS_MAX_SOFT_DROP)
               ? NULL
               : _ ("The speed of the soft drop is out of range");
  if (move->verb == LLK_BLOCKS_VERB_POINT)
    return is_within (move->args[0], LLK_BLOCKS_WIDTH) ? NULL : _ ("That column is off the field");
  if (move->verb == LLK_BLOCKS_VERB_REPEAT)
    return is_within (move->args[0], LLK_BLOCKS_MAX_REPEAT_MS)
                   && is_within (move->args[1], LLK_BLOCKS_MAX_REPEAT_MS)
               ? NULL
               : _ ("The times of key repeat are out of range");
  return is_within (move->args[0], LLK_BLOCKS_N_KEYS - 1) ? NULL : _ ("No key has that number");
}

static LlkOutcome
blocks_apply (LlkState *state, const LlkMove *move, GError **error)
{
  LlkBlocksState *self = (LlkBlocksState *) state;
  const char *fault = find_fault (self, move);

  if (fault != NULL)
    return llk_refuse (error, fault);
  state->work = 0;
  switch ((LlkBlocksVerb) move->verb)
    {
    case LLK_BLOCKS_VERB_PRESS:
      llk_blocks_press (self, move->args[0]);
      break;
    case LLK_BLOCKS_VERB_RELEASE:
      llk_blocks_release (self, move->args[0]);
      break;
    case LLK_BLOCKS_VERB_POINT:
      self->pointer_column = move->args[0];
      if (self->pointer_column > 0)
        self->direction = 0;
      llk_blocks_follow_pointer (self);
      break;
    case LLK_BLOCKS_VERB_SOFT_DROP:
      self->soft_drop = move->args[0];
      self->is_tuned |= self->keys_down >> LLK_BLOCKS_KEY_SOFT_DROP != 0;
      break;
    case LLK_BLOCKS_VERB_TAKE_BACK:
      llk_blocks_undo_pop (self);
      break;
    case LLK_BLOCKS_VERB_REPEAT:
      self->repeat_delay_ms = move->args[0];
      self->repeat_interval_ms = move->args[1];
      break;
    }
  return LLK_OUTCOME_ACCEPTED;
}

static gboolean
blocks_advance (LlkState *state, gint64 time_ms)
{
  state->work = 0;
  return llk_blocks_advance ((LlkBlocksState *) state, time_ms);
}

static LlkSummary
blocks_summarize (const LlkState *state)
{
  const LlkBlocksState *self = (const LlkBlocksState *) state;
  const gint64 limit_ms = self->mode == LLK_BLOCKS_ULTRA ? LLK_BLOCKS_ULTRA_MS : 0;
  const guint goal = self->mode == LLK_BLOCKS_SPRINT ? LLK_BLOCKS_SPRINT_LINES : 0;

  return (LlkSummary){
    .status = self->status,
    .is_endless = self->mode == LLK_BLOCKS_ZEN,
    .can_take_back = self->past != NULL,
    .deadline_ms = limit_ms,
    .wake_ms = llk_blocks_find_wake_ms (self),
    .ended_ms = llk_status_is_over (self->status) ? self->time_ms : 0,
    .allowance_ms = limit_ms,
    .ranking = self->mode == LLK_BLOCKS_SPRINT ? LLK_RANK_BY_TIME : LLK_RANK_BY_SCORE,
    /* Constant gravity came after these controls, so its records need no variant. */
    .variant = self->is_tuned && !self->keeps_speed ? LLK_BLOCKS_VARIANT : NULL,
    .score = self->score,
    .done = MIN (self->lines, goal),
    .goal = goal,
  };
}

static const char *const option_keys[] = { "mode", "difficulty", "custom-level", NULL };

static const LlkVerb verbs[] = {
  [LLK_BLOCKS_VERB_PRESS] = { "press", 1, FALSE },
  [LLK_BLOCKS_VERB_RELEASE] = { "release", 1, TRUE },
  [LLK_BLOCKS_VERB_POINT] = { "point", 1, TRUE },
  [LLK_BLOCKS_VERB_REPEAT] = { "repeat", 2, TRUE },
  [LLK_BLOCKS_VERB_SOFT_DROP] = { "soft-drop", 1, TRUE },
  [LLK_BLOCKS_VERB_TAKE_BACK] = { "take-back", 0, TRUE },
  { NULL },
};

const LlkRules llk_blocks_rules = {
  .id = "blocks",
  .title = N_ ("Blocks"),
  .option_keys = option_keys,
  .modes = modes,
  .shows_milliseconds = TRUE,
  .verbs = verbs,
  .deal = blocks_deal,
  .start = blocks_start,
  .copy = blocks_copy,
  .free = blocks_free,
  .apply = blocks_apply,
  .advance = blocks_advance,
  .summarize = blocks_summarize,
  .real_time = &(const LlkRealTime){ "take-back", llk_blocks_pack, llk_blocks_unpack },
};
