#pragma once

#include "core/llk-home-entry.h"
#include "core/llk-log.h"
#include "paint/llk-thumbnail-choices.h"
#include "paint/llk-view.h"

#define LLK_MAX_FIGURES 5
#define LLK_MAX_CUSTOM_FIELDS 3

/* All texts in these tables are marked for translation. */

/* Something that a key does. Lists of them end with a NULL id. */
typedef struct
{
  const char *id;
  const char *title;
  const char *keys;   /* accelerators with spaces between: "space <Control>Up" */
  const char *action; /* is activated in place of telling the view, whatever covers the board; or NULL */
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
  gboolean is_on_scoreboard; /* so the bottom bar leaves it out */
  gboolean is_time;          /* the value is in seconds */
} LlkFigure;

/* What is shown above the board in a game with lives, where a relief move costs one. */
typedef struct
{
  int score;
  int lives;
} LlkScoreState;

/* A run of quick moves. */
typedef struct
{
  int count; /* as of the last move, or 0 */
  int window_ms;
  gint64 until_ms; /* on the game's clock: when the next move would be too late */
} LlkCombo;

typedef struct
{
  char *title;
  char *body;
  char *spoken;  /* in place of words that point at what is drawn; or NULL */
  char *details; /* of a result: the figures that only its details list; or NULL */
} LlkCaption;

static inline void
llk_caption_clear (LlkCaption *caption)
{
  g_clear_pointer (&caption->title, g_free);
  g_clear_pointer (&caption->body, g_free);
  g_clear_pointer (&caption->spoken, g_free);
  g_clear_pointer (&caption->details, g_free);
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
  const char *title;
  struct
  {
    const char *key; /* NULL after the last */
    const char *title;
  } fields[LLK_MAX_CUSTOM_FIELDS];
  struct
  {
    int width;
    int height;
  } presets[3]; /* or zeros */

  /* Sets the limits, and moves the values that follow field @changed (-1 for none).
   * Returns why the values cannot be played, or NULL. */
  const char *(*adjust) (LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS], int changed);
} LlkCustomForm;

/* The button, keys and messages for the move that frees a stuck position. */
typedef struct
{
  LlkOffer button; /* in the bar */
  const char *icon;
  const char *accelerator;
  const char *plain_key;
  const char *automatic; /* said when it is played without asking */
  const char *lost;      /* said when only it, or going back, can still win the game */
  const char *unproved;  /* said when a hint finds no proof */
  const char *is_free;   /* the same, in a game where the relief would cost a life */
} LlkRelief;

/* The bar above the board: the first figure, a button that deals again, the clock, and a switch. */
typedef struct
{
  void (*draw_button) (const LlkView *view, cairo_t *cr, LlkRect area);
  LlkOffer toggle;
  const char *toggle_icon;
} LlkDashboardForm;

/* For a game that always starts from a first screen. */
typedef struct
{
  const char *keys; /* a line that explains the default keys */

  /* Fills in the buttons, translated, that replace those of the activity. */
  void (*list_other_modes) (const LlkOptions *options, LlkOffer *offers);
} LlkStartScreen;

/* For a game whose activities have home cards, in place of one card for the game. */
typedef struct
{
  /* Returns FALSE for an id that it has no picture for. */
  gboolean (*draw_home_picture) (LlkView *view, const char *id, cairo_t *cr, LlkRect area);

  /* Returns whether the game in @view has a score and lives. */
  gboolean (*get_score_state) (const LlkView *view, LlkScoreState *score_state);

  /* The line that tells a friend of a win in a deal of the day. */
  char *(*describe_day) (const LlkOptions *options, gint64 time_ms, gboolean assisted);
} LlkActivityViews;

/* For a game that is played in rooms. Tiles go by their ids, and none is -1. */
typedef struct
{
  int (*get_selection) (const LlkView *view);

  /* Marks the tile that each of the LLK_N_SEAT_COLORS seats has selected. Returns whether that is a change.
   */
  gboolean (*show_selections) (LlkView *view, const int *tiles);

  /* Where the last prop took effect. */
  LlkCell (*get_last_struck) (const LlkView *view);
} LlkRoomViews;

/* A game as the window presents it. */
typedef struct
{
  const LlkRules *rules;
  const LlkViewClass *view;
  const char *const *style_keys; /* the settings that change its looks */
  const LlkControl *controls;
  const LlkHelpTopic *help;    /* ends with a NULL title */
  LlkOffer fallback;           /* offered when a move cannot be prepared; may be empty */
  gboolean shows_board_at_end; /* the result is in the bar, and no overlay hides the board */
  gboolean hides_rivals_board; /* it would give away what the player has yet to find out */

  char *(*describe_options) (const LlkOptions *options);
  LlkCaption (*describe_scene) (const LlkView *view, LlkScene scene);
  char *(*describe_status) (const LlkView *view); /* what a screen reader says besides the figures */
  guint (*get_figures) (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES]);
  LlkOffer (*suggest) (const LlkOptions *options); /* the next difficulty, or an empty offer */

  /* The rest may be NULL. */

  LlkCombo (*get_combo) (const LlkView *view);
  guint (*count_combo) (const LlkState *state, const LlkLog *log); /* the longest */
  char *(*describe_play) (const LlkState *state, gint64 time_ms);  /* of a finished game, for its record */

  /* Points out @note on the position in view, until that changes, and returns it in a sentence. NULL takes it
   * away. Every game with a coach has this. */
  LlkCaption (*show_note) (LlkView *view, const LlkNote *note);

  const LlkHomeEntry *home_entry; /* every game has either this or the next */
  const LlkActivityViews *activities;
  const LlkRoomViews *rooms;
  const LlkStartScreen *start_screen;
  const LlkCustomForm *custom;
  const LlkChooser *choosers;
  const LlkRelief *relief;
  const LlkDashboardForm *dashboard;
} LlkGame;
