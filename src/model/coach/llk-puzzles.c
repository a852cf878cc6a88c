#include "model/coach/llk-puzzles.h"

#include "core/llk-code.h"
#include "model/coach/llk-rewind.h"
#include "model/play/llk-job.h"

#define STREAK_KEY "puzzle-streak"
#define BEST_KEY "best-puzzle-streak"
#define WAITING_KEY "own-puzzles" /* deal codes, the next first */
#define MAX_WAITING 20

struct _LlkPuzzles
{
  LlkBoard *board;
  LlkAdvisor *advisor;
  GSettings *settings;
  LlkJob *job;
};

typedef struct
{
  LlkMatch *match;
  LlkRewind rewind;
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

static void
put (LlkPuzzles *self, const char *code, Place place)
{
  g_auto (GStrv) before = g_settings_get_strv (self->settings, WAITING_KEY);
  const char *after[MAX_WAITING + 1] = { place == PLACE_FIRST ? code : NULL };
  guint n_kept = place == PLACE_FIRST;

  for (char **other = before; *other != NULL && n_kept + (place == PLACE_LAST) < MAX_WAITING; other++)
    if (!g_str_equal (*other, code))
      after[n_kept++] = *other;
  after[n_kept] = place == PLACE_LAST ? code : NULL;
  if (!g_strv_equal (after, (const char *const *) before))
    g_settings_set_strv (self->settings, WAITING_KEY, after);
}

static void
keep (LlkPuzzles *self, const LlkMatch *match)
{
  const LlkRules *rules = match->log->rules;
  g_autoptr (LlkOptions) options = llk_options_copy (match->log->options);
  g_autoptr (LlkNumbers) deal = rules->coach->pose (match->state, options);
  g_autofree char *code = llk_code_encode (rules, options, deal);

  put (self, code, PLACE_FIRST);
}

/* It goes to the back, so that one which is skipped makes way for the others. */
LlkMatch *
llk_puzzles_take (LlkPuzzles *puzzles, const LlkOptions *chosen)
{
  const LlkRules *rules = llk_board_get_rules (puzzles->board);
  g_auto (GStrv) waiting = g_settings_get_strv (puzzles->settings, WAITING_KEY);
  g_autoptr (LlkLog) log =
      waiting[0] != NULL ? llk_code_decode (waiting[0], (const LlkRules *[]){ rules, NULL }, NULL) : NULL;
  LlkMatch *match;

  for (const char *const *key = rules->option_keys; log != NULL && *key != NULL; key++)
    {
      const char *value = llk_options_get (log->options, *key, NULL);

      if (value != NULL && !llk_options_is (chosen, *key, value))
        return NULL;
    }
  match = log != NULL ? llk_match_new (rules, log->options, log->deal, LLK_ORIGIN_FRESH, NULL) : NULL;
  if (waiting[0] != NULL)
    put (puzzles, waiting[0], match != NULL ? PLACE_LAST : PLACE_NONE);
  return match;
}

static void
search_work (gpointer data, LlkBudget *budget)
{
  Search *search = data;

  search->rewind = llk_rewind_search (search->match, budget);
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
  static const LlkJobSteps steps = { search_work, search_done, search_free };

  if (lost->summary.allows_rewind && !lost->summary.is_puzzle)
    llk_job_start (&self->job, &steps, g_memdup2 (&(Search){ llk_match_copy (lost) }, sizeof (Search)), self);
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

static gboolean
counts_for_streak (const LlkMatch *match)
{
  return match->summary.is_puzzle && match->log->origin == LLK_ORIGIN_FRESH;
}

static void
on_noted (LlkPuzzles *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  if (counts_for_streak (match) && match->assisted && g_settings_get_uint (self->settings, STREAK_KEY) > 0)
    g_settings_set_uint (self->settings, STREAK_KEY, 0);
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
  LlkPuzzleTally tally;

  if (!match->summary.is_puzzle)
    return;
  code = llk_code_encode (match->log->rules, match->log->options, match->log->deal);
  put (self, code, PLACE_NONE);
  if (match->assisted)
    return;
  tally = llk_puzzles_read_tally (self->settings);
  g_settings_set_uint (self->settings, STREAK_KEY, tally.current + 1);
  g_settings_set_uint (self->settings, BEST_KEY, MAX (tally.best, tally.current + 1));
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
  llk_job_cancel (&puzzles->job);
  g_free (puzzles);
}
