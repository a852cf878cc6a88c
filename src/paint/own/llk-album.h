#pragma once

#include <glib-object.h>

#define LLK_ALBUM_MAX_PICTURES 100

/* An album is a folder's pictures, made into faces in the background and kept in the cache. For each of its
 * files it has the path within the folder, what tells a changed file, why it is no face or "", the
 * LlkPictureTraits, the print and the pixels. */
#define LLK_ALBUM_ENTRY "(sssuauau)"

/* The paths, within @folder, of its pictures and those one folder down. @problems may be NULL. */
GStrv llk_album_list (const char *folder, GPtrArray *problems);

/* NULL while it is being made, unless that takes only a moment. These are for the main thread. */
GVariant *llk_album_get (const char *folder, GPtrArray *problems);

/* For a folder that has changed or gone. */
void llk_album_forget (const char *folder);

/* It emits "rung" when an album has been made or forgotten, which llk_album_count_changes() counts. */
GObject *llk_album_get_bell (void);
guint llk_album_count_changes (void);
