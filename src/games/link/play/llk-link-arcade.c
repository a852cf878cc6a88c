#include "games/link/play/llk-link-arcade.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-serialize.h"

#include <glib/gi18n.h>

#define BAND_WIDTH 30

/* Tuned with bench-link-arcade. */
static const struct
{
  int hints;
  int pair_ms;
  int tighten_ms;
} difficulty_tunings[LLK_LINK_N_DIFFICULTIES] = {
  { 4, 2800, 55 }, { 4, 3600, 75 }, { 6, 3800, 75 }, { 8, 4650, 90 }, { 10, 4500, 110 }
};

/* The limits keep every score inside an int. An optional number is 0 if it is missing. */
static const struct
{
  const char *key;
  glong offset;
  int least;
  int most;
  gboolean is_optional;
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
  { "design", G_STRUCT_OFFSET (LlkLinkTuning, design), 0, LLK_LINK_DESIGN_NEWEST, TRUE },
  { "tighten-ms", G_STRUCT_OFFSET (LlkLinkTuning, tighten_ms), 0, 60000, TRUE },
  { "life-points", G_STRUCT_OFFSET (LlkLinkTuning, life_points), 0, 10000, TRUE },
  { "hint-points", G_STRUCT_OFFSET (LlkLinkTuning, hint_points), 0, 10000, TRUE },
};

void
llk_link_arcade_tune (LlkOptions *options, const LlkLinkDifficulty *difficulty)
{
  const gsize index = difficulty - llk_link_difficulties;
  LlkLinkTuning tuning = { .design = LLK_LINK_DESIGN_NEWEST,
                           .columns = difficulty->width,
                           .rows = difficulty->height,
                           .kinds = (int) difficulty->n_kinds,
                           .lives = 2,
                           .hints = difficulty_tunings[index].hints,
                           .pair_ms = difficulty_tunings[index].pair_ms,
                           .tighten_ms = difficulty_tunings[index].tighten_ms,
                           .refund_ms = 1000,
                           .combo_ms = 3000,
                           .max_combo = 10,
                           .pair_points = 10,
                           .second_points = 10,
                           .life_points = 300,
                           .hint_points = 100 };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    llk_options_set_int (options, numbers[i].key, G_STRUCT_MEMBER (int, &tuning, numbers[i].offset));
}

/* The choices for a deal have no tuning yet. */
gboolean
llk_link_arcade_is_retired (const LlkOptions *options)
{
  return llk_options_get (options, "pair-ms", NULL) != NULL
         && llk_options_get_int (options, "design", 0) < LLK_LINK_DESIGN_NEWEST;
}

static gboolean
read_number (const LlkOptions *options, const char *key, int least, int most, int *value, GError **error)
{
  *value = llk_options_get_int (options, key, -1);
  if (*value >= least && *value <= most)
    return TRUE;
  return llk_impossible (error, _ ("The option “%s” must be a number from %d to %d"), key, least, most);
}

static gboolean
read_tuning (LlkLinkTuning *tuning, const LlkOptions *options, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if ((!numbers[i].is_optional || llk_options_get (options, numbers[i].key, NULL) != NULL)
        && !read_number (options, numbers[i].key, numbers[i].least, numbers[i].most,
                         G_STRUCT_MEMBER_P (tuning, numbers[i].offset), error))
      return FALSE;
  return read_number (options, "kinds", 1, tuning->columns * tuning->rows / 2, &tuning->kinds, error)
         && (tuning->tighten_ms == 0
             || read_number (options, "tighten-ms", 0, (tuning->pair_ms - 1) / (LLK_LINK_N_STAGES - 1),
                             &tuning->tighten_ms, error));
}

static gboolean
refuse_board (int stage, GError **error)
{
  g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL,
               _ ("Stage %d needs its own shape, kinds, obstacles and movement, and a winning line"), stage);
  return FALSE;
}

static gboolean
begin_run (LlkLinkArcade *arcade, const LlkOptions *options, int stage, GError **error)
{
  g_autoptr (LlkLinkField) shape = NULL;

  *arcade = (LlkLinkArcade){ .difficulty =
                                 llk_link_difficulty_find (llk_options_get (options, "difficulty", NULL)) };
  if (!read_tuning (&arcade->tuning, options, error))
    return FALSE;
  /* A design has every stage of a size, or none. */
  shape = llk_link_arcade_load_shape (arcade, stage);
  if (shape == NULL)
    return refuse_board (stage, error);

  arcade->lives = arcade->tuning.lives;
  arcade->hints = arcade->tuning.hints;
  llk_link_arcade_begin_stage (arcade, stage);
  return TRUE;
}

