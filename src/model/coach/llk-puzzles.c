#include "model/coach/llk-puzzles.h"

#include "core/llk-deal-code.h"
#include "model/match/llk-last-winnable.h"
#include "model/play/llk-attempts.h"
#include "model/play/llk-task.h"

#define STREAK_KEY "puzzle-streak"
#define BEST_KEY "best-puzzle-streak"
#define WAITING_KEY "own-puzzles" /* deal codes, the next first */
#define MAX_WAITING 20

struct _LlkPuzzles
{
  LlkBoard *board;
  LlkAdvisor *advisor;
  GSettings *settings;
  LlkTask *task;
};

typedef struct
{
  LlkMatch *match;
  LlkLastWinnable rewind;
} Search;

LlkPuzzleTally
llk_puzzles_read_tally (GSettings *settings)
{
  g_auto (GStrv) waiting = g_settings_get_strv (settings, WAITING_KEY);

  return (LlkPuzzleTally){ g_settings_get_uint (settings, STREAK_KEY),
                           g_settings_get_uint (settings, BEST_KEY), g_strv_length (waiting) };
}

typedef enum
{
  PLACE_NONE,
  PLACE_FIRST,
  PLACE_LAST
} Place;

/* NULL for a code that cannot be read. */
static LlkLog *
decode (LlkPuzzles *self, const char *code)
{
  return llk_code_decode (code, (const LlkRules *[]){ llk_board_get_rules (self->board), NULL }, NULL);
}

/* Two codes of one position may differ in their look and their winning line. */
static char *
identify (LlkPuzzles *self, const char *code)
{
  g_autoptr (LlkLog) log = decode (self, code);

  return log != NULL ? llk_attempts_identify (log) : g_strdup (code);
}

static void
put (LlkPuzzles *self, const char *code, Place place)
{
  g_auto (GStrv) before = g_settings_get_strv (self->settings, WAITING_KEY);
  g_autofree char *id = identify (self, code);
  const char *after[MAX_WAITING + 1] = { place == PLACE_FIRST ? code : NULL };
  guint n_kept = place == PLACE_FIRST;

  for (char **other = before; *other != NULL && n_kept + (place == PLACE_LAST) < MAX_WAITING; other++)
    {
      g_autofree char *other_id = identify (self, *other);

      if (!g_str_equal (other_id, id))
        after[n_kept++] = *other;
    }
  after[n_kept] = place == PLACE_LAST ? code : NULL;
  if (!g_strv_equal (after, (const char *const *) before))
    g_settings_set_strv (self->settings, WAITING_KEY, after);
}

/* A position that has counted is either solved or waiting already. */
static void
keep (LlkPuzzles *self, const LlkMatch *match)
{
  const LlkRules *rules = match->log->rules;
  g_autoptr (LlkOptions) options = llk_options_copy (match->log->options);
  g_autoptr (LlkNumbers) deal = rules->coach->pose (match->state, options);
  g_autoptr (LlkLog) puzzle = llk_log_new (rules, options, deal, LLK_ORIGIN_FRESH);
  g_autofree char *code = llk_code_encode (rules, options, deal);

  if (!llk_attempts_is_counted (self->settings, puzzle))
    put (self, code, PLACE_FIRST);
}

/* It goes to the back, so that one which is skipped makes way for the others. */
LlkMatch *
llk_puzzles_take (LlkPuzzles *puzzles, const LlkOptions *chosen)
{
  const LlkRules *rules = llk_board_get_rules (puzzles->board);
  g_auto (GStrv) waiting = g_settings_get_strv (puzzles->settings, WAITING_KEY);
  g_autoptr (LlkLog) log = waiting[0] != NULL ? decode (puzzles, waiting[0]) : NULL;
  LlkMatch *match;

  for (const char *const *key = rules->option_keys; log != NULL && *key != NULL; key++)
    {
      const char *value = llk_options_get (log->options, *key, NULL);

      if (value != NULL && !llk_options_is (chosen, *key, value))
        return NULL;
    }
  match = log != NULL ? llk_match_new (rules, log->options, log->deal, LLK_ORIGIN_FRESH, NULL) : NULL;
  if (match != NULL && llk_attempts_is_counted (puzzles->settings, log))
    llk_match_set_origin (match, LLK_ORIGIN_RESTART);
  if (waiting[0] != NULL)
    put (puzzles, waiting[0], match != NULL ? PLACE_LAST : PLACE_NONE);
  return match;
}

