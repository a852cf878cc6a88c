#include "games/link/play/llk-link-modes.h"

#include "core/llk-file.h"
#include "core/llk-text.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/deal/llk-link-deal-marks.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/levels/llk-link-trail.h"
#include "games/link/play/llk-link-daily.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/play/llk-link-packs.h"

#include <glib/gi18n.h>

/* Every built-in theme has this many faces. */
#define MAX_LAYOUT_KINDS 42

#define MAX_MARKINGS 6
#define N_LOOKS 9999

#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

const LlkLinkDifficulty *
llk_link_mode_get_difficulty (const LlkOptions *options)
{
  const LlkLinkDifficulty *difficulty =
      llk_link_difficulty_find (llk_options_get (options, "difficulty", NULL));

  return difficulty != NULL ? difficulty : llk_link_difficulty_find (LLK_LINK_DEFAULT_DIFFICULTY);
}

const LlkLinkMarkSet llk_link_mark_sets[LLK_LINK_N_MARK_SETS] = {
  { "none", N_ ("No Obstacles"), 0 },
  { "ice", N_ ("Ice"), LLK_LINK_ICE },
  { "locks", N_ ("Locks"), LLK_LINK_LOCK },
  { "fuses", N_ ("Fuses"), LLK_LINK_FUSE },
  { "all", N_ ("All Obstacles"), LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_FUSE },
};

const LlkLinkMarkSet *
llk_link_mode_get_marks (const LlkOptions *options)
{
  for (gsize i = 0; i < LLK_LINK_N_MARK_SETS; i++)
    if (llk_options_is (options, "marks", llk_link_mark_sets[i].id))
      return &llk_link_mark_sets[i];
  return &llk_link_mark_sets[0];
}

static gboolean
has_layout (const LlkOptions *options)
{
  return !g_str_equal (llk_options_get (options, "layout", LLK_LINK_NO_LAYOUT), LLK_LINK_NO_LAYOUT);
}

static LlkLinkField *
make_custom_shape (const LlkOptions *options, LlkLinkRule rule, GError **error)
{
  const int width = llk_options_get_int (options, "custom-width", 0);
  const int height = llk_options_get_int (options, "custom-height", 0);

  if (width < 1 || width > LLK_LINK_CUSTOM_MAX_WIDTH || height < 1 || height > LLK_LINK_CUSTOM_MAX_HEIGHT)
    {
      llk_impossible (error, _ ("A custom board can be up to %d×%d"), LLK_LINK_CUSTOM_MAX_WIDTH,
                      LLK_LINK_CUSTOM_MAX_HEIGHT);
      return NULL;
    }
  return llk_link_shape_new (width, height, rule);
}

static void
set_look (LlkOptions *options, guint64 seed)
{
  llk_options_set_int (options, LLK_OPTION_LOOK, (int) (seed % N_LOOKS) + 1);
}

static LlkNumbers *
fill (LlkLinkField *field, guint n_kinds, LlkLinkMark marks, const LlkLinkDifficulty *difficulty,
      guint64 seed, LlkBudget *budget, GError **error)
{
  LlkRandom random = llk_random_seeded (seed);
  const LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (GArray) line = NULL;

  /* Marks that could be won once may still defeat the dealer. They are then laid again, or at last left out.
   */
  for (int i = 0; marks != 0 && line == NULL && i < MAX_MARKINGS; i++)
    {
      llk_link_scatter_marks (field, marks, &random, budget != NULL ? budget : &unlimited);
      line = llk_link_deal (field, n_kinds, difficulty, &random, budget, NULL);
      if (line == NULL)
        g_clear_pointer (&field->marks, g_free);
    }
  if (line == NULL)
    line = llk_link_deal (field, n_kinds, difficulty, &random, budget, error);
  return line != NULL ? llk_link_board_to_numbers (field, line) : NULL;
}

