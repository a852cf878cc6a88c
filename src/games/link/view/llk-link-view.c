#include "games/link/view/llk-link-view.h"

#include "core/llk-text.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "paint/themes/llk-picture-cache.h"
#include "paint/themes/llk-theme-own.h"

#include <glib/gi18n.h>

#define DIMMING_MS 300
#define PULSE_MS 900

static void
link_view_clear (LlkView *view)
{
  LlkLinkView *self = (LlkLinkView *) view;

  llk_link_view_clear_feedback (self);
  llk_link_view_show_note (view, NULL);

  llk_link_view_clear_popups (self);
  llk_link_view_drop_beam_images (self);
  llk_link_cheer_clear (&self->cheer);
  g_clear_pointer (&self->tiles, llk_tiles_free);
  g_clear_pointer (&self->theme, llk_theme_free);
  g_free (self->theme_id);
  g_free (self->faces);
  g_free (self->room_faces);
  g_free (self->sprites.all);
  g_clear_pointer (&self->mark_images, g_hash_table_unref);
  g_clear_pointer (&self->mark_changes, g_array_unref);
}

static void
load_theme (LlkLinkView *self, const char *id)
{
  const LlkView *view = &self->parent;
  g_autoptr (GError) error = NULL;

  g_free (self->theme_id);
  self->theme_id = g_strdup (id);
  g_clear_pointer (&self->theme, llk_theme_free);
  self->theme = llk_theme_load (id, &error);
  self->theme_age = llk_picture_cache_count_changes ();
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING))
    {
      self->theme = llk_theme_load (LLK_THEME_FALLBACK, NULL);
      llk_view_say (view, LLK_VOICE_SHOWN, "%s", error->message);
    }
  else if (self->theme == NULL)
    {
      self->theme = llk_theme_load (LLK_THEME_FALLBACK, NULL);
      /* Translators: the first %s is a sentence that says what is wrong with a theme. */
      llk_view_say (view, LLK_VOICE_LASTING, _ ("%s. Showing “%s” instead."), error->message,
                    self->theme->name);
    }
  else if (self->theme->problems != NULL)
    llk_view_say (view, LLK_VOICE_LASTING, "%s", self->theme->problems);
  llk_link_view_shuffle_faces (self);
}

static void
link_view_restyle (LlkView *view, const LlkOptions *style)
{
  LlkLinkView *self = (LlkLinkView *) view;
  const char *id = llk_options_get (style, "theme", LLK_THEME_FALLBACK);

  llk_link_cheer_clear (&self->cheer);
  g_clear_pointer (&self->tiles, llk_tiles_free);
  if (g_strcmp0 (id, self->theme_id) != 0
      || (g_str_has_prefix (id, LLK_THEME_OWN_PREFIX)
          && self->theme_age != llk_picture_cache_count_changes ()))
    load_theme (self, id);
  self->theme->shows_numerals = llk_options_is (style, "numerals", "true");
  self->line_style = llk_line_style_find (llk_options_get (style, "link-line", NULL));
  self->tile_back = llk_tile_back_find (llk_options_get (style, "tile-back", NULL));
}

/* Call while self->state is still the position before the link. */
static void
show_link (LlkLinkView *self, LlkLinkPair pair, const LlkLinkState *after)
{
  const int combo = self->combo.count;
  g_autofree char *name = llk_link_view_name_kind (self, llk_link_field_get (self->state->field, pair.from));
  g_autofree char *sound = g_strdup_printf ("link-%d", MIN (combo, LLK_LINK_TOP_COMBO));
  const guint n_pairs = after->n_tiles / 2;

  llk_view_sound (&self->parent, sound);
  llk_link_view_add_beam (self, pair, 0);
  llk_link_view_add_popup (self, pair.to, after);
  if (n_pairs > 0)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN,
                  ngettext ("Linked %s. %u pair left.", "Linked %s. %u pairs left.", n_pairs), name, n_pairs);
  else
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, _ ("Linked %s."), name);
  if (n_pairs > 0 && combo > 1)
    /* Translators: spoken after a link; %d counts quick links in a row. */
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, _ ("Combo %d."), combo);
}

