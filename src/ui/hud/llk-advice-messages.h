#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* Posts what there is to say about the position: the advisor's words, the ways out of a dead end, and the
 * view's explanations. */
#define LLK_TYPE_ADVICE_MESSAGES (llk_advice_messages_get_type ())
G_DECLARE_FINAL_TYPE (LlkAdviceMessages, llk_advice_messages, LLK, ADVICE_MESSAGES, GObject)

/* It must not outlive its arguments. @screen shows a busy cursor while the advisor thinks. */
LlkAdviceMessages *llk_advice_messages_new (LlkActivity *activity, GtkWidget *screen, LlkBoardPane *pane,
                                            LlkMessageBar *messages);
