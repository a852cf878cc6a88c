#include "games/link/play/llk-link-arcade.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-serialize.h"

#include <glib/gi18n.h>

#define BAND_WIDTH 30

static const LlkLinkRule stage_rules[LLK_LINK_N_STAGES] = {
  LLK_LINK_RULE_STILL,   LLK_LINK_RULE_DOWN,       LLK_LINK_RULE_LEFT,       LLK_LINK_RULE_APART_V,
  LLK_LINK_RULE_APART_H, LLK_LINK_RULE_TOGETHER_V, LLK_LINK_RULE_TOGETHER_H, LLK_LINK_RULE_SHEAR_H,
  LLK_LINK_RULE_SHEAR_V, LLK_LINK_RULE_OUTWARD,    LLK_LINK_RULE_INWARD,
};

/* Tuned with bench-link-arcade. */
static const struct
{
  int lives;
  int hints;
  int pair_ms;
} difficulty_tunings[LLK_LINK_N_DIFFICULTIES] = {
  { 2, 4, 2800 }, { 2, 4, 3500 }, { 3, 6, 4200 }, { 4, 8, 5500 }, { 5, 10, 5800 }
};

/* The limits keep every score inside an int. */
static const struct
{
  const char *key;
  glong offset;
  int least;
  int most;
} numbers[] = {
  { "columns", G_STRUCT_OFFSET (LlkLinkTuning, columns), 1, LLK_LINK_MAX_SIDE },
  { "rows", G_STRUCT_OFFSET (LlkLinkTuning, rows), 1, LLK_LINK_MAX_SIDE },
  { "kinds", G_STRUCT_OFFSET (LlkLinkTuning, kinds), 1, LLK_LINK_MAX_CELLS / 2 },
  { "lives", G_STRUCT_OFFSET (LlkLinkTuning, lives), 0, 99 },
  { "hints", G_STRUCT_OFFSET (LlkLinkTuning, hints), 0, 99 },
  { "pair-ms", G_STRUCT_OFFSET (LlkLinkTuning, pair_ms), 1, 60000 },
  { "refund-ms", G_STRUCT_OFFSET (LlkLinkTuning, refund_ms), 0, 60000 },
  { "combo-ms", G_STRUCT_OFFSET (LlkLinkTuning, combo_ms), 0, 60000 },
  { "max-combo", G_STRUCT_OFFSET (LlkLinkTuning, max_combo), 1, 100 },
  { "pair-points", G_STRUCT_OFFSET (LlkLinkTuning, pair_points), 0, 100 },
  { "second-points", G_STRUCT_OFFSET (LlkLinkTuning, second_points), 0, 100 },
};

LlkLinkRule
llk_link_stage_get_rule (int stage)
{
  g_return_val_if_fail (stage >= 1 && stage <= LLK_LINK_N_STAGES, LLK_LINK_RULE_STILL);

  return stage_rules[stage - 1];
}

void
llk_link_arcade_tune (LlkOptions *options, const LlkLinkDifficulty *difficulty)
{
  const gsize index = difficulty - llk_link_difficulties;
  LlkLinkTuning tuning = { .columns = difficulty->width,
                           .rows = difficulty->height,
                           .kinds = (int) difficulty->n_kinds,
                           .lives = difficulty_tunings[index].lives,
                           .hints = difficulty_tunings[index].hints,
                           .pair_ms = difficulty_tunings[index].pair_ms,
                           .refund_ms = 1000,
                           .combo_ms = 3000,
                           .max_combo = 10,
                           .pair_points = 10,
                           .second_points = 10 };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    llk_options_set_int (options, numbers[i].key, G_STRUCT_MEMBER (int, &tuning, numbers[i].offset));
}

static gboolean
read_number (const LlkOptions *options, const char *key, int least, int most, int *value, GError **error)
{
  *value = llk_options_get_int (options, key, -1);
  if (*value >= least && *value <= most)
    return TRUE;
  return llk_impossible (error, _ ("The option “%s” must be a number from %d to %d"), key, least, most);
}

