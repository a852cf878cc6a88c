/* Keeps the player's seat in a room while other screens are shown, and opens, joins and leaves rooms. */

#include "model/room/llk-room-url.h"
#include "room/client/llk-room-choices.h"
#include "ui/app/llk-window-setup.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/room/llk-join-dialog.h"
#include "ui/room/llk-room-screen.h"
#include "ui/room/llk-together-screen.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define ROOMS_KEY "llk-rooms"

/* What follows when the player agrees to leave. */
typedef enum
{
  THEN_GO_BACK,
  THEN_CLOSE,
  THEN_ENTER,
} Then;

typedef struct
{
  LlkRoomClient *client;         /* or NULL */
  gboolean has_played_since;     /* the player has moved in another game since the room was in view */
  GSignalGroup *session_signals; /* of the game in view */
  gboolean was_in_round;
  GtkWidget *question;
  Then then;
  LlkRoomKind next_kind; /* the room to enter */
  char *next_url;
} Rooms;

static Rooms *
get_rooms (LlkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), ROOMS_KEY);
}

static const LlkContext *
get_context (LlkWindow *window)
{
  return llk_game_manager_get_context (llk_window_get_manager (window));
}

static LlkSavedSeat *
load_seat (LlkWindow *window)
{
  return llk_saved_seat_load (llk_clock_get_unix_time (llk_window_get_clock (window)));
}

static gboolean
has_seat (const Rooms *self)
{
  return self->client != NULL && llk_room_client_get_status (self->client) != LLK_ROOM_ENDED;
}

/* Screens */

static void
bring_game_into_view (LlkWindow *window)
{
  if (llk_window_get_game (window)->rules != llk_room_get_rules ())
    llk_window_show_game (window, llk_room_get_rules ()->id);
}

static void
show_room (LlkWindow *window)
{
  bring_game_into_view (window);
  llk_window_show (window, llk_room_screen_new (get_rooms (window)->client, llk_window_get_game (window),
                                                llk_window_get_manager (window)));
  get_rooms (window)->has_played_since = FALSE;
}

void
llk_room_actions_show_ways (LlkWindow *window)
{
  bring_game_into_view (window);
  llk_window_show (window, llk_together_screen_new (llk_window_get_manager (window)));
}

/* Every other screen says that the player still has a seat, and what became of it. */
static void
show_reminder (LlkWindow *window)
{
  Rooms *self = get_rooms (window);
  LlkScreen *screen = llk_window_get_screen (window);
  const gboolean is_in_round =
      has_seat (self) && llk_room_state_is_in_round (llk_room_client_get_state (self->client));
  LlkMessage message = { is_in_round ? _ ("A round is on in your room") : _ ("You are still in a room"),
                         { { _ ("Return"), "win.return-to-room" }, { _ ("Leave"), "win.leave-room" } } };
  const gboolean is_news = is_in_round && !self->was_in_round;

  self->was_in_round = is_in_round;
  if (LLK_IS_ROOM_SCREEN (screen))
    return;

  llk_message_bar_post (llk_screen_get_messages (screen), LLK_SLOT_ROOM, has_seat (self) ? &message : NULL);
  if (is_news)
    {
      llk_sound_play ("arrive");
      llk_message_bar_announce (llk_screen_get_messages (screen), message.text);
    }
}

static void
drop_client (LlkWindow *window)
{
  Rooms *self = get_rooms (window);

  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, window);
  g_clear_object (&self->client);
}

static void
on_changed (LlkWindow *window)
{
  Rooms *self = get_rooms (window);

  show_reminder (window);
  if (!has_seat (self) && self->question != NULL)
    llk_question_dialog_cancel (self->question);
  if (!has_seat (self) && !LLK_IS_ROOM_SCREEN (llk_window_get_screen (window)))
    {
      llk_window_report (window, llk_room_client_get_end_reason (self->client));
      g_signal_handlers_disconnect_by_data (self->client, window);
    }
}

