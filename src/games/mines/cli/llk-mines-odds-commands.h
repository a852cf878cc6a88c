#pragma once

#include <glib/gi18n.h>

#define LLK_MINES_ODDS_SUMMARY N_ ("Print each covered cell’s chance of holding a mine")
#define LLK_MINES_AUTOPLAY_SUMMARY N_ ("Measure how often the best guesses win")

gboolean llk_mines_run_odds (char **argv, GError **error);
gboolean llk_mines_run_autoplay (char **argv, GError **error);
