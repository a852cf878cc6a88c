#pragma once

#include "llk-test-clock.h"
#include "llk-test-match.h"
#include "model/activities/llk-result-text.h"
#include "model/play/llk-game-manager.h"

/* Both put every setting back to its default. The second also removes the progress file. */
void settings_forget (void);
void settings_reset (void);

/* The progress as a new instance finds it. */
LlkProgress *progress_open (void);

/* A number in Lianliankan's progress on disk, or the length of a list. */
int progress_get (const char *activity, const char *key, gsize index);

/* A game manager on the manual clock, with no saves or records; and one with both, as the program has it. */
LlkGameManager *manager_new (const LlkRules *rules);
LlkGameManager *manager_open (const LlkRules *rules);

/* Ends as the program does, with a pause. Takes @manager. */
void manager_quit (LlkGameManager *manager);

/* The same, and waits until everything is written. */
void manager_close (LlkGameManager *manager);

/* These are about the current activity. */
LlkSession *manager_session (LlkGameManager *manager);
LlkResultText manager_result (LlkGameManager *manager);
LlkRival *manager_rival (LlkGameManager *manager);
LlkBoard *manager_board (LlkGameManager *manager);
const LlkMatch *manager_match (LlkGameManager *manager);
LlkPhase manager_phase (LlkGameManager *manager);

/* Activates an action of the game manager or the session, which must be enabled, and waits for any deal. */
void manager_act (LlkGameManager *manager, const char *name, const char *value);

/* These make a play request, and wait for any deal. */
void manager_resume (LlkGameManager *manager, const char *activity);
void manager_play_day (LlkGameManager *manager, const char *date);

/* These take pairs of the winning line, in Lianliankan: some, or all. */
void manager_link (LlkGameManager *manager, guint n_pairs);
void manager_win (LlkGameManager *manager);
guint count_tiles (const LlkMatch *match);
