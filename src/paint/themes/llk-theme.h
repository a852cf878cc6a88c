#pragma once

#include "core/faces/llk-face-distances.h"
#include "paint/llk-draw.h"

#include <gio/gio.h>

/* Tile themes: sets of faces, loaded by id. */

/* The same as the default of the schema's “theme” key. */
#define LLK_THEME_DEFAULT "friends"

/* The theme that needs no font. */
#define LLK_THEME_FALLBACK "shapes"

/* One part of a face: an image, a bitmap, or text centred on a point. Lengths are fractions of the face's
 * box. */
typedef struct
{
  GBytes *image; /* SVG, which is parsed only to be drawn */
  char *path;    /* of its resource, beside which the build may have put bitmaps of it */
  cairo_surface_t *bitmap;
  char *text;
  GBytes *glyph; /* the font's own PNG image of the text, if it has one */
  LlkPoint center;
  double size;
  LlkColor color;
} LlkFaceLayer;

typedef struct
{
  char *name;
  char *numeral;     /* for its corner, or NULL */
  GArray *layers;    /* LlkFaceLayer, from the bottom up */
  gboolean is_photo; /* it fills its tile */
} LlkFace;

typedef struct _LlkTheme LlkTheme;

/* A face of some theme. */
typedef struct
{
  const LlkTheme *theme;
  guint index;
  guint round; /* 1, or the number on its tile once all faces have been used */
} LlkThemeFace;

/* The faces that a theme has borrowed so far. */
typedef struct
{
  GPtrArray *lenders;  /* LlkTheme: the built-in themes that have been opened */
  guint n_asked;       /* how many have been tried, including any that could not be opened */
  guint next;          /* the last lender's next face */
  GArray *faces;       /* LlkThemeFace */
  GPtrArray *drawings; /* LlkLikeness, of the theme's own; or NULL until they are needed */
} LlkThemeLoans;

struct _LlkTheme
{
  char *name;
  PangoFontDescription *font;
  double aspect;         /* a face's width over its height */
  GArray *faces;         /* LlkFace */
  char *problems;        /* which of its files were skipped, a line each, or NULL */
  GByteArray *distances; /* from each face in turn to every earlier one */
  LlkThemeLoans *loans;
  gboolean shows_numerals; /* set by the caller */
};

/* Fails for an unknown id, for a player's theme with too few faces or that is still being prepared, and where
 * this system's fonts lack a character that the theme needs. */
LlkTheme *llk_theme_load (const char *id, GError **error);

/* Reads a built-in theme's theme.xml and its images from the resources. */
LlkTheme *llk_theme_read_builtin (const char *id, GError **error);

/* A theme with no name and no faces yet. */
LlkTheme *llk_theme_new (void);
void llk_theme_free (LlkTheme *theme);

/* Adds a face, and returns its layers for the caller to fill. */
GArray *llk_theme_add_face (LlkTheme *theme, const char *name);

void llk_theme_add_bitmap (LlkTheme *theme, const char *name, cairo_surface_t *bitmap, gboolean is_photo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkTheme, llk_theme_free)

const LlkFace *llk_theme_get_face (const LlkTheme *theme, guint face);

/* llk_glances_get_distance() for two of the theme's own faces, as it was stored; or 0 if it was not. */
static inline guint
llk_theme_get_distance (const LlkTheme *theme, guint one, guint other)
{
  return llk_face_distances_get (theme->distances, one, other);
}

static inline guint *
llk_theme_order_faces (const LlkTheme *theme, guint64 seed)
{
  return llk_face_distances_order (theme->distances, theme->faces->len, seed);
}

/* Face numbers past the theme's last are borrowed from the built-in themes, and wrap round when those run out
 * too. Borrowing is for the main thread. */
LlkThemeFace llk_theme_find_face (const LlkTheme *theme, guint face);
char *llk_theme_get_face_name (const LlkTheme *theme, guint face);

/* Looks up the characters of a theme that has a font, and returns whether this system has them all. */
gboolean llk_theme_find_glyphs (LlkTheme *theme);

/* Draws a face as large as fits in @area. With @is_selected, an image that has the groups “calm” and
 * “selected” shows the second in place of the first. */
void llk_theme_draw_face (const LlkTheme *theme, cairo_t *cr, guint face, LlkRect area, gboolean is_selected);
