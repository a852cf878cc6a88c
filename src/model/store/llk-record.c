#include "model/store/llk-record.h"

#include "core/llk-date-time.h"

/* The end of the year 9998, so that every time zone has a date for it. */
#define LATEST_TIME G_GINT64_CONSTANT (253370764799)

/* Spreadsheets count days from 30 December 1899. */
#define SERIAL_ZERO 693594
#define MAX_SERIAL 999999

enum
{
  FIELD_ENDED_AT,
  FIELD_RESULT,
  FIELD_ASSISTED,
  FIELD_RANKING,
  FIELD_TIME,
  FIELD_SCORE,
  FIELD_GROUP,
  FIELD_DATE,
  FIELD_REPLAY,
  FIELD_PLAYER,
  FIELD_END,
  N_FIELDS
};

static const char *const result_ids[] = { "won", "lost", "given-up", NULL };
static const char *const assisted_ids[] = { "unassisted", "assisted", NULL };
static const char *const ranking_ids[] = { "time", "score", NULL };

static char *
write_group (const LlkOptions *options)
{
  g_autofree const char **keys = llk_options_list_keys (options);
  GString *group = g_string_new (NULL);

  for (const char **key = keys; *key != NULL; key++)
    if (!g_str_equal (*key, LLK_OPTION_DATE) && !g_str_equal (*key, LLK_OPTION_LOOK))
      {
        g_string_append (group, group->len > 0 ? " " : "");
        g_string_append_uri_escaped (group, *key, NULL, TRUE);
        g_string_append_c (group, '=');
        g_string_append_uri_escaped (group, llk_options_get (options, *key, ""), NULL, TRUE);
      }
  return g_string_free (group, FALSE);
}

LlkOptions *
llk_group_to_options (const char *group)
{
  LlkOptions *options = llk_options_new ();
  GUriParamsIter iter;
  char *key;
  char *value;

  g_uri_params_iter_init (&iter, group, -1, " ", G_URI_PARAMS_NONE);
  while (g_uri_params_iter_next (&iter, &key, &value, NULL))
    {
      llk_options_set (options, key, value);
      g_free (key);
      g_free (value);
    }
  return options;
}

static char *
name_replay (gint64 ended_at)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (ended_at);
  g_autofree char *stamp = g_date_time_format (when, "%Y%m%d-%H%M%S");

  return g_strdup_printf ("%s-%08x.llk", stamp, g_random_int ());
}

/* A deal of the day is on time on that day, and on the next if the player had begun it before midnight. */
char *
llk_group_from_match (const LlkMatch *match, gint64 ended_at)
{
  g_autoptr (LlkOptions) options = llk_options_copy_without_race (match->log->options);
  GDate day = llk_date_at (ended_at);
  g_autofree char *today = llk_date_to_id (&day);
  g_autofree char *yesterday = NULL;
  gboolean is_on_time;

  g_date_subtract_days (&day, 1);
  yesterday = llk_date_to_id (&day);
  is_on_time = llk_match_get_option (match, LLK_OPTION_DATE) == NULL
               || llk_options_is (options, LLK_OPTION_DATE, today)
               || (llk_options_is (options, LLK_OPTION_DATE, yesterday) && llk_match_is_own (match)
                   && !llk_options_is (match->log->options, LLK_OPTION_LATE, "true"));
  llk_options_set (options, LLK_OPTION_LATE, is_on_time ? NULL : "true");
  llk_options_set (options, LLK_OPTION_VARIANT, match->summary.variant);
  return write_group (options);
}

LlkRecord *
llk_record_new (const LlkMatch *match, const char *player, gint64 ended_at)
{
  const gboolean is_over = llk_match_is_over (match);
  const LlkResult ending = match->summary.status == LLK_STATUS_WON ? LLK_RESULT_WON : LLK_RESULT_LOST;
  LlkRecord *record = g_new (LlkRecord, 1);

  *record = (LlkRecord){
    .ended_at = ended_at,
    .result = is_over ? ending : LLK_RESULT_GIVEN_UP,
    .assisted = match->assisted,
    .ranking = match->summary.ranking,
    .time_ms = match->time_ms,
    .score = match->summary.score,
    .group = llk_group_from_match (match, ended_at),
    .date = g_uri_escape_string (llk_options_get (match->log->options, LLK_OPTION_DATE, ""), NULL, FALSE),
    .replay = is_over ? name_replay (ended_at) : g_strdup (""),
    .player = g_strdup (player),
  };
  return record;
}

void
llk_record_free (LlkRecord *record)
{
  g_free (record->group);
  g_free (record->date);
  g_free (record->replay);
  g_free (record->player);
  g_free (record);
}

char *
llk_record_to_line (const LlkRecord *record)
{
  g_autoptr (GString) player = g_string_new (NULL);
  const char *rest = record->player;

  /* A spreadsheet would take a name that starts with a sign or a digit for a formula or a number. */
  if (g_ascii_isprint (*rest) && !g_ascii_isalpha (*rest))
    g_string_append_printf (player, "%%%02X", *rest++);
  g_string_append_uri_escaped (player, rest, " !#$&'()*+,/:;<=>?@[\\]^`{|}", TRUE);
  return g_strdup_printf (
      "%" G_GINT64_FORMAT "\t%s\t%s\t%s\t%" G_GINT64_FORMAT "\t%d\t%s\t%s\t%s\t%s\t.", record->ended_at,
      result_ids[record->result], assisted_ids[record->assisted ? 1 : 0], ranking_ids[record->ranking],
      record->time_ms, record->score, record->group, record->date, record->replay, player->str);
}

