#pragma once

#include "model/activities/llk-result-text.h"
#include "ui/board/llk-board-pane.h"
#include "ui/hud/llk-confetti.h"
#include "ui/hud/llk-message-bar.h"
#include "ui/hud/llk-overlay.h"

/* What a screen lends to the observers of its session. None of this changes once they are attached; each
 * observer keeps its own state, and finds the pane already showing a change that it hears of. */
typedef struct
{
  const LlkGame *game;
  LlkActivity *activity;
  LlkSession *session;
  GSettings *settings;
  GtkWidget *screen;
  LlkBoardPane *pane;
  GtkOverlay *stage; /* holds the pane, and what lies over it */
  LlkOverlay *overlay;
  LlkConfetti *confetti;
  LlkMessageBar *messages;
  GPtrArray *observers;
} LlkHud;

/* Each observer's own struct starts with this. */
typedef struct
{
  const LlkHud *hud;
  char *text; /* these two end with it */
  guint timeout_id;
} LlkHudObserver;

/* Returns a zeroed struct of @size, which is disconnected from the session and freed with the screen. */
static inline gpointer
llk_hud_add_observer (const LlkHud *hud, gsize size)
{
  LlkHudObserver *observer = g_malloc0 (size);

  observer->hud = hud;
  g_ptr_array_add (hud->observers, observer);
  return observer;
}

static inline void
llk_hud_observer_free (gpointer data)
{
  LlkHudObserver *observer = data;

  llk_session_disconnect (observer->hud->session, observer);
  g_signal_handlers_disconnect_by_data (observer->hud->settings, observer);
  g_clear_handle_id (&observer->timeout_id, g_source_remove);
  g_free (observer->text);
  g_free (observer);
}

/* NULL until the first deal is ready. */
static inline const LlkMatch *
llk_hud_get_match (const LlkHud *hud)
{
  return llk_board_get_match (llk_session_get_board (hud->session));
}

/* Whether the overlay stands in place of the board. */
static inline gboolean
llk_hud_is_covered (const LlkHud *hud)
{
  const LlkPhase phase = llk_session_get_phase (hud->session);

  return phase == LLK_PHASE_OVER ? !hud->game->shows_board_at_end
                                 : phase != LLK_PHASE_PLAYING && phase != LLK_PHASE_COUNTDOWN;
}

/* Whether a game or a stage has ended. */
static inline gboolean
llk_hud_has_result (const LlkHud *hud)
{
  return llk_session_get_phase (hud->session) >= LLK_PHASE_BETWEEN;
}

/* What a click on a result does. */
static inline const char *
llk_hud_get_again_action (const LlkHud *hud)
{
  return hud->activity->type->again_action != NULL ? hud->activity->type->again_action : "win.new-game";
}

/* The text of the result, without a combo or a suggestion. It is empty while there is no result. */
static inline LlkResultText
llk_hud_get_result (const LlkHud *hud)
{
  return llk_hud_has_result (hud) ? llk_result_text_make (hud->activity, 0, (LlkOffer){ NULL })
                                  : (LlkResultText){ NULL };
}
