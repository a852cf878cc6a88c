#include "ui/room/llk-room-boards.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"
#include "model/room/llk-room-text.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define UNFINISHED_MS 900 /* how long a board that was not cleared stays in view */

struct _LlkRoomBoards
{
  GObject parent_instance;
  LlkRoomClient *client;
  const LlkGame *game;
  LlkContestView *contest;
  LlkBoardPane *pane;

  int watched; /* the seat whose board is large, or 0 */

  /* In the order of the lanes. The first is the player's seat, and has the large board. */
  int seats[LLK_MAX_RACERS];
  int boards[LLK_MAX_RACERS]; /* that each has been shown; or 0 */
  guint n_seats;

  gboolean was_in_round;
  gboolean had_tiles;
  guint ending_id;
};

G_DEFINE_FINAL_TYPE (LlkRoomBoards, llk_room_boards, G_TYPE_OBJECT)

static const LlkRoomState *
get_state (LlkRoomBoards *self)
{
  return llk_room_client_get_state (self->client);
}

static gboolean
is_versus (LlkRoomBoards *self)
{
  return get_state (self)->settings.mode == LLK_ROOM_VERSUS;
}

/* Changes */

static void
show_change (LlkRoomBoards *self, guint index, const LlkChange *change)
{
  if (index == 0)
    llk_board_area_show_change (llk_board_pane_get_area (self->pane), change);
  else
    llk_contest_view_show_change (self->contest, index, change);
}

/* A new board is shown by the next update, which knows where it belongs. */
static void
on_board_changed (LlkRoomBoards *self, int board, const LlkChange *change)
{
  for (guint i = 0; i < self->n_seats; i++)
    if (self->boards[i] == board && change->cause == LLK_CAUSE_STARTED)
      self->boards[i] = 0;
    else if (self->boards[i] == board)
      show_change (self, i, change);
}

static void
send_selection (LlkRoomBoards *self)
{
  const LlkView *view = llk_board_pane_get_view (self->pane);

  if (view != NULL && self->watched == llk_room_client_get_seat (self->client)->number)
    llk_room_client_select (self->client, self->game->rooms->get_selection (view));
}

static void
show_selections (LlkRoomBoards *self)
{
  int tiles[LLK_ROOM_MAX_SEATS];

  llk_room_state_list_selections (get_state (self), self->boards[0], tiles);
  tiles[llk_room_client_get_seat (self->client)->number - 1] = LLK_ROOM_NO_TILE;
  if (self->game->rooms->show_selections (llk_board_pane_get_view (self->pane), tiles))
    gtk_widget_queue_draw (GTK_WIDGET (llk_board_pane_get_area (self->pane)));
}

/* Endings */

static void
stop_ending (LlkRoomBoards *self)
{
  g_clear_handle_id (&self->ending_id, g_source_remove);
  llk_board_pane_get_view (self->pane)->ending = (LlkEnding){ 0 };
  llk_board_area_refresh (llk_board_pane_get_area (self->pane));
}

static gboolean
on_ending_over (gpointer data)
{
  stop_ending (data);
  g_signal_emit_by_name (data, "settled");
  return G_SOURCE_REMOVE;
}

static gboolean
on_last_move_shown (gpointer data)
{
  LlkRoomBoards *self = data;
  LlkView *view = llk_board_pane_get_view (self->pane);
  const gboolean has_won = llk_room_client_get_seat (self->client)->place == 1;

  llk_sound_play (has_won ? "win" : "stage");
  if (view->look.pace == 0)
    return on_ending_over (self);

  view->ending = llk_ending_new (view->now, view->look.pace);
  llk_ending_start_sequence (&view->ending, has_won ? LLK_ENDING_WIN : LLK_ENDING_STAGE, view->now,
                             view->look.pace);
  llk_board_area_refresh (llk_board_pane_get_area (self->pane));
  self->ending_id = g_timeout_add (view->ending.sequence.length / 1000, on_ending_over, self);
  return G_SOURCE_REMOVE;
}

