#pragma once

#include "model/play/llk-activity.h"

/* The shortest run of wins that is worth a word. */
#define LLK_NOTABLE_STREAK 3

#define LLK_MAX_MORE_OFFERS 6

/* What the result of a game says and offers, translated. Any text may be NULL. The title, the figure and the
 * offers are known as the game ends; the other lines may change when the records have been read. */
struct _LlkResultText
{
  const char *title; /* in place of the game's own */
  char *figure;      /* the score or the time; NULL for a loss that does not rank */
  char *verdict;     /* by default, that against the best */
  gboolean celebrates;
  gboolean is_victory;
  gboolean is_milestone; /* a finished chapter or run of stages, whatever the verdict */
  guint n_stars;

  /* The facts, of which the result shows the first and its details list all. */
  char *note;   /* the activity's own */
  char *help;   /* NULL for a game without any */
  char *record; /* a verdict that celebrated, and has given way to the activity's */
  char *streak;
  char *combo;

  LlkOffer main;
  LlkOffer second;                    /* may be empty */
  LlkOffer more[LLK_MAX_MORE_OFFERS]; /* for the menu */
};

/* What counts as help; marked for translation. */
extern const char llk_help_definition[];

/* For the game of @activity, which is over or between two stages. @combo is the longest, or 0 in a game that
 * has none. @suggestion may be empty. */
LlkResultText llk_result_text_make (LlkActivity *activity, guint combo, LlkOffer suggestion);
void llk_result_text_clear (LlkResultText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkResultText, llk_result_text_clear)

/* The fact that matters most, or NULL; and all of them, a line each. */
const char *llk_result_text_get_fact (const LlkResultText *text);
char *llk_result_text_join_facts (const LlkResultText *text);

/* Whether the result of @activity's game should suggest the harder game @offer. Each is suggested once, ever.
 * Call it as the game ends, while the standing is still that from before. */
gboolean llk_result_text_claim_suggestion (LlkActivity *activity, LlkOffer offer);

/* The rest are for an activity's describe_result(). */

/* Takes @verdict. The one that it replaces becomes the record line, if it was celebrated. */
void llk_result_text_lead_with (LlkResultText *text, char *verdict, gboolean celebrates);
void llk_result_text_drop_streaks (LlkResultText *text);
void llk_result_text_add_to_menu (LlkResultText *text, LlkOffer offer);

/* A margin of points or of milliseconds, whichever @match ranks by. */
char *llk_result_text_describe_gap (const LlkMatch *match, gint64 gap);
