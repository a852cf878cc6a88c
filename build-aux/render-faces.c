/* Draws square SVG faces as small bitmaps, for the build: render-faces FOLDER FILE... writes each one's
 * pixels, as cairo holds them, to FOLDER/FILE.argb, and its reaction's to FOLDER/FILE.selected.argb. A PNG
 * would take twice as long to decode. */

#include "paint/themes/llk-face-image.h"

#define SIDE 128

static gboolean
render (const char *path, const char *folder, gboolean is_selected)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *target = g_strconcat (folder, "/", name, llk_face_image_get_suffix (is_selected), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) svg = g_file_load_bytes (file, NULL, NULL, &error);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);
  const gboolean is_done =
      svg != NULL && llk_face_image_draw (cr, svg, &(RsvgRectangle){ 0, 0, SIDE, SIDE }, is_selected, &error)
      && g_file_set_contents_full (target, (const char *) cairo_image_surface_get_data (image),
                                   (gssize) SIDE * SIDE * 4, G_FILE_SET_CONTENTS_NONE, 0666, &error);

  if (!is_done)
    g_printerr ("%s: %s\n", path, error->message);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return is_done;
}

int
main (int argc, char **argv)
{
  for (int i = 2; i < argc; i++)
    if (!render (argv[i], argv[1], FALSE) || !render (argv[i], argv[1], TRUE))
      return 1;
  return 0;
}
