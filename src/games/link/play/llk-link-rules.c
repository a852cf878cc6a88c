#include "games/link/play/llk-link-rules.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/levels/llk-link-trail.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/play/llk-link-packs.h"
#include "games/link/solve/llk-link-position.h"

#include <glib/gi18n.h>

/* Longer than the search of a rewind, so that a hint can prove the position that a rewind finds. */
#define HINT_MS 3000

/* In the units of LlkState. */
#define WORK_A_CELL 3
#define WORK_A_TESTED_PAIR 12
#define WORK_A_PATH_LINE 60
#define WORK_A_NUMBER 100

static gboolean
has_equal_neighbors (const LlkLinkField *field)
{
  const LlkLinkKind *kind = field->kinds;

  for (int row = 0; row < field->height; row++)
    for (int column = 0; column < field->width; column++, kind++)
      if (llk_link_is_tile (*kind)
          && ((column > 0 && kind[-1] == *kind) || (row > 0 && kind[-field->width] == *kind)))
        return TRUE;
  return FALSE;
}

/* Stops at the first pair: listing them all would be most of the work of opening a file. */
static gboolean
can_link (const LlkLinkField *field, gint64 *work)
{
  g_autoptr (LlkLinkPosition) position = NULL;

  if (field->marks == NULL && has_equal_neighbors (field))
    return TRUE;
  position = llk_link_position_new (field);
  *work += field->width * field->height * WORK_A_CELL * 3;
  for (guint first = 0; first < position->n_numbers; first++)
    {
      const LlkLinkPlace from = position->places[first];
      const gboolean is_walled_in = field->marks == NULL && (position->rows[from.y] >> (from.x - 1) & 7) == 7
                                    && (position->columns[from.x] >> (from.y - 1) & 7) == 7;

      for (guint second = first + 1; !is_walled_in && second < position->kind_ends[first]; second++)
        {
          *work += WORK_A_TESTED_PAIR;
          if (llk_link_position_can_link (position, first, second))
            return TRUE;
        }
    }
  return FALSE;
}

/* Call after every change to the field. */
static void
settle (LlkLinkState *self)
{
  const LlkLinkField *field = self->field;

  self->parent.work += field->width * field->height * WORK_A_CELL
                       * ((field->rule == LLK_LINK_RULE_STILL ? 1 : 2) + (field->marks != NULL ? 4 : 0));
  self->n_tiles = llk_link_field_count_tiles (field);
  self->can_link = can_link (field, &self->parent.work);
  self->has_hint = FALSE;
  self->is_undecided = FALSE;
}

/* Takes @field. The line is replayed before it is kept, so a proof can always be trusted. */
static gboolean
set_board (LlkLinkState *self, LlkLinkField *field, const GArray *line, GError **error)
{
  LlkLinkProof *proof = line->len > 0 ? llk_link_proof_new (field, line) : NULL;

  if (line->len > 0 && proof == NULL)
    {
      llk_link_field_free (field);
      llk_refuse (error, _ ("The board’s winning line does not win"));
      return FALSE;
    }

  g_clear_pointer (&self->field, llk_link_field_free);
  g_clear_pointer (&self->proof, g_array_unref);
  self->field = field;
  self->proof = proof;
  settle (self);
  return TRUE;
}

/* Starts a new board, which in arcade is that of @stage. */
static gboolean
set_deal (LlkLinkState *self, const LlkNumbers *deal, int stage, GError **error)
{
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field = llk_link_board_from_numbers (deal, &line, error);

  if (field == NULL
      || (self->mode->stages != LLK_LINK_STAGES_NONE
          && !llk_link_arcade_check_board (&self->arcade, stage, field, line, error))
      || !set_board (self, g_steal_pointer (&field), line, error))
    return FALSE;
  g_clear_pointer (&self->deal, g_array_unref);
  self->deal = g_array_ref ((LlkNumbers *) deal);
  self->n_dealt = self->n_tiles;
  return TRUE;
}

