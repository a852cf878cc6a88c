#include "games/blocks/view/llk-blocks-view.h"

#include <glib/gi18n.h>

#define LOCK_MS 190
#define CLEAR_MS 180
#define BANNER_MS 1400
#define MOVE_SOUND_GAP (80 * G_TIME_SPAN_MILLISECOND)
#define N_CLEAR_SOUNDS 10
#define GUARD (150 * G_TIME_SPAN_MILLISECOND)

static void
blocks_view_clear (LlkView *view)
{
  LlkBlocksView *self = (LlkBlocksView *) view;

  llk_blocks_view_clear_banners (self);
  llk_blocks_art_clear (&self->art);
  llk_blocks_art_clear (&self->small_art);
  llk_blocks_label_clear (&self->hold_label);
  llk_blocks_label_clear (&self->next_label);
  for (guint i = 0; i < LLK_BLOCKS_N_FIGURES; i++)
    {
      llk_blocks_label_clear (&self->figure_labels[i]);
      llk_blocks_label_clear (&self->value_labels[i]);
    }
}

static void
blocks_view_restyle (LlkView *view, const LlkOptions *style)
{
  LlkBlocksView *self = (LlkBlocksView *) view;
  const int n_previews = llk_options_get_int (style, "previews", LLK_BLOCKS_MAX_PREVIEWS);

  self->style = llk_blocks_style_find (llk_options_get (style, "theme", ""));
  self->background = g_intern_string (llk_options_get (style, "background", "system"));
  self->shows_ghost = !llk_options_is (style, "ghost", "false");
  self->allows_mouse = !llk_options_is (style, "mouse-play", "false");
  self->n_previews = CLAMP (n_previews, 1, LLK_BLOCKS_MAX_PREVIEWS);
  self->repeat_delay_ms = llk_options_get_int (style, "repeat-delay", LLK_BLOCKS_REPEAT_DELAY_MS);
  self->repeat_interval_ms = llk_options_get_int (style, "repeat-interval", LLK_BLOCKS_REPEAT_INTERVAL_MS);
  self->soft_drop = llk_options_is (style, "soft-drop", "instant")
                        ? 0
                        : llk_options_get_int (style, "soft-drop", LLK_BLOCKS_SOFT_DROP);
}

static void
show_lock (LlkBlocksView *self, gboolean is_new_speed, gboolean is_drop)
{
  const LlkView *view = &self->parent;
  const LlkBlocksLock *lock = &self->state->last_lock;
  const gboolean has_banners = llk_blocks_view_add_banners (self, is_new_speed);

  self->guarded_until = is_drop ? 0 : view->now + GUARD;
  self->lock_span = llk_view_span (view, 0, LOCK_MS);
  self->clear_span = (LlkSpan){ 0, 0 };
  if (has_banners)
    self->banner_span = llk_view_span (view, 0, BANNER_MS);
  if (lock->n_lines > 0)
    {
      g_autofree char *sound = g_strdup_printf ("link-%u", CLAMP (lock->combo, 1, N_CLEAR_SOUNDS));

      self->clear_span = llk_view_span (view, 0, CLEAR_MS);
      llk_view_sound (view, is_new_speed ? "stage" : sound);
    }
  else
    llk_view_sound (view, is_drop ? "drop" : "lock");
  llk_blocks_view_announce (self, has_banners);
}

static void
show_change (LlkBlocksView *self, const LlkBlocksState *before, const LlkMove *move)
{
  const LlkView *view = &self->parent;
  const LlkBlocksState *state = self->state;

  if (state->n_locked < before->n_locked)
    {
      self->lock_span = self->clear_span = self->banner_span = (LlkSpan){ 0, 0 };
      llk_view_sound (view, "undo");
      llk_view_say (view, LLK_VOICE_SPOKEN, "%s", _ ("Move undone."));
      llk_blocks_view_announce (self, FALSE);
    }
  else if (state->n_locked != before->n_locked)
    show_lock (self, state->speed > before->speed,
               move != NULL && move->verb == LLK_BLOCKS_VERB_PRESS
                   && move->args[0] == LLK_BLOCKS_KEY_HARD_DROP);
  else if (before->may_hold && !state->may_hold)
    {
      llk_view_sound (view, "hold");
      llk_blocks_view_announce (self, FALSE);
    }
  else if (state->piece.turn != before->piece.turn)
    llk_view_sound (view, "turn");
  else if (state->piece.origin.column != before->piece.origin.column && view->now >= self->quiet_until)
    {
      self->quiet_until = view->now + MOVE_SOUND_GAP;
      llk_view_sound (view, "move");
    }

  /* For a held key, only the final position is spoken, on release. */
  if (move != NULL && move->verb != LLK_BLOCKS_VERB_POINT)
    llk_blocks_view_say_columns (self);
  if (state->mode == LLK_BLOCKS_ZEN && move != NULL
      && (move->verb == LLK_BLOCKS_VERB_RELEASE || move->verb == LLK_BLOCKS_VERB_TAKE_BACK
          || (move->verb == LLK_BLOCKS_VERB_PRESS && move->args[0] > LLK_BLOCKS_KEY_SOFT_DROP)))
    llk_blocks_view_say_landing (self);
}

