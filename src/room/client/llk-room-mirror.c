#include "room/client/llk-room-mirror.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/play/llk-link-rules.h"
#include "room/llk-room-json.h"

typedef struct
{
  gint64 seq;
  int tiles[2];
} Prediction;

typedef struct
{
  LlkLinkState *position; /* or NULL */
  LlkSummary summary;
} ShownBoard;

struct _LlkRoomMirror
{
  LlkRoomMirrorFunc func;
  gpointer data;
  int seat;
  LlkRoomState state;
  gint64 start_ms; /* of play, on the caller's clock */
  gint64 now_ms;
  LlkOptions *options; /* of the round's boards */
  ShownBoard boards[LLK_ROOM_MAX_SEATS];
  GArray *predictions; /* oldest first */
};

LlkRoomMirror *
llk_room_mirror_new (LlkRoomMirrorFunc func, gpointer data)
{
  LlkRoomMirror *self = g_new0 (LlkRoomMirror, 1);

  self->func = func;
  self->data = data;
  self->state.settings = llk_room_settings_default ();
  self->options = llk_options_new ();
  self->predictions = g_array_new (FALSE, FALSE, sizeof (Prediction));
  return self;
}

static void
clear_board (ShownBoard *board)
{
  if (board->position != NULL)
    llk_state_free (&board->position->parent);
  board->position = NULL;
}

void
llk_room_mirror_free (LlkRoomMirror *self)
{
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    clear_board (&self->boards[i]);
  llk_room_state_clear (&self->state);
  llk_options_free (self->options);
  g_array_unref (self->predictions);
  g_free (self);
}

const LlkRoomState *
llk_room_mirror_get_state (const LlkRoomMirror *self)
{
  return &self->state;
}

gint64
llk_room_mirror_get_time_ms (const LlkRoomMirror *self, gint64 now_ms)
{
  return llk_room_state_is_in_round (&self->state) ? now_ms - self->start_ms : self->state.time_ms;
}

gboolean
llk_room_mirror_describe (const LlkRoomMirror *self, int board, LlkChange *change)
{
  if (board < 1 || board > LLK_ROOM_MAX_SEATS || self->boards[board - 1].position == NULL)
    return FALSE;

  *change = (LlkChange){ .cause = LLK_CAUSE_STARTED,
                         .state = &self->boards[board - 1].position->parent,
                         .summary = &self->boards[board - 1].summary,
                         .options = self->options,
                         .time_ms = llk_room_mirror_get_time_ms (self, self->now_ms) };
  return TRUE;
}

int
llk_room_mirror_count_pairs (const LlkRoomMirror *self, int board)
{
  const LlkLinkState *position = board != 0 ? self->boards[board - 1].position : NULL;

  return position != NULL ? (int) position->n_tiles / 2 : 0;
}

static void
report (LlkRoomMirror *self, int board, LlkCause cause, const LlkMove *move, int seat)
{
  ShownBoard *shown = &self->boards[board - 1];
  LlkChange change;

  shown->summary = llk_link_rules.summarize (&shown->position->parent);
  llk_room_mirror_describe (self, board, &change);
  change.cause = cause;
  change.move = move;
  change.seat = seat;
  self->func (self->data, board, &change);
}

/* 0 while the seat has none. */
static int
get_own_board (const LlkRoomMirror *self)
{
  const LlkRoomSeat *seat = llk_room_state_get_seat (&self->state, self->seat);

  return seat != NULL ? seat->board : 0;
}

static gboolean
find_pair (const LlkLinkField *field, const int tiles[2], LlkLinkPair *pair)
{
  return llk_link_field_find_tile (field, tiles[0], &pair->from)
         && llk_link_field_find_tile (field, tiles[1], &pair->to)
         && llk_link_field_find_refusal (field, *pair) == NULL;
}

/* Does nothing if the shown board does not allow it. @seat is 0 for the player. */
static void
play (LlkRoomMirror *self, int board, LlkLinkVerb verb, const int tiles[2], int seat)
{
  LlkLinkState *position = self->boards[board - 1].position;
  LlkLinkPair pair;
  LlkMove move;

  if (position == NULL || !find_pair (position->field, tiles, &pair))
    return;
  move = llk_link_move_new (verb, pair);
  llk_link_rules.apply (&position->parent, &move, NULL);
  report (self, board, LLK_CAUSE_MOVED, &move, seat);
}

static gboolean
have_one_shape (const LlkLinkField *one, const LlkLinkField *other)
{
  return one->width == other->width && one->height == other->height && one->rule == other->rule;
}

static gboolean
have_same_tiles (const LlkLinkField *one, const LlkLinkField *other)
{
  for (int i = 0; i < one->width * one->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (one, i);

      if (one->kinds[i] != other->kinds[i]
          || (llk_link_is_tile (one->kinds[i]) && one->ids[i] != other->ids[i])
          || llk_link_field_get_mark (one, cell) != llk_link_field_get_mark (other, cell))
        return FALSE;
    }
  return TRUE;
}

/* The room's board, less those of the predicted links that it allows. */
static LlkLinkField *
make_expected_field (const LlkRoomMirror *self, int board)
{
  LlkLinkField *field = llk_link_field_copy (self->state.boards[board - 1].field);
  LlkLinkPair pair;

  for (guint i = 0; board == get_own_board (self) && i < self->predictions->len; i++)
    if (find_pair (field, g_array_index (self->predictions, Prediction, i).tiles, &pair))
      llk_link_field_remove (field, pair);
  return field;
}

