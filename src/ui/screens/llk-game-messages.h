#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* Passes what a game and its view have to say on to the message bar: announcements, refusals and failures. */
#define LLK_TYPE_GAME_MESSAGES (llk_game_messages_get_type ())
G_DECLARE_FINAL_TYPE (LlkGameMessages, llk_game_messages, LLK, GAME_MESSAGES, GObject)

/* It must not outlive its arguments. */
LlkGameMessages *llk_game_messages_new (LlkActivity *activity, LlkBoardArea *area, LlkMessageBar *messages);

/* Two of its parts, for a board that has no activity. */
void llk_game_messages_announce (LlkMessageBar *messages, const LlkAnnouncement *announcement);
void llk_game_messages_follow_view (LlkMessageBar *messages, LlkBoardArea *area, const LlkGame *game,
                                    GSettings *settings);
