#include "model/store/llk-records.h"

#include "core/llk-date-time.h"

static void
group_free (gpointer data)
{
  LlkRecordGroup *group = data;

  g_ptr_array_unref (group->games);
  g_ptr_array_unref (group->best);
  g_ptr_array_unref (group->best_assisted);
  g_free (group);
}

static guint
hash_record (gconstpointer record)
{
  const LlkRecord *self = record;

  return g_int64_hash (&self->ended_at) * 31 + g_int64_hash (&self->time_ms) + g_str_hash (self->replay);
}

static gboolean
records_are_equal (gconstpointer a, gconstpointer b)
{
  const LlkRecord *one = a;
  const LlkRecord *other = b;

  return one->ended_at == other->ended_at && one->time_ms == other->time_ms
         && g_str_equal (one->replay, other->replay) && g_str_equal (one->group, other->group);
}

LlkRecords *
llk_records_new (void)
{
  LlkRecords *records = g_new0 (LlkRecords, 1);

  records->games = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_record_free);
  records->groups = g_ptr_array_new_with_free_func (group_free);
  records->groups_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  records->places = g_hash_table_new (hash_record, records_are_equal);
  records->days = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  return records;
}

void
llk_records_free (LlkRecords *records)
{
  g_hash_table_unref (records->days);
  g_hash_table_unref (records->places);
  g_hash_table_unref (records->groups_by_id);
  g_ptr_array_unref (records->groups);
  g_ptr_array_unref (records->games);
  g_free (records->problem);
  g_free (records);
}

/* Of equal results, the earlier stays ahead. */
static void
rank (GPtrArray *best, LlkRecord *record)
{
  guint place = best->len;

  while (place > 0 && llk_record_beats (record, best->pdata[place - 1]))
    place--;
  g_ptr_array_insert (best, (int) place, record);
  g_ptr_array_set_size (best, (int) MIN (best->len, LLK_N_BEST));
}

static void
add_day (LlkRecords *records, const LlkRecord *record)
{
  g_autoptr (LlkOptions) options = llk_group_to_options (record->group);
  LlkDayWon *day = g_hash_table_lookup (records->days, record->date);

  if (day == NULL)
    {
      day = g_memdup2 (&(LlkDayWon){ record }, sizeof *day);
      g_hash_table_insert (records->days, record->date, day);
    }
  if (record->assisted != day->best->assisted ? !record->assisted : llk_record_beats (record, day->best))
    day->best = record;
  day->on_time |= !llk_options_is (options, LLK_OPTION_LATE, "true");
}

void
llk_records_add (LlkRecords *records, LlkRecord *record)
{
  LlkRecordGroup *group = g_hash_table_lookup (records->groups_by_id, record->group);
  const gboolean won = record->result == LLK_RESULT_WON;

  if (group == NULL)
    {
      group = g_new (LlkRecordGroup, 1);
      *group = (LlkRecordGroup){ record->group, g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new () };
      g_ptr_array_add (records->groups, group);
      g_hash_table_insert (records->groups_by_id, record->group, group);
    }

  if (!g_hash_table_contains (records->places, record))
    g_hash_table_insert (records->places, record, GUINT_TO_POINTER (records->games->len));
  g_ptr_array_add (records->games, record);
  g_ptr_array_add (group->games, record);
  group->n_won += won ? 1 : 0;
  group->streak = won ? group->streak + 1 : 0;
  group->clean_streak = won && !record->assisted ? group->clean_streak + 1 : 0;
  group->best_streak = MAX (group->best_streak, group->streak);
  if (llk_record_ranks (record))
    rank (record->assisted ? group->best_assisted : group->best, record);
  if (won && *record->date != '\0')
    add_day (records, record);
}

gboolean
llk_records_has (const LlkRecords *records, const LlkRecord *record, guint n_first)
{
  gpointer place;

  return g_hash_table_lookup_extended (records->places, record, NULL, &place)
         && (*record->replay != '\0' || GPOINTER_TO_UINT (place) < n_first);
}

const LlkRecordGroup *
llk_records_find_group (const LlkRecords *records, const char *id)
{
  return g_hash_table_lookup (records->groups_by_id, id);
}

const LlkRecord *
llk_record_group_get_best (const LlkRecordGroup *group)
{
  const GPtrArray *best = group->best->len > 0 ? group->best : group->best_assisted;

  return best->len > 0 ? best->pdata[0] : NULL;
}

const LlkDayWon *
llk_records_find_day (const LlkRecords *records, const GDate *day)
{
  g_autofree char *date = llk_date_to_id (day);

  return g_hash_table_lookup (records->days, date);
}

static gboolean
was_won (const LlkRecords *records, const GDate *day)
{
  const LlkDayWon *won = llk_records_find_day (records, day);

  return won != NULL && won->on_time;
}

guint
llk_records_get_daily_streak (const LlkRecords *records, const GDate *today)
{
  GDate day = *today;
  guint streak = 0;

  if (!was_won (records, &day))
    g_date_subtract_days (&day, 1);
  for (; was_won (records, &day); g_date_subtract_days (&day, 1))
    streak++;
  return streak;
}

LlkStanding
llk_records_get_standing (const LlkRecords *records, const GDate *today)
{
  const LlkRecord *record = records->games->len > 0 ? records->games->pdata[records->games->len - 1] : NULL;
  const LlkRecordGroup *group = record != NULL ? llk_records_find_group (records, record->group) : NULL;
  g_autoptr (LlkOptions) options = NULL;
  const GPtrArray *peers;
  const LlkRecord *best;
  gboolean leads;

  if (group == NULL)
    return (LlkStanding){ 0 };
  options = llk_group_to_options (group->id);
  peers = record->assisted ? group->best_assisted : group->best;
  best = llk_record_group_get_best (group);
  leads = best == record;
  /* A result with help is measured against one without, where there is any. */
  if (leads)
    best = peers->len > 1 ? peers->pdata[1] : NULL;
  return (LlkStanding){
    .has_best = best != NULL,
    .best = best != NULL ? llk_record_get_value (best) : 0,
    .is_first = leads && best == NULL,
    .is_record = leads && best != NULL,
    .days = record->result == LLK_RESULT_WON && *record->date != '\0'
                    && !llk_options_is (options, LLK_OPTION_LATE, "true")
                ? llk_records_get_daily_streak (records, today)
                : 0,
    .wins = group->streak,
    .clean_wins = group->clean_streak,
  };
}
