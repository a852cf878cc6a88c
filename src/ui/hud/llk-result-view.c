#include "ui/hud/llk-result-view.h"

#include "core/llk-text.h"
#include "model/activities/llk-level-progress.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define STANDING_WAIT_MS 400

struct _LlkResultView
{
  GObject parent_instance;

  LlkActivity *activity;
  const LlkGame *game;
  LlkBoardPane *pane;
  LlkOverlay *overlay;
  LlkConfetti *confetti;
  LlkMessageBar *messages;

  char *spoken; /* what has been said of the current result */
  LlkOffer suggestion;
  gboolean has_celebrated;
  guint timeout_id; /* while the speech waits for the standing */
};

G_DEFINE_FINAL_TYPE (LlkResultView, llk_result_view, G_TYPE_OBJECT)

static void
post (const LlkResultView *self, const LlkCard *card, LlkOffer offer)
{
  g_autofree char *text = LLK_JOIN ("\n", card->verdict, card->body, card->facts);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *line = g_strjoinv (" · ", lines);

  llk_message_bar_post (
      self->messages, LLK_SLOT_POSITION,
      &(LlkMessage){ line, { offer }, card->title, card->figure, card->celebrates ? "record" : NULL });
}

/* Speaks only the lines that are new, such as a review that arrives after the result. */
static void
announce (LlkResultView *self, const LlkCard *card, const char *body)
{
  const gboolean by_score = llk_board_get_match (self->activity->board)->summary.ranking == LLK_RANK_BY_SCORE;
  g_autofree char *figure =
      card->figure != NULL ? LLK_JOIN (": ", by_score ? _ ("Score") : _ ("Time"), card->figure) : NULL;
  g_autofree char *said = g_steal_pointer (&self->spoken);
  g_autoptr (GString) news = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  self->spoken = LLK_JOIN ("\n", card->title, body, figure, card->verdict, card->facts,
                           self->suggestion.label, card->prompt, _ ("Or press Enter"));
  lines = g_strsplit (self->spoken, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (said != NULL ? said : "", *line) == NULL)
      g_string_append_printf (news, "%s%s", news->len > 0 ? "\n" : "", *line);
  if (news->len > 0)
    llk_message_bar_announce (self->messages, news->str);
}

static LlkResultText
make_text (LlkResultView *self)
{
  const LlkMatch *match = llk_board_get_match (self->activity->board);
  const guint combo =
      self->game->count_combo != NULL ? self->game->count_combo (match->state, match->log) : 0;
  const LlkOffer harder = self->game->suggest (match->log->options);

  if (self->suggestion.label == NULL && llk_result_text_claim_suggestion (self->activity, harder))
    self->suggestion = (LlkOffer){ _ (harder.label), harder.action };
  return llk_result_text_make (self->activity, combo, self->suggestion);
}

static void
show (LlkResultView *self)
{
  g_auto (LlkCaption) caption =
      self->game->describe_scene (llk_board_pane_get_view (self->pane), llk_hud_get_scene (self->activity));
  g_auto (LlkResultText) text = make_text (self);
  g_autofree char *facts = llk_result_text_join_facts (&text);
  LlkCard card = { text.title != NULL ? text.title : caption.title,
                   caption.body,
                   text.figure,
                   text.verdict,
                   text.celebrates,
                   facts,
                   .prompt = text.prompt };

  memcpy (card.next, text.offers, sizeof card.next);
  memcpy (card.others, text.others, sizeof card.others);
  if (text.n_stars > 0)
    llk_text_replace (&caption.spoken, llk_level_progress_describe_stars (text.n_stars, LLK_MAX_STARS));
  if (llk_hud_shows_overlay (self->activity))
    llk_overlay_show (self->overlay, &card, _ ("Result"));
  else
    post (self, &card, text.bar_offer);
  if (self->timeout_id == 0 || llk_session_get_standing (self->activity->session)->is_known)
    announce (self, &card, caption.spoken != NULL ? caption.spoken : caption.body);
  if (text.celebrates && !self->has_celebrated)
    llk_confetti_burst (self->confetti);
  self->has_celebrated |= text.celebrates;
}

static void
update (LlkResultView *self)
{
  if (llk_hud_has_result (self->activity))
    show (self);
}

static void
stop_waiting (gpointer data)
{
  LLK_RESULT_VIEW (data)->timeout_id = 0;
  update (data);
}

static const char *
choose_sound (LlkResultView *self)
{
  g_auto (LlkResultText) text = llk_hud_get_result (self->activity);

  if (text.is_victory)
    return "win";
  return llk_hud_get_scene (self->activity) == LLK_SCENE_LOST ? "lose" : "stage";
}

static void
reset (LlkResultView *self)
{
  g_clear_pointer (&self->spoken, g_free);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->suggestion = (LlkOffer){ NULL };
  self->has_celebrated = FALSE;
}

static void
on_changed (LlkResultView *self, const LlkChange *change)
{
  if (self->has_celebrated)
    llk_confetti_stop (self->confetti);
  reset (self);
  /* The speech waits for the standing, since a second utterance would interrupt the first. */
  if (llk_session_get_phase (self->activity->session) == LLK_PHASE_OVER)
    self->timeout_id = g_timeout_add_once (STANDING_WAIT_MS, stop_waiting, self);
  update (self);
  if (llk_hud_has_result (self->activity) && change->cause != LLK_CAUSE_STARTED)
    llk_sound_play (choose_sound (self));
}

static void
llk_result_view_dispose (GObject *object)
{
  reset (LLK_RESULT_VIEW (object));
  G_OBJECT_CLASS (llk_result_view_parent_class)->dispose (object);
}

static void
llk_result_view_class_init (LlkResultViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_result_view_dispose;
}

static void
llk_result_view_init (LlkResultView *self)
{
}

LlkResultView *
llk_result_view_new (LlkActivity *activity, LlkBoardPane *pane, LlkOverlay *overlay, LlkConfetti *confetti,
                     LlkMessageBar *messages)
{
  LlkResultView *self = g_object_new (LLK_TYPE_RESULT_VIEW, NULL);

  self->activity = activity;
  self->game = llk_hud_get_game (activity);
  self->pane = pane;
  self->overlay = overlay;
  self->confetti = confetti;
  self->messages = messages;
  g_signal_connect_object (activity->session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (activity->session, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_session_get_advisor (activity->session), "answered", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return self;
}
