#include "room/llk-json.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_DEPTH 16
#define MAX_DIGITS 18 /* so that a whole number fits in 64 bits */
#define SPACES " \t\r\n"

#define SURROGATE_MASK 0xfc00
#define HIGH_SURROGATE 0xd800
#define LOW_SURROGATE 0xdc00

/* Each skip_ function reads text that ends with NUL, and returns what follows, or NULL for a fault. */

static const char *
skip_digits (const char *at)
{
  return g_ascii_isdigit (*at) ? at + strspn (at, "0123456789") : NULL;
}

static const char *
skip_number (const char *at)
{
  const char *digits = at + (*at == '-');

  at = skip_digits (digits);
  if (at == NULL || at - digits > (*digits == '0' ? 1 : MAX_DIGITS))
    return NULL;
  if (*at == '.')
    at = skip_digits (at + 1);
  if (at != NULL && g_ascii_tolower (*at) == 'e')
    at = skip_digits (at + 1 + (at[1] == '+' || at[1] == '-'));
  return at;
}

/* The value of an escape such as \u00e9, or 0. */
static gunichar
read_code_unit (const char *at)
{
  gunichar unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

static const char *
skip_escape (const char *at)
{
  const gunichar unit = read_code_unit (at);

  if (at[1] != '\0' && strchr ("\"\\/bfnrt", at[1]) != NULL)
    return at + 2;
  if ((unit & SURROGATE_MASK) == HIGH_SURROGATE)
    return (read_code_unit (at + 6) & SURROGATE_MASK) == LOW_SURROGATE ? at + 12 : NULL;
  return unit != 0 && (unit & SURROGATE_MASK) != LOW_SURROGATE ? at + 6 : NULL;
}

static const char *
skip_string (const char *at)
{
  for (at++; at != NULL && *at != '"'; at = *at == '\\' ? skip_escape (at) : at + 1)
    if ((guchar) *at < ' ')
      return NULL;
  return at != NULL ? at + 1 : NULL;
}

static const char *
skip_token (const char *at)
{
  static const char *const words[] = { "true", "false", "null" };

  if (*at == '"')
    return skip_string (at);
  if (*at != '\0' && strchr ("{}[],:" SPACES, *at) != NULL)
    return at + 1;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strncmp (at, words[i], strlen (words[i])) == 0)
      return at + strlen (words[i]);
  return skip_number (at);
}

/* json-glib 1.6 recurses without a limit, aborts on a broken pair of surrogates, cuts a string at an escaped
 * NUL, wraps huge numbers, and takes much that is not JSON, such as comments, octal numbers and a second
 * object. So the tokens are checked here, and only the grammar is left to it. */
static gboolean
is_safe_to_parse (const char *at)
{
  int depth = 0;

  at += strspn (at, SPACES);
  do
    {
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
      at = skip_token (at);
    }
  while (at != NULL && depth > 0 && depth <= MAX_DEPTH);
  return at != NULL && depth == 0 && at[strspn (at, SPACES)] == '\0';
}

JsonObject *
llk_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autofree char *copy = length > 0 ? g_strndup (text, length) : NULL;
  JsonNode *root = NULL;

  if (length > 0 && g_utf8_validate_len (text, length, NULL) && is_safe_to_parse (copy)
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