static void
watch_stack (LlkBlocksView *self, gboolean warns)
{
  const gboolean was_high = self->is_high;

  self->is_high = FALSE;
  for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
    self->is_high |= llk_blocks_get_height (self->state, column) >= LLK_BLOCKS_HIGH_STACK;
  self->parent.floor = 2 * self->state->mode + self->is_high;
  if (self->is_high && !was_high && warns && self->state->status == LLK_STATUS_PLAYING)
    {
      llk_view_sound (&self->parent, "close");
      llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", _ ("The stack is high."));
    }
}

static void
blocks_view_changed (LlkView *view, const LlkChange *change, const LlkState *old)
{
  LlkBlocksView *self = (LlkBlocksView *) view;

  self->state = (const LlkBlocksState *) view->state;
  /* Blocks has no cursor: a screen reader would announce every piece that passed through its cell. */
  view->cursor = LLK_CELL (-1, -1);
  if (old != NULL && (change->cause == LLK_CAUSE_MOVED || change->cause == LLK_CAUSE_TIME))
    {
      show_change (self, (const LlkBlocksState *) old, change->move);
      watch_stack (self, TRUE);
      return;
    }
  watch_stack (self, FALSE);
  self->guarded_until = 0;
  self->lock_span = self->clear_span = self->banner_span = (LlkSpan){ 0, 0 };
  self->has_anchor = FALSE;
  self->said_columns = 0;
}

static LlkGrid
blocks_view_get_grid (const LlkView *view)
{
  return llk_blocks_view_get_layout ((const LlkBlocksView *) view).field;
}

static guint
count_combo (const LlkState *state, const LlkLog *log)
{
  return ((const LlkBlocksState *) state)->longest_combo;
}

static const char *const style_keys[] = { "theme",     "background",   "ghost",
                                          "previews",  "repeat-delay", "repeat-interval",
                                          "soft-drop", "mouse-play",   NULL };

static const LlkControl controls[] = {
  [LLK_BLOCKS_KEY_LEFT] = { "left", N_ ("Move left"), "Left" },
  [LLK_BLOCKS_KEY_RIGHT] = { "right", N_ ("Move right"), "Right" },
  [LLK_BLOCKS_KEY_SOFT_DROP] = { "soft-drop", N_ ("Fall faster"), "Down" },
  [LLK_BLOCKS_KEY_CLOCKWISE] = { "turn", N_ ("Turn clockwise"), "Up x" },
  [LLK_BLOCKS_KEY_ANTICLOCKWISE] = { "turn-back", N_ ("Turn counterclockwise"), "z" },
  [LLK_BLOCKS_KEY_HARD_DROP] = { "hard-drop", N_ ("Drop the piece"), "space" },
  [LLK_BLOCKS_KEY_HOLD] = { "hold", N_ ("Hold the piece"), "c Shift_L Shift_R" },
  [LLK_BLOCKS_KEY_FLIP] = { "flip", N_ ("Turn halfway round"), "a" },
  [LLK_BLOCKS_CONTROL_AGAIN] = { "again", N_ ("Start a new game"), "r", "win.new-game" },
  [LLK_BLOCKS_CONTROL_HEIGHTS] = { "heights", N_ ("Read the heights of the columns aloud"), "h" },
  [LLK_BLOCKS_CONTROL_LANDING] = { "landing", N_ ("Say where the piece would land"), "l" },
  { NULL },
};

static const char *
adjust_custom (LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS], int changed)
{
  values[0] = (LlkCustomValue){ values[0].value, 1, LLK_BLOCKS_MAX_SPEED };
  return NULL;
}

static const LlkCustomForm custom_form = {
  .key = "difficulty",
  .value = "custom",
  .title = N_ ("Custom Start"),
  .fields = { { "custom-level", N_ ("Starting Level") } },
  .adjust = adjust_custom,
};

static const LlkHomeEntry home_entry = { "blocks", N_ ("Blocks"), N_ ("Fill the rows"), LLK_HOME_ENTRY_START,
                                         0x4a4f9e };

static const LlkStartScreen start_screen = { N_ ("Arrows move and turn · Space drops · C holds"),
                                             llk_blocks_list_other_modes };

static const LlkViewClass view_class = {
  .size = sizeof (LlkBlocksView),
  .clear = blocks_view_clear,
  .restyle = blocks_view_restyle,
  .changed = blocks_view_changed,
  .input = llk_blocks_view_input,
  .draw = llk_blocks_view_draw,
  .paint_floor = llk_blocks_view_paint_floor,
  .paint_background = llk_blocks_view_paint_background,
  .illustrate = llk_blocks_view_illustrate,
  .get_grid = blocks_view_get_grid,
  .describe_cell = llk_blocks_view_describe_cell,
};

const LlkGame llk_blocks_game = {
  .rules = &llk_blocks_rules,
  .view = &view_class,
  .style_keys = style_keys,
  .controls = controls,
  .start_screen = &start_screen,
  .home_entry = &home_entry,
  .help = llk_blocks_help,
  .custom = &custom_form,
  .describe_status = llk_blocks_view_describe_status,
  .describe_scene = llk_blocks_view_describe_scene,
  .describe_options = llk_blocks_view_describe_options,
  .get_figures = llk_blocks_view_get_figures,
  .count_combo = count_combo,
  .suggest = llk_blocks_suggest,
};
