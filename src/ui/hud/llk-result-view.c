#include "ui/hud/llk-result-view.h"

#include "model/match/llk-rival-game.h"
#include "model/play/llk-report.h"
#include "model/store/llk-settings.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define WINS_TO_MOVE_ON 3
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

gboolean
llk_result_view_is_victory (const LlkHud *hud)
{
  LlkRace *race = llk_session_get_race (hud->session);

  return llk_result_view_get_scene (hud) == LLK_SCENE_WON
         && (llk_race_get_rival (race) == NULL || llk_race_is_won_unaided (race));
}

/* Each harder level is suggested once, ever. */
static LlkOffer
take_suggestion (const LlkHud *hud)
{
  const LlkOffer offer = hud->game->suggest (llk_hud_get_match (hud)->log->options);
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_auto (GStrv) before = g_settings_get_strv (preferences, "suggested-levels");
  g_autofree char *mark = g_strjoin (" ", hud->game->rules->id, offer.action, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  if (offer.label == NULL || g_strv_contains ((const char *const *) before, mark))
    return (LlkOffer){ NULL };
  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, mark);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (preferences, "suggested-levels", (const char *const *) after);
  return (LlkOffer){ _ (offer.label), offer.action };
}

/* A computer that was beaten gives way to the next. The action lives as long as the program. */
static LlkOffer
offer_next_rival (const LlkHud *hud)
{
  const LlkSkill *skill = llk_race_find_skill (llk_hud_get_match (hud));
  g_autofree char *action = skill != NULL ? g_strconcat ("win.race::", skill[1].id, NULL) : NULL;

  if (skill == NULL)
    return (LlkOffer){ _ ("New Game"), "win.new-game" };
  if (skill[1].id == NULL || !llk_race_is_won_unaided (llk_session_get_race (hud->session)))
    return (LlkOffer){ _ ("Other Rivals…"), "win.enter::race" };
  return (LlkOffer){ _ ("Faster Rival"), g_intern_string (action) };
}

static void
offer_what_comes_next (const Result *self, LlkCard *card)
{
  const LlkMatch *match = llk_hud_get_match (self->parent.hud);
  const gboolean is_day = llk_match_get_date (match) != NULL && match->summary.status == LLK_STATUS_WON;

  if (match->summary.status == LLK_STATUS_BETWEEN)
    {
      card->next[0] = (LlkOffer){ _ ("Next Stage") };
      card->prompt = _ ("Click anywhere to continue");
      return;
    }
  if (llk_rival_game_can_be (match))
    {
      card->others[0] = (LlkOffer){ _ ("Race This Game"), "win.race-replay" };
      card->others[1] = (LlkOffer){ _ ("Challenge a Friend"), "win.challenge" };
    }
  if (llk_match_is_race (match))
    {
      card->next[0] = (LlkOffer){ _ ("Rematch"), "win.rematch" };
      card->next[1] = offer_next_rival (self->parent.hud);
      card->next[2] = (LlkOffer){ _ ("Watch Replay"), "win.watch", _ ("Replay") };
      card->prompt = _ ("Click anywhere for a rematch");
      return;
    }
  if (match->summary.is_puzzle)
    {
      card->next[0] = (LlkOffer){ _ ("Next Puzzle"), "win.new-game" };
      card->next[1] = (LlkOffer){ _ ("Other Puzzles…"), "win.enter::puzzles" };
      card->prompt = _ ("Click anywhere for the next puzzle");
      return;
    }
  if (llk_match_get_level (match) > 0)
    {
      card->next[0] = (LlkOffer){ _ ("Next"), "win.new-game" };
      card->next[1] = (LlkOffer){ _ ("Try Again"), "win.restart" };
      card->next[2] = (LlkOffer){ _ ("Map"), "win.map" };
      card->prompt = _ ("Click anywhere for the next level");
      return;
    }
  card->next[0] = (LlkOffer){ _ ("New Game"), "win.new-game" };
  card->next[1] = is_day ? (LlkOffer){ _ ("Share"), "win.share" } : self->suggestion;
  card->next[2] = is_day ? (LlkOffer){ _ ("Calendar"), "win.calendar" } : (LlkOffer){ NULL };
  card->next[3] = (LlkOffer){ _ ("Watch Replay"), "win.watch",
                              is_day || self->suggestion.label != NULL ? _ ("Replay") : NULL };
  card->prompt = _ ("Click anywhere for a new game");
}

