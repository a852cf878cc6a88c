#include "ui/hud/llk-result.h"

#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

LlkScene
llk_result_get_scene (const LlkHud *hud)
{
  const LlkStatus status = llk_hud_get_match (hud)->summary.status;

  if (status == LLK_STATUS_BETWEEN)
    return LLK_SCENE_BETWEEN;
  return status == LLK_STATUS_WON ? LLK_SCENE_WON : LLK_SCENE_LOST;
}

LlkCaption
llk_result_describe (const LlkHud *hud)
{
  const LlkScene scene = llk_result_get_scene (hud);
  const gboolean is_card = hud->game->shows_board_at_end;
  const char *praise = llk_session_get_praise (hud->session);
  LlkCaption caption = hud->game->describe_scene (llk_pane_get_view (hud->pane), scene);
  g_autofree char *time = llk_format_time (llk_hud_get_match (hud)->time_ms);
  g_autofree char *details = g_steal_pointer (&caption.body);
  GString *body = g_string_new (NULL);

  /* A card over a lost board stays short, to leave the board in view. */
  if (scene == LLK_SCENE_WON || (scene == LLK_SCENE_LOST && !is_card))
    /* Translators: %s is how long a game took, such as 4:07. */
    g_string_append_printf (body, _ ("Time: %s"), time);
  if (body->len > 0 && llk_hud_get_match (hud)->assisted)
    g_string_append_printf (body, " · %s", _ ("Assisted"));
  if (details != NULL)
    g_string_append_printf (body, "%s%s", body->len == 0 ? "" : is_card ? "\n" : " · ", details);
  if (praise != NULL)
    g_string_append_printf (body, "\n%s", praise);
  caption.body = g_string_free (body, FALSE);
  return caption;
}

const char *
llk_result_get_prompt (const LlkHud *hud)
{
  if (!llk_hud_is_covered (hud))
    return NULL;
  return llk_session_get_phase (hud->session) == LLK_PHASE_OVER ? _ ("Click anywhere for a new game")
                                                                : _ ("Click anywhere to continue");
}

/* Praise and a review come later than the rest, which is the observer's text and is not said again. */
static void
announce (LlkHudObserver *self)
{
  g_auto (LlkCaption) caption = { 0 };
  g_autofree char *said = g_steal_pointer (&self->text);
  g_auto (GStrv) lines = NULL;
  g_autoptr (GString) news = g_string_new (NULL);

  if (!llk_hud_has_result (self->hud))
    return;
  caption = llk_result_describe (self->hud);
  self->text = g_strjoin ("\n", caption.title, caption.body, llk_result_get_prompt (self->hud),
                          _ ("Or press Enter"), NULL);
  lines = g_strsplit (self->text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (said != NULL ? said : "", *line) == NULL)
      g_string_append_printf (news, "%s%s", news->len > 0 ? "\n" : "", *line);
  if (news->len > 0)
    llk_speaker_announce (self->hud->speaker, news->str);
}

static void
on_changed (LlkHudObserver *self, const LlkChange *change)
{
  static const char *const sounds[] = {
    [LLK_SCENE_BETWEEN] = "stage", [LLK_SCENE_WON] = "win", [LLK_SCENE_LOST] = "lose"
  };

  g_clear_pointer (&self->text, g_free);
  announce (self);
  if (llk_hud_has_result (self->hud) && change->cause != LLK_CAUSE_STARTED)
    llk_sound_play (sounds[llk_result_get_scene (self->hud)]);
}

void
llk_result_attach (const LlkHud *hud)
{
  LlkHudObserver *self = llk_hud_add_observer (hud, sizeof *self);

  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (hud->session, "notify", G_CALLBACK (announce), self);
  g_signal_connect_swapped (llk_session_get_advisor (hud->session), "answered", G_CALLBACK (announce), self);
}
