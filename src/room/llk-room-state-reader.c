/* Reads a state from a server, which is not trusted. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/solve/llk-link-solver.h"
#include "room/llk-room-faces.h"
#include "room/llk-room-json.h"

#include <string.h>

#define MAX_COUNT 1000000
#define MAX_TIME_MS (G_GINT64_CONSTANT (1) << 31)

typedef void (*ElementReader) (LlkJsonReader reader, LlkRoomState *state);

static void
read_objects (LlkJsonReader reader, const char *name, guint most, ElementReader read, LlkRoomState *state)
{
  JsonArray *array;

  if (!llk_json_read_array (reader, name, most, &array))
    return;
  for (guint i = 0; i < json_array_get_length (array) && *reader.error == NULL; i++)
    if (JSON_NODE_HOLDS_OBJECT (json_array_get_element (array, i)))
      read ((LlkJsonReader){ json_array_get_object_element (array, i), reader.error }, state);
    else
      llk_json_refuse (reader, name);
}

static void
read_props (LlkJsonReader reader, LlkRoomSeat *seat)
{
  JsonArray *props;

  if (!llk_json_read_array (reader, "props", LLK_ROOM_MAX_PROPS, &props))
    return;
  for (guint i = 0; i < json_array_get_length (props); i++)
    {
      const int prop = llk_json_find_word (json_array_get_element (props, i), llk_prop_ids);

      if (prop < 0)
        llk_json_refuse (reader, "props");
      else
        seat->props[seat->n_props++] = prop;
    }
}

static void
read_seat (LlkJsonReader reader, LlkRoomState *state)
{
  LlkRoomSeat seat = { .skill = LLK_ROOM_PERSON, .selected = LLK_ROOM_NO_TILE };
  const char *name = "";

  llk_json_read_int (reader, "seat", 1, LLK_ROOM_MAX_SEATS, &seat.number);
  if (seat.number == 0 || state->seats[seat.number - 1].number != 0)
    {
      llk_json_refuse (reader, "seat");
      return;
    }
  llk_json_read_string (reader, "name", &name);
  if (llk_room_name_is_valid (name))
    g_strlcpy (seat.name, name, sizeof seat.name);
  else
    llk_json_refuse (reader, "name");
  llk_json_read_int (reader, "board", 1, LLK_ROOM_MAX_SEATS, &seat.board);
  llk_json_read_int (reader, "left", 0, LLK_LINK_MAX_CELLS, &seat.n_left);
  llk_json_read_int (reader, "place", 1, LLK_ROOM_MAX_SEATS, &seat.place);
  llk_json_read_int64 (reader, "seq", 0, LLK_ROOM_MAX_SEQ, &seat.seq);
  llk_json_read_word (reader, "computer", llk_room_skill_ids, &seat.skill);
  llk_json_read_boolean (reader, "away", &seat.is_away);
  llk_json_read_boolean (reader, "sits_out", &seat.sits_out);
  llk_json_read_int (reader, "linked", 0, MAX_COUNT, &seat.n_linked);
  llk_json_read_int (reader, "score", 0, MAX_COUNT, &seat.score);
  llk_json_read_int (reader, "head_start", 0, LLK_ROOM_MAX_HEAD_START, &seat.head_start);
  llk_json_read_int (reader, "selected", 0, LLK_ROOM_MAX_TILE_ID, &seat.selected);
  llk_json_read_int64 (reader, "finish_ms", 0, MAX_TIME_MS, &seat.finish_ms);
  read_props (reader, &seat);
  state->seats[seat.number - 1] = seat;
}

/* Each element has @count numbers, of which the last two are a cell. */
typedef gboolean (*CellReader) (LlkLinkField *field, const int *numbers, LlkCell cell, guint8 *used_ids);

static gboolean
put_tile (LlkLinkField *field, const int *numbers, LlkCell cell, guint8 *used_ids)
{
  const int index = llk_link_field_index (field, cell);

  if (field->kinds[index] != LLK_LINK_EMPTY || used_ids[numbers[0]] || numbers[1] >= LLK_ROOM_MAX_FACES)
    return FALSE;
  used_ids[numbers[0]] = TRUE;
  field->ids[index] = (guint16) numbers[0];
  field->kinds[index] = (LlkLinkKind) (numbers[1] + 1);
  return TRUE;
}

static gboolean
put_stone (LlkLinkField *field, const int *numbers, LlkCell cell, guint8 *used_ids)
{
  if (llk_link_field_get (field, cell) != LLK_LINK_EMPTY)
    return FALSE;
  field->kinds[llk_link_field_index (field, cell)] = LLK_LINK_STONE;
  return TRUE;
}

static gboolean
put_ice (LlkLinkField *field, const int *numbers, LlkCell cell, guint8 *used_ids)
{
  return llk_link_field_add_mark (field, cell, LLK_LINK_ICE) == LLK_LINK_MARK_FITS;
}

