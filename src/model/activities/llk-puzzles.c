/* Puzzles: positions that only one first move can win. Its progress is the streak, and the positions in which
 * the player lost other games, until each is solved. */

#include "core/llk-deal-code.h"
#include "core/llk-text.h"
#include "model/activities/llk-card-text.h"
#include "model/activities/llk-level-progress.h"
#include "model/activities/llk-result-text.h"
#include "model/match/llk-deal-checksum.h"
#include "model/match/llk-last-winnable.h"
#include "model/play/llk-game-manager.h"
#include "model/play/llk-task.h"

#include <glib/gi18n.h>

#define STREAK_KEY "streak" /* of puzzles solved at the first try, with no help */
#define BEST_KEY "best-streak"
#define WAITING_KEY "waiting-list" /* deal codes, the next first */
#define COUNTED_KEY "counted-list" /* so that none counts twice, after a kill or in two instances */
#define SOURCES_KEY "sources-list" /* checksums of the boards that have given a position */
#define MAX_WAITING 20
#define OWN_GRADE "own"

typedef struct
{
  LlkTask *search;
} Puzzles;

typedef struct
{
  LlkMatch *match;
  LlkLastWinnable rewind;
} Search;

typedef enum
{
  PLACE_NONE,
  PLACE_FIRST,
  PLACE_LAST
} Place;

/* NULL for a code that cannot be read. */
static LlkLog *
decode (const LlkRules *rules, const char *code)
{
  return llk_code_decode (code, (const LlkRules *[]){ rules, NULL }, NULL);
}

/* Two codes of one position may differ in their look and their winning line. */
static char *
identify (const LlkRules *rules, const char *code)
{
  g_autoptr (LlkLog) log = decode (rules, code);

  return log != NULL ? llk_deal_checksum (log, LLK_CHECKSUM_GAME) : g_strdup (code);
}

static void
move_in_list (const LlkProgressGroup *progress, const char *code, Place place)
{
  g_auto (GStrv) before = llk_progress_get_list (progress, WAITING_KEY);
  const char *after[MAX_WAITING + 1] = { NULL };
  g_autofree char *id = identify (progress->game, code);
  gboolean was_waiting = FALSE;
  guint n_kept = 0;

  if (place == PLACE_FIRST)
    after[n_kept++] = code;
  for (char **other = before; *other != NULL && n_kept < MAX_WAITING; other++)
    {
      g_autofree char *other_id = identify (progress->game, *other);

      if (g_str_equal (other_id, id))
        was_waiting = TRUE;
      else
        after[n_kept++] = *other;
    }
  if (place == PLACE_LAST && was_waiting && n_kept < MAX_WAITING)
    after[n_kept] = code;
  if (!g_strv_equal (after, (const char *const *) before))
    llk_progress_set_list (progress, WAITING_KEY, after);
}

static void
move_position (const LlkProgressGroup *progress, GVariant *arguments)
{
  const char *code;
  Place place;

  g_variant_get (arguments, "(&su)", &code, &place);
  move_in_list (progress, code, place);
}

static void
put (LlkActivity *self, const char *code, Place place)
{
  llk_activity_change_progress (self, move_position, g_variant_new ("(su)", code, place));
}

/* The positions of one board are near copies, so each board gives only its first. A position that has counted
 * is either solved or waiting already. */
static void
add_position (const LlkProgressGroup *progress, GVariant *arguments)
{
  g_autofree char *id = NULL;
  const char *code;
  const char *source;

  g_variant_get (arguments, "(&s&s)", &code, &source);
  id = identify (progress->game, code);
  if (llk_progress_list_add (progress, SOURCES_KEY, source)
      && !llk_progress_list_has (progress, COUNTED_KEY, id))
    move_in_list (progress, code, PLACE_FIRST);
}

static void
keep_as_puzzle (LlkActivity *self, const LlkMatch *match)
{
  g_autoptr (LlkOptions) options = llk_options_copy (match->log->options);
  g_autoptr (LlkNumbers) deal = self->rules->coach->pose (match->state, options);
  g_autofree char *code = llk_code_encode (self->rules, options, deal);
  g_autofree char *source = llk_deal_checksum (match->log, LLK_CHECKSUM_BOARD);

  llk_activity_change_progress (self, add_position, g_variant_new ("(ss)", code, source));
}

