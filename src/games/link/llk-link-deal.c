#include "games/link/llk-link-deal.h"

#include "core/llk-error.h"
#include "games/link/llk-link-construct.h"

#include <glib/gi18n.h>

#define MAX_DEFAULT_KINDS 36

const LlkLinkLevel llk_link_levels[LLK_LINK_N_LEVELS] = {
  { "beginner", 8, 6, 12 }, { "easy", 12, 7, 21 },    { "normal", 14, 8, 28 },
  { "hard", 16, 9, 36 },    { "expert", 18, 10, 42 },
};

const LlkLinkLevel *
llk_link_level_find (const char *id)
{
  for (gsize i = 0; i < LLK_LINK_N_LEVELS; i++)
    if (g_strcmp0 (id, llk_link_levels[i].id) == 0)
      return &llk_link_levels[i];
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

static GArray *
arrange (LlkLinkField *field, GArray *pair_kinds, gboolean may_move, LlkRandom *random, LlkBudget *budget,
         GError **error)
{
  LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);

  llk_random_shuffle (random, pair_kinds->data, pair_kinds->len, sizeof (LlkLinkKind));
  return llk_link_construct (field, pair_kinds, may_move, random, budget != NULL ? budget : &unlimited,
                             error);
}

GArray *
llk_link_deal (LlkLinkField *field, guint n_kinds, const LlkLinkLevel *level, LlkRandom *random,
               LlkBudget *budget, GError **error)
{
  const guint n_tiles = llk_link_field_count_tiles (field);
  const guint n_pairs = n_tiles / 2;
  g_autoptr (GArray) pair_kinds = g_array_new (FALSE, FALSE, sizeof (LlkLinkKind));

  if (n_tiles % 2 != 0)
    {
      g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE,
                   _ ("A board needs an even number of tiles, but this one has %u"), n_tiles);
      return NULL;
    }
  if (n_kinds < 1 || n_kinds > n_pairs)
    {
      g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE,
                   _ ("The number of kinds must be from 1 to %u, half the number of tiles"), n_pairs);
      return NULL;
    }

  for (guint i = 0; i < n_pairs; i++)
    {
      const LlkLinkKind kind = (LlkLinkKind) (i % n_kinds + 1);

      g_array_append_val (pair_kinds, kind);
    }
  return arrange (field, pair_kinds, FALSE, random, budget, error);
}

GArray *
llk_link_shuffle (LlkLinkField *field, LlkRandom *random, LlkBudget *budget, GError **error)
{
  g_autoptr (GArray) pair_kinds = g_array_new (FALSE, FALSE, sizeof (LlkLinkKind));
  guint16 counts[LLK_LINK_MAX_CELLS + 1] = { 0 };

  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]) && ++counts[field->kinds[i]] % 2 == 0)
      g_array_append_val (pair_kinds, field->kinds[i]);

  if (pair_kinds->len * 2 != llk_link_field_count_tiles (field))
    {
      g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE,
                           _ ("One kind has an odd number of tiles, so no arrangement can be won"));
      return NULL;
    }
  return arrange (field, pair_kinds, TRUE, random, budget, error);
}
