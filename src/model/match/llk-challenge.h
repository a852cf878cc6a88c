#pragma once

#include "model/match/llk-match.h"

/* A rival's game as a code: its options, its deal, its player's name and its timed moves. */

/* Longer codes are too long for chat programs. */
#define LLK_CHALLENGE_MAX_LENGTH 2000

#define LLK_CHALLENGE_MAX_MOVES 40000

/* @rival is one that llk-rival-game.h has made. The first keeps all of it. The second is for sending: to be
 * short, it may cut the name, and round the times of all moves but the last. */
char *llk_challenge_encode (const LlkMatch *rival, const char *name);
char *llk_challenge_abridge (const LlkMatch *rival, const char *name);

/* Finds such a code in @text, and plays it by the rules: the result is always a win. @name is one short line,
 * and may be empty. */
LlkMatch *llk_challenge_decode (const char *text, char **name, GError **error);
