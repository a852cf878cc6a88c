#include "games/link/solve/llk-link-playout.h"

#include "games/link/solve/llk-link-batch-link-test.h"

/* The legal pairs are seldom listed. Couples of equal tiles are drawn at random until one links, which gives
 * every legal pair the same chance. Draws cannot tell that none links, so after a run of misses all are
 * tried. */

#define BATCH LLK_LINK_BATCH_SIZE

struct LlkLinkPlayer
{
  LlkLinkPosition *start;
  LlkLinkPosition *position;
  LlkLinkBatchFunc test;
  LlkLinkCouple *couples; /* every couple, in any order, and a batch of padding */
  guint n_couples;
  guint n_listed;      /* the couples at the front, which include all whose tiles are both left */
  guint n_left;        /* how many those are */
  guint16 *kind_sizes; /* the tiles left of each kind, at the kind's last number */
  LlkLinkPlace *line;  /* two a move */
  LlkLinkPlayout playout;
};

LlkLinkPlayer *
llk_link_player_new (const LlkLinkField *field)
{
  LlkLinkPlayer *player = g_new0 (LlkLinkPlayer, 1);
  LlkLinkPosition *start = llk_link_position_new (field);
  LlkLinkCouple *couple;

  player->start = start;
  player->position = llk_link_position_copy (start);
  player->test = llk_link_batch_choose (field);
  player->kind_sizes = g_new (guint16, start->n_tiles);
  player->line = g_new (LlkLinkPlace, start->n_tiles);

  for (guint first = 0; first < start->n_tiles; first++)
    player->n_couples += start->kind_ends[first] - first - 1;
  couple = player->couples = g_new0 (LlkLinkCouple, player->n_couples + BATCH);
  for (guint first = 0; first < start->n_tiles; first++)
    for (guint second = first + 1; second < start->kind_ends[first]; second++)
      *couple++ = (LlkLinkCouple){ first, second };
  return player;
}

void
llk_link_player_free (LlkLinkPlayer *player)
{
  llk_link_position_free (player->start);
  llk_link_position_free (player->position);
  g_free (player->couples);
  g_free (player->kind_sizes);
  g_free (player->line);
  g_free (player);
}

static gboolean
draw_couple (LlkLinkPlayer *player, LlkRandom *random, LlkLinkCouple *chosen)
{
  const guint64 n_listed = player->n_listed;

  for (guint n_misses = 0; n_misses < n_listed; n_misses += BATCH)
    {
      LlkLinkCouple batch[BATCH];
      guint linked;

      for (guint i = 0; i < BATCH; i += 2)
        {
          const guint64 bits = llk_random_next (random);

          batch[i] = player->couples[((bits >> 32) * n_listed) >> 32];
          batch[i + 1] = player->couples[((bits & G_MAXUINT32) * n_listed) >> 32];
        }
      player->playout.n_tries += BATCH;
      linked = player->test (player->position, batch);
      if (linked != 0)
        {
          *chosen = batch[__builtin_ctz (linked)];
          return TRUE;
        }
    }
  return FALSE;
}

/* Tries every couple, gathers the legal ones at the front, and picks one. */
static gboolean
scan_couples (LlkLinkPlayer *player, LlkRandom *random, LlkLinkCouple *chosen)
{
  LlkLinkCouple *couples = player->couples;
  guint n_legal = 0;

  for (guint first = 0; first < player->n_listed; first += BATCH)
    {
      const guint listed = (1U << MIN (player->n_listed - first, BATCH)) - 1;

      for (guint linked = player->test (player->position, couples + first) & listed; linked != 0;
           linked &= linked - 1)
        {
          const guint index = first + __builtin_ctz (linked);
          const LlkLinkCouple legal = couples[index];

          couples[index] = couples[n_legal];
          couples[n_legal++] = legal;
        }
    }
  player->playout.n_tries += player->n_listed;
  *chosen = couples[llk_random_below (random, n_legal)];
  return n_legal > 0;
}

/* Swaps the couples that have lost a tile out of the list. They stay in the array for the next playout. */
static void
tidy_couples (LlkLinkPlayer *player)
{
  const LlkLinkPlace *places = player->position->places;
  LlkLinkCouple *couples = player->couples;
  const guint n_listed = player->n_listed;
  guint n_kept = 0;

  for (guint i = 0; i < n_listed; i++)
    {
      const LlkLinkCouple couple = couples[i];

      couples[i] = couples[n_kept];
      couples[n_kept] = couple;
      n_kept += places[couple.first].x * places[couple.second].x != 0;
    }
  player->playout.n_tries += n_listed / 4;
  player->n_listed = n_kept;
}

static void
take (LlkLinkPlayer *player, LlkLinkCouple couple)
{
  LlkLinkPosition *position = player->position;
  LlkLinkPlace *ends = player->line + 2 * player->playout.n_moves++;
  guint16 *size = &player->kind_sizes[position->kind_ends[couple.first] - 1];

  ends[0] = position->places[couple.first];
  ends[1] = position->places[couple.second];
  llk_link_position_remove (position, couple.first, couple.second);
  player->n_left -= 2 * *size - 3;
  *size -= 2;
  if (player->n_left < player->n_listed - player->n_listed / 4)
    tidy_couples (player);
}

LlkLinkPlayout
llk_link_player_play (LlkLinkPlayer *player, LlkRandom *random)
{
  const LlkLinkPosition *start = player->start;
  LlkRandom stream = *random; /* a copy can stay in a register */
  LlkLinkCouple couple;

  llk_link_position_assign (player->position, start);
  player->playout = (LlkLinkPlayout){ FALSE };
  player->n_listed = player->n_left = player->n_couples;
  for (guint number = 0; number < start->n_tiles; number = start->kind_ends[number])
    player->kind_sizes[start->kind_ends[number] - 1] = start->kind_ends[number] - number;

  while (draw_couple (player, &stream, &couple) || scan_couples (player, &stream, &couple))
    take (player, couple);
  *random = stream;
  player->playout.won = player->position->n_tiles == 0;
  return player->playout;
}

GArray *
llk_link_player_get_line (const LlkLinkPlayer *player)
{
  GArray *line = g_array_sized_new (FALSE, FALSE, sizeof (LlkLinkPair), player->playout.n_moves);

  for (guint i = 0; i < player->playout.n_moves; i++)
    {
      const LlkLinkPair pair =
          llk_link_position_get_pair (player->start, player->line[2 * i], player->line[2 * i + 1]);

      g_array_append_val (line, pair);
    }
  return line;
}

int
llk_link_count_wins (const LlkLinkField *field, int n_playouts, LlkRandom *random)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  int n_wins = 0;

  for (int i = 0; i < n_playouts; i++)
    n_wins += llk_link_player_play (player, random).won;
  return n_wins;
}
