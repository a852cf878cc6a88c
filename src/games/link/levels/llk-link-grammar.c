#include "games/link/levels/llk-link-grammar.h"

#include "games/link/llk-link-trail-text.h"

#include <string.h>

/* A choice is a GPtrArray of alternatives, and an alternative is a GArray of these. */
typedef struct
{
  char *terminal;    /* or NULL */
  GPtrArray *choice; /* of a symbol or a bracket */
  gboolean is_optional;
} Word;

/* A symbol may be used before its rule. */
static GPtrArray *
get_rule (GHashTable *rules, const char *symbol)
{
  if (!g_hash_table_contains (rules, symbol))
    g_hash_table_insert (rules, g_strdup (symbol), g_ptr_array_new ());
  return g_hash_table_lookup (rules, symbol);
}

static GArray *
add_alternative (GPtrArray *choice)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (Word));

  g_ptr_array_add (choice, words);
  return words;
}

/* The word *N is short for [+N | -N | ]. */
static GPtrArray *
vary_column (const char *number)
{
  GPtrArray *choice = g_ptr_array_new ();
  const Word wider = { .terminal = g_strconcat ("+", number, NULL) };
  const Word narrower = { .terminal = g_strconcat ("-", number, NULL) };

  g_array_append_vals (add_alternative (choice), &wider, 1);
  g_array_append_vals (add_alternative (choice), &narrower, 1);
  add_alternative (choice);
  return choice;
}

/* Reads up to a closing bracket or the end, and returns where that is. */
static char **
read_choice (GHashTable *rules, char **token, GPtrArray *choice)
{
  GArray *words = add_alternative (choice);

  for (; *token != NULL && **token != ']'; token++)
    {
      Word word = { 0 };

      if (**token == '|')
        words = add_alternative (choice);
      else if (**token == '?' && words->len > 0)
        g_array_index (words, Word, words->len - 1).is_optional = TRUE;
      else if (**token == '[')
        {
          word.choice = g_ptr_array_new ();
          token = read_choice (rules, token + 1, word.choice);
          if (*token == NULL)
            g_error ("data/trail/shapes.txt leaves a bracket open");
        }
      else if (g_ascii_islower (**token))
        word.choice = get_rule (rules, *token);
      else if (**token == '*')
        word.choice = vary_column (*token + 1);
      else if (**token != '\0')
        word.terminal = g_strdup (*token);
      if (word.choice != NULL || word.terminal != NULL)
        g_array_append_val (words, word);
    }
  return token;
}

static void
read_rule (GHashTable *rules, const char *line)
{
  g_auto (GStrv) tokens = g_strsplit_set (line, ": ", -1);

  if (strchr (line, ':') == NULL || *read_choice (rules, tokens + 1, get_rule (rules, tokens[0])) != NULL)
    g_error ("data/trail/shapes.txt: “%s” is no rule", line);
}

/* A slip in a rare alternative should show at once, and not at some far level. */
static void
check_rule (gpointer symbol, gpointer choice, gpointer unused)
{
  if (((GPtrArray *) choice)->len == 0)
    g_error ("data/trail/shapes.txt has no rule for “%s”", (char *) symbol);
}

/* Maps each symbol to its choice. */
static GHashTable *
read_rules (void)
{
  GHashTable *rules = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) text = g_string_new (LLK_TRAIL_SHAPES);
  g_auto (GStrv) lines = NULL;

  g_string_replace (text, "\n ", " ", 0);
  g_string_replace (text, "[", "[ ", 0);
  g_string_replace (text, "]", " ]", 0);
  g_string_replace (text, "?", " ?", 0);
  lines = g_strsplit (text->str, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && **line != '#')
      read_rule (rules, *line);
  g_hash_table_foreach (rules, check_rule, NULL);
  return rules;
}

/* An alternative of one word takes the rest of @index, so lists within lists are taken in turn too. */
static gboolean
draw_alternative (const GPtrArray *choice, guint index, LlkLinkSketch *sketch, LlkRandom *random)
{
  const GArray *words = g_ptr_array_index (choice, index % choice->len);

  for (guint i = 0; i < words->len; i++)
    {
      const Word *word = &g_array_index (words, Word, i);
      gboolean fits;

      if (word->is_optional && llk_random_below (random, 2) == 0)
        continue;
      if (word->terminal != NULL)
        fits = llk_link_sketch_draw (sketch, word->terminal);
      else
        fits = draw_alternative (word->choice,
                                 words->len == 1 ? index / choice->len : (guint) llk_random_next (random),
                                 sketch, random);
      if (!fits)
        return FALSE;
    }
  return TRUE;
}

gboolean
llk_link_grammar_draw (const char *symbol, guint choice, LlkLinkSketch *sketch, LlkRandom *random)
{
  static GHashTable *rules;

  if (g_once_init_enter (&rules))
    g_once_init_leave (&rules, read_rules ());
  return draw_alternative (g_hash_table_lookup (rules, symbol), choice, sketch, random);
}