/* The next of the player's own positions goes to the back, so that skipping it makes way for the others. */
static LlkMatch *
take_match (LlkActivity *self, const LlkOptions *options)
{
  const LlkProgressGroup progress = llk_activity_read_progress (self);
  g_auto (GStrv) waiting = llk_progress_get_list (&progress, WAITING_KEY);
  g_autoptr (LlkLog) log = NULL;
  g_autofree char *id = NULL;
  LlkMatch *match = NULL;

  if (waiting[0] == NULL || !llk_options_is (options, "grade", OWN_GRADE))
    return NULL;
  log = decode (self->rules, waiting[0]);
  id = identify (self->rules, waiting[0]);
  if (log != NULL)
    match = llk_match_new (self->rules, log->options, log->deal, LLK_ORIGIN_FRESH, NULL);
  if (match != NULL && llk_progress_list_has (&progress, COUNTED_KEY, id))
    llk_match_set_origin (match, LLK_ORIGIN_RESTART);
  put (self, waiting[0], match != NULL ? PLACE_LAST : PLACE_NONE);
  return match != NULL ? match : take_match (self, options);
}

/* Whether the player has cleared the level whose lesson opens the Journey's chapter @id. */
static gboolean
has_had_lesson (LlkActivity *self, const char *id)
{
  const LlkLevelPack *pack = self->rules->get_levels ();
  LlkActivity *journey = llk_game_manager_find (self->manager, "journey");

  for (int i = 0; i < pack->n_chapters; i++)
    if (g_str_equal (pack->chapters[i].id, id))
      return llk_level_progress_get (journey, pack->chapters[i].first_level).n_stars > 0;
  return FALSE;
}

/* A puzzle has only what the player has learned in the Journey, or has chosen for Free Play. */
static void
complete_options (LlkActivity *self, LlkOptions *options, const LlkOptions *choices)
{
  static const struct
  {
    const char *chapter;
    const char *setting;
    const char *value;
  } ideas[] = { { "falls", "rule", "down" },
                { "glacier", "marks", "ice" },
                { "wall", "marks", "locks" },
                { "festival", "marks", "fuses" } };
  g_autoptr (GString) unknown = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ideas); i++)
    {
      g_autofree char *chosen = g_settings_get_string (self->settings, ideas[i].setting);

      if (!g_str_equal (chosen, ideas[i].value) && !g_str_equal (chosen, "all")
          && !has_had_lesson (self, ideas[i].chapter))
        g_string_append_printf (unknown, "%s%s", unknown->len > 0 ? " " : "", ideas[i].value);
    }
  llk_options_set (options, LLK_OPTION_WITHOUT, unknown->len > 0 ? unknown->str : NULL);
}

static gboolean
is_locked (LlkActivity *self, const char *key, const char *value)
{
  const LlkProgressGroup progress = llk_activity_read_progress (self);
  g_auto (GStrv) waiting = llk_progress_get_list (&progress, WAITING_KEY);

  return g_str_equal (value, OWN_GRADE) && waiting[0] == NULL;
}

static void
search_in_thread (gpointer data, LlkBudget *budget)
{
  Search *search = data;

  search->rewind = llk_last_winnable_find (search->match, budget);
}

static void
search_done (gpointer data, gpointer self)
{
  const Search *search = data;

  if (search->rewind.found && search->rewind.sure)
    keep_as_puzzle (self, search->match);
}

static void
search_free (gpointer data)
{
  llk_match_free (((Search *) data)->match);
  g_free (data);
}

/* Finds the position in which another activity's game was lost. */
static void
look_back (LlkActivity *self, const LlkMatch *lost)
{
  static const LlkTaskFuncs funcs = { search_in_thread, search_done, search_free };
  Puzzles *puzzles = self->state;

  if (lost->summary.allows_rewind)
    llk_task_start (&puzzles->search, &funcs, g_memdup2 (&(Search){ llk_match_copy (lost) }, sizeof (Search)),
                    self);
}

static void
on_other_advised (LlkActivity *self, LlkAdvice advice, LlkAdvisor *advisor)
{
  const LlkMatch *match = llk_board_get_match (llk_advisor_get_board (advisor));

  if (advice == LLK_ADVICE_LOST || advice == LLK_ADVICE_WARNING)
    look_back (self, match);
  else if (advice == LLK_ADVICE_REWOUND)
    keep_as_puzzle (self, match);
}

static void
on_other_changed (LlkActivity *self, const LlkChange *change, LlkBoard *board)
{
  if (change->cause == LLK_CAUSE_MOVED && change->summary->status == LLK_STATUS_STUCK)
    look_back (self, llk_board_get_match (board));
}

static void
update_streak (const LlkProgressGroup *progress, GVariant *arguments)
{
  const char *id;
  gboolean is_fresh;
  gboolean had_help;
  int streak;

  g_variant_get (arguments, "(&sbb)", &id, &is_fresh, &had_help);
  if (!llk_progress_list_add (progress, COUNTED_KEY, id) || !is_fresh)
    return;
  streak = had_help ? 0 : llk_progress_get_number (progress, STREAK_KEY, 0) + 1;
  llk_progress_set_number (progress, STREAK_KEY, streak);
  llk_progress_set_number (progress, BEST_KEY, MAX (streak, llk_progress_get_number (progress, BEST_KEY, 0)));
}

