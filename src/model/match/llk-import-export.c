#include "model/match/llk-import-export.h"

#include "core/llk-deal-code.h"
#include "core/llk-file.h"
#include "core/llk-log-text.h"
#include "core/llk-text.h"
#include "core/packs/llk-pack.h"
#include "games/llk-games.h"
#include "model/match/llk-challenge.h"
#include "model/match/llk-rival-game.h"

#include <glib/gi18n.h>

/* The largest board, with an obstacle on every cell, is shorter. */
#define PACK_START_SIZE ((gsize) 256 * 1024)

#define CODE_START_PATTERN "^\\s*+LLK\\d-"

LlkMatch *
llk_import_log (GBytes *bytes, GError **error)
{
  g_autoptr (LlkLog) log = llk_log_parse (bytes, llk_games, error);

  return log != NULL ? llk_match_new_from_log (log, error) : NULL;
}

/* The text in which to look for a code. The comments of a board do not count. */
static char *
get_code_text (GBytes *bytes, gboolean is_board)
{
  g_auto (GStrv) lines =
      g_bytes_get_size (bytes) <= LLK_CODE_TEXT_LIMIT ? llk_text_split_lines (bytes, NULL) : NULL;
  GString *text = g_string_new (NULL);

  for (char **line = lines; line != NULL && *line != NULL; line++)
    if (!is_board || **line != '#')
      g_string_append_printf (text, "%s\n", *line);
  return g_string_free (text, FALSE);
}

/* A short code, or one that is broken into lines, would pass for a board, so a code comes first. */
static LlkMatch *
import_board_or_code (GBytes *bytes, const LlkRules *rules, char **note, GError **error)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *board_note = NULL;
  g_autoptr (LlkNumbers) deal = rules->boards->read (bytes, options, &board_note, &cause);
  g_autofree char *text = get_code_text (bytes, deal != NULL);
  LlkMatch *match;

  if (g_regex_match_simple (CODE_START_PATTERN, text, G_REGEX_CASELESS, 0))
    return llk_import_code (text, error);
  match = llk_import_code (text, NULL);
  if (match != NULL)
    return match;
  if (deal == NULL)
    {
      if (llk_games_check_not_position (bytes, error))
        g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  if (note != NULL)
    *note = g_steal_pointer (&board_note);
  return llk_match_new (rules, options, deal, LLK_ORIGIN_FILE, error);
}

LlkMatch *
llk_import_file (const char *path, const LlkRules *rules, char **note, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  /* A pipe or a device could keep the window waiting for ever. */
  if (g_file_test (path, G_FILE_TEST_EXISTS)
      && !g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
    llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", _ ("It is not an ordinary file"));
  else
    bytes = llk_file_read (path, LLK_LOG_FILE_LIMIT, error);
  if (bytes == NULL)
    return NULL;
  if (g_str_has_suffix (path, ".llk") || llk_log_is_text (bytes))
    return llk_import_log (bytes, error);
  if (!llk_games_check_playable (bytes, error))
    return NULL;

  /* A game with no board files of its own passes them to the first game. */
  return import_board_or_code (bytes, rules->boards != NULL ? rules : llk_games[0], note, error);
}

/* No more than the first whole characters that show what kind of file it is. */
static GBytes *
cut_start (GBytes *bytes)
{
  const guint8 *data = g_bytes_get_data (bytes, NULL);
  gsize size = MIN (g_bytes_get_size (bytes), PACK_START_SIZE);

  while (size > 0 && size < g_bytes_get_size (bytes) && (data[size] & 0xc0) == 0x80)
    size--;
  return g_bytes_new_from_bytes (bytes, 0, size);
}

/* A message that holds a code may have a line of dashes too. */
GBytes *
llk_import_find_pack (const char *path)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) start = NULL;
  g_autoptr (LlkMatch) coded = NULL;
  g_autofree char *text = NULL;

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && !g_str_has_suffix (path, ".llk"))
    bytes = llk_file_read (path, LLK_LOG_FILE_LIMIT, NULL);
  start = bytes != NULL ? cut_start (bytes) : NULL;
  if (start == NULL || !llk_games[0]->packs->recognize (start) || !llk_games_check_playable (start, NULL))
    return NULL;
  text = get_code_text (bytes, TRUE);
  coded = llk_import_code (text, NULL);
  return coded == NULL ? g_steal_pointer (&bytes) : NULL;
}

static LlkMatch *
accept_challenge (const char *text, GError **error)
{
  g_autofree char *name = NULL;
  g_autoptr (LlkMatch) rival = llk_challenge_decode (text, &name, error);

  return rival != NULL ? llk_rival_game_race (rival, LLK_RACE_CHALLENGE, name, LLK_ORIGIN_CODE, error) : NULL;
}

LlkMatch *
llk_import_code (const char *text, GError **error)
{
  LlkCodeFormat format = LLK_CODE_DEAL;
  g_autoptr (GBytes) payload = llk_code_unwrap (text, &format, error);
  g_autoptr (LlkLog) log = NULL;

  if (payload == NULL)
    return NULL;
  if (format == LLK_CODE_CHALLENGE)
    return accept_challenge (text, error);
  log = llk_code_decode (text, llk_games, error);
  return log != NULL ? llk_match_new_from_log (log, error) : NULL;
}

char *
llk_export_code (const LlkMatch *match, GError **error)
{
  const LlkRules *rules = match->log->rules;
  g_autoptr (LlkOptions) options = llk_options_copy_without_race (match->log->options);
  g_autoptr (LlkNumbers) deal = rules->boards != NULL ? rules->boards->share (match->state, options, error)
                                                      : g_array_ref (match->log->deal);

  return deal != NULL ? llk_code_encode (rules, options, deal) : NULL;
}
