/* Writes a state as JSON.
 *
 * A server writes one for every link, and a tree of json-glib's would have about 400 nodes to allocate.
 * So numbers and the protocol's own words are printed directly. Users' text still goes through json-glib. */

#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "room/llk-room-faces.h"
#include "room/llk-room-json.h"

#define USUAL_LENGTH 2048

/* Each value is followed by a comma, which end() takes back. A @name is NULL within an array. */

static void
put_name (GString *out, const char *name)
{
  if (name == NULL)
    return;
  g_string_append_c (out, '"');
  g_string_append (out, name);
  g_string_append_c (out, '"');
  g_string_append_c (out, ':');
}

static void
begin (GString *out, const char *name, char bracket)
{
  put_name (out, name);
  g_string_append_c (out, bracket);
}

static void
end (GString *out, char bracket)
{
  if (out->str[out->len - 1] == ',')
    out->str[out->len - 1] = bracket;
  else
    g_string_append_c (out, bracket);
  g_string_append_c (out, ',');
}

static void
put_json (GString *out, const char *name, const char *json)
{
  put_name (out, name);
  g_string_append (out, json);
  g_string_append_c (out, ',');
}

static void
put_boolean (GString *out, const char *name, gboolean value)
{
  put_json (out, name, value ? "true" : "false");
}

static void
put_digits (GString *out, guint64 value)
{
  if (value >= 10)
    put_digits (out, value / 10);
  g_string_append_c (out, (char) ('0' + value % 10));
}

static void
put_int (GString *out, const char *name, gint64 value)
{
  put_name (out, name);
  if (value < 0)
    g_string_append_c (out, '-');
  put_digits (out, value < 0 ? -(guint64) value : (guint64) value);
  g_string_append_c (out, ',');
}

static void
put_int_or_null (GString *out, const char *name, gint64 value, gint64 none)
{
  if (value == none)
    put_json (out, name, "null");
  else
    put_int (out, name, value);
}

static void
put_ints (GString *out, const char *name, const int *values, int count)
{
  begin (out, name, '[');
  for (int i = 0; i < count; i++)
    put_int (out, NULL, values[i]);
  end (out, ']');
}

/* @word must need no escapes. */
static void
put_word (GString *out, const char *name, const char *word)
{
  begin (out, name, '"');
  g_string_append (out, word);
  g_string_append_c (out, '"');
  g_string_append_c (out, ',');
}

static void
put_text (GString *out, const char *name, const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  g_autofree char *json = json_to_string (node, FALSE);

  put_json (out, name, json);
}

static void
write_seat (GString *out, const LlkRoomSeat *seat)
{
  begin (out, NULL, '{');
  put_int (out, "seat", seat->number);
  put_text (out, "name", seat->name);
  put_int_or_null (out, "board", seat->board, 0);
  put_int (out, "left", seat->n_left);
  put_int_or_null (out, "place", seat->place, 0);
  begin (out, "props", '[');
  for (int i = 0; i < seat->n_props; i++)
    put_word (out, NULL, llk_prop_ids[seat->props[i]]);
  end (out, ']');
  put_int (out, "seq", seat->seq);
  if (seat->skill == LLK_ROOM_PERSON)
    put_json (out, "computer", "null");
  else
    put_word (out, "computer", llk_room_skill_ids[seat->skill]);
  put_boolean (out, "away", seat->is_away);
  put_boolean (out, "sits_out", seat->sits_out);
  put_int (out, "linked", seat->n_linked);
  put_int (out, "score", seat->score);
  put_int (out, "head_start", seat->head_start);
  put_int_or_null (out, "selected", seat->selected, LLK_ROOM_NO_TILE);
  put_int_or_null (out, "finish_ms", seat->finish_ms, 0);
  end (out, '}');
}

