#pragma once

#include "model/activities/llk-result-text.h"
#include "ui/board/llk-board-pane.h"
#include "ui/hud/llk-message-bar.h"
#include "ui/widgets/llk-combo-meter.h"

/* The base class of the widgets around the board, which each show one side of an activity's session.
 *
 * Properties: "pane" and "messages", which belong to the same screen; and "activity", which is set once and
 * last. The pane must show each change of the session before these widgets hear of it. */
#define LLK_TYPE_HUD_WIDGET (llk_hud_widget_get_type ())

typedef struct
{
  GtkWidget parent_instance;

  LlkActivity *activity;
  const LlkGame *game; /* the activity's */
  LlkBoardPane *pane;
  LlkMessageBar *messages;
} LlkHudWidget;

typedef struct
{
  GtkWidgetClass parent_class;

  /* Called when the activity is set. May be NULL. */
  void (*setup) (LlkHudWidget *self);

  /* Called after that, and for each change of the board or the phase. */
  void (*update) (LlkHudWidget *self);
} LlkHudWidgetClass;

GType llk_hud_widget_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkHudWidget, g_object_unref)

const LlkGame *llk_hud_get_game (LlkActivity *activity);

/* Whether the overlay is shown in place of the board. */
gboolean llk_hud_shows_overlay (LlkActivity *activity);

/* Whether the bottom bar has its figures and buttons. */
gboolean llk_hud_shows_controls (LlkActivity *activity);

/* Whether the board is in view, and stuck until the player does something about it. */
gboolean llk_hud_is_stuck (LlkActivity *activity);

/* Whether a game or a stage has ended. */
gboolean llk_hud_has_result (LlkActivity *activity);

/* The text of the result, without a combo or a suggestion. It is empty while there is no result. */
LlkResultText llk_hud_get_result (LlkActivity *activity);

/* The scene that the overlay or the result describes. */
LlkScene llk_hud_get_scene (LlkActivity *activity);

/* The combo as it stands now. Its count is 0 in a game that has none. */
LlkComboReading llk_hud_read_combo (const LlkHudWidget *hud);