static void
show_hint (LlkLinkView *self, const LlkMove *move)
{
  const LlkLinkField *field = self->state->field;
  const LlkLinkPair pair = llk_link_move_get_pair (move);
  const LlkLinkKind kind = llk_link_field_get (field, pair.from);
  g_autofree char *name = llk_link_view_name_kind (self, kind);

  llk_view_sound (&self->parent, "hint");
  self->pulse = llk_view_span (&self->parent, 0, PULSE_MS);
  self->parent.cursor = self->update.cell = pair.from;
  self->has_mistake = FALSE;
  self->went_to_partner = FALSE;

  /* A third tile of the kind, left selected, would turn the next click into another move. */
  if (self->selected != LLK_LINK_NO_TILE && self->sprites.all[self->selected].kind == kind
      && !llk_link_pair_holds (pair, self->sprites.all[self->selected].cell))
    self->selected = LLK_LINK_NO_TILE;

  llk_view_say (&self->parent, LLK_VOICE_SPOKEN, _ ("Hint: %s, row %d, column %d, with row %d, column %d"),
                name, pair.from.row + 1, pair.from.column + 1, pair.to.row + 1, pair.to.column + 1);
  if (move->verb == LLK_LINK_VERB_GUESS)
    llk_view_say (&self->parent, LLK_VOICE_SHOWN, "%s", _ ("This hint may not be safe"));
}

static void
show_shuffle (LlkLinkView *self, const LlkMove *move, const LlkLinkState *after)
{
  const int lives = after->arcade.lives;

  llk_view_sound (&self->parent, "shuffle");
  if (after->mode->limits_help
      && llk_link_mark_events_announce_removal (&self->parent, self->state->field, after->field, lives))
    return;
  if (move->verb == LLK_LINK_VERB_RESCUE)
    llk_view_say (&self->parent, LLK_VOICE_SHOWN,
                  ngettext ("No pair could be linked, so the tiles are shuffled. %d life left.",
                            "No pair could be linked, so the tiles are shuffled. %d lives left.", lives),
                  lives);
  else if (after->mode->limits_help)
    llk_view_say (&self->parent, LLK_VOICE_SHOWN,
                  ngettext ("Tiles shuffled. %d life left.", "Tiles shuffled. %d lives left.", lives), lives);
  else
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", _ ("Tiles shuffled."));
}

static void
show_deal (LlkLinkView *self, const LlkLinkState *state, const LlkOptions *options)
{
  const guint64 look = (guint32) llk_options_get_int (options, LLK_OPTION_LOOK, 0);

  llk_link_view_clear_popups (self);
  llk_link_view_drop_beam_images (self);
  memset (self->beams, 0, sizeof self->beams);
  self->update = (LlkLinkUpdate){ 0 };
  self->parent.cursor = LLK_CELL (0, 0);
  self->last_pressed = LLK_LINK_NO_TILE;
  self->is_rectangle = (int) state->n_dealt == state->field->width * state->field->height;
  self->is_own_puzzle = llk_options_is (options, "grade", LLK_LINK_GRADE_OWN);
  llk_text_replace (&self->room_faces, g_strdup (llk_options_get (options, LLK_OPTION_ROOM_FACES, NULL)));
  for (int i = 0; i < LLK_N_SEAT_COLORS; i++)
    self->others_selected[i] = LLK_LINK_NO_TILE;
  self->faces_seed = look != 0 ? look << 8 | (guint) state->arcade.stage : 0;
  llk_link_view_shuffle_faces (self);
}