static LlkNumbers *
link_read_board (GBytes *bytes, LlkOptions *options, char **note, GError **error)
{
  g_autoptr (LlkLinkFile) file = llk_link_file_parse (bytes, error);

  if (file == NULL)
    return NULL;
  if (file->words->len == 0)
    {
      llk_impossible (error, _ ("The board has no tiles"));
      return NULL;
    }

  if (note != NULL)
    *note = g_steal_pointer (&file->note);
  llk_link_file_keep_numbered_kinds (file);
  llk_options_keep_only (options, (const char *[]){ NULL });
  llk_options_set (options, "rule", llk_link_rule_to_id (file->field->rule));
  return llk_link_board_to_numbers (file->field, NULL);
}

static LlkState *
link_start (const LlkOptions *options, const LlkNumbers *deal, GError **error)
{
  LlkLinkState self = { .parent = { &llk_link_rules },
                        .mode = llk_link_mode_find (options, error),
                        .level = llk_link_mode_get_level (options),
                        .par_seconds = llk_link_mode_get_par (options),
                        .scenery = llk_link_mode_get_scenery (options) };

  if (self.mode == NULL || (self.mode->start != NULL && !self.mode->start (&self.arcade, options, error))
      || !set_deal (&self, deal, self.arcade.stage, error))
    return NULL;
  return g_memdup2 (&self, sizeof self);
}

void
llk_link_state_set_field (LlkLinkState *self, const LlkLinkField *field)
{
  g_clear_pointer (&self->field, llk_link_field_free);
  self->field = llk_link_field_copy (field);
  settle (self);
}

LlkLinkState *
llk_link_state_new (const LlkLinkField *field)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkLinkField) kinds = llk_link_field_new (2, (int) llk_link_difficulties[0].n_kinds);
  LlkLinkState *self = g_new0 (LlkLinkState, 1);

  for (int i = 0; i < kinds->width * kinds->height; i++)
    kinds->kinds[i] = (LlkLinkKind) (i / 2 + 1);
  *self = (LlkLinkState){ .parent = { &llk_link_rules },
                          .mode = llk_link_mode_find (options, NULL),
                          .n_dealt = field->width * field->height,
                          .deal = llk_link_board_to_numbers (kinds, NULL) };
  llk_link_state_set_field (self, field);
  return self;
}

static LlkState *
link_copy (const LlkState *state)
{
  LlkLinkState *copy = g_memdup2 (state, sizeof (LlkLinkState));

  copy->field = llk_link_field_copy (copy->field);
  g_array_ref (copy->deal);
  if (copy->proof != NULL)
    g_array_ref (copy->proof);
  return &copy->parent;
}

static void
link_free (LlkState *state)
{
  LlkLinkState *self = (LlkLinkState *) state;

  llk_link_field_free (self->field);
  g_clear_pointer (&self->proof, g_array_unref);
  g_array_unref (self->deal);
  g_free (self);
}

static gboolean
has_next_stage (const LlkLinkState *self)
{
  return self->mode->stages == LLK_LINK_STAGES_ALL && self->arcade.stage < LLK_LINK_N_STAGES;
}

static LlkOutcome
apply_link (LlkLinkState *self, const LlkMove *move, GError **error)
{
  if (!llk_link_field_play (self->field, llk_link_move_get_pair (move), error))
    return LLK_OUTCOME_REFUSED;
  settle (self);
  if (self->mode->is_timed)
    llk_link_arcade_note_link (&self->arcade, self->n_tiles == 0);
  if (self->n_tiles == 0 && self->mode->stages == LLK_LINK_STAGES_ALL && !has_next_stage (self))
    llk_link_arcade_finish_run (&self->arcade);
  return LLK_OUTCOME_ACCEPTED;
}

static gboolean
shuffle_costs_life (const LlkLinkState *self)
{
  return self->mode->limits_help && !self->is_undecided;
}

/* Arcade has no undo, so there a burnt fuse is paid for with a shuffle. The others go out with it, or the
 * next could take another life a move later. */
