#include "ui/spectator/llk-spectator-view.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"
#include "model/room/llk-room-text.h"
#include "ui/contest/llk-lanes.h"
#include "ui/spectator/llk-seat-board.h"
#include "ui/spectator/llk-spectator-layout.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-sound.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define ENDING_MS 1500

struct _LlkSpectatorView
{
  GtkWidget parent_instance;
  LlkSpectatorLayout *layout;
  GtkWidget *header;
  GtkDrawingArea *clock;
  LlkLanes *lanes;

  LlkRoomClient *client;
  const LlkGame *game;
  GSettings *settings;

  /* By the board's number less 1. Each is made when it is first needed. */
  LlkSeatBoard *boards[LLK_ROOM_MAX_SEATS];
  gboolean is_current[LLK_ROOM_MAX_SEATS]; /* it has been shown every change of its board */

  gboolean was_in_round;
  char *time;
  guint tick_id;
  guint ending_id;
};

G_DEFINE_FINAL_TYPE (LlkSpectatorView, llk_spectator_view, GTK_TYPE_WIDGET)

static const LlkRoomState *
get_state (LlkSpectatorView *self)
{
  return llk_room_client_get_state (self->client);
}

static gboolean
is_team (LlkSpectatorView *self)
{
  return get_state (self)->settings.mode == LLK_ROOM_TOGETHER;
}

static LlkBoardArea *
get_area (LlkSpectatorView *self, int index)
{
  return llk_board_pane_get_area (llk_seat_board_get_pane (self->boards[index]));
}

/* The first seat on board @number, or NULL. */
static const LlkRoomSeat *
find_player (const LlkRoomState *state, int number)
{
  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (seat->board == number)
      return seat;
  return NULL;
}

/* The clock */

static void
tick (gpointer data)
{
  LlkSpectatorView *self = data;
  const LlkRoomClock clock =
      llk_room_clock_read (get_state (self), llk_room_client_get_time_ms (self->client));
  g_autofree char *time = llk_format_time (clock.shown_ms);
  g_autofree char *text = clock.counts_down ? LLK_JOIN (" ", clock.title, time) : g_strdup (time);
  const LlkRoomSeat *team = is_team (self) ? find_player (get_state (self), 1) : NULL;

  /* A team's board has no banner for its pairs. */
  if (team != NULL && team->n_left > 0)
    {
      g_autofree char *pairs = llk_room_text_describe_progress (team);

      llk_text_replace (&text, LLK_JOIN (" · ", text, pairs));
    }
  if (g_strcmp0 (text, self->time) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self->clock));
  llk_text_replace (&self->time, g_steal_pointer (&text));
  llk_widget_set_css_class (self->header, "close-finish", clock.counts_down);
  self->tick_id = 0;
  if (get_state (self)->phase == LLK_ROOM_PLAYING)
    self->tick_id = g_timeout_add_once (clock.next_ms, tick, self);
}

static void
draw_clock (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  llk_draw_set_color (cr, 0xffffff, 1);
  llk_room_art_name (cr, LLK_SPECTATOR_VIEW (self)->time, (LlkRect){ 0, 0, width, height }, height * 0.66,
                     TRUE);
}

/* Boards */

/* A new board is shown by the next update. The boards are silent, so each link gets one quiet sound here. */
static void
on_board_changed (LlkSpectatorView *self, int board, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_STARTED)
    self->is_current[board - 1] = FALSE;
  if (!self->is_current[board - 1])
    return;
  llk_board_area_show_change (get_area (self, board - 1), change);
  if (change->cause == LLK_CAUSE_MOVED)
    llk_sound_play ("other-link");
}

static void
show_banner (LlkSpectatorView *self, const LlkRoomSeat *seat)
{
  const LlkRoomState *state = get_state (self);
  g_autofree char *name = llk_room_text_name_seat (state, seat);
  g_autofree char *figure = llk_room_text_describe_progress (seat);
  LlkSeatBanner banner = { .name = name,
                           .is_computer = seat->skill != LLK_ROOM_PERSON,
                           .color = llk_seat_color (seat->number),
                           .figure = figure,
                           .progress = 1 - (double) seat->n_left / state->n_pairs,
                           .leads = seat->place == 1 || llk_room_state_find_leader (state) == seat->number };

  if (seat->place != 0)
    banner.stamp = llk_room_text_name_place (seat->place);
  else if (seat->is_away)
    banner.stamp = _ ("Connection Lost");

  if (is_team (self))
    llk_seat_board_show_bare (self->boards[seat->board - 1], figure);
  else
    llk_seat_board_show (self->boards[seat->board - 1], &banner);
}

