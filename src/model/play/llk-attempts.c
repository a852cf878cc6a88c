#include "model/play/llk-attempts.h"

#include "core/llk-deal-code.h"
#include "core/llk-racing.h"
#include "model/store/llk-settings.h"

#define SEEN_KEY "attempted-deals"
#define COUNTED_KEY "counted-games"
#define MAX_KEPT 400

typedef enum
{
  SUM_GAME,      /* the board and any rival */
  SUM_BOARD,     /* the board alone */
  SUM_OTHER,     /* the same, as seen in a game that is no first attempt */
  SUM_WITH_LINE, /* the board and its winning line, as version 1.0 stored them */
} Sum;

static char *
make_sum (const LlkLog *log, Sum sum)
{
  const LlkRacing *racing = log->rules->racing;
  g_autoptr (LlkOptions) options =
      sum == SUM_GAME ? llk_options_copy (log->options) : llk_options_copy_without_race (log->options);
  g_autoptr (LlkNumbers) board =
      racing != NULL && sum != SUM_WITH_LINE ? racing->set_line (log->deal, NULL) : NULL;
  g_autofree char *code = NULL;
  g_autofree char *text = NULL;

  llk_options_set (options, LLK_OPTION_LOOK, NULL);
  llk_options_set (options, LLK_OPTION_LATE, NULL);
  code = llk_code_encode (log->rules, options, board != NULL ? board : log->deal);
  text = g_strconcat (code, sum == SUM_OTHER ? " other" : NULL, NULL);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);
}

static gboolean
has_sum (GSettings *settings, const char *key, const LlkLog *log, Sum sum)
{
  g_autofree char *text = make_sum (log, sum);
  g_auto (GStrv) all = g_settings_get_strv (settings, key);

  return g_strv_contains ((const char *const *) all, text);
}

static void
add_sum (GSettings *settings, const char *key, const LlkLog *log, Sum sum)
{
  g_autofree char *text = make_sum (log, sum);
  g_auto (GStrv) all = g_settings_get_strv (settings, key);
  const char *kept[MAX_KEPT + 1] = { text };

  if (g_strv_contains ((const char *const *) all, text))
    return;
  for (int i = 0; all[i] != NULL && i < MAX_KEPT - 1; i++)
    kept[i + 1] = all[i];
  g_settings_set_strv (settings, key, kept);
}

static gboolean
is_first_attempt (const LlkMatch *match)
{
  return llk_match_get_date (match) != NULL && !match->assisted;
}

gboolean
llk_attempts_has (GSettings *preferences, const LlkMatch *match)
{
  return is_first_attempt (match)
         && (has_sum (preferences, SEEN_KEY, match->log, SUM_BOARD)
             || has_sum (preferences, SEEN_KEY, match->log, SUM_WITH_LINE));
}

gboolean
llk_attempts_has_other (GSettings *preferences, const LlkMatch *match)
{
  return is_first_attempt (match) && has_sum (preferences, SEEN_KEY, match->log, SUM_OTHER);
}

/* A second deal that is left untouched, as after a slip of New Game, shows nothing new. */
void
llk_attempts_note (GSettings *preferences, const LlkMatch *match)
{
  if (llk_match_get_date (match) == NULL)
    return;
  add_sum (preferences, SEEN_KEY, match->log, SUM_BOARD);
  if (!llk_match_is_own (match) || llk_status_is_over (match->summary.status)
      || (match->assisted && match->n_moves > 0))
    add_sum (preferences, SEEN_KEY, match->log, SUM_OTHER);
}

gboolean
llk_attempts_is_counted (GSettings *settings, const LlkLog *log)
{
  return has_sum (settings, COUNTED_KEY, log, SUM_GAME);
}

GSettings *
llk_attempts_count (GSettings *settings, const LlkLog *log)
{
  GSettings *counts;

  if (llk_attempts_is_counted (settings, log))
    return NULL;
  counts = llk_settings_new (log->rules->id);
  g_settings_delay (counts);
  add_sum (counts, COUNTED_KEY, log, SUM_GAME);
  return counts;
}

char *
llk_attempts_identify (const LlkLog *log)
{
  return make_sum (log, SUM_GAME);
}
