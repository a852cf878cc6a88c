#pragma once

#include <glib.h>

/* Splits a line of a text file into words or CSV fields. */

/* A line is cut short after this many words, which is more than any format here allows. */
#define LLK_WORD_SPLIT_LIMIT 256

/* What ends a word. Commas and semicolons always do, and two of them enclose an empty word. */
typedef enum
{
  LLK_SPLIT_FIELDS,     /* tabs are like commas; a word may hold spaces */
  LLK_SPLIT_SPACES,     /* tabs are like commas; spaces end a word too */
  LLK_SPLIT_WHITESPACE, /* tabs are like spaces, which end a word */
  LLK_SPLIT_CHARACTERS, /* every grapheme cluster is a word */
} LlkSplit;

/* Splits a line of valid UTF-8 into trimmed words. A word may be in quotes, doubled to stand for themselves.
 * Returns NULL if a double quote is never closed, or if fields are asked for and a quoted word is only part
 * of one. */
GPtrArray *llk_word_split (const char *line, LlkSplit split);

/* @text without the white space around it, of any script. */
char *llk_word_trim (const char *text);

/* Whether @text is one word as it stands: not empty, with no separator and no opening quote. */
gboolean llk_word_is_bare (const char *text);

void llk_word_append_quoted (GString *text, const char *word, char quote);
