#include "core/faces/llk-face-distances.h"

#include "core/llk-random.h"

#include <string.h>

void
llk_face_distances_parse (const char *text, GByteArray *distances, GPtrArray *names)
{
  const char *at;

  while ((at = strchr (text, ':')) != NULL)
    {
      if (names != NULL)
        g_ptr_array_add (names, g_strstrip (g_strndup (text, at - text)));
      for (at++; *at == ' ';)
        {
          guint8 distance = 0;

          for (at++; g_ascii_isdigit (*at); at++)
            distance = (guint8) (distance * 10 + *at - '0');
          g_byte_array_append (distances, &distance, 1);
        }
      text = at;
    }
}

/* Returns the later place of the closest two among the first @count of @order. */
static guint
find_closest (const GByteArray *distances, const guint *order, guint count)
{
  guint least = G_MAXUINT;
  guint found = 0;

  for (guint place = 1; place < count; place++)
    for (guint earlier = 0; earlier < place; earlier++)
      {
        const guint distance = llk_face_distances_get (distances, order[place], order[earlier]);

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
llk_face_distances_order (const GByteArray *distances, guint n_faces, guint64 seed)
{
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
      const guint place = is_by_chance ? count - 1 : find_closest (distances, order, count);
      const guint face = order[place];

      memmove (order + place, order + place + 1, (count - 1 - place) * sizeof *order);
      order[count - 1] = face;
    }
  return order;
}
