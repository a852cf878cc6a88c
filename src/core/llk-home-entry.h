#pragma once

#include <glib.h>

/* A button's label, and its action. */
typedef struct
{
  const char *label;
  const char *action; /* which may have a target: "win.mode::arcade" */
  const char *brief;  /* is shown in place of a long label; or NULL */
} LlkOffer;

#define LLK_MAX_OFFERS 4

/* Where a home card leads. */
typedef enum
{
  LLK_HOME_ENTRY_BOARD,
  LLK_HOME_ENTRY_START,    /* the first screen, which a timed game starts from */
  LLK_HOME_ENTRY_SHEET,    /* a sheet with a chooser for each of its keys */
  LLK_HOME_ENTRY_CALENDAR, /* the deals of the day, with a choice for its one key */
  LLK_HOME_ENTRY_MAP,      /* the game's levels */
  LLK_HOME_ENTRY_TOGETHER, /* the ways to play with others; the activity's own id leads to its sheet */
} LlkHomeEntryKind;

/* A card on the home screen, for an activity or for a whole game. Its texts are marked for translation. */
typedef struct
{
  const char *id; /* what win.enter takes */
  const char *title;
  const char *blurb; /* shown under the title until there is a result; or NULL */
  LlkHomeEntryKind kind;
  guint32 color;
  const char *const *keys;
} LlkHomeEntry;
