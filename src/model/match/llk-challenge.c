#include "model/match/llk-challenge.h"

#include "core/llk-bit-packing.h"
#include "core/llk-deal-code.h"
#include "core/llk-racing.h"
#include "core/text/llk-grapheme.h"
#include "games/llk-games.h"

#include <glib/gi18n.h>

#define SHORT_LENGTH 300
#define MAX_NAME_LENGTH 24  /* in graphemes */
#define SHORT_NAME_LENGTH 4 /* as many are never cut */
#define MAX_NAME_SIZE 400   /* in bytes */
#define FINEST_PARTS 64
#define MAX_OPTIONS 32
#define MAX_DATA 20000

/* The payload is these lists, packed. */
typedef enum
{
  LIST_HEAD, /* the game, the flags, the unit of time and the whole time in ms; then the options */
  LIST_NAME, /* its bytes */
  LIST_DEAL,
  LIST_GAPS,    /* before each move, in units */
  LIST_CHOICES, /* each move's place among those listed, from 1; or 0 for one that is spelled out */
  LIST_SPELLED, /* twice the verb, plus 1 with data; the arguments; the data's length and the data */
  N_LISTS
} List;

enum
{
  FLAG_ASSISTED = 1 << 0,
  FLAG_MOVES_ARE_LINE = 1 << 1,
  FLAG_LISTS_MOVES = 1 << 2
};

/* A text is a number, its bytes and a zero, or one of the game's words. */
enum
{
  TEXT_NUMBER,
  TEXT_BYTES,
  TEXT_WORDS
};

typedef struct
{
  LlkNumbers *lists[N_LISTS];
  guint n_read[N_LISTS];
  gboolean failed;
} Payload;

static void
payload_clear (Payload *payload)
{
  for (List list = 0; list < N_LISTS; list++)
    g_clear_pointer (&payload->lists[list], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Payload, payload_clear)

static const char *const *
get_words (const LlkRules *rules)
{
  static const char *const none[] = { NULL };

  return rules != NULL && rules->racing != NULL ? rules->racing->words : none;
}

static void
put_text (LlkNumbers *list, const LlkRules *rules, const char *text)
{
  guint64 number = 0;

  for (guint i = 0; get_words (rules)[i] != NULL; i++)
    if (g_str_equal (get_words (rules)[i], text))
      {
        llk_numbers_add (list, TEXT_WORDS + i);
        return;
      }
  if (text[0] != '0' && g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &number, NULL))
    {
      llk_numbers_add (list, TEXT_NUMBER);
      llk_numbers_add (list, (guint32) number);
      return;
    }
  llk_numbers_add (list, TEXT_BYTES);
  do
    llk_numbers_add (list, (guint8) *text);
  while (*text++ != '\0');
}

static void
put_move (Payload *payload, const LlkRules *rules, const GArray *listed, const LlkMove *move)
{
  LlkNumbers *spelled = payload->lists[LIST_SPELLED];
  guint choice = 0;

  for (guint i = 0; listed != NULL && i < listed->len && move->data == NULL; i++)
    {
      const LlkMove *other = &g_array_index (listed, LlkMove, i);

      if (other->verb == move->verb && memcmp (other->args, move->args, sizeof move->args) == 0)
        choice = i + 1;
    }
  if (listed != NULL)
    llk_numbers_add (payload->lists[LIST_CHOICES], choice);
  if (choice > 0)
    return;
  llk_numbers_add (spelled, move->verb * 2 + (move->data != NULL));
  for (guint i = 0; i < rules->verbs[move->verb].n_args; i++)
    llk_numbers_add (spelled, move->args[i]);
  if (move->data != NULL)
    {
      llk_numbers_add (spelled, move->data->len);
      g_array_append_vals (spelled, move->data->data, move->data->len);
    }
}