/* Makes a shown board what it is expected to be. */
static void
reconcile (LlkRoomMirror *self, int board)
{
  ShownBoard *shown = &self->boards[board - 1];
  g_autoptr (LlkLinkField) expected = make_expected_field (self, board);

  if (shown->position == NULL || !have_one_shape (shown->position->field, expected))
    {
      clear_board (shown);
      shown->position = llk_link_state_new (expected);
      report (self, board, LLK_CAUSE_STARTED, NULL, 0);
    }
  else if (!have_same_tiles (shown->position->field, expected))
    {
      llk_link_state_set_field (shown->position, expected);
      report (self, board, LLK_CAUSE_UPDATED, NULL, 0);
    }

  /* A hint is proved only for the room's position. */
  if (board == get_own_board (self) && self->predictions->len == 0 && !shown->position->has_hint)
    play (self, board, LLK_LINK_VERB_HINT, self->state.boards[board - 1].hint, 0);
}

/* Another theme than the default gets faces of its own, which are the same for all who have it. */
static void
begin_round (LlkRoomMirror *self)
{
  g_autoptr (GString) faces = g_string_new (NULL);

  for (int i = 0; i < self->state.n_faces; i++)
    g_string_append_printf (faces, "%s%d", i > 0 ? " " : "", self->state.faces[i]);
  llk_options_set (self->options, LLK_OPTION_ROOM_FACES, faces->str);
  llk_options_set_int (self->options, LLK_OPTION_LOOK, (int) (g_str_hash (faces->str) % G_MAXINT16) + 1);

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    clear_board (&self->boards[i]);
  g_array_set_size (self->predictions, 0);
}

static void
drop_settled_predictions (LlkRoomMirror *self)
{
  const LlkRoomSeat *seat = llk_room_state_get_seat (&self->state, self->seat);
  const gboolean is_playing = seat != NULL && self->state.phase == LLK_ROOM_PLAYING;

  while (self->predictions->len > 0
         && (!is_playing || g_array_index (self->predictions, Prediction, 0).seq <= seat->seq))
    g_array_remove_index (self->predictions, 0);
}

gboolean
llk_room_mirror_read (LlkRoomMirror *self, int seat, const char *line, gint64 now_ms, GError **error)
{
  const gboolean is_first = self->state.revision == 0;
  LlkRoomState state = { 0 };
  gboolean is_new_round;

  if (!llk_room_json_read_state (line, is_first ? NULL : &self->state, &state, error))
    {
      llk_room_state_clear (&state);
      return FALSE;
    }

  is_new_round = is_first || state.deal != self->state.deal
                 || (llk_room_state_is_in_round (&state) && !llk_room_state_is_in_round (&self->state));
  llk_room_state_clear (&self->state);
  self->state = state;
  self->seat = seat;
  self->now_ms = now_ms;

  /* The line that was quickest on its way tells the time best. */
  if (is_new_round || now_ms - state.time_ms < self->start_ms)
    self->start_ms = now_ms - state.time_ms;
  if (is_new_round)
    begin_round (self);
  drop_settled_predictions (self);

  for (const LlkRoomEvent *event = state.events; event < state.events + state.n_events; event++)
    if (event->type == LLK_ROOM_EVENT_LINK && event->seat != seat && event->seat != 0 && event->board != 0)
      play (self, event->board, LLK_LINK_VERB_LINK, event->tiles, event->seat);

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (state.boards[i].field != NULL)
      reconcile (self, i + 1);
    else
      clear_board (&self->boards[i]);
  return TRUE;
}

gboolean
llk_room_mirror_find_tiles (const LlkRoomMirror *self, const LlkMove *move, int tiles[2])
{
  const int board = get_own_board (self);
  const LlkLinkPair pair = llk_link_move_get_pair (move);
  const LlkLinkField *field;

  if (board == 0 || self->state.phase != LLK_ROOM_PLAYING || move->verb != LLK_LINK_VERB_LINK)
    return FALSE;
  field = self->boards[board - 1].position->field;
  if (llk_link_field_find_refusal (field, pair) != NULL)
    return FALSE;

  tiles[0] = field->ids[llk_link_field_index (field, pair.from)];
  tiles[1] = field->ids[llk_link_field_index (field, pair.to)];
  return TRUE;
}

void
llk_room_mirror_predict (LlkRoomMirror *self, const int tiles[2], gint64 seq, gint64 now_ms)
{
  g_array_append_vals (self->predictions, &(Prediction){ seq, { tiles[0], tiles[1] } }, 1);
  self->now_ms = now_ms;
  play (self, get_own_board (self), LLK_LINK_VERB_LINK, tiles, 0);
}

void
llk_room_mirror_take_back (LlkRoomMirror *self, gint64 seq, gint64 now_ms)
{
  self->now_ms = now_ms;
  for (guint i = 0; i < self->predictions->len; i++)
    if (g_array_index (self->predictions, Prediction, i).seq == seq)
      {
        g_array_remove_index (self->predictions, i);
        if (get_own_board (self) != 0)
          reconcile (self, get_own_board (self));
        return;
      }
}
