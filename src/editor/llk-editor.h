#pragma once

#include "editor/llk-draft-check.h"

#include <gio/gio.h>

/* The level editor: a draft with its history, which is saved and checked after every change.
 *
 * Signals:
 *   "changed"                the draft, the brush or the mirroring is different
 *   "brush-changed"
 *   "pack-changed"
 *   "checked"                the verdict is different, and may now be awaited
 *   "remark" (const char *)  there is something to tell the player */
#define LLK_TYPE_EDITOR (llk_editor_get_type ())
G_DECLARE_FINAL_TYPE (LlkEditor, llk_editor, LLK, EDITOR, GObject)

typedef enum
{
  LLK_MIRROR_COLUMNS = 1 << 0, /* left and right */
  LLK_MIRROR_ROWS = 1 << 1,
} LlkMirror;

typedef enum
{
  LLK_STROKE_DRAW,
  LLK_STROKE_TAKE_AWAY,
  LLK_STROKE_ERASE,
} LlkStroke;

/* A level as it was taken from a pack, or put there. */
typedef struct
{
  LlkDraft *level; /* or NULL for none */
  int number;      /* in the pack */
} LlkEditorOrigin;

/* Its members are for reading. */
struct _LlkEditor
{
  GObject parent_instance;

  LlkDraft *draft;
  LlkDraftCheck *check; /* of the draft as it is; NULL while that is awaited */
  gboolean is_filling;
  LlkBrush brush;
  LlkMirror mirror;
  char *pack;      /* the name of the one to offer for saving, or NULL */
  GPtrArray *past; /* the drafts that undo and redo would bring back, the nearest last */
  GPtrArray *future;

  /* private */
  LlkDraft *committed; /* the draft before the stroke that is being made */
  LlkDraft *start;     /* what the draft was begun from, which is no work of the player's; or NULL */
  const LlkLinkDifficulty *difficulty;
  LlkCell latest;
  guint n_starts;
  LlkEditorOrigin origin;
  gboolean was_cut; /* the last step was a change of size that cut the drawing */
  struct _LlkTask *task;
};

/* Goes on with the stored draft. Sets @problem to a message for the player if that cannot be read. */
LlkEditor *llk_editor_new (char **problem);

void llk_editor_set_brush (LlkEditor *self, LlkBrush brush);
void llk_editor_set_mirror (LlkEditor *self, LlkMirror mirror);

/* Lists @cell and its mirror images, and returns how many they are. */
guint llk_editor_reflect (const LlkEditor *self, LlkCell cell, LlkCell cells[4]);

/* All that is drawn until the stroke ends is one step of undo. */
void llk_editor_stroke (LlkEditor *self, LlkCell cell, LlkStroke stroke);
void llk_editor_end_stroke (LlkEditor *self);

/* Each of these is one step too. */
void llk_editor_resize (LlkEditor *self, int width, int height);
void llk_editor_set_rules (LlkEditor *self, LlkLinkRule rule, gboolean outside);
void llk_editor_fill (LlkEditor *self, const LlkLinkDifficulty *difficulty, guint64 seed);
void llk_editor_unfill (LlkEditor *self);

/* Takes @draft, or with NULL begins an empty one. The current draft is kept among the earlier ones. */
void llk_editor_start (LlkEditor *self, LlkDraft *draft);

/* Starts from a level's @deal. Its @title may be NULL, and so may the name of the @pack in which it has
 * @number. */
void llk_editor_start_from_deal (LlkEditor *self, const LlkNumbers *deal, const char *title, const char *pack,
                                 int number);

void llk_editor_set_title (LlkEditor *self, const char *title);
void llk_editor_undo (LlkEditor *self);
void llk_editor_redo (LlkEditor *self);

/* Notes that the pack called @name has @origin, which is copied. With none, the next save adds another level.
 */
void llk_editor_set_pack (LlkEditor *self, const char *name, LlkEditorOrigin origin);

/* This level's earlier state, if that is in @pack under @title; or none. */
LlkEditorOrigin llk_editor_get_origin (const LlkEditor *self, const char *pack, const char *title);

/* Sends "remark". */
void llk_editor_tell (LlkEditor *self, const char *text);
