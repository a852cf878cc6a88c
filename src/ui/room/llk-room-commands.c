#include "ui/room/llk-room-commands.h"

#include "core/llk-action.h"

#include <glib/gi18n.h>

#define COMMANDS_KEY "llk-room-commands"
#define KEYCODE_1 10 /* the key over Q, whatever the layout has there */

typedef struct
{
  LlkScreen *screen;
  LlkRoomClient *client;
} Commands;

static void
say (const Commands *self, const char *text)
{
  llk_message_bar_tell (llk_screen_get_messages (self->screen), LLK_SLOT_REMARK, text);
}

static void
on_start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;
  const LlkRoomState *state = llk_room_client_get_state (self->client);

  if (llk_room_state_has_players (state))
    {
      llk_room_client_act (self->client, (LlkRoomAction){ LLK_ROOM_DO_START });
      return;
    }
  if (llk_room_state_count_seats (state) > 1 || llk_room_client_get_seat (self->client)->sits_out)
    say (self, _ ("A round needs two seats that play, and one of them must be a person"));
  else
    say (self, _ ("Add a computer, or wait for someone to join"));
  if (state->phase == LLK_ROOM_OVER && !llk_room_state_is_in_match (state))
    llk_room_client_act (self->client, (LlkRoomAction){ LLK_ROOM_DO_LOBBY });
}

static void
on_lobby (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_room_client_act (((Commands *) data)->client, (LlkRoomAction){ LLK_ROOM_DO_LOBBY });
}

/* It is as good as the last computer in the room. */
static void
on_add_computer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  int skill = 0;

  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (seat->number != 0 && seat->skill != LLK_ROOM_PERSON)
      skill = seat->skill;
  llk_room_client_act (self->client, (LlkRoomAction){ LLK_ROOM_DO_ADD_COMPUTER, .what = skill });
}

static void
on_lock (GSimpleAction *action, GVariant *wanted, gpointer data)
{
  llk_room_client_act (((Commands *) data)->client,
                       (LlkRoomAction){ LLK_ROOM_DO_SET,
                                        .settings = { .is_locked = g_variant_get_boolean (wanted) },
                                        .sets = LLK_ROOM_SETS_LOCKED });
}

static void
on_sit_out (GSimpleAction *action, GVariant *wanted, gpointer data)
{
  llk_room_client_act (((Commands *) data)->client,
                       (LlkRoomAction){ LLK_ROOM_DO_SIT_OUT, .what = g_variant_get_boolean (wanted) });
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Commands *self = data;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->screen)),
                          llk_room_client_get_url (self->client));
  say (self, _ ("Address copied. Your friends can open it in a browser, or paste it into Lianliankan."));
}

static void
on_emote (GSimpleAction *action, GVariant *emote, gpointer data)
{
  llk_room_client_act (((Commands *) data)->client,
                       (LlkRoomAction){ LLK_ROOM_DO_EMOTE, .what = g_variant_get_int32 (emote) });
}

static void
use_prop (const Commands *self, int slot)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);

  if (!llk_room_state_is_playing (state, llk_room_client_get_seat (self->client))
      || !state->settings.has_props || state->settings.mode != LLK_ROOM_VERSUS)
    return;

  if (llk_room_client_get_tray (self->client)->slots[slot].is_filled)
    llk_room_client_use_prop (self->client, slot);
  else
    llk_message_bar_announce (llk_screen_get_messages (self->screen), _ ("Linking pairs earns props"));
}

static void
on_prop (GSimpleAction *action, GVariant *slot, gpointer data)
{
  use_prop (data, g_variant_get_int32 (slot));
}

static gboolean
on_key (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType modifiers,
        const Commands *self)
{
  for (guint slot = 0; slot < LLK_ROOM_MAX_PROPS && (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;
       slot++)
    if (keyval == GDK_KEY_1 + slot || keyval == GDK_KEY_KP_1 + slot || keycode == KEYCODE_1 + slot)
      {
        use_prop (self, (int) slot);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
update_actions (LlkRoomClient *client, GActionMap *actions)
{
  const LlkRoomState *state = llk_room_client_get_state (client);

  llk_action_set_state (actions, "lock", g_variant_new_boolean (state->settings.is_locked));
  llk_action_set_state (actions, "sit-out",
                        g_variant_new_boolean (llk_room_client_get_seat (client)->sits_out));
  llk_action_set_enabled (actions, "add-computer", llk_room_state_count_seats (state) < LLK_ROOM_MAX_SEATS);
}

void
llk_room_commands_add (LlkScreen *screen, LlkRoomClient *client)
{
  static const GActionEntry entries[] = {
    { "start", on_start },
    { "lobby", on_lobby },
    { "add-computer", on_add_computer },
    { "copy", on_copy },
    { "prop", on_prop, "i" },
    { "emote", on_emote, "i" },
    { "lock", NULL, NULL, "false", on_lock },
    { "sit-out", NULL, NULL, "false", on_sit_out },
  };
  Commands *self = g_memdup2 (&(Commands){ screen, client }, sizeof (Commands));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set_data_full (G_OBJECT (screen), COMMANDS_KEY, self, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (screen), "room", G_ACTION_GROUP (actions));
  g_signal_connect_object (client, "changed", G_CALLBACK (update_actions), actions, 0);
  update_actions (client, G_ACTION_MAP (actions));
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (screen), keys);
}
