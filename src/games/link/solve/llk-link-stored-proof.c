#include "games/link/solve/llk-link-stored-proof.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/solve/llk-link-position.h"

typedef struct
{
  guint16 from;
  guint16 to;
} IdPair;

LlkLinkProof *
llk_link_proof_new (const LlkLinkField *field, const GArray *line)
{
  g_autoptr (LlkLinkPosition) rest = llk_link_position_new (field);
  g_autoptr (LlkLinkProof) proof = g_array_sized_new (FALSE, FALSE, sizeof (IdPair), line->len);
  guint16 ids_by_number[LLK_LINK_MAX_CELLS];

  if (line->len * 2 != rest->n_tiles)
    return NULL;
  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]))
      ids_by_number[rest->field.ids[i]] = field->ids[i];

  for (guint i = 0; i < line->len; i++)
    {
      const LlkLinkPair pair = g_array_index (line, LlkLinkPair, i);
      const LlkLinkKind kind = llk_link_field_get (&rest->field, pair.from);
      guint first;
      guint second;

      if (!llk_link_is_tile (kind) || llk_link_field_get (&rest->field, pair.to) != kind)
        return NULL;
      first = rest->field.ids[llk_link_field_index (field, pair.from)];
      second = rest->field.ids[llk_link_field_index (field, pair.to)];
      if (first == second || !llk_link_position_can_link (rest, first, second))
        return NULL;
      llk_link_position_remove (rest, first, second);
      g_array_append_vals (proof, &(IdPair){ ids_by_number[first], ids_by_number[second] }, 1);
    }
  return g_steal_pointer (&proof);
}

GArray *
llk_link_proof_follow (const LlkLinkProof *proof, const LlkLinkField *field)
{
  g_autoptr (LlkLinkField) rest = llk_link_field_copy (field);
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));

  for (guint i = 0; i < proof->len; i++)
    {
      const IdPair ids = g_array_index (proof, IdPair, i);
      LlkLinkPair pair;
      const gboolean has_from = llk_link_field_find_tile (rest, ids.from, &pair.from);
      const gboolean has_to = llk_link_field_find_tile (rest, ids.to, &pair.to);

      if (!has_from && !has_to)
        continue;
      if (!has_from || !has_to || !llk_link_field_play (rest, pair, NULL))
        return NULL;
      g_array_append_val (line, pair);
    }
  return llk_link_field_count_tiles (rest) == 0 ? g_steal_pointer (&line) : NULL;
}
