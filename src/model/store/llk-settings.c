#include "model/store/llk-settings.h"

#include "config.h"
#include "core/llk-locale.h"

GSettings *
llk_settings_new (const char *game)
{
  g_autofree char *id = g_strjoin (".", LLK_APP_ID, game, NULL);
  g_autofree char *built = llk_find_build_folder ("data");
  g_autoptr (GSettingsSchemaSource) source = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (built != NULL)
    source = g_settings_schema_source_new_from_directory (built, NULL, FALSE, NULL);
  if (source == NULL && g_file_test (LLK_SCHEMA_DIR "/gschemas.compiled", G_FILE_TEST_EXISTS))
    source = g_settings_schema_source_new_from_directory (LLK_SCHEMA_DIR, NULL, FALSE, NULL);
  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, id, FALSE);
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (id);
}

GSettingsSchemaKey *
llk_settings_find_key (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  return g_settings_schema_has_key (schema, key) ? g_settings_schema_get_key (schema, key) : NULL;
}

char *
llk_settings_to_text (GVariant *value)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_variant_dup_string (value, NULL);
  return g_variant_print (value, FALSE);
}

LlkOptions *
llk_settings_read (GSettings *settings, const char *const *keys)
{
  LlkOptions *options = llk_options_new ();

  for (; *keys != NULL; keys++)
    {
      g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (settings, *keys);
      g_autoptr (GVariant) value = key != NULL ? g_settings_get_value (settings, *keys) : NULL;
      g_autofree char *text = value != NULL ? llk_settings_to_text (value) : NULL;

      llk_options_set (options, *keys, text);
    }
  return options;
}

void
llk_settings_write (GSettings *settings, const char *name, const char *text)
{
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (settings, name);
  g_autoptr (GVariant) old = NULL;
  g_autoptr (GVariant) value = NULL;

  if (key == NULL)
    return;
  old = g_settings_get_value (settings, name);
  if (g_variant_is_of_type (old, G_VARIANT_TYPE_STRING))
    value = g_variant_ref_sink (g_variant_new_string (text));
  else
    value = g_variant_parse (g_variant_get_type (old), text, NULL, NULL, NULL);
  if (value != NULL && !g_variant_equal (value, old) && g_settings_schema_key_range_check (key, value))
    g_settings_set_value (settings, name, value);
}
