#include "llk-load-party.h"

#include "llk-load-connection.h"

#define PATIENCE_US ((gint64) 10 * G_USEC_PER_SEC)
#define ALL_SEATS ((1U << LLK_LOAD_SEATS) - 1)

typedef enum
{
  MAKING_ROOM,
  TAKING_SEATS,
  FREE,
  ACTING,
  LEAVING,
} Stage;

typedef struct
{
  LlkLoadParty *party;
  int index;
  char *token;
  LlkLoadConnection *requests;
  LlkLoadConnection *stream;
} Seat;

struct _LlkLoadParty
{
  int number;
  LlkLoadTally *tally;
  const LlkLoadPlayers *players;
  gpointer data;
  char *code;
  Seat seats[LLK_LOAD_SEATS];
  Stage stage;
  LlkLoadAction action;
  int n_unanswered;
  guint unseen; /* a bit for each stream that has yet to show the action, or its first state */
};

static void
send_to_room (const LlkLoadParty *party, LlkLoadConnection *connection, const char *what, const char *token,
              const char *body)
{
  g_autofree char *path = g_strconcat ("/r/", party->code, "/", what, NULL);

  llk_load_connection_send (connection, path, token, body);
}

static void
take_seat (const LlkLoadParty *party, int index)
{
  g_autofree char *body = g_strdup_printf ("{\"name\":\"Player %d\"}", index + 1);

  send_to_room (party, party->seats[index].requests, "seats", NULL, body);
}

static void
finish_if_done (LlkLoadParty *party)
{
  LlkLoadTally *tally = party->tally;

  if (party->n_unanswered > 0 || party->unseen != 0)
    return;
  if (party->stage == ACTING && tally->actions != NULL)
    g_array_append_val (tally->actions, party->action);
  tally->n_links_seen += party->stage == ACTING && party->action.is_link;
  tally->n_busy -= party->stage != FREE;
  party->stage = FREE;
  if (party->players->freed != NULL)
    party->players->freed (party->data);
}

/* The last string of a JSON object. */
static char *
copy_last_string (const char *text)
{
  const char *end = strrchr (text, '"');
  const char *start = g_strrstr_len (text, end - text, "\"") + 1;

  return g_strndup (start, end - start);
}

/* The rules refuse a prop that cannot be proved, and a link that crosses the end of its round. */
static void
note_refusal (LlkLoadParty *party)
{
  party->tally->n_links -= party->action.is_link;
  party->tally->n_links_refused += party->action.is_link;
  party->action.is_link = FALSE;
}

static void
on_answer (gpointer data, int status, const char *text, gsize length)
{
  Seat *seat = data;
  LlkLoadParty *party = seat->party;

  if (status == 409 && party->stage == ACTING)
    note_refusal (party);
  else if (status != 200 && status != 201)
    g_error ("A request got %d: %s", status, text);

  if (party->stage == MAKING_ROOM)
    {
      party->code = copy_last_string (text);
      party->stage = TAKING_SEATS;
      take_seat (party, 0);
      return;
    }
  if (party->stage == TAKING_SEATS)
    {
      seat->token = copy_last_string (text);
      send_to_room (party, seat->stream, "events", seat->token, NULL);
      if (seat->index + 1 < LLK_LOAD_SEATS)
        take_seat (party, seat->index + 1);
    }
  party->n_unanswered--;
  finish_if_done (party);
}

static void
note_sighting (LlkLoadParty *party, const Seat *seat, gsize length)
{
  const double delay_ms = (double) (g_get_monotonic_time () - party->action.due_us) / 1000;

  party->action.state_length = length;
  if (party->action.is_link && seat->index != party->action.seat && party->tally->delays != NULL)
    g_array_append_val (party->tally->delays, delay_ms);
}