/* A @layout, which may be NULL, gets as many tiles of each kind as the difficulty's rectangle has. */
static LlkNumbers *
deal_difficulty (const LlkLinkDifficulty *difficulty, const char *layout, LlkLinkRule rule, LlkLinkMark marks,
                 guint64 seed, LlkBudget *budget, GError **error)
{
  g_autoptr (LlkLinkField) field = layout != NULL
                                       ? llk_link_layout_load (layout, NULL, error)
                                       : llk_link_shape_new (difficulty->width, difficulty->height, rule);
  guint n_kinds;

  if (field == NULL)
    return NULL;
  field->rule = rule;
  n_kinds =
      difficulty->n_kinds * llk_link_field_count_tiles (field) / (difficulty->width * difficulty->height);
  return fill (field, CLAMP (n_kinds, 1, MAX_LAYOUT_KINDS), marks, difficulty, seed, budget, error);
}

static gboolean
check_layout (const char *id, GError **error)
{
  g_autofree char *stem = llk_file_get_stem (id);
  g_autofree char *title = llk_text_excerpt (stem);

  return llk_link_layout_exists (id)
         || llk_file_fail (error, LLK_FILE_ERROR_READ,
                           _ ("The layout “%s” is no longer in your layouts folder"), title);
}

static LlkNumbers *
deal_relaxed (const LlkLinkMode *mode, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkMark marks = llk_link_mode_get_marks (options)->flags;
  LlkLinkRule rule = LLK_LINK_RULE_STILL;
  g_autoptr (LlkLinkField) field = NULL;

  if (marks == 0)
    llk_options_set (options, "marks", NULL);
  llk_link_rule_from_id (llk_options_get (options, "rule", "still"), &rule);
  if (!llk_options_is (options, "difficulty", "custom"))
    {
      if (has_layout (options) && !check_layout (llk_options_get (options, "layout", NULL), error))
        return NULL;
      llk_options_keep_only (options, KEYS ("mode", "difficulty", "rule", "marks", LLK_OPTION_LOOK,
                                            has_layout (options) ? "layout" : NULL));
      return deal_difficulty (llk_link_mode_get_difficulty (options),
                              llk_options_get (options, "layout", NULL), rule, marks, seed, budget, error);
    }

  llk_options_set (options, "layout", NULL);
  field = make_custom_shape (options, rule, error);
  return field != NULL ? fill (field, llk_options_get_int (options, "custom-kinds", 0), marks, NULL, seed,
                               budget, error)
                       : NULL;
}

static LlkNumbers *
deal_stage (const LlkLinkMode *mode, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  LlkLinkArcade arcade;

  llk_link_arcade_tune (options, llk_link_mode_get_difficulty (options));
  return mode->start (&arcade, options, error)
             ? llk_link_arcade_deal (&arcade, arcade.stage, seed, budget, error)
             : NULL;
}

static gboolean
plan_day (const LlkOptions *options, LlkLinkDaily *daily, GError **error)
{
  return llk_link_daily_plan (llk_options_get (options, LLK_OPTION_DATE, ""),
                              llk_link_mode_get_difficulty (options), daily, error);
}

static LlkNumbers *
deal_daily (const LlkLinkMode *mode, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  LlkLinkDaily daily;

  if (!plan_day (options, &daily, error))
    return NULL;
  set_look (options, daily.seed);
  return deal_difficulty (llk_link_mode_get_difficulty (options), daily.layout, daily.rule, 0, daily.seed,
                          budget, error);
}

static gboolean
start_daily (LlkLinkArcade *arcade, const LlkOptions *options, GError **error)
{
  LlkLinkDaily daily;

  return plan_day (options, &daily, error);
}

int
llk_link_mode_get_level (const LlkOptions *options)
{
  const int level = llk_options_get_int (options, LLK_OPTION_LEVEL, 0);

  if (llk_options_is (options, "mode", "trail"))
    return level >= LLK_LINK_TRAIL_FIRST && level <= LLK_LINK_TRAIL_LAST ? level : 0;
  return llk_options_is (options, "mode", "journey") && llk_level_pack_has (llk_link_journey_get (), level)
             ? level
             : 0;
}

