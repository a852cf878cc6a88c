#include "games/link/levels/llk-link-grammar.h"

#include "games/link/llk-link-trail-text.h"

#include <string.h>

static GStrv
split_words (const char *text)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) parts = g_strsplit (text, " ", -1);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_strv_builder_add (words, *part);
  return g_strv_builder_end (words);
}

static void
read_rule (GHashTable *rules, const char *line)
{
  const char *colon = strchr (line, ':');
  g_autofree char *symbol = NULL;
  g_auto (GStrv) texts = NULL;
  GPtrArray *alternatives;

  if (colon == NULL)
    g_error ("data/trail/shapes.txt: “%s” is no rule", line);
  symbol = g_strndup (line, colon - line);
  alternatives = g_hash_table_lookup (rules, symbol);
  if (alternatives == NULL)
    {
      alternatives = g_ptr_array_new ();
      g_hash_table_insert (rules, g_steal_pointer (&symbol), alternatives);
    }
  texts = g_strsplit (colon + 1, "|", -1);
  for (char **text = texts; *text != NULL; text++)
    g_ptr_array_add (alternatives, split_words (*text));
}

/* A slip in a rare alternative should show at once, and not at some far level. */
static void
check_symbols (gpointer symbol, gpointer value, gpointer rules)
{
  const GPtrArray *alternatives = value;

  for (guint i = 0; i < alternatives->len; i++)
    for (char **word = g_ptr_array_index (alternatives, i); *word != NULL; word++)
      {
        g_autofree char *bare = g_strndup (*word, strcspn (*word, "?"));

        if (g_ascii_islower (bare[0]) && !g_hash_table_contains (rules, bare))
          g_error ("data/trail/shapes.txt has no rule for “%s”", bare);
      }
}

/* Maps each symbol to a GPtrArray of its alternatives, each a GStrv of words. */
static GHashTable *
read_rules (void)
{
  GHashTable *rules = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) lines = g_strsplit (LLK_TRAIL_SHAPES, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && **line != '#')
      read_rule (rules, *line);
  g_hash_table_foreach (rules, check_symbols, rules);
  return rules;
}

static const GPtrArray *
get_alternatives (const char *symbol)
{
  static GHashTable *rules;

  if (g_once_init_enter (&rules))
    g_once_init_leave (&rules, read_rules ());
  return g_hash_table_lookup (rules, symbol);
}

static gboolean
draw_word (const char *word, LlkLinkSketch *sketch, LlkRandom *random)
{
  if (g_str_has_suffix (word, "?"))
    {
      g_autofree char *bare = g_strndup (word, strlen (word) - 1);

      return llk_random_below (random, 2) == 0 || draw_word (bare, sketch, random);
    }
  if (g_ascii_islower (word[0]))
    return llk_link_grammar_draw (word, (guint) llk_random_next (random), sketch, random);
  return llk_link_sketch_draw (sketch, word, random);
}

gboolean
llk_link_grammar_draw (const char *symbol, guint choice, LlkLinkSketch *sketch, LlkRandom *random)
{
  const GPtrArray *alternatives = get_alternatives (symbol);

  for (char **word = g_ptr_array_index (alternatives, choice % alternatives->len); *word != NULL; word++)
    if (!draw_word (*word, sketch, random))
      return FALSE;
  return TRUE;
}
