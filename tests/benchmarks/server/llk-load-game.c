/* States are searched as text, in the server's order of members. Parsing 10,000 a second with json-glib would
 * take several cores. */

#include "llk-load-game.h"

#include "games/link/board/llk-link-path.h"

#include <stdlib.h>

/* What a seat knows from its own stream. */
typedef struct
{
  gboolean is_playing;
  gboolean needs_start;
  int deal;
  int seq; /* of the last action that it sent */
  char prop[8];
  LlkLinkField *field;
} Player;

struct _LlkLoadGame
{
  LlkLoadParty *party;
  Player players[LLK_LOAD_SEATS];
  char link_event[80]; /* that the link under way must cause */
  gboolean has_left;
};

/* What follows the first @mark, which must be there. */
static const char *
after (const char *text, const char *mark)
{
  const char *found = strstr (text, mark);

  if (found == NULL)
    g_error ("A state lacks %s: %s", mark, text);
  return found + strlen (mark);
}

/* Reads the next array of a list of arrays of @count numbers. Returns FALSE at the list's end. */
static gboolean
read_numbers (const char **at, int *numbers, int count)
{
  char *end = (char *) *at + (**at == ',');

  if (*end != '[')
    return FALSE;
  for (int i = 0; i < count; i++)
    numbers[i] = (int) strtol (end + 1, &end, 10);
  *at = end + 1;
  return TRUE;
}

/* @text starts at the board's width. */
static LlkLinkField *
read_board (const char *text)
{
  LlkLinkField *field = llk_link_field_new (atoi (text), atoi (after (text, "\"height\":")));
  int numbers[4];

  for (const char *at = after (text, "\"tiles\":["); read_numbers (&at, numbers, 4);)
    {
      const int index = llk_link_field_index (field, LLK_CELL (numbers[2] - 1, numbers[3] - 1));

      field->ids[index] = (guint16) numbers[0];
      field->kinds[index] = (LlkLinkKind) (numbers[1] + 1);
    }
  field->marks = g_new0 (LlkLinkMark, field->width * field->height);
  for (const char *at = after (text, "\"ice\":["); read_numbers (&at, numbers, 2);)
    field->marks[llk_link_field_index (field, LLK_CELL (numbers[0] - 1, numbers[1] - 1))] = LLK_LINK_ICE;
  return field;
}

static const char *
find_seat (const char *state, int seat)
{
  char mark[] = "{\"seat\":N,";

  *strchr (mark, 'N') = (char) ('1' + seat);
  return strstr (state, mark);
}

static void
read_player (Player *player, int seat, const char *state)
{
  char board_mark[] = "{\"board\":N,\"width\":";
  const char *phase = after (state, "\"phase\":\"");
  const char *props = after (find_seat (state, seat), "\"props\":[");
  const char *board;

  player->is_playing = g_str_has_prefix (phase, "playing");
  player->needs_start = g_str_has_prefix (phase, "waiting") || g_str_has_prefix (phase, "over");
  player->deal = atoi (after (state, "\"deal\":"));
  player->prop[0] = '\0';
  if (*props == '"')
    g_strlcpy (player->prop, props + 1, MIN (sizeof player->prop, strcspn (props + 1, "\"") + 1));

  *strchr (board_mark, 'N') = (char) ('1' + seat);
  board = strstr (state, board_mark);
  if (board == NULL)
    return;
  llk_link_field_free (player->field);
  player->field = read_board (board + strlen (board_mark));
}

/* A link counts as seen only with its event, unless it was refused, which leaves just its number. */
static gboolean
read_state (gpointer data, int seat, const char *state, const LlkLoadAction *action)
{
  LlkLoadGame *game = data;

  if (game->has_left)
    return FALSE;
  read_player (&game->players[seat], seat, state);
  if (action == NULL)
    return FALSE;
  if (action->is_link)
    return strstr (state, game->link_event) != NULL;
  return atoi (after (find_seat (state, action->seat), "\"seq\":")) == game->players[action->seat].seq;
}

