#pragma once

#include "model/play/llk-session.h"

/* The actions on a session's current game: undo, hint, pause and the like. Each is enabled when the phase and
 * the position allow it, before any later handler of the session's signals runs. They must not outlive it. */
GActionMap *llk_session_action_group_new (LlkSession *session);
