/* Rounds of Versus between simulated people: how long props take, and what props and head starts do to the
 * result. The argument, if any, is the number of rounds for each figure. */

#include "../unit/llk-test-room.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "llk-bench.h"

#include <stdlib.h>

#define N_ROUNDS 200
#define PROP_MS 1200  /* after getting one */
#define RETRY_MS 4000 /* after a refusal */
#define HINT_MS 1000  /* to link a marked pair */
#define LOOK_AGAIN_MS 250
#define CLOSE_PAIRS 5
#define NEVER G_MAXINT64

/* A player takes any legal pair, in some multiple of the time that a sharp computer would. */
typedef struct
{
  double slowness;
  int head_start;
  gint64 link_ms;
  gint64 prop_ms;
} Player;

typedef struct
{
  GArray *processor_ms; /* double, for each use of a prop */
  GArray *real_ms;
  int n_refused;
  int n_wins;   /* of the first player */
  int n_behind; /* the pairs that the second had left when the winner finished */
  int n_close;  /* rounds in which those were few */
} Tally;

static int n_rounds = N_ROUNDS;

static void
tally_clear (Tally *tally)
{
  g_array_unref (tally->processor_ms);
  g_array_unref (tally->real_ms);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tally, tally_clear)

static void
use_prop (Table *table, int number, Player *player, LlkRandom *random, Tally *tally)
{
  const LlkRoomSeat *seat = table_get_seat (table, number);
  const LlkProp prop = seat->props[llk_random_below (random, seat->n_props)];
  const gint64 real_start = g_get_monotonic_time ();
  const double start = llk_bench_now ();
  const guint status = table_act (table, number, ACTION (PROP, .what = (int) prop));
  const double processor_ms = llk_bench_now () - start;
  const double real_ms = (double) (g_get_monotonic_time () - real_start) / 1000;

  g_array_append_val (tally->processor_ms, processor_ms);
  g_array_append_val (tally->real_ms, real_ms);
  tally->n_refused += status != 200;
  player->prop_ms = status == 200 ? NEVER : table->now_ms + RETRY_MS;
  if (status == 200 && prop == LLK_PROP_HINT)
    player->link_ms = MIN (player->link_ms, table->now_ms + HINT_MS);
}

static void
play (Table *table, int number, Player *player, LlkRandom *random)
{
  const LlkRoomBoard *board = table_get_board (table, number);
  g_autoptr (GArray) moves = llk_link_list_moves (board->field);

  player->link_ms = NEVER;
  if (board->hint[0] != LLK_ROOM_NO_TILE)
    table_act (table, number, ACTION (LINK, .tiles = { board->hint[0], board->hint[1] }));
  else if (moves->len > 0)
    table_act (table, number,
               table_make_link (table, number,
                                g_array_index (moves, LlkLinkPair, llk_random_below (random, moves->len))));
}

/* Returns when the player next does something. */
static gint64
plan (const Table *table, int number, Player *player, LlkRandom *random)
{
  const LlkLinkField *field = table_get_board (table, number)->field;

  if (player->prop_ms == NEVER && table_get_seat (table, number)->n_props > 0)
    player->prop_ms = table->now_ms + PROP_MS;
  if (player->link_ms == NEVER)
    {
      g_autoptr (GArray) moves = llk_link_list_moves (field);

      if (moves->len == 0)
        return MIN (player->prop_ms, table->now_ms + LOOK_AGAIN_MS);
      player->link_ms = table->now_ms
                        + (gint64) (player->slowness
                                    * (double) llk_link_pace_time_move (field, LLK_LINK_SKILL_SHARP, random));
    }
  return MIN (player->link_ms, player->prop_ms);
}

/* Plays until someone has finished, and returns that seat. */
static int
race (Table *table, Player *players, int count, LlkRandom *random, Tally *tally)
{
  while (table->state->phase == LLK_ROOM_PLAYING)
    {
      gint64 next_ms = NEVER;

      for (int i = 0; i < count; i++)
        {
          const gint64 ms = plan (table, i + 1, &players[i], random);

          next_ms = MIN (next_ms, ms);
        }
      table_wait (table, next_ms - table->now_ms);
      for (int i = 0; i < count; i++)
        {
          if (table->now_ms >= players[i].prop_ms)
            use_prop (table, i + 1, &players[i], random, tally);
          else if (table->now_ms >= players[i].link_ms)
            play (table, i + 1, &players[i], random);
          if (table_get_seat (table, i + 1)->n_left == 0)
            return i + 1;
        }
    }
  g_error ("A round ended with no winner");
}