static void
on_line (gpointer data, int status, const char *line, gsize length)
{
  const Seat *seat = data;
  LlkLoadParty *party = seat->party;
  const guint bit = 1U << seat->index;
  const gboolean is_awaited = party->stage == ACTING && (party->unseen & bit) != 0;
  gboolean shows_action;

  if (status != 200)
    g_error ("A stream got %d: %s", status, line);
  party->tally->n_messages++;
  party->tally->n_bytes += (gint64) (length + strlen ("\n\n"));
  if (line[0] == ':' || party->stage == LEAVING)
    return;
  shows_action = party->players->read (party->data, seat->index, line, is_awaited ? &party->action : NULL);
  if (shows_action)
    note_sighting (party, seat, length);
  if (shows_action || party->stage == TAKING_SEATS)
    party->unseen &= ~bit;
  finish_if_done (party);
}

static void
begin (LlkLoadParty *party, Stage stage, int n_answers, guint unseen)
{
  g_assert (party->stage == FREE);
  party->stage = stage;
  party->n_unanswered = n_answers;
  party->unseen = unseen;
  party->tally->n_busy++;
}

LlkLoadParty *
llk_load_party_new (guint16 port, int number, LlkLoadTally *tally, const LlkLoadPlayers *players,
                    gpointer data)
{
  LlkLoadParty *party = g_new (LlkLoadParty, 1);

  *party = (LlkLoadParty){ number, tally, players, data, .stage = FREE };
  for (int i = 0; i < LLK_LOAD_SEATS; i++)
    {
      Seat *seat = &party->seats[i];
      const int client = number * LLK_LOAD_SEATS + i;

      *seat = (Seat){ party, i, .requests = llk_load_connection_new (port, client, on_answer, seat),
                      .stream = llk_load_connection_new (port, client, on_line, seat) };
    }
  begin (party, MAKING_ROOM, LLK_LOAD_SEATS, ALL_SEATS);
  llk_load_connection_send (party->seats[0].requests, "/rooms", NULL, "{}");
  return party;
}

void
llk_load_party_free (LlkLoadParty *party)
{
  party->tally->n_busy -= party->stage != FREE;
  for (Seat *seat = party->seats; seat < party->seats + LLK_LOAD_SEATS; seat++)
    {
      llk_load_connection_free (seat->requests);
      llk_load_connection_free (seat->stream);
      g_free (seat->token);
    }
  g_free (party->code);
  g_free (party);
}

void
llk_load_party_break (LlkLoadParty *party)
{
  for (Seat *seat = party->seats; seat < party->seats + LLK_LOAD_SEATS; seat++)
    {
      llk_load_connection_break (seat->requests);
      llk_load_connection_break (seat->stream);
    }
}

gboolean
llk_load_party_is_free (const LlkLoadParty *party)
{
  return party->stage == FREE;
}

const char *
llk_load_party_get_code (const LlkLoadParty *party)
{
  return party->code;
}

void
llk_load_party_act (LlkLoadParty *party, const LlkLoadAction *action, const char *token)
{
  const Seat *seat = &party->seats[action->seat];

  begin (party, ACTING, 1, ALL_SEATS);
  party->action = *action;
  party->action.party = party->number;
  party->tally->n_links += action->is_link;
  send_to_room (party, seat->requests, "actions", token != NULL ? token : seat->token, action->body);
}

void
llk_load_party_leave (LlkLoadParty *party)
{
  begin (party, LEAVING, LLK_LOAD_SEATS, 0);
  for (const Seat *seat = party->seats; seat < party->seats + LLK_LOAD_SEATS; seat++)
    send_to_room (party, seat->requests, "actions", seat->token, "{\"do\":\"leave\"}");
}

gboolean
llk_load_tally_wait (const LlkLoadTally *tally, int n_busy)
{
  const gint64 deadline_us = g_get_monotonic_time () + PATIENCE_US;

  while (tally->n_busy > n_busy && g_get_monotonic_time () < deadline_us)
    llk_load_connections_poll (deadline_us);
  return tally->n_busy <= n_busy;
}
