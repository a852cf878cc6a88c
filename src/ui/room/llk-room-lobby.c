#include "ui/room/llk-room-lobby.h"

#include "core/llk-text.h"
#include "model/room/llk-room-text.h"
#include "ui/room/llk-choice-row.h"
#include "ui/room/llk-seat-row.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-shrink-bin.h"
#include "ui/widgets/llk-two-columns.h"

#include <glib/gi18n.h>

struct _LlkRoomLobby
{
  GtkBox parent_instance;
  GtkWidget *invitation;
  GtkWidget *address_words;
  LlkFitLabel *address;
  GtkLabel *notice;
  GtkWidget *copy;
  GtkWidget *lock;
  GtkBox *seats;
  GtkLabel *count;
  GtkBox *choices;
  LlkPassage *rule;
  GtkWidget *host_buttons;
  GtkWidget *start;
  LlkPassage *waiting;

  LlkRoomClient *client;
  LlkSeatRow *seat_rows[LLK_ROOM_MAX_SEATS];
  LlkChoiceRow *choice_rows[LLK_ROOM_N_CHOICES];
};

G_DEFINE_FINAL_TYPE (LlkRoomLobby, llk_room_lobby, GTK_TYPE_BOX)

GtkWidget *
llk_room_lobby_get_row (LlkRoomLobby *self, int number)
{
  return GTK_WIDGET (self->seat_rows[number - 1]);
}

static const char *
describe_access (LlkRoomLobby *self)
{
  if (llk_room_client_get_state (self->client)->settings.is_locked)
    return _ ("The room is locked, so nobody else can join.");
  if (llk_room_client_get_kind (self->client) == LLK_ROOM_HOSTED)
    return _ ("People on this network who have this address can join.");
  return _ ("People who have this address can join.");
}

static const char *
describe_mode (const LlkRoomSettings *settings)
{
  if (settings->mode == LLK_ROOM_TOGETHER)
    return _ ("Everyone plays on one board, and clears it as a team.");
  if (settings->has_props)
    return _ (
        "Everyone gets the same board, and the first to clear it wins. Links earn props, for the keys 1, 2 and 3.");
  return _ ("Everyone gets the same board, and the first to clear it wins.");
}

static void
show_invitation (LlkRoomLobby *self)
{
  const char *url = llk_room_client_get_url (self->client);
  g_autofree char *words = LLK_JOIN ("\n", describe_access (self), url);

  gtk_widget_set_visible (self->invitation, url != NULL);
  gtk_widget_set_visible (self->lock, llk_room_client_is_host (self->client));
  llk_fit_label_set_text (self->address, url);
  gtk_label_set_text (self->notice, describe_access (self));
  llk_accessible_name_set (self->address_words, words);
}

void
llk_room_lobby_update (LlkRoomLobby *self)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  const gboolean is_host = llk_room_client_is_host (self->client);
  g_autofree char *count = g_strdup_printf ("%d/%d", llk_room_state_count_seats (state), LLK_ROOM_MAX_SEATS);

  show_invitation (self);
  gtk_label_set_text (self->count, count);
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    llk_seat_row_update (self->seat_rows[i]);
  for (int i = 0; i < LLK_ROOM_N_CHOICES; i++)
    {
      const char *changed = llk_choice_row_update (self->choice_rows[i]);

      if (changed != NULL && !is_host)
        llk_speech_say (GTK_WIDGET (self), changed);
    }
  llk_passage_set_text (self->rule, describe_mode (&state->settings));
  gtk_widget_set_visible (self->host_buttons, is_host);
  llk_passage_set_text (self->waiting, is_host ? "" : _ ("The host starts the match"));
}

char *
llk_room_lobby_describe (LlkRoomLobby *self)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  g_autofree char *names = NULL;
  g_autofree char *seats = NULL;

  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (seat->number != 0)
      {
        g_autofree char *name = llk_room_text_name_seat (state, seat);

        llk_text_replace (&names, LLK_JOIN (", ", names, name));
      }
  /* Translators: %s is a list of names. */
  seats = g_strdup_printf (_ ("In the room: %s."), names);
  return LLK_JOIN (" ", seats,
                   llk_room_client_get_url (self->client) != NULL ? describe_access (self) : NULL);
}

void
llk_room_lobby_set_client (LlkRoomLobby *self, LlkRoomClient *client, const LlkGame *game)
{
  self->client = g_object_ref (client);
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      self->seat_rows[i] = llk_seat_row_new (client, i + 1);
      gtk_box_append (self->seats, GTK_WIDGET (self->seat_rows[i]));
    }
  for (int i = 0; i < LLK_ROOM_N_CHOICES; i++)
    {
      self->choice_rows[i] = llk_choice_row_new (client, game, &llk_room_choices[i]);
      gtk_box_append (self->choices, GTK_WIDGET (self->choice_rows[i]));
    }
}

/* A host who is alone has first to invite someone. */
static gboolean
llk_room_lobby_grab_focus (GtkWidget *widget)
{
  LlkRoomLobby *self = LLK_ROOM_LOBBY (widget);

  if (!llk_room_client_is_host (self->client))
    return gtk_widget_grab_focus (GTK_WIDGET (self->waiting));
  if (llk_room_state_count_seats (llk_room_client_get_state (self->client)) == 1
      && gtk_widget_get_visible (self->invitation))
    return gtk_widget_grab_focus (self->copy);
  return gtk_widget_grab_focus (self->start);
}

static void
llk_room_lobby_finalize (GObject *object)
{
  g_clear_object (&LLK_ROOM_LOBBY (object)->client);
  G_OBJECT_CLASS (llk_room_lobby_parent_class)->finalize (object);
}

static void
llk_room_lobby_class_init (LlkRoomLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_room_lobby_finalize;
  widget_class->grab_focus = llk_room_lobby_grab_focus;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_PASSAGE);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  g_type_ensure (LLK_TYPE_TWO_COLUMNS);
  gtk_widget_class_set_css_name (widget_class, "lobby");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "room-lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, invitation);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, address_words);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, address);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, notice);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, copy);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, lock);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, seats);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, count);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, choices);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, rule);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, host_buttons);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, start);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, waiting);
}

static void
llk_room_lobby_init (LlkRoomLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
