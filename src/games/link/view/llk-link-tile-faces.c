/* Which face of the theme each kind has. */

#include "core/llk-random.h"
#include "games/link/view/llk-link-view.h"

LlkTiles *
llk_link_view_new_tiles (const LlkLinkView *self, double width, double height)
{
  return llk_tiles_new (self->theme, width, height, self->parent.look.scale, self->parent.look.contrast);
}

void
llk_link_view_shuffle_faces (LlkLinkView *self)
{
  const guint n_faces = self->theme->faces->len;
  LlkRandom random = llk_random_seeded (self->faces_seed);

  self->faces = g_renew (guint, self->faces, n_faces);
  for (guint i = 0; i < n_faces; i++)
    {
      const guint other = self->faces_seed != 0 ? llk_random_below (&random, i + 1) : i;

      self->faces[i] = other < i ? self->faces[other] : i;
      self->faces[other] = i;
    }
}

guint
llk_link_view_get_face (const LlkLinkView *self, LlkLinkKind kind)
{
  const guint place = (kind - 1U) % self->theme->faces->len;

  return kind - 1U - place + self->faces[place];
}