static LlkLinkField *
copy_to_shuffle (const LlkLinkState *self)
{
  LlkLinkField *field = llk_link_field_copy (self->field);

  if (self->mode->limits_help && llk_link_field_is_burnt (field))
    llk_link_field_put_out_fuses (field);
  return field;
}

static LlkOutcome
apply_shuffle (LlkLinkState *self, const LlkMove *move, GError **error)
{
  const gboolean costs_life = shuffle_costs_life (self);
  g_autoptr (LlkLinkField) before = copy_to_shuffle (self);
  g_autoptr (LlkLinkField) field = NULL;
  g_autoptr (GArray) line = NULL;

  if (self->n_tiles == 0)
    return llk_refuse (error, _ ("No tiles are left to shuffle"));
  if (llk_link_field_is_burnt (before))
    return llk_refuse (error, _ ("A fuse has burnt down"));
  if (costs_life && self->arcade.lives == 0)
    return llk_refuse (error, _ ("A shuffle costs a life, and none is left"));
  if (move->data == NULL)
    return LLK_OUTCOME_NEEDS_DATA;

  field = llk_link_board_from_numbers (move->data, &line, error);
  if (field == NULL)
    return LLK_OUTCOME_REFUSED;
  if (self->mode->limits_help && field->marks == NULL)
    g_clear_pointer (&before->marks, g_free);
  if (!llk_link_field_carry_ids (before, field))
    return llk_refuse (error, _ ("A shuffle must keep the same tiles and stones"));
  if (!set_board (self, g_steal_pointer (&field), line, error))
    return LLK_OUTCOME_REFUSED;

  if (costs_life)
    self->arcade.lives--;
  self->assisted |= !self->mode->limits_help;
  return LLK_OUTCOME_ACCEPTED;
}

static LlkOutcome
apply_rescue (LlkLinkState *self, const LlkMove *move, GError **error)
{
  if (!self->mode->limits_help || self->can_link)
    return llk_refuse (error, _ ("Only a stuck arcade board is rescued"));
  return apply_shuffle (self, move, error);
}

static LlkOutcome
apply_stage (LlkLinkState *self, const LlkMove *move, GError **error)
{
  if (self->n_tiles > 0 || !has_next_stage (self))
    return llk_refuse (error, _ ("No next stage is waiting"));
  if (move->data == NULL)
    return LLK_OUTCOME_NEEDS_DATA;
  if (!set_deal (self, move->data, self->arcade.stage + 1, error))
    return LLK_OUTCOME_REFUSED;
  llk_link_arcade_begin_stage (&self->arcade, self->arcade.stage + 1);
  return LLK_OUTCOME_ACCEPTED;
}

static LlkOutcome
apply_hint (LlkLinkState *self, const LlkMove *move, GError **error)
{
  const LlkLinkPair pair = llk_link_move_get_pair (move);
  g_autoptr (GArray) line = NULL;
  LlkLinkProof *proof;

  if (self->mode->limits_help && self->arcade.hints == 0 && !self->has_hint)
    return llk_refuse (error, _ ("No hints are left"));
  if (!llk_link_find_path (self->field, pair.from, pair.to, NULL))
    return llk_refuse (error, _ ("The hint is not a pair that can be linked"));

  if (move->data != NULL)
    {
      line = llk_link_line_from_numbers (self->field, move->data, 0, error);
      if (line == NULL)
        return LLK_OUTCOME_REFUSED;
      proof = llk_link_proof_new (self->field, line);
      if (proof == NULL)
        return llk_refuse (error, _ ("The board’s winning line does not win"));
      g_clear_pointer (&self->proof, g_array_unref);
      self->proof = proof;
    }

  if (!self->mode->limits_help)
    self->assisted = TRUE;
  else if (!self->has_hint)
    self->arcade.hints--;
  self->has_hint = TRUE;
  self->hint = pair;
  return LLK_OUTCOME_ACCEPTED;
}

static LlkOutcome
apply_undecided (LlkLinkState *self, const LlkMove *move, GError **error)
{
  if (!self->mode->limits_help || self->arcade.hints == 0 || !self->can_link)
    return llk_refuse (error, _ ("No hints are left"));
  self->is_undecided = TRUE;
  return LLK_OUTCOME_ACCEPTED;
}

