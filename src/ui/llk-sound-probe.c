#include "ui/llk-sound-probe.h"

#include <gmodule.h>
#include <gtk/gtk.h>

/* GTK starts GStreamer on the main thread, which can take a second, and aborts if its player is missing.
 * So it is started here first. It is looked up at run time, because the game must build and run without it.
 */

typedef enum
{
  STATE_NULL = 1,
  STATE_READY = 2
} State;

typedef struct
{
  gboolean (*init_check) (int *argc, char ***argv, GError **error);
  GObject *(*make_element) (const char *factory, const char *name);
  int (*set_state) (GObject *element, State state); /* 0 on failure */
  GObject *(*get_child) (GObject *parent, guint index);
} Gst;

static gboolean
load (Gst *gst)
{
  GModule *module = g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  if (module == NULL)
    return FALSE;
  g_module_make_resident (module);
  return g_module_symbol (module, "gst_init_check", (gpointer *) &gst->init_check)
         && g_module_symbol (module, "gst_element_factory_make", (gpointer *) &gst->make_element)
         && g_module_symbol (module, "gst_element_set_state", (gpointer *) &gst->set_state)
         && g_module_symbol (module, "gst_child_proxy_get_child_by_index", (gpointer *) &gst->get_child)
         && gst->init_check (NULL, NULL, NULL);
}

static GObject *
make_element (const Gst *gst, const char *factory)
{
  GObject *element = gst->make_element (factory, NULL);

  return element != NULL ? g_object_ref_sink (element) : NULL;
}

static gboolean
has_elements (const Gst *gst)
{
  static const char *const factories[] = { "playbin",      "decodebin",     "giostreamsrc", "wavparse",
                                           "audioconvert", "audioresample", "volume" };

  for (guint i = 0; i < G_N_ELEMENTS (factories); i++)
    {
      g_autoptr (GObject) element = make_element (gst, factories[i]);

      if (element == NULL)
        return FALSE;
    }
  return TRUE;
}

/* With no device, the automatic sink settles for a fake one. */
static gboolean
has_device (const Gst *gst)
{
  g_autoptr (GObject) sink = make_element (gst, "autoaudiosink");
  g_autoptr (GObject) chosen = NULL;

  if (sink == NULL)
    return FALSE;
  if (gst->set_state (sink, STATE_READY) != 0)
    chosen = gst->get_child (sink, 0);
  gst->set_state (sink, STATE_NULL);
  return chosen != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (chosen), "GstFakeSink");
}

static void
probe (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GIOExtension *backend = data;
  Gst gst;

  /* The class is kept for good, and with it GTK's module. */
  g_task_return_boolean (task, backend != NULL && load (&gst) && has_device (&gst) && has_elements (&gst)
                                   && g_io_extension_ref_class (backend) != NULL);
}

void
llk_sound_probe_async (GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);
  GIOExtensionPoint *backends = g_io_extension_point_lookup (GTK_MEDIA_FILE_EXTENSION_POINT_NAME);

  if (backends != NULL)
    g_task_set_task_data (task, g_io_extension_point_get_extension_by_name (backends, "gstreamer"), NULL);
  g_task_run_in_thread (task, probe);
}

gboolean
llk_sound_probe_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
