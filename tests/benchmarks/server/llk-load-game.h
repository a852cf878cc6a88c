#pragma once

#include "llk-load-party.h"

/* A party that plays by the real rules, in a room with the default settings. The host starts a round as soon
 * as all are seated, and whenever one is over. */
typedef struct _LlkLoadGame LlkLoadGame;

typedef enum
{
  LLK_LOAD_LINK,
  LLK_LOAD_SELECT,
  LLK_LOAD_PROP,
} LlkLoadMove;

/* A seat earns a prop with every sixth link. */
#define LLK_LOAD_LINKS_A_PROP 6

LlkLoadGame *llk_load_game_new (guint16 port, int number, LlkLoadTally *tally);
void llk_load_game_free (LlkLoadGame *game);

LlkLoadParty *llk_load_game_get_party (const LlkLoadGame *game);

/* A random seat makes a random legal move. Returns FALSE if the party is busy, or no seat has such a move. */
gboolean llk_load_game_move (LlkLoadGame *game, LlkLoadMove move, gint64 due_us);

/* The same in a random one of those @games that can. */
gboolean llk_load_games_move (const GPtrArray *games, LlkLoadMove move, gint64 due_us);

/* Every seat leaves. The party must be free. */
void llk_load_game_leave (LlkLoadGame *game);
