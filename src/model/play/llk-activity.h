#pragma once

#include "model/play/llk-session.h"
#include "model/store/llk-progress.h"
#include "model/store/llk-records.h"

/* One way of playing one game. It has a session of its own, and remembers the choices for its next deal. */
#define LLK_TYPE_ACTIVITY (llk_activity_get_type ())
G_DECLARE_FINAL_TYPE (LlkActivity, llk_activity, LLK, ACTIVITY, GObject)

typedef struct _LlkGameManager LlkGameManager;
typedef struct _LlkResultText LlkResultText;
typedef struct _LlkCardText LlkCardText;

/* What all games share. */
typedef struct
{
  GSettings *preferences;
  LlkProgress *progress;
  LlkClock *clock;
} LlkContext;

/* An activity's answer to the choice of one option. */
typedef enum
{
  LLK_CHOICE_REFUSED, /* it is for another activity, or for none */
  LLK_CHOICE_TAKEN,   /* it deals, unless the current game has that value already */
  LLK_CHOICE_DEALS,
} LlkChoiceAnswer;

#define LLK_KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Defines an activity. Only the id is needed: every other member has a default. */
typedef struct
{
  const char *id;   /* names its save and its progress. Without a marker, it is also its mode */
  const char *game; /* the id of the one game that has it, or NULL for every game */

  /* The option that only its games have, for an activity that plays the deals of the first mode. */
  const char *marker;

  const char *const *keys;  /* the options that choose its deals; by default, all of the game's */
  gboolean has_fixed_sizes; /* it has no custom difficulty */
  gboolean keeps_untouched; /* a game is saved even before its first move */
  LlkSessionPolicy policy;

  LlkHomeEntry home;                     /* with a NULL id, it has no home card */
  LlkOffer start_offers[LLK_MAX_OFFERS]; /* on its first screen; marked for translation */

  /* init() runs when all of the game's activities exist, and connects to the signals that it needs. */
  gsize state_size;
  void (*init) (LlkActivity *self);
  void (*clear) (LlkActivity *self);

  /* What is dealt next? */
  LlkChoiceAnswer (*judge_choice) (LlkActivity *self, const char *key, const char *value);
  gboolean (*is_locked) (LlkActivity *self, const char *key, const char *value); /* not yet earned */
  gboolean (*can_deal) (LlkActivity *self);    /* if not, New Game goes to another activity */
  LlkActivity *(*pass_on) (LlkActivity *self); /* the one whose game comes next, which may be itself */
  void (*complete_options) (LlkActivity *self, LlkOptions *options, const LlkOptions *choices);
  LlkMatch *(*take_match) (LlkActivity *self, const LlkOptions *options); /* one that is ready, or NULL */
  LlkDealFunc deal;

  /* Whether an unfinished game is out of date, so that a new one is dealt in its place. */
  gboolean (*is_stale) (LlkActivity *self, const LlkMatch *match);

  /* What is said? The functions for a result and a card change the default text. */
  const char *(*name_match) (const LlkMatch *match);   /* leads the subtitle */
  const char *(*name_new_game) (LlkActivity *self);    /* where New Game does something else; or NULL */
  const char *(*get_again_action) (LlkActivity *self); /* for a click on its result; NULL for New Game */
  gboolean (*help_costs_stars) (LlkActivity *self);    /* in the current game, as it stands */
  void (*describe_result) (LlkActivity *self, LlkResultText *text);
  void (*extend_result) (const LlkMatch *match, LlkResultText *text); /* for any activity's result */
  void (*describe_card) (LlkActivity *self, const LlkRecords *records, LlkCardText *text);
} LlkActivityType;

/* Its members are for reading. */
struct _LlkActivity
{
  GObject parent_instance;

  const LlkActivityType *type;
  const char *id;
  const char *mode; /* of its deals; "" in a game with no modes */
  const LlkRules *rules;
  const LlkContext *context;
  GSettings *settings; /* the game's */
  LlkGameManager *manager;
  LlkSession *session;
  GActionMap *actions; /* on the session's game */
  LlkBoard *board;
  gpointer state; /* state_size bytes, for the type's own use */
};

/* The game manager makes these. It owns @context and @settings. */
LlkActivity *llk_activity_new (const LlkActivityType *type, const char *id, const LlkRules *rules,
                               const LlkContext *context, GSettings *settings, LlkGameManager *manager);

/* The choices that it remembers: its mode and its keys. Each is the setting of that name, but for the
 * difficulty of any mode but the first, which is in the setting "difficulties". */
LlkOptions *llk_activity_read_choices (LlkActivity *self);

/* Remembers those of @choices that are its own and are valid. */
void llk_activity_remember (LlkActivity *self, const LlkOptions *choices);

/* Its own; or that of the first mode, if it has none. */
char *llk_activity_get_difficulty (LlkActivity *self);

/* By its keys alone. A type's judge_choice() may fall back on this. */
LlkChoiceAnswer llk_activity_judge_key (LlkActivity *self, const char *key, const char *value);
LlkChoiceAnswer llk_activity_judge_choice (LlkActivity *self, const char *key, const char *value);

gboolean llk_activity_can_deal (LlkActivity *self);

/* The options of its next deal: what it remembers, changed by @choices, which may be NULL. */
LlkOptions *llk_activity_make_options (LlkActivity *self, const LlkOptions *choices);

/* Deals by @options, or with NULL by what it remembers. The session's phase stays. */
void llk_activity_deal (LlkActivity *self, const LlkOptions *options, LlkDealKind kind);

/* Its game, unless that is over or stale; or NULL. */
const LlkMatch *llk_activity_get_open_match (LlkActivity *self);

/* Whether @match, which is one of its games, is worth a save. */
gboolean llk_activity_is_worth_keeping (LlkActivity *self, const LlkMatch *match);

/* The label of the New Game action, translated. */
const char *llk_activity_name_new_game (LlkActivity *self);

gboolean llk_activity_help_costs_stars (LlkActivity *self);

/* NULL until the first deal is ready. */
static inline const LlkMatch *
llk_activity_get_match (LlkActivity *self)
{
  return llk_board_get_match (self->board);
}

static inline LlkProgressGroup
llk_activity_read_progress (LlkActivity *self)
{
  return llk_progress_read (self->context->progress, self->rules, self->id);
}

static inline void
llk_activity_change_progress (LlkActivity *self, LlkProgressChange change, GVariant *arguments)
{
  llk_progress_change (self->context->progress, self->rules, self->id, change, arguments);
}
