#include "games/link/deal/llk-link-rating.h"

#define ENOUGH_PLAYOUTS 48 /* before the count is trusted */
#define MAX_PLAYOUTS 320
#define SURE_TENTHS 20 /* standard deviations, in tenths, between a rate and the band's edge */
#define MAX_NEIGHBOURS_PERCENT 130

/* Whether the rate is surely above @percent (@sign 1) or surely below it (-1). */
static gboolean
is_beyond (LlkLinkRating rating, int percent, int sign)
{
  const gint64 lead = sign * (100 * rating.n_wins - percent * rating.n_playouts);

  return lead > 0
         && 100 * lead * lead >= rating.n_playouts * percent * (100 - percent) * SURE_TENTHS * SURE_TENTHS;
}

gboolean
llk_link_rating_is_surely_in (LlkLinkRating rating, LlkLinkBand band)
{
  return rating.n_playouts >= ENOUGH_PLAYOUTS && (band.least == 0 || is_beyond (rating, band.least, 1))
         && (band.most == 100 || is_beyond (rating, band.most, -1));
}

gint64
llk_link_rating_get_excess (LlkLinkRating rating, LlkLinkBand band)
{
  const gint64 rate = 1000 * rating.n_wins / rating.n_playouts;

  return rate - CLAMP (rate, 10 * band.least, 10 * band.most);
}

gboolean
llk_link_rating_is_settled (LlkLinkRating rating, LlkLinkBand band)
{
  return rating.n_playouts >= MAX_PLAYOUTS || llk_link_rating_is_surely_in (rating, band)
         || (rating.n_playouts >= ENOUGH_PLAYOUTS
             && (is_beyond (rating, band.least, -1) || is_beyond (rating, band.most, 1)));
}

gboolean
llk_link_looks_random (const LlkLinkField *field)
{
  guint16 counts[LLK_LINK_MAX_CELLS + 1] = { 0 };
  gint64 n_tiles = 0;
  gint64 n_couples = 0;
  gint64 n_neighbours = 0;
  gint64 n_equal = 0;

  for (int row = 0; row < field->height; row++)
    for (int column = 0; column < field->width; column++)
      {
        const LlkLinkKind kind = llk_link_field_get (field, LLK_CELL (column, row));
        const LlkLinkKind right = llk_link_field_get (field, LLK_CELL (column + 1, row));
        const LlkLinkKind below = llk_link_field_get (field, LLK_CELL (column, row + 1));

        if (!llk_link_is_tile (kind))
          continue;
        n_tiles++;
        n_couples += counts[kind]++;
        n_neighbours += llk_link_is_tile (right) + llk_link_is_tile (below);
        n_equal += (right == kind) + (below == kind);
      }
  return 100 * n_equal * (n_tiles * (n_tiles - 1) / 2) <= MAX_NEIGHBOURS_PERCENT * n_neighbours * n_couples;
}
