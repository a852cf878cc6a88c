#include "model/room/llk-room-news.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"
#include "model/room/llk-room-text.h"

#include <glib/gi18n.h>

#define NEWS_APART_MS 5000 /* for changes of lead, and for emotes during play */
#define FIRST_LEAD_MS 2000
#define MOST_IN_A_SECOND 6

typedef struct
{
  char *name; /* NULL where nobody sat */
  gboolean is_away;
  gboolean has_finished;
  gboolean sits_out;
} KnownSeat;

struct _LlkRoomNews
{
  GObject parent_instance;
  LlkRoomClient *client;
  gboolean has_seen_room;
  KnownSeat seats[LLK_ROOM_MAX_SEATS];
  int host;
  int leader; /* as last told, or 0 */
  gint64 lead_ms;
  gint64 second; /* in which n_told things have been told */
  int n_told;
  guint lead_id;
  gint64 emote_ms;
};

G_DEFINE_FINAL_TYPE (LlkRoomNews, llk_room_news, G_TYPE_OBJECT)

static void tell (LlkRoomNews *self, const char *sound, gboolean is_shown, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

static void
tell (LlkRoomNews *self, const char *sound, gboolean is_shown, const char *format, ...)
{
  const gint64 second =
      llk_clock_get_monotonic_time (llk_room_client_get_context (self->client)->clock) / G_USEC_PER_SEC;
  g_autofree char *text = NULL;
  va_list arguments;

  if (!self->has_seen_room || (second == self->second && self->n_told == MOST_IN_A_SECOND))
    return;
  self->n_told = second == self->second ? self->n_told + 1 : 1;
  self->second = second;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit_by_name (self, "announcement", &(LlkAnnouncement){ text, sound, is_shown });
}

/* Empty for a seat that nobody has. */
static const char *
get_name (LlkRoomNews *self, int seat)
{
  return seat != 0 && self->seats[seat - 1].name != NULL ? self->seats[seat - 1].name : "";
}

/* Whether the player has no board, and so follows everyone's. */
static gboolean
is_spectator (LlkRoomNews *self)
{
  return llk_room_client_get_seat (self->client)->board == 0;
}

static void
follow_seat (LlkRoomNews *self, const LlkRoomState *state, int index)
{
  const LlkRoomSeat *seat = &state->seats[index];
  const gboolean is_own = seat == llk_room_client_get_seat (self->client);
  KnownSeat *known = &self->seats[index];
  const KnownSeat now = { seat->number != 0 ? llk_room_text_name_seat (state, seat) : NULL, seat->is_away,
                          seat->finish_ms != 0, seat->sits_out };

  /* Translators: in this and the next sentences, %s is a player's name. */
  if (known->name == NULL && now.name != NULL)
    tell (self, "arrive", TRUE, _ ("%s has joined."), now.name);
  else if (known->name != NULL && now.name == NULL)
    tell (self, "depart", TRUE, _ ("%s has left."), known->name);
  else if (!is_own && now.is_away && !known->is_away)
    tell (self, NULL, TRUE, _ ("%s has lost the connection."), now.name);
  else if (!is_own && known->is_away && !now.is_away)
    tell (self, NULL, TRUE, _ ("%s is back."), now.name);
  else if (!is_own && now.has_finished && !known->has_finished
           && llk_room_state_is_playing (state, llk_room_client_get_seat (self->client)))
    tell (self, "behind", TRUE, _ ("%s has finished. You can play on."), now.name);
  else if (now.has_finished && !known->has_finished && is_spectator (self)
           && state->settings.mode == LLK_ROOM_VERSUS)
    tell (self, seat->place == 1 ? "win" : "stage", TRUE, _ ("%s has finished."), now.name);
  else if (!is_own && now.sits_out != known->sits_out)
    tell (self, NULL, TRUE, now.sits_out ? _ ("%s sits out.") : _ ("%s will play."), now.name);

  g_free (known->name);
  *known = now;
}

/* A change of lead that comes too soon after the last is told when it has lasted. */
static void
follow_lead (gpointer data)
{
  LlkRoomNews *self = data;
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  const gint64 time_ms = llk_room_client_get_time_ms (self->client);
  const int own = llk_room_client_get_seat (self->client)->number;
  const int leader = llk_room_state_find_leader (state);

  self->lead_id = 0;
  if (state->phase != LLK_ROOM_PLAYING)
    {
      self->leader = 0;
      self->lead_ms = FIRST_LEAD_MS - NEWS_APART_MS;
      self->emote_ms = -NEWS_APART_MS;
      return;
    }
  if (leader == 0 || leader == self->leader || state->settings.mode != LLK_ROOM_VERSUS)
    return;
  if (time_ms < self->lead_ms + NEWS_APART_MS)
    {
      self->lead_id = llk_clock_add_timeout (llk_room_client_get_context (self->client)->clock,
                                             self->lead_ms + NEWS_APART_MS - time_ms, follow_lead, self);
      return;
    }

  if (leader == own)
    tell (self, "ahead", FALSE, "%s", _ ("You take the lead."));
  else if (is_spectator (self))
    tell (self, "ahead", FALSE, _ ("%s takes the lead."), get_name (self, leader));
  else
    tell (self, self->leader == own ? "behind" : NULL, FALSE, _ ("%s takes the lead."),
          get_name (self, leader));
  self->leader = leader;
  self->lead_ms = time_ms;
}

static void
on_changed (LlkRoomNews *self)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);

  g_clear_handle_id (&self->lead_id, g_source_remove);
  if (!llk_room_client_is_seated (self->client))
    return;

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    follow_seat (self, state, i);
  if (state->host != self->host && llk_room_client_is_host (self->client))
    tell (self, NULL, TRUE, "%s", _ ("You are now the host."));
  self->host = state->host;
  follow_lead (self);
  self->has_seen_room = TRUE;
}