static char *
join (const char *separator, const char *const *parts, gsize n_parts)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_parts; i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", parts[i]);
  return g_string_free (text, FALSE);
}

#define JOIN(separator, ...)                                                                                 \
  join (separator, (const char *[]){ __VA_ARGS__ },                                                          \
        sizeof ((const char *[]){ __VA_ARGS__ }) / sizeof (char *))

static void
post (const Result *self, const LlkCard *card)
{
  g_autofree char *text = JOIN ("\n", card->verdict, card->body, card->facts);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *line = g_strjoinv (" · ", lines);

  llk_message_bar_post (
      self->parent.hud->messages, LLK_SLOT_POSITION,
      &(LlkMessage){
          line,
          { llk_match_is_race (llk_hud_get_match (self->parent.hud)) ? card->next[0] : self->suggestion },
          card->title,
          card->figure,
          card->celebrates ? "record" : NULL });
}

/* A review may come later than the rest, which is not said again. */
static void
announce (Result *self, const LlkCard *card, const char *body)
{
  const gboolean by_score = llk_hud_get_match (self->parent.hud)->summary.ranking == LLK_RANK_BY_SCORE;
  g_autofree char *figure =
      card->figure != NULL ? JOIN (": ", by_score ? _ ("Score") : _ ("Time"), card->figure) : NULL;
  g_autofree char *said = g_steal_pointer (&self->parent.text);
  g_autoptr (GString) news = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  self->parent.text = JOIN ("\n", card->title, body, figure, card->verdict, card->facts,
                            self->suggestion.label, card->prompt, _ ("Or press Enter"));
  lines = g_strsplit (self->parent.text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (said != NULL ? said : "", *line) == NULL)
      g_string_append_printf (news, "%s%s", news->len > 0 ? "\n" : "", *line);
  if (news->len > 0)
    llk_message_bar_announce (self->parent.hud->messages, news->str);
}

static LlkReport
make_report (const LlkHud *hud)
{
  const LlkMatch *match = llk_hud_get_match (hud);
  LlkReport report;

  if (match->summary.status == LLK_STATUS_BETWEEN)
    return (LlkReport){ NULL };
  report = llk_report_make (match, llk_session_get_standing (hud->session), hud->stars,
                            hud->game->count_combo != NULL ? hud->game->count_combo (match->state, match->log)
                                                           : 0);
  llk_report_add_contest (&report, match, llk_session_get_race (hud->session), hud->settings);
  return report;
}

static void
show (Result *self)
{
  const LlkHud *hud = self->parent.hud;
  g_auto (LlkCaption) caption =
      hud->game->describe_scene (llk_board_pane_get_view (hud->pane), llk_result_view_get_scene (hud));
  g_auto (LlkReport) report = make_report (hud);
  const guint n_stars = llk_award_judge (llk_hud_get_match (hud)).n_stars;
  LlkCard card = { report.title != NULL ? report.title : caption.title,
                   caption.body,
                   TRUE,
                   report.figure,
                   report.verdict,
                   report.is_record,
                   report.facts };

  if (n_stars > 0)
    caption.spoken = llk_report_count_stars (n_stars, LLK_MAX_STARS);
  if (self->suggestion.label == NULL && hud->game->suggest != NULL
      && !llk_match_is_race (llk_hud_get_match (hud))
      && llk_session_get_standing (hud->session)->clean_wins >= WINS_TO_MOVE_ON)
    self->suggestion = take_suggestion (hud);
  offer_what_comes_next (self, &card);
  if (llk_hud_is_covered (hud))
    llk_overlay_show (hud->overlay, &card, _ ("Result"));
  else
    post (self, &card);
  if (self->parent.timeout_id == 0 || llk_session_get_standing (hud->session)->is_known)
    announce (self, &card, caption.spoken != NULL ? caption.spoken : caption.body);
  if (report.is_record && !self->has_celebrated)
    llk_confetti_burst (hud->confetti);
  self->has_celebrated |= report.is_record;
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
  if (llk_result_view_is_victory (hud))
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
