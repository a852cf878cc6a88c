#include "games/link/deal/llk-link-deal.h"

#include "core/llk-error.h"
#include "games/link/deal/llk-link-construct.h"
#include "games/link/deal/llk-link-dealer.h"

#include <glib/gi18n.h>

#define MAX_DEFAULT_KINDS 36

const LlkLinkDifficulty llk_link_difficulties[LLK_LINK_N_DIFFICULTIES] = {
  { "beginner", 8, 6, 12, { 90, 100 } }, { "easy", 12, 7, 21, { 80, 100 } },
  { "normal", 14, 8, 28, { 50, 80 } },   { "hard", 16, 9, 36, { 15, 45 } },
  { "expert", 18, 10, 42, { 0, 5 } },
};

const LlkLinkDifficulty *
llk_link_difficulty_find (const char *id)
{
  for (gsize i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    if (g_strcmp0 (id, llk_link_difficulties[i].id) == 0)
      return &llk_link_difficulties[i];
  return NULL;
}

guint
llk_link_default_kinds (guint n_tiles)
{
  return n_tiles < 4 ? 1 : CLAMP (n_tiles / 4, 2, MAX_DEFAULT_KINDS);
}

LlkLinkField *
llk_link_shape_new (int width, int height, LlkLinkRule rule)
{
  LlkLinkField *field = llk_link_field_new (width, height);

  field->rule = rule;
  for (int i = 0; i < width * height; i++)
    field->kinds[i] = 1;
  return field;
}

GArray *
llk_link_deal (LlkLinkField *field, guint n_kinds, const LlkLinkDifficulty *difficulty, LlkRandom *random,
               LlkBudget *budget, GError **error)
{
  const guint n_tiles = llk_link_field_count_tiles (field);
  const guint n_pairs = n_tiles / 2;
  g_autoptr (GArray) pair_kinds = g_array_new (FALSE, FALSE, sizeof (LlkLinkKind));

  if (n_tiles % 2 != 0)
    {
      llk_impossible (error, _ ("A board needs an even number of tiles, but this one has %u"), n_tiles);
      return NULL;
    }
  if (n_kinds < 1 || n_kinds > n_pairs)
    {
      llk_impossible (error, _ ("The number of kinds must be from 1 to %u, half the number of tiles"),
                      n_pairs);
      return NULL;
    }

  for (guint i = 0; i < n_pairs; i++)
    {
      const LlkLinkKind kind = (LlkLinkKind) (i % n_kinds + 1);

      g_array_append_val (pair_kinds, kind);
    }
  return llk_link_dealer_deal (field, pair_kinds, difficulty != NULL ? &difficulty->band : NULL, random, budget, error);
}

GArray *
llk_link_shuffle (LlkLinkField *field, LlkRandom *random, LlkBudget *budget, GError **error)
{
  g_autoptr (GArray) pair_kinds = llk_link_list_pair_kinds (field);

  if (pair_kinds->len * 2 != llk_link_field_count_tiles (field))
    {
      llk_impossible (error, _ ("One kind has an odd number of tiles, so no arrangement can be won"));
      return NULL;
    }
  return llk_link_dealer_shuffle (field, pair_kinds, random, budget, error);
}