static void
search_work (gpointer data, LlkBudget *budget)
{
  Search *search = data;

  search->rewind = llk_last_winnable_find (search->match, budget);
}

static void
search_done (gpointer data, gpointer self)
{
  const Search *search = data;

  if (search->rewind.found && search->rewind.sure)
    keep (self, search->match);
}

static void
search_free (gpointer data)
{
  llk_match_free (((Search *) data)->match);
  g_free (data);
}

static void
look_back (LlkPuzzles *self, const LlkMatch *lost)
{
  static const LlkTaskFuncs steps = { search_work, search_done, search_free };

  if (lost->summary.allows_rewind && !lost->summary.is_puzzle)
    llk_task_start (&self->task, &steps, g_memdup2 (&(Search){ llk_match_copy (lost) }, sizeof (Search)),
                    self);
}

static void
on_advised (LlkPuzzles *self, LlkAdvice advice)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  if (advice == LLK_ADVICE_LOST || advice == LLK_ADVICE_WARNING)
    look_back (self, match);
  else if (advice == LLK_ADVICE_REWOUND && !match->summary.is_puzzle)
    keep (self, match);
}

/* @match has just been solved, or has had help. Whichever happens to a puzzle first decides the streak. */
static void
count (LlkPuzzles *self, const LlkMatch *match)
{
  g_autoptr (GSettings) counts = llk_attempts_count (self->settings, match->log);

  if (counts == NULL)
    return;
  if (match->log->origin == LLK_ORIGIN_FRESH)
    {
      const LlkPuzzleTally tally = llk_puzzles_read_tally (counts);
      const guint streak = match->assisted ? 0 : tally.current + 1;

      g_settings_set_uint (counts, STREAK_KEY, streak);
      g_settings_set_uint (counts, BEST_KEY, MAX (tally.best, streak));
    }
  g_settings_apply (counts);
}

static void
on_noted (LlkPuzzles *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  if (match->summary.is_puzzle && match->log->origin == LLK_ORIGIN_FRESH && match->assisted)
    count (self, match);
}

static void
on_changed (LlkPuzzles *self, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_MOVED && change->summary->status == LLK_STATUS_STUCK)
    look_back (self, llk_board_get_match (self->board));
  if (change->cause != LLK_CAUSE_STARTED)
    on_noted (self);
}

static void
on_ended (LlkPuzzles *self, const LlkMatch *match)
{
  g_autofree char *code = NULL;

  if (!match->summary.is_puzzle)
    return;
  code = llk_code_encode (match->log->rules, match->log->options, match->log->deal);
  put (self, code, PLACE_NONE);
  count (self, match);
}

LlkPuzzles *
llk_puzzles_new (LlkBoard *board, LlkAdvisor *advisor, GSettings *settings)
{
  const LlkCoach *coach = llk_board_get_rules (board)->coach;
  LlkPuzzles *self;

  if (coach == NULL || coach->pose == NULL)
    return NULL;
  self = g_memdup2 (&(LlkPuzzles){ board, advisor, settings }, sizeof *self);
  g_signal_connect_swapped (board, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (board, "noted", G_CALLBACK (on_noted), self);
  g_signal_connect_swapped (board, "ended", G_CALLBACK (on_ended), self);
  g_signal_connect_swapped (advisor, "advised", G_CALLBACK (on_advised), self);
  return self;
}

void
llk_puzzles_free (LlkPuzzles *puzzles)
{
  g_signal_handlers_disconnect_by_data (puzzles->board, puzzles);
  g_signal_handlers_disconnect_by_data (puzzles->advisor, puzzles);
  llk_task_cancel (&puzzles->task);
  g_free (puzzles);
}
