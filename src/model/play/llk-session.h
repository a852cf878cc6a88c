#pragma once

#include "core/llk-home-entry.h"
#include "model/play/llk-advisor.h"
#include "model/play/llk-rival-position.h"
#include "model/store/llk-standing.h"

typedef enum
{
  LLK_PHASE_READY, /* the player has not begun yet */
  LLK_PHASE_COUNTDOWN,
  LLK_PHASE_PLAYING,
  LLK_PHASE_PAUSED,
  LLK_PHASE_BETWEEN, /* two stages */
  LLK_PHASE_OVER,
} LlkPhase;

/* Where an activity's games differ from the usual. */
typedef struct
{
  gboolean counts_down;      /* they start and resume after a countdown */
  gboolean restart_is_fresh; /* a restart of a fresh deal ranks as a first attempt */
  gboolean explains_loss;    /* a losing move is explained at once */
  gboolean is_trial;         /* one that is replaced is not kept */
} LlkSessionPolicy;

/* What happens if a deal cannot be made. */
typedef enum
{
  LLK_DEAL_REMEMBERED, /* "needs-deal" is emitted */
  LLK_DEAL_CHOSEN,     /* the current game stays; with none, "needs-deal" is emitted */
  LLK_DEAL_FALLBACK,   /* nothing: this one already stands in for a deal that failed */
} LlkDealKind;

/* Receives the player's moves. It decides when they reach the board. */
typedef void (*LlkMoveSink) (gpointer data, const LlkMove *move);

/* Something that an activity tells the player during a game. It is always spoken. */
typedef struct
{
  const char *text;
  const char *sound;
  gboolean is_shown;
  LlkOffer offer; /* may be empty */
} LlkAnnouncement;

/* The games of one activity, one after another: the board, its advisor, the rivals and the phase.
 *
 * Signals:
 *   "changed" (const LlkChange *)             as the board's, with the phase already right
 *   "announcement" (const LlkAnnouncement *)
 *   "needs-deal"                              a deal has failed, and another must take its place
 * Properties: "phase", notified after "changed" and at each beat of a countdown; and "standing". */
#define LLK_TYPE_SESSION (llk_session_get_type ())
G_DECLARE_FINAL_TYPE (LlkSession, llk_session, LLK, SESSION, GObject)

LlkSession *llk_session_new (const LlkRules *rules, LlkSessionPolicy policy, GSettings *preferences,
                             LlkClock *clock);

LlkBoard *llk_session_get_board (LlkSession *self);
LlkAdvisor *llk_session_get_advisor (LlkSession *self);
LlkPhase llk_session_get_phase (LlkSession *self);

/* While a result is held back, for the animation that ends a game, the phase to show is still that of play.
 * Hold it in a handler of "changed". The next change releases it too. Releasing notifies "phase". */
void llk_session_hold_result (LlkSession *self);
void llk_session_release_result (LlkSession *self);
LlkPhase llk_session_get_shown_phase (LlkSession *self);

/* For an activity that has more to say about its result than it had. This notifies "phase". */
void llk_session_revise_result (LlkSession *self);

/* Of LlkRival. The activity fills it. */
GListStore *llk_session_get_rivals (LlkSession *self);
LlkRival *llk_session_get_first_rival (LlkSession *self); /* or NULL; the list keeps it */

/* What the countdown shows, or 0. */
guint llk_session_get_count (LlkSession *self);

/* Whether a real-time game has yet to run. Its countdown is then a short “Ready”. */
gboolean llk_session_is_starting (LlkSession *self);

/* Whether time alone can lose the game, or the contest with a rival. */
gboolean llk_session_is_timed (LlkSession *self);

/* Whether a new game waits for the player: it has a time limit, or a lesson. */
gboolean llk_session_has_card (LlkSession *self);

/* These two describe the change that is being emitted. It is automatic if it relieves a stuck position
 * without being asked, or is a fallback deal. A game was dealt if it is new or restarted, and not opened. */
gboolean llk_session_is_automatic (LlkSession *self);
gboolean llk_session_was_dealt (LlkSession *self, const LlkChange *change);

/* Whether the game, which there must be, is stuck until the player does something about it. */
gboolean llk_session_waits_for_relief (LlkSession *self);

/* All zeros until the recorder has set it. */
const LlkStanding *llk_session_get_standing (LlkSession *self);
void llk_session_set_standing (LlkSession *self, const LlkStanding *standing);

/* A move that the player makes goes to the move sink, which at first is the board. The advisor's hints and
 * Play for Me play on the board directly. */
void llk_session_submit (LlkSession *self, const LlkMove *move);
void llk_session_set_move_sink (LlkSession *self, LlkMoveSink sink, gpointer data);

/* A timed game that these deal waits at its card, or counts down. The second takes @match. */
void llk_session_deal (LlkSession *self, LlkDealFunc deal, const LlkOptions *options, LlkDealKind kind);
void llk_session_deal_match (LlkSession *self, LlkMatch *match);

/* Takes @match, which is not a new deal, and begins at once. */
void llk_session_start (LlkSession *self, LlkMatch *match);

/* The same deal from the beginning. There must be a game. */
void llk_session_restart (LlkSession *self);

void llk_session_undo (LlkSession *self);

/* Plays the move that frees a stuck position, such as a shuffle. */
void llk_session_relieve (LlkSession *self);

/* Goes back to the first screen. */
void llk_session_wait (LlkSession *self);

/* Resumes, for a player who comes from elsewhere. A timed game that has not begun waits at its card. */
void llk_session_enter (LlkSession *self);

/* Begins, or ends a pause, with a countdown where the game has one. */
void llk_session_resume (LlkSession *self);
void llk_session_pause (LlkSession *self);

/* Resumes, or starts the next stage. */
void llk_session_go_on (LlkSession *self);
