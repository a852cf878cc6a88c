#include "ui/board/llk-preview-view.h"

#include "model/store/llk-settings.h"

static void
say_nothing (gpointer data, LlkVoice voice, const char *text)
{
}

LlkView *
llk_preview_view_new (const LlkGame *game, GSettings *settings, const LlkMatch *match)
{
  g_autoptr (LlkOptions) style = llk_settings_read (settings, game->style_keys);
  LlkView *view = llk_view_new (game->view, &(LlkViewHost){ .say = say_nothing });

  view->klass->restyle (view, style);
  if (match != NULL)
    llk_view_change (view, &(LlkChange){ LLK_CAUSE_STARTED, NULL, match->state, &match->summary,
                                         match->log->options, match->time_ms });
  return view;
}
