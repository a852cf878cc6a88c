#include "model/room/llk-room-client.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"
#include "model/room/llk-local-connection.h"
#include "model/room/llk-remote-connection.h"
#include "model/room/llk-room-server.h"
#include "model/room/llk-room-tally.h"
#include "model/room/llk-room-text.h"
#include "room/llk-room-json.h"

#include <glib/gi18n.h>

#define CHOICES_KEY "room-choices"
#define REMEMBERED_SETS (LLK_ROOM_SETS_ALL & ~LLK_ROOM_SETS_LOCKED)
#define SAVE_EVERY_S 300

/* A refusal can arrive before the state that shows its cause. Waiting lets both be shown as one change. */
#define TAKE_BACK_MS 300

struct _LlkRoomClient
{
  GObject parent_instance;
  const LlkContext *context;
  LlkRoomKind kind;
  LlkRoomStatus status;
  char *end_reason;
  gboolean may_return;
  LlkRoomServer *server;
  LlkRoomConnection *connection;
  LlkSavedSeat place; /* its token is made up for a local room */
  LlkRoomMirror *mirror;
  LlkRoomState outcome; /* the first state in which the last round was over, without its boards */
  gint64 outcome_ms;
  LlkPropTray tray;
  gint64 seq;       /* of the last action */
  gint64 move_seq;  /* of the last link, selection or prop */
  gint64 stale_seq; /* the same, as of the last state without play */
  gint64 start_seq; /* of a start that has no answer yet, or 0 */
  int selected;
  int sent_selected;
  gint64 select_seq; /* the same for a selection */
  GArray *refused;   /* gint64: the numbers of the actions to take back */
  guint take_back_id;
  guint save_id;
  guint disconnect_id;
};

G_DEFINE_FINAL_TYPE (LlkRoomClient, llk_room_client, G_TYPE_OBJECT)

