/* Races: the player's game against a finished one, which is replayed on the same clock. The rival is a
 * computer, the player's own replay or a friend's challenge. Its progress is the tally against each computer.
 */

#include "core/llk-action.h"
#include "model/activities/llk-card-text.h"
#include "model/activities/llk-result-text.h"
#include "model/match/llk-challenge.h"
#include "model/match/llk-deal-checksum.h"
#include "model/match/llk-rival-game.h"
#include "model/play/llk-game-manager.h"
#include "model/store/llk-settings.h"

#include <glib/gi18n.h>

#define COUNTED_KEY "counted-list" /* so that none counts twice, after a kill or in two instances */
#define NEWS_APART_MS 2500
#define LAST_STRETCH 6 /* a sixth of the way */

typedef struct
{
  LlkMatch *finish; /* the rival's whole game */
  LlkRival *rival;  /* NULL if that cannot be read, and then the game is played alone */
  int lead;         /* as last told: 1 for the player, -1 for the rival, or 0 */
  gint64 told_ms;
  gboolean was_close;         /* as last told */
  gboolean has_just_finished; /* the race has been decided, and that is still to be told */
  guint alarm_id;
} Race;

/* NULL unless the rival is a computer. */
static const LlkSkill *
find_skill (const LlkMatch *match)
{
  return llk_rules_find_skill (match->log->rules, llk_match_get_option (match, LLK_OPTION_RACE));
}

/* Only races against a computer on a fresh deal are counted. */
static const LlkSkill *
find_counted_skill (const LlkMatch *match)
{
  return match->log->origin == LLK_ORIGIN_FRESH ? find_skill (match) : NULL;
}

static gboolean
is_challenge (const LlkMatch *match)
{
  return llk_options_is (match->log->options, LLK_OPTION_RACE, LLK_RACE_CHALLENGE);
}

/* Whether the player took help before the rival's finish. */
static gboolean
had_help (LlkActivity *self)
{
  return llk_log_has_help (llk_activity_get_match (self)->log, ((Race *) self->state)->finish->time_ms);
}

static LlkMatch *
deal (const LlkRules *rules, LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkSkill *skill = llk_rules_find_skill (rules, llk_options_get (options, LLK_OPTION_RACE, NULL));
  g_autoptr (LlkMatch) match = llk_match_deal (rules, options, seed, budget, error);
  g_autoptr (LlkMatch) rival = NULL;

  if (match != NULL)
    rival = llk_rival_game_make (match->log, skill, seed, budget, error);
  return rival != NULL ? llk_rival_game_race (rival, skill->id, "", LLK_ORIGIN_FRESH, error) : NULL;
}

/* Only a computer can be raced on a new deal. */
static gboolean
can_deal (LlkActivity *self)
{
  const LlkMatch *match = llk_activity_get_match (self);

  return self->rules->racing != NULL && (match == NULL || find_skill (match) != NULL);
}

static LlkChoiceAnswer
judge_choice (LlkActivity *self, const char *key, const char *value)
{
  if (g_str_equal (key, LLK_OPTION_RACE))
    return LLK_CHOICE_DEALS;
  return can_deal (self) ? llk_activity_judge_key (self, key, value) : LLK_CHOICE_REFUSED;
}

static void
add_to_tally (const LlkProgressGroup *progress, GVariant *arguments)
{
  const char *id;
  const char *skill;
  LlkContest contest;

  g_variant_get (arguments, "(&s&su)", &id, &skill, &contest);
  if (llk_progress_list_add (progress, COUNTED_KEY, id))
    llk_progress_set_pair (progress, skill,
                           llk_progress_get_number (progress, skill, 0) + (contest == LLK_CONTEST_WON),
                           llk_progress_get_number (progress, skill, 1) + (contest == LLK_CONTEST_LOST));
}

