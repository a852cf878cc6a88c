#include "core/llk-log-text.h"

#include "core/llk-error.h"
#include "core/llk-text.h"

#include <glib/gi18n.h>

#define MAGIC "lianliankan"
#define PLAIN_VERSION 1
#define CHECKPOINT_VERSION 2
#define VERSION 2 /* the newest */
#define MAX_EVENTS 1000000
#define MAX_NUMBERS 20000 /* on a line; no game needs more than a few past 10,000 */
#define MAX_OPTIONS 64
#define MAX_TIME_MS (G_GINT64_CONSTANT (365) * 24 * 60 * 60 * 1000)

static const char *const origin_names[] = {
  [LLK_ORIGIN_FRESH] = "fresh", [LLK_ORIGIN_RESTART] = "restart", [LLK_ORIGIN_FILE] = "file",
  [LLK_ORIGIN_CODE] = "code",   [LLK_ORIGIN_REPLAY] = "replay",
};

/* A move is written with its verb's name. */
static const char *const event_names[] = {
  [LLK_EVENT_UNDO] = "undo",
  [LLK_EVENT_REDO] = "redo",
  [LLK_EVENT_HELP] = "help",
  [LLK_EVENT_CLOCK] = "clock",
};

/* A long game is saved every second, and printf would take most of that time. */
static void
append_number (GString *text, char before, gint64 number)
{
  char digits[24];
  gsize start = sizeof digits;
  guint64 rest = number < 0 ? -(guint64) number : (guint64) number;

  do
    digits[--start] = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (number < 0)
    digits[--start] = '-';
  digits[--start] = before;
  g_string_append_len (text, digits + start, (gssize) (sizeof digits - start));
}

static void
append_numbers (GString *text, const LlkNumbers *numbers)
{
  for (guint i = 0; i < numbers->len; i++)
    append_number (text, ' ', llk_numbers_get (numbers, i));
}

static void
append_event (GString *text, const LlkRules *rules, const LlkEvent *event)
{
  const LlkVerb *verb = event->type == LLK_EVENT_MOVE ? &rules->verbs[event->move.verb] : NULL;

  append_number (text, '\n', event->time_ms);
  g_string_append_c (text, ' ');
  g_string_append (text, verb != NULL ? verb->name : event_names[event->type]);
  for (guint i = 0; verb != NULL && i < verb->n_args; i++)
    append_number (text, ' ', event->move.args[i]);
  if (verb != NULL && event->move.data != NULL)
    {
      g_string_append (text, " :");
      append_numbers (text, event->move.data);
    }
}

static void
append_checkpoint (GString *text, const LlkCheckpoint *checkpoint)
{
  g_string_append (text, "\ncheckpoint");
  append_number (text, ' ', checkpoint->time_ms);
  append_number (text, ' ', checkpoint->n_events);
  append_number (text, ' ', checkpoint->n_moves);
  append_number (text, ' ', checkpoint->assisted);
  g_string_append (text, " :");
  append_numbers (text, checkpoint->position);
}

/* The oldest format version that can hold @log. */
static guint
find_version (const LlkLog *log)
{
  const char *option = log->rules->format_2_option;
  const gboolean has_option = option != NULL && llk_options_get (log->options, option, NULL) != NULL;
  guint version = log->checkpoint.position != NULL || has_option ? CHECKPOINT_VERSION : PLAIN_VERSION;

  for (guint i = 0; i < log->events->len; i++)
    if (llk_log_get (log, i)->type == LLK_EVENT_MOVE)
      version = MAX (version, log->rules->verbs[llk_log_get (log, i)->move.verb].version);
  return version;
}

char *
llk_log_to_text (const LlkLog *log, gint64 time_ms)
{
  g_autofree const char **keys = llk_options_list_keys (log->options);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, MAGIC " %u\ngame %s\norigin %s\n", find_version (log), log->rules->id,
                          origin_names[log->origin]);
  for (const char **key = keys; *key != NULL; key++)
    {
      g_string_append (text, "option ");
      g_string_append_uri_escaped (text, *key, NULL, FALSE);
      g_string_append_c (text, ' ');
      g_string_append_uri_escaped (text, llk_options_get (log->options, *key, ""),
                                   G_URI_RESERVED_CHARS_ALLOWED_IN_PATH, FALSE);
      g_string_append_c (text, '\n');
    }
  g_string_append (text, "deal");
  append_numbers (text, log->deal);
  if (log->checkpoint.position != NULL)
    append_checkpoint (text, &log->checkpoint);

  for (guint i = 0; i < log->events->len; i++)
    append_event (text, log->rules, llk_log_get (log, i));
  if (time_ms > llk_log_get_end_ms (log))
    append_event (text, log->rules, &(LlkEvent){ .type = LLK_EVENT_CLOCK, .time_ms = time_ms });
  g_string_append (text, "\nend\n");
  return g_string_free (text, FALSE);
}

