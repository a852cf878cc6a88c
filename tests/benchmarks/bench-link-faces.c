/* The closest pair of faces on a board, when they are drawn by chance and when a deal draws them. */

#include "games/link/deal/llk-link-deal.h"
#include "llk-bench.h"
#include "paint/themes/llk-theme.h"

#include <stdlib.h>

#define N_DEALS 9999 /* every look */

static const char *const ids[] = { "friends", "animals", "fruit", "mahjong", "shapes" };

static int
compare_numbers (const void *one, const void *other)
{
  return (*(const guint64 *) one > *(const guint64 *) other)
         - (*(const guint64 *) one < *(const guint64 *) other);
}

static void
print_closest (const LlkTheme *theme, guint *const *orders, guint n_kinds)
{
  static guint64 closest[N_DEALS];

  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      closest[deal] = G_MAXUINT64;
      for (guint i = 0; i < n_kinds; i++)
        for (guint k = 0; k < i; k++)
          closest[deal] =
              MIN (closest[deal], llk_theme_get_distance (theme, orders[deal][i], orders[deal][k]));
    }
  qsort (closest, N_DEALS, sizeof *closest, compare_numbers);
  g_print ("median %u, worst %u", (guint) closest[N_DEALS / 2], (guint) closest[0]);
}

static void
print_variety (const LlkTheme *theme, guint *const *orders, guint n_kinds)
{
  static guint64 sets[N_DEALS];
  guint64 uses[64] = { 0 };
  double n_equal = 0;

  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      sets[deal] = 0;
      for (guint i = 0; i < n_kinds; i++)
        {
          sets[deal] |= G_GUINT64_CONSTANT (1) << orders[deal][i];
          uses[orders[deal][i]]++;
        }
    }
  qsort (sets, N_DEALS, sizeof *sets, compare_numbers);
  qsort (uses, theme->faces->len, sizeof *uses, compare_numbers);
  for (guint deal = 1, run = 0; deal < N_DEALS; deal++)
    {
      run = sets[deal] == sets[deal - 1] ? run + 1 : 0;
      n_equal += run;
    }
  g_print ("two deals share a set %.2f%%; a face is in %.0f to %.0f%% of deals",
           200 * n_equal / N_DEALS / (N_DEALS - 1), 100.0 * (double) uses[0] / N_DEALS,
           100.0 * (double) uses[theme->faces->len - 1] / N_DEALS);
}

static void
measure_theme (const char *id)
{
  static guint *dealt[N_DEALS];
  static guint *shuffled[N_DEALS];
  g_autoptr (LlkTheme) theme = llk_theme_read_builtin (id, NULL);
  LlkRandom random = llk_random_seeded (1);
  const double began = llk_bench_now ();

  for (guint deal = 0; deal < N_DEALS; deal++)
    dealt[deal] = llk_theme_order_faces (theme, (deal + 1) << 8);
  g_print ("%s: %.3f ms a deal\n", id, (llk_bench_now () - began) / N_DEALS);
  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      shuffled[deal] = llk_theme_order_faces (theme, 0);
      llk_random_shuffle (&random, shuffled[deal], theme->faces->len, sizeof (guint));
    }
  for (guint i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    {
      const guint n_kinds = llk_link_difficulties[i].n_kinds;

      g_print ("  %s: by chance ", llk_link_difficulties[i].id);
      print_closest (theme, shuffled, n_kinds);
      g_print ("; dealt ");
      print_closest (theme, dealt, n_kinds);
      g_print ("; ");
      print_variety (theme, dealt, n_kinds);
      g_print ("\n");
    }
  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      g_free (dealt[deal]);
      g_free (shuffled[deal]);
    }
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    measure_theme (ids[i]);
  return 0;
}
