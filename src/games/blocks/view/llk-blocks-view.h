#pragma once

#include "games/blocks/view/llk-blocks-art.h"
#include "paint/llk-game-description.h"

/* The Blocks view, shared by the files in this folder. */

#define LLK_BLOCKS_MAX_BANNERS 5
#define LLK_BLOCKS_N_FIGURES 3

/* A banner for an achievement, such as a T-spin. */
typedef struct
{
  char *text;
  LlkColor color;
  LlkBlocksLabel label;
} LlkBlocksBanner;

typedef struct
{
  LlkGrid field;
  LlkRect well; /* the field, a row above it and, in the classic mode, the score under it */
  LlkRect left; /* the room for panels on each side */
  LlkRect right;
} LlkBlocksLayout;

/* The controls are the LlkBlocksKey, and then these. */
enum
{
  LLK_BLOCKS_CONTROL_AGAIN = LLK_BLOCKS_N_KEYS,
  LLK_BLOCKS_CONTROL_HEIGHTS,
  LLK_BLOCKS_CONTROL_LANDING
};

#define LLK_BLOCKS_HIGH_STACK 16

typedef struct
{
  LlkView parent;
  const LlkBlocksState *state; /* the parent's, with its own type */

  const LlkBlocksStyle *style;
  const char *background; /* interned */
  gboolean shows_ghost;
  gboolean allows_mouse;
  int n_previews;
  int repeat_delay_ms;
  int repeat_interval_ms;
  int soft_drop;

  gboolean has_anchor;
  LlkPoint anchor; /* where the pointer lay while the keys were steering */
  gint64 quiet_until;
  gint64 guarded_until; /* a hard drop before then was meant for the piece that just locked */
  guint said_columns;   /* a bit for each */

  LlkSpan lock_span;
  gboolean is_high; /* the stack */
  LlkSpan clear_span;
  LlkBlocksBanner banners[LLK_BLOCKS_MAX_BANNERS];
  guint n_banners;
  LlkSpan banner_span;

  LlkBlocksArt art;
  LlkBlocksArt small_art;
  LlkBlocksLabel hold_label;
  LlkBlocksLabel next_label;
  LlkBlocksLabel figure_labels[LLK_BLOCKS_N_FIGURES];
  LlkBlocksLabel value_labels[LLK_BLOCKS_N_FIGURES];
} LlkBlocksView;

extern const LlkGame llk_blocks_game;
extern const LlkHelpTopic llk_blocks_help[];

int llk_blocks_get_height (const LlkBlocksState *state, int column);
LlkBlocksLayout llk_blocks_view_get_layout (const LlkBlocksView *self);

gboolean llk_blocks_view_input (LlkView *view, const LlkInput *input);
gint64 llk_blocks_view_draw (LlkView *view, LlkDisplayList *display_list);
void llk_blocks_view_paint_floor (LlkView *view, cairo_t *cr);
void llk_blocks_view_paint_panels (LlkBlocksView *self, cairo_t *cr, const LlkBlocksLayout *layout);
void llk_blocks_view_draw_panels (LlkBlocksView *self, LlkDisplayList *display_list,
                                  const LlkBlocksLayout *layout);
void llk_blocks_view_paint_background (const LlkView *view, cairo_t *cr);
void llk_blocks_view_illustrate (LlkView *view, LlkScene scene, cairo_t *cr, LlkRect area);

/* What to draw in a cell that holds @shape, which differs from it only during an ending. */
LlkBlocksShape llk_blocks_view_get_shown_shape (const LlkBlocksView *self, LlkCell cell,
                                                LlkBlocksShape shape);
void llk_blocks_view_draw_ending (LlkBlocksView *self, LlkDisplayList *display_list, const LlkGrid *field);

void llk_blocks_view_clear_banners (LlkBlocksView *self);

/* Puts up banners for what the last lock achieved, if anything. Returns whether there were any. */
gboolean llk_blocks_view_add_banners (LlkBlocksView *self, gboolean is_new_speed);
void llk_blocks_view_announce (LlkBlocksView *self, gboolean with_banners);

/* Says which columns the piece is in, if that has changed since it was last said. */
void llk_blocks_view_say_columns (LlkBlocksView *self);
void llk_blocks_view_say_heights (const LlkBlocksView *self);
void llk_blocks_view_say_landing (const LlkBlocksView *self);
char *llk_blocks_view_describe_status (const LlkView *view);

LlkCellInfo llk_blocks_view_describe_cell (const LlkView *view, LlkCell cell);
LlkCaption llk_blocks_view_describe_scene (const LlkView *view, LlkScene scene);
char *llk_blocks_view_describe_options (const LlkOptions *options);
void llk_blocks_list_other_modes (const LlkOptions *options, LlkOffer *offers);
LlkOffer llk_blocks_suggest (const LlkOptions *options);
void llk_blocks_list_figures (const LlkBlocksState *state, LlkFigure figures[LLK_BLOCKS_N_FIGURES]);
guint llk_blocks_view_get_figures (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES]);
