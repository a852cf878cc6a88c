#pragma once

#include <glib.h>

/* A line of a board file that is no comment and no key: a row of cells, or perhaps a title. */
typedef struct
{
  guint line;          /* from 1 */
  const char *text;    /* borrowed */
  gboolean before_key; /* whether a key comes later in the file */
  GPtrArray *cells;    /* its words, once split */
} LlkLinkRow;

/* An array of LlkLinkRow that frees their cells. */
GArray *llk_link_rows_new (void);

/* Works out how the rows are written and splits them into cells. What remains is a rectangle within the
 * limits. A sentence is added to @notes for whatever was skipped or was in doubt. */
gboolean llk_link_rows_split (GArray *rows, GPtrArray *notes, GError **error);
