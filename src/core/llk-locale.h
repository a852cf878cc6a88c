#pragma once

#include <glib.h>

/* Sets the locale and finds the translations, installed or in the build folder. */
void llk_locale_init (void);

/* The folder @name at the top of the build tree when the program runs from there, or else NULL. */
char *llk_find_build_folder (const char *name);
