#include "ui/llk-theme-menu.h"

#include "paint/llk-theme-own.h"

#define MAX_LABEL_LENGTH 32

static char *
make_label (const char *name)
{
  g_autofree char *short_name = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_LABEL_LENGTH));
  GString *label = g_string_new (short_name);

  if (!g_str_equal (short_name, name))
    g_string_append (label, "…");
  /* A lone underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
fill (GMenu *section)
{
  g_auto (GStrv) names = llk_theme_list_own ();

  g_menu_remove_all (section);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *label = make_label (*name);
      g_autofree char *id = g_strconcat (LLK_THEME_OWN_PREFIX, *name, NULL);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.theme", "s", id);
      g_menu_append_item (section, item);
    }
}

void
llk_theme_menu_attach (GtkBuilder *builder, GtkMenuButton *button)
{
  GObject *section = gtk_builder_get_object (builder, "own-themes");

  if (section != NULL)
    g_signal_connect_object (gtk_menu_button_get_popover (button), "show", G_CALLBACK (fill), section,
                             G_CONNECT_SWAPPED);
}
