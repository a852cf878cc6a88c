#include "games/link/llk-link-setup.h"

#include "core/llk-error.h"
#include "games/link/llk-link-deal.h"
#include "games/link/llk-link-file.h"
#include "games/link/llk-link-movement.h"
#include "games/link/llk-link-numbers.h"
#include "games/link/llk-link-rules.h"

#include <glib/gi18n.h>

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

LlkNumbers *
llk_link_setup_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkLevel *level = llk_link_level_find (llk_options_get (options, "difficulty", "easy"));
  LlkRandom random = llk_random_seeded (seed);
  LlkLinkRule rule = LLK_LINK_RULE_STILL;
  g_autoptr (LlkLinkField) field = NULL;
  g_autoptr (GArray) line = NULL;
  guint n_kinds;

  llk_link_rule_from_id (llk_options_get (options, "rule", "still"), &rule);
  if (level != NULL)
    {
      field = llk_link_shape_new (level->width, level->height, rule);
      n_kinds = level->n_kinds;
      llk_options_set (options, "custom-width", NULL);
      llk_options_set (options, "custom-height", NULL);
      llk_options_set (options, "custom-kinds", NULL);
    }
  else
    {
      field = make_custom_shape (options, rule, error);
      n_kinds = llk_options_get_int (options, "custom-kinds", 0);
    }
  if (field == NULL)
    return NULL;

  line = llk_link_deal (field, n_kinds, level, &random, budget, error);
  return line != NULL ? llk_link_board_to_numbers (field, line) : NULL;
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
  llk_options_set (options, "rule", llk_link_rule_to_id (file->field->rule));
  return llk_link_board_to_numbers (file->field, NULL);
}