static void
read_cells (LlkJsonReader reader, const char *name, guint count, CellReader put, LlkLinkField *field)
{
  guint8 used_ids[LLK_ROOM_MAX_TILE_ID + 1] = { 0 };
  JsonArray *array;

  if (!llk_json_read_array (reader, name, field->width * field->height, &array))
    return;
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      int numbers[4] = { 0 };
      const gboolean is_read =
          llk_json_read_ints (json_array_get_element (array, i), count, 0, LLK_ROOM_MAX_TILE_ID, numbers);
      const LlkCell cell = LLK_CELL (numbers[count - 2] - 1, numbers[count - 1] - 1);

      if (!is_read || !llk_link_field_contains (field, cell) || !put (field, numbers, cell, used_ids))
        {
          llk_json_refuse (reader, name);
          return;
        }
    }
}

/* With a face that this release lacks, the window chooses its own. */
static void
read_faces (LlkJsonReader reader, LlkRoomState *state)
{
  guint64 used = 0;
  JsonArray *faces;

  if (!llk_json_read_array (reader, "faces", LLK_LINK_MAX_CELLS, &faces))
    return;
  state->n_faces = 0;
  for (guint i = 0; i < json_array_get_length (faces); i++)
    {
      const int face = llk_json_find_word (json_array_get_element (faces, i), llk_room_faces_get ());

      if (face < 0 || face >= LLK_ROOM_MAX_FACES || (used >> face & 1) != 0)
        {
          state->n_faces = 0;
          return;
        }
      used |= G_GUINT64_CONSTANT (1) << face;
      state->faces[state->n_faces++] = (guint8) face;
    }
}

static gboolean
has_tile (const LlkLinkField *field, int tile)
{
  LlkCell cell;

  return field != NULL && llk_link_field_find_tile (field, tile, &cell);
}

static void
read_board (LlkJsonReader reader, LlkRoomState *state)
{
  const char *rule = "still";
  LlkRoomBoard *board;
  int number = 0;
  int width = 0;
  int height = 0;

  llk_json_require (reader, "board");
  llk_json_require (reader, "width");
  llk_json_require (reader, "height");
  llk_json_require (reader, "tiles");
  llk_json_read_int (reader, "board", 1, LLK_ROOM_MAX_SEATS, &number);
  llk_json_read_int (reader, "width", 1, LLK_ROOM_MAX_SIDE, &width);
  llk_json_read_int (reader, "height", 1, LLK_ROOM_MAX_SIDE, &height);
  llk_json_read_string (reader, "rule", &rule);
  if (*reader.error == NULL && state->boards[number - 1].field != NULL)
    llk_json_refuse (reader, "board");
  if (*reader.error != NULL)
    return;

  board = &state->boards[number - 1];
  *board = (LlkRoomBoard){ llk_link_field_new (width, height),
                           { LLK_ROOM_NO_TILE, LLK_ROOM_NO_TILE },
                           state->revision };
  if (!llk_link_rule_from_id (rule, &board->field->rule))
    llk_json_refuse (reader, "rule");
  read_cells (reader, "tiles", 4, put_tile, board->field);
  read_cells (reader, "stones", 2, put_stone, board->field);
  read_cells (reader, "ice", 2, put_ice, board->field);
  if (llk_link_find_odd_kind (board->field) != LLK_LINK_EMPTY)
    llk_json_refuse (reader, "tiles");
  if (llk_json_read_pair (reader, "hint", LLK_ROOM_MAX_TILE_ID, board->hint)
      && (board->hint[0] == board->hint[1] || !has_tile (board->field, board->hint[0])
          || !has_tile (board->field, board->hint[1])))
    llk_json_refuse (reader, "hint");
  read_faces (reader, state);
}

static gboolean
is_complete (const LlkRoomState *state, const LlkRoomEvent *event)
{
  if (event->type != LLK_ROOM_EVENT_SHUFFLE && llk_room_state_get_seat (state, event->seat) == NULL)
    return FALSE;
  if (event->type != LLK_ROOM_EVENT_EMOTE
      && (event->board == 0 || state->boards[event->board - 1].field == NULL))
    return FALSE;
  return event->type != LLK_ROOM_EVENT_LINK || event->tiles[0] != event->tiles[1];
}

/* An event is passed over if it is from a later release, or if its seat or board has gone since. */
static void
read_event (LlkJsonReader reader, LlkRoomState *state)
{
  g_autoptr (GError) unknown = NULL;
  const LlkJsonReader lenient = { reader.object, &unknown };
  LlkRoomEvent event = { .tiles = { LLK_ROOM_NO_TILE, LLK_ROOM_NO_TILE }, .revision = state->revision };
  int type;

  if (!llk_json_read_word (lenient, "event", llk_room_event_ids, &type))
    return;
  event.type = type;
  if ((type == LLK_ROOM_EVENT_PROP && !llk_json_read_word (lenient, "prop", llk_prop_ids, &event.what))
      || (type == LLK_ROOM_EVENT_EMOTE && !llk_json_read_word (lenient, "emote", llk_emote_ids, &event.what)))
    return;
  if (type != LLK_ROOM_EVENT_SHUFFLE)
    llk_json_read_int (reader, "seat", 1, LLK_ROOM_MAX_SEATS, &event.seat);
  if (type != LLK_ROOM_EVENT_EMOTE)
    llk_json_read_int (reader, "board", 1, LLK_ROOM_MAX_SEATS, &event.board);
  llk_json_read_pair (reader, "tiles", LLK_ROOM_MAX_TILE_ID, event.tiles);
  if (is_complete (state, &event))
    state->events[state->n_events++] = event;
}

