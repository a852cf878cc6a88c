#pragma once

#include <json-glib/json-glib.h>

/* Reads and writes JSON objects. What is read may come from anyone. Errors are of LLK_FILE_ERROR. */

/* Returns NULL unless @text is one object in UTF-8. */
JsonObject *llk_json_parse (const char *text, gsize length, GError **error);

/* On one line. Takes @object. */
char *llk_json_print (JsonObject *object);

/* Reads the members of an object. After the first fault it changes nothing, so the error is checked once, at
 * the end. A member that is missing or null leaves its value as it is. */
typedef struct
{
  JsonObject *object;
  GError **error; /* must not be NULL */
} LlkJsonReader;

/* Each returns whether it has set @value. */
gboolean llk_json_read_int (LlkJsonReader reader, const char *name, int least, int most, int *value);
gboolean llk_json_read_int64 (LlkJsonReader reader, const char *name, gint64 least, gint64 most,
                              gint64 *value);
gboolean llk_json_read_boolean (LlkJsonReader reader, const char *name, gboolean *value);
gboolean llk_json_read_string (LlkJsonReader reader, const char *name, const char **value);
gboolean llk_json_read_array (LlkJsonReader reader, const char *name, guint most, JsonArray **value);

/* Two whole numbers from 0 to @most. */
gboolean llk_json_read_pair (LlkJsonReader reader, const char *name, int most, int values[2]);

/* Sets @value to the place of the member in @words, which ends with NULL. */
gboolean llk_json_read_word (LlkJsonReader reader, const char *name, const char *const *words, int *value);

/* Reads @node as exactly @count whole numbers from @least to @most. */
gboolean llk_json_read_ints (JsonNode *node, guint count, int least, int most, int *values);

/* The place of @node in @words, or -1. */
int llk_json_find_word (JsonNode *node, const char *const *words);

/* Makes it a fault for the member to be missing or null. */
void llk_json_require (LlkJsonReader reader, const char *name);

/* Reports that the member has a wrong type or value. Returns FALSE. */
gboolean llk_json_refuse (LlkJsonReader reader, const char *name);

JsonArray *llk_json_new_ints (const int *values, guint count);