G_GNUC_PRINTF (3, 4)
static void
act (LlkLoadGame *game, LlkLoadAction action, const char *format, ...)
{
  Player *player = &game->players[action.seat];
  char members[48];
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (members, sizeof members, format, arguments);
  va_end (arguments);
  player->seq++;
  g_snprintf (action.body, sizeof action.body, "{%s,\"seq\":%d,\"deal\":%d}", members, player->seq,
              player->deal);
  llk_load_party_act (game->party, &action, NULL);
}

static void
start_if_needed (gpointer data)
{
  LlkLoadGame *game = data;

  if (game->players[0].needs_start && !game->has_left)
    act (game, (LlkLoadAction){ .due_us = g_get_monotonic_time () }, "\"do\":\"start\"");
}

LlkLoadGame *
llk_load_game_new (guint16 port, int number, LlkLoadTally *tally)
{
  static const LlkLoadPlayers players = { read_state, start_if_needed };
  LlkLoadGame *game = g_new0 (LlkLoadGame, 1);

  game->party = llk_load_party_new (port, number, tally, &players, game);
  return game;
}

void
llk_load_game_free (LlkLoadGame *game)
{
  llk_load_party_free (game->party);
  for (int i = 0; i < LLK_LOAD_SEATS; i++)
    llk_link_field_free (game->players[i].field);
  g_free (game);
}

LlkLoadParty *
llk_load_game_get_party (const LlkLoadGame *game)
{
  return game->party;
}

static gboolean
choose_pair (const LlkLinkField *field, int tiles[2])
{
  g_autoptr (GArray) pairs = llk_link_list_moves (field);
  LlkLinkPair pair;

  if (pairs->len == 0)
    return FALSE;
  pair = g_array_index (pairs, LlkLinkPair, g_random_int_range (0, (int) pairs->len));
  tiles[0] = field->ids[llk_link_field_index (field, pair.from)];
  tiles[1] = field->ids[llk_link_field_index (field, pair.to)];
  return TRUE;
}

static gboolean
move_seat (LlkLoadGame *game, int seat, LlkLoadMove move, gint64 due_us)
{
  const Player *player = &game->players[seat];
  const LlkLoadAction action = { .seat = seat, .is_link = move == LLK_LOAD_LINK, .due_us = due_us };
  int tiles[2];

  if (!player->is_playing || (move == LLK_LOAD_PROP && player->prop[0] == '\0')
      || !choose_pair (player->field, tiles))
    return FALSE;
  if (move == LLK_LOAD_PROP)
    act (game, action, "\"do\":\"prop\",\"prop\":\"%s\"", player->prop);
  else if (move == LLK_LOAD_SELECT)
    act (game, action, "\"do\":\"select\",\"tile\":%d", tiles[0]);
  else
    {
      g_snprintf (game->link_event, sizeof game->link_event,
                  "{\"event\":\"link\",\"seat\":%d,\"board\":%d,\"tiles\":[%d,%d]}", seat + 1, seat + 1,
                  tiles[0], tiles[1]);
      act (game, action, "\"do\":\"link\",\"tiles\":[%d,%d]", tiles[0], tiles[1]);
    }
  return TRUE;
}

gboolean
llk_load_game_move (LlkLoadGame *game, LlkLoadMove move, gint64 due_us)
{
  int first;

  if (game->has_left || !llk_load_party_is_free (game->party))
    return FALSE;
  first = g_random_int_range (0, LLK_LOAD_SEATS);
  for (int i = 0; i < LLK_LOAD_SEATS; i++)
    if (move_seat (game, (first + i) % LLK_LOAD_SEATS, move, due_us))
      return TRUE;
  return FALSE;
}

gboolean
llk_load_games_move (const GPtrArray *games, LlkLoadMove move, gint64 due_us)
{
  const guint first = g_random_int ();

  for (guint i = 0; i < games->len; i++)
    if (llk_load_game_move (games->pdata[(first + i) % games->len], move, due_us))
      return TRUE;
  return FALSE;
}

void
llk_load_game_leave (LlkLoadGame *game)
{
  game->has_left = TRUE;
  llk_load_party_leave (game->party);
}
