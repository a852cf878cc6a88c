#include "ui/room/llk-room-lobby.h"

#include "core/llk-text.h"
#include "model/room/llk-room-text.h"
#include "ui/invite/llk-invitation.h"
#include "ui/room/llk-choice-row.h"
#include "ui/room/llk-lobby-layout.h"
#include "ui/room/llk-seat-row.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-shrink-bin.h"
#include "ui/widgets/llk-two-columns.h"

#include <glib/gi18n.h>

struct _LlkRoomLobby
{
  GtkWidget parent_instance;
  GtkWidget *scroller;
  GtkWidget *footer;
  LlkLobbyLayout *layout;
  LlkInvitation *invitation;
  LlkPassage *causes;
  GtkWidget *sitting_out;
  LlkPassage *size_note;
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

G_DEFINE_FINAL_TYPE (LlkRoomLobby, llk_room_lobby, GTK_TYPE_WIDGET)

GtkWidget *
llk_room_lobby_get_row (LlkRoomLobby *self, int number)
{
  return GTK_WIDGET (self->seat_rows[number - 1]);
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

/* For the host of a room that phones can join; or NULL. */
static const char *
describe_size (LlkRoomLobby *self)
{
  if (!llk_room_client_is_host (self->client) || llk_room_client_get_url (self->client) == NULL
      || llk_room_settings_fit_a_phone (&llk_room_client_get_state (self->client)->settings))
    return NULL;
  return _ ("This size is too large for a phone, where its tiles will be small.");
}

/* A lobby that comes into view speaks the note with the rest of its description. */
static void
show_size_note (LlkRoomLobby *self)
{
  const char *note = describe_size (self);

  if (note != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->size_note))
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    llk_speech_say (GTK_WIDGET (self), note);
  llk_passage_set_text (self->size_note, note != NULL ? note : "");
}

void
llk_room_lobby_show_causes (LlkRoomLobby *self, const char *causes)
{
  llk_passage_set_text (self->causes, causes != NULL ? causes : "");
}

void
llk_room_lobby_update (LlkRoomLobby *self)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  const gboolean is_host = llk_room_client_is_host (self->client);
  g_autofree char *count = g_strdup_printf ("%d/%d", llk_room_state_count_seats (state), LLK_ROOM_MAX_SEATS);

  llk_invitation_update (self->invitation, self->client);
  gtk_widget_set_visible (self->sitting_out, llk_room_client_get_url (self->client) != NULL);
  gtk_label_set_text (self->count, count);
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    llk_seat_row_update (self->seat_rows[i]);
  for (int i = 0; i < LLK_ROOM_N_CHOICES; i++)
    {
      const char *changed = llk_choice_row_update (self->choice_rows[i]);

      if (changed != NULL && !is_host)
        llk_speech_say (GTK_WIDGET (self), changed);
    }
  show_size_note (self);
  llk_passage_set_text (self->rule, describe_mode (&state->settings));
  gtk_widget_set_visible (self->host_buttons, is_host);
  llk_passage_set_text (self->waiting, is_host ? "" : _ ("The host starts the match"));
}

char *
llk_room_lobby_describe (LlkRoomLobby *self)
{
  g_autofree char *names = llk_room_text_list_seats (llk_room_client_get_state (self->client));
  g_autofree char *seats = NULL;

  /* Translators: %s is a list of names. */
  seats = g_strdup_printf (_ ("In the room: %s."), names);
  return LLK_JOIN (
      " ", seats,
      llk_room_client_get_url (self->client) != NULL ? llk_invitation_describe_access (self->client) : NULL,
      describe_size (self));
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
      if (llk_room_choice_is_size (&llk_room_choices[i]))
        gtk_box_reorder_child_after (self->choices, GTK_WIDGET (self->size_note),
                                     GTK_WIDGET (self->choice_rows[i]));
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
      && gtk_widget_get_visible (GTK_WIDGET (self->invitation)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->invitation));
  return gtk_widget_grab_focus (self->start);
}

/* The layout inside the scrolled window cannot ask how much of it will be in view. */
static void
llk_room_lobby_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const LlkRoomLobby *self = LLK_ROOM_LOBBY (widget);
  const int top = height - llk_widget_get_natural_height (self->footer, width);

  llk_lobby_layout_set_visible_height (self->layout, top);
  llk_widget_put (self->scroller, (GtkAllocation){ 0, 0, width, top });
  llk_widget_put (self->footer, (GtkAllocation){ 0, top, width, height - top });
}

static void
llk_room_lobby_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&LLK_ROOM_LOBBY (object)->client);
  G_OBJECT_CLASS (llk_room_lobby_parent_class)->dispose (object);
}

static void
llk_room_lobby_class_init (LlkRoomLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_room_lobby_dispose;
  widget_class->size_allocate = llk_room_lobby_size_allocate;
  widget_class->grab_focus = llk_room_lobby_grab_focus;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_INVITATION);
  g_type_ensure (LLK_TYPE_LOBBY_LAYOUT);
  g_type_ensure (LLK_TYPE_PASSAGE);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  g_type_ensure (LLK_TYPE_TWO_COLUMNS);
  gtk_widget_class_set_css_name (widget_class, "lobby");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "room-lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, invitation);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, scroller);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, footer);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, layout);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, causes);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, sitting_out);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomLobby, size_note);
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
  llk_page_layout_size_words (GTK_WIDGET (self));
}
