#pragma once

#include <glib.h>

/* How a game stands among the earlier ones of its kind. One with help is the best only while all have help.
 */
typedef struct
{
  gboolean is_known; /* the records have been read */
  gboolean has_best;
  gint64 best;      /* the result to beat, in points or milliseconds */
  guint clean_wins; /* in a row, without help */

  /* These are zero until the game has ended and the records have been read again. */
  gboolean is_final;
  gboolean is_first; /* the first result that ranks */
  gboolean is_record;
  guint days; /* in a row, if it won the board of the day */
  guint wins; /* in a row */
} LlkStanding;