static void
on_game_changed (LlkWindow *window, const LlkChange *change)
{
  Rooms *self = get_rooms (window);
  g_autoptr (LlkSavedSeat) saved = NULL;

  if (change->cause != LLK_CAUSE_MOVED || self->has_played_since)
    return;
  self->has_played_since = TRUE;
  saved = has_seat (self) ? NULL : load_seat (window);
  if (saved != NULL)
    llk_saved_seat_forget ();
}

static void
on_screen_shown (LlkWindow *window)
{
  g_signal_group_set_target (get_rooms (window)->session_signals,
                             llk_game_manager_get_current (llk_window_get_manager (window))->session);
  show_reminder (window);
}

/* Takes @client. */
static void
take_seat (LlkWindow *window, LlkRoomClient *client)
{
  drop_client (window);
  get_rooms (window)->client = client;
  g_signal_connect_swapped (client, "changed", G_CALLBACK (on_changed), window);
  show_room (window);
}

/* Leaving */

static void
close_window (gpointer window)
{
  gtk_window_close (window);
  g_object_unref (window);
}

static void
give_up_seat (LlkWindow *window)
{
  if (get_rooms (window)->client != NULL)
    llk_room_client_leave (get_rooms (window)->client);
  drop_client (window);
}

static void
leave (LlkWindow *window)
{
  Rooms *self = get_rooms (window);

  give_up_seat (window);
  if (self->then == THEN_ENTER)
    take_seat (window, llk_room_client_new (get_context (window), self->next_kind, self->next_url));
  else if (LLK_IS_ROOM_SCREEN (llk_window_get_screen (window)))
    llk_room_actions_show_ways (window);
  else
    show_reminder (window);

  /* In libadwaita 1.2, the question must close before its window does. */
  if (self->then == THEN_CLOSE)
    g_idle_add_once (close_window, g_object_ref (window));
}

static void
on_answered (LlkWindow *window, const char *answer)
{
  g_clear_weak_pointer (&get_rooms (window)->question);
  if (g_str_equal (answer, "leave"))
    leave (window);
}

static gboolean
hosts_others (LlkRoomClient *client)
{
  const LlkRoomState *state = llk_room_client_get_state (client);

  return llk_room_client_get_kind (client) == LLK_ROOM_HOSTED
         && llk_room_state_count_people (state) + state->n_watchers > 1;
}

/* Returns FALSE, and asks nothing, where leaving costs nobody anything. */
static gboolean
ask_to_leave (LlkWindow *window, Then then)
{
  Rooms *self = get_rooms (window);
  const gboolean closes = has_seat (self) && hosts_others (self->client);
  const gboolean is_in_match = has_seat (self) && llk_room_client_get_seat (self->client)->board != 0
                               && llk_room_state_is_in_match (llk_room_client_get_state (self->client));

  if (self->question != NULL)
    return TRUE;
  self->then = then;
  if (!closes && !is_in_match)
    return FALSE;

  g_set_weak_pointer (
      &self->question,
      llk_question_dialog_present (
          GTK_WINDOW (window), closes ? _ ("Close the Room?") : _ ("Leave the Match?"),
          closes ? _ ("The room runs on this computer, so it ends for everyone.")
                 : _ ("You will lose your seat and your score."),
          (LlkReply[]){ { "leave", closes ? _ ("Close Room") : _ ("Leave"), ADW_RESPONSE_DESTRUCTIVE },
                        { NULL } },
          G_CALLBACK (on_answered)));
  return TRUE;
}

static void
on_leave (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!ask_to_leave (window, THEN_GO_BACK))
    leave (window);
}

static gboolean
on_close_request (LlkWindow *window)
{
  if (ask_to_leave (window, THEN_CLOSE))
    return GDK_EVENT_STOP;
  if (has_seat (get_rooms (window)))
    {
      get_rooms (window)->then = THEN_GO_BACK;
      leave (window);
    }
  return GDK_EVENT_PROPAGATE;
}

