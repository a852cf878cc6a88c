/* Writes a state as JSON. */

#include "games/link/board/llk-link-movement.h"
#include "room/llk-room-faces.h"
#include "room/llk-room-json.h"

static void
set_int_or_null (JsonObject *object, const char *name, gint64 value, gint64 none)
{
  if (value == none)
    json_object_set_null_member (object, name);
  else
    json_object_set_int_member (object, name, value);
}

static JsonObject *
write_seat (const LlkRoomSeat *seat)
{
  JsonObject *object = json_object_new ();
  JsonArray *props = json_array_new ();

  for (int i = 0; i < seat->n_props; i++)
    json_array_add_string_element (props, llk_prop_ids[seat->props[i]]);
  json_object_set_int_member (object, "seat", seat->number);
  json_object_set_string_member (object, "name", seat->name);
  set_int_or_null (object, "board", seat->board, 0);
  json_object_set_int_member (object, "left", seat->n_left);
  set_int_or_null (object, "place", seat->place, 0);
  json_object_set_array_member (object, "props", props);
  json_object_set_int_member (object, "seq", seat->seq);
  json_object_set_string_member (object, "computer",
                                 seat->skill != LLK_ROOM_PERSON ? llk_room_skill_ids[seat->skill] : NULL);
  json_object_set_boolean_member (object, "away", seat->is_away);
  json_object_set_boolean_member (object, "sits_out", seat->sits_out);
  json_object_set_int_member (object, "linked", seat->n_linked);
  json_object_set_int_member (object, "score", seat->score);
  json_object_set_int_member (object, "head_start", seat->head_start);
  set_int_or_null (object, "selected", seat->selected, LLK_ROOM_NO_TILE);
  set_int_or_null (object, "finish_ms", seat->finish_ms, 0);
  return object;
}

static JsonObject *
write_board (const LlkRoomState *state, int number)
{
  const LlkRoomBoard *board = &state->boards[number - 1];
  const LlkLinkField *field = board->field;
  JsonObject *object = json_object_new ();
  JsonArray *tiles = json_array_new ();
  JsonArray *ice = json_array_new ();
  JsonArray *faces = json_array_new ();

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      const int tile[] = { field->ids[i], field->kinds[i] - 1, cell.column + 1, cell.row + 1 };

      if (llk_link_is_tile (field->kinds[i]))
        json_array_add_array_element (tiles, llk_json_new_ints (tile, 4));
      if ((llk_link_field_get_mark (field, cell) & LLK_LINK_ICE) != 0)
        json_array_add_array_element (ice, llk_json_new_ints (tile + 2, 2));
    }
  for (int i = 0; i < state->n_faces; i++)
    json_array_add_string_element (faces, llk_room_faces_get ()[state->faces[i]]);
  json_object_set_int_member (object, "board", number);
  json_object_set_int_member (object, "width", field->width);
  json_object_set_int_member (object, "height", field->height);
  json_object_set_string_member (object, "rule", llk_link_rule_to_id (field->rule));
  json_object_set_array_member (object, "tiles", tiles);
  json_object_set_array_member (object, "stones", json_array_new ()); /* no room deals any */
  json_object_set_array_member (object, "ice", ice);
  json_object_set_array_member (object, "faces", faces);
  if (board->hint[0] != LLK_ROOM_NO_TILE)
    json_object_set_array_member (object, "hint", llk_json_new_ints (board->hint, 2));
  return object;
}

static JsonObject *
write_event (const LlkRoomEvent *event)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "event", llk_room_event_ids[event->type]);
  set_int_or_null (object, "seat", event->seat, 0);
  set_int_or_null (object, "board", event->board, 0);
  if (event->type == LLK_ROOM_EVENT_LINK)
    json_object_set_array_member (object, "tiles", llk_json_new_ints (event->tiles, 2));
  if (event->type == LLK_ROOM_EVENT_PROP)
    json_object_set_string_member (object, "prop", llk_prop_ids[event->what]);
  if (event->type == LLK_ROOM_EVENT_EMOTE)
    json_object_set_string_member (object, "emote", llk_emote_ids[event->what]);
  return object;
}

char *
llk_room_json_write_state (const LlkRoomState *state, guint64 since)
{
  JsonObject *object = json_object_new ();
  JsonArray *seats = json_array_new ();
  JsonArray *boards = json_array_new ();
  JsonArray *events = json_array_new ();

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      if (state->seats[i].number != 0)
        json_array_add_object_element (seats, write_seat (&state->seats[i]));
      if (state->boards[i].field != NULL && state->boards[i].revision > since)
        json_array_add_object_element (boards, write_board (state, i + 1));
    }
  for (int i = 0; since > 0 && i < state->n_events; i++)
    if (state->events[i].revision > since)
      json_array_add_object_element (events, write_event (&state->events[i]));

  json_object_set_string_member (object, "phase", llk_room_phase_ids[state->phase]);
  json_object_set_array_member (object, "seats", seats);
  json_object_set_array_member (object, "boards", boards);
  json_object_set_array_member (object, "events", events);
  llk_room_json_write_settings (object, &state->settings, LLK_ROOM_SETS_ALL);
  set_int_or_null (object, "host", state->host, 0);
  json_object_set_int_member (object, "round", state->round);
  json_object_set_int_member (object, "deal", state->deal);
  json_object_set_int_member (object, "pairs", state->n_pairs);
  json_object_set_int_member (object, "time_ms", state->time_ms);
  set_int_or_null (object, "limit_ms", state->limit_ms, 0);
  json_object_set_int_member (object, "combo", state->combo);
  json_object_set_boolean_member (object, "closed", state->is_closed);
  return llk_json_print (object);
}
