#pragma once

#include "core/llk-options.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/play/llk-link-stages.h"

/* The boards, lives, time and score of the timed modes. */

/* The parameters of a run. They are saved in its options, so retuning never changes a saved run. */
typedef struct
{
  int design; /* an LlkLinkDesign */
  int columns;
  int rows;
  int kinds; /* where the design leaves that open */
  int lives;
  int hints;
  int pair_ms;    /* a full time bar, for each pair of the first stage */
  int tighten_ms; /* how much less that is in each stage than in the one before */
  int refund_ms;  /* what a link gives back */
  int combo_ms;   /* how soon a link must follow the last to raise the combo */
  int max_combo;
  int pair_points;
  int second_points; /* for each whole second left when a stage is cleared */
  int life_points;   /* for each life left when a run is won */
  int hint_points;
} LlkLinkTuning;

/* A run through the stages, or one stage for practice. Saves depend on this arithmetic: it never changes. */
typedef struct
{
  LlkLinkTuning tuning;
  const LlkLinkDifficulty *difficulty; /* used only for dealing; may be NULL */
  int stage;                           /* from 1 */
  int lives;
  int hints;
  int score;
  int combo;           /* of the last link; 0 before a stage's first */
  int points;          /* of the last link */
  int bonus;           /* for the last stage cleared */
  gint64 allowance_ms; /* the stage's full time bar */
  gint64 now_ms;
  gint64 linked_ms;
  gint64 deadline_ms;
} LlkLinkArcade;

/* Writes the numbers for a new run at @difficulty. */
void llk_link_arcade_tune (LlkOptions *options, const LlkLinkDifficulty *difficulty);

/* Whether @options are those of a game whose stages are no longer dealt. */
gboolean llk_link_arcade_is_retired (const LlkOptions *options);

/* These begin a run from @options, which may come from a file: at the first stage, or at the one they name.
 */
gboolean llk_link_arcade_init (LlkLinkArcade *arcade, const LlkOptions *options, GError **error);
gboolean llk_link_arcade_init_at_stage (LlkLinkArcade *arcade, const LlkOptions *options, GError **error);

/* The shape of @stage, with its rule and marks. */
LlkLinkField *llk_link_arcade_load_shape (const LlkLinkArcade *arcade, int stage);

/* Whether @field, won by @line, may be the board of @stage. */
gboolean llk_link_arcade_check_board (const LlkLinkArcade *arcade, int stage, const LlkLinkField *field,
                                      const GArray *line, GError **error);

/* A board for @stage, as numbers. */
GArray *llk_link_arcade_deal (const LlkLinkArcade *arcade, int stage, guint64 seed, LlkBudget *budget,
                              GError **error);

void llk_link_arcade_note_link (LlkLinkArcade *arcade, gboolean clears_stage);
void llk_link_arcade_begin_stage (LlkLinkArcade *arcade, int stage);

/* Scores the spare lives and hints of a run that has just been won. */
void llk_link_arcade_finish_run (LlkLinkArcade *arcade);

static inline gboolean
llk_link_arcade_is_out_of_time (const LlkLinkArcade *arcade)
{
  return arcade->now_ms >= arcade->deadline_ms;
}
