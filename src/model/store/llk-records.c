#include "model/store/llk-records.h"

#include <glib/gi18n.h>

/* The shortest run of wins worth a word. */
#define NOTABLE_STREAK 3

static void
group_free (gpointer data)
{
  LlkRecordGroup *group = data;

  g_ptr_array_unref (group->games);
  g_ptr_array_unref (group->best);
  g_ptr_array_unref (group->best_assisted);
  g_free (group);
}

LlkRecords *
llk_records_new (void)
{
  LlkRecords *records = g_new0 (LlkRecords, 1);

  records->games = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_record_free);
  records->groups = g_ptr_array_new_with_free_func (group_free);
  records->groups_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  records->dates_won = g_hash_table_new (g_str_hash, g_str_equal);
  return records;
}

void
llk_records_free (LlkRecords *records)
{
  g_hash_table_unref (records->dates_won);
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

  g_ptr_array_add (records->games, record);
  g_ptr_array_add (group->games, record);
  group->n_won += won ? 1 : 0;
  group->streak = won ? group->streak + 1 : 0;
  group->best_streak = MAX (group->best_streak, group->streak);
  if (llk_record_ranks (record))
    rank (record->assisted ? group->best_assisted : group->best, record);
  if (won && *record->date != '\0')
    g_hash_table_add (records->dates_won, record->date);
}

const LlkRecordGroup *
llk_records_find_group (const LlkRecords *records, const char *id)
{
  return g_hash_table_lookup (records->groups_by_id, id);
}

static gboolean
was_won (const LlkRecords *records, const GDate *day)
{
  g_autofree char *date = g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (day),
                                           (int) g_date_get_month (day), g_date_get_day (day));

  return g_hash_table_contains (records->dates_won, date);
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

char *
llk_records_praise (const LlkRecords *records, const GDate *today)
{
  const LlkRecordGroup *group;
  const LlkRecord *record;
  guint days = 0;

  if (records->games->len == 0)
    return NULL;
  record = records->games->pdata[records->games->len - 1];
  group = llk_records_find_group (records, record->group);
  if (record->result == LLK_RESULT_WON && *record->date != '\0')
    days = llk_records_get_daily_streak (records, today);

  if (days > 1)
    return g_strdup_printf (ngettext ("%u day in a row!", "%u days in a row!", days), days);
  if (group->best->len > 1 && group->best->pdata[0] == record)
    return g_strdup (record->ranking == LLK_RANK_BY_SCORE ? _ ("New best score!") : _ ("New best time!"));
  if (days == 1)
    return g_strdup (_ ("Win tomorrow’s deal for a streak!"));
  if (group->streak >= NOTABLE_STREAK)
    return g_strdup_printf (ngettext ("%u win in a row!", "%u wins in a row!", group->streak), group->streak);
  return NULL;
}