gboolean
llk_link_arcade_init (LlkLinkArcade *arcade, const LlkOptions *options, GError **error)
{
  return begin_run (arcade, options, 1, error);
}

gboolean
llk_link_arcade_init_at_stage (LlkLinkArcade *arcade, const LlkOptions *options, GError **error)
{
  int stage;

  return read_number (options, "stage", 1, LLK_LINK_N_STAGES, &stage, error)
         && begin_run (arcade, options, stage, error);
}

static LlkLinkField *
load_stage (const LlkLinkTuning *tuning, int stage, int *n_kinds)
{
  return llk_link_stage_load (tuning->design, tuning->columns, tuning->rows, stage, n_kinds);
}

LlkLinkField *
llk_link_arcade_load_shape (const LlkLinkArcade *arcade, int stage)
{
  return load_stage (&arcade->tuning, stage, NULL);
}

static gboolean
has_shape (const LlkLinkField *field, const LlkLinkField *shape)
{
  if (field->width != shape->width || field->height != shape->height || field->rule != shape->rule
      || field->outside != shape->outside)
    return FALSE;
  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      const gboolean is_alike = llk_link_is_tile (shape->kinds[i]) ? llk_link_is_tile (field->kinds[i])
                                                                   : field->kinds[i] == shape->kinds[i];

      if (!is_alike || llk_link_field_get_mark (field, cell) != llk_link_field_get_mark (shape, cell))
        return FALSE;
    }
  return TRUE;
}

/* Whether the pairs are shared out among @n_kinds as evenly as the dealer does it. */
static gboolean
has_kinds (const LlkLinkField *field, int n_kinds)
{
  const int n_pairs = (int) llk_link_field_count_tiles (field) / 2;
  g_autofree int *counts = g_new0 (int, LLK_LINK_MAX_CELLS + 1);

  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]))
      counts[field->kinds[i]]++;
  for (int kind = 1; kind <= n_kinds; kind++)
    if (counts[kind] != 2 * (n_pairs / n_kinds + (kind <= n_pairs % n_kinds)))
      return FALSE;
  return TRUE;
}

gboolean
llk_link_arcade_check_board (const LlkLinkArcade *arcade, int stage, const LlkLinkField *field,
                             const GArray *line, GError **error)
{
  int n_kinds;
  g_autoptr (LlkLinkField) shape = load_stage (&arcade->tuning, stage, &n_kinds);

  return (has_shape (field, shape) && (n_kinds == 0 || has_kinds (field, n_kinds)) && line->len > 0)
         || refuse_board (stage, error);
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
  int n_kinds;
  g_autoptr (LlkLinkField) field = load_stage (&arcade->tuning, stage, &n_kinds);
  g_autoptr (GArray) line = NULL;
  LlkRandom random = llk_random_seeded (seed);
  LlkLinkDifficulty difficulty = { 0 };

  if (arcade->difficulty != NULL)
    difficulty.band = get_band (arcade->difficulty->band, stage);
  line = llk_link_deal (field, n_kinds > 0 ? n_kinds : arcade->tuning.kinds,
                        arcade->difficulty != NULL ? &difficulty : NULL, &random, budget, error);
  return line != NULL ? llk_link_board_to_numbers (field, line) : NULL;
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
  arcade->deadline_ms = MIN (arcade->deadline_ms + tuning->refund_ms, arcade->now_ms + arcade->allowance_ms);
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
  g_autoptr (LlkLinkField) shape = llk_link_arcade_load_shape (arcade, stage);
  const int pair_ms = arcade->tuning.pair_ms - (stage - 1) * arcade->tuning.tighten_ms;

  arcade->stage = stage;
  arcade->combo = 0;
  arcade->allowance_ms = (gint64) pair_ms * (llk_link_field_count_tiles (shape) / 2);
  arcade->deadline_ms = arcade->now_ms + arcade->allowance_ms;
}

void
llk_link_arcade_finish_run (LlkLinkArcade *arcade)
{
  arcade->score += arcade->lives * arcade->tuning.life_points + arcade->hints * arcade->tuning.hint_points;
}
