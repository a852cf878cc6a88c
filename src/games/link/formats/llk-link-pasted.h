#pragma once

#include "games/link/formats/llk-link-rows.h"

/* Strips the array brackets or table bars from pasted @rows, which are not split yet. Rows with neither are
 * left alone. New strings are stored in @texts. */
gboolean llk_link_rows_unwrap (GArray *rows, GStringChunk *texts, GPtrArray *notes, GError **error);

/* For @rows that are split: refuses one with a pair of brackets left round several of its cells. */
gboolean llk_link_rows_check_brackets (const GArray *rows, GError **error);
