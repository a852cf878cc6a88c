#include "model/race/llk-race.h"

#include "model/match/llk-challenge.h"
#include "model/play/llk-attempts.h"

#include <glib/gi18n.h>

#define TALLY_KEY "race-tally"
#define NEWS_APART_MS 2500
#define LAST_STRETCH 6 /* a sixth of the way */

struct _LlkRace
{
  GObject parent_instance;

  LlkBoard *board;
  GSettings *settings;

  LlkMatch *finish;
  LlkMatch *rival; /* its log holds the events played so far */
  char *name;
  LlkRaceResult result;
  int lead; /* as last told: 1 for the player, -1 for the rival, or 0 */
  gint64 told_ms;
  gboolean is_close;
  guint alarm_id;
};

G_DEFINE_FINAL_TYPE (LlkRace, llk_race, G_TYPE_OBJECT)

enum
{
  CHANGED,
  NEWS,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const LlkSkill *
llk_race_find_skill (const LlkMatch *match)
{
  return match->log->origin == LLK_ORIGIN_FRESH ? llk_rules_find_skill (
             match->log->rules, llk_options_get (match->log->options, LLK_OPTION_RACE, NULL))
                                                : NULL;
}

const char *
llk_race_name_kind (const LlkMatch *match)
{
  if (llk_options_is (match->log->options, LLK_OPTION_RACE, LLK_RACE_CHALLENGE))
    return C_ ("race", "Challenge");
  return match->log->origin == LLK_ORIGIN_FRESH ? C_ ("race", "Race") : C_ ("race", "Repeat");
}

LlkRaceTally
llk_race_read_tally (GSettings *settings, const LlkSkill *skill)
{
  g_autoptr (GVariant) all = g_settings_get_value (settings, TALLY_KEY);
  LlkRaceTally tally = { 0 };

  g_variant_lookup (all, skill->id, "(uu)", &tally.won, &tally.lost);
  return tally;
}

gboolean
llk_race_had_help (LlkRace *self)
{
  return llk_log_has_help (llk_board_get_match (self->board)->log, self->finish->time_ms);
}

gboolean
llk_race_is_won_unaided (LlkRace *self)
{
  return self->result == LLK_RACE_WON && !llk_race_had_help (self);
}

/* A race with help is noted too, so that an earlier save of it cannot count either. */
static void
count_result (LlkRace *self, const LlkMatch *match, const LlkSkill *against)
{
  g_autoptr (GSettings) counts = llk_attempts_count (self->settings, match->log);
  GVariantBuilder all;

  if (counts == NULL)
    return;
  g_variant_builder_init (&all, G_VARIANT_TYPE ("a{s(uu)}"));
  for (const LlkSkill *skill = match->log->rules->racing->skills; skill->id != NULL; skill++)
    {
      LlkRaceTally tally = llk_race_read_tally (counts, skill);

      if (skill == against && !llk_race_had_help (self))
        {
          tally.won += self->result == LLK_RACE_WON;
          tally.lost += self->result == LLK_RACE_LOST;
        }
      g_variant_builder_add (&all, "{s(uu)}", skill->id, tally.won, tally.lost);
    }
  g_settings_set_value (counts, TALLY_KEY, g_variant_builder_end (&all));
  g_settings_apply (counts);
}

static void
emit_changed (LlkRace *self, LlkCause cause, const LlkMove *move)
{
  const LlkChange change = llk_match_describe (self->rival, cause, move);

  g_signal_emit (self, signals[CHANGED], 0, &change);
}

/* NULL after the last. */
static const LlkEvent *
get_next_event (LlkRace *self)
{
  const guint n_played = self->rival->log->events->len;

  return n_played < self->finish->log->events->len ? llk_log_get (self->finish->log, n_played) : NULL;
}

static void
run_to (LlkRace *self, gint64 time_ms, gboolean shown)
{
  const LlkEvent *event;

  do
    {
      event = get_next_event (self);
      if (llk_match_advance (self->rival, event != NULL ? MIN (time_ms, event->time_ms) : time_ms) && shown)
        emit_changed (self, LLK_CAUSE_TIME, NULL);
      if (event == NULL || event->time_ms > time_ms
          || llk_match_apply (self->rival, event, NULL) != LLK_OUTCOME_ACCEPTED)
        event = NULL;
      else if (event->type == LLK_EVENT_MOVE && shown)
        emit_changed (self, LLK_CAUSE_MOVED, &event->move);
    }
  while (event != NULL);
}

static LlkRaceResult
judge (LlkRace *self, const LlkMatch *match, gint64 time_ms)
{
  if (match->summary.status == LLK_STATUS_WON && time_ms <= self->finish->time_ms)
    return time_ms < self->finish->time_ms ? LLK_RACE_WON : LLK_RACE_TIED;
  return match->summary.status == LLK_STATUS_LOST || time_ms > self->finish->time_ms ? LLK_RACE_LOST
                                                                                     : LLK_RACE_OPEN;
}

/* A lead that goes to and fro is told now and then. */
static void
tell_of_lead (LlkRace *self, const LlkSummary *own, gint64 time_ms)
{
  const guint theirs = self->rival->summary.done;
  const int lead = (own->done > theirs) - (own->done < theirs);
  const gboolean was_close = self->is_close;

  self->is_close = (own->goal - MIN (own->done, theirs)) * LAST_STRETCH <= own->goal;
  if (self->is_close && !was_close)
    g_signal_emit (self, signals[NEWS], 0, LLK_NEWS_CLOSE);
  else if (lead != 0 && lead != self->lead && (self->lead == 0 || time_ms - self->told_ms >= NEWS_APART_MS))
    {
      self->lead = lead;
      self->told_ms = time_ms;
      g_signal_emit (self, signals[NEWS], 0, lead > 0 ? LLK_NEWS_AHEAD : LLK_NEWS_BEHIND);
    }
}

/* When the rival next needs a look: at its next change, or just after its last; or 0 for never. */
static gint64
find_alarm (LlkRace *self)
{
  const LlkEvent *event = get_next_event (self);
  const gint64 wake_ms = self->rival->summary.wake_ms;

  if (event == NULL)
    return self->result == LLK_RACE_OPEN ? self->finish->time_ms + 1 : 0;
  return wake_ms > 0 ? MIN (wake_ms, event->time_ms) : event->time_ms;
}

static void on_alarm (gpointer data);

static void
update (LlkRace *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const gint64 time_ms = llk_board_get_time_ms (self->board);
  const gboolean was_open = self->result == LLK_RACE_OPEN;
  gint64 alarm_ms;

  g_clear_handle_id (&self->alarm_id, g_source_remove);
  if (self->rival == NULL)
    return;
  run_to (self, time_ms, TRUE);
  self->result = judge (self, match, time_ms);
  self->is_close &= self->result == LLK_RACE_OPEN;
  if (was_open && self->result != LLK_RACE_OPEN && llk_race_find_skill (match) != NULL)
    count_result (self, match, llk_race_find_skill (match));
  if (self->result == LLK_RACE_OPEN)
    tell_of_lead (self, &match->summary, time_ms);
  else if (was_open && !llk_status_is_over (match->summary.status))
    g_signal_emit (self, signals[NEWS], 0, LLK_NEWS_BEATEN);
  alarm_ms = find_alarm (self);
  /* A change of lead that came too soon after the last is told when it has lasted. */
  if (self->result == LLK_RACE_OPEN && time_ms < self->told_ms + NEWS_APART_MS)
    alarm_ms = MIN (alarm_ms, self->told_ms + NEWS_APART_MS);
  if (llk_board_is_running (self->board) && alarm_ms > 0)
    self->alarm_id = g_timeout_add_once (CLAMP (alarm_ms - time_ms, 1, G_MAXINT), on_alarm, self);
}

/* The player's own game comes first: time alone may have ended it, before the rival's or with it. */
static void
on_alarm (gpointer data)
{
  LlkRace *self = data;

  self->alarm_id = 0;
  llk_board_catch_up (self->board);
  update (self);
}

static void
forget (LlkRace *self)
{
  g_clear_handle_id (&self->alarm_id, g_source_remove);
  g_clear_pointer (&self->finish, llk_match_free);
  g_clear_pointer (&self->rival, llk_match_free);
  g_clear_pointer (&self->name, g_free);
}

static gboolean
have_one_deal (const LlkLog *one, const LlkLog *other)
{
  return one->rules == other->rules && one->deal->len == other->deal->len
         && memcmp (one->deal->data, other->deal->data, one->deal->len * sizeof (guint32)) == 0;
}

static const char *
name_stranger (const LlkMatch *match)
{
  const LlkSkill *skill =
      llk_rules_find_skill (match->log->rules, llk_options_get (match->log->options, LLK_OPTION_RACE, NULL));

  if (skill != NULL)
    return llk_skill_get_title (skill);
  return llk_options_is (match->log->options, LLK_OPTION_RACE, LLK_RACE_REPEAT) ? _ ("Your Replay")
                                                                                : _ ("Your Friend");
}

/* A game whose rival cannot be read is played alone. */
static void
start (LlkRace *self, const LlkMatch *match)
{
  const LlkLog *log = match->log;
  g_autofree char *name = NULL;

  forget (self);
  if (llk_match_is_race (match))
    self->finish = llk_challenge_decode (llk_options_get (log->options, LLK_OPTION_RIVAL, ""), &name, NULL);
  if (self->finish == NULL || !have_one_deal (log, self->finish->log)
      || match->summary.goal != self->finish->summary.goal)
    return;
  self->name = g_strdup (name != NULL && *name != '\0' ? name : name_stranger (match));
  self->rival = llk_match_new (log->rules, self->finish->log->options, log->deal, LLK_ORIGIN_FRESH, NULL);
  run_to (self, match->time_ms, FALSE);
  self->result = judge (self, match, match->time_ms);
  self->lead = 0;
  self->told_ms = 0;
  self->is_close = FALSE;
  emit_changed (self, LLK_CAUSE_STARTED, NULL);
}

static void
on_changed (LlkRace *self, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_STARTED)
    start (self, llk_board_get_match (self->board));
  update (self);
}

const LlkMatch *
llk_race_get_rival (LlkRace *self)
{
  return self->rival;
}

const LlkMatch *
llk_race_get_finish (LlkRace *self)
{
  return self->finish;
}

const char *
llk_race_get_name (LlkRace *self)
{
  return self->name;
}

LlkRaceResult
llk_race_get_result (LlkRace *self)
{
  return self->result;
}

gboolean
llk_race_is_close (LlkRace *self)
{
  return self->is_close;
}

static void
llk_race_finalize (GObject *object)
{
  LlkRace *self = LLK_RACE (object);

  forget (self);
  g_object_unref (self->board);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (llk_race_parent_class)->finalize (object);
}

static void
llk_race_class_init (LlkRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_race_finalize;
  signals[CHANGED] = g_signal_new ("changed", LLK_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[NEWS] = g_signal_new ("news", LLK_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                G_TYPE_INT);
}

static void
llk_race_init (LlkRace *self)
{
}

LlkRace *
llk_race_new (LlkBoard *board, GSettings *settings)
{
  LlkRace *self = g_object_new (LLK_TYPE_RACE, NULL);

  self->board = g_object_ref (board);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::paused", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}