static void
write_cells (GString *out, const LlkLinkField *field)
{
  const int n_cells = field->width * field->height;

  begin (out, "tiles", '[');
  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (field->kinds[i]))
      {
        const LlkCell cell = llk_link_field_cell (field, i);

        put_ints (out, NULL,
                  (const int[]){ field->ids[i], field->kinds[i] - 1, cell.column + 1, cell.row + 1 }, 4);
      }
  end (out, ']');
  put_json (out, "stones", "[]"); /* no room deals any */
  begin (out, "ice", '[');
  for (int i = 0; field->marks != NULL && i < n_cells; i++)
    if ((field->marks[i] & LLK_LINK_ICE) != 0)
      {
        const LlkCell cell = llk_link_field_cell (field, i);

        put_ints (out, NULL, (const int[]){ cell.column + 1, cell.row + 1 }, 2);
      }
  end (out, ']');
}

static void
write_board (GString *out, const LlkRoomState *state, int number)
{
  const LlkRoomBoard *board = &state->boards[number - 1];
  const char *const *faces = llk_room_faces_get ();

  begin (out, NULL, '{');
  put_int (out, "board", number);
  put_int (out, "width", board->field->width);
  put_int (out, "height", board->field->height);
  put_word (out, "rule", llk_link_rule_to_id (board->field->rule));
  write_cells (out, board->field);
  begin (out, "faces", '[');
  for (int i = 0; i < state->n_faces; i++)
    put_word (out, NULL, faces[state->faces[i]]);
  end (out, ']');
  if (board->hint[0] != LLK_ROOM_NO_TILE)
    put_ints (out, "hint", board->hint, 2);
  end (out, '}');
}

static void
write_event (GString *out, const LlkRoomEvent *event)
{
  begin (out, NULL, '{');
  put_word (out, "event", llk_room_event_ids[event->type]);
  put_int_or_null (out, "seat", event->seat, 0);
  put_int_or_null (out, "board", event->board, 0);
  if (event->type == LLK_ROOM_EVENT_LINK)
    put_ints (out, "tiles", event->tiles, 2);
  if (event->type == LLK_ROOM_EVENT_PROP)
    put_word (out, "prop", llk_prop_ids[event->what]);
  if (event->type == LLK_ROOM_EVENT_EMOTE)
    put_word (out, "emote", llk_emote_ids[event->what]);
  end (out, '}');
}

static void
write_settings (GString *out, const LlkRoomSettings *settings)
{
  put_word (out, "mode", llk_room_mode_ids[settings->mode]);
  put_word (out, "difficulty", llk_link_difficulties[settings->difficulty].id);
  put_word (out, "rule", llk_link_rule_to_id (settings->rule));
  put_boolean (out, "props", settings->has_props);
  put_int (out, "rounds", settings->n_rounds);
  put_boolean (out, "locked", settings->is_locked);
}

char *
llk_room_json_write_state (const LlkRoomState *state, guint64 since)
{
  GString *out = g_string_sized_new (USUAL_LENGTH);

  begin (out, NULL, '{');
  put_word (out, "phase", llk_room_phase_ids[state->phase]);

  begin (out, "seats", '[');
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (state->seats[i].number != 0)
      write_seat (out, &state->seats[i]);
  end (out, ']');

  begin (out, "boards", '[');
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (state->boards[i].field != NULL && state->boards[i].revision > since)
      write_board (out, state, i + 1);
  end (out, ']');

  begin (out, "events", '[');
  for (int i = 0; since > 0 && i < state->n_events; i++)
    if (state->events[i].revision > since)
      write_event (out, &state->events[i]);
  end (out, ']');

  write_settings (out, &state->settings);
  put_int_or_null (out, "host", state->host, 0);
  put_int (out, "round", state->round);
  put_int (out, "deal", state->deal);
  put_int (out, "pairs", state->n_pairs);
  put_int (out, "time_ms", state->time_ms);
  put_int_or_null (out, "limit_ms", state->limit_ms, 0);
  put_int (out, "combo", state->combo);
  put_int (out, "watchers", state->n_watchers);
  put_boolean (out, "closed", state->is_closed);
  end (out, '}');
  return g_string_free (g_string_truncate (out, out->len - 1), FALSE);
}
