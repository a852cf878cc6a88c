#pragma once

#include "paint/llk-draw.h"

typedef struct
{
  char *id;
  char *title;
  gboolean enabled;
  char *note; /* a short sentence under the title, or NULL */
} LlkChoice;

typedef struct
{
  GArray *items;       /* LlkChoice */
  GPtrArray *problems; /* sentences about what could not be offered */
} LlkChoices;

/* A settings key whose value is picked from thumbnails. Lists of them end with a NULL key. */
typedef struct
{
  const char *key;
  const char *title; /* marked for translation */

  void (*list) (LlkChoices *choices);

  /* Draws on a dark table, in either style. */
  void (*draw) (const char *id, cairo_t *cr, LlkRect area);

  /* Where players put their own, and how, marked for translation. Both may be NULL. */
  char *(*get_folder) (void);
  const char *folder_help;
  gboolean is_folded;      /* a sheet names the current choice, and shows the others on request */
  gboolean takes_pictures; /* its choices are themes, which the player can make */
} LlkChooser;

/* @choosers may be NULL, and so may the result. */
const LlkChooser *llk_chooser_find (const LlkChooser *choosers, const char *key);

LlkChoices *llk_choices_new (void);
void llk_choices_free (LlkChoices *choices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkChoices, llk_choices_free)

void llk_choices_add (LlkChoices *choices, const char *id, const char *title);
