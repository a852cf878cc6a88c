#pragma once

#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/view/llk-link-mark-art.h"
#include "games/link/view/llk-link-mark-events.h"
#include "games/link/view/llk-link-tile-animation.h"
#include "paint/llk-game-description.h"
#include "paint/llk-room-art.h"
#include "paint/llk-speaking-cursor.h"
#include "paint/rewards/llk-line-style.h"
#include "paint/themes/llk-tiles.h"

/* The Lianliankan view, shared by the files in this folder. */

#define LLK_LINK_N_BEAMS 8
#define LLK_LINK_N_POPUPS 4
#define LLK_LINK_MAX_CHEERING 12
#define LLK_LINK_MAX_STRUCK 4 /* the most tiles that a prop changes */
#define LLK_LINK_BEAM_MS 420
#define LLK_LINK_TOP_COMBO 10 /* the pitch and the effects rise until then */

typedef enum
{
  LLK_LINK_CONTROL_PICK = LLK_READER_N_CONTROLS,
  LLK_LINK_CONTROL_CANCEL,
  LLK_LINK_CONTROL_NEXT,
  LLK_LINK_CONTROL_MATCH,
  LLK_LINK_CONTROL_LIGHT,
} LlkLinkControl;

/* A link that was just made. */
typedef struct
{
  LlkLinkPath path;
  int seat; /* whose colour it has; 0 for the player's own */
  double heat;
  LlkSpan span;
  LlkSpan burst;        /* what a combo adds */
  LlkStamp segments[3]; /* of its line, once that has been shown */
} LlkLinkBeam;

/* From the bottom up. The first two lie under the tiles, so that a combo hides none. */
typedef enum
{
  LLK_LINK_BEAM_LINE,
  LLK_LINK_BEAM_BURSTS,
  LLK_LINK_BEAM_SPARKS,
} LlkLinkBeamLayer;

/* The points that a link scored, or else the count of its combo. */
typedef struct
{
  LlkCell cell; /* an empty one */
  char text[16];
  double heat;
  LlkSpan span;
  cairo_surface_t *image; /* once it has been shown */
} LlkLinkPopup;

/* The images of the tiles that cheer after a win. */
typedef struct
{
  LlkTiles *tiles;
  cairo_surface_t *star;
  double unit; /* a tile's width */
  LlkLinkKind kinds[LLK_LINK_MAX_CHEERING];
} LlkLinkCheer;

/* What a room last did to the board, other than by a link. */
typedef struct
{
  LlkCell cell;                   /* where, or the first of several */
  int tiles[LLK_LINK_MAX_STRUCK]; /* those that came or froze */
  guint n_tiles;
  LlkSpan span;
} LlkLinkUpdate;

/* Why the last pair, or tile, was refused. */
typedef struct
{
  int tiles[2];
  GArray *route;   /* LlkCell; NULL when a tile is walled in */
  GArray *pocket;  /* LlkCell: that tile, and the empty cells that a line from it can reach; or NULL */
  GArray *freeing; /* LlkCell: the tiles that would free a frozen or locked one; or NULL */
  gint64 until;    /* or 0 when there is nothing to show */
} LlkLinkRefusal;