gboolean
llk_link_arcade_init (LlkLinkArcade *arcade, const LlkOptions *options, GError **error)
{
  LlkLinkTuning *tuning = &arcade->tuning;

  *arcade = (LlkLinkArcade){ .difficulty =
                                 llk_link_difficulty_find (llk_options_get (options, "difficulty", NULL)) };
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!read_number (options, numbers[i].key, numbers[i].least, numbers[i].most,
                      G_STRUCT_MEMBER_P (tuning, numbers[i].offset), error))
      return FALSE;
  if (!read_number (options, "kinds", 1, tuning->columns * tuning->rows / 2, &tuning->kinds, error))
    return FALSE;

  arcade->lives = tuning->lives;
  arcade->hints = tuning->hints;
  llk_link_arcade_begin_stage (arcade, 1);
  return TRUE;
}

gboolean
llk_link_arcade_init_at_stage (LlkLinkArcade *arcade, const LlkOptions *options, GError **error)
{
  return llk_link_arcade_init (arcade, options, error)
         && read_number (options, "stage", 1, LLK_LINK_N_STAGES, &arcade->stage, error);
}

gboolean
llk_link_arcade_check_board (const LlkLinkArcade *arcade, int stage, const LlkLinkField *field,
                             const GArray *line, GError **error)
{
  const LlkLinkTuning *tuning = &arcade->tuning;
  const LlkLinkRule rule = llk_link_stage_get_rule (stage);

  if (field->width == tuning->columns && field->height == tuning->rows && field->rule == rule
      && field->outside && (int) llk_link_field_count_tiles (field) == field->width * field->height
      && line->len > 0)
    return TRUE;
  g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL,
               _ ("Stage %d needs a full %d×%d board with the rule “%s”, an open outside and a winning line"),
               stage, tuning->columns, tuning->rows, llk_link_rule_to_id (rule));
  return FALSE;
}

/* The first stage has the difficulty's own band. By the last, the lowest win rate allowed has halved. */
static LlkLinkBand
get_band (LlkLinkBand first, int stage)
{
  const int least = first.least - first.least * (stage - 1) / (2 * (LLK_LINK_N_STAGES - 1));

  return (LlkLinkBand){ least, MIN (first.most, least + BAND_WIDTH) };
}

GArray *
llk_link_arcade_deal (const LlkLinkArcade *arcade, int stage, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkTuning *tuning = &arcade->tuning;
  g_autoptr (LlkLinkField) field =
      llk_link_shape_new (tuning->columns, tuning->rows, llk_link_stage_get_rule (stage));
  g_autoptr (GArray) line = NULL;
  LlkRandom random = llk_random_seeded (seed);
  LlkLinkDifficulty difficulty = { 0 };

  if (arcade->difficulty != NULL)
    difficulty.band = get_band (arcade->difficulty->band, stage);
  line = llk_link_deal (field, tuning->kinds, arcade->difficulty != NULL ? &difficulty : NULL, &random,
                        budget, error);
  return line != NULL ? llk_link_board_to_numbers (field, line) : NULL;
}

gint64
llk_link_arcade_get_allowance (const LlkLinkArcade *arcade)
{
  return (gint64) arcade->tuning.pair_ms * (arcade->tuning.columns * arcade->tuning.rows / 2);
}

void
llk_link_arcade_note_link (LlkLinkArcade *arcade, gboolean clears_stage)
{
  const LlkLinkTuning *tuning = &arcade->tuning;

  arcade->combo =
      arcade->now_ms - arcade->linked_ms <= tuning->combo_ms ? MIN (arcade->combo + 1, tuning->max_combo) : 1;
  arcade->linked_ms = arcade->now_ms;
  arcade->points = tuning->pair_points * arcade->combo;
  arcade->score += arcade->points;
  arcade->deadline_ms =
      MIN (arcade->deadline_ms + tuning->refund_ms, arcade->now_ms + llk_link_arcade_get_allowance (arcade));
  if (!clears_stage)
    return;

  arcade->bonus = (int) ((arcade->deadline_ms - arcade->now_ms) / 1000) * tuning->second_points;
  arcade->score += arcade->bonus;
  arcade->lives++;
  arcade->hints++;
}

void
llk_link_arcade_begin_stage (LlkLinkArcade *arcade, int stage)
{
  arcade->stage = stage;
  arcade->combo = 0;
  arcade->deadline_ms = arcade->now_ms + llk_link_arcade_get_allowance (arcade);
}