static LlkOutcome
link_apply (LlkState *state, const LlkMove *move, GError **error)
{
  static LlkOutcome (*const appliers[]) (LlkLinkState *, const LlkMove *, GError **) = {
    [LLK_LINK_VERB_LINK] = apply_link,           [LLK_LINK_VERB_SHUFFLE] = apply_shuffle,
    [LLK_LINK_VERB_HINT] = apply_hint,           [LLK_LINK_VERB_GUESS] = apply_hint,
    [LLK_LINK_VERB_RESCUE] = apply_rescue,       [LLK_LINK_VERB_STAGE] = apply_stage,
    [LLK_LINK_VERB_UNDECIDED] = apply_undecided,
  };
  const LlkLinkField *field = ((LlkLinkState *) state)->field;
  const int n_cells = field->width * field->height;

  state->work = (field->width + field->height) * WORK_A_PATH_LINE + n_cells / 2;
  if (move->data != NULL)
    state->work +=
        (gint64) move->data->len * (WORK_A_NUMBER + (field->marks != NULL ? n_cells * WORK_A_CELL : 0))
        + (LLK_LINK_MAX_CELLS + n_cells * 2) * WORK_A_CELL;
  return appliers[move->verb]((LlkLinkState *) state, move, error);
}

static gboolean
link_advance (LlkState *state, gint64 time_ms)
{
  LlkLinkState *self = (LlkLinkState *) state;

  if (!self->mode->is_timed || self->n_tiles == 0)
    return FALSE;
  self->arcade.now_ms = time_ms;
  return llk_link_arcade_is_out_of_time (&self->arcade);
}

static LlkNumbers *
link_prepare (const LlkState *state, const LlkMove *move, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkState *self = (const LlkLinkState *) state;
  LlkRandom random = llk_random_seeded (seed);
  g_autoptr (LlkLinkField) field = copy_to_shuffle (self);
  g_autoptr (GArray) line = NULL;

  if (move->verb == LLK_LINK_VERB_STAGE)
    return llk_link_arcade_deal (&self->arcade, self->arcade.stage + 1, seed, budget, error);

  /* A life always buys a board that can be won: if none is found with the marks, they are taken away. */
  if (self->mode->limits_help && field->marks != NULL)
    {
      line = llk_link_shuffle (field, &random, budget, NULL);
      if (line == NULL)
        g_clear_pointer (&field->marks, g_free);
    }
  if (line == NULL)
    line = llk_link_shuffle (field, &random, budget, error);
  return line != NULL ? llk_link_board_to_numbers (field, line) : NULL;
}

static LlkStatus
get_status (const LlkLinkState *self)
{
  if (self->n_tiles == 0)
    return has_next_stage (self) ? LLK_STATUS_BETWEEN : LLK_STATUS_WON;
  if (self->mode->is_timed && llk_link_arcade_is_out_of_time (&self->arcade))
    return LLK_STATUS_LOST;
  if (!self->can_link)
    return self->mode->limits_help && self->arcade.lives == 0 ? LLK_STATUS_LOST : LLK_STATUS_STUCK;
  return LLK_STATUS_PLAYING;
}

static gboolean
allows_shuffle (const LlkLinkState *self, LlkStatus status)
{
  if (self->mode->limits_help)
    return status == LLK_STATUS_PLAYING && (self->arcade.lives > 0 || self->is_undecided);
  if (self->mode->is_puzzle)
    return FALSE;
  return status == LLK_STATUS_PLAYING
         || (status == LLK_STATUS_STUCK && !llk_link_field_is_burnt (self->field));
}

