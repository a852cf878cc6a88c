#pragma once

#include <glib-object.h>

#define LLK_THEME_FOLDER_MAX_PICTURES 100

/* An album is a folder's pictures, made into faces in the background and kept in the cache. For each of its
 * files it has the path within the folder, what tells a changed file, why it is no face or "", the
 * LlkPictureTraits, the print and the pixels. */
#define LLK_THEME_FOLDER_ENTRY "(sssuauau)"

/* The paths, within @folder, of its pictures and those one folder down. @problems may be NULL. */
GStrv llk_theme_folder_list (const char *folder, GPtrArray *problems);

/* NULL while it is being made, unless that takes only a moment. These are for the main thread. */
GVariant *llk_theme_folder_get (const char *folder, GPtrArray *problems);

/* For a folder that has changed or gone. */
void llk_theme_folder_forget (const char *folder);

/* It emits "rung" when an album has been made or forgotten, which llk_theme_folder_count_changes() counts. */
GObject *llk_theme_folder_get_bell (void);
guint llk_theme_folder_count_changes (void);
