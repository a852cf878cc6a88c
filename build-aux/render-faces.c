/* Draws square SVG faces as small bitmaps, for the build: render-faces FOLDER FILE... writes each one's
 * pixels, as cairo holds them, to FOLDER/FILE.argb. A PNG would take twice as long to decode. */

#include <librsvg/rsvg.h>

#define SIDE 128

static gboolean
render (const char *path, const char *folder)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *target = g_strdup_printf ("%s/%s.argb", folder, name);
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle = rsvg_handle_new_from_file (path, &error);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);
  const gboolean is_done =
      handle != NULL && rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, SIDE, SIDE }, &error)
      && g_file_set_contents_full (target, (const char *) cairo_image_surface_get_data (image),
                                   (gssize) SIDE * SIDE * 4, G_FILE_SET_CONTENTS_NONE, 0666, &error);

  if (!is_done)
    g_printerr ("%s: %s\n", path, error->message);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  g_clear_object (&handle);
  return is_done;
}

int
main (int argc, char **argv)
{
  for (int i = 2; i < argc; i++)
    if (!render (argv[i], argv[1]))
      return 1;
  return 0;
}