static LlkSummary
link_summarize (const LlkState *state)
{
  const LlkLinkState *self = (const LlkLinkState *) state;
  const LlkLinkMode *mode = self->mode;
  const LlkLinkArcade *arcade = &self->arcade;
  const LlkStatus status = get_status (self);
  const gboolean is_playing = status == LLK_STATUS_PLAYING;
  const gboolean is_stuck = status == LLK_STATUS_STUCK;
  const gboolean allows_undo = !mode->is_timed && self->n_tiles > 0;
  LlkSummary summary = {
    .status = status,
    .assisted = self->assisted,
    .allows_undo = allows_undo,
    .allows_rewind = allows_undo,
    .allows_hint = is_playing && (!mode->limits_help || arcade->hints > 0),
    .allows_shuffle = allows_shuffle (self, status),
    .relief_costs_life = shuffle_costs_life (self),
    .has_lesson = llk_link_journey_has_lesson (self->level),
    .is_puzzle = mode->is_puzzle,
    .deadline_ms = arcade->deadline_ms,
    .allowance_ms = arcade->allowance_ms,
    .ranking = mode->is_timed ? LLK_RANK_BY_SCORE : LLK_RANK_BY_TIME,
    .score = arcade->score,
    .par_seconds = self->par_seconds,
    .stage = mode->stages == LLK_LINK_STAGES_ALL ? arcade->stage : 0,
    .done = mode->is_timed ? 0 : (self->n_dealt - self->n_tiles) / 2,
    .goal = mode->is_timed ? 0 : self->n_dealt / 2,
  };

  if (is_stuck && mode->limits_help)
    summary.way_on = "rescue";
  else if (status == LLK_STATUS_BETWEEN)
    summary.way_on = "stage";
  return summary;
}

static LlkNumbers *
link_share (const LlkState *state, LlkOptions *options, GError **error)
{
  const LlkLinkState *self = (const LlkLinkState *) state;

  if (self->mode->shared_as != NULL)
    {
      llk_options_set (options, "mode", self->mode->shared_as);
      llk_options_set_int (options, "stage", self->arcade.stage);
    }
  return g_array_ref (self->deal);
}

static const char *const option_keys[] = { "mode",  "stage",        "layout",         "difficulty",
                                           "rule",  "custom-width", "custom-height",  "custom-kinds",
                                           "marks", "grade",        LLK_OPTION_LEVEL, LLK_OPTION_RACE,
                                           NULL };

static const LlkVerb verbs[] = {
  [LLK_LINK_VERB_LINK] = { "link", 4, FALSE },
  [LLK_LINK_VERB_SHUFFLE] = { "shuffle", 0, FALSE, LLK_HELP_SHUFFLE },
  [LLK_LINK_VERB_HINT] = { "hint", 4, TRUE, LLK_HELP_HINT },
  [LLK_LINK_VERB_GUESS] = { "guess", 4, TRUE, LLK_HELP_HINT },
  [LLK_LINK_VERB_RESCUE] = { "rescue", 0, TRUE },
  [LLK_LINK_VERB_STAGE] = { "stage", 0, TRUE },
  [LLK_LINK_VERB_UNDECIDED] = { "undecided", 0, TRUE, .version = 2 },
  { NULL },
};

const LlkRules llk_link_rules = {
  .id = "link",
  .title = N_ ("Lianliankan"),
  .option_keys = option_keys,
  .modes = llk_link_mode_ids,
  .coach = &llk_link_coach,
  .racing = &llk_link_racing,
  .format_2_option = "design",
  .relief = "shuffle",
  .verbs = verbs,
  .deal = llk_link_mode_deal,
  .start = link_start,
  .copy = link_copy,
  .free = link_free,
  .apply = link_apply,
  .advance = link_advance,
  .prepare = link_prepare,
  .summarize = link_summarize,
  .solver = &(const LlkSolver){ llk_link_think, HINT_MS },
  .boards = &(const LlkBoardFiles){ link_read_board, link_share },
  .checks = &(const LlkOptionChecks){ llk_link_mode_reconcile, llk_link_mode_find_faulty_key,
                                      llk_link_arcade_is_retired },
  .get_levels = llk_link_journey_get,
  .trail = &(const LlkTrail){ LLK_LINK_TRAIL_LAST, llk_link_journey_get_chapter },
  .packs = &llk_link_packs,
};
