#include "model/play/llk-import.h"
#include "model/play/llk-settings.h"
#include "ui/screens/llk-page-private.h"

#define MAX_ATTEMPTS_KEPT 20

static void
keep_progress (LlkPage *self, const LlkMatch *match)
{
  g_autoptr (GSettingsSchemaKey) key = llk_settings_find_key (self->settings, "progress");
  const gboolean is_own = match->log->origin == LLK_ORIGIN_FRESH || match->log->origin == LLK_ORIGIN_RESTART;

  if (key != NULL && is_own && match->summary.progress > g_settings_get_int (self->settings, "progress"))
    g_settings_set_int (self->settings, "progress", match->summary.progress);
}

/* A deal of the day comes out the same each time, so only the first try at it is a first attempt. */
static void
count_attempt (LlkPage *self, const LlkMatch *match, gboolean is_new)
{
  g_autofree char *code = llk_export_code (match, NULL);
  g_autofree char *mark = g_compute_checksum_for_string (G_CHECKSUM_SHA1, code != NULL ? code : "", -1);
  g_auto (GStrv) marks = g_settings_get_strv (self->preferences, "attempted-deals");
  const char *kept[MAX_ATTEMPTS_KEPT + 1] = { mark };
  const gboolean attempted = g_strv_contains ((const char *const *) marks, mark);

  if (is_new && attempted)
    llk_board_note_help (self->board);
  if (is_new || attempted)
    return;
  for (int i = 0; marks[i] != NULL && i < MAX_ATTEMPTS_KEPT - 1; i++)
    kept[i + 1] = marks[i];
  g_settings_set_strv (self->preferences, "attempted-deals", kept);
}

static void
on_changed (LlkPage *self, const LlkChange *change)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  keep_progress (self, match);
  if (llk_options_get (change->options, "date", NULL) != NULL && match->log->events->len <= 2)
    count_attempt (self, match, match->log->events->len == 0);
}

void
llk_page_init_memory (LlkPage *self)
{
  g_autoptr (GError) error = NULL;

  self->keeper = llk_keeper_new (self->board);
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (on_changed), self);
  if (!llk_keeper_restore (self->keeper, &error))
    {
      g_printerr ("%s\n", error->message);
      llk_page_show_lasting_problem (self, error->message);
    }
  llk_page_update_actions (self);
}

void
llk_page_save (LlkPage *self)
{
  if (!self->welcoming)
    llk_keeper_save (self->keeper);
}