enum
{
  BOARD_CHANGED,
  CHANGED,
  EVENT,
  PROP_EARNED,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gint64
get_now_ms (LlkRoomClient *self)
{
  return llk_clock_get_monotonic_time (self->context->clock) / G_TIME_SPAN_MILLISECOND;
}

LlkRoomKind
llk_room_client_get_kind (LlkRoomClient *self)
{
  return self->kind;
}

LlkRoomStatus
llk_room_client_get_status (LlkRoomClient *self)
{
  return self->status;
}

const char *
llk_room_client_get_end_reason (LlkRoomClient *self)
{
  return self->end_reason;
}

const char *
llk_room_client_get_url (LlkRoomClient *self)
{
  return self->place.url;
}

const LlkContext *
llk_room_client_get_context (LlkRoomClient *self)
{
  return self->context;
}

const LlkRoomState *
llk_room_client_get_state (LlkRoomClient *self)
{
  return llk_room_mirror_get_state (self->mirror);
}

const LlkRoomSeat *
llk_room_client_get_seat (LlkRoomClient *self)
{
  static const LlkRoomSeat none = { 0 };
  const LlkRoomSeat *seat = llk_room_state_get_seat (llk_room_client_get_state (self), self->place.seat);

  return seat != NULL ? seat : &none;
}

const LlkRoomState *
llk_room_client_get_outcome (LlkRoomClient *self)
{
  return &self->outcome;
}

const LlkRoomMirror *
llk_room_client_get_mirror (LlkRoomClient *self)
{
  return self->mirror;
}

const LlkPropTray *
llk_room_client_get_tray (LlkRoomClient *self)
{
  return &self->tray;
}

gint64
llk_room_client_get_time_ms (LlkRoomClient *self)
{
  return llk_room_mirror_get_time_ms (self->mirror, get_now_ms (self));
}

int
llk_room_client_count_left (LlkRoomClient *self, const LlkRoomSeat *seat)
{
  return llk_room_mirror_count_pairs (self->mirror, seat->board);
}

/* Actions */

static void
send_action (LlkRoomClient *self, LlkRoomAction action)
{
  action.seq = ++self->seq;
  if (action.verb <= LLK_ROOM_DO_PROP)
    {
      action.deal = llk_room_client_get_state (self)->deal;
      self->move_seq = action.seq;
    }
  self->connection->klass->send (self->connection, &action);
}

/* One selection is on its way at a time, so quick clicks do not hold up a link. */
static void
send_selection (LlkRoomClient *self)
{
  if (self->select_seq != 0 || self->selected == self->sent_selected || self->status != LLK_ROOM_LIVE
      || !llk_room_state_is_playing (llk_room_client_get_state (self), llk_room_client_get_seat (self)))
    return;

  self->sent_selected = self->selected;
  send_action (self, (LlkRoomAction){ LLK_ROOM_DO_SELECT, .tiles = { self->selected } });
  self->select_seq = self->seq;
}

void
llk_room_client_select (LlkRoomClient *self, int tile)
{
  self->selected = tile;
  send_selection (self);
}

void
llk_room_client_link (LlkRoomClient *self, const LlkMove *move)
{
  LlkRoomAction action = { LLK_ROOM_DO_LINK };

  if (!llk_room_client_is_seated (self) || !llk_room_mirror_find_tiles (self->mirror, move, action.tiles))
    return;

  /* The room clears the selection of a tile that is linked. */
  if (self->sent_selected == action.tiles[0] || self->sent_selected == action.tiles[1])
    self->sent_selected = LLK_ROOM_NO_TILE;
  self->selected = LLK_ROOM_NO_TILE;
  send_action (self, action);
  llk_room_mirror_predict (self->mirror, action.tiles, self->seq, get_now_ms (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

void
llk_room_client_use_prop (LlkRoomClient *self, int slot)
{
  if (!llk_room_client_is_seated (self) || !self->tray.slots[slot].is_filled
      || self->tray.slots[slot].seq != 0)
    return;

  send_action (self, (LlkRoomAction){ LLK_ROOM_DO_PROP, .what = (int) self->tray.slots[slot].prop });
  self->tray.slots[slot].seq = self->seq;
  g_signal_emit (self, signals[CHANGED], 0);
}

static LlkRoomSettings
recall_choices (LlkRoomClient *self)
{
  g_autofree char *text = g_settings_get_string (self->context->preferences, CHOICES_KEY);
  g_autoptr (JsonObject) object = llk_json_parse (text, strlen (text), NULL);
  g_autoptr (GError) error = NULL;
  LlkRoomSettings settings = llk_room_settings_default ();

  if (object != NULL)
    llk_room_json_read_settings (object, &settings, &error);
  return settings;
}

static void
remember_choices (LlkRoomClient *self, const LlkRoomAction *action)
{
  const LlkRoomSettings before = recall_choices (self);
  JsonObject *object = json_object_new ();
  g_autofree char *text = NULL;

  llk_room_json_write_settings (object, &before, REMEMBERED_SETS);
  llk_room_json_write_settings (object, &action->settings, action->sets & REMEMBERED_SETS);
  text = llk_json_print (object);
  g_settings_set_string (self->context->preferences, CHOICES_KEY, text);
}

void
llk_room_client_act (LlkRoomClient *self, LlkRoomAction action)
{
  if (!llk_room_client_is_seated (self) || (action.verb == LLK_ROOM_DO_START && self->start_seq != 0))
    return;

  send_action (self, action);
  if (action.verb == LLK_ROOM_DO_START)
    self->start_seq = self->seq;
  if (action.verb == LLK_ROOM_DO_SET)
    remember_choices (self, &action);
}

/* Ending */

static void
disconnect (LlkRoomClient *self, gboolean leaves)
{
  g_clear_handle_id (&self->take_back_id, g_source_remove);
  g_clear_handle_id (&self->save_id, g_source_remove);
  g_clear_handle_id (&self->disconnect_id, g_source_remove);
  if (self->connection != NULL)
    self->connection->klass->free (self->connection, leaves);
  self->connection = NULL;
  g_clear_pointer (&self->server, llk_room_server_free);
  self->status = LLK_ROOM_ENDED;
}

void
llk_room_client_leave (LlkRoomClient *self)
{
  if (self->kind == LLK_ROOM_JOINED && self->place.token != NULL)
    llk_saved_seat_forget ();
  disconnect (self, self->kind == LLK_ROOM_JOINED);
}

static void
disconnect_later (gpointer data)
{
  LlkRoomClient *self = data;

  self->disconnect_id = 0;
  disconnect (self, self->kind == LLK_ROOM_JOINED && !self->may_return);
}

static void
on_ended (gpointer data, const char *reason, gboolean may_return)
{
  LlkRoomClient *self = data;

  if (self->status == LLK_ROOM_ENDED)
    return;

  self->status = LLK_ROOM_ENDED;
  self->end_reason = g_strdup (reason);
  self->may_return = may_return && self->kind == LLK_ROOM_JOINED;
  if (self->kind == LLK_ROOM_JOINED && self->place.token != NULL && !may_return)
    llk_saved_seat_forget ();
  g_clear_handle_id (&self->save_id, g_source_remove);
  self->disconnect_id = g_idle_add_once (disconnect_later, self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* What the connection reports */

static gboolean
save_seat (gpointer data)
{
  LlkRoomClient *self = data;

  llk_saved_seat_save (&self->place, llk_clock_get_unix_time (self->context->clock));
  return G_SOURCE_CONTINUE;
}

static void
on_seated (gpointer data, int seat, const char *token)
{
  LlkRoomClient *self = data;

  self->place.seat = seat;
  llk_text_replace (&self->place.token, token != NULL ? g_strdup (token) : g_uuid_string_random ());
  if (self->kind == LLK_ROOM_JOINED)
    {
      save_seat (self);
      self->save_id = g_timeout_add_seconds (SAVE_EVERY_S, save_seat, self);
      return;
    }

  send_action (
      self, (LlkRoomAction){ LLK_ROOM_DO_SET, .settings = recall_choices (self), .sets = REMEMBERED_SETS });
  if (self->kind == LLK_ROOM_LOCAL)
    send_action (self, (LlkRoomAction){ LLK_ROOM_DO_ADD_COMPUTER });
}

static void
on_board_changed (gpointer self, int board, const LlkChange *change)
{
  g_signal_emit (self, signals[BOARD_CHANGED], 0, board, change);
}

/* No real round is shorter than its countdown, so a server cannot fill the disk with results. */
static void
note_outcome (LlkRoomClient *self, const LlkRoomState *state)
{
  const gboolean is_first = self->outcome.revision == 0;

  if (state->phase != LLK_ROOM_OVER || (!is_first && state->deal == self->outcome.deal))
    return;

  self->outcome = *state;
  memset (self->outcome.boards, 0, sizeof self->outcome.boards);
  if (!is_first && get_now_ms (self) - self->outcome_ms < LLK_ROOM_COUNTDOWN_MS)
    return;
  self->outcome_ms = get_now_ms (self);
  llk_room_tally_add (self->context->progress, state, llk_room_client_get_seat (self), self->place.token);
}

static void
follow_state (LlkRoomClient *self, gboolean is_whole)
{
  const LlkRoomState *state = llk_room_client_get_state (self);
  const LlkRoomSeat *seat = llk_room_client_get_seat (self);
  const guint earned = llk_prop_tray_follow (&self->tray, seat);

  self->status = LLK_ROOM_LIVE;
  self->seq = MAX (self->seq, seat->seq);
  if (state->phase != LLK_ROOM_PLAYING)
    self->stale_seq = self->move_seq;

  /* The room drops the selection of a seat that was away, and keeps that of a link which it refused. */
  if (is_whole || state->phase != LLK_ROOM_PLAYING
      || (self->selected == LLK_ROOM_NO_TILE && seat->seq == self->seq))
    self->sent_selected = seat->selected;
  note_outcome (self, state);

  g_signal_emit (self, signals[CHANGED], 0);
  for (int i = 0; i < state->n_events; i++)
    g_signal_emit (self, signals[EVENT], 0, &state->events[i]);
  for (int slot = 0; slot < LLK_ROOM_MAX_PROPS; slot++)
    if ((earned >> slot & 1) != 0)
      g_signal_emit (self, signals[PROP_EARNED], 0, slot);
  send_selection (self);
}

static void
on_state (gpointer data, const char *line, gboolean is_whole)
{
  LlkRoomClient *self = data;
  g_autoptr (GError) error = NULL;

  if (self->status == LLK_ROOM_ENDED)
    return;

  if (!llk_room_mirror_read (self->mirror, self->place.seat, line, get_now_ms (self), &error))
    {
      /* Translators: %s says what is wrong with the message. */
      g_autofree char *reason =
          g_strdup_printf (_ ("The room sent a message that cannot be read: %s"), error->message);

      on_ended (self, reason, FALSE);
    }
  else if (llk_room_client_get_state (self)->is_closed)
    on_ended (self, _ ("The host has closed the room"), FALSE);
  else if (llk_room_client_get_seat (self)->number == 0)
    on_ended (self, _ ("You are no longer in the room"), FALSE);

  /* The room that this client has opened is shown once it has the remembered choices. */
  else if (self->status != LLK_ROOM_OPENING || llk_room_client_get_seat (self)->seq >= self->seq)
    follow_state (self, is_whole);
}

static void
take_back (gpointer data)
{
  LlkRoomClient *self = data;

  self->take_back_id = 0;
  for (guint i = 0; i < self->refused->len; i++)
    llk_room_mirror_take_back (self->mirror, g_array_index (self->refused, gint64, i), get_now_ms (self));
  g_array_set_size (self->refused, 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_answered (gpointer data, gint64 seq, const char *refusal)
{
  LlkRoomClient *self = data;

  if (seq == self->start_seq)
    self->start_seq = 0;
  if (seq == self->select_seq)
    {
      self->select_seq = 0;
      send_selection (self);
      return;
    }
  if (refusal != NULL && self->status == LLK_ROOM_OPENING)
    on_ended (self, refusal, FALSE);
  if (refusal == NULL || self->status == LLK_ROOM_ENDED || seq <= self->stale_seq)
    return;

  for (int slot = 0; slot < LLK_ROOM_MAX_PROPS; slot++)
    if (self->tray.slots[slot].seq == seq)
      self->tray.slots[slot].seq = 0;
  g_array_append_val (self->refused, seq);

  /* Of several refusals in a row, only the first is told. */
  if (self->take_back_id != 0)
    return;
  self->take_back_id = llk_clock_add_timeout (self->context->clock, TAKE_BACK_MS, take_back, self);
  g_signal_emit (self, signals[REFUSED], 0, refusal);
}

static void
on_interrupted (gpointer data)
{
  LlkRoomClient *self = data;

  if (self->status != LLK_ROOM_LIVE)
    return;
  self->status = LLK_ROOM_INTERRUPTED;
  g_signal_emit (self, signals[CHANGED], 0);
}

static const LlkRoomConnectionListener listener = { on_seated, on_state, on_answered, on_interrupted,
                                                    on_ended };

/* Opening */

static void
join (gpointer data, const char *url)
{
  LlkRoomClient *self = data;
  g_autofree char *name = llk_room_text_get_own_name (self->context->preferences);

  self->place.url = g_strdup (url);
  if (url != NULL)
    self->connection = llk_remote_connection_join (url, name, &listener, self);
  else
    self->connection = llk_local_connection_new (name, &listener, self);
}

static void
on_server_ended (gpointer self, const char *reason)
{
  on_ended (self, reason, FALSE);
}

static LlkRoomClient *
make (const LlkContext *context, LlkRoomKind kind)
{
  LlkRoomClient *self = g_object_new (LLK_TYPE_ROOM_CLIENT, NULL);

  self->context = context;
  self->kind = kind;
  return self;
}

LlkRoomClient *
llk_room_client_new (const LlkContext *context, LlkRoomKind kind, const char *url)
{
  static const LlkRoomServerListener server_listener = { join, on_server_ended };
  LlkRoomClient *self = make (context, kind);

  if (kind == LLK_ROOM_HOSTED)
    self->server = llk_room_server_start (&server_listener, self);
  else
    join (self, url);
  return self;
}

LlkRoomClient *
llk_room_client_resume (const LlkContext *context, const LlkSavedSeat *seat)
{
  LlkRoomClient *self = make (context, LLK_ROOM_JOINED);

  self->place = (LlkSavedSeat){ g_strdup (seat->url), seat->seat, g_strdup (seat->token) };
  self->connection = llk_remote_connection_resume (seat->url, seat->seat, seat->token, &listener, self);
  return self;
}

gboolean
llk_room_client_can_retry (LlkRoomClient *self)
{
  return self->may_return || self->place.token == NULL;
}

LlkRoomClient *
llk_room_client_retry (LlkRoomClient *self)
{
  if (self->may_return)
    return llk_room_client_resume (self->context, &self->place);
  return llk_room_client_new (self->context, self->kind, self->place.url);
}

static void
llk_room_client_finalize (GObject *object)
{
  LlkRoomClient *self = LLK_ROOM_CLIENT (object);

  disconnect (self, FALSE);
  llk_room_mirror_free (self->mirror);
  g_array_unref (self->refused);
  g_free (self->end_reason);
  g_free (self->place.url);
  g_free (self->place.token);
  G_OBJECT_CLASS (llk_room_client_parent_class)->finalize (object);
}

static void
llk_room_client_class_init (LlkRoomClientClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_room_client_finalize;
  signals[BOARD_CHANGED] = g_signal_new ("board-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
  signals[CHANGED] = llk_signal_new (klass, "changed", G_TYPE_NONE);
  signals[EVENT] = llk_signal_new (klass, "event", G_TYPE_POINTER);
  signals[PROP_EARNED] = llk_signal_new (klass, "prop-earned", G_TYPE_INT);
  signals[REFUSED] = llk_signal_new (klass, "refused", G_TYPE_STRING);
}

static void
llk_room_client_init (LlkRoomClient *self)
{
  self->mirror = llk_room_mirror_new (on_board_changed, self);
  self->refused = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->selected = self->sent_selected = LLK_ROOM_NO_TILE;
}
