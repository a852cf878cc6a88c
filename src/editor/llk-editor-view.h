#pragma once

#include "editor/llk-editor.h"
#include "games/link/view/llk-link-view.h"

/* Shows the editor's draft, and draws on it with the pointer and the keys. */

typedef enum
{
  LLK_EDITOR_CONTROL_DRAW = LLK_READER_N_CONTROLS,
  LLK_EDITOR_CONTROL_ERASE,
} LlkEditorControl;

typedef struct
{
  LlkLinkView parent; /* for its theme and its images. It has no position */
  LlkEditor *editor;

  gboolean is_stroking;
  gboolean is_by_keys;
  LlkStroke stroke;
  gboolean takes_away; /* if the stroke ends where it began */
  LlkPoint last_place; /* in cells */
  LlkCell hovered;     /* may be off the board */
} LlkEditorView;

/* For a board pane, which shows it when it is given the change that this makes. */
extern const LlkGame llk_editor_game;

typedef struct
{
  LlkState parent;
  LlkEditor *editor;
} LlkEditorState;

LlkEditorState llk_editor_view_make_state (LlkEditor *editor);

/* The picture of a tool, for its button. */
void llk_editor_view_draw_brush (LlkView *view, LlkBrush brush, cairo_t *cr, LlkRect area);

/* How many pictures there are to choose from, and the name of each kind. */
guint llk_editor_view_count_kinds (const LlkView *view);
char *llk_editor_view_name_kind (const LlkView *view, LlkLinkKind kind);

/* llk-editor-input.c */
gboolean llk_editor_view_input (LlkView *view, const LlkInput *input);

/* llk-editor-verdict.c: the verdict in a few words, a sentence about it, and both with the ringed cells for a
 * screen reader. */
LlkCaption llk_editor_describe_verdict (const LlkView *view);
