#include "ui/system/llk-renderer.h"

#include <epoxy/gl.h>
#include <glob.h>
#include <gtk/gtk.h>

/* What has been put in the environment, for as long as GTK starts. */
static gboolean has_set_renderer;
static const char *gl_variable;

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

/* Adding a variable is safe only while there is one thread, so GSK_RENDERER is set before it is known to be
 * needed. Merely loading a software GL is slow, so with no device GL is turned off too. */
void
llk_renderer_prepare (void)
{
  const gboolean is_recent = gtk_check_version (4, 16, 0) == NULL;
  const char *variable = is_recent ? "GDK_DISABLE" : "GDK_DEBUG";

  if (g_getenv ("GSK_RENDERER") != NULL)
    return;
  has_set_renderer = g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (g_getenv (variable) != NULL || has_graphics_device ())
    return;
  g_setenv (variable, is_recent ? "gl,vulkan" : "gl-disable", TRUE);
  gl_variable = variable;
}

void
llk_renderer_restore_environment (void)
{
  if (has_set_renderer)
    g_unsetenv ("GSK_RENDERER");
  has_set_renderer = FALSE;
}

void
llk_renderer_choose (void)
{
  if (gl_variable != NULL)
    g_unsetenv (gl_variable);
  if (has_set_renderer && is_accelerated (gdk_display_get_default ()))
    llk_renderer_restore_environment ();
}