typedef struct
{
  LlkView parent;

  const LlkLinkState *state; /* the parent's, with its own type */
  LlkTheme *theme;
  char *theme_id;
  guint theme_age;       /* llk_picture_cache_count_changes() when it was loaded */
  guint64 faces_seed;    /* or 0, where kind N has the theme's Nth face */
  guint *faces;          /* the theme's, in the order of the kinds */
  gboolean is_rectangle; /* every cell was dealt a tile */
  gboolean is_own_puzzle;
  char *room_faces;                       /* LLK_OPTION_ROOM_FACES; NULL outside a room */
  int others_selected[LLK_N_SEAT_COLORS]; /* by seat: tile ids, or LLK_LINK_NO_TILE */
  const LlkLineStyle *line_style;
  const LlkTileBack *tile_back; /* or NULL */
  LlkTiles *tiles;
  GHashTable *mark_images;
  LlkGrid tiles_grid; /* what the tiles were rendered for */
  LlkLook tiles_look;

  LlkLinkSprites sprites;
  gboolean was_shuffled; /* so the marks stay put while the tiles fly */
  GArray *mark_changes;  /* LlkLinkMarkChange */
  LlkLinkBeam beams[LLK_LINK_N_BEAMS];
  guint next_beam;
  LlkLinkPopup popups[LLK_LINK_N_POPUPS];
  guint next_popup;
  LlkCombo combo; /* of the last link */
  LlkLinkCheer cheer;
  LlkLinkUpdate update;
  LlkLinkRefusal refusal;
  LlkSpan pulse; /* draws the eye to a hint */
  gboolean is_stuck;
  LlkSpan dimming; /* of the tiles of a stuck board */
  gboolean has_mistake;
  LlkLinkPair mistake; /* the move that lost the game, after going back to before it */
  LlkNumbers *roles;   /* in a note, by cell; or NULL */
  GArray *shown_pairs; /* LlkLinkPair: those that the note is about */
  gint64 shown;        /* the time of the last frame */

  int selected; /* these four are tile ids, or LLK_LINK_NO_TILE */
  int hovered;
  int last_pressed;
  int dragged;
  LlkPoint pressed_at;
  LlkLinkKind lit;
  LlkPoint pointer;
  gboolean has_pointer;
  gboolean shows_cursor;
  gboolean went_to_partner; /* of the hinted tile, since the last hint or selection */
} LlkLinkView;

static inline guint32
llk_link_view_get_role (const LlkLinkView *self, LlkCell cell)
{
  return self->roles != NULL ? llk_numbers_get (self->roles, llk_link_field_index (self->state->field, cell))
                             : 0;
}

/* A note hides the position's hint, whose stars would be taken for its own. */
static inline gboolean
llk_link_view_shows_hint (const LlkLinkView *self)
{
  return self->state->has_hint && self->roles == NULL;
}

extern const LlkGame llk_link_game;
gboolean llk_link_draw_home_picture (LlkView *view, const char *id, cairo_t *cr, LlkRect area);
extern const char *const llk_link_style_keys[];
extern const LlkChooser llk_link_choosers[];
extern const LlkCustomForm llk_link_custom_form;
extern const LlkHelpTopic llk_link_help[];

/* llk-link-grid-style.c */
LlkGrid llk_link_view_get_grid (const LlkView *view);
LlkPoint llk_link_view_get_middle (const LlkLinkView *self, const LlkGrid *grid, LlkCell cell);

/* llk-link-combo.c; the heat, from 0 to 1, is how rich the last link's effects are. */
void llk_link_view_extend_combo (LlkLinkView *self, const LlkLinkState *after, gint64 time_ms);
LlkCombo llk_link_view_get_combo (const LlkView *view);
double llk_link_view_get_heat (const LlkLinkView *self);
guint llk_link_count_longest_combo (const LlkState *state, const LlkLog *log);

/* llk-link-tile-faces.c */
void llk_link_view_shuffle_faces (LlkLinkView *self); /* after a new theme or seed */
guint llk_link_view_get_face (const LlkLinkView *self, LlkLinkKind kind);
LlkTiles *llk_link_view_new_tiles (const LlkLinkView *self, double width, double height);

/* llk-link-input.c */
gboolean llk_link_view_input (LlkView *view, const LlkInput *input);
void llk_link_view_clear_feedback (LlkLinkView *self); /* a refusal, and the lit kind */
gboolean llk_link_view_is_dragging (const LlkLinkView *self);
int llk_link_view_find_hovered (const LlkLinkView *self);

/* llk-link-reader-keys.c */
void llk_link_view_go_to_next (LlkLinkView *self);
void llk_link_view_go_to_match (LlkLinkView *self);
char *llk_link_view_describe_status (const LlkView *view);

/* llk-link-coach-notes.c */
LlkCaption llk_link_view_show_note (LlkView *view, const LlkNote *note);

