#include "ui/system/llk-renderer.h"

#include <epoxy/gl.h>
#include <glob.h>
#include <gtk/gtk.h>

/* The variable that is set only while GTK starts, or NULL. */
static const char *lent;

static gboolean
has_graphics_device (void)
{
  glob_t found;
  const gboolean has_one = glob ("/dev/{dri/renderD*,nvidiactl,dxg}", GLOB_BRACE, NULL, &found) == 0;

  globfree (&found);
  return has_one;
}

/* A virtual machine or a remote display may have a device, and still draw on the processor. */
static gboolean
is_accelerated (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);
  gboolean accelerated;

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return FALSE;
  gdk_gl_context_make_current (context);
  accelerated = !g_regex_match_simple ("llvmpipe|softpipe", (const char *) glGetString (GL_RENDERER), 0, 0);
  gdk_gl_context_clear_current ();
  return accelerated;
}

/* Merely loading the emulation is slow, and only the environment can keep GTK from that. */
void
llk_renderer_prepare (void)
{
  const gboolean is_recent = gtk_check_version (4, 16, 0) == NULL;
  const char *variable = is_recent ? "GDK_DISABLE" : "GDK_DEBUG";

  if (g_getenv ("GSK_RENDERER") != NULL || g_getenv (variable) != NULL || has_graphics_device ())
    return;
  g_setenv (variable, is_recent ? "gl,vulkan" : "gl-disable", TRUE);
  lent = variable;
}

void
llk_renderer_choose (void)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (lent != NULL)
    g_unsetenv (g_steal_pointer (&lent));
  if (g_getenv ("GSK_RENDERER") == NULL && !is_accelerated (display))
    g_object_set_data_full (G_OBJECT (display), "gsk-renderer", g_strdup ("cairo"), g_free);
}
