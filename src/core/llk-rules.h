#pragma once

#include "core/llk-budget.h"
#include "core/llk-date-time.h"
#include "core/llk-error.h"
#include "core/llk-level-pack.h"
#include "core/llk-move.h"
#include "core/llk-options.h"

typedef struct _LlkRules LlkRules;
typedef struct _LlkRacing LlkRacing;
typedef struct _LlkPacks LlkPacks;

/* A position. Each game's own struct starts with this. */
typedef struct
{
  const LlkRules *rules;

  /* What the last move cost, with a copy of the position, where that grows with the board. It is counted from
   * the work done, in units of about a nanosecond, and bounds the time that a file takes to open. In
   * a real-time game, advance() sets it too. */
  gint64 work;
} LlkState;

/* The clock runs in LLK_STATUS_PLAYING alone. */
typedef enum
{
  LLK_STATUS_READY, /* waiting for the first move */
  LLK_STATUS_PLAYING,
  LLK_STATUS_STUCK,   /* no move is left, but there is a way on */
  LLK_STATUS_BETWEEN, /* a stage is over, and the next waits for the player */
  LLK_STATUS_WON,
  LLK_STATUS_LOST,
} LlkStatus;

typedef enum
{
  LLK_RANK_BY_TIME,
  LLK_RANK_BY_SCORE
} LlkRanking;

/* All that code outside a game knows about a position. */
typedef struct
{
  LlkStatus status;
  gboolean assisted; /* the moves so far include help that ranks a result apart */
  gboolean allows_undo;
  gboolean allows_rewind; /* undo is allowed, and think() can tell a lost position from a winnable one */
  gboolean allows_hint;
  gboolean allows_shuffle;
  gboolean relief_costs_life;
  gboolean has_lesson; /* the game brings a new idea, so it starts from a card */
  gboolean is_puzzle;  /* only one first move keeps the game winnable */
  gboolean is_endless; /* nothing hurries and nothing ends, so there is no countdown and no record */
  gboolean can_take_back;

  /* The verb, with no arguments, that continues the game: at once when stuck, and at a click between stages.
   * Or NULL. */
  const char *way_on;

  gint64 deadline_ms;  /* when, on the game's clock, time runs out; or 0 for never */
  gint64 wake_ms;      /* in a real-time game, the earliest that time alone may change the position; or 0 */
  gint64 ended_ms;     /* in a real-time game that is over, when it ended; or 0 */
  gint64 allowance_ms; /* the time that a full time bar stands for */

  LlkRanking ranking;  /* by time, only a win ranks; by score, every finished game does */
  const char *variant; /* names a rule that the moves have used, and that ranks the game apart; or NULL */
  int score;
  int par_seconds; /* the target time of a level, or 0 */
  int stage;       /* in a run of stages, the one reached, from 1; or 0 */

  /* In a game that can be raced, how far it has come, and how far it goes; or both 0. */
  guint done;
  guint goal;
} LlkSummary;

typedef enum
{
  LLK_OUTCOME_REFUSED, /* the error says why */
  LLK_OUTCOME_ACCEPTED,
  LLK_OUTCOME_NEEDS_DATA, /* legal, but prepare() must give the move its data first */
} LlkOutcome;

typedef enum
{
  LLK_VERDICT_UNKNOWN, /* the budget ran out */
  LLK_VERDICT_WINNABLE,
  LLK_VERDICT_LOST,
} LlkVerdict;

typedef enum
{
  LLK_QUESTION_NONE,
  LLK_QUESTION_VERDICT, /* can this position be won? */
  LLK_QUESTION_HINT,    /* that, and what to play */
  LLK_QUESTION_ODDS,    /* what each choice risks; it is help, so the answer makes a game assisted */
  LLK_QUESTION_REVIEW,  /* looking back: what could have been done? */
} LlkQuestion;

typedef struct
{
  LlkVerdict verdict;
  gboolean has_hint;
  LlkMove hint;        /* the aside that shows the hint */
  LlkMove move;        /* the move that follows it */
  const char *aside;   /* with no hint: the verb, with no arguments, that notes this in the log; or NULL */
  LlkNumbers *numbers; /* the answer to a view's question, in the game's own terms; or NULL */
} LlkAnswer;

