#include "ui/dialogs/llk-preferences.h"

#include "model/store/llk-settings.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-sound.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

/* Preferences are described as menus: a section is a group of rows, and an item is a row with a "label", an
 * optional "subtitle", and a "key" that names a setting, the game's own or the program's. The key's type
 * chooses the row:
 *
 *   boolean               a switch (which may have an "action" in place of a key)
 *   integer with a range  a spin button; or a slider, if the item has a "slider-for", naming the switch that
 *                         it depends on
 *   string                a text entry; or, for a submenu, a drop-down of its items, whose "target" is stored
 */

#define MAX_TEXT_LENGTH 100
#define SLIDER_WIDTH 160
#define SLIDER_STEP 5
#define SAMPLE_DELAY_MS 200

typedef struct
{
  AdwPreferencesGroup *group;
  GSettings *settings;
  const char *key;
  const char *title;
  const char *subtitle;
  const char *slider_for;
} Row;

static char *
get_text (GMenuModel *menu, int index, const char *attribute)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (menu, index, attribute, "s", &text);
  return text;
}

static AdwActionRow *
add_control (const Row *row, GtkWidget *control)
{
  AdwActionRow *widget = llk_sheet_add_row (row->group, row->title, control);

  adw_action_row_set_subtitle (widget, row->subtitle);
  adw_action_row_set_activatable_widget (widget, control);
  return widget;
}

static void
add_switch (const Row *row)
{
  GtkWidget *toggle = gtk_switch_new ();

  g_settings_bind (row->settings, row->key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  add_control (row, toggle);
}

static void
name_number_row (AdwPreferencesRow *row, GtkAdjustment *adjustment)
{
  g_autofree char *name = g_strdup_printf ("%s, %.0f", adw_preferences_row_get_title (row),
                                           gtk_adjustment_get_value (adjustment));

  llk_accessible_name_set (GTK_WIDGET (row), name);
}

static void
add_number (const Row *row, GSettingsSchemaKey *key)
{
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (key);
  g_autoptr (GVariant) limits = NULL;
  GtkAdjustment *adjustment;
  GtkWidget *control;
  AdwActionRow *widget;
  int min;
  int max;

  g_variant_get (range, "(sv)", NULL, &limits);
  g_return_if_fail (g_variant_is_of_type (limits, G_VARIANT_TYPE ("(ii)")));
  g_variant_get (limits, "(ii)", &min, &max);
  adjustment = gtk_adjustment_new (min, min, max, row->slider_for != NULL ? SLIDER_STEP : 1, 10, 0);
  g_settings_bind (row->settings, row->key, adjustment, "value", G_SETTINGS_BIND_DEFAULT);
  control = row->slider_for != NULL ? g_object_new (GTK_TYPE_SCALE, "adjustment", adjustment, "round-digits",
                                                    0, "width-request", SLIDER_WIDTH, NULL)
                                    : g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment", adjustment,
                                                    "climb-rate", 1.0, "numeric", TRUE, NULL);
  widget = add_control (row, control);
  if (row->slider_for != NULL)
    g_settings_bind (row->settings, row->slider_for, widget, "sensitive",
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);

  llk_accessible_name_set_for_number (control, adjustment, row->title);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (name_number_row), widget,
                           G_CONNECT_SWAPPED);
  name_number_row (ADW_PREFERENCES_ROW (widget), adjustment);
}

static void
add_entry (const Row *row)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_TEXT_LENGTH, NULL);

  /* The AdwEntryRow of libadwaita 1.2 takes the focus without telling a screen reader. */
  g_settings_bind (row->settings, row->key, entry, "text", G_SETTINGS_BIND_DEFAULT);
  gtk_widget_set_focusable (GTK_WIDGET (add_control (row, entry)), FALSE);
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
  if (llk_accessible_name_is_old_gtk ())
    {
      g_signal_connect_after (combo, "notify::selected-item", G_CALLBACK (llk_accessible_name_set_by_labels),
                              NULL);
      llk_accessible_name_set_by_labels (combo);
    }
}