/* A race with help is neither won nor lost. It is noted too, so that an earlier save of it cannot count. */
static void
count_result (LlkActivity *self, const LlkMatch *match)
{
  const Race *race = self->state;
  const LlkSkill *skill = find_counted_skill (match);
  g_autofree char *id = llk_deal_checksum (match->log, LLK_CHECKSUM_GAME);
  const LlkContest contest = had_help (self) ? LLK_CONTEST_TIED : race->rival->contest;

  if (skill != NULL)
    llk_activity_change_progress (self, add_to_tally, g_variant_new ("(ssu)", id, skill->id, contest));
}

/* NULL after the last. */
static const LlkEvent *
get_next_event (const Race *race)
{
  const guint n_played = race->rival->match->log->events->len;

  return n_played < race->finish->log->events->len ? llk_log_get (race->finish->log, n_played) : NULL;
}

/* Replays the rival up to @time_ms, and judges the contest. */
static void
advance_and_decide (const Race *race, const LlkMatch *match, gint64 time_ms)
{
  const gint64 finish_ms = race->finish->time_ms;
  const LlkEvent *event = get_next_event (race);
  guint n_left;

  while (event != NULL && event->time_ms <= time_ms && llk_rival_apply (race->rival, event))
    event = get_next_event (race);
  llk_rival_advance (race->rival, time_ms);

  if (match->summary.status == LLK_STATUS_WON && time_ms <= finish_ms)
    race->rival->contest = time_ms < finish_ms ? LLK_CONTEST_WON : LLK_CONTEST_TIED;
  else if (match->summary.status == LLK_STATUS_LOST || time_ms > finish_ms)
    race->rival->contest = LLK_CONTEST_LOST;
  else
    race->rival->contest = LLK_CONTEST_OPEN;

  n_left = match->summary.goal - MIN (match->summary.done, race->rival->match->summary.done);
  race->rival->is_close =
      race->rival->contest == LLK_CONTEST_OPEN && n_left * LAST_STRETCH <= match->summary.goal;
}

static void
announce (LlkActivity *self, LlkAnnouncement announcement)
{
  g_signal_emit_by_name (self->session, "announcement", &announcement);
}

/* A lead that changes often is told only now and then. */
static void
tell_of_lead (LlkActivity *self, const LlkSummary *own, gint64 time_ms)
{
  Race *race = self->state;
  const guint theirs = race->rival->match->summary.done;
  const int lead = (own->done > theirs) - (own->done < theirs);
  const gboolean was_close = race->was_close;
  /* Translators: %s is a rival's name. */
  g_autofree char *behind = g_strdup_printf (_ ("%s takes the lead."), race->rival->name);

  race->was_close = race->rival->is_close;
  if (race->rival->is_close && !was_close)
    announce (self, (LlkAnnouncement){ _ ("Neck and neck!"), "close", .is_shown = TRUE });
  else if (lead != 0 && lead != race->lead && (race->lead == 0 || time_ms - race->told_ms >= NEWS_APART_MS))
    {
      race->lead = lead;
      race->told_ms = time_ms;
      announce (self, lead > 0 ? (LlkAnnouncement){ _ ("You take the lead."), "ahead" }
                               : (LlkAnnouncement){ behind, "behind" });
    }
}

static void
tell_of_finish (LlkActivity *self)
{
  /* Translators: %s is a rival's name. */
  g_autofree char *text =
      g_strdup_printf (_ ("%s has finished. You can play on."), ((Race *) self->state)->rival->name);

  announce (self, (LlkAnnouncement){ text, "lose", TRUE, { _ ("Rematch"), "win.rematch" } });
}

