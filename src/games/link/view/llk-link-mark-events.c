

#include "games/link/view/llk-link-mark-events.h"

#include "games/link/board/llk-link-marks.h"

#include <glib/gi18n.h>

#define CHANGE_MS 520
#define URGENT_FUSE 3

static void
add_change (const LlkView *view, GArray *changes, LlkLinkMark mark, LlkCell cell, int tile)
{
  const LlkLinkMarkChange change = { mark, cell, tile, llk_view_span (view, 0, CHANGE_MS) };

  g_array_append_val (changes, change);
}

static void
announce (const LlkView *view, guint n_melted, gboolean opened, guint shortest_fuse)
{
  if (n_melted > 0)
    {
      llk_view_sound (view, "thaw");
      llk_view_say (view, LLK_VOICE_SPOKEN,
                    ngettext ("%u cell of ice melts.", "%u cells of ice melt.", n_melted), n_melted);
    }
  if (opened)
    {
      llk_view_sound (view, "unlock");
      llk_view_say (view, LLK_VOICE_SPOKEN, "%s", _ ("The locks are open."));
    }
  if (shortest_fuse <= URGENT_FUSE)
    llk_view_sound (view, shortest_fuse > 0 ? "fuse" : "boom");
  if (shortest_fuse > 0 && shortest_fuse <= URGENT_FUSE)
    llk_view_say (view, LLK_VOICE_SPOKEN,
                  ngettext ("A fuse has %u move left.", "A fuse has %u moves left.", shortest_fuse),
                  shortest_fuse);
}

void
llk_link_mark_events_announce (const LlkView *view, const LlkLinkField *field, LlkLinkPair pair,
                               GArray *changes)
{
  g_autoptr (LlkLinkField) after = NULL;
  guint shortest_fuse = G_MAXUINT;
  gboolean opened = FALSE;
  guint n_melted = 0;

  if (field->marks == NULL)
    return;
  while (changes->len > 0 && llk_span_end (g_array_index (changes, LlkLinkMarkChange, 0).span) <= view->now)
    g_array_remove_index (changes, 0);

  after = llk_link_field_copy (field);
  llk_link_field_update_marks (after, pair);
  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      const LlkLinkMark gone = field->marks[i] & ~after->marks[i];

      if ((gone & LLK_LINK_ICE) != 0)
        add_change (view, changes, LLK_LINK_ICE, cell, LLK_LINK_NO_TILE);
      if ((gone & LLK_LINK_LOCK) != 0)
        add_change (view, changes, LLK_LINK_LOCK, cell, field->ids[i]);
      if ((after->marks[i] & LLK_LINK_FUSE) != 0)
        {
          add_change (view, changes, after->marks[i] & ~(LlkLinkMark) LLK_LINK_ICE, cell, field->ids[i]);
          shortest_fuse = MIN (shortest_fuse, llk_link_mark_get_fuse (after->marks[i]));
        }
      n_melted += (gone & LLK_LINK_ICE) != 0;
      opened |= (gone & LLK_LINK_LOCK) != 0;
    }
  announce (view, n_melted, opened, shortest_fuse);
}

gboolean
llk_link_mark_events_announce_removal (const LlkView *view, const LlkLinkField *before,
                                       const LlkLinkField *after, int lives)
{
  const guint n_left = llk_link_field_count_marks (after, G_MAXUINT32);

  if (llk_link_field_count_marks (before, G_MAXUINT32) == n_left)
    return FALSE;
  if (llk_link_field_is_burnt (before))
    llk_view_say (view, LLK_VOICE_SHOWN,
                  ngettext ("A fuse has burnt down, so the tiles are shuffled. %d life left.",
                            "A fuse has burnt down, so the tiles are shuffled. %d lives left.", lives),
                  lives);
  else
    llk_view_say (view, LLK_VOICE_SHOWN,
                  ngettext ("The tiles are shuffled, and freed from the obstacles. %d life left.",
                            "The tiles are shuffled, and freed from the obstacles. %d lives left.", lives),
                  lives);
  return TRUE;
}

GArray *
llk_link_mark_events_explain (const LlkView *view, const LlkLinkField *field, LlkCell cell)
{
  const gboolean is_frozen = (llk_link_field_get_mark (field, cell) & LLK_LINK_ICE) != 0;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LlkCell));

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell other = llk_link_field_cell (field, i);
      const gboolean is_beside = llk_cell_distance (other, cell) == 1;

      if (is_frozen ? is_beside && llk_link_is_tile (field->kinds[i]) : (field->marks[i] & LLK_LINK_KEY) != 0)
        g_array_append_val (cells, other);
    }

  if (is_frozen)
    llk_view_say (view, LLK_VOICE_SHOWN, "%s", _ ("Ice melts when a tile beside it is linked"));
  else
    {
      const LlkCell key = g_array_index (cells, LlkCell, 0);

      llk_view_say (view, LLK_VOICE_SHOWN, "%s", _ ("Locks open when every tile with a key is linked"));
      llk_view_say (view, LLK_VOICE_SPOKEN, _ ("A key is in row %d, column %d."), key.row + 1,
                    key.column + 1);
    }
  return cells;
}

char *
llk_link_name_marked (const char *face, LlkLinkMark mark)
{
  g_autofree char *tile = NULL;

  if (face == NULL)
    return g_strdup ((mark & LLK_LINK_ICE) != 0 ? _ ("Ice") : _ ("Empty"));
  /* Translators: in this and the next three, %s is a tile's picture, such as "Cat". */
  tile = (mark & LLK_LINK_ICE) != 0 ? g_strdup_printf (_ ("%s in ice"), face) : g_strdup (face);
  if ((mark & LLK_LINK_LOCK) != 0)
    return g_strdup_printf (_ ("%s, locked"), tile);
  if ((mark & LLK_LINK_KEY) != 0)
    return g_strdup_printf (_ ("%s with key"), tile);
  if ((mark & LLK_LINK_FUSE) != 0)
    return g_strdup_printf (_ ("%s, fuse %u"), tile, llk_link_mark_get_fuse (mark));
  return g_steal_pointer (&tile);
}
