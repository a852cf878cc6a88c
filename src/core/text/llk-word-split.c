#include "core/text/llk-word-split.h"

#include "core/text/llk-grapheme.h"

#include <string.h>

#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff
#define MAX_DOUBLED_CURLY_QUOTES 16

static gboolean
is_white (gunichar c)
{
  return g_unichar_isspace (c) || c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK;
}

static gboolean
is_delimiter (gunichar c, LlkSplit split)
{
  return c == '\t' ? split != LLK_SPLIT_WHITESPACE : c != 0 && g_utf8_strchr (",;，；、", -1, c) != NULL;
}

static gboolean
ends_word (gunichar c, LlkSplit split)
{
  return c == 0 || is_delimiter (c, split) || (split != LLK_SPLIT_FIELDS && is_white (c));
}

static const char *
skip_spaces (const char *p, LlkSplit split)
{
  while (is_white (g_utf8_get_char (p)) && !is_delimiter (g_utf8_get_char (p), split))
    p = g_utf8_next_char (p);
  return p;
}

/* The quote that closes @c, or 0 if it opens none. */
static gunichar
closing_quote (gunichar c)
{
  switch (c)
    {
    case '"':
    case '\'':
      return c;
    case 0x2018: /* ‘ */
    case 0x201c: /* “ */
      return c + 1;
    default:
      return 0;
    }
}

/* Reads the quoted word at @p. Returns its end, or NULL if there is no such word. */
static const char *
read_quoted (const char *p, GString *word)
{
  const gunichar quote = closing_quote (g_utf8_get_char (p));
  char mark[8] = { 0 };
  const int length = g_unichar_to_utf8 (quote, mark);
  const char *end;
  int n_doubled = 0;

  if (quote == 0)
    return NULL;

  /* Every word of a line may open a curly quote that never closes. The limit keeps that from being quadratic.
   */
  p = g_utf8_next_char (p);
  for (end = strstr (p, mark); end != NULL && g_utf8_get_char (end + length) == quote;
       end = strstr (end + 2 * (gsize) length, mark))
    if (length > 1 && ++n_doubled > MAX_DOUBLED_CURLY_QUOTES)
      return NULL;
  if (end == NULL || !ends_word (g_utf8_get_char (end + length), LLK_SPLIT_SPACES))
    return NULL;

  for (; p < end; p = g_utf8_next_char (p))
    {
      g_string_append_unichar (word, g_utf8_get_char (p));
      p += g_utf8_get_char (p) == quote ? length : 0;
    }
  return end + length;
}

/* Reads the word at @p, and returns its end or NULL. Only a double quote must close: others may be letters.
 */
static const char *
read_word (const char *p, LlkSplit split, GString *word)
{
  const char *end = split == LLK_SPLIT_CHARACTERS ? NULL : read_quoted (p, g_string_truncate (word, 0));

  if (end != NULL)
    return end;
  if (split == LLK_SPLIT_CHARACTERS)
    end = llk_grapheme_end (p);
  else if (*p == '"')
    return NULL;
  else
    for (end = p; !ends_word (g_utf8_get_char (end), split);)
      end = g_utf8_next_char (end);
  g_string_append_len (g_string_truncate (word, 0), p, end - p);
  return end;
}

/* Whether a quoted word follows a space between @start and @end. It may run on past @end. */
static gboolean
holds_quoted_word (const char *start, const char *end)
{
  g_autoptr (GString) ignored = g_string_new (NULL);
  const char *space = memchr (start, ' ', end - start);

  while (space != NULL && closing_quote (g_utf8_get_char (space + 1)) == 0)
    space = memchr (space + 1, ' ', end - space - 1);
  return space != NULL && (space[1] == '"' || read_quoted (space + 1, ignored) != NULL);
}

GPtrArray *
llk_word_split (const char *line, LlkSplit split)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) word = g_string_new (NULL);
  const char *p = skip_spaces (line, split);
  gboolean after_delimiter = FALSE;

  while ((*p != '\0' || after_delimiter) && words->len < LLK_WORD_SPLIT_LIMIT)
    {
      const char *start = p;

      p = read_word (p, split, word);
      if (p == NULL
          || (split == LLK_SPLIT_FIELDS && closing_quote (g_utf8_get_char (start)) == 0
              && holds_quoted_word (start, p)))
        return NULL;
      g_ptr_array_add (words, llk_word_trim (word->str));
      p = skip_spaces (p, split);
      after_delimiter = split != LLK_SPLIT_CHARACTERS && is_delimiter (g_utf8_get_char (p), split);
      if (after_delimiter)
        p = skip_spaces (g_utf8_next_char (p), split);
      else if (split == LLK_SPLIT_FIELDS && *p != '\0')
        return NULL;
    }
  return g_steal_pointer (&words);
}

char *
llk_word_trim (const char *text)
{
  const char *start = skip_spaces (text, LLK_SPLIT_WHITESPACE);
  const char *end = start + strlen (start);

  while (end > start && is_white (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}

gboolean
llk_word_is_bare (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (ends_word (g_utf8_get_char (p), LLK_SPLIT_SPACES))
      return FALSE;
  return *text != '\0' && closing_quote (g_utf8_get_char (text)) == 0;
}

void
llk_word_append_quoted (GString *text, const char *word, char quote)
{
  g_string_append_c (text, quote);
  for (const char *p = word; *p != '\0'; p++)
    {
      if (*p == quote)
        g_string_append_c (text, quote);
      g_string_append_c (text, *p);
    }
  g_string_append_c (text, quote);
}
