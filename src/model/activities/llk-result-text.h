#pragma once

#include "model/play/llk-activity.h"

/* The shortest run of wins that is worth a word. */
#define LLK_NOTABLE_STREAK 3

/* What the result of a game says and offers, translated. Any text but the prompt may be NULL. */
struct _LlkResultText
{
  const char *title; /* in place of the game's own */
  char *figure;      /* the score or the time; NULL for a loss that does not rank */
  char *verdict;     /* by default, that against the best */
  gboolean celebrates;
  gboolean is_victory;
  guint n_stars;

  /* The smaller lines, from the top down. */
  char *note;   /* the activity's own */
  char *record; /* a verdict that celebrated, and has given way to the activity's */
  char *streak;
  char *combo;
  char *help;

  LlkOffer offers[LLK_MAX_OFFERS];
  LlkOffer others[LLK_MAX_OFFERS]; /* smaller buttons */
  LlkOffer bar_offer;              /* the one button of a result that is shown in the bar */
  const char *prompt;              /* what a click does */
};

/* What counts as help; marked for translation. */
extern const char llk_help_definition[];

/* For the game of @activity, which is over or between two stages. @combo is the longest, or 0 in a game that
 * has none. @suggestion may be empty. */
LlkResultText llk_result_text_make (LlkActivity *activity, guint combo, LlkOffer suggestion);
void llk_result_text_clear (LlkResultText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkResultText, llk_result_text_clear)

/* The smaller lines as one text. */
char *llk_result_text_join_facts (const LlkResultText *text);

/* Whether the result of @activity's game should suggest the harder game @offer. Each is suggested once, ever.
 */
gboolean llk_result_text_claim_suggestion (LlkActivity *activity, LlkOffer offer);

/* The rest are for an activity's describe_result(). */

/* Takes @verdict. The one that it replaces becomes the record line, if it was celebrated. */
void llk_result_text_lead_with (LlkResultText *text, char *verdict, gboolean celebrates);
void llk_result_text_drop_streaks (LlkResultText *text);
void llk_result_text_offer (LlkResultText *text, const char *prompt, const LlkOffer offers[LLK_MAX_OFFERS]);

/* A margin of points or of milliseconds, whichever @match ranks by. */
char *llk_result_text_describe_gap (const LlkMatch *match, gint64 gap);

/* May be NULL. A board that was known before is listed as help, unless @if_known is given to say instead. */
char *llk_result_text_describe_help (const LlkMatch *match, const char *if_known);
