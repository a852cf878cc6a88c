#pragma once

#include "model/store/llk-record.h"
#include "model/store/llk-standing.h"

#define LLK_N_BEST 5

/* The games played with one set of options. */
typedef struct
{
  const char *id;
  GPtrArray *games;         /* const LlkRecord, oldest first; never empty */
  GPtrArray *best;          /* at most LLK_N_BEST, best first */
  GPtrArray *best_assisted; /* the same */
  guint n_won;
  guint streak;
  guint best_streak;
  guint clean_streak; /* of wins without help */
} LlkRecordGroup;

/* A day whose deal was won. */
typedef struct
{
  const LlkRecord *best; /* one without help, if there is any */
  gboolean on_time;
} LlkDayWon;

/* All the results of one game, added up. */
typedef struct
{
  GPtrArray *games;  /* LlkRecord, oldest first */
  GPtrArray *groups; /* LlkRecordGroup, in the order of their first games */
  char *problem;     /* what could not be read, for the player; or NULL */

  /* private */
  GHashTable *groups_by_id;
  GHashTable *places; /* from a result to the index in games of the first that equals it */
  GHashTable *days;
} LlkRecords;

LlkRecords *llk_records_new (void);
void llk_records_free (LlkRecords *records);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRecords, llk_records_free)

/* Whether an equal result has been added. Two games without a replay can be equal, so for such a result only
 * the @n_first are looked at. */
gboolean llk_records_has (const LlkRecords *records, const LlkRecord *record, guint n_first);

/* Takes @record. */
void llk_records_add (LlkRecords *records, LlkRecord *record);

const LlkRecordGroup *llk_records_find_group (const LlkRecords *records, const char *id);

/* The best result without help, or failing that with; or NULL. */
const LlkRecord *llk_record_group_get_best (const LlkRecordGroup *group);

/* NULL unless that day's deal was won. */
const LlkDayWon *llk_records_find_day (const LlkRecords *records, const GDate *day);

/* How many days' deals in a row were won on time, up to @today or, while that is still to win, the day
 * before. */
guint llk_records_get_daily_streak (const LlkRecords *records, const GDate *today);

/* That of the newest game. */
LlkStanding llk_records_get_standing (const LlkRecords *records, const GDate *today);
