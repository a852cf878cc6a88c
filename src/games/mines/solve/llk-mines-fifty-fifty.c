#include "games/mines/solve/llk-mines-odds.h"

#define MAX_CHAIN 16

/* Cells whose mines could swap sides without changing any number. Each side is 1 or -1. */
typedef struct
{
  int length;
  int cells[MAX_CHAIN];
  int sides[MAX_CHAIN];
} Chain;

static gboolean
holds (const Chain *chain, int index)
{
  for (int i = 0; i < chain->length; i++)
    if (chain->cells[i] == index)
      return TRUE;
  return FALSE;
}

/* If @index is a number that lacks exactly one mine, lists its undecided neighbours. */
static int
list_suspects (const LlkMinesPosition *position, const double *odds, int index, int suspects[8])
{
  int lack = position->cells[index];
  int neighbors[8];
  int n = 0;

  if (lack == LLK_MINES_COVERED || lack == 0)
    return 0;
  for (int k = llk_mines_map_list_neighbors (position, index, neighbors); k-- > 0;)
    if (odds[neighbors[k]] == 1)
      lack--;
    else if (odds[neighbors[k]] > 0)
      suspects[n++] = neighbors[k];
  return lack == 1 ? n : 0;
}

/* Whether the total, and every cell outside the chain that may show a number, count both sides alike. */
static gboolean
is_hidden (const LlkMinesPosition *position, const double *odds, const Chain *chain)
{
  int total = 0;

  for (int i = 0; i < chain->length; i++)
    {
      int neighbors[8];

      total += chain->sides[i];
      for (int k = llk_mines_map_list_neighbors (position, chain->cells[i], neighbors); k-- > 0;)
        {
          const LlkCell witness = llk_mines_map_cell (position, neighbors[k]);
          int balance = 0;

          if (odds[neighbors[k]] == 1 || holds (chain, neighbors[k]))
            continue;
          for (int j = 0; j < chain->length; j++)
            {
              const LlkCell cell = llk_mines_map_cell (position, chain->cells[j]);

              if (ABS (cell.column - witness.column) <= 1 && ABS (cell.row - witness.row) <= 1)
                balance += chain->sides[j];
            }
          if (balance != 0)
            return FALSE;
        }
    }
  return total == 0;
}

/* Follows the numbers that have one mine in two cells. */
static void
extend (const LlkMinesPosition *position, const double *odds, Chain *chain)
{
  for (int i = 0; i < chain->length; i++)
    {
      int neighbors[8];
      int pair[8];

      for (int k = llk_mines_map_list_neighbors (position, chain->cells[i], neighbors); k-- > 0;)
        if (list_suspects (position, odds, neighbors[k], pair) == 2)
          {
            const int other = pair[pair[0] == chain->cells[i]];

            if (chain->length == MAX_CHAIN || holds (chain, other))
              continue;
            chain->cells[chain->length] = other;
            chain->sides[chain->length++] = -chain->sides[i];
          }
    }
}

int
llk_mines_find_fifty_fifty (const LlkMinesPosition *position, const double *odds)
{
  for (int i = 0; i < position->width * position->height; i++)
    {
      int suspects[8];
      const int n = list_suspects (position, odds, i, suspects);

      /* Two cells with one mine at most are either a 50/50 or both safe. */
      for (int a = 0; a < n; a++)
        for (int b = 0; b < a; b++)
          if (is_hidden (position, odds, &(Chain){ 2, { suspects[a], suspects[b] }, { 1, -1 } }))
            return suspects[a];
      if (n == 2)
        {
          Chain chain = { 1, { suspects[0] }, { 1 } };

          extend (position, odds, &chain);
          if (is_hidden (position, odds, &chain))
            return suspects[0];
        }
    }
  return -1;
}
