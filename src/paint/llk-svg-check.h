#pragma once

#include <glib.h>

/* Whether an SVG is self-contained and light enough to draw, judged from its text alone. An error outside
 * LLK_FILE_ERROR means that it is not plain XML: compressed, or with entities, either of which could swell.
 */
gboolean llk_svg_check (const char *text, gsize size, GError **error);
