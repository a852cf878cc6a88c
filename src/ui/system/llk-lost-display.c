#include "ui/system/llk-lost-display.h"

/* GDK gives no notice but a line in the log. The first is for X11, and the others for Wayland. */
static const char *const notices[] = {
  "Fatal IO error",         "Lost connection to Wayland compositor", "Error reading events from display",
  "Error flushing display", "dispatching to Wayland display",
};

static void (*on_lost) (gpointer data);

/* Returns "" unless the field is there, and is a string. */
static const char *
find_field (const GLogField *fields, gsize n_fields, const char *key)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, key) && fields[i].length < 0 && fields[i].value != NULL)
      return fields[i].value;
  return "";
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  if (g_str_equal (find_field (fields, n_fields, "GLIB_DOMAIN"), "Gdk"))
    for (guint i = 0; i < G_N_ELEMENTS (notices); i++)
      if (strstr (find_field (fields, n_fields, "MESSAGE"), notices[i]) != NULL)
        on_lost (data);
  return g_log_writer_default (level, fields, n_fields, NULL);
}

void
llk_lost_display_watch (void (*func) (gpointer data), gpointer data)
{
  on_lost = func;
  g_log_set_writer_func (write_log, data, NULL);
}