int
llk_link_mode_get_par (const LlkOptions *options)
{
  const int level = llk_link_mode_get_level (options);

  if (llk_level_pack_has (llk_link_journey_get (), level))
    return llk_link_journey_get_level (level)->par_seconds;
  return CLAMP (llk_options_get_int (options, LLK_OPTION_PAR, 0), 0, LLK_MAX_PAR);
}

const char *
llk_link_mode_get_scenery (const LlkOptions *options)
{
  const int level = llk_link_mode_get_level (options);
  const char *pack = llk_options_get (options, LLK_OPTION_PACK, NULL);

  if (pack != NULL)
    return llk_link_packs.pick_scenery (pack, llk_options_get_int (options, LLK_OPTION_PACK_LEVEL, 1));
  return level > 0 ? llk_link_journey_get_chapter (level).id : NULL;
}

static gboolean
start_journey (LlkLinkArcade *arcade, const LlkOptions *options, GError **error)
{
  return llk_link_mode_get_level (options) > 0
         || llk_impossible (error, _ ("The Journey has levels 1 to %d"), llk_link_journey_get ()->n_levels);
}

static LlkNumbers *
deal_journey (const LlkLinkMode *mode, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const int level = llk_link_mode_get_level (options);
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field =
      start_journey (NULL, options, error) ? llk_link_journey_load (level, &line) : NULL;

  set_look (options, level);
  return field != NULL ? llk_link_board_to_numbers (field, line) : NULL;
}

static gboolean
start_trail (LlkLinkArcade *arcade, const LlkOptions *options, GError **error)
{
  return llk_link_mode_get_level (options) > 0
         || llk_impossible (error, _ ("The Trail has levels %d to %d"), LLK_LINK_TRAIL_FIRST,
                            LLK_LINK_TRAIL_LAST);
}

/* The par goes with the game, as its board does, so that no later release changes either. */
static LlkNumbers *
deal_trail (const LlkLinkMode *mode, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const int level = llk_link_mode_get_level (options);
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field = NULL;

  if (!start_trail (NULL, options, error))
    return NULL;
  field = llk_link_trail_make (level, &line, budget);
  if (field == NULL)
    {
      llk_fail_to_arrange (error);
      return NULL;
    }
  set_look (options, level);
  llk_options_set_int (options, LLK_OPTION_PAR, llk_link_measure_par (field, line));
  return llk_link_board_to_numbers (field, line);
}

/* The ids are those of mark sets, and of the rule "down". */
static LlkLinkPuzzleBans
take_puzzle_bans (LlkOptions *options)
{
  g_auto (GStrv) ids = g_strsplit (llk_options_get (options, LLK_OPTION_WITHOUT, ""), " ", -1);
  LlkLinkPuzzleBans bans = { .falling = g_strv_contains ((const char *const *) ids, "down") };

  for (gsize i = 0; i < LLK_LINK_N_MARK_SETS; i++)
    if (g_strv_contains ((const char *const *) ids, llk_link_mark_sets[i].id))
      bans.marks |= llk_link_mark_sets[i].flags;
  llk_options_set (options, LLK_OPTION_WITHOUT, NULL);
  return bans;
}

/* The player's own positions are not dealt here, so that grade stands for the first. */
static LlkNumbers *
deal_puzzle (const LlkLinkMode *mode, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkGrade *grade = llk_link_grade_find (llk_options_get (options, "grade", NULL));
  g_autoptr (LlkLinkField) field = NULL;
  g_autoptr (GArray) line = NULL;

  grade = grade != NULL ? grade : &llk_link_grades[0];
  llk_options_set (options, "grade", grade->id);
  field = llk_link_puzzle_make (grade, take_puzzle_bans (options), seed, budget, &line);
  if (field == NULL)
    llk_fail_to_arrange (error);
  return field != NULL ? llk_link_board_to_numbers (field, line) : NULL;
}

