#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-bench.h"

#include <string.h>

#define N_KINDS 36
#define N_BOARDS 40
#define ENGINE_SHARE 25 /* how many playouts the engine makes for each of the baseline's */

/* The baseline is the textbook method: at every move, for each equal pair, try a straight line, one corner,
 * then two corners. It keeps its tiles listed by kind, has a ring around its grid so that it needs no bounds
 * checks, stops at the first obstacle and allocates nothing. */

#define STRIDE 34
#define MAX_ROWS 20
#define MAX_A_KIND 16

typedef struct
{
  guint8 cells[MAX_ROWS][STRIDE]; /* 0 is empty; the ring lies within a wall */
  LlkCell tiles[N_KINDS + 1][MAX_A_KIND];
  int counts[N_KINDS + 1];
} Textbook;

static inline gboolean
is_straight (const Textbook *book, LlkCell a, LlkCell b)
{
  if (a.row == b.row)
    {
      for (int x = MIN (a.column, b.column) + 1; x < MAX (a.column, b.column); x++)
        if (book->cells[a.row][x] != 0)
          return FALSE;
      return TRUE;
    }
  if (a.column != b.column)
    return FALSE;
  for (int y = MIN (a.row, b.row) + 1; y < MAX (a.row, b.row); y++)
    if (book->cells[y][a.column] != 0)
      return FALSE;
  return TRUE;
}

static inline gboolean
turns_at (const Textbook *book, LlkCell a, LlkCell corner, LlkCell b)
{
  return book->cells[corner.row][corner.column] == 0 && is_straight (book, a, corner)
         && is_straight (book, corner, b);
}

static inline gboolean
has_one_corner (const Textbook *book, LlkCell a, LlkCell b)
{
  return turns_at (book, a, LLK_CELL (a.column, b.row), b)
         || turns_at (book, a, LLK_CELL (b.column, a.row), b);
}

static gboolean
has_two_corners (const Textbook *book, LlkCell a, LlkCell b)
{
  for (int step = -1; step <= 1; step += 2)
    {
      for (int x = a.column + step; book->cells[a.row][x] == 0; x += step)
        if (turns_at (book, LLK_CELL (x, a.row), LLK_CELL (x, b.row), b))
          return TRUE;
      for (int y = a.row + step; book->cells[y][a.column] == 0; y += step)
        if (turns_at (book, LLK_CELL (a.column, y), LLK_CELL (b.column, y), b))
          return TRUE;
    }
  return FALSE;
}

static void
textbook_init (Textbook *book, const LlkLinkField *field)
{
  memset (book->cells, G_MAXUINT8, sizeof book->cells);
  memset (book->counts, 0, sizeof book->counts);
  for (int y = -1; y <= field->height; y++)
    for (int x = -1; x <= field->width; x++)
      {
        const LlkLinkKind kind = llk_link_field_get (field, LLK_CELL (x, y));

        book->cells[y + 2][x + 2] = (guint8) kind;
        if (kind != LLK_LINK_EMPTY)
          book->tiles[kind][book->counts[kind]++] = LLK_CELL (x + 2, y + 2);
      }
}

static void
textbook_lift (Textbook *book, int kind, int slot)
{
  const LlkCell cell = book->tiles[kind][slot];

  book->cells[cell.row][cell.column] = 0;
  book->tiles[kind][slot] = book->tiles[kind][--book->counts[kind]];
}

static gboolean
textbook_play (Textbook book, guint n_tiles, LlkRandom *random)
{
  struct
  {
    int kind, first, second;
  } moves[N_KINDS * MAX_A_KIND * MAX_A_KIND / 2];

  for (; n_tiles > 0; n_tiles -= 2)
    {
      guint n_moves = 0;
      guint chosen;

      for (int kind = 1; kind <= N_KINDS; kind++)
        for (int i = 1; i < book.counts[kind]; i++)
          for (int k = 0; k < i; k++)
            {
              const LlkCell a = book.tiles[kind][i];
              const LlkCell b = book.tiles[kind][k];

              if (is_straight (&book, a, b) || has_one_corner (&book, a, b) || has_two_corners (&book, a, b))
                {
                  moves[n_moves].kind = kind;
                  moves[n_moves].first = i;
                  moves[n_moves++].second = k;
                }
            }
      if (n_moves == 0)
        return FALSE;
      chosen = llk_random_below (random, n_moves);
      textbook_lift (&book, moves[chosen].kind, moves[chosen].first);
      textbook_lift (&book, moves[chosen].kind, moves[chosen].second);
    }
  return TRUE;
}

typedef struct
{
  double ms;
  guint n_playouts;
  guint n_wins;
} Tally;

static void
time_baseline (const LlkLinkField *field, guint n_playouts, LlkRandom *random, Tally *tally)
{
  const double start = llk_bench_now ();
  Textbook book;

  textbook_init (&book, field);
  for (guint i = 0; i < n_playouts; i++)
    tally->n_wins += textbook_play (book, field->width * field->height, random);
  tally->n_playouts += n_playouts;
  tally->ms += llk_bench_now () - start;
}

static void
time_engine (const LlkLinkField *field, guint n_playouts, LlkRandom *random, Tally *tally)
{
  const double start = llk_bench_now ();
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);

  for (guint i = 0; i < n_playouts; i++)
    tally->n_wins += llk_link_player_play (player, random).won;
  tally->n_playouts += n_playouts;
  tally->ms += llk_bench_now () - start;
}

static void
compare (int width, int height, LlkLinkRule rule, guint n_playouts)
{
  LlkRandom random = llk_random_seeded (1);
  LlkRandom boards = llk_random_seeded (2);
  Tally baseline = { 0 };
  Tally engine = { 0 };

  for (int board = 0; board < N_BOARDS; board++)
    {
      g_autoptr (LlkLinkField) field = llk_link_shape_new (width, height, rule);

      for (int i = 0; i < width * height; i++)
        field->kinds[i] = (LlkLinkKind) (i / 2 % N_KINDS + 1);
      llk_random_shuffle (&boards, field->kinds, width * height, sizeof *field->kinds);
      if (rule == LLK_LINK_RULE_STILL)
        time_baseline (field, n_playouts, &random, &baseline);
      time_engine (field, n_playouts * ENGINE_SHARE, &random, &engine);
    }

  g_print ("%dx%-2d %-7s %7.0f playouts/s, %.3f won", width, height, llk_link_rule_to_id (rule),
           engine.n_playouts * 1000 / engine.ms, (double) engine.n_wins / engine.n_playouts);
  if (baseline.n_playouts > 0)
    g_print ("; baseline %.0f playouts/s, %.3f won; %.1f times as fast",
             baseline.n_playouts * 1000 / baseline.ms, (double) baseline.n_wins / baseline.n_playouts,
             baseline.ms / baseline.n_playouts / (engine.ms / engine.n_playouts));
  g_print ("\n");
}

int
main (void)
{
  compare (18, 8, LLK_LINK_RULE_STILL, 60);
  compare (30, 16, LLK_LINK_RULE_STILL, 6);
  compare (18, 8, LLK_LINK_RULE_DOWN, 20);
  compare (18, 8, LLK_LINK_RULE_INWARD, 20);
  return 0;
}
