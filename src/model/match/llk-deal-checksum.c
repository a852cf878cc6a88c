#include "model/match/llk-deal-checksum.h"

#include "core/llk-deal-code.h"
#include "core/llk-racing.h"

char *
llk_deal_checksum (const LlkLog *log, LlkChecksum kind)
{
  const LlkRacing *racing = log->rules->racing;
  g_autoptr (LlkOptions) options = kind == LLK_CHECKSUM_GAME ? llk_options_copy (log->options)
                                                             : llk_options_copy_without_race (log->options);
  g_autoptr (LlkNumbers) board = NULL;
  g_autofree char *code = NULL;
  g_autofree char *text = NULL;

  if (racing != NULL && kind != LLK_CHECKSUM_WITH_LINE)
    board = racing->set_line (log->deal, NULL);
  llk_options_set (options, LLK_OPTION_LOOK, NULL);
  llk_options_set (options, LLK_OPTION_LATE, NULL);
  code = llk_code_encode (log->rules, options, board != NULL ? board : log->deal);
  text = g_strconcat (code, kind == LLK_CHECKSUM_HELPED ? " other" : NULL, NULL);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);
}
