#include "core/llk-options.h"

struct _LlkOptions
{
  GTree *values;
};

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

LlkOptions *
llk_options_new (void)
{
  LlkOptions *options = g_new (LlkOptions, 1);

  options->values = g_tree_new_full (compare_keys, NULL, g_free, g_free);
  return options;
}

void
llk_options_merge (LlkOptions *options, const LlkOptions *others)
{
  if (others == NULL)
    return;
  for (GTreeNode *node = g_tree_node_first (others->values); node != NULL; node = g_tree_node_next (node))
    llk_options_set (options, g_tree_node_key (node), g_tree_node_value (node));
}

LlkOptions *
llk_options_copy (const LlkOptions *options)
{
  LlkOptions *copy = llk_options_new ();

  llk_options_merge (copy, options);
  return copy;
}

void
llk_options_free (LlkOptions *options)
{
  g_tree_unref (options->values);
  g_free (options);
}

void
llk_options_set (LlkOptions *options, const char *key, const char *value)
{
  if (value == NULL)
    g_tree_remove (options->values, key);
  else
    g_tree_replace (options->values, g_strdup (key), g_strdup (value));
}

void
llk_options_set_int (LlkOptions *options, const char *key, int value)
{
  g_tree_replace (options->values, g_strdup (key), g_strdup_printf ("%d", value));
}

const char *
llk_options_get (const LlkOptions *options, const char *key, const char *fallback)
{
  const char *value = g_tree_lookup (options->values, key);

  return value != NULL ? value : fallback;
}

int
llk_options_get_int (const LlkOptions *options, const char *key, int fallback)
{
  gint64 value = 0;

  if (!g_ascii_string_to_signed (llk_options_get (options, key, ""), 10, G_MININT, G_MAXINT, &value, NULL))
    return fallback;
  return (int) value;
}

gboolean
llk_options_is (const LlkOptions *options, const char *key, const char *value)
{
  return g_strcmp0 (llk_options_get (options, key, NULL), value) == 0;
}

const char **
llk_options_list_keys (const LlkOptions *options)
{
  const char **keys = g_new0 (const char *, g_tree_nnodes (options->values) + 1);
  guint n = 0;

  for (GTreeNode *node = g_tree_node_first (options->values); node != NULL; node = g_tree_node_next (node))
    keys[n++] = g_tree_node_key (node);
  return keys;
}

void
llk_options_keep_only (LlkOptions *options, const char *const *kept)
{
  g_autofree const char **keys = llk_options_list_keys (options);

  for (const char **key = keys; *key != NULL; key++)
    if (!g_strv_contains (kept, *key))
      llk_options_set (options, *key, NULL);
}

LlkOptions *
llk_options_copy_without_race (const LlkOptions *options)
{
  LlkOptions *copy = llk_options_copy (options);

  llk_options_set (copy, LLK_OPTION_RACE, NULL);
  llk_options_set (copy, LLK_OPTION_RIVAL, NULL);
  return copy;
}
