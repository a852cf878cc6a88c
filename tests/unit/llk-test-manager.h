#pragma once

#include "llk-test-match.h"
#include "model/play/llk-game-manager.h"

/* Puts every setting back to its default. */
void settings_reset (void);

/* A game manager with no files; and one with its autosaver and recorder, as the program has it. */
LlkGameManager *manager_new (const LlkRules *rules);
LlkGameManager *manager_open (const LlkRules *rules);

/* Ends as the program does, with a pause. Takes @manager. */
void manager_quit (LlkGameManager *manager);

/* These are about the session in hand. */
LlkBoard *manager_board (LlkGameManager *manager);
const LlkMatch *manager_match (LlkGameManager *manager);
LlkPhase manager_phase (LlkGameManager *manager);

/* Activates an action of the game manager or the session, which must be enabled, and waits for any deal. */
void manager_act (LlkGameManager *manager, const char *name, const char *value);

/* Takes pairs of the winning line, in Lianliankan. */
void manager_link (LlkGameManager *manager, guint n_pairs);
guint count_tiles (const LlkMatch *match);