/* The pause after a round that ends under the player's hands keeps a late click off the result's buttons. */
static void
follow_ending (LlkRoomBoards *self)
{
  const LlkRoomState *state = get_state (self);
  const LlkRoomSeat *own = llk_room_client_get_seat (self->client);
  const gboolean has_tiles = own->board != 0 && own->n_left > 0;
  const gboolean can_end = self->was_in_round && self->ending_id == 0 && self->n_seats > 0;

  if (self->ending_id != 0 && state->phase != LLK_ROOM_PLAYING && state->phase != LLK_ROOM_OVER)
    stop_ending (self);
  else if (can_end && self->had_tiles && own->board != 0 && !has_tiles)
    self->ending_id = g_timeout_add (LLK_ENDING_LAST_MOVE_MS, on_last_move_shown, self);
  else if (can_end && state->phase == LLK_ROOM_OVER)
    {
      if (has_tiles)
        llk_sound_play ("lose");
      self->ending_id = g_timeout_add (UNFINISHED_MS, on_ending_over, self);
    }
  self->was_in_round = llk_room_state_is_in_round (state);
  self->had_tiles = has_tiles;
}

/* Lanes */

/* One who has finished stays with one seat for as long as that plays. */
static const LlkRoomSeat *
choose_main_seat (LlkRoomBoards *self)
{
  const LlkRoomState *state = get_state (self);
  const LlkRoomSeat *own = llk_room_client_get_seat (self->client);
  const LlkRoomSeat *watched = llk_room_state_get_seat (state, self->watched);
  const LlkRoomSeat *leader = llk_room_state_find_target (state, own);

  if (own->n_left > 0)
    return own;
  if (watched != NULL && watched->board != 0
      && (watched->n_left > 0 || self->ending_id != 0 || leader == NULL))
    return watched;
  return leader != NULL ? leader : own;
}

static void
add_lane (LlkRoomBoards *self, const LlkRoomSeat *seat, int board)
{
  const guint index = self->n_seats++;
  LlkChange change;

  self->seats[index] = seat->number;
  if (self->boards[index] != board
      && llk_room_mirror_describe (llk_room_client_get_mirror (self->client), board, &change))
    show_change (self, index, &change);
  self->boards[index] = board;
}

static void
arrange_lanes (LlkRoomBoards *self, gboolean is_shown)
{
  const LlkRoomState *state = get_state (self);
  const LlkRoomSeat *own = llk_room_client_get_seat (self->client);
  const LlkRoomSeat *watched = is_shown && own->board != 0 ? choose_main_seat (self) : NULL;

  self->n_seats = 0;
  self->watched = watched != NULL ? watched->number : 0;
  if (watched != NULL)
    add_lane (self, own, watched->board);
  for (const LlkRoomSeat *seat = state->seats; watched != NULL && seat < state->seats + LLK_ROOM_MAX_SEATS;
       seat++)
    if (seat->board != 0 && seat != own)
      add_lane (self, seat, is_versus (self) ? seat->board : 0);
  for (guint i = self->n_seats; i < LLK_MAX_RACERS; i++)
    self->boards[i] = 0;
}

/* In Together a lane counts the seat's links. The texts are kept in @names. */
static void
list_racers (LlkRoomBoards *self, LlkRacer *racers, GPtrArray *names)
{
  const LlkRoomState *state = get_state (self);
  const LlkRoomSeat *own = llk_room_client_get_seat (self->client);
  guint most = 0;
  guint n_ahead = 0;

  for (guint i = 0; i < self->n_seats; i++)
    {
      const LlkRoomSeat *seat = &state->seats[self->seats[i] - 1];
      const int done = is_versus (self) ? state->n_pairs - llk_room_client_count_left (self->client, seat)
                                        : seat->n_linked;
      char *name = seat == own ? g_strdup (C_ ("racer", "You")) : llk_room_text_name_seat (state, seat);
      char *note = seat->place != 0 ? g_strdup (llk_room_text_name_place (seat->place))
                                    : llk_room_text_describe_progress (seat);

      g_ptr_array_add (names, name);
      g_ptr_array_add (names, note);
      racers[i] = (LlkRacer){ name,
                              llk_seat_color (seat->number),
                              CLAMP (done, 0, state->n_pairs),
                              state->n_pairs,
                              seat->place == 1 && is_versus (self),
                              seat->is_away,
                              is_versus (self) ? 0 : state->n_pairs - seat->n_left,
                              note };
      most = MAX (most, racers[i].done);
    }

  for (guint i = 0; i < self->n_seats; i++)
    n_ahead += racers[i].done == most;
  for (guint i = 0; i < self->n_seats; i++)
    racers[i].leads |= is_versus (self) && n_ahead == 1 && racers[i].done == most;
}

char *
llk_room_boards_describe (LlkRoomBoards *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  LlkRacer racers[LLK_MAX_RACERS];

  list_racers (self, racers, names);
  return llk_lanes_describe (racers, self->n_seats);
}

