#pragma once

#include "llk-test-match.h"
#include "paint/llk-game-description.h"

/* A view on a board, with a clock that the test moves and no window. */
typedef struct
{
  LlkBoard *board;
  LlkView *view;
  cairo_surface_t *image;
  LlkDisplayList *shown;
  char *said;      /* the last thing */
  GString *speech; /* all things, a line each */
  char *sound;     /* the last one */
} Stage;

/* Takes @match. The deal's animation is over when this returns. */
Stage *stage_new (const LlkGame *game, LlkMatch *match);
void stage_free (Stage *stage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stage, stage_free)

/* Moves the clock on and draws a frame. Returns when the view wants the next. */
gint64 stage_draw (Stage *stage, int after_ms);

/* The same, and asserts that every square whose fingerprint has stayed looks as it did.
 * Returns the share of the squares that would be repainted. */
double stage_check_patching (Stage *stage, int after_ms);

/* The colour at @point in the last frame. */
LlkColor stage_get_color (const Stage *stage, LlkPoint point);

/* How many pixels of @area differ between the last frames of two stages. */
guint stage_count_differences (const Stage *one, const Stage *other, LlkRect area);

/* A fingerprint of the picture for @scene. */
guint stage_illustrate (Stage *stage, LlkScene scene);

/* The middle of a place on the grid, counted from 1; fractions lie between cells. */
LlkPoint stage_point (const Stage *stage, double column, double row);
void stage_send (Stage *stage, LlkInput input);
void stage_click (Stage *stage, double column, double row);
void stage_key (Stage *stage, guint control);