static void
show_selections (LlkSpectatorView *self, int index)
{
  int tiles[LLK_ROOM_MAX_SEATS];

  llk_room_state_list_selections (get_state (self), index + 1, tiles);
  if (self->game->rooms->show_selections (llk_board_area_get_view (get_area (self, index)), tiles))
    gtk_widget_queue_draw (GTK_WIDGET (get_area (self, index)));
}

/* The boards stay in the order of their numbers. */
static void
make_board (LlkSpectatorView *self, int index)
{
  GtkWidget *next = NULL;

  for (int i = LLK_ROOM_MAX_SEATS - 1; i > index; i--)
    if (self->boards[i] != NULL)
      next = GTK_WIDGET (self->boards[i]);
  self->boards[index] = llk_seat_board_new (self->game, self->settings);
  gtk_widget_insert_before (GTK_WIDGET (self->boards[index]), GTK_WIDGET (self), next);
}

static void
show_board (LlkSpectatorView *self, int index)
{
  const LlkRoomSeat *seat = find_player (get_state (self), index + 1);
  const LlkLinkField *field = get_state (self)->boards[index].field;
  LlkChange change;

  if (seat != NULL && self->boards[index] == NULL)
    make_board (self, index);
  if (self->boards[index] != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->boards[index]), seat != NULL);
  if (seat == NULL)
    return;

  if (!self->is_current[index]
      && llk_room_mirror_describe (llk_room_client_get_mirror (self->client), index + 1, &change))
    llk_board_area_show_at_once (get_area (self, index), &change);
  self->is_current[index] = TRUE;
  llk_spectator_layout_set_shape (self->layout, (double) field->width / field->height);
  show_banner (self, seat);
  show_selections (self, index);
}

/* Lanes */

/* Each counts its seat's links. The names are kept in @names. */
static guint
list_racers (LlkSpectatorView *self, LlkRacer *racers, GPtrArray *names)
{
  const LlkRoomState *state = get_state (self);

  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (seat->board != 0)
      {
        char *name = llk_room_text_name_seat (state, seat);
        const guint done = MIN (seat->n_linked, state->n_pairs);

        racers[names->len] = (LlkRacer){
          name,           llk_seat_color (seat->number), done,
          state->n_pairs, .is_away = seat->is_away,      .team_done = state->n_pairs - seat->n_left
        };
        g_ptr_array_add (names, name);
      }
  return names->len;
}

static void
show_lanes (LlkSpectatorView *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  LlkRacer racers[LLK_MAX_RACERS];

  gtk_widget_set_visible (GTK_WIDGET (self->lanes), is_team (self));
  if (is_team (self))
    llk_lanes_show (self->lanes, racers, list_racers (self, racers, names), FALSE);
}

/* The whole */

static void
on_ending_over (gpointer data)
{
  LLK_SPECTATOR_VIEW (data)->ending_id = 0;
  g_signal_emit_by_name (data, "settled");
}

/* In Versus, each finish has had its sound with its news. */
static void
begin_ending (LlkSpectatorView *self)
{
  const LlkRoomSeat *player = find_player (get_state (self), 1);

  if (is_team (self) && player != NULL && player->n_left == 0)
    llk_sound_play ("win");
  self->ending_id = g_timeout_add_once (ENDING_MS, on_ending_over, self);
}

gboolean
llk_spectator_view_update (LlkSpectatorView *self)
{
  const LlkRoomState *state = get_state (self);
  const gboolean watches =
      llk_room_client_is_seated (self->client) && llk_room_client_get_seat (self->client)->board == 0;

  g_clear_handle_id (&self->tick_id, g_source_remove);
  if (!watches || state->phase != LLK_ROOM_OVER)
    g_clear_handle_id (&self->ending_id, g_source_remove);
  else if (self->was_in_round)
    begin_ending (self);
  self->was_in_round = watches && llk_room_state_is_in_round (state);
  if (!self->was_in_round && self->ending_id == 0)
    {
      memset (self->is_current, 0, sizeof self->is_current);
      return FALSE;
    }

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    show_board (self, i);
  show_lanes (self);
  tick (self);
  return TRUE;
}

