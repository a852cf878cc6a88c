/* Which face of the theme each kind has. */

#include "games/link/view/llk-link-view.h"

LlkTiles *
llk_link_view_new_tiles (const LlkLinkView *self, double width, double height)
{
  LlkTiles *tiles =
      llk_tiles_new (self->theme, width, height, self->parent.look.scale, self->parent.look.contrast);

  llk_tiles_set_back (tiles, self->tile_back);
  return tiles;
}

/* Brings the room's faces to the front, in its order. */
static void
take_room_faces (LlkLinkView *self)
{
  g_auto (GStrv) numbers = g_strsplit (self->room_faces, " ", -1);

  for (guint kind = 0; numbers[kind] != NULL; kind++)
    {
      const guint face = (guint) g_ascii_strtoull (numbers[kind], NULL, 10);

      for (guint i = kind; i < self->theme->faces->len; i++)
        if (self->faces[i] == face)
          {
            self->faces[i] = self->faces[kind];
            self->faces[kind] = face;
          }
    }
}

void
llk_link_view_shuffle_faces (LlkLinkView *self)
{
  g_free (self->faces);
  self->faces = llk_theme_order_faces (self->theme, self->faces_seed);
  if (self->room_faces != NULL && g_str_equal (self->theme_id, LLK_THEME_DEFAULT))
    take_room_faces (self);
}

guint
llk_link_view_get_face (const LlkLinkView *self, LlkLinkKind kind)
{
  const guint place = (kind - 1U) % self->theme->faces->len;

  return kind - 1U - place + self->faces[place];
}
