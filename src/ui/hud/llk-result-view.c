#include "ui/hud/llk-result-view.h"

#include "model/activities/llk-stars.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define STANDING_WAIT_MS 400

/* Its text is what has been said of the result in hand. */
typedef struct
{
  LlkHudObserver parent;
  LlkOffer suggestion;
  gboolean has_celebrated;
} Result;

LlkScene
llk_result_view_get_scene (const LlkHud *hud)
{
  const LlkStatus status = llk_hud_get_match (hud)->summary.status;

  if (status == LLK_STATUS_BETWEEN)
    return LLK_SCENE_BETWEEN;
  return status == LLK_STATUS_WON ? LLK_SCENE_WON : LLK_SCENE_LOST;
}

static void
post (const Result *self, const LlkCard *card, LlkOffer offer)
{
  g_autofree char *text = LLK_JOIN ("\n", card->verdict, card->body, card->facts);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *line = g_strjoinv (" · ", lines);

  llk_message_bar_post (
      self->parent.hud->messages, LLK_SLOT_POSITION,
      &(LlkMessage){ line, { offer }, card->title, card->figure, card->celebrates ? "record" : NULL });
}

/* A review may come later than the rest, which is not said again. */
static void
announce (Result *self, const LlkCard *card, const char *body)
{
  const gboolean by_score = llk_hud_get_match (self->parent.hud)->summary.ranking == LLK_RANK_BY_SCORE;
  g_autofree char *figure =
      card->figure != NULL ? LLK_JOIN (": ", by_score ? _ ("Score") : _ ("Time"), card->figure) : NULL;
  g_autofree char *said = g_steal_pointer (&self->parent.text);
  g_autoptr (GString) news = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  self->parent.text = LLK_JOIN ("\n", card->title, body, figure, card->verdict, card->facts,
                                self->suggestion.label, card->prompt, _ ("Or press Enter"));
  lines = g_strsplit (self->parent.text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (said != NULL ? said : "", *line) == NULL)
      g_string_append_printf (news, "%s%s", news->len > 0 ? "\n" : "", *line);
  if (news->len > 0)
    llk_message_bar_announce (self->parent.hud->messages, news->str);
}

static LlkResultText
make_text (Result *self)
{
  const LlkHud *hud = self->parent.hud;
  const LlkMatch *match = llk_hud_get_match (hud);
  const guint combo = hud->game->count_combo != NULL ? hud->game->count_combo (match->state, match->log) : 0;
  const LlkOffer harder = hud->game->suggest (match->log->options);

  if (self->suggestion.label == NULL && llk_result_text_claim_suggestion (hud->activity, harder))
    self->suggestion = (LlkOffer){ _ (harder.label), harder.action };
  return llk_result_text_make (hud->activity, combo, self->suggestion);
}

static void
show (Result *self)
{
  const LlkHud *hud = self->parent.hud;
  g_auto (LlkCaption) caption =
      hud->game->describe_scene (llk_board_pane_get_view (hud->pane), llk_result_view_get_scene (hud));
  g_auto (LlkResultText) text = make_text (self);
  g_autofree char *facts = llk_result_text_join_facts (&text);
  LlkCard card = { text.title != NULL ? text.title : caption.title,
                   caption.body,
                   TRUE,
                   text.figure,
                   text.verdict,
                   text.celebrates,
                   facts,
                   .prompt = text.prompt };

  memcpy (card.next, text.offers, sizeof card.next);
  memcpy (card.others, text.others, sizeof card.others);
  if (text.n_stars > 0)
    llk_text_replace (&caption.spoken, llk_stars_describe (text.n_stars, LLK_MAX_STARS));
  if (llk_hud_is_covered (hud))
    llk_overlay_show (hud->overlay, &card, _ ("Result"));
  else
    post (self, &card, text.bar_offer);
  if (self->parent.timeout_id == 0 || llk_session_get_standing (hud->session)->is_known)
    announce (self, &card, caption.spoken != NULL ? caption.spoken : caption.body);
  if (text.celebrates && !self->has_celebrated)
    llk_confetti_burst (hud->confetti);
  self->has_celebrated |= text.celebrates;
}

static void
update (Result *self)
{
  if (llk_hud_has_result (self->parent.hud))
    show (self);
}

static void
stop_waiting (gpointer data)
{
  ((Result *) data)->parent.timeout_id = 0;
  update (data);
}

static const char *
choose_sound (const LlkHud *hud)
{
  g_auto (LlkResultText) text = llk_hud_get_result (hud);

  if (text.is_victory)
    return "win";
  return llk_result_view_get_scene (hud) == LLK_SCENE_LOST ? "lose" : "stage";
}

static void
on_changed (Result *self, const LlkChange *change)
{
  const LlkHud *hud = self->parent.hud;

  if (self->has_celebrated)
    llk_confetti_stop (hud->confetti);
  g_free (self->parent.text);
  g_clear_handle_id (&self->parent.timeout_id, g_source_remove);
  *self = (Result){ { hud } };
  /* Spoken apart, the standing would cut the rest short. */
  if (llk_session_get_phase (hud->session) == LLK_PHASE_OVER)
    self->parent.timeout_id = g_timeout_add_once (STANDING_WAIT_MS, stop_waiting, self);
  update (self);
  if (llk_hud_has_result (hud) && change->cause != LLK_CAUSE_STARTED)
    llk_sound_play (choose_sound (hud));
}

void
llk_result_view_attach (const LlkHud *hud)
{
  Result *self = llk_hud_add_observer (hud, sizeof *self);

  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (hud->session, "notify", G_CALLBACK (update), self);
  g_signal_connect_swapped (llk_session_get_advisor (hud->session), "answered", G_CALLBACK (update), self);
}