static inline void
llk_answer_clear (LlkAnswer *answer)
{
  llk_move_clear (&answer->hint);
  llk_move_clear (&answer->move);
  g_clear_pointer (&answer->numbers, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkAnswer, llk_answer_clear)

typedef enum
{
  LLK_CAUSE_STARTED, /* a deal, or a position with no relation to the last one */
  LLK_CAUSE_MOVED,
  LLK_CAUSE_UNDONE,
  LLK_CAUSE_REDONE,
  LLK_CAUSE_TIME,    /* time alone changed the position */
  LLK_CAUSE_REWOUND, /* several moves were undone; the move is the first of them */
  LLK_CAUSE_UPDATED, /* a room changed the position, by a prop or a shuffle, or took a move back */
} LlkCause;

/* A change of position, as the model reports it to views. The pointers are valid until the next change. */
typedef struct
{
  LlkCause cause;
  const LlkMove *move; /* for LLK_CAUSE_MOVED and LLK_CAUSE_REWOUND, or NULL */
  const LlkState *state;
  const LlkSummary *summary;
  const LlkOptions *options;
  gint64 time_ms;
  int seat; /* in a room, who made the move, unless that was the player; or 0 */
} LlkChange;

typedef enum
{
  LLK_NOTE_MISTAKE, /* the numbers are those of the coach's blame() */
  LLK_NOTE_SEARCH,  /* the numbers are the answer to LLK_QUESTION_REVIEW */
} LlkNoteType;

/* Something to say about a move, in the position before it. */
typedef struct
{
  LlkNoteType type;
  LlkMove move; /* without its data */
  gint64 ms;    /* how long the player took over it */
  LlkNumbers *numbers;
} LlkNote;

/* How a game finds and explains mistakes. */
typedef struct
{
  /* Whether a position can be won. @memory, which is NULL at first and is given to forget() at last, carries
   * what was learned to other positions that plain moves join it to. Both may be NULL; if not, the only
   * mistake is the move that loses. */
  LlkVerdict (*judge) (const LlkState *state, LlkBudget *budget, gpointer *memory);
  GDestroyNotify forget;

  /* What was wrong with @move, in the game's own terms; or NULL if nothing is proved to be. In a game with
   * verdicts, @hint, unless it is NULL, then gets the hint for the better move that the numbers show. */
  LlkNumbers *(*blame) (const LlkState *before, const LlkMove *move, LlkMove *hint, LlkBudget *budget);

  /* The position as the deal of a puzzle, and changes to its @options. May be NULL. */
  LlkNumbers *(*pose) (const LlkState *state, LlkOptions *options);
} LlkCoach;

/* For a game that gives hints, or answers its view's questions. */
typedef struct
{
  LlkAnswer (*think) (const LlkState *state, LlkQuestion question, LlkBudget *budget);
  guint hint_ms; /* how long a hint may take, or 0 for the usual limit */
} LlkSolver;

/* For a game with boards that can be read from files and passed on. */
typedef struct
{
  /* Reads a board file as a deal. Sets the @options that describe it, and any @note for the player unless
   * that is NULL. */
  LlkNumbers *(*read) (GBytes *bytes, LlkOptions *options, char **note, GError **error);

  /* The deal that a code should hold, and changes to its @options. Without this interface, a code holds the
   * deal that the game began with. */
  LlkNumbers *(*share) (const LlkState *state, LlkOptions *options, GError **error);

  /* The deal that a restart begins with, where the first moves completed it. May be, or return, NULL. */
  LlkNumbers *(*redeal) (const LlkState *state);
} LlkBoardFiles;

/* For a game that runs on by itself. It pauses for any distraction, and counts down to resume. */
typedef struct
{
  const char *take_back; /* the verb, with no arguments, that serves for undo; or NULL */

  /* The position as numbers for a log's checkpoint, or NULL if its log must stay whole. */
  LlkNumbers *(*pack) (const LlkState *state);

  /* Makes a state from start() into that position at @time_ms. Returns whether the numbers, which may come
   * from a file, were valid. */
  gboolean (*unpack) (LlkState *state, const LlkNumbers *numbers, gint64 time_ms);
} LlkRealTime;

/* For a game in which some options can clash. Either member may be NULL. */
typedef struct
{
  /* The player has just chosen @key: changes the other options so that the choice has effect. */
  void (*reconcile) (LlkOptions *options, const char *key);

  /* No deal could be made by @options: returns the key that caused that, or NULL. */
  const char *(*find_faulty_key) (const LlkOptions *options);

  /* Whether a game with @options is of a kind that is no longer dealt. May be NULL. */
  gboolean (*is_retired) (const LlkOptions *options);
} LlkOptionChecks;

/* For a game whose fixed levels go on with ones that are made from their numbers. */
typedef struct
{
  int last_level;

  /* The chapter of any level, fixed or made. */
  LlkChapter (*get_chapter) (int level);
} LlkTrail;

/* The rules of one game: integer arithmetic with no clock, file or global, so any thread may run them. */
struct _LlkRules
{
  const char *id;
  const char *title;              /* marked for translation */
  const char *const *option_keys; /* the settings that choose a deal */
  const char *const *modes;       /* the values of the option "mode", the default first; or NULL */
  const LlkVerb *verbs;
  const char *relief;          /* the verb, with no arguments, that frees a stuck position; or NULL */
  const char *format_2_option; /* one that a save of the first format cannot have; or NULL */
  gboolean shows_milliseconds;

  /* Makes a deal, and trims @options to those that describe it. A daily deal takes its day from @options. */
  LlkNumbers *(*deal) (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error);

  /* Both arguments may come from a file, and are checked. */
  LlkState *(*start) (const LlkOptions *options, const LlkNumbers *deal, GError **error);
  LlkState *(*copy) (const LlkState *state);
  void (*free) (LlkState *state);
  LlkSummary (*summarize) (const LlkState *state);

  /* The one way to change a position. Unless it accepts, it changes nothing. */
  LlkOutcome (*apply) (LlkState *state, const LlkMove *move, GError **error);

  /* The rest may be NULL. */

  /* Lets the game's clock run on to @time_ms, before any move made then. Returns whether anything that is
   * shown changed. A game that allows undo must not depend on it. */
  gboolean (*advance) (LlkState *state, gint64 time_ms);

  /* Does the slow or random part of a move, such as a shuffle. */
  LlkNumbers *(*prepare) (const LlkState *state, const LlkMove *move, guint64 seed, LlkBudget *budget,
                          GError **error);

  const LlkSolver *solver;
  const LlkCoach *coach;
  const LlkRacing *racing;
  const LlkBoardFiles *boards;
  const LlkRealTime *real_time;
  const LlkOptionChecks *checks;
  const LlkLevelPack *(*get_levels) (void);
  const LlkTrail *trail;
  const LlkPacks *packs;
};

static inline void
llk_state_free (LlkState *state)
{
  state->rules->free (state);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkState, llk_state_free)

static inline LlkOutcome
llk_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL, message);
  return LLK_OUTCOME_REFUSED;
}

