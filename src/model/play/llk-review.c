#include "model/play/llk-review.h"

#include "core/llk-signal.h"
#include "core/llk-turning-point.h"
#include "model/play/llk-task.h"

#define N_SEARCHES 3
#define LEAST_SEARCH_MS 4000
#define SEARCH_OVER_MEAN 2
#define MAX_STRETCH 2000 /* positions that are held at once */
#define TURN_MS 4000
#define THINK_MS 200
#define REPORT_MS 40

/* Where the work has come to. One thread at a time has it. */
typedef struct
{
  LlkLog *log;
  LlkMatch *match;  /* its log holds the events looked at */
  gint64 search_ms; /* what counts as a long search */
  guint n_searches;
  GByteArray *verdicts;
  GArray *findings;
} Reader;

struct _LlkReview
{
  GObject parent_instance;

  LlkTask *task;
  GByteArray *verdicts;
  GArray *findings;
};

G_DEFINE_FINAL_TYPE (LlkReview, llk_review, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_finding (gpointer finding)
{
  g_clear_pointer (&((LlkFinding *) finding)->note.numbers, g_array_unref);
}

static GArray *
make_findings (void)
{
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (LlkFinding));

  g_array_set_clear_func (findings, clear_finding);
  return findings;
}

static void
clear_reader (gpointer data)
{
  Reader *reader = data;

  llk_log_free (reader->log);
  llk_match_free (reader->match);
  g_byte_array_unref (reader->verdicts);
  g_array_unref (reader->findings);
}

static void
release_reader (gpointer reader)
{
  g_rc_box_release_full (reader, clear_reader);
}

static gboolean
is_act (const LlkEvent *event)
{
  return event->type != LLK_EVENT_CLOCK && event->type != LLK_EVENT_HELP;
}

/* The move of event @index, with the wait before it. */
static LlkFinding
describe (const LlkLog *log, guint index)
{
  LlkFinding finding = { { .move = llk_log_get (log, index)->move }, index, index };

  while (finding.first > 0 && !is_act (llk_log_get (log, finding.first - 1)))
    finding.first--;
  finding.note.move.data = NULL;
  finding.note.ms = llk_log_get (log, index)->time_ms
                    - (finding.first > 0 ? llk_log_get (log, finding.first - 1)->time_ms : 0);
  return finding;
}

static int
compare_waits (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a < *(const gint64 *) b) - (*(const gint64 *) a > *(const gint64 *) b);
}

static gint64
find_search_ms (const LlkMatch *match)
{
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 least_ms;

  for (guint i = 0; i < match->log->events->len; i++)
    if (llk_log_get (match->log, i)->type == LLK_EVENT_MOVE)
      g_array_append_vals (waits, (gint64[]){ describe (match->log, i).note.ms }, 1);
  g_array_sort (waits, compare_waits);
  least_ms = MAX (LEAST_SEARCH_MS, SEARCH_OVER_MEAN * match->time_ms / MAX (1, waits->len));
  return waits->len >= N_SEARCHES ? MAX (least_ms, g_array_index (waits, gint64, N_SEARCHES - 1)) : least_ms;
}

/* Notes the move of event @index, made in @state, if it is blamed or took long. */
static void
examine (Reader *reader, guint index, const LlkState *state, gboolean is_suspect, const LlkBudget *budget)
{
  const LlkRules *rules = state->rules;
  LlkBudget share = { G_MAXINT64,
                      llk_budget_of_ms (rules->coach->judge != NULL ? TURN_MS : THINK_MS).deadline,
                      budget->cancelled };
  LlkFinding finding = describe (reader->log, index);

  finding.note.numbers = is_suspect ? rules->coach->blame (state, &finding.note.move, NULL, &share) : NULL;
  if (finding.note.numbers == NULL)
    {
      if (finding.note.ms < reader->search_ms || reader->n_searches == N_SEARCHES)
        return;
      reader->n_searches++;
      finding.note.type = LLK_NOTE_SEARCH;
      finding.note.numbers = rules->solver->think (state, LLK_QUESTION_REVIEW, &share).numbers;
    }
  g_array_append_val (reader->findings, finding);
}

/* Whether a lost game stays lost through @event. */
static gboolean
is_plain (const LlkEvent *event)
{
  return event->type != LLK_EVENT_UNDO && event->type != LLK_EVENT_REDO && event->move.data == NULL;
}