typedef struct
{
  GStrv lines;
  guint number;     /* of the current line, from 1 */
  char *rest;       /* of the current line; words are cut from it in place */
  const char *word; /* the current one; empty at the end of the line */
  gint64 version;
  GError **error;
} Reader;

static void
next_word (Reader *reader)
{
  char *start = reader->rest + strspn (reader->rest, " \t");

  reader->rest = start + strcspn (start, " \t");
  if (*reader->rest != '\0')
    *reader->rest++ = '\0';
  reader->word = start;
}

/* Skips blank lines and comments. */
static gboolean
next_line (Reader *reader)
{
  while (reader->lines[reader->number] != NULL)
    {
      reader->rest = reader->lines[reader->number++];
      next_word (reader);
      if (reader->word[0] != '\0' && reader->word[0] != '#')
        return TRUE;
    }
  if (reader->number == 0)
    llk_file_fail (reader->error, LLK_FILE_ERROR_SHAPE, _ ("The file is empty"));
  else
    llk_file_fail (reader->error, LLK_FILE_ERROR_SHAPE, _ ("The file is cut short after line %u"),
                   reader->number);
  return FALSE;
}

static gboolean
fail (const Reader *reader)
{
  g_autofree char *excerpt = llk_text_excerpt (reader->word);

  if (reader->word[0] == '\0')
    llk_file_fail (reader->error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u ends too soon"), reader->number);
  else
    llk_file_fail (reader->error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u: “%s” does not belong here"),
                   reader->number, excerpt);
  return FALSE;
}

static gboolean
take (Reader *reader, const char *word)
{
  if (word == NULL || g_ascii_strcasecmp (reader->word, word) != 0)
    return FALSE;
  next_word (reader);
  return TRUE;
}

static gboolean
expect (Reader *reader, const char *word)
{
  return take (reader, word) || fail (reader);
}

static gboolean
end_line (Reader *reader)
{
  return expect (reader, "") && next_line (reader);
}

static gboolean
read_number (Reader *reader, gint64 min, gint64 max, gint64 *number)
{
  const char *at = reader->word;

  /* A fast path: nearly all of a file is short unsigned numbers, which GLib parses several times slower. */
  for (*number = 0; g_ascii_isdigit (*at) && *number <= max; at++)
    *number = *number * 10 + (*at - '0');
  if ((at == reader->word || *at != '\0' || *number < min || *number > max)
      && !g_ascii_string_to_signed (reader->word, 10, min, max, number, NULL))
    return fail (reader);
  next_word (reader);
  return TRUE;
}

static LlkNumbers *
read_numbers (Reader *reader)
{
  g_autoptr (LlkNumbers) numbers = llk_numbers_new ();
  gint64 number = 0;

  while (reader->word[0] != '\0')
    {
      if (numbers->len == MAX_NUMBERS)
        {
          llk_file_fail (reader->error, LLK_FILE_ERROR_TOO_LARGE, _ ("Line %u has more than %d numbers"),
                         reader->number, MAX_NUMBERS);
          return NULL;
        }
      if (!read_number (reader, 0, G_MAXUINT32, &number))
        return NULL;
      llk_numbers_add (numbers, (guint32) number);
    }
  return g_steal_pointer (&numbers);
}

static gboolean
read_version (Reader *reader)
{
  if (!take (reader, MAGIC))
    return llk_file_fail (reader->error, LLK_FILE_ERROR_SYNTAX,
                          _ ("This is not a saved game or a recording"));
  if (!read_number (reader, 1, G_MAXINT, &reader->version))
    return FALSE;
  if (reader->version > VERSION)
    return llk_file_fail (reader->error, LLK_FILE_ERROR_VERSION,
                          _ ("The file comes from a newer Lianliankan (format %d)"), (int) reader->version);
  return end_line (reader);
}

static gboolean
read_game (Reader *reader, const LlkRules *const *games, const LlkRules **rules)
{
  if (!expect (reader, "game"))
    return FALSE;
  for (; *games != NULL; games++)
    if (take (reader, (*games)->id))
      {
        *rules = *games;
        return end_line (reader);
      }
  return fail (reader);
}

static gboolean
read_origin (Reader *reader, LlkOrigin *origin)
{
  if (!expect (reader, "origin"))
    return FALSE;
  for (*origin = 0; *origin < G_N_ELEMENTS (origin_names); (*origin)++)
    if (take (reader, origin_names[*origin]))
      return end_line (reader);
  return fail (reader);
}

static char *
read_escaped (Reader *reader)
{
  g_autofree char *text = g_uri_unescape_string (reader->word, NULL);

  if (text == NULL || !g_utf8_validate (text, -1, NULL))
    {
      fail (reader);
      return NULL;
    }
  next_word (reader);
  return g_steal_pointer (&text);
}

static gboolean
read_options (Reader *reader, LlkOptions *options)
{
  for (int n = 0; n < MAX_OPTIONS && take (reader, "option"); n++)
    {
      g_autofree char *key = NULL;
      g_autofree char *value = NULL;

      if (reader->word[0] == '\0')
        return fail (reader);
      key = read_escaped (reader);
      value = key != NULL ? read_escaped (reader) : NULL;
      if (value == NULL || !end_line (reader))
        return FALSE;
      llk_options_set (options, key, value);
    }
  return TRUE;
}

static gboolean
read_checkpoint (Reader *reader, LlkCheckpoint *checkpoint)
{
  gint64 time_ms = 0;
  gint64 n_events = 0;
  gint64 n_moves = 0;
  gint64 assisted = 0;

  if (reader->version < CHECKPOINT_VERSION || !take (reader, "checkpoint"))
    return TRUE;
  if (!read_number (reader, 0, MAX_TIME_MS, &time_ms) || !read_number (reader, 1, G_MAXINT, &n_events)
      || !read_number (reader, 0, n_events, &n_moves) || !read_number (reader, FALSE, TRUE, &assisted)
      || !expect (reader, ":"))
    return FALSE;
  *checkpoint =
      (LlkCheckpoint){ read_numbers (reader), time_ms, (guint) n_events, (guint) n_moves, assisted != 0 };
  return checkpoint->position != NULL && next_line (reader);
}

static gboolean
read_move (Reader *reader, const LlkRules *rules, LlkMove *move)
{
  gint64 number = 0;

  if (!llk_rules_find_verb (rules, reader->word, &move->verb))
    return fail (reader);
  next_word (reader);

  for (guint i = 0; i < rules->verbs[move->verb].n_args; i++)
    {
      if (!read_number (reader, G_MININT16, G_MAXINT16, &number))
        return FALSE;
      move->args[i] = (int) number;
    }
  if (!take (reader, ":"))
    return TRUE;
  move->data = read_numbers (reader);
  return move->data != NULL;
}

static gboolean
read_event (Reader *reader, LlkLog *log)
{
  LlkEvent event = { .type = LLK_EVENT_MOVE };

  if (log->events->len == MAX_EVENTS)
    return llk_file_fail (reader->error, LLK_FILE_ERROR_TOO_LARGE, _ ("The game has more than %d events"),
                          MAX_EVENTS);
  if (!read_number (reader, 0, MAX_TIME_MS, &event.time_ms))
    return FALSE;
  for (LlkEventType type = 0; type < G_N_ELEMENTS (event_names) && event.type == LLK_EVENT_MOVE; type++)
    if (take (reader, event_names[type]))
      event.type = type;
  if (event.type == LLK_EVENT_MOVE && !read_move (reader, log->rules, &event.move))
    return FALSE;

  llk_log_append (log, &event);
  llk_move_clear (&event.move);
  return end_line (reader);
}

LlkLog *
llk_log_parse (GBytes *bytes, const LlkRules *const *games, GError **error)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, error);
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = NULL;
  g_autoptr (LlkLog) log = NULL;
  Reader reader = { .lines = lines, .error = error };
  const LlkRules *rules = NULL;
  LlkOrigin origin = LLK_ORIGIN_FRESH;

  if (lines == NULL || !next_line (&reader) || !read_version (&reader) || !read_game (&reader, games, &rules)
      || !read_origin (&reader, &origin) || !read_options (&reader, options) || !expect (&reader, "deal"))
    return NULL;
  deal = read_numbers (&reader);
  if (deal == NULL || !next_line (&reader))
    return NULL;

  log = llk_log_new (rules, options, deal, origin);
  if (!read_checkpoint (&reader, &log->checkpoint))
    return NULL;
  while (!take (&reader, "end"))
    if (!read_event (&reader, log))
      return NULL;

  /* Text after "end" is an error, so that nothing is dropped silently. */
  reader.error = NULL;
  if (reader.word[0] != '\0' || next_line (&reader))
    {
      reader.error = error;
      fail (&reader);
      return NULL;
    }
  return g_steal_pointer (&log);
}

gboolean
llk_log_is_text (GBytes *bytes)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, NULL);
  Reader reader = { .lines = lines };
  gint64 version = 0;

  /* A board's title may be "Lianliankan 1" too, so the next line must also fit. */
  return lines != NULL && next_line (&reader) && take (&reader, MAGIC)
         && read_number (&reader, 1, G_MAXINT, &version) && (!end_line (&reader) || take (&reader, "game"));
}