static LlkLinkMotion
show_change (LlkLinkView *self, const LlkChange *change)
{
  const LlkLinkState *after = (const LlkLinkState *) change->state;
  const gboolean has_pair = change->move != NULL && change->move->verb == LLK_LINK_VERB_LINK;

  self->has_mistake = has_pair && change->cause == LLK_CAUSE_REWOUND;
  if (!has_pair || self->has_mistake)
    {
      g_clear_pointer (&self->mark_changes, g_array_unref);
      self->mark_changes = g_array_new (FALSE, FALSE, sizeof (LlkLinkMarkChange));
    }
  if (change->cause != LLK_CAUSE_MOVED && change->cause != LLK_CAUSE_UPDATED)
    self->combo = (LlkCombo){ 0 };
  if (change->cause == LLK_CAUSE_STARTED || after->deal != self->state->deal)
    {
      show_deal (self, after, change->options);
      return LLK_LINK_MOTION_DEAL;
    }

  if (self->has_mistake)
    self->mistake = llk_link_move_get_pair (change->move);
  else if (change->cause == LLK_CAUSE_UPDATED)
    llk_link_view_show_update (self, after->field);
  else if (has_pair && change->seat != 0)
    {
      llk_link_view_extend_combo (self, after, change->time_ms);
      llk_view_sound (&self->parent, "other-link");
      llk_link_view_add_beam (self, llk_link_move_get_pair (change->move), change->seat);
    }
  else if (has_pair)
    {
      llk_link_view_extend_combo (self, after, change->time_ms);
      show_link (self, llk_link_move_get_pair (change->move), after);
      llk_link_mark_events_announce (&self->parent, self->state->field, llk_link_move_get_pair (change->move),
                                     self->mark_changes);
    }
  else if (change->move != NULL)
    show_shuffle (self, change->move, after);

  if (after->n_tiles == self->state->n_tiles)
    return LLK_LINK_MOTION_SHUFFLE;
  return after->n_tiles < self->state->n_tiles ? LLK_LINK_MOTION_REMOVE : LLK_LINK_MOTION_RESTORE;
}

/* Announces a tile that has slid, or come back, under the cursor. */
static void
say_new_tile_at_cursor (const LlkLinkView *self, const LlkLinkState *before)
{
  const LlkLinkField *field = self->state->field;
  const int index = llk_link_field_index (field, self->parent.cursor);
  g_auto (LlkCellInfo) info = llk_link_view_describe_cell (&self->parent, self->parent.cursor);

  if (llk_link_is_tile (field->kinds[index]) && field->kinds[index] != before->field->kinds[index])
    /* Translators: %s is the tile that has come under the keyboard's cursor. */
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, _ ("Now on %s."), info.face);
}

static gboolean
is_by_others (const LlkChange *change)
{
  return change->cause == LLK_CAUSE_UPDATED || change->seat != 0;
}

/* A tile stays in hand through a link of two others, wherever it slides, and through whatever others do that
 * leaves it free. */
static gboolean
stays_in_hand (const LlkLinkView *self, const LlkChange *change, int id)
{
  const LlkLinkField *field = self->state->field;
  const gboolean is_link = change->cause == LLK_CAUSE_MOVED && change->move->verb == LLK_LINK_VERB_LINK;
  LlkCell cell;

  if (!llk_link_field_find_tile (field, id, &cell))
    return FALSE;
  return is_link || (change->cause == LLK_CAUSE_UPDATED && llk_link_field_can_pick (field, cell));
}

