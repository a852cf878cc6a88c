#pragma once

#include <glib.h>

/* How unlike the faces of a theme look: a byte from each face in turn to every earlier one. */

/* Adds the numbers of a theme's distances.txt, which has a line for each face: its name, a colon, and its
 * distances. The names go to @names, unless that is NULL. */
void llk_face_distances_parse (const char *text, GByteArray *distances, GPtrArray *names);

/* 0 where none is stored. */
static inline guint
llk_face_distances_get (const GByteArray *distances, guint one, guint other)
{
  const guint later = MAX (one, other);
  const guint index = later * (later - 1) / 2 + MIN (one, other);

  return one != other && index < distances->len ? distances->data[index] : 0;
}

/* Returns all @n_faces, so that for every N the first N are far apart. A deal therefore keeps its faces
 * however many kinds are left. A @seed of 0 gives the theme's order. */
guint *llk_face_distances_order (const GByteArray *distances, guint n_faces, guint64 seed);
