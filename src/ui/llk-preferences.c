#include "ui/llk-preferences.h"

#include "ui/llk-settings.h"
#include "ui/llk-sheet.h"
#include "ui/llk-sound.h"

#include <glib/gi18n.h>

/* Preferences are described as menus: a section is a group of rows, and an item is a row with a "label", an
 * optional "subtitle", and a "key" that names a setting, the game's own or the program's. The key's type
 * chooses the row:
 *
 *   boolean               a switch (which may have an "action" in place of a key)
 *   integer with a range  a spin button
 *   string                a text entry; or, for a submenu, a drop-down of its items, whose "target" is stored
 */

#define MAX_TEXT_LENGTH 100

typedef struct
{
  AdwPreferencesGroup *group;
  GSettings *settings;
  const char *key;
  const char *title;
  const char *subtitle;
} Row;

static char *
get_text (GMenuModel *menu, int index, const char *attribute)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (menu, index, attribute, "s", &text);
  return text;
}

static GtkWidget *
add_control (const Row *row, GtkWidget *control)
{
  AdwActionRow *widget = llk_sheet_add_row (row->group, row->title, control);

  adw_action_row_set_subtitle (widget, row->subtitle);
  adw_action_row_set_activatable_widget (widget, control);
  return control;
}

static void
add_spin_button (const Row *row, GSettingsSchemaKey *key)
{
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (key);
  g_autoptr (GVariant) limits = NULL;
  int min;
  int max;

  g_variant_get (range, "(sv)", NULL, &limits);
  g_return_if_fail (g_variant_is_of_type (limits, G_VARIANT_TYPE ("(ii)")));
  g_variant_get (limits, "(ii)", &min, &max);
  g_settings_bind (row->settings, row->key, add_control (row, gtk_spin_button_new_with_range (min, max, 1)),
                   "value", G_SETTINGS_BIND_DEFAULT);
}

static void
add_entry (const Row *row)
{
  GtkWidget *entry = g_object_new (ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", row->title, NULL);

  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (entry))), MAX_TEXT_LENGTH);
  g_settings_bind (row->settings, row->key, entry, "text", G_SETTINGS_BIND_DEFAULT);
  adw_preferences_group_add (row->group, entry);
}

static gboolean
id_to_position (GValue *position, GVariant *id, gpointer choices)
{
  g_value_set_uint (position, GTK_INVALID_LIST_POSITION);
  for (int i = 0; i < g_menu_model_get_n_items (choices); i++)
    {
      g_autofree char *target = get_text (choices, i, G_MENU_ATTRIBUTE_TARGET);

      if (g_strcmp0 (target, g_variant_get_string (id, NULL)) == 0)
        g_value_set_uint (position, i);
    }
  return TRUE;
}

static GVariant *
position_to_id (const GValue *position, const GVariantType *type, gpointer choices)
{
  const guint index = g_value_get_uint (position);

  return index == GTK_INVALID_LIST_POSITION
             ? NULL
             : g_variant_new_take_string (get_text (choices, (int) index, G_MENU_ATTRIBUTE_TARGET));
}

static void
add_drop_down (const Row *row, GMenuModel *choices)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GtkWidget *combo;

  for (int i = 0; i < g_menu_model_get_n_items (choices); i++)
    gtk_string_list_take (labels, get_text (choices, i, G_MENU_ATTRIBUTE_LABEL));
  combo = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", row->title, "subtitle",
                        row->subtitle, "model", labels, NULL);
  g_settings_bind_with_mapping (row->settings, row->key, combo, "selected", G_SETTINGS_BIND_DEFAULT,
                                id_to_position, position_to_id, g_object_ref (choices), g_object_unref);
  adw_preferences_group_add (row->group, combo);
}

static void
add_setting (const Row *row, GMenuModel *choices)
{
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (row->settings, row->key);
  const GVariantType *type = g_settings_schema_key_get_value_type (key);

  if (g_variant_type_equal (type, G_VARIANT_TYPE_BOOLEAN))
    g_settings_bind (row->settings, row->key, add_control (row, gtk_switch_new ()), "active",
                     G_SETTINGS_BIND_DEFAULT);
  else if (g_variant_type_equal (type, G_VARIANT_TYPE_INT32))
    add_spin_button (row, key);
  else if (choices != NULL)
    add_drop_down (row, choices);
  else
    add_entry (row);
}

static void
add_row (AdwPreferencesGroup *group, LlkPage *page, GMenuModel *menu, int index)
{
  GSettings *own = llk_page_get_settings (page);
  g_autofree char *key = get_text (menu, index, "key");
  g_autofree char *action = get_text (menu, index, G_MENU_ATTRIBUTE_ACTION);
  g_autofree char *title = get_text (menu, index, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *subtitle = get_text (menu, index, "subtitle");
  g_autoptr (GMenuModel) choices = g_menu_model_get_item_link (menu, index, G_MENU_LINK_SUBMENU);
  g_autoptr (GSettingsSchemaKey) own_key = key != NULL ? llk_settings_find_key (own, key) : NULL;
  g_autoptr (GSettings) settings = own_key != NULL ? g_object_ref (own) : llk_settings_new (NULL);
  const Row row = { group, settings, key, title, subtitle != NULL ? subtitle : "" };

  /* A game that paints its own background has no table. */
  if (g_strcmp0 (key, "table") == 0 && llk_page_get_game (page)->paint_background != NULL)
    return;
  if (key != NULL)
    add_setting (&row, choices);
  else
    add_control (&row, g_object_new (GTK_TYPE_SWITCH, "action-name", action, NULL));
}

static void
add_groups (LlkSheet *sheet, LlkPage *page, const char *file, const char *id)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Lianliankan/ui/%s.ui", file);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
  GMenuModel *menu = G_MENU_MODEL (gtk_builder_get_object (builder, id));

  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autofree char *title = get_text (menu, i, G_MENU_ATTRIBUTE_LABEL);
      AdwPreferencesGroup *group = llk_sheet_add_group (sheet, title, NULL);

      for (int k = 0; k < g_menu_model_get_n_items (section); k++)
        add_row (group, page, section, k);
    }
}

static void
play_sample (GSettings *settings)
{
  if (g_settings_get_boolean (settings, "sound"))
    llk_sound_play ("hint");
}

void
llk_preferences_present (LlkPage *page)
{
  LlkSheet *sheet = llk_sheet_new (GTK_WIDGET (page), _ ("Preferences"), 680);
  GSettings *shared = llk_settings_new (NULL);
  g_autofree char *file = g_strconcat (llk_page_get_game (page)->rules->id, "-menu", NULL);

  gtk_widget_insert_action_group (GTK_WIDGET (sheet), "win",
                                  G_ACTION_GROUP (gtk_window_get_transient_for (GTK_WINDOW (sheet))));
  add_groups (sheet, page, "preferences", "first");
  add_groups (sheet, page, file, "preferences");
  add_groups (sheet, page, "preferences", "last");

  g_object_set_data_full (G_OBJECT (sheet), "shared-settings", shared, g_object_unref);
  g_signal_connect (shared, "changed::sound", G_CALLBACK (play_sample), NULL);
  gtk_window_present (GTK_WINDOW (sheet));
}