/* Entering */

static void
enter (LlkWindow *window, LlkRoomKind kind, const char *url)
{
  Rooms *self = get_rooms (window);

  if (self->question != NULL)
    return;
  self->next_kind = kind;
  g_free (self->next_url);
  self->next_url = g_strdup (url);
  if (!ask_to_leave (window, THEN_ENTER))
    leave (window);
}

static void
on_open (GSimpleAction *action, GVariant *is_for_others, gpointer window)
{
  enter (window, g_variant_get_boolean (is_for_others) ? LLK_ROOM_HOSTED : LLK_ROOM_LOCAL, NULL);
}

/* The address of a room where the player has a seat already leads back to that seat. */
static void
join (GtkWidget *widget, const char *url)
{
  LlkWindow *window = LLK_WINDOW (widget);
  Rooms *self = get_rooms (window);
  g_autoptr (LlkSavedSeat) saved = has_seat (self) ? NULL : load_seat (window);

  if (has_seat (self) && g_strcmp0 (llk_room_client_get_url (self->client), url) == 0)
    show_room (window);
  else if (saved != NULL && g_str_equal (saved->url, url))
    take_seat (window, llk_room_client_resume (get_context (window), saved));
  else
    enter (window, LLK_ROOM_JOINED, url);
}

static void
on_join (GSimpleAction *action, GVariant *address, gpointer window)
{
  g_autofree char *url = llk_room_url_find (g_variant_get_string (address, NULL));

  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_IN_DIALOG);
  llk_join_dialog_present (window, url, join);
}

static gboolean
ask_when_shown (GtkWidget *window, GdkFrameClock *clock, gpointer url)
{
  if (gtk_widget_get_width (window) == 0)
    return G_SOURCE_CONTINUE;
  g_action_group_activate_action (G_ACTION_GROUP (window), "join-room", g_variant_new_string (url));
  return G_SOURCE_REMOVE;
}

gboolean
llk_room_actions_offer (LlkWindow *window, const char *text)
{
  g_autofree char *url = llk_room_url_find (text);

  if (url != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (window), ask_when_shown, g_strdup (url), g_free);
  return url != NULL;
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const Rooms *self = get_rooms (window);

  if (self->client != NULL && !has_seat (self))
    take_seat (window, llk_room_client_retry (self->client));
}

static void
on_return (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (LlkSavedSeat) saved = has_seat (get_rooms (window)) ? NULL : load_seat (window);

  if (has_seat (get_rooms (window)))
    show_room (window);
  else if (saved != NULL)
    take_seat (window, llk_room_client_resume (get_context (window), saved));
}

gboolean
llk_room_actions_can_continue (LlkWindow *window)
{
  const Rooms *self = get_rooms (window);
  g_autoptr (LlkSavedSeat) saved = self->has_played_since || has_seat (self) ? NULL : load_seat (window);

  return !self->has_played_since && (has_seat (self) || saved != NULL);
}

static void
rooms_free (gpointer data)
{
  Rooms *self = data;

  g_clear_weak_pointer (&self->question);
  g_object_unref (self->session_signals);
  g_free (self->next_url);
  g_free (self);
}

void
llk_room_actions_add (LlkWindow *window)
{
  static const GActionEntry entries[] = {
    { "open-room", on_open, "b" }, { "join-room", on_join, "s" },   { "leave-room", on_leave },
    { "retry-room", on_retry },    { "return-to-room", on_return },
  };
  Rooms *self = g_new0 (Rooms, 1);

  self->session_signals = g_signal_group_new (LLK_TYPE_SESSION);
  g_signal_group_connect_object (self->session_signals, "changed", G_CALLBACK (on_game_changed), window,
                                 G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (window), ROOMS_KEY, self, rooms_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect (window, "screen-shown", G_CALLBACK (on_screen_shown), NULL);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (drop_client), NULL);
  on_screen_shown (window);
}
