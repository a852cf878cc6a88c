#pragma once

#include "model/play/llk-shelf.h"

/* Writes down every game that a shelf retires, under the name in @preferences, and gives a session its
 * standing. */
void llk_recorder_attach (LlkShelf *shelf, GSettings *preferences);
