#include "games/link/deal/llk-link-deal.h"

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