static gboolean
find_id (const char *const *ids, const char *id, guint *index)
{
  for (*index = 0; ids[*index] != NULL; (*index)++)
    if (g_str_equal (ids[*index], id))
      return TRUE;
  return FALSE;
}

/* Clearing the records deletes this file, so it must not lead out of the folder of replays. */
static gboolean
is_replay_name (const char *name)
{
  return *name == '\0' || (strchr (name, '/') == NULL && g_str_has_suffix (name, ".llk"));
}

/* How many days before @ended the date in @text is, or G_MAXINT if no deal of that date could end then. */
static int
count_days_before (const char *text, const GDate *ended)
{
  GDate date;
  guint64 serial;

  g_date_clear (&date, 1);
  if (g_ascii_string_to_unsigned (text, 10, 1, MAX_SERIAL, &serial, NULL))
    g_date_set_julian (&date, SERIAL_ZERO + (guint32) serial);
  else
    g_date_set_parse (&date, text);
  /* The time zone may have changed since. */
  return g_date_valid (&date) && g_date_days_between (&date, ended) >= -1 ? g_date_days_between (&date, ended)
                                                                          : G_MAXINT;
}

/* A spreadsheet writes a date back in its own way. Day and month are in the locale's order, unless the day
 * that the game ended says otherwise. Returns NULL for a date that cannot be known. */
static char *
read_date (const char *text, gint64 ended_at, const char *group)
{
  const gboolean is_late = strstr (group, LLK_OPTION_LATE "=") != NULL;
  GDate date;
  g_autoptr (GRegex) start = NULL;
  g_autofree char *swapped = NULL;
  int days;

  if (*text == '\0' || (strpbrk (text, "/. ") == NULL && text[strspn (text, "0123456789")] != '\0'))
    return g_strdup (text);
  date = llk_date_at (ended_at);
  start = g_regex_new ("^(\\d\\d?)(\\D)(\\d\\d?)", 0, 0, NULL);
  swapped = g_regex_replace (start, text, -1, 0, "\\3\\2\\1", 0, NULL);
  days = count_days_before (text, &date);
  if (!is_late || days == G_MAXINT)
    days = MIN (days, count_days_before (swapped, &date));
  if (days == G_MAXINT)
    return is_late ? NULL : llk_date_to_id (&date);
  g_date_set_julian (&date, (guint32) ((int) g_date_get_julian (&date) - days));
  return llk_date_to_id (&date);
}

LlkRecord *
llk_record_parse (const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", N_FIELDS);
  g_autofree char *player = NULL;
  g_autofree char *date = NULL;
  LlkRecord *record;
  gint64 ended_at;
  gint64 time_ms;
  gint64 score;
  guint result;
  guint assisted;
  guint ranking;

  if (!g_utf8_validate (line, -1, NULL) || g_strv_length (fields) != N_FIELDS
      || !g_str_equal (g_strchomp (fields[FIELD_END]), ".")
      || !g_ascii_string_to_signed (fields[FIELD_ENDED_AT], 10, 0, LATEST_TIME, &ended_at, NULL)
      || !g_ascii_string_to_signed (fields[FIELD_TIME], 10, 0, (gint64) G_MAXINT * 1000, &time_ms, NULL)
      || !g_ascii_string_to_signed (fields[FIELD_SCORE], 10, G_MININT, G_MAXINT, &score, NULL)
      || !find_id (result_ids, fields[FIELD_RESULT], &result)
      || !find_id (assisted_ids, fields[FIELD_ASSISTED], &assisted)
      || !find_id (ranking_ids, fields[FIELD_RANKING], &ranking) || !is_replay_name (fields[FIELD_REPLAY]))
    return NULL;
  player = g_uri_unescape_string (fields[FIELD_PLAYER], NULL);
  date = read_date (fields[FIELD_DATE], ended_at, fields[FIELD_GROUP]);
  if (date == NULL || player == NULL || !g_utf8_validate (player, -1, NULL))
    return NULL;

  record = g_new (LlkRecord, 1);
  *record = (LlkRecord){ ended_at,
                         (LlkResult) result,
                         assisted != 0,
                         (LlkRanking) ranking,
                         time_ms,
                         (int) score,
                         g_strdup (fields[FIELD_GROUP]),
                         g_steal_pointer (&date),
                         g_strdup (fields[FIELD_REPLAY]),
                         g_steal_pointer (&player) };
  return record;
}

gint64
llk_record_get_value (const LlkRecord *record)
{
  return record->ranking == LLK_RANK_BY_SCORE ? record->score : record->time_ms;
}

gboolean
llk_record_ranks (const LlkRecord *record)
{
  return record->result == LLK_RESULT_WON
         || (record->result == LLK_RESULT_LOST && record->ranking == LLK_RANK_BY_SCORE);
}

gboolean
llk_record_beats (const LlkRecord *record, const LlkRecord *other)
{
  return record->ranking == LLK_RANK_BY_SCORE ? record->score > other->score
                                              : record->time_ms < other->time_ms;
}
