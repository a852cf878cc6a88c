#include "games/link/play/llk-link-setup.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-numbers.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/play/llk-link-daily.h"
#include "games/link/play/llk-link-rules.h"

#include <glib/gi18n.h>

/* Every built-in theme has this many faces. */
#define MAX_LAYOUT_KINDS 42

const char *const llk_link_mode_ids[] = { [LLK_LINK_MODE_RELAXED] = "relaxed",
                                          [LLK_LINK_MODE_ARCADE] = "arcade",
                                          [LLK_LINK_MODE_PRACTICE] = "practice",
                                          [LLK_LINK_MODE_DAILY] = "daily",
                                          NULL };

static gboolean
read_mode (const LlkOptions *options, LlkLinkMode *mode, GError **error)
{
  const char *id = llk_options_get (options, "mode", "relaxed");

  for (*mode = 0; llk_link_mode_ids[*mode] != NULL; (*mode)++)
    if (g_str_equal (id, llk_link_mode_ids[*mode]))
      return TRUE;
  g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE, _ ("There is no mode called “%s”"), id);
  return FALSE;
}

const LlkLinkLevel *
llk_link_setup_get_level (const LlkOptions *options)
{
  const LlkLinkLevel *level = llk_link_level_find (llk_options_get (options, "difficulty", NULL));

  return level != NULL ? level : llk_link_level_find (LLK_LINK_DEFAULT_LEVEL);
}

gboolean
llk_link_setup_check_mode (const LlkOptions *options, LlkLinkMode *mode, GError **error)
{
  LlkLinkDaily daily;

  return read_mode (options, mode, error)
         && (*mode != LLK_LINK_MODE_DAILY
             || llk_link_daily_plan (llk_options_get (options, "date", ""),
                                     llk_link_setup_get_level (options), &daily, error));
}

static gboolean
has_layout (const LlkOptions *options)
{
  return !g_str_equal (llk_options_get (options, "layout", LLK_LINK_NO_LAYOUT), LLK_LINK_NO_LAYOUT);
}

void
llk_link_setup_choose (LlkOptions *options, const char *key)
{
  const gboolean is_custom = llk_options_is (options, "difficulty", "custom");

  if (g_str_equal (key, "stage"))
    llk_options_set (options, "mode", "practice");
  else if (g_str_equal (key, "rule") || g_str_equal (key, "layout"))
    llk_options_set (options, "mode", "relaxed");
  else if (is_custom && !g_str_equal (key, "mode"))
    {
      llk_options_set (options, "mode", "relaxed");
      llk_options_set (options, "layout", LLK_LINK_NO_LAYOUT);
    }

  /* A custom size is for relaxed rectangles alone. */
  if (is_custom
      && (has_layout (options) || !g_str_equal (llk_options_get (options, "mode", "relaxed"), "relaxed")))
    llk_options_set (options, "difficulty", LLK_LINK_DEFAULT_LEVEL);
}

static LlkLinkField *
make_custom_shape (const LlkOptions *options, LlkLinkRule rule, GError **error)
{
  const int width = llk_options_get_int (options, "custom-width", 0);
  const int height = llk_options_get_int (options, "custom-height", 0);

  if (width < 1 || width > LLK_LINK_CUSTOM_MAX_WIDTH || height < 1 || height > LLK_LINK_CUSTOM_MAX_HEIGHT)
    {
      g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE, _ ("A custom board can be up to %d×%d"),
                   LLK_LINK_CUSTOM_MAX_WIDTH, LLK_LINK_CUSTOM_MAX_HEIGHT);
      return NULL;
    }
  return llk_link_shape_new (width, height, rule);
}

static LlkNumbers *
fill (LlkLinkField *field, guint n_kinds, const LlkLinkLevel *level, guint64 seed, LlkBudget *budget,
      GError **error)
{
  LlkRandom random = llk_random_seeded (seed);
  g_autoptr (GArray) line = llk_link_deal (field, n_kinds, level, &random, budget, error);

  return line != NULL ? llk_link_board_to_numbers (field, line) : NULL;
}

