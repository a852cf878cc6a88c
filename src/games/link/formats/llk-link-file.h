#pragma once

#include "games/link/board/llk-link-field.h"

/* Reads and writes board files. */

#define LLK_LINK_FILE_LIMIT ((gsize) 1024 * 1024)

/* A board as a file gave it. */
typedef struct
{
  LlkLinkField *field;
  GPtrArray *words; /* kind N was written as words[N - 1]; kinds count up in order of appearance */
  char *note;       /* warnings, a sentence a line, or NULL */
} LlkLinkFile;

LlkLinkFile *llk_link_file_parse (GBytes *bytes, GError **error);

/* The same, for text that is split already. Messages count lines from @first_line. */
LlkLinkFile *llk_link_file_parse_lines (GStrv lines, guint first_line, GError **error);

/* In a file of numbers, makes kind 7 the theme's seventh face, as it would be had the window dealt it. The
 * words no longer name the kinds. */
void llk_link_file_keep_numbered_kinds (LlkLinkFile *file);

void llk_link_file_free (LlkLinkFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLinkFile, llk_link_file_free)

/* The board file for @field. With no @words, kinds are printed as numbers. */
char *llk_link_field_to_text (const LlkLinkField *field, const GPtrArray *words);
