#pragma once

#include "llk-test-match.h"
#include "model/play/llk-shelf.h"

/* Puts every setting back to its default. */
void settings_reset (void);

/* A shelf with no files; and one with its keeper and recorder, as the program has it. */
LlkShelf *shelf_new (const LlkRules *rules);
LlkShelf *shelf_open (const LlkRules *rules);

/* Ends as the program does, with a pause. Takes @shelf. */
void shelf_quit (LlkShelf *shelf);

/* These are about the session in hand. */
LlkBoard *shelf_board (LlkShelf *shelf);
const LlkMatch *shelf_match (LlkShelf *shelf);
LlkPhase shelf_phase (LlkShelf *shelf);

/* Activates an action of the shelf or the session, which must be enabled, and waits for any deal. */
void shelf_act (LlkShelf *shelf, const char *name, const char *value);

/* Takes pairs of the winning line, in Lianliankan. */
void shelf_link (LlkShelf *shelf, guint n_pairs);
guint count_tiles (const LlkMatch *match);
