#pragma once

#include "model/play/llk-game-manager.h"

/* Keeps the stars of a game manager whose game has a journey, in progress/GAME.txt and a spare copy beside
 * it. */
void llk_stars_file_attach (LlkGameManager *manager);

/* Adds what such a file holds to @stars; or, if it is damaged, nothing. */
gboolean llk_stars_file_parse (GBytes *bytes, LlkStars *stars, GError **error);