gboolean
llk_room_boards_update (LlkRoomBoards *self)
{
  const LlkRoomState *state = get_state (self);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  LlkRacer racers[LLK_MAX_RACERS];

  follow_ending (self);
  arrange_lanes (self, llk_room_client_is_seated (self->client)
                           && (llk_room_state_is_in_round (state) || self->ending_id != 0));
  list_racers (self, racers, names);
  llk_contest_view_show_racers (
      self->contest, racers, self->n_seats,
      state->limit_ms != 0 && llk_room_state_is_playing (state, llk_room_client_get_seat (self->client)),
      is_versus (self));
  llk_board_area_set_frozen (llk_board_pane_get_area (self->pane),
                             !llk_room_state_is_playing (state, llk_room_client_get_seat (self->client)));
  if (self->n_seats > 0)
    show_selections (self);
  return self->n_seats > 0;
}

LlkComboReading
llk_room_boards_read_combo (LlkRoomBoards *self)
{
  const LlkView *view = llk_board_pane_get_view (self->pane);
  LlkCombo combo;

  if (self->n_seats == 0
      || !llk_room_state_is_playing (get_state (self), llk_room_client_get_seat (self->client)))
    return (LlkComboReading){ 0 };

  combo = self->game->get_combo (view);
  return (LlkComboReading){ is_versus (self) ? combo.count : get_state (self)->combo,
                            combo.until_ms - llk_room_client_get_time_ms (self->client), combo.window_ms,
                            TRUE, view->look.pace > 0 };
}

char *
llk_room_boards_describe_watching (LlkRoomBoards *self)
{
  const LlkRoomSeat *own = llk_room_client_get_seat (self->client);
  const LlkRoomSeat *watched = llk_room_state_get_seat (get_state (self), self->watched);
  g_autofree char *name = NULL;
  g_autofree char *watching = NULL;

  if (watched == NULL || watched == own || !is_versus (self))
    return NULL;
  name = llk_room_text_name_seat (get_state (self), watched);
  /* Translators: %s is the player whose board is shown. */
  watching = g_strdup_printf (_ ("Watching %s"), name);
  return LLK_JOIN (" · ", own->place != 0 ? llk_room_text_name_place (own->place) : NULL, watching);
}

gboolean
llk_room_boards_find_seat (LlkRoomBoards *self, int seat, gboolean in_lane, GtkWidget *target,
                           LlkPoint *point)
{
  if (seat == self->watched && !in_lane)
    {
      const LlkView *view = llk_board_pane_get_view (self->pane);
      const LlkGrid grid = view->klass->get_grid (view);
      const LlkCell cell = self->game->rooms->get_last_struck (view);

      *point = llk_rect_center (llk_grid_rect (&grid, cell.column, cell.row));
      return gtk_widget_translate_coordinates (GTK_WIDGET (self->pane), target, point->x, point->y, &point->x,
                                               &point->y);
    }

  for (guint i = 0; i < self->n_seats; i++)
    if (self->seats[i] == seat)
      {
        *point = llk_contest_view_find_racer (self->contest, i, target);
        return TRUE;
      }
  return FALSE;
}

static void
llk_room_boards_finalize (GObject *object)
{
  LlkRoomBoards *self = LLK_ROOM_BOARDS (object);

  g_clear_handle_id (&self->ending_id, g_source_remove);
  llk_room_client_select (self->client, LLK_ROOM_NO_TILE);
  g_object_unref (self->client);
  G_OBJECT_CLASS (llk_room_boards_parent_class)->finalize (object);
}

static void
llk_room_boards_class_init (LlkRoomBoardsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_room_boards_finalize;
  llk_signal_new (klass, "settled", G_TYPE_NONE);
}

static void
llk_room_boards_init (LlkRoomBoards *self)
{
}

LlkRoomBoards *
llk_room_boards_new (LlkRoomClient *client, const LlkGame *game, LlkContestView *contest, LlkBoardPane *pane)
{
  LlkRoomBoards *self = g_object_new (LLK_TYPE_ROOM_BOARDS, NULL);
  LlkBoardArea *area = llk_board_pane_get_area (pane);

  self->client = g_object_ref (client);
  self->game = game;
  self->contest = contest;
  self->pane = pane;
  g_signal_connect_object (client, "board-changed", G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (area, "move-requested", G_CALLBACK (llk_room_client_link), client,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (area, "cells-changed", G_CALLBACK (send_selection), self, G_CONNECT_SWAPPED);
  return self;
}