/* What others do to each other is only seen, except by a spectator. */
static void
tell_of_prop (LlkRoomNews *self, const LlkRoomEvent *event)
{
  const LlkRoomSeat *own = llk_room_client_get_seat (self->client);
  const gboolean is_ice = event->what == LLK_PROP_ICE;

  if (event->seat == own->number && event->what == LLK_PROP_BOMB)
    tell (self, "boom", FALSE, "%s", _ ("Your bomb clears a pair."));
  if (!llk_prop_is_attack (event->what))
    return;

  if (event->seat == own->number)
    tell (self, "throw", TRUE, is_ice ? _ ("You send ice to %s.") : _ ("You send more pairs to %s."),
          get_name (self, event->board));
  else if (event->board == own->board && is_ice)
    tell (self, "freeze", TRUE, _ ("%s freezes some of your tiles."), get_name (self, event->seat));
  else if (event->board == own->board)
    tell (self, "pairs", TRUE, _ ("%s sends you more pairs."), get_name (self, event->seat));
  else if (is_spectator (self) && is_ice)
    /* Translators: in this and the next sentence, each %s is a player's name. */
    tell (self, "freeze", TRUE, _ ("%s sends ice to %s."), get_name (self, event->seat),
          get_name (self, event->board));
  else if (is_spectator (self))
    tell (self, "pairs", TRUE, _ ("%s sends more pairs to %s."), get_name (self, event->seat),
          get_name (self, event->board));
}

static void
tell_of_emote (LlkRoomNews *self, const LlkRoomEvent *event)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);

  if (state->phase == LLK_ROOM_PLAYING && state->time_ms - self->emote_ms < NEWS_APART_MS)
    return;
  self->emote_ms = state->time_ms;
  /* Translators: a player's name, and an emote such as "Well done!". */
  tell (self, "emote", state->phase != LLK_ROOM_PLAYING, _ ("%s says: %s"), get_name (self, event->seat),
        llk_room_text_name_emote (event->what));
}

static void
on_event (LlkRoomNews *self, const LlkRoomEvent *event)
{
  if (event->type == LLK_ROOM_EVENT_PROP)
    tell_of_prop (self, event);
  else if (event->type == LLK_ROOM_EVENT_EMOTE)
    tell_of_emote (self, event);
  else if (event->type == LLK_ROOM_EVENT_SHUFFLE
           && event->board == llk_room_client_get_seat (self->client)->board)
    tell (self, "shuffle", FALSE, "%s", _ ("Tiles shuffled."));
}

static void
on_prop_earned (LlkRoomNews *self, int slot)
{
  /* Translators: a prop, such as "Bomb", and the key 1, 2 or 3. */
  tell (self, "prop", FALSE, _ ("New prop: %s, on key %d."),
        llk_room_text_name_prop (llk_room_client_get_tray (self->client)->slots[slot].prop), slot + 1);
}

static void
llk_room_news_finalize (GObject *object)
{
  LlkRoomNews *self = LLK_ROOM_NEWS (object);

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    g_free (self->seats[i].name);
  g_clear_handle_id (&self->lead_id, g_source_remove);
  g_object_unref (self->client);
  G_OBJECT_CLASS (llk_room_news_parent_class)->finalize (object);
}

static void
llk_room_news_class_init (LlkRoomNewsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_room_news_finalize;
  llk_signal_new (klass, "announcement", G_TYPE_POINTER);
}

static void
llk_room_news_init (LlkRoomNews *self)
{
}

LlkRoomNews *
llk_room_news_new (LlkRoomClient *client)
{
  LlkRoomNews *self = g_object_new (LLK_TYPE_ROOM_NEWS, NULL);

  self->client = g_object_ref (client);
  g_signal_connect_object (client, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "event", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "prop-earned", G_CALLBACK (on_prop_earned), self, G_CONNECT_SWAPPED);
  on_changed (self);
  return self;
}
