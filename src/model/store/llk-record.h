#pragma once

#include "model/match/llk-match.h"

typedef enum
{
  LLK_RESULT_WON,
  LLK_RESULT_LOST,
  LLK_RESULT_GIVEN_UP,
} LlkResult;

/* How one game ended: one line of a records file. No string is NULL. */
typedef struct
{
  gint64 ended_at; /* Unix time */
  LlkResult result;
  gboolean assisted;
  LlkRanking ranking;
  gint64 time_ms;
  int score;
  char *group;  /* the options less the date and the look, as text */
  char *date;   /* YYYY-MM-DD for a deal of the day, or empty */
  char *replay; /* a file's name, or empty */
  char *player;
} LlkRecord;

/* A match that is not over counts as given up, and has no replay. */
LlkRecord *llk_record_new (const LlkMatch *match, const char *player, gint64 ended_at);
void llk_record_free (LlkRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRecord, llk_record_free)

/* Both without the line's end. Parsing gives NULL for a damaged line. */
char *llk_record_to_line (const LlkRecord *record);
LlkRecord *llk_record_parse (const char *line);

/* What it ranks by: its score, or its time in milliseconds. */
gint64 llk_record_get_value (const LlkRecord *record);

gboolean llk_record_ranks (const LlkRecord *record);

/* Whether @record is strictly better than @other. */
gboolean llk_record_beats (const LlkRecord *record, const LlkRecord *other);

char *llk_group_from_match (const LlkMatch *match, gint64 ended_at);
LlkOptions *llk_group_to_options (const char *group);
