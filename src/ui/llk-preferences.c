#include "ui/llk-preferences.h"

#include "ui/llk-settings.h"
#include "ui/llk-sheet.h"

#include <glib/gi18n.h>

/* Preferences are described as menus: a section is a group of rows, and an item is a row whose "key"
 * attribute names a settings key. */

static char *
get_text (GMenuModel *menu, int index, const char *attribute)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (menu, index, attribute, "s", &text);
  return text;
}

static void
add_switch (AdwPreferencesGroup *group, GSettings *settings, GMenuModel *menu, int index)
{
  g_autofree char *key = get_text (menu, index, "key");
  g_autofree char *title = get_text (menu, index, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *subtitle = get_text (menu, index, "subtitle");
  GtkWidget *toggle = gtk_switch_new ();
  AdwActionRow *row = llk_sheet_add_row (group, title, toggle);

  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  adw_action_row_set_activatable_widget (row, toggle);
  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
add_groups (LlkSheet *sheet, GSettings *own, GSettings *shared, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Lianliankan/ui/%s.ui", name);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
  GMenuModel *menu = G_MENU_MODEL (gtk_builder_get_object (builder, "preferences"));

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autofree char *title = get_text (menu, i, G_MENU_ATTRIBUTE_LABEL);
      AdwPreferencesGroup *group = llk_sheet_add_group (sheet, title, NULL);

      for (int k = 0; k < g_menu_model_get_n_items (section); k++)
        {
          g_autofree char *key = get_text (section, k, "key");
          g_autoptr (GSettingsSchemaKey) found = llk_settings_find_key (own, key);

          add_switch (group, found != NULL ? own : shared, section, k);
        }
    }
}

void
llk_preferences_present (LlkPage *page)
{
  LlkSheet *sheet = llk_sheet_new (GTK_WIDGET (page), _ ("Preferences"), 640);
  g_autoptr (GSettings) shared = llk_settings_new (NULL);
  g_autofree char *name = g_strconcat (llk_page_get_game (page)->rules->id, "-menu", NULL);

  add_groups (sheet, llk_page_get_settings (page), shared, name);
  gtk_window_present (GTK_WINDOW (sheet));
}
