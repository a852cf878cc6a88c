#pragma once

#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* Random playouts: a player who replays one field, and picks uniformly among all legal pairs. */
typedef struct LlkLinkPlayer LlkLinkPlayer;

LlkLinkPlayer *llk_link_player_new (const LlkLinkField *field);
void llk_link_player_free (LlkLinkPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLinkPlayer, llk_link_player_free)

typedef struct
{
  gboolean won;
  guint n_moves;
  guint64 n_tries; /* the pairs that were looked at: a measure of the work, alike on every machine */
} LlkLinkPlayout;

/* Plays from the start until the field is cleared or stuck. */
LlkLinkPlayout llk_link_player_play (LlkLinkPlayer *player, LlkRandom *random);

/* The moves of the last playout, as LlkLinkPair. */
GArray *llk_link_player_get_line (const LlkLinkPlayer *player);

/* How many of @n_playouts clear @field. */
int llk_link_count_wins (const LlkLinkField *field, int n_playouts, LlkRandom *random);