/* When the rival next needs a look: at its next change, or just after its last; or 0 for never. */
static gint64
find_alarm (const Race *race, gint64 time_ms)
{
  const gboolean is_open = race->rival->contest == LLK_CONTEST_OPEN;
  const LlkEvent *event = get_next_event (race);
  const gint64 wake_ms = race->rival->match->summary.wake_ms;
  gint64 alarm_ms = is_open ? race->finish->time_ms + 1 : 0;

  if (event != NULL)
    alarm_ms = wake_ms > 0 ? MIN (wake_ms, event->time_ms) : event->time_ms;
  /* A change of lead that came too soon after the last is told when it has lasted. */
  if (is_open && time_ms < race->told_ms + NEWS_APART_MS)
    alarm_ms = MIN (alarm_ms, race->told_ms + NEWS_APART_MS);
  return alarm_ms;
}

static void on_alarm (gpointer data);

static void
judge (LlkActivity *self)
{
  Race *race = self->state;
  const LlkMatch *match = llk_activity_get_match (self);
  gboolean was_open;

  if (race->rival == NULL)
    return;
  was_open = race->rival->contest == LLK_CONTEST_OPEN;
  advance_and_decide (race, match, llk_board_get_time_ms (self->board));
  if (!was_open || race->rival->contest == LLK_CONTEST_OPEN)
    return;
  count_result (self, match);
  race->has_just_finished = TRUE;
}

static void
update (LlkActivity *self)
{
  Race *race = self->state;
  const gint64 time_ms = llk_board_get_time_ms (self->board);
  gint64 alarm_ms;

  g_clear_handle_id (&race->alarm_id, g_source_remove);
  if (race->rival == NULL)
    return;
  judge (self);
  if (race->rival->contest == LLK_CONTEST_OPEN)
    tell_of_lead (self, &llk_activity_get_match (self)->summary, time_ms);
  else if (race->has_just_finished && !llk_match_is_over (llk_activity_get_match (self)))
    tell_of_finish (self);
  race->has_just_finished = FALSE;
  alarm_ms = find_alarm (race, time_ms);
  if (llk_board_is_running (self->board) && alarm_ms > 0)
    race->alarm_id = llk_clock_add_timeout (self->context->clock, alarm_ms - time_ms, on_alarm, self);
}

/* The player's own game comes first: time alone may have ended it, before the rival's or with it. */
static void
on_alarm (gpointer data)
{
  LlkActivity *self = data;

  ((Race *) self->state)->alarm_id = 0;
  llk_board_catch_up (self->board);
  update (self);
}

static void
clear (LlkActivity *self)
{
  Race *race = self->state;

  g_clear_handle_id (&race->alarm_id, g_source_remove);
  g_clear_pointer (&race->finish, llk_match_free);
  g_clear_object (&race->rival);
  *race = (Race){ NULL };
}

static gboolean
have_one_deal (const LlkMatch *one, const LlkMatch *other)
{
  const LlkNumbers *deal = one->log->deal;

  return one->log->rules == other->log->rules && one->summary.goal == other->summary.goal
         && deal->len == other->log->deal->len
         && memcmp (deal->data, other->log->deal->data, deal->len * sizeof (guint32)) == 0;
}

/* @given is the name in the rival's code. */
static const char *
name_rival (const LlkMatch *match, const char *given)
{
  if (given != NULL && *given != '\0')
    return given;
  if (find_skill (match) != NULL)
    return llk_skill_get_title (find_skill (match));
  return llk_options_is (match->log->options, LLK_OPTION_RACE, LLK_RACE_REPEAT) ? _ ("Your Recording")
                                                                                : _ ("Your Friend");
}

static void
start (LlkActivity *self, const LlkMatch *match)
{
  Race *race = self->state;
  GListStore *rivals = llk_session_get_rivals (self->session);
  g_autofree char *name = NULL;

  clear (self);
  g_list_store_remove_all (rivals);
  race->finish = llk_challenge_decode (llk_match_get_option (match, LLK_OPTION_RIVAL), &name, NULL);
  if (race->finish == NULL || !have_one_deal (match, race->finish))
    return;
  race->rival =
      llk_rival_new (name_rival (match, name), llk_match_new (self->rules, race->finish->log->options,
                                                              match->log->deal, LLK_ORIGIN_FRESH, NULL));
  race->rival->is_computer = find_skill (match) != NULL;
  advance_and_decide (race, match, match->time_ms);
  g_list_store_append (rivals, race->rival);
}