static void
put_moves (Payload *payload, const LlkLog *log, guint unit_ms, gboolean lists_moves)
{
  g_autoptr (LlkState) state = lists_moves ? log->rules->start (log->options, log->deal, NULL) : NULL;
  gint64 units = 0;

  for (guint i = 0; i < log->events->len; i++)
    {
      const LlkEvent *event = llk_log_get (log, i);
      g_autoptr (GArray) listed = state != NULL ? log->rules->racing->list_moves (state) : NULL;

      if (event->type != LLK_EVENT_MOVE)
        continue;
      llk_numbers_add (payload->lists[LIST_GAPS], (guint32) (event->time_ms / unit_ms - units));
      units = event->time_ms / unit_ms;
      put_move (payload, log->rules, listed, &event->move);
      if (state != NULL)
        log->rules->apply (state, &event->move, NULL);
    }
}

static char *
encode (const LlkMatch *rival, const char *name, guint unit_ms, gboolean abridges)
{
  const LlkLog *log = rival->log;
  const LlkRacing *racing = abridges ? log->rules->racing : NULL;
  g_autofree const char **keys = llk_options_list_keys (log->options);
  g_autoptr (LlkNumbers) with_line = racing != NULL ? racing->set_line (log->deal, log->events) : NULL;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_auto (Payload) payload = { 0 };
  LlkNumbers *head;

  for (List list = 0; list < N_LISTS; list++)
    if (list != LIST_DEAL)
      payload.lists[list] = llk_numbers_new ();
  payload.lists[LIST_DEAL] = with_line != NULL ? racing->set_line (log->deal, NULL) : g_array_ref (log->deal);
  head = payload.lists[LIST_HEAD];
  put_text (head, NULL, log->rules->id);
  llk_numbers_add (head, (rival->assisted ? FLAG_ASSISTED : 0) | (with_line != NULL ? FLAG_MOVES_ARE_LINE : 0)
                             | (racing != NULL ? FLAG_LISTS_MOVES : 0));
  llk_numbers_add (head, unit_ms);
  llk_numbers_add (head, (guint32) rival->time_ms);
  for (const char **key = keys; *key != NULL; key++)
    {
      put_text (head, log->rules, *key);
      put_text (head, log->rules, llk_options_get (log->options, *key, ""));
    }
  for (; *name != '\0'; name++)
    llk_numbers_add (payload.lists[LIST_NAME], (guint8) *name);
  put_moves (&payload, log, unit_ms, racing != NULL);

  for (List list = 0; list < N_LISTS; list++)
    llk_pack_numbers (bytes, payload.lists[list]);
  return llk_code_wrap (LLK_CODE_CHALLENGE, bytes);
}

char *
llk_challenge_encode (const LlkMatch *rival, const char *name)
{
  return encode (rival, name, 1, FALSE);
}

/* Controls, the ends of lines, and what changes the direction of the text after it. */
static gboolean
disturbs_text (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

/* The first @n_graphemes, as one line. A name with nothing to see is empty. */
static char *
cut_name (const char *name, guint n_graphemes)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  GString *kept = g_string_new (NULL);
  gboolean is_visible = FALSE;
  const char *end;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (!disturbs_text (g_utf8_get_char (at)))
      g_string_append_unichar (kept, g_utf8_get_char (at));
  for (end = kept->str;
       *end != '\0' && n_graphemes > 0 && llk_grapheme_end (end) - kept->str <= MAX_NAME_SIZE;
       end = llk_grapheme_end (end), n_graphemes--)
    is_visible |=
        !g_unichar_iszerowidth (g_utf8_get_char (end)) && !g_unichar_isspace (g_utf8_get_char (end));
  g_string_truncate (kept, is_visible ? (gsize) (end - kept->str) : 0);
  return g_strstrip (g_string_free (kept, FALSE));
}

/* The unit of time is one of @n_parts of a move's mean time. */
static char *
abridge (const LlkMatch *rival, guint n_parts, const char *name, guint n_graphemes)
{
  const guint unit_ms =
      rival->log->rules->real_time ? 1 : 1 + rival->time_ms / MAX (1, rival->n_moves) / n_parts;
  g_autofree char *short_name = cut_name (name, n_graphemes);

  return encode (rival, short_name, unit_ms, TRUE);
}

