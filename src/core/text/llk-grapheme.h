#pragma once

#include <glib.h>

/* Grapheme clusters, for code that cannot use Pango. */

/* The end of the character, as a reader sees it, that starts @text: with its accents, variation selectors and
 * skin tone, or a whole joined emoji, flag, keycap or Hangul syllable. @text is valid UTF-8 and not empty. */
const char *llk_grapheme_end (const char *text);

gboolean llk_is_one_grapheme (const char *text);