char *
llk_spectator_view_describe (LlkSpectatorView *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *lanes = NULL;
  g_autofree char *text = g_strdup (self->time);
  LlkRacer racers[LLK_MAX_RACERS];

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (!is_team (self) && find_player (get_state (self), i + 1) != NULL)
      {
        g_autofree char *board = llk_seat_board_describe (self->boards[i]);

        llk_text_replace (&text, LLK_JOIN (". ", text, board));
      }
  if (is_team (self))
    lanes = llk_lanes_describe (racers, list_racers (self, racers, names));
  return LLK_JOIN ("\n", text, lanes);
}

double
llk_spectator_view_get_pace (LlkSpectatorView *self)
{
  double pace = 0;

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (self->boards[i] != NULL)
      pace = MAX (pace, llk_board_area_get_view (get_area (self, i))->look.pace);
  return pace;
}

gboolean
llk_spectator_view_find_seat (LlkSpectatorView *self, int seat, gboolean on_board, GtkWidget *target,
                              LlkPoint *point)
{
  const LlkRoomState *state = get_state (self);
  const int board = state->seats[seat - 1].board;
  GtkWidget *widget = board != 0 ? GTK_WIDGET (self->boards[board - 1]) : NULL;
  guint lane = 0;

  if (widget == NULL)
    return FALSE;
  if (on_board || !is_team (self))
    {
      *point = llk_widget_find_middle (on_board ? widget : gtk_widget_get_first_child (widget), target);
      return TRUE;
    }

  for (int i = 0; i < seat - 1; i++)
    lane += state->seats[i].board != 0;
  *point = llk_lanes_find_runner (self->lanes, lane);
  return gtk_widget_translate_coordinates (GTK_WIDGET (self->lanes), target, point->x, point->y, &point->x,
                                           &point->y);
}

void
llk_spectator_view_set_client (LlkSpectatorView *self, LlkRoomClient *client, const LlkGame *game,
                               GSettings *settings)
{
  self->client = g_object_ref (client);
  self->game = game;
  self->settings = settings;
  g_signal_connect_swapped (client, "board-changed", G_CALLBACK (on_board_changed), self);
}

static gboolean
llk_spectator_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LLK_SPECTATOR_VIEW (widget)->header);
}

static void
stop (LlkSpectatorView *self)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_handle_id (&self->ending_id, g_source_remove);
}

static void
llk_spectator_view_unroot (GtkWidget *widget)
{
  stop (LLK_SPECTATOR_VIEW (widget));
  GTK_WIDGET_CLASS (llk_spectator_view_parent_class)->unroot (widget);
}

static void
llk_spectator_view_dispose (GObject *object)
{
  LlkSpectatorView *self = LLK_SPECTATOR_VIEW (object);

  stop (self);
  llk_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->client);
  g_clear_pointer (&self->time, g_free);
  G_OBJECT_CLASS (llk_spectator_view_parent_class)->dispose (object);
}

static void
llk_spectator_view_class_init (LlkSpectatorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_spectator_view_dispose;
  widget_class->grab_focus = llk_spectator_view_grab_focus;
  widget_class->unroot = llk_spectator_view_unroot;
  llk_signal_new (klass, "settled", G_TYPE_NONE);
  g_type_ensure (LLK_TYPE_LANES);
  g_type_ensure (LLK_TYPE_PASSAGE);
  g_type_ensure (LLK_TYPE_SPECTATOR_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "spectator");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "spectator-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkSpectatorView, layout);
  gtk_widget_class_bind_template_child (widget_class, LlkSpectatorView, header);
  gtk_widget_class_bind_template_child (widget_class, LlkSpectatorView, clock);
  gtk_widget_class_bind_template_child (widget_class, LlkSpectatorView, lanes);
}

static void
llk_spectator_view_init (LlkSpectatorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->clock, draw_clock, self, NULL);
}
