#pragma once

/* The lines of a board file that place marks, such as “ice: 2 1” and “fuse: 3 3 6”. */

#include "games/link/board/llk-link-field.h"

typedef struct
{
  guint line;
  const char *text;
} LlkLinkMarkLine;

gboolean llk_link_is_mark_line (const char *text);

/* @lines is an array of LlkLinkMarkLine. */
gboolean llk_link_mark_lines_apply (const GArray *lines, LlkLinkField *field, GError **error);

void llk_link_mark_lines_append (GString *text, const LlkLinkField *field);