static Tally
play_rounds (LlkRoomSettings settings, const Player *models, int count, int n_deals)
{
  Tally tally = { g_array_new (FALSE, FALSE, sizeof (double)), g_array_new (FALSE, FALSE, sizeof (double)) };
  LlkRandom random = llk_random_seeded (1);

  for (int seed = 0; seed < n_deals; seed++)
    {
      g_autoptr (Table) table = table_new (settings, seed);
      Player players[LLK_ROOM_MAX_SEATS];
      int n_behind = G_MAXINT;
      int winner;

      for (int i = 0; i < count; i++)
        {
          players[i] = (Player){ models[i].slowness, models[i].head_start, NEVER, NEVER };
          table_join (table, "Player");
          table_act (table, 1, ACTION (HEAD_START, .seat = i + 1, .what = players[i].head_start));
        }
      table_start (table);
      winner = race (table, players, count, &random, &tally);
      for (int seat = 1; seat <= count; seat++)
        if (seat != winner)
          n_behind = MIN (n_behind, table_get_seat (table, seat)->n_left);
      tally.n_wins += winner == 1;
      tally.n_behind += n_behind;
      tally.n_close += n_behind <= CLOSE_PAIRS;
    }
  return tally;
}

static const Player four[] = { { 1 }, { 1.25 }, { 1.5 }, { 2.25 } };

static void
measure_proofs (const char *difficulty, LlkLinkRule rule, int n_deals)
{
  const LlkRoomSettings settings = { .difficulty = (int) (llk_link_difficulty_find (difficulty)
                                                          - llk_link_difficulties),
                                     .rule = rule,
                                     .has_props = TRUE,
                                     .n_rounds = 1 };
  g_auto (Tally) tally = play_rounds (settings, four, G_N_ELEMENTS (four), n_deals);

  g_print ("| %s, %s | %u | %.2f | %.1f | %.1f | %.1f | %.1f%% |\n", difficulty, llk_link_rule_to_id (rule),
           tally.real_ms->len, llk_bench_percentile (tally.processor_ms, 50),
           llk_bench_percentile (tally.processor_ms, 99), llk_bench_percentile (tally.processor_ms, 100),
           llk_bench_percentile (tally.real_ms, 99), 100.0 * tally.n_refused / tally.real_ms->len);
}

static void
measure_props (const Player *players, int count)
{
  LlkRoomSettings settings = llk_room_settings_default ();

  g_print ("|");
  for (int i = 0; i < count; i++)
    g_print (" %g", players[i].slowness);
  for (settings.has_props = FALSE; settings.has_props <= TRUE; settings.has_props++)
    {
      g_auto (Tally) tally = play_rounds (settings, players, count, n_rounds);

      g_print (" | %.0f%% | %.1f | %.0f%%", 100.0 * tally.n_wins / n_rounds,
               (double) tally.n_behind / n_rounds, 100.0 * tally.n_close / n_rounds);
    }
  g_print (" |\n");
}

static void
measure_head_starts (double slowness)
{
  g_print ("| %g", slowness);
  for (int head_start = 1; head_start <= LLK_ROOM_MAX_HEAD_START; head_start++)
    {
      const Player players[] = { { slowness, head_start }, { 1 } };
      g_auto (Tally) tally = play_rounds (llk_room_settings_default (), players, 2, n_rounds);

      g_print (" | %.0f%%", 100.0 * tally.n_wins / n_rounds);
    }
  g_print (" |\n");
}

int
main (int argc, char **argv)
{
  static const double slownesses[] = { 1, 1.1, 1.25, 1.5, 2.25 };
  static const double weaker[] = { 1.25, 1.5, 1.85, 2.25, 2.75 };

  if (argc > 1)
    n_rounds = MAX (10, atoi (argv[1]));
  g_print ("| room | props | median, ms | 99%% within | slowest | 99%% in real time | refused |\n"
           "|---|---|---|---|---|---|---|\n");
  measure_proofs (LLK_LINK_DEFAULT_DIFFICULTY, LLK_LINK_RULE_STILL, n_rounds);
  measure_proofs (LLK_LINK_DEFAULT_DIFFICULTY, LLK_LINK_RULE_DOWN, n_rounds / 10);
  measure_proofs (LLK_LINK_DEFAULT_DIFFICULTY, LLK_LINK_RULE_INWARD, n_rounds / 10);
  measure_proofs ("expert", LLK_LINK_RULE_STILL, n_rounds / 10);
  measure_proofs ("expert", LLK_LINK_RULE_INWARD, n_rounds / 10);

  g_print (
      "\n| times a pair | no props: the fastest wins | pairs behind | within %d | props: wins | behind | within %d |\n"
      "|---|---|---|---|---|---|---|\n",
      CLOSE_PAIRS, CLOSE_PAIRS);
  for (gsize i = 0; i < G_N_ELEMENTS (slownesses); i++)
    measure_props ((Player[]){ { 1 }, { slownesses[i] } }, 2);
  measure_props (four, G_N_ELEMENTS (four));

  g_print ("\n| the slower wins, with props | a sixth | two sixths | three sixths |\n|---|---|---|---|\n");
  for (gsize i = 0; i < G_N_ELEMENTS (weaker); i++)
    measure_head_starts (weaker[i]);
  return 0;
}
