#include "model/play/llk-attempts.h"

#include "core/llk-code.h"

#define KEY "attempted-deals"
#define MAX_KEPT 200

static char *
make_mark (const LlkMatch *match)
{
  g_autoptr (LlkOptions) options = NULL;
  g_autofree char *code = NULL;

  if (llk_match_get_date (match) == NULL)
    return NULL;
  options = llk_options_copy_without_race (match->log->options);
  llk_options_set (options, LLK_OPTION_LOOK, NULL);
  llk_options_set (options, LLK_OPTION_LATE, NULL);
  code = llk_code_encode (match->log->rules, options, match->log->deal);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, code, -1);
}

gboolean
llk_attempts_has (GSettings *preferences, const LlkMatch *match)
{
  g_autofree char *mark = make_mark (match);
  g_auto (GStrv) marks = mark != NULL ? g_settings_get_strv (preferences, KEY) : NULL;

  return mark != NULL && g_strv_contains ((const char *const *) marks, mark);
}

void
llk_attempts_note (GSettings *preferences, const LlkMatch *match)
{
  g_autofree char *mark = llk_attempts_has (preferences, match) ? NULL : make_mark (match);
  g_auto (GStrv) marks = mark != NULL ? g_settings_get_strv (preferences, KEY) : NULL;
  const char *kept[MAX_KEPT + 1] = { mark };

  if (mark == NULL)
    return;
  for (int i = 0; marks[i] != NULL && i < MAX_KEPT - 1; i++)
    kept[i + 1] = marks[i];
  g_settings_set_strv (preferences, KEY, kept);
}
