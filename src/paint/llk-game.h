#pragma once

#include "paint/llk-choices.h"
#include "paint/llk-view.h"

#define LLK_MAX_FIGURES 5
#define LLK_MAX_CUSTOM_FIELDS 3

/* All texts in these tables are marked for translation. */

/* Something that a key does. Lists of them end with a NULL id. */
typedef struct
{
  const char *id;
  const char *title;
  const char *keys; /* accelerators with spaces between: "space <Control>Up" */
} LlkControl;

typedef struct
{
  const char *title;
  const char *text;
} LlkHelpTopic;

typedef struct
{
  const char *label;
  int value;
} LlkFigure;

typedef struct
{
  char *title;
  char *body;
} LlkCaption;

static inline void
llk_caption_clear (LlkCaption *caption)
{
  g_clear_pointer (&caption->title, g_free);
  g_clear_pointer (&caption->body, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkCaption, llk_caption_clear)

typedef struct
{
  int value;
  int min;
  int max;
} LlkCustomValue;

/* The Custom dialog: a few numbers, each stored under a settings key. Choosing @value for @key opens it. */
typedef struct
{
  const char *key;
  const char *value;
  struct
  {
    const char *key;
    const char *title;
  } fields[LLK_MAX_CUSTOM_FIELDS];
  struct
  {
    int width;
    int height;
  } presets[3];

  /* Sets the limits, and moves the values that follow field @changed (-1 for none).
   * Returns why the values cannot be played, or NULL. */
  const char *(*adjust) (LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS], int changed);
} LlkCustomForm;

/* A button's label, and its action. */
typedef struct
{
  const char *label;
  const char *action;
} LlkOffer;

/* The move that frees a stuck position, as the player meets it. */
typedef struct
{
  LlkOffer button; /* in the bar */
  const char *icon;
  const char *accelerator;
  const char *plain_key;
  const char *offer;     /* the label of its button on a notice */
  const char *automatic; /* said when it is played without asking */
  const char *lost;      /* said when only it, or going back, can still win the game */
} LlkRelief;

/* A game as the window presents it. */
typedef struct
{
  const LlkRules *rules;
  const LlkViewClass *view;
  const char *const *style_keys; /* the settings that change its looks */
  const LlkControl *controls;
  const char *first_keys;      /* what the first screen says of them, or NULL */
  const LlkHelpTopic *help;    /* ends with a NULL title */
  const LlkCustomForm *custom; /* or NULL */
  const LlkChooser *choosers;  /* or NULL */
  const LlkRelief *relief;     /* or NULL */
  LlkOffer fallback;           /* offered when a move cannot be prepared; may be empty */
  gboolean shows_board_at_end; /* the result stands on a card, not in place of the board */

  char *(*describe_options) (const LlkOptions *options);
  LlkCaption (*describe_scene) (const LlkView *view, LlkScene scene);
  char *(*describe_status) (const LlkView *view); /* what a screen reader says besides the figures */
  guint (*get_figures) (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES]);
} LlkGame;
