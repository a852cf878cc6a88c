#pragma once

#include "paint/llk-draw.h"

#define LLK_THEME_FOLDER_MAX_PICTURES 100

/* Decodes a folder's pictures into faces in the background, and caches them on disk. Each file has an entry:
 * its path within the folder, a stamp that changes with the file or its crop, an error message or "", the
 * LlkPictureTraits, the face's width, its pixels, the indices of the entries that are its twins, and its
 * distance from each earlier entry. */
#define LLK_THEME_FOLDER_ENTRY "(sssuuauauay)"

/* The face of an entry, which shares its pixels; or NULL if it has none. */
cairo_surface_t *llk_picture_cache_get_face (GVariant *entry);

/* The paths, within @folder, of its pictures and those one folder down. @problems may be NULL. */
GStrv llk_picture_cache_list (const char *folder, GPtrArray *problems);

/* Returns the array of entries, or NULL if they are still being decoded after a short wait. This and the
 * functions below are for the main thread. */
GVariant *llk_picture_cache_get (const char *folder, GPtrArray *problems);

/* Drops the cache of a folder that has changed or gone. */
void llk_picture_cache_forget (const char *folder);

/* The notifier emits "changed" when a folder's entries become ready or are dropped. The count goes up each
 * time. */
GObject *llk_picture_cache_get_notifier (void);
guint llk_picture_cache_count_changes (void);
