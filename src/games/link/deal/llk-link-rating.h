#pragma once

#include "games/link/deal/llk-link-deal.h"

/* The results of random playouts. They are judged in integers, so every machine gives the same answer. */
typedef struct
{
  gint64 n_wins;
  gint64 n_playouts;
} LlkLinkRating;

/* Whether the rate is inside @band by more than chance would explain. */
gboolean llk_link_rating_is_surely_in (LlkLinkRating rating, LlkLinkBand band);

/* Whether more playouts are not worth their time: the rate is surely inside, surely outside, or at an edge.
 */
gboolean llk_link_rating_is_settled (LlkLinkRating rating, LlkLinkBand band);

/* How far the rate is above @band, or below it if negative, in thousandths. There must be a playout. */
gint64 llk_link_rating_get_excess (LlkLinkRating rating, LlkLinkBand band);

/* Whether equal tiles are neighbours at most 1.3 times as often as in a uniform shuffle. */
gboolean llk_link_looks_random (const LlkLinkField *field);
