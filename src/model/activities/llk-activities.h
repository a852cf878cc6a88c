#pragma once

#include "model/play/llk-game-manager.h"

/* The manager of the game with @rules, with its activities and the actions of its settings. @style_keys are
 * the settings that change the game's looks. It keeps neither saves nor records by itself. */
LlkGameManager *llk_activities_new_manager (const LlkRules *rules, const char *const *style_keys,
                                            const LlkContext *context);
