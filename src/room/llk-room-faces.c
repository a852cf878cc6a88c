#include "room/llk-room-faces.h"

#include "core/faces/llk-face-distances.h"
#include "room-faces-resources.h"

typedef struct
{
  GPtrArray *names;
  GByteArray *distances;
} Faces;

static gpointer
load (gpointer unused)
{
  static Faces faces;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (llk_room_faces_get_resource (),
                                                     "/com/example/Lianliankan/room/faces.txt", 0, NULL);
  g_autofree char *text = g_ascii_strdown (g_bytes_get_data (bytes, NULL), -1);

  faces = (Faces){ g_ptr_array_new_null_terminated (0, g_free, TRUE), g_byte_array_new () };
  llk_face_distances_parse (text, faces.distances, faces.names);
  return &faces;
}

static const Faces *
get_faces (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}

const char *const *
llk_room_faces_get (void)
{
  return (const char *const *) get_faces ()->names->pdata;
}

void
llk_room_faces_choose (guint64 seed, guint8 *faces, int count)
{
  g_autofree guint *order =
      llk_face_distances_order (get_faces ()->distances, get_faces ()->names->len, seed);

  for (int i = 0; i < count; i++)
    faces[i] = (guint8) order[i];
}
