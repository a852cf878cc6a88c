#include "room/llk-json.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DEPTH 16

/* The first two digits tell: 1 for a high surrogate, 2 for a low one, and otherwise 0. */
static int
classify_escape (const char *at, const char *end)
{
  if (end - at < 6 || at[0] != '\\' || at[1] != 'u' || g_ascii_xdigit_value (at[2]) != 0xd
      || g_ascii_xdigit_value (at[3]) < 8)
    return 0;
  return g_ascii_xdigit_value (at[3]) < 0xc ? 1 : 2;
}

static gboolean
has_hex_digits (const char *at, const char *end)
{
  for (int i = 0; i < 4; i++)
    if (at + i >= end || !g_ascii_isxdigit (at[i]))
      return FALSE;
  return memcmp (at, "0000", 4) != 0;
}

/* json-glib 1.6 recurses without a limit, aborts on a broken pair of surrogates, and cuts a string at an
 * escaped NUL. Its comments and single quotes would hide those from this check. It also takes text
 * before and after the object. */
static gboolean
is_safe_to_parse (const char *at, const char *end)
{
  gboolean is_in_string = FALSE;
  int expected_half = 0;
  gboolean has_begun = FALSE;
  int depth = 0;

  for (; at < end && depth >= 0 && depth <= MAX_DEPTH; at++)
    if (depth == 0 && !g_ascii_isspace (*at))
      {
        if (has_begun || *at != '{')
          return FALSE;
        has_begun = TRUE;
        depth = 1;
      }
    else if (*at == '"')
      is_in_string = !is_in_string;
    else if (*at == '\\')
      {
        const int half = classify_escape (at, end);

        if ((half == 2) != (expected_half == 2) || (half == 1 && classify_escape (at + 6, end) != 2))
          return FALSE;
        expected_half = half == 1 ? 2 : 0;
        if (++at >= end || !is_in_string || g_ascii_isdigit (*at)
            || (*at == 'u' && !has_hex_digits (at + 1, end)))
          return FALSE;
      }
    else if (!is_in_string && strchr ("/#'", *at) != NULL)
      return FALSE;
    else if (!is_in_string)
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
  return depth == 0;
}

JsonObject *
llk_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonNode *root = NULL;

  if (length > 0 && g_utf8_validate_len (text, length, NULL) && is_safe_to_parse (text, text + length)
      && json_parser_load_from_data (parser, text, (gssize) length, NULL))
    root = json_parser_get_root (parser);
  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    return json_node_dup_object (root);
  llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("The message is not a JSON object in UTF-8"));
  return NULL;
}

char *
llk_json_print (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, object);
  return json_to_string (node, FALSE);
}

gboolean
llk_json_refuse (LlkJsonReader reader, const char *name)
{
  if (*reader.error == NULL)
    /* Translators: %s is a word of the network protocol. */
    llk_file_fail (reader.error, LLK_FILE_ERROR_SHAPE, _ ("“%s” is missing, or has a wrong type or value"),
                   name);
  return FALSE;
}

static JsonNode *
find (LlkJsonReader reader, const char *name)
{
  JsonNode *node = *reader.error == NULL ? json_object_get_member (reader.object, name) : NULL;

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

void
llk_json_require (LlkJsonReader reader, const char *name)
{
  if (find (reader, name) == NULL)
    llk_json_refuse (reader, name);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

static gboolean
holds_int (JsonNode *node, gint64 least, gint64 most)
{
  return holds (node, G_TYPE_INT64) && json_node_get_int (node) >= least && json_node_get_int (node) <= most;
}

gboolean
llk_json_read_int64 (LlkJsonReader reader, const char *name, gint64 least, gint64 most, gint64 *value)
{
  JsonNode *node = find (reader, name);

  if (node == NULL)
    return FALSE;
  if (!holds_int (node, least, most))
    return llk_json_refuse (reader, name);
  *value = json_node_get_int (node);
  return TRUE;
}

gboolean
llk_json_read_int (LlkJsonReader reader, const char *name, int least, int most, int *value)
{
  gint64 wide;

  if (!llk_json_read_int64 (reader, name, least, most, &wide))
    return FALSE;
  *value = (int) wide;
  return TRUE;
}

gboolean
llk_json_read_boolean (LlkJsonReader reader, const char *name, gboolean *value)
{
  JsonNode *node = find (reader, name);

  if (node == NULL)
    return FALSE;
  if (!holds (node, G_TYPE_BOOLEAN))
    return llk_json_refuse (reader, name);
  *value = json_node_get_boolean (node);
  return TRUE;
}

gboolean
llk_json_read_string (LlkJsonReader reader, const char *name, const char **value)
{
  JsonNode *node = find (reader, name);

  if (node == NULL)
    return FALSE;
  if (!holds (node, G_TYPE_STRING))
    return llk_json_refuse (reader, name);
  *value = json_node_get_string (node);
  return TRUE;
}

gboolean
llk_json_read_array (LlkJsonReader reader, const char *name, guint most, JsonArray **value)
{
  JsonNode *node = find (reader, name);

  if (node == NULL)
    return FALSE;
  if (!JSON_NODE_HOLDS_ARRAY (node) || json_array_get_length (json_node_get_array (node)) > most)
    return llk_json_refuse (reader, name);
  *value = json_node_get_array (node);
  return TRUE;
}

int
llk_json_find_word (JsonNode *node, const char *const *words)
{
  for (int i = 0; holds (node, G_TYPE_STRING) && words[i] != NULL; i++)
    if (g_str_equal (words[i], json_node_get_string (node)))
      return i;
  return -1;
}

gboolean
llk_json_read_word (LlkJsonReader reader, const char *name, const char *const *words, int *value)
{
  JsonNode *node = find (reader, name);
  const int place = node != NULL ? llk_json_find_word (node, words) : -1;

  if (node == NULL)
    return FALSE;
  if (place < 0)
    return llk_json_refuse (reader, name);
  *value = place;
  return TRUE;
}

gboolean
llk_json_read_ints (JsonNode *node, guint count, int least, int most, int *values)
{
  if (!JSON_NODE_HOLDS_ARRAY (node) || json_array_get_length (json_node_get_array (node)) != count)
    return FALSE;
  for (guint i = 0; i < count; i++)
    {
      JsonNode *element = json_array_get_element (json_node_get_array (node), i);

      if (!holds_int (element, least, most))
        return FALSE;
      values[i] = (int) json_node_get_int (element);
    }
  return TRUE;
}

gboolean
llk_json_read_pair (LlkJsonReader reader, const char *name, int most, int values[2])
{
  JsonNode *node = find (reader, name);

  return node != NULL && (llk_json_read_ints (node, 2, 0, most, values) || llk_json_refuse (reader, name));
}

JsonArray *
llk_json_new_ints (const int *values, guint count)
{
  JsonArray *array = json_array_sized_new (count);

  for (guint i = 0; i < count; i++)
    json_array_add_int_element (array, values[i]);
  return array;
}