/* Fine times are given up first, and then the end of the name. A code that stays long gives up nothing. */
char *
llk_challenge_abridge (const LlkMatch *rival, const char *name)
{
  g_autofree char *shortest = abridge (rival, 1, name, SHORT_NAME_LENGTH);
  guint n_graphemes = MAX_NAME_LENGTH;
  guint n_parts = FINEST_PARTS;
  char *code = abridge (rival, n_parts, name, n_graphemes);

  while (strlen (code) > SHORT_LENGTH && strlen (shortest) <= SHORT_LENGTH)
    {
      if (n_parts > 1)
        n_parts /= 4;
      else
        n_graphemes--;
      g_free (code);
      code = abridge (rival, n_parts, name, n_graphemes);
    }
  return code;
}

static gboolean
has_more (const Payload *payload, List list)
{
  return !payload->failed && payload->n_read[list] < payload->lists[list]->len;
}

/* Returns 0 once anything has failed. */
static guint32
take (Payload *payload, List list, guint32 most)
{
  const guint32 number =
      has_more (payload, list) ? llk_numbers_get (payload->lists[list], payload->n_read[list]) : 0;

  payload->failed = !has_more (payload, list) || number > most;
  payload->n_read[list]++;
  return payload->failed ? 0 : number;
}

static char *
take_text (Payload *payload, const LlkRules *rules)
{
  const guint32 form =
      take (payload, LIST_HEAD, TEXT_WORDS - 1 + g_strv_length ((char **) get_words (rules)));
  GString *text;

  if (form >= TEXT_WORDS)
    return g_strdup (get_words (rules)[form - TEXT_WORDS]);
  if (form == TEXT_NUMBER)
    return g_strdup_printf ("%u", take (payload, LIST_HEAD, G_MAXINT));
  text = g_string_new (NULL);
  for (guint32 byte; (byte = take (payload, LIST_HEAD, G_MAXUINT8)) != 0;)
    g_string_append_c (text, (char) byte);
  payload->failed |= !g_utf8_validate (text->str, -1, NULL);
  return g_string_free (text, FALSE);
}

static const LlkRules *
take_game (Payload *payload)
{
  g_autofree char *id = take_text (payload, NULL);
  const LlkRules *const *rules = llk_games;

  while (*rules != NULL && !g_str_equal ((*rules)->id, id))
    rules++;
  return *rules;
}

static LlkOptions *
take_options (Payload *payload, const LlkRules *rules)
{
  g_autoptr (LlkOptions) options = llk_options_new ();

  for (int i = 0; has_more (payload, LIST_HEAD); i++)
    {
      g_autofree char *key = take_text (payload, rules);
      g_autofree char *value = take_text (payload, rules);

      payload->failed |= *key == '\0' || i == MAX_OPTIONS;
      llk_options_set (options, key, value);
    }
  return llk_options_copy_without_race (options);
}

static LlkMove
take_move (Payload *payload, const LlkRules *rules, const GArray *listed)
{
  const guint32 choice = listed != NULL ? take (payload, LIST_CHOICES, listed->len) : 0;
  LlkMove move = { 0 };
  guint n_verbs = 0;
  guint32 first;

  if (choice > 0)
    return g_array_index (listed, LlkMove, choice - 1);
  while (rules->verbs[n_verbs].name != NULL)
    n_verbs++;
  first = take (payload, LIST_SPELLED, 2 * n_verbs - 1);
  move.verb = first / 2;
  for (guint i = 0; i < rules->verbs[move.verb].n_args; i++)
    move.args[i] = (int) take (payload, LIST_SPELLED, G_MAXINT16);
  move.data = first % 2 == 1 ? llk_numbers_new () : NULL;
  for (guint32 n = move.data != NULL ? take (payload, LIST_SPELLED, MAX_DATA) : 0; n > 0; n--)
    llk_numbers_add (move.data, take (payload, LIST_SPELLED, G_MAXUINT32));
  return move;
}

