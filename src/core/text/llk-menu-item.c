#include "core/text/llk-menu-item.h"

#define MAX_LABEL_LENGTH 32

char *
llk_menu_make_label (const char *name)
{
  g_autofree char *short_name = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_LABEL_LENGTH));
  GString *label = g_string_new (short_name);

  if (!g_str_equal (short_name, name))
    g_string_append (label, "…");
  /* A lone underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

void
llk_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
llk_menu_add_named (GMenu *menu, const char *name, const char *action, GVariant *target)
{
  g_autofree char *label = llk_menu_make_label (name);

  llk_menu_add (menu, label, action, target);
}
