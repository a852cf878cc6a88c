#pragma once

#include <glib/gi18n.h>

#define LLK_LINK_PUZZLE_SUMMARY N_ ("Make boards on which just one first move wins")
#define LLK_LINK_REVIEW_SUMMARY N_ ("Find the move that lost a game, and say why")

gboolean llk_link_run_puzzle (char **argv, GError **error);
gboolean llk_link_run_review (char **argv, GError **error);
