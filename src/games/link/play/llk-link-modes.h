#pragma once

#include "core/llk-rules.h"
#include "games/link/play/llk-link-arcade.h"

#define LLK_LINK_CUSTOM_MAX_WIDTH 36
#define LLK_LINK_CUSTOM_MAX_HEIGHT 20

typedef enum
{
  LLK_LINK_STAGES_NONE,
  LLK_LINK_STAGES_ONE, /* that of the option "stage" */
  LLK_LINK_STAGES_ALL,
} LlkLinkStages;

/* A variant of the rules. Stages and limited help use an LlkLinkArcade, which only a timed mode has. */
typedef struct LlkLinkMode LlkLinkMode;

struct LlkLinkMode
{
  const char *id;
  const char *title;       /* marked for translation; NULL for the default mode */
  const char *const *keys; /* the options that it keeps */
  const char *shared_as;   /* the mode that a code of the current stage opens in, or NULL */
  gboolean allows_custom;  /* a size of the player's own, in place of a difficulty */
  gboolean is_timed;       /* it is played against the clock for a score, with no undo */
  gboolean limits_help;    /* hints and shuffles are paid for, and do not make the game assisted */
  gboolean is_puzzle;
  LlkLinkStages stages;

  LlkNumbers *(*deal) (const LlkLinkMode *mode, LlkOptions *options, guint64 seed, LlkBudget *budget,
                       GError **error);

  /* Checks @options, which may come from a file, and begins @arcade if the mode is timed. May be NULL. */
  gboolean (*start) (LlkLinkArcade *arcade, const LlkOptions *options, GError **error);
};

extern const char *const llk_link_mode_ids[];

/* The values of the option "marks". */
typedef struct
{
  const char *id;
  const char *title; /* marked for translation */
  LlkLinkMark flags;
} LlkLinkMarkSet;

#define LLK_LINK_N_MARK_SETS 5

extern const LlkLinkMarkSet llk_link_mark_sets[LLK_LINK_N_MARK_SETS];

/* The mode that @options name, or the first if they name none. */
const LlkLinkMode *llk_link_mode_find (const LlkOptions *options, GError **error);

/* The difficulty that @options name, or else the default. */
const LlkLinkDifficulty *llk_link_mode_get_difficulty (const LlkOptions *options);

/* The level of the Journey or the Trail that @options name, or 0. */
int llk_link_mode_get_level (const LlkOptions *options);

/* The target time in seconds and the scenery's id, of such a level or of one from a pack; or 0 and NULL. */
int llk_link_mode_get_par (const LlkOptions *options);
const char *llk_link_mode_get_scenery (const LlkOptions *options);

/* The marks that @options ask for, or else the first set, which has none. */
const LlkLinkMarkSet *llk_link_mode_get_marks (const LlkOptions *options);

/* Members of LlkRules and LlkOptionChecks. */
void llk_link_mode_reconcile (LlkOptions *options, const char *key);
LlkNumbers *llk_link_mode_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error);
const char *llk_link_mode_find_faulty_key (const LlkOptions *options);
