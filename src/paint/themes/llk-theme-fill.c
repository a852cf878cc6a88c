/* Fills a theme that has fewer faces than a board has kinds. Faces are borrowed only as they are asked for.
 */

#include "paint/photos/llk-likeness.h"
#include "paint/photos/llk-picture-face.h"
#include "paint/themes/llk-theme.h"

#define RENDER_SIDE 256

/* Fruit is first, as the least likely to be confused with photos of people and pets. */
static const char *const lender_ids[] = { "fruit", "animals", "shapes", "friends", "mahjong" };

/* Returns FALSE if there is none left. */
static gboolean
open_next_lender (const LlkTheme *theme)
{
  LlkThemeLoans *loans = theme->loans;

  while (loans->n_asked < G_N_ELEMENTS (lender_ids))
    {
      g_autoptr (LlkTheme) lender = llk_theme_read_builtin (lender_ids[loans->n_asked++], NULL);

      if (lender != NULL && (lender->font == NULL || llk_theme_find_glyphs (lender)))
        {
          g_ptr_array_add (loans->lenders, g_steal_pointer (&lender));
          loans->next = 0;
          return TRUE;
        }
    }
  return FALSE;
}

static LlkThemeFace
get_known_face (const LlkTheme *theme, guint face)
{
  if (face < theme->faces->len)
    return (LlkThemeFace){ theme, face, 1 };
  return g_array_index (theme->loans->faces, LlkThemeFace, face - theme->faces->len);
}

static guint
count_known_faces (const LlkTheme *theme)
{
  return theme->faces->len + theme->loans->faces->len;
}

/* A screen reader tells faces apart by name alone. This also keeps a theme from lending to itself. */
static gboolean
is_name_taken (const LlkTheme *theme, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  for (guint i = 0; i < count_known_faces (theme); i++)
    {
      const LlkThemeFace known = get_known_face (theme, i);
      g_autofree char *other = g_utf8_casefold (llk_theme_get_face (known.theme, known.index)->name, -1);

      if (g_str_equal (folded, other))
        return TRUE;
    }
  return FALSE;
}

static GPtrArray *
list_drawings (const LlkTheme *theme)
{
  GPtrArray *drawings = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_likeness_free);

  for (guint i = 0; i < theme->faces->len; i++)
    {
      const LlkFace *face = llk_theme_get_face (theme, i);
      cairo_surface_t *bitmap = g_array_index (face->layers, LlkFaceLayer, 0).bitmap;

      if (bitmap != NULL && !face->is_photo)
        g_ptr_array_add (drawings, llk_likeness_new (bitmap));
    }
  return drawings;
}

/* The player's pictures may be the very emoji that a built-in theme shows. */
static gboolean
is_look_taken (const LlkTheme *theme, LlkThemeFace face)
{
  LlkThemeLoans *loans = theme->loans;
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (cairo_t) cr = NULL;
  g_autoptr (LlkPicture) picture = NULL;
  g_autoptr (LlkLikeness) likeness = NULL;

  if (loans->drawings == NULL)
    loans->drawings = list_drawings (theme);
  if (loans->drawings->len == 0)
    return FALSE;
  image = llk_draw_new_image (RENDER_SIDE, RENDER_SIDE, 1);
  cr = cairo_create (image);
  llk_theme_draw_face (face.theme, cr, face.index,
                       llk_rect_inset ((LlkRect){ 0, 0, RENDER_SIDE, RENDER_SIDE }, RENDER_SIDE / 8.0),
                       FALSE);
  picture = llk_picture_new (image);
  likeness = llk_likeness_new (picture->image);
  for (guint i = 0; i < loans->drawings->len; i++)
    if (llk_likeness_is_twin (likeness, loans->drawings->pdata[i]))
      return TRUE;
  return FALSE;
}

/* Looks at one more face. Returns FALSE if there is none left. */
static gboolean
borrow (const LlkTheme *theme)
{
  LlkThemeLoans *loans = theme->loans;
  const LlkTheme *lender = loans->lenders->len > 0 ? loans->lenders->pdata[loans->lenders->len - 1] : NULL;
  LlkThemeFace face;

  if (lender == NULL || loans->next == lender->faces->len)
    return open_next_lender (theme);
  face = (LlkThemeFace){ lender, loans->next++, 1 };
  if (!is_name_taken (theme, llk_theme_get_face (lender, face.index)->name) && !is_look_taken (theme, face))
    g_array_append_val (loans->faces, face);
  return TRUE;
}

LlkThemeFace
llk_theme_find_face (const LlkTheme *theme, guint face)
{
  LlkThemeFace found;

  while (face >= count_known_faces (theme) && borrow (theme))
    continue;
  for (guint i = 0; i < theme->loans->lenders->len; i++)
    ((LlkTheme *) theme->loans->lenders->pdata[i])->shows_numerals = theme->shows_numerals;
  found = get_known_face (theme, face % count_known_faces (theme));
  found.round = face / count_known_faces (theme) + 1;
  return found;
}

char *
llk_theme_get_face_name (const LlkTheme *theme, guint face)
{
  const LlkThemeFace found = llk_theme_find_face (theme, face);
  const char *name = llk_theme_get_face (found.theme, found.index)->name;

  return found.round == 1 ? g_strdup (name) : g_strdup_printf ("%s %u", name, found.round);
}