/* llk-link-draw.c */
gint64 llk_link_view_draw (LlkView *view, LlkDisplayList *display_list);
void llk_link_view_paint_floor (LlkView *view, cairo_t *cr);
void llk_link_view_prepare_images (LlkLinkView *self, const LlkGrid *grid); /* of its tiles and marks */
void llk_link_draw_cursor (cairo_t *cr, LlkRect cell, gboolean contrast);
void llk_link_draw_ring (cairo_t *cr, LlkRect top, double radius, double unit);

/* llk-link-popups.c; drawing returns when to draw next. */
void llk_link_view_add_popup (LlkLinkView *self, LlkCell near, const LlkLinkState *after);
void llk_link_view_clear_popups (LlkLinkView *self);
gint64 llk_link_view_draw_popups (LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid);

/* llk-link-beams.c; adding needs the position before the link, and drawing returns when to draw next. */
void llk_link_view_add_beam (LlkLinkView *self, LlkLinkPair pair, int seat);
void llk_link_view_add_burst (LlkLinkView *self, LlkCell cell);
void llk_link_view_drop_beam_images (LlkLinkView *self); /* when the grid or the style changes */
gint64 llk_link_view_draw_beams (LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid,
                                 LlkLinkBeamLayer layer);
void llk_link_draw_beam (cairo_t *cr, const LlkPoint *points, guint n_points, double width);

/* llk-link-room-effects.c; an update is shown while self->state is still the position before it, and
 * drawing returns when to draw next. */
extern const LlkRoomViews llk_link_room_views;
void llk_link_view_show_update (LlkLinkView *self, const LlkLinkField *after);
gint64 llk_link_view_draw_room_effects (const LlkLinkView *self, LlkDisplayList *display_list,
                                        const LlkGrid *grid);

/* llk-link-ending.c; a tile's pose is its sprite's, except after a loss. */
void llk_link_view_draw_ending (LlkLinkView *self, LlkDisplayList *display_list);
LlkLinkPose llk_link_view_get_pose (const LlkLinkView *self, int id);
void llk_link_cheer_clear (LlkLinkCheer *cheer);

/* llk-link-arrows.c */
void llk_link_draw_edges (cairo_t *cr, const LlkLinkField *field, const LlkGrid *grid, gboolean contrast);
void llk_link_draw_arrow (cairo_t *cr, LlkPoint center, double size, double angle);
void llk_link_draw_arrows (cairo_t *cr, LlkLinkRule rule, LlkRect board);

/* llk-link-movement-names.c */
const char *llk_link_name_rule (LlkLinkRule rule);
char *llk_link_name_stage (int stage);

/* llk-link-arcade-captions.c; the explanation is NULL for a stage that brings no new obstacle. */
char *llk_link_explain_new_obstacle (LlkLinkDesign design, int columns, int rows, int stage);
LlkCaption llk_link_describe_arcade (const LlkLinkState *state, LlkScene scene);

/* llk-link-arcade-cards.c */
void llk_link_view_draw_stage (const LlkLinkView *self, int stage, cairo_t *cr, LlkRect area);

/* llk-link-lessons.c; drawing a lesson returns whether it has a picture of its own. */
LlkCaption llk_link_describe_lesson (int level);
void llk_link_view_draw_example (const LlkLinkView *self, cairo_t *cr, const LlkLinkField *field,
                                 const LlkGrid *grid, LlkLinkKind lit);
gboolean llk_link_view_draw_lesson (const LlkLinkView *self, cairo_t *cr, LlkRect area);

/* llk-link-illustrations.c */
void llk_link_view_illustrate (LlkView *view, LlkScene scene, cairo_t *cr, LlkRect area);

/* llk-link-strings.c */
const char *llk_link_name_difficulty (const LlkLinkDifficulty *difficulty);
const char *llk_link_name_grade (const char *id);
char *llk_link_view_name_kind (const LlkLinkView *self, LlkLinkKind kind);
LlkCellInfo llk_link_view_describe_cell (const LlkView *view, LlkCell cell);
LlkCaption llk_link_view_describe_scene (const LlkView *view, LlkScene scene);
char *llk_link_view_describe_options (const LlkOptions *options);
guint llk_link_view_get_figures (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES]);
char *llk_link_describe_day (const LlkOptions *options, gint64 time_ms, gboolean assisted);
LlkOffer llk_link_suggest (const LlkOptions *options);
