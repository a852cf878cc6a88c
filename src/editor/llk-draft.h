#pragma once

#include "games/link/board/llk-link-field.h"

/* A level as it is being drawn. Unlike a board, it may have tiles with no kind yet, and locks with no key. */

#define LLK_DRAFT_BLANK ((LlkLinkKind) LLK_LINK_MAX_CELLS)

typedef struct
{
  LlkLinkField *field; /* it always has marks */
  guint8 *is_fixed;    /* for each cell: its kind was set by hand */
  GArray *line;        /* LlkLinkPair: moves that won it once, and may no longer; or empty */
  char *title;
  guint number; /* its copies share it, so that the editor can tell which steps are of one level */
} LlkDraft;

typedef enum
{
  LLK_TOOL_TILE,
  LLK_TOOL_PICTURE,
  LLK_TOOL_STONE,
  LLK_TOOL_ICE,
  LLK_TOOL_LOCK,
  LLK_TOOL_KEY,
  LLK_TOOL_FUSE,
  LLK_TOOL_ERASER,
  LLK_N_TOOLS
} LlkTool;

typedef struct
{
  LlkTool tool;
  LlkLinkKind kind; /* of the picture */
  guint fuse;       /* in moves */
} LlkBrush;

LlkDraft *llk_draft_new (int width, int height);

/* None of the kinds of @field counts as set by hand. @line may be NULL. */
LlkDraft *llk_draft_new_from_board (const LlkLinkField *field, const GArray *line);

LlkDraft *llk_draft_copy (const LlkDraft *self);
void llk_draft_free (LlkDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkDraft, llk_draft_free)

/* Neither the title nor the line counts. */
gboolean llk_draft_equal (const LlkDraft *self, const LlkDraft *other);
gboolean llk_draft_is_empty (const LlkDraft *self);

/* The mark that @brush draws, or 0. */
LlkLinkMark llk_brush_get_mark (LlkBrush brush);

/* Whether @cell has what @brush draws. */
gboolean llk_draft_has (const LlkDraft *self, LlkCell cell, LlkBrush brush);

/* Drawing a lock, a key or a fuse on a cell with no tile adds one. */
void llk_draft_draw (LlkDraft *self, LlkCell cell, LlkBrush brush);

/* Takes away what @brush draws, if @cell has it. */
void llk_draft_take_away (LlkDraft *self, LlkCell cell, LlkBrush brush);

/* Makes blank every tile whose kind was not set by hand. */
void llk_draft_unfill (LlkDraft *self);

/* The drawing keeps to the middle, and is cut only where it no longer fits. Returns whether it was cut. */
gboolean llk_draft_resize (LlkDraft *self, int width, int height);

/* Cuts off the empty margins, if that changes no move. */
void llk_draft_trim (LlkDraft *self);