static inline gboolean
llk_status_is_over (LlkStatus status)
{
  return status == LLK_STATUS_WON || status == LLK_STATUS_LOST;
}

static inline gboolean
llk_rules_find_verb (const LlkRules *rules, const char *name, guint *verb)
{
  for (*verb = 0; rules->verbs[*verb].name != NULL; (*verb)++)
    if (g_str_equal (rules->verbs[*verb].name, name))
      return TRUE;
  return FALSE;
}

/* "" in a game with no modes. */
static inline const char *
llk_rules_get_first_mode (const LlkRules *rules)
{
  return rules->modes != NULL ? rules->modes[0] : "";
}

/* The mode that @options name, or else the first. */
static inline const char *
llk_rules_get_mode (const LlkRules *rules, const LlkOptions *options)
{
  for (const char *const *mode = rules->modes; mode != NULL && *mode != NULL; mode++)
    if (llk_options_is (options, LLK_OPTION_MODE, *mode))
      return *mode;
  return llk_rules_get_first_mode (rules);
}

static inline gboolean
llk_rules_have_undo (const LlkRules *rules)
{
  return rules->real_time == NULL || rules->real_time->take_back != NULL;
}

/* The time of a result. */
static inline char *
llk_rules_format_time (const LlkRules *rules, gint64 time_ms)
{
  return rules->shows_milliseconds ? llk_format_milliseconds (time_ms) : llk_format_tenths (time_ms);
}