static void
add_setting (const Row *row, GMenuModel *choices)
{
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (row->settings, row->key);
  const GVariantType *type = g_settings_schema_key_get_value_type (key);

  if (g_variant_type_equal (type, G_VARIANT_TYPE_BOOLEAN))
    add_switch (row);
  else if (g_variant_type_equal (type, G_VARIANT_TYPE_INT32))
    add_number (row, key);
  else if (choices != NULL)
    add_drop_down (row, choices);
  else
    add_entry (row);
}

static void
add_row (AdwPreferencesGroup *group, const LlkGame *game, GSettings *own, GMenuModel *tables,
         GMenuModel *menu, int index)
{
  g_autofree char *key = get_text (menu, index, "key");
  g_autofree char *action = get_text (menu, index, G_MENU_ATTRIBUTE_ACTION);
  g_autofree char *title = get_text (menu, index, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *subtitle = get_text (menu, index, "subtitle");
  g_autofree char *slider_for = get_text (menu, index, "slider-for");
  g_autoptr (GMenuModel) choices = g_menu_model_get_item_link (menu, index, G_MENU_LINK_SUBMENU);
  g_autoptr (GSettingsSchemaKey) own_key = key != NULL ? llk_settings_find_key (own, key) : NULL;
  g_autoptr (GSettings) settings = own_key != NULL ? g_object_ref (own) : llk_settings_new (NULL);
  const Row row = { group, settings, key, title, subtitle != NULL ? subtitle : "", slider_for };

  /* A game that paints its own background has no table. */
  if (g_strcmp0 (key, "table") == 0 && game->view->paint_background != NULL)
    return;
  for (int i = 0; g_strcmp0 (key, "table") == 0 && i < g_menu_model_get_n_items (tables); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (tables, i);

      g_menu_append_item (G_MENU (choices), item);
    }
  if (key != NULL)
    add_setting (&row, choices);
  else
    add_control (&row, g_object_new (GTK_TYPE_SWITCH, "action-name", action, NULL));
}

static void
add_groups (LlkSheet *sheet, const LlkGame *game, GSettings *settings, GMenuModel *tables, const char *file,
            const char *id)
{
  g_autofree char *path = g_strdup_printf (LLK_UI_PATH "%s.ui", file);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
  GMenuModel *menu = G_MENU_MODEL (gtk_builder_get_object (builder, id));

  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autofree char *title = get_text (menu, i, G_MENU_ATTRIBUTE_LABEL);
      AdwPreferencesGroup *group = llk_sheet_add_group (sheet, title);

      for (int k = 0; k < g_menu_model_get_n_items (section); k++)
        add_row (group, game, settings, tables, section, k);
    }
}

static guint sample_id;

static void
play_sample (gpointer data)
{
  sample_id = 0;
  llk_sound_play ("hint");
}

/* Each change delays the sample, so dragging the slider plays it once, at the end. */
static void
ask_for_sample (GSettings *settings)
{
  g_clear_handle_id (&sample_id, g_source_remove);
  if (g_settings_get_boolean (settings, "sound"))
    sample_id = g_timeout_add_once (SAMPLE_DELAY_MS, play_sample, NULL);
}

void
llk_preferences_present (GtkWidget *window, const LlkGame *game, GSettings *settings, GMenuModel *tables)
{
  LlkSheet *sheet = llk_sheet_new (LLK_TYPE_SHEET, window, _ ("Preferences"), 680);
  GSettings *shared = llk_settings_new (NULL);
  g_autofree char *file = g_strconcat (game->rules->id, "-menu", NULL);

  gtk_widget_insert_action_group (GTK_WIDGET (sheet), "win",
                                  G_ACTION_GROUP (gtk_window_get_transient_for (GTK_WINDOW (sheet))));
  add_groups (sheet, game, settings, tables, "preferences", "first");
  add_groups (sheet, game, settings, tables, file, "preferences");
  add_groups (sheet, game, settings, tables, "preferences", "last");

  g_object_set_data_full (G_OBJECT (sheet), "shared-settings", shared, g_object_unref);
  g_signal_connect (shared, "changed::sound", G_CALLBACK (ask_for_sample), NULL);
  g_signal_connect (shared, "changed::volume", G_CALLBACK (ask_for_sample), NULL);
  gtk_window_present (GTK_WINDOW (sheet));
}
