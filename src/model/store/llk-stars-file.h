#pragma once

#include "model/play/llk-shelf.h"

/* Keeps the stars of a shelf whose game has a journey, in progress/GAME.txt and a spare copy beside it. */
void llk_stars_file_attach (LlkShelf *shelf);

/* Adds what such a file holds to @stars; or, if it is damaged, nothing. */
gboolean llk_stars_file_parse (GBytes *bytes, LlkStars *stars, GError **error);
