#pragma once

#include "games/mines/play/llk-mines-rules.h"
#include "games/mines/view/llk-mines-art.h"
#include "paint/llk-game-description.h"
#include "paint/llk-speaking-cursor.h"

/* The Mines view, shared by the files in this folder. */

typedef enum
{
  LLK_MINES_CONTROL_OPEN = LLK_READER_N_CONTROLS,
  LLK_MINES_CONTROL_FLAG,
  LLK_MINES_CONTROL_AROUND,
  LLK_MINES_CONTROL_NEXT,
  LLK_MINES_CONTROL_ZOOM_IN,
  LLK_MINES_CONTROL_ZOOM_OUT,
  LLK_MINES_CONTROL_FIT,
  LLK_MINES_CONTROL_FLAG_MODE,
  LLK_MINES_CONTROL_AGAIN,
} LlkMinesControl;

/* What releasing a button would do. */
typedef enum
{
  LLK_MINES_ACTION_NONE,
  LLK_MINES_ACTION_CLICK, /* open a covered cell, or chord on a number */
  LLK_MINES_ACTION_CHORD,
  LLK_MINES_ACTION_OPEN, /* with no chord */
  LLK_MINES_ACTION_FLAG,
} LlkMinesAction;

/* What the player is shown of a cell. */
typedef enum
{
  LLK_MINES_FACE_OPEN,
  LLK_MINES_FACE_COVERED,
  LLK_MINES_FACE_QUESTION,
  LLK_MINES_FACE_FLAG,
  LLK_MINES_FACE_WRONG_FLAG,
  LLK_MINES_FACE_MINE,
  LLK_MINES_FACE_FATAL,
} LlkMinesFace;

typedef struct
{
  LlkSpan change;       /* while it turns into its present face */
  gboolean proves_hint; /* a number, or a mine beside one */
  gboolean was_safe;    /* provably, before the fatal move or in a note */
  gboolean was_guessed;
} LlkMinesCellView;

typedef struct
{
  LlkView parent;
  const LlkMinesState *state; /* the parent's, with its own type */
  LlkMinesCellView *cells;
  gint64 still_at;
  LlkMinesArt art;

  gboolean classic;
  gboolean shows_odds;
  gboolean allows_questions;
  gboolean flag_mode;
  gboolean flags_around;
  gboolean left_chords;
  int cell_size; /* or 0 to fit */

  /* The odds during play, or the review after a loss. A NULL answer means that the position was too large to
   * count. */
  gboolean answered;
  LlkNumbers *answer;
  gboolean said_too_large;

  int clicked; /* the cell of the last click, or LLK_MINES_NO_CELL */
  gboolean click_was_idle;
  LlkSpan click_span;
  int labelled; /* the one untouched cell that prints the odds of them all */

  gboolean shows_cursor;
  gboolean has_pointer;
  LlkPoint pointer;
  gboolean pointer_leads;  /* it has moved since the cursor last did, so the keys act under it */
  gboolean right_was_idle; /* its press did nothing, and is a wasted click unless a chord follows */
  guint buttons;           /* a bit for each LlkButton that is down */
  LlkMinesAction action;
  gboolean sent_first; /* the first click was sent, and the position has not changed since */
} LlkMinesView;

extern const LlkGame llk_mines_game;
extern const LlkHelpTopic llk_mines_help[];

/* llk-mines-cell-size.c */
LlkGrid llk_mines_view_get_grid (const LlkView *view);

/* Chooses the next cell size up, for 1, or down; or for 0 the one that fits. */
void llk_mines_view_zoom (const LlkMinesView *self, int way);

/* llk-mines-cell-state.c */
LlkMinesFace llk_mines_get_face (const LlkMinesState *state, int index);

/* The cell that the game must start with, as it does from a code; or LLK_MINES_NO_CELL. */
int llk_mines_view_get_start (const LlkMinesView *self);

/* The chance of a mine to show on a covered cell, or -1. It is 0 or 100 only when that is certain. */
int llk_mines_view_get_percent (const LlkMinesView *self, int index);

/* llk-mines-input.c */
gboolean llk_mines_view_input (LlkView *view, const LlkInput *input);
int llk_mines_view_find_pointed (const LlkMinesView *self);
gboolean llk_mines_view_is_pressed (const LlkMinesView *self, int pointed, int index);

/* llk-mines-reader-keys.c */
void llk_mines_view_read_neighbors (const LlkMinesView *self);
void llk_mines_view_go_to_next (LlkMinesView *self);
char *llk_mines_view_describe_status (const LlkView *view);

/* llk-mines-draw.c */
gint64 llk_mines_view_draw (LlkView *view, LlkDisplayList *display_list);
void llk_mines_view_paint_floor (LlkView *view, cairo_t *cr);
void llk_mines_view_illustrate (LlkView *view, LlkScene scene, cairo_t *cr, LlkRect area);

/* llk-mines-ending.c; a flag that is lifted is drawn with the ending, over the cells from @first to @last. */
gboolean llk_mines_view_lifts_flag (const LlkMinesView *self, LlkCell cell);
void llk_mines_view_draw_ending (LlkMinesView *self, LlkDisplayList *display_list, LlkCell first,
                                 LlkCell last);

/* llk-mines-face.c */
void llk_mines_view_draw_face (const LlkView *view, cairo_t *cr, LlkRect area);

/* llk-mines-strings.c */
LlkCellInfo llk_mines_view_describe_cell (const LlkView *view, LlkCell cell);
LlkCaption llk_mines_view_describe_scene (const LlkView *view, LlkScene scene);
LlkCaption llk_mines_describe_note (const LlkNote *note);
char *llk_mines_describe_play (const LlkState *state, gint64 time_ms);
LlkOffer llk_mines_suggest (const LlkOptions *options);
char *llk_mines_view_describe_options (const LlkOptions *options);
guint llk_mines_view_get_figures (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES]);
