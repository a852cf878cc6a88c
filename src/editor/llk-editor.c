#include "editor/llk-editor.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"
#include "editor/llk-draft-store.h"
#include "games/link/board/llk-link-serialize.h"
#include "model/play/llk-task.h"

#include <glib/gi18n.h>

#define FIRST_WIDTH 14
#define FIRST_HEIGHT 10
#define FIRST_FUSE 10
#define MAX_STEPS 500

G_DEFINE_FINAL_TYPE (LlkEditor, llk_editor, G_TYPE_OBJECT)

enum
{
  CHANGED,
  BRUSH_CHANGED,
  PACK_CHANGED,
  CHECKED,
  REMARK,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

typedef struct
{
  LlkDraft *draft;
  const LlkLinkDifficulty *difficulty;
  LlkCell latest;
  guint64 seed;
  LlkDraftCheck *check;
} Job;

void
llk_editor_tell (LlkEditor *self, const char *text)
{
  g_signal_emit (self, signals[REMARK], 0, text);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  llk_draft_free (job->draft);
  g_clear_pointer (&job->check, llk_draft_check_free);
  g_free (job);
}

/* Takes @check, which is NULL for one that is awaited. */
static void
set_check (LlkEditor *self, LlkDraftCheck *check)
{
  g_clear_pointer (&self->check, llk_draft_check_free);
  self->check = check;
  g_signal_emit (self, signals[CHECKED], 0);
}

static void
start_job (LlkEditor *self, const LlkTaskFuncs *funcs, guint64 seed)
{
  const Job job = { llk_draft_copy (self->draft), self->difficulty, self->latest, seed };

  llk_task_start (&self->task, funcs, g_memdup2 (&job, sizeof job), self);
  set_check (self, NULL);
}

static void
check_in_thread (gpointer data, LlkBudget *budget)
{
  Job *job = data;

  job->check = llk_draft_check (job->draft, job->difficulty, job->latest, budget);
}

static void
check_done (gpointer job, gpointer self)
{
  set_check (self, g_steal_pointer (&((Job *) job)->check));
}

static void
start_check (LlkEditor *self)
{
  static const LlkTaskFuncs funcs = { check_in_thread, check_done, job_free };

  self->is_filling = FALSE;
  start_job (self, &funcs, 0);
}

/* Saves and shows the draft. The check is dropped first, since its rings are cells of the draft before. */
static void
publish (LlkEditor *self)
{
  g_clear_pointer (&self->committed, llk_draft_free);
  self->committed = llk_draft_copy (self->draft);
  self->was_cut = FALSE;
  llk_draft_store_save (self->draft);
  g_clear_pointer (&self->check, llk_draft_check_free);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Makes one step of whatever has changed since the last. Returns whether anything has. */
static gboolean
add_step (LlkEditor *self)
{
  if (llk_draft_equal (self->draft, self->committed))
    return FALSE;
  if (self->past->len == MAX_STEPS)
    g_ptr_array_remove_index (self->past, 0);
  g_ptr_array_add (self->past, g_steal_pointer (&self->committed));
  g_ptr_array_set_size (self->future, 0);
  publish (self);
  return TRUE;
}

void
llk_editor_end_stroke (LlkEditor *self)
{
  if (add_step (self) || (self->check == NULL && self->task == NULL))
    start_check (self);
}

guint
llk_editor_reflect (const LlkEditor *self, LlkCell cell, LlkCell cells[4])
{
  const LlkCell far =
      LLK_CELL (self->draft->field->width - 1 - cell.column, self->draft->field->height - 1 - cell.row);
  const gboolean across = (self->mirror & LLK_MIRROR_COLUMNS) != 0 && far.column != cell.column;
  const gboolean down = (self->mirror & LLK_MIRROR_ROWS) != 0 && far.row != cell.row;
  guint n_cells = 0;

  cells[n_cells++] = cell;
  if (across)
    cells[n_cells++] = LLK_CELL (far.column, cell.row);
  if (down)
    cells[n_cells++] = LLK_CELL (cell.column, far.row);
  if (across && down)
    cells[n_cells++] = far;
  return n_cells;
}

void
llk_editor_stroke (LlkEditor *self, LlkCell cell, LlkStroke stroke)
{
  g_autoptr (LlkDraft) before = llk_draft_copy (self->draft);
  LlkCell cells[4];
  const guint n_cells =
      llk_link_field_contains (self->draft->field, cell) ? llk_editor_reflect (self, cell, cells) : 0;

  for (guint i = 0; i < n_cells; i++)
    if (stroke == LLK_STROKE_TAKE_AWAY)
      llk_draft_take_away (self->draft, cells[i], self->brush);
    else
      llk_draft_draw (self->draft, cells[i],
                      stroke == LLK_STROKE_DRAW ? self->brush : (LlkBrush){ LLK_TOOL_ERASER });
  if (llk_draft_equal (self->draft, before))
    return;
  self->latest = cell;
  self->is_filling = FALSE;
  llk_task_cancel (&self->task);
  set_check (self, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
llk_editor_set_brush (LlkEditor *self, LlkBrush brush)
{
  self->brush = brush;
  g_signal_emit (self, signals[BRUSH_CHANGED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
llk_editor_set_mirror (LlkEditor *self, LlkMirror mirror)
{
  self->mirror = mirror;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
keep_if_own (LlkEditor *self, const LlkDraft *draft)
{
  if (!llk_draft_is_empty (draft) && (self->start == NULL || !llk_draft_equal (draft, self->start)))
    llk_draft_store_set_aside (draft);
}

/* Undo ends with the program, so a draft is kept before it is first cut. */
void
llk_editor_resize (LlkEditor *self, int width, int height)
{
  const gboolean is_cut = llk_draft_resize (self->draft, CLAMP (width, 1, LLK_LINK_MAX_SIDE),
                                            CLAMP (height, 1, LLK_LINK_MAX_SIDE));

  if (is_cut && !self->was_cut)
    keep_if_own (self, self->committed);
  llk_editor_end_stroke (self);
  self->was_cut = is_cut;
  if (is_cut)
    llk_editor_tell (self, _ ("Some tiles no longer fit. Undo brings them back."));
}

void
llk_editor_set_rules (LlkEditor *self, LlkLinkRule rule, gboolean outside)
{
  self->draft->field->rule = rule;
  self->draft->field->outside = outside;
  llk_editor_end_stroke (self);
}

void
llk_editor_unfill (LlkEditor *self)
{
  llk_draft_unfill (self->draft);
  llk_editor_end_stroke (self);
}

/* Takes @draft. */
static void
replace_draft (LlkEditor *self, LlkDraft *draft)
{
  llk_draft_free (self->draft);
  self->draft = draft;
}

static void
fill_in_thread (gpointer data, LlkBudget *budget)
{
  Job *job = data;

  job->check = llk_draft_fill (job->draft, job->difficulty, job->latest, job->seed, budget);
}

/* A failure is about the draft without its filled kinds, so the draft itself is then checked again. */
static void
fill_done (gpointer data, gpointer owner)
{
  LlkEditor *self = owner;
  Job *job = data;
  const LlkLinkDifficulty *reached = llk_draft_rate (job->check->wins);

  self->is_filling = FALSE;
  if (job->check->filled == NULL)
    {
      g_autofree char *text = g_strjoin (" ", _ ("It cannot be filled."), _ (job->check->reason), NULL);

      start_check (self);
      llk_editor_tell (self, text);
      return;
    }
  llk_text_replace (&job->check->filled->title, g_strdup (self->draft->title));
  replace_draft (self, llk_draft_copy (job->check->filled));
  add_step (self);
  set_check (self, g_steal_pointer (&job->check));
  if (reached < job->difficulty)
    llk_editor_tell (self, _ ("This is as hard as it got. Obstacles or a closed outside make it harder."));
  else if (reached > job->difficulty)
    llk_editor_tell (self, _ ("This is as easy as it got. Fewer obstacles make it easier."));
}

void
llk_editor_fill (LlkEditor *self, const LlkLinkDifficulty *difficulty, guint64 seed)
{
  static const LlkTaskFuncs funcs = { fill_in_thread, fill_done, job_free };

  add_step (self);
  self->difficulty = difficulty;
  self->is_filling = TRUE;
  start_job (self, &funcs, seed);
}

void
llk_editor_start (LlkEditor *self, LlkDraft *draft)
{
  add_step (self);
  keep_if_own (self, self->draft);
  replace_draft (self, draft != NULL ? draft : llk_draft_new (FIRST_WIDTH, FIRST_HEIGHT));
  self->draft->number = ++self->n_starts;
  g_clear_pointer (&self->start, llk_draft_free);
  self->start = llk_draft_copy (self->draft);
  if (!add_step (self))
    publish (self);
  start_check (self);
}

void
llk_editor_start_from_deal (LlkEditor *self, const LlkNumbers *deal, const char *title, const char *pack,
                            int number)
{
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field = llk_link_board_from_numbers (deal, &line, NULL);
  LlkDraft *draft = llk_draft_new_from_board (field, line);

  if (title != NULL)
    llk_text_replace (&draft->title, g_strdup (title));
  llk_editor_start (self, draft);
  if (pack != NULL)
    llk_editor_set_pack (self, pack, (LlkEditorOrigin){ self->draft, number });
}

static void
copy_title (gpointer draft, gpointer from)
{
  if (draft != NULL && ((LlkDraft *) draft)->number == ((LlkDraft *) from)->number)
    llk_text_replace (&((LlkDraft *) draft)->title, g_strdup (((LlkDraft *) from)->title));
}

/* The title is no step of undo, so every step of this level gets it. */
void
llk_editor_set_title (LlkEditor *self, const char *title)
{
  llk_text_replace (&self->draft->title, g_strdup (title));
  copy_title (self->committed, self->draft);
  copy_title (self->check != NULL ? self->check->filled : NULL, self->draft);
  g_ptr_array_foreach (self->past, copy_title, self->draft);
  g_ptr_array_foreach (self->future, copy_title, self->draft);
  llk_draft_store_save (self->draft);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
llk_editor_set_pack (LlkEditor *self, const char *name, LlkEditorOrigin origin)
{
  llk_text_replace (&self->pack, g_strdup (name));
  g_clear_pointer (&self->origin.level, llk_draft_free);
  self->origin =
      (LlkEditorOrigin){ origin.level != NULL ? llk_draft_copy (origin.level) : NULL, origin.number };
  g_signal_emit (self, signals[PACK_CHANGED], 0);
}

LlkEditorOrigin
llk_editor_get_origin (const LlkEditor *self, const char *pack, const char *title)
{
  const LlkDraft *level = self->origin.level;
  const gboolean is_same = level != NULL && level->number == self->draft->number
                           && g_str_equal (self->pack, pack) && g_str_equal (level->title, title);

  return is_same ? self->origin : (LlkEditorOrigin){ NULL };
}

/* The furthest step of the level that is being drawn. */
static const LlkDraft *
find_furthest (const LlkEditor *self)
{
  for (guint i = 0; i < self->future->len; i++)
    if (((const LlkDraft *) self->future->pdata[i])->number == self->draft->number)
      return self->future->pdata[i];
  return self->draft;
}

/* A step back to another level keeps this one, as starting another does. */
static void
step (LlkEditor *self, GPtrArray *from, GPtrArray *to)
{
  llk_editor_end_stroke (self);
  if (from->len == 0)
    return;
  if (((const LlkDraft *) from->pdata[from->len - 1])->number != self->draft->number)
    keep_if_own (self, find_furthest (self));
  g_ptr_array_add (to, self->draft);
  self->draft = g_ptr_array_steal_index (from, from->len - 1);
  publish (self);
  start_check (self);
}

void
llk_editor_undo (LlkEditor *self)
{
  step (self, self->past, self->future);
}

void
llk_editor_redo (LlkEditor *self)
{
  step (self, self->future, self->past);
}

static void
llk_editor_finalize (GObject *object)
{
  LlkEditor *self = LLK_EDITOR (object);

  llk_task_cancel (&self->task);
  llk_draft_free (self->draft);
  llk_draft_free (self->committed);
  g_free (self->pack);
  g_clear_pointer (&self->origin.level, llk_draft_free);
  g_clear_pointer (&self->start, llk_draft_free);
  g_clear_pointer (&self->check, llk_draft_check_free);
  g_ptr_array_unref (self->past);
  g_ptr_array_unref (self->future);
  G_OBJECT_CLASS (llk_editor_parent_class)->finalize (object);
}

static void
llk_editor_class_init (LlkEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_editor_finalize;
  signals[CHANGED] = llk_signal_new (klass, "changed", G_TYPE_NONE);
  signals[BRUSH_CHANGED] = llk_signal_new (klass, "brush-changed", G_TYPE_NONE);
  signals[PACK_CHANGED] = llk_signal_new (klass, "pack-changed", G_TYPE_NONE);
  signals[CHECKED] = llk_signal_new (klass, "checked", G_TYPE_NONE);
  signals[REMARK] = llk_signal_new (klass, "remark", G_TYPE_STRING);
}

static void
llk_editor_init (LlkEditor *self)
{
  self->brush = (LlkBrush){ LLK_TOOL_TILE, 1, FIRST_FUSE };
  self->difficulty = llk_link_difficulty_find ("normal");
  self->past = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_draft_free);
  self->future = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_draft_free);
}

LlkEditor *
llk_editor_new (char **problem)
{
  LlkEditor *self = g_object_new (LLK_TYPE_EDITOR, NULL);

  self->draft = llk_draft_store_load (problem);
  if (self->draft == NULL)
    self->draft = llk_draft_new (FIRST_WIDTH, FIRST_HEIGHT);
  self->committed = llk_draft_copy (self->draft);
  start_check (self);
  return self;
}
