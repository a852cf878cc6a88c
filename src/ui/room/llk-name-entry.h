#pragma once

#include "model/store/llk-settings.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

/* Makes @entry edit the player's name, which records and challenges use too. */
static inline void
llk_name_entry_bind (GtkEntry *entry)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  gtk_entry_set_placeholder_text (entry, _ ("Player"));
  g_settings_bind (preferences, "player-name", entry, "text", G_SETTINGS_BIND_DEFAULT);
}
