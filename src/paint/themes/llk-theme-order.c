/* Puts a theme's faces in the order in which a deal takes them. */

#include "core/llk-random.h"
#include "paint/themes/llk-theme.h"

#include <string.h>

/* Returns the later place of the closest two among the first @count of @order. */
static guint
find_closest (const LlkTheme *theme, const guint *order, guint count)
{
  guint least = G_MAXUINT;
  guint found = 0;

  for (guint place = 1; place < count; place++)
    for (guint earlier = 0; earlier < place; earlier++)
      {
        const guint distance = llk_theme_get_distance (theme, order[place], order[earlier]);

        if (distance <= least)
          {
            least = distance;
            found = place;
          }
      }
  return found;
}

/* The shuffle decides which of two close faces gives way. The first never does, so every face has its turn.
 * After the closest third, every other face goes by chance, or the most distinct would be on every small
 * board. */
guint *
llk_theme_order_faces (const LlkTheme *theme, guint64 seed)
{
  const guint n_faces = theme->faces->len;
  LlkRandom random = llk_random_seeded (seed);
  guint *order = g_new (guint, n_faces);

  for (guint i = 0; i < n_faces; i++)
    order[i] = i;
  if (seed == 0)
    return order;
  llk_random_shuffle (&random, order, n_faces, sizeof *order);
  for (guint count = n_faces; count > 2; count--)
    {
      const gboolean is_by_chance = 3 * count <= 2 * n_faces && count % 2 == 0;
      const guint place = is_by_chance ? count - 1 : find_closest (theme, order, count);
      const guint face = order[place];

      memmove (order + place, order + place + 1, (count - 1 - place) * sizeof *order);
      order[count - 1] = face;
    }
  return order;
}