static void
update_rematch (LlkActivity *self)
{
  llk_action_set_enabled (llk_game_manager_get_actions (self->manager), "rematch",
                          llk_game_manager_get_current (self->manager) == self
                              && llk_activity_get_match (self) != NULL);
}

static void
on_changed (LlkActivity *self, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_STARTED)
    start (self, llk_activity_get_match (self));
  update_rematch (self);
  judge (self);
}

static void
on_rematch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkActivity *self = data;

  llk_game_manager_play (self->manager,
                         &(LlkPlayRequest){ self, can_deal (self) ? LLK_PLAY_NEW : LLK_PLAY_RESTART });
}

static void
init (LlkActivity *self)
{
  static const GActionEntry entries[] = { { "rematch", on_rematch } };

  g_action_map_add_action_entries (llk_game_manager_get_actions (self->manager), entries, 1, self);
  update_rematch (self);
  g_signal_connect_swapped (self->manager, "switched", G_CALLBACK (update_rematch), self);
  g_signal_connect_swapped (self->board, "ended", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->session, "notify::phase", G_CALLBACK (update), self);

  /* A move clears the screen's remark, so the news comes after that. */
  g_signal_connect_data (self->session, "changed", G_CALLBACK (update), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static const char *
name_match (const LlkMatch *match)
{
  if (is_challenge (match))
    return C_ ("race", "Challenge");
  return C_ ("race", "Race");
}

static char *
describe_tally (const LlkProgressGroup *progress, const LlkSkill *skill)
{
  /* Translators: how many races. */
  return g_strdup_printf (_ ("%u won, %u lost"), (guint) llk_progress_get_number (progress, skill->id, 0),
                          (guint) llk_progress_get_number (progress, skill->id, 1));
}

static char *
describe_margin (const Race *race, const LlkMatch *match)
{
  const gint64 lead = race->finish->time_ms - match->time_ms;
  g_autofree char *gap = llk_result_text_describe_gap (match, ABS (lead));

  if (match->summary.status != LLK_STATUS_WON)
    /* Translators: %s is a rival's name. */
    return g_strdup_printf (_ ("%s wins the race"), race->rival->name);
  if (lead == 0)
    return g_strdup_printf (_ ("Tied with %s"), race->rival->name);
  /* Translators: a margin, such as "3.1 s", and a rival's name. */
  return g_strdup_printf (lead > 0 ? _ ("%s ahead of %s") : _ ("%s behind %s"), gap, race->rival->name);
}

static const char *
name_finish (LlkActivity *self, LlkContest contest)
{
  if (contest == LLK_CONTEST_LOST)
    return _ ("Second Place");
  if (contest == LLK_CONTEST_TIED)
    /* Translators: both racers finished at the same moment. */
    return _ ("A Tie");
  return had_help (self) ? _ ("Race with Help") : _ ("You Win the Race!");
}

/* May be NULL. */
static char *
describe_rival (LlkActivity *self, const LlkSkill *skill)
{
  const Race *race = self->state;
  const LlkProgressGroup progress = llk_activity_read_progress (self);
  g_autofree char *tally = NULL;

  if (skill == NULL)
    return race->finish->assisted ? g_strdup (_ ("The rival’s game had help")) : NULL;
  if (had_help (self))
    return g_strdup (_ ("Not counted as a win or a loss"));
  tally = describe_tally (&progress, skill);
  /* Translators: a rival's name, and "3 won, 1 lost". */
  return g_strdup_printf (_ ("Against %s: %s"), race->rival->name, tally);
}

/* A computer that was beaten gives way to the next. */
static LlkOffer
offer_next_rival (const LlkSkill *skill, gboolean is_victory)
{
  g_autofree char *action = NULL;

  if (skill == NULL)
    return (LlkOffer){ _ ("New Game"), "win.new-game" };
  if (skill[1].id == NULL || !is_victory)
    return (LlkOffer){ _ ("Other Rivals…"), "win.enter::race" };
  action = g_strconcat ("win.race::", skill[1].id, NULL);
  return (LlkOffer){ _ ("Faster Rival"), g_intern_string (action) };
}

static void
describe_contest (LlkActivity *self, const LlkMatch *match, LlkResultText *text)
{
  const Race *race = self->state;

  text->is_victory = race->rival->contest == LLK_CONTEST_WON && !had_help (self);
  if (match->summary.status == LLK_STATUS_WON)
    text->title = name_finish (self, race->rival->contest);
  if (match->summary.status == LLK_STATUS_WON && !text->is_victory)
    {
      text->celebrates = FALSE;
      llk_result_text_drop_streaks (text);
    }
  text->note = describe_rival (self, find_counted_skill (match));
  llk_result_text_lead_with (text, describe_margin (race, match), text->is_victory);
}

static void
describe_result (LlkActivity *self, LlkResultText *text)
{
  const LlkMatch *match = llk_activity_get_match (self);

  if (((Race *) self->state)->rival != NULL)
    describe_contest (self, match, text);
  text->main = (LlkOffer){ _ ("Rematch"), "win.rematch" };
  text->second = offer_next_rival (find_counted_skill (match), text->is_victory);
}

static void
extend_result (const LlkMatch *match, LlkResultText *text)
{
  if (!llk_rival_game_can_be (match))
    return;
  llk_result_text_add_to_menu (text, (LlkOffer){ _ ("Race This Game"), "win.race-replay" });
  llk_result_text_add_to_menu (text, (LlkOffer){ _ ("Challenge a Friend"), "win.challenge" });
}

static void
describe_card (LlkActivity *self, const LlkRecords *records, LlkCardText *text)
{
  const LlkProgressGroup progress = llk_activity_read_progress (self);
  g_autoptr (LlkOptions) choices = llk_settings_read (self->settings, LLK_KEYS (LLK_OPTION_RACE));
  const LlkSkill *skill =
      llk_rules_find_skill (self->rules, llk_options_get (choices, LLK_OPTION_RACE, NULL));
  g_autofree char *tally = NULL;

  if (llk_activity_get_open_match (self) != NULL)
    llk_card_text_set (text, _ ("In progress"), NULL);
  else if (skill != NULL
           && (llk_progress_get_number (&progress, skill->id, 0) > 0
               || llk_progress_get_number (&progress, skill->id, 1) > 0))
    {
      tally = describe_tally (&progress, skill);
      llk_card_text_set (text, llk_skill_get_title (skill), tally);
    }
}

static const char *
get_again_action (LlkActivity *self)
{
  return "win.rematch";
}

const LlkActivityType llk_activity_race = {
  .id = "race",
  .marker = LLK_OPTION_RIVAL,
  .keys = LLK_KEYS (LLK_OPTION_RACE, "difficulty", "rule", "marks", "layout", "custom-width", "custom-height",
                    "custom-kinds"),
  .keeps_untouched = TRUE,
  .policy = { .counts_down = TRUE },
  .home = { "together", N_ ("Play Together"), N_ ("Friends or computers"), LLK_HOME_ENTRY_TOGETHER, 0xc2412f,
            LLK_KEYS (LLK_OPTION_RACE, "difficulty", "rule", "marks", "layout") },
  .get_again_action = get_again_action,
  .state_size = sizeof (Race),
  .init = init,
  .clear = clear,
  .judge_choice = judge_choice,
  .can_deal = can_deal,
  .deal = deal,
  .name_match = name_match,
  .describe_result = describe_result,
  .extend_result = extend_result,
  .describe_card = describe_card,
};