/* @match has just been solved, or has had help. Whichever happens to a puzzle first decides the streak. */
static void
count (LlkActivity *self, const LlkMatch *match)
{
  g_autofree char *id = llk_deal_checksum (match->log, LLK_CHECKSUM_GAME);

  llk_activity_change_progress (
      self, update_streak,
      g_variant_new ("(sbb)", id, match->log->origin == LLK_ORIGIN_FRESH, match->assisted));
}

static void
count_help (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (match->log->origin == LLK_ORIGIN_FRESH && match->assisted)
    count (self, match);
}

static void
on_changed (LlkActivity *self, const LlkChange *change)
{
  if (change->cause != LLK_CAUSE_STARTED)
    count_help (self);
}

static void
on_solved (LlkActivity *self, const LlkMatch *match)
{
  g_autofree char *code = llk_code_encode (self->rules, match->log->options, match->log->deal);

  count (self, match);
  put (self, code, PLACE_NONE);
}

static void
init (LlkActivity *self)
{
  GPtrArray *all = llk_game_manager_get_activities (self->manager);

  g_object_connect (self->board, "swapped-signal::changed", on_changed, self, "swapped-signal::noted",
                    count_help, self, "swapped-signal::ended", on_solved, self, NULL);
  for (guint i = 0; i < all->len; i++)
    {
      LlkActivity *other = all->pdata[i];

      if (other == self)
        continue;
      g_signal_connect_object (other->board, "changed", G_CALLBACK (on_other_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (llk_session_get_advisor (other->session), "advised",
                               G_CALLBACK (on_other_advised), self, G_CONNECT_SWAPPED);
    }
}

static void
clear (LlkActivity *self)
{
  llk_task_cancel (&((Puzzles *) self->state)->search);
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  const LlkMatch *match = llk_activity_get_match (self);
  const LlkProgressGroup progress = llk_activity_read_progress (self);
  const guint streak = match->assisted ? 0 : llk_progress_get_number (&progress, STREAK_KEY, 0);
  const guint best = llk_progress_get_number (&progress, BEST_KEY, 0);
  char *verdict;

  text->main = (LlkOffer){ _ ("Next Puzzle"), "win.new-game" };
  text->second = (LlkOffer){ _ ("Other Puzzles…"), "win.enter::puzzles" };
  if (match->log->origin != LLK_ORIGIN_FRESH)
    return;
  if (streak > 0)
    verdict = g_strdup_printf (ngettext ("%u puzzle in a row", "%u puzzles in a row", streak), streak);
  else
    verdict = g_strdup (_ ("Solve the next at the first try for a streak"));
  text->celebrates = FALSE;
  llk_result_text_lead_with (text, verdict, streak >= MAX (best, LLK_NOTABLE_STREAK));
  llk_result_text_drop_streaks (text);
  if (best > 0)
    text->note = g_strdup_printf (_ ("Longest streak: %u"), best);
}

static const char *
name_new_game (LlkActivity *self)
{
  return _ ("Next Puzzle");
}

static void
describe_card (LlkActivity *self, const LlkRecords *records, LlkCardText *text)
{
  const LlkProgressGroup progress = llk_activity_read_progress (self);
  g_auto (GStrv) waiting = llk_progress_get_list (&progress, WAITING_KEY);
  const guint n_waiting = g_strv_length (waiting);
  const guint n_solved = llk_progress_get_number (&progress, STREAK_KEY, 0);
  g_autofree char *streak = g_strdup_printf (_ ("Streak: %u"), n_solved);
  g_autofree char *own =
      g_strdup_printf (ngettext ("%u from your games", "%u from your games", n_waiting), n_waiting);

  if (n_solved > 0 || n_waiting > 0)
    llk_card_text_set (text, n_solved > 0 ? streak : NULL, n_waiting > 0 ? own : NULL);
}

const LlkActivityType llk_activity_puzzles = {
  .id = "puzzle",
  .game = "link",
  .keys = LLK_KEYS ("grade"),
  .policy = { .explains_loss = TRUE },
  .home = { "puzzles", N_ ("Puzzles"), N_ ("Find the one move"), LLK_HOME_ENTRY_SHEET, 0x1f8a8a,
            LLK_KEYS ("grade") },
  .state_size = sizeof (Puzzles),
  .init = init,
  .clear = clear,
  .is_locked = is_locked,
  .complete_options = complete_options,
  .take_match = take_match,
  .name_new_game = name_new_game,
  .describe_result = describe_result,
  .describe_card = describe_card,
};