/* A @layout, which may be NULL, gets as many tiles of each kind as the level's rectangle has. */
static LlkNumbers *
deal_level (const LlkLinkLevel *level, const char *layout, LlkLinkRule rule, guint64 seed, LlkBudget *budget,
            GError **error)
{
  g_autoptr (LlkLinkField) field = layout != NULL ? llk_link_layout_load (layout, error)
                                                  : llk_link_shape_new (level->width, level->height, rule);
  guint n_kinds;

  if (field == NULL)
    return NULL;
  field->rule = rule;
  n_kinds = level->n_kinds * llk_link_field_count_tiles (field) / (level->width * level->height);
  return fill (field, CLAMP (n_kinds, 1, MAX_LAYOUT_KINDS), level, seed, budget, error);
}

static LlkNumbers *
deal_relaxed (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  LlkLinkRule rule = LLK_LINK_RULE_STILL;
  g_autoptr (LlkLinkField) field = NULL;

  llk_link_rule_from_id (llk_options_get (options, "rule", "still"), &rule);
  if (!llk_options_is (options, "difficulty", "custom"))
    {
      llk_options_keep_only (options, (const char *[]){ "mode", "difficulty", "rule",
                                                        has_layout (options) ? "layout" : NULL, NULL });
      return deal_level (llk_link_setup_get_level (options), llk_options_get (options, "layout", NULL), rule,
                         seed, budget, error);
    }

  llk_options_keep_only (options, (const char *[]){ "mode", "difficulty", "rule", "custom-width",
                                                    "custom-height", "custom-kinds", NULL });
  field = make_custom_shape (options, rule, error);
  return field != NULL
             ? fill (field, llk_options_get_int (options, "custom-kinds", 0), NULL, seed, budget, error)
             : NULL;
}

LlkNumbers *
llk_link_setup_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkLevel *level = llk_link_setup_get_level (options);
  LlkLinkArcade arcade;
  LlkLinkDaily daily;
  LlkLinkMode mode;

  if (!read_mode (options, &mode, error))
    return NULL;
  if (mode == LLK_LINK_MODE_RELAXED)
    return deal_relaxed (options, seed, budget, error);

  llk_options_set (options, "difficulty", level->id);
  if (mode == LLK_LINK_MODE_DAILY)
    {
      llk_options_keep_only (options, (const char *[]){ "mode", "difficulty", "date", NULL });
      if (!llk_link_daily_plan (llk_options_get (options, "date", ""), level, &daily, error))
        return NULL;
      return deal_level (level, daily.layout, daily.rule, daily.seed, budget, error);
    }

  llk_options_keep_only (options, (const char *[]){ "mode", "difficulty",
                                                    mode == LLK_LINK_MODE_PRACTICE ? "stage" : NULL, NULL });
  llk_link_arcade_tune (options, level);
  if (!llk_link_arcade_init (&arcade, options, error))
    return NULL;
  return llk_link_arcade_deal (&arcade, arcade.stage, seed, budget, error);
}

/* In a file of numbers, kind 7 is the theme's seventh face, as it would be had the window dealt it. */
static void
keep_numbered_kinds (LlkLinkFile *file)
{
  g_autofree LlkLinkKind *numbers = g_new (LlkLinkKind, file->words->len);

  for (guint i = 0; i < file->words->len; i++)
    {
      const char *word = g_ptr_array_index (file->words, i);
      guint64 number = 0;

      if (word[0] == '0' || !g_ascii_string_to_unsigned (word, 10, 1, LLK_LINK_MAX_CELLS, &number, NULL))
        return;
      numbers[i] = (LlkLinkKind) number;
    }
  for (int i = 0; i < file->field->width * file->field->height; i++)
    if (llk_link_is_tile (file->field->kinds[i]))
      file->field->kinds[i] = numbers[file->field->kinds[i] - 1];
}

LlkNumbers *
llk_link_setup_read_board (GBytes *bytes, LlkOptions *options, GError **error)
{
  g_autoptr (LlkLinkFile) file = llk_link_file_parse (bytes, error);

  if (file == NULL)
    return NULL;
  if (file->words->len == 0)
    {
      g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE, _ ("The board has no tiles"));
      return NULL;
    }

  keep_numbered_kinds (file);
  llk_options_keep_only (options, (const char *[]){ NULL });
  llk_options_set (options, "rule", llk_link_rule_to_id (file->field->rule));
  return llk_link_board_to_numbers (file->field, NULL);
}
