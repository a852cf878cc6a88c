#include "model/store/llk-save-comparison.h"

#include "core/llk-log-text.h"
#include "games/llk-games.h"
#include "model/match/llk-match.h"

/* Leaves out the lines that change without play: the clock, the end, and the version of the format. */
static char *
keep_play (const char *text)
{
  g_autoptr (GRegex) idle =
      g_regex_new ("^([0-9]+ clock|end|lianliankan [0-9]+)$\n?", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal (idle, text, -1, 0, "", 0, NULL);
}

static gboolean
has_all_lines (const char *later, const char *earlier)
{
  g_autofree char *whole = keep_play (later);
  g_autofree char *start = keep_play (earlier);

  return g_str_has_prefix (whole, start);
}

static gboolean
has_checkpoint (const char *text)
{
  return strstr (text, "\ncheckpoint ") != NULL;
}

static LlkLog *
parse_log (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return llk_log_parse (bytes, llk_games, NULL);
}

/* The text of @log with its checkpoint no earlier than that of @other, or NULL. */
static char *
align (const LlkLog *log, const LlkLog *other)
{
  g_autoptr (LlkLog) cut =
      llk_match_cut_log (log, MAX (log->checkpoint.n_events, other->checkpoint.n_events));

  return cut != NULL ? llk_log_to_text (cut, 0) : NULL;
}

static gboolean
continues_past_checkpoint (const char *later, const char *earlier)
{
  g_autoptr (LlkLog) later_log = parse_log (later);
  g_autoptr (LlkLog) earlier_log = later_log != NULL ? parse_log (earlier) : NULL;
  g_autofree char *start = earlier_log != NULL ? align (earlier_log, later_log) : NULL;
  g_autofree char *whole = start != NULL ? align (later_log, earlier_log) : NULL;

  return whole != NULL && has_all_lines (whole, start);
}

gboolean
llk_save_continues (const char *later, const char *earlier)
{
  if (later == NULL)
    return FALSE;
  if (has_checkpoint (later) || has_checkpoint (earlier))
    return continues_past_checkpoint (later, earlier);
  return has_all_lines (later, earlier);
}

char *
llk_save_compute_checksum (const char *text)
{
  g_autofree char *play = keep_play (text);
  g_autoptr (GRegex) later =
      g_regex_new ("(\ncheckpoint |(\n[1-9][^\n]*)\n).*", G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  g_autofree char *start = g_regex_replace (later, play, -1, 0, "\\2", 0, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, start, -1);
}

gboolean
llk_save_holds_play (const char *text)
{
  return has_checkpoint (text)
         || g_regex_match_simple ("^[0-9]+ (?!clock)", text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}