static void
link_view_changed (LlkView *view, const LlkChange *change, const LlkState *old)
{
  LlkLinkView *self = (LlkLinkView *) view;
  const LlkLinkKind lit = self->lit;
  LlkLinkMotion motion;

  llk_link_view_clear_feedback (self);
  if (is_by_others (change))
    self->lit = lit;
  llk_link_view_show_note (view, NULL);
  if (change->cause == LLK_CAUSE_TIME
      || (change->cause == LLK_CAUSE_MOVED && change->move->verb == LLK_LINK_VERB_UNDECIDED))
    {
      self->state = (const LlkLinkState *) view->state;
      return;
    }
  if (change->cause == LLK_CAUSE_MOVED && ((const LlkLinkState *) change->state)->has_hint)
    {
      self->state = (const LlkLinkState *) view->state;
      show_hint (self, change->move);
      return;
    }

  motion = show_change (self, change);
  self->was_shuffled = motion == LLK_LINK_MOTION_SHUFFLE;
  self->state = (const LlkLinkState *) view->state;
  view->floor = (guint) self->state->field->outside + 2 * self->state->field->rule;
  view->table = self->state->scenery;
  llk_link_sprites_follow (&self->sprites, self->state->field, motion, view);
  self->is_stuck = self->state->n_tiles > 0 && !self->state->can_link;
  self->dimming = llk_view_span (view, LLK_LINK_BEAM_MS, DIMMING_MS);
  if (!stays_in_hand (self, change, self->selected))
    self->selected = LLK_LINK_NO_TILE;
  self->hovered = LLK_LINK_NO_TILE;
  if (!is_by_others (change) || !stays_in_hand (self, change, self->dragged))
    self->dragged = LLK_LINK_NO_TILE;
  if (motion != LLK_LINK_MOTION_DEAL)
    say_new_tile_at_cursor (self, (const LlkLinkState *) old);
}

static gboolean
get_score_state (const LlkView *view, LlkScoreState *score_state)
{
  const LlkLinkState *state = ((const LlkLinkView *) view)->state;

  *score_state = (LlkScoreState){ state->arcade.score, state->arcade.lives };
  return state->mode->is_timed;
}

const char *const llk_link_style_keys[] = { "theme", "numerals", "link-line", "tile-back", NULL };

static const LlkControl controls[] = {
  LLK_READER_CONTROLS,
  [LLK_LINK_CONTROL_PICK] = { "pick", N_ ("Select or link a tile"), "space Return" },
  [LLK_LINK_CONTROL_CANCEL] = { "cancel", N_ ("Deselect"), "Escape" },
  [LLK_LINK_CONTROL_NEXT] = { "next", N_ ("Go to the next tile of the same kind"), "n" },
  [LLK_LINK_CONTROL_MATCH] = { "match", N_ ("Go to a tile that links with this one (counts as help)"), "m" },
  [LLK_LINK_CONTROL_LIGHT] = { "light", N_ ("Highlight every tile of a kind"), "l" },
  { NULL },
};

static const LlkRelief relief = {
  .button = { N_ ("Shuffle"), "win.shuffle" },
  .icon = "llk-shuffle-symbolic",
  .accelerator = "<Control>f",
  .plain_key = "s",
  .automatic = N_ ("No pair was left, so the tiles are shuffled"),
  .lost = N_ ("This board can no longer be cleared"),
  .unproved = N_ ("The game cannot tell which pair is safe"),
  .is_free = N_ ("The game cannot tell which pair is safe. A shuffle now costs no life."),
};

static const LlkViewClass view_class = {
  .size = sizeof (LlkLinkView),
  .clear = link_view_clear,
  .restyle = link_view_restyle,
  .changed = link_view_changed,
  .input = llk_link_view_input,
  .draw = llk_link_view_draw,
  .paint_floor = llk_link_view_paint_floor,
  .illustrate = llk_link_view_illustrate,
  .get_grid = llk_link_view_get_grid,
  .describe_cell = llk_link_view_describe_cell,
};

const LlkGame llk_link_game = {
  .rules = &llk_link_rules,
  .view = &view_class,
  .style_keys = llk_link_style_keys,
  .controls = controls,
  .activities =
      &(const LlkActivityViews){ llk_link_draw_home_picture, get_score_state, llk_link_describe_day },
  .rooms = &llk_link_room_views,
  .help = llk_link_help,
  .custom = &llk_link_custom_form,
  .choosers = llk_link_choosers,
  .relief = &relief,
  .describe_status = llk_link_view_describe_status,
  .describe_scene = llk_link_view_describe_scene,
  .describe_options = llk_link_view_describe_options,
  .get_figures = llk_link_view_get_figures,
  .get_combo = llk_link_view_get_combo,
  .count_combo = llk_link_count_longest_combo,
  .show_note = llk_link_view_show_note,
  .suggest = llk_link_suggest,
};