/* Every seat's board must be in this line, or in the one before if that is of the same deal. */
static void
complete_boards (LlkJsonReader reader, const LlkRoomState *before, LlkRoomState *state)
{
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      const int index = state->seats[i].board - 1;

      if (index < 0)
        continue;
      if (state->boards[index].field == NULL && before != NULL && before->boards[index].field != NULL)
        {
          state->boards[index] = before->boards[index];
          state->boards[index].field = llk_link_field_copy (before->boards[index].field);
        }
      if (state->boards[index].field == NULL)
        llk_json_refuse (reader, "boards");
      state->n_pairs = MAX (state->n_pairs, 1);
    }
}

static const LlkLinkField *
find_any_board (const LlkRoomState *state)
{
  for (int i = 0; state != NULL && i < LLK_ROOM_MAX_SEATS; i++)
    if (state->boards[i].field != NULL)
      return state->boards[i].field;
  return NULL;
}

/* The boards of a deal are alike, and where there are faces, each kind has one. */
static void
check_boards (LlkJsonReader reader, const LlkRoomState *before, const LlkRoomState *state)
{
  const LlkLinkField *model = find_any_board (before);

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      const LlkLinkField *field = state->boards[i].field;

      if (field == NULL)
        continue;
      if (model == NULL)
        model = field;
      if (field->width != model->width || field->height != model->height || field->rule != model->rule)
        llk_json_refuse (reader, "boards");
      for (int k = 0; state->n_faces > 0 && k < field->width * field->height; k++)
        if (llk_link_is_tile (field->kinds[k]) && field->kinds[k] > state->n_faces)
          llk_json_refuse (reader, "faces");
    }
}

static void
check_seats (LlkJsonReader reader, LlkRoomState *state)
{
  if (state->host != 0 && llk_room_state_get_seat (state, state->host) == NULL)
    llk_json_refuse (reader, "host");
  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    {
      const LlkLinkField *field = seat->board != 0 ? state->boards[seat->board - 1].field : NULL;

      if (seat->number != 0 && seat->selected != LLK_ROOM_NO_TILE && !has_tile (field, seat->selected))
        llk_json_refuse (reader, "selected");
      state->n_pairs = MAX (state->n_pairs, seat->n_left);
    }
}

gboolean
llk_room_json_read_state (const char *text, const LlkRoomState *before, LlkRoomState *state, GError **error)
{
  g_autoptr (JsonObject) object = llk_json_parse (text, strlen (text), error);
  GError *fault = NULL;
  const LlkJsonReader reader = { object, &fault };
  int phase = 0;

  if (object == NULL)
    return FALSE;
  state->revision = before != NULL ? before->revision + 1 : 1;
  state->settings = llk_room_settings_default ();
  if (before != NULL)
    {
      memcpy (state->faces, before->faces, sizeof state->faces);
      state->n_faces = before->n_faces;
    }
  llk_json_require (reader, "phase");
  llk_json_require (reader, "seats");
  llk_json_read_word (reader, "phase", llk_room_phase_ids, &phase);
  state->phase = phase;
  llk_room_json_read_settings (object, &state->settings, &fault);
  llk_json_read_int (reader, "host", 1, LLK_ROOM_MAX_SEATS, &state->host);
  llk_json_read_int (reader, "round", 0, state->settings.n_rounds, &state->round);
  llk_json_read_int (reader, "deal", 0, G_MAXINT, &state->deal);
  llk_json_read_int (reader, "pairs", 0, LLK_LINK_MAX_CELLS, &state->n_pairs);
  llk_json_read_int64 (reader, "time_ms", -LLK_ROOM_COUNTDOWN_MS, MAX_TIME_MS, &state->time_ms);
  llk_json_read_int64 (reader, "limit_ms", 0, MAX_TIME_MS, &state->limit_ms);
  llk_json_read_int (reader, "combo", 0, MAX_COUNT, &state->combo);
  llk_json_read_int (reader, "watchers", 0, G_MAXINT, &state->n_watchers);
  llk_json_read_boolean (reader, "closed", &state->is_closed);
  read_objects (reader, "seats", LLK_ROOM_MAX_SEATS, read_seat, state);
  read_objects (reader, "boards", LLK_ROOM_MAX_SEATS, read_board, state);
  if (before != NULL && before->deal != state->deal)
    before = NULL;
  complete_boards (reader, before, state);
  check_boards (reader, before, state);
  check_seats (reader, state);
  read_objects (reader, "events", LLK_ROOM_MAX_EVENTS, read_event, state);
  if (fault == NULL)
    return TRUE;
  g_propagate_error (error, fault);
  return FALSE;
}
