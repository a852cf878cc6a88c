#pragma once

#include <glib.h>

/* How a game stands among the earlier ones of its kind. Results with help and without rank apart. */
typedef struct
{
  gboolean is_known; /* the records have been read */
  gboolean has_best;
  gint64 best; /* the result to beat, in points or milliseconds */

  /* These are zero until the game has ended and been recorded. */
  gboolean is_first; /* the first result that ranks */
  gboolean is_record;
  guint days;       /* in a row, if it won the deal of the day */
  guint wins;       /* in a row */
  guint clean_wins; /* in a row, without help */
} LlkStanding;
