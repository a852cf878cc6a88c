/* Which face of the theme each kind has. */

#include "games/link/view/llk-link-view.h"

LlkTiles *
llk_link_view_new_tiles (const LlkLinkView *self, double width, double height)
{
  return llk_tiles_new (self->theme, width, height, self->parent.look.scale, self->parent.look.contrast);
}

void
llk_link_view_shuffle_faces (LlkLinkView *self)
{
  g_free (self->faces);
  self->faces = llk_theme_order_faces (self->theme, self->faces_seed);
}

guint
llk_link_view_get_face (const LlkLinkView *self, LlkLinkKind kind)
{
  const guint place = (kind - 1U) % self->theme->faces->len;

  return kind - 1U - place + self->faces[place];
}