static const LlkLinkMode modes[] = {
  {
      .id = "relaxed",
      .keys = KEYS ("mode", "difficulty", "rule", "layout", "custom-width", "custom-height", "custom-kinds",
                    "marks"),
      .allows_custom = TRUE,
      .deal = deal_relaxed,
  },
  {
      .id = "arcade",
      .title = N_ ("Arcade"),
      .keys = KEYS ("mode", "difficulty"),
      .shared_as = "practice",
      .is_timed = TRUE,
      .limits_help = TRUE,
      .stages = LLK_LINK_STAGES_ALL,
      .deal = deal_stage,
      .start = llk_link_arcade_init,
  },
  {
      .id = "practice",
      .title = N_ ("Practice"),
      .keys = KEYS ("mode", "difficulty", "stage"),
      .shared_as = "practice",
      .is_timed = TRUE,
      .limits_help = TRUE,
      .stages = LLK_LINK_STAGES_ONE,
      .deal = deal_stage,
      .start = llk_link_arcade_init_at_stage,
  },
  {
      .id = "daily",
      .title = N_ ("Daily Board"),
      .keys = KEYS ("mode", "difficulty", LLK_OPTION_DATE, LLK_OPTION_LATE),
      .deal = deal_daily,
      .start = start_daily,
  },
  {
      .id = "journey",
      .title = N_ ("Journey"),
      .keys = KEYS ("mode", LLK_OPTION_LEVEL),
      .deal = deal_journey,
      .start = start_journey,
  },
  {
      .id = "trail",
      .title = N_ ("Trail"),
      .keys = KEYS ("mode", LLK_OPTION_LEVEL),
      .deal = deal_trail,
      .start = start_trail,
  },
  {
      .id = "puzzle",
      .title = N_ ("Puzzle"),
      .keys = KEYS ("mode", "grade", LLK_OPTION_WITHOUT),
      .is_puzzle = TRUE,
      .deal = deal_puzzle,
  },
};

const char *const llk_link_mode_ids[] = { "relaxed", "arcade", "practice", "daily",
                                          "journey", "trail",  "puzzle",   NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (llk_link_mode_ids) == G_N_ELEMENTS (modes) + 1);

const LlkLinkMode *
llk_link_mode_find (const LlkOptions *options, GError **error)
{
  const char *id = llk_options_get (options, "mode", modes[0].id);

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (g_str_equal (id, modes[i].id))
      return &modes[i];
  llk_impossible (error, _ ("There is no mode called “%s”"), id);
  return NULL;
}

/* A custom size is for rectangles alone. */
void
llk_link_mode_reconcile (LlkOptions *options, const char *key)
{
  if (!llk_options_is (options, "difficulty", "custom") || !has_layout (options))
    return;
  if (g_str_equal (key, "layout"))
    llk_options_set (options, "difficulty", LLK_LINK_DEFAULT_DIFFICULTY);
  else
    llk_options_set (options, "layout", LLK_LINK_NO_LAYOUT);
}

LlkNumbers *
llk_link_mode_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkMode *mode = llk_link_mode_find (options, error);

  if (mode == NULL)
    return NULL;
  if (!mode->allows_custom)
    llk_options_set (options, "difficulty", llk_link_mode_get_difficulty (options)->id);
  llk_options_keep_only (options, mode->keys);
  set_look (options, seed);
  return mode->deal (mode, options, seed, budget, error);
}

const char *
llk_link_mode_find_faulty_key (const LlkOptions *options)
{
  const LlkLinkMode *mode = llk_link_mode_find (options, NULL);

  if (mode != NULL && g_strv_contains (mode->keys, LLK_OPTION_LEVEL))
    return LLK_OPTION_LEVEL;
  if (mode == NULL || !mode->allows_custom)
    return NULL;
  return llk_options_is (options, "difficulty", "custom") ? "difficulty" : "layout";
}