/* Reviews the current position, and in a game with verdicts all that follow from it by plain events. */
static void
read_stretch (Reader *reader, LlkBudget *budget)
{
  const LlkRules *rules = reader->log->rules;
  const gboolean proves = rules->coach->judge != NULL;
  const guint first = reader->verdicts->len;
  const guint n_events = reader->log->events->len;
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_state_free);
  LlkBudget share = { G_MAXINT64, llk_budget_of_ms (TURN_MS).deadline, budget->cancelled };
  LlkTurningPoint turn = { -1, G_MAXINT };

  for (guint i = first; i <= n_events; i++)
    {
      g_ptr_array_add (states, rules->copy (reader->match->state));
      if (i < n_events)
        llk_match_apply (reader->match, llk_log_get (reader->log, i), NULL);
      if (i == n_events || !proves || !is_plain (llk_log_get (reader->log, i)) || states->len == MAX_STRETCH)
        break;
    }
  if (proves)
    turn = llk_turning_point_find (states, &share);
  for (int i = 0; i < (int) states->len; i++)
    {
      guint8 verdict = i >= turn.first_lost ? LLK_VERDICT_LOST : LLK_VERDICT_UNKNOWN;

      verdict = i <= turn.last_winnable ? LLK_VERDICT_WINNABLE : verdict;
      g_byte_array_append (reader->verdicts, &verdict, 1);
      if (first + i < n_events && llk_log_get (reader->log, first + i)->type == LLK_EVENT_MOVE)
        examine (reader, first + i, states->pdata[i],
                 !proves || (i == turn.last_winnable && llk_turning_point_is_proved (turn, states)), budget);
    }
}

static gboolean
is_finished (const Reader *reader)
{
  return reader->verdicts->len > reader->log->events->len;
}

static void
work (gpointer data, LlkBudget *budget)
{
  const gint64 until = llk_budget_of_ms (REPORT_MS).deadline;

  do
    read_stretch (data, budget);
  while (!is_finished (data) && g_get_monotonic_time () < until);
}

static void done (gpointer data, gpointer owner);

static const LlkTaskFuncs steps = { work, done, release_reader };

static void
done (gpointer data, gpointer owner)
{
  LlkReview *self = owner;
  Reader *reader = data;
  gsize n_new = 0;
  g_autofree LlkFinding *new = g_array_steal (reader->findings, &n_new);

  g_array_append_vals (self->findings, new, n_new);
  g_byte_array_append (self->verdicts, reader->verdicts->data + self->verdicts->len,
                       reader->verdicts->len - self->verdicts->len);
  if (!is_finished (reader))
    llk_task_start (&self->task, &steps, g_rc_box_acquire (reader), self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
llk_review_is_done (LlkReview *self)
{
  return self->task == NULL;
}

LlkVerdict
llk_review_get_verdict (LlkReview *self, guint position)
{
  return position < self->verdicts->len ? self->verdicts->data[position] : LLK_VERDICT_UNKNOWN;
}

const GArray *
llk_review_get_findings (LlkReview *self)
{
  return self->findings;
}

gboolean
llk_review_has_reached (LlkReview *self, guint position)
{
  return position < self->verdicts->len || llk_review_is_done (self);
}

gint64
llk_finding_locate (const LlkFinding *finding, LlkReplay *replay)
{
  return llk_replay_locate (replay, finding->last + 1) - 1;
}

/* Where the first finding lies that @replay has not passed, or G_MAXINT64. */
static gint64
find_stop (LlkReview *self, LlkReplay *replay)
{
  for (guint i = 0; i < self->findings->len; i++)
    {
      const gint64 stop = llk_finding_locate (&g_array_index (self->findings, LlkFinding, i), replay);

      if (stop >= llk_replay_get_position (replay))
        return stop;
    }
  return G_MAXINT64;
}

void
llk_review_advance_replay (LlkReview *self, LlkReplay *replay, gint64 elapsed_us)
{
  const guint n_reviewed = self->verdicts->len;
  const gint64 stop = find_stop (self, replay);
  gint64 limit = stop;

  if (!llk_review_is_done (self) && n_reviewed < llk_replay_count_events (replay))
    limit = MIN (limit, llk_replay_locate (replay, n_reviewed + 1) - 1);
  llk_replay_advance_until (replay, elapsed_us, limit);
  if (llk_replay_get_position (replay) == stop)
    llk_replay_set_playing (replay, FALSE);
}

void
llk_review_resume_replay (LlkReview *self, LlkReplay *replay)
{
  const gboolean is_at_finding = llk_replay_get_position (replay) == find_stop (self, replay);

  llk_replay_set_playing (replay, TRUE);
  if (is_at_finding)
    llk_replay_step (replay, TRUE);
}

static void
llk_review_finalize (GObject *object)
{
  LlkReview *self = LLK_REVIEW (object);

  llk_task_cancel (&self->task);
  g_byte_array_unref (self->verdicts);
  g_array_unref (self->findings);
  G_OBJECT_CLASS (llk_review_parent_class)->finalize (object);
}

static void
llk_review_class_init (LlkReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_review_finalize;
  changed_signal = llk_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
llk_review_init (LlkReview *self)
{
  self->verdicts = g_byte_array_new ();
  self->findings = make_findings ();
}

LlkReview *
llk_review_new (const LlkMatch *match)
{
  const LlkLog *log = match->log;
  LlkReview *self;
  Reader reader;

  if (log->rules->coach == NULL || !llk_match_is_over (match))
    return NULL;
  self = g_object_new (LLK_TYPE_REVIEW, NULL);
  reader = (Reader){
    llk_log_copy (log),     llk_match_new (log->rules, log->options, log->deal, log->origin, NULL),
    find_search_ms (match), 0,
    g_byte_array_new (),    make_findings ()
  };
  llk_task_start (&self->task, &steps, g_rc_box_dup (sizeof reader, &reader), self);
  return self;
}
