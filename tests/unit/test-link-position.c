#include "core/llk-random.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/solve/llk-link-position.h"
#include "llk-test-link.h"

static LlkLinkField *
sized_field (LlkRandom *random, LlkLinkRule rule, int width, int height)
{
  LlkLinkField *field = llk_link_field_new (width, height);
  const guint n_kinds = 1 + llk_random_below (random, 6) + width * height / 20;
  const guint gaps = llk_random_below (random, 4);

  field->rule = rule;
  field->outside = llk_random_below (random, 3) > 0;
  for (int i = 0; i < width * height; i++)
    if (llk_random_below (random, 10) >= gaps)
      field->kinds[i] = 1 + llk_random_below (random, n_kinds);
    else
      field->kinds[i] = llk_random_below (random, 2) ? LLK_LINK_STONE : LLK_LINK_EMPTY;
  return field;
}

/* Lists the legal pairs, and checks each couple against the plain form of the rule. */
static guint
list_couples (const LlkLinkPosition *position, GArray *couples)
{
  const LlkLinkPlace *places = position->places;

  for (guint first = 0; first < position->n_numbers; first++)
    for (guint second = first + 1; second < position->kind_ends[first]; second++)
      if (places[first].x != 0 && places[second].x != 0)
        {
          const LlkLinkPair pair = llk_link_position_get_pair (position, places[first], places[second]);
          const gboolean links = llk_link_position_links (position, places[first], places[second]);

          g_assert_cmpint (links, ==, llk_link_find_path (&position->field, pair.from, pair.to, NULL));
          if (links)
            g_array_append_vals (couples, &(LlkLinkCouple){ first, second }, 1);
        }
  return couples->len;
}

static void
play_both (LlkLinkField *field, LlkRandom *random, guint n_moves)
{
  g_autoptr (LlkLinkPosition) first = llk_link_position_new (field);
  g_autoptr (LlkLinkPosition) position = llk_link_position_copy (first);
  const gsize size = field->width * field->height * sizeof (LlkLinkKind);

  for (guint move = 0; move < n_moves; move++)
    {
      g_autoptr (GArray) couples = g_array_new (FALSE, FALSE, sizeof (LlkLinkCouple));
      g_autoptr (GArray) pairs = llk_link_list_moves (field);
      LlkLinkCouple couple;

      g_assert_cmpuint (list_couples (position, couples), ==, pairs->len);
      if (couples->len == 0)
        break;
      couple = g_array_index (couples, LlkLinkCouple, llk_random_below (random, couples->len));
      g_assert_true (
          llk_link_field_play (field,
                               llk_link_position_get_pair (position, position->places[couple.first],
                                                           position->places[couple.second]),
                               NULL));
      llk_link_position_remove (position, couple.first, couple.second);
      g_assert_cmpmem (position->field.kinds, size, field->kinds, size);
      g_assert_cmpuint (position->n_tiles, ==, llk_link_field_count_tiles (field));
    }
  llk_link_position_assign (position, first);
  g_assert_cmpmem (position->field.kinds, size, first->field.kinds, size);
}

static void
test_position_plays_as_the_field_does (void)
{
  LlkRandom random = llk_random_seeded (1);

  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    for (int i = 0; i < ROUNDS (150); i++)
      {
        const gboolean is_largest = i == 0 && rule % (6 / ROUNDS (6)) == 0;
        const int width = is_largest ? LLK_LINK_MAX_SIDE : 1 + (int) llk_random_below (&random, 10);
        const int height = is_largest ? LLK_LINK_MAX_SIDE : 1 + (int) llk_random_below (&random, 10);
        g_autoptr (LlkLinkField) field = sized_field (&random, rule, width, height);

        play_both (field, &random, is_largest ? 10 : G_MAXUINT);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/position/plays-as-the-field-does", test_position_plays_as_the_field_does);
  return g_test_run ();
}