/* Returns whether the rules accept every move, and they win at @end_ms. */
static gboolean
play_moves (Payload *payload, LlkMatch *match, guint32 flags, gint64 unit_ms, gint64 end_ms)
{
  const LlkRules *rules = match->log->rules;
  gint64 time_ms = 0;

  if ((flags & FLAG_ASSISTED) != 0)
    llk_match_apply (match, &(LlkEvent){ LLK_EVENT_HELP }, NULL);
  while (has_more (payload, LIST_GAPS))
    {
      g_autoptr (GArray) listed = (flags & FLAG_LISTS_MOVES) != 0 && rules->racing != NULL
                                      ? rules->racing->list_moves (match->state)
                                      : NULL;
      g_auto (LlkMove) move = take_move (payload, rules, listed);

      time_ms += take (payload, LIST_GAPS, (guint32) ((end_ms - time_ms) / unit_ms)) * unit_ms;
      if (!has_more (payload, LIST_GAPS) && !rules->real_time)
        time_ms = end_ms;
      payload->failed |=
          llk_match_apply (match, &(LlkEvent){ LLK_EVENT_MOVE, time_ms, move }, NULL) != LLK_OUTCOME_ACCEPTED
          || llk_match_is_too_long (match);
    }
  if (!payload->failed && end_ms > time_ms)
    llk_match_apply (match, &(LlkEvent){ LLK_EVENT_CLOCK, end_ms }, NULL);
  return !payload->failed && match->summary.status == LLK_STATUS_WON && match->summary.goal > 0
         && match->time_ms == end_ms;
}

static LlkMatch *
take_rival (Payload *payload)
{
  const LlkRules *rules = take_game (payload);
  const guint32 flags = take (payload, LIST_HEAD, 2 * FLAG_LISTS_MOVES - 1);
  const guint32 unit_ms = take (payload, LIST_HEAD, G_MAXUINT32);
  const guint32 end_ms = take (payload, LIST_HEAD, G_MAXUINT32);
  g_autoptr (LlkOptions) options = take_options (payload, rules);
  g_autoptr (LlkMatch) match = NULL;
  g_autoptr (LlkLog) log = NULL;
  LlkNumbers *deal;

  if (rules == NULL || payload->failed || unit_ms == 0
      || payload->lists[LIST_GAPS]->len > LLK_CHALLENGE_MAX_MOVES
      || payload->lists[LIST_DEAL]->len > MAX_DATA)
    return NULL;
  match = llk_match_new (rules, options, payload->lists[LIST_DEAL], LLK_ORIGIN_FRESH, NULL);
  if (match == NULL || !play_moves (payload, match, flags, unit_ms, end_ms))
    return NULL;
  deal = (flags & FLAG_MOVES_ARE_LINE) != 0 && rules->racing != NULL
             ? rules->racing->set_line (match->log->deal, match->log->events)
             : NULL;
  if (deal == NULL)
    return g_steal_pointer (&match);
  log = llk_log_copy (match->log);
  g_array_unref (log->deal);
  log->deal = deal;
  return llk_match_new_from_log (log, NULL);
}

static char *
take_name (Payload *payload)
{
  g_autoptr (GString) name = g_string_new (NULL);

  while (has_more (payload, LIST_NAME))
    g_string_append_c (name, (char) take (payload, LIST_NAME, G_MAXUINT8));
  return cut_name (name->str, MAX_NAME_LENGTH);
}

LlkMatch *
llk_challenge_decode (const char *text, char **name, GError **error)
{
  LlkCodeFormat format = LLK_CODE_DEAL;
  g_autoptr (GBytes) bytes = llk_code_unwrap (text, &format, error);
  g_auto (Payload) payload = { .failed = format != LLK_CODE_CHALLENGE };
  LlkMatch *rival;
  gsize offset = 0;

  if (bytes == NULL)
    return NULL;
  for (List list = 0; list < N_LISTS && !payload.failed; list++)
    payload.failed = (payload.lists[list] = llk_unpack_numbers (bytes, &offset)) == NULL;
  rival = payload.failed ? NULL : take_rival (&payload);
  if (rival != NULL)
    *name = take_name (&payload);
  else
    llk_refuse (
        error,
        _ ("The game in this challenge is not a win by the rules, or it comes from a newer Lianliankan"));
  return rival;
}
