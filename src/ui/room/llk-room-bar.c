#include "ui/room/llk-room-bar.h"

#include "core/llk-text.h"
#include "model/room/llk-room-text.h"
#include "ui/hud/llk-bottom-bar-layout.h"
#include "ui/hud/llk-stat-label.h"
#include "ui/room/llk-emote-button.h"
#include "ui/room/llk-prop-button.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-button-content.h"
#include "ui/widgets/llk-shrink-bin.h"

#include <glib/gi18n.h>

#define IDLE_WARNING_MS 15000 /* before the round would stop waiting */
#define N_OTHER_BUTTONS 2     /* Invite is not counted, so that it never costs a small window a second row */

struct _LlkRoomBar
{
  GtkWidget parent_instance;
  LlkBottomBarLayout *layout;
  GtkWidget *figures;
  LlkStatLabel *clock;
  LlkStatLabel *pairs;
  LlkMessageBar *messages;
  LlkComboMeter *combo;
  GtkBox *buttons;
  GtkWidget *invite;
  LlkPropButton *props[LLK_ROOM_MAX_PROPS];

  LlkRoomClient *client;
  gboolean shows_round;
  int n_linked;
  gint64 linked_ms; /* when that last changed, on the round's clock */
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (LlkRoomBar, llk_room_bar, GTK_TYPE_WIDGET)

LlkMessageBar *
llk_room_bar_get_messages (LlkRoomBar *self)
{
  return self->messages;
}

GtkWidget *
llk_room_bar_get_tray (LlkRoomBar *self)
{
  return GTK_WIDGET (self->props[LLK_ROOM_MAX_PROPS / 2]);
}

void
llk_room_bar_show_combo (LlkRoomBar *self, const LlkComboReading *reading)
{
  llk_combo_meter_show (self->combo, reading);
}

/* What the player should know for as long as it lasts; or NULL. */
static const char *
describe_situation (LlkRoomBar *self)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  const LlkRoomSeat *seat = llk_room_client_get_seat (self->client);
  LlkChange own;

  if (llk_room_client_get_status (self->client) == LLK_ROOM_INTERRUPTED)
    return _ ("The connection is lost. Trying to reconnect…");
  if (!llk_room_client_is_seated (self->client) || !llk_room_state_is_in_round (state) || seat->sits_out)
    return NULL;
  if (!llk_room_mirror_describe (llk_room_client_get_mirror (self->client), seat->board, &own))
    return _ ("You are watching, and will play in the next round");
  if (seat->n_left == 0)
    return _ ("You have finished. The others are still playing.");
  if (own.summary->status == LLK_STATUS_STUCK)
    return llk_room_text_explain_stuck ();
  if (llk_room_client_get_time_ms (self->client) - self->linked_ms >= LLK_ROOM_IDLE_MS - IDLE_WARNING_MS)
    return _ ("Link a pair soon, or the round may end without you");
  return NULL;
}

static void
show_situation (LlkRoomBar *self)
{
  const char *text = describe_situation (self);
  const LlkMessage message = {
    text, .style = llk_room_client_get_status (self->client) == LLK_ROOM_INTERRUPTED ? "problem" : NULL
  };

  if (llk_message_bar_post (self->messages, LLK_SLOT_POSITION, text != NULL ? &message : NULL)
      && text != NULL)
    {
      llk_message_bar_post (self->messages, LLK_SLOT_REMARK, NULL);
      llk_message_bar_announce (self->messages, text);
    }
}

static void
tick (gpointer data)
{
  LlkRoomBar *self = data;
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  const LlkRoomClock clock = llk_room_clock_read (state, llk_room_client_get_time_ms (self->client));
  g_autofree char *text = llk_format_time (clock.shown_ms);

  llk_stat_label_set (self->clock, clock.title, text, NULL);
  gtk_widget_set_visible (
      GTK_WIDGET (self->clock),
      clock.counts_down
          || g_settings_get_boolean (llk_room_client_get_context (self->client)->preferences, "show-clock"));
  show_situation (self);
  self->tick_id = 0;
  if (self->shows_round && state->phase == LLK_ROOM_PLAYING)
    self->tick_id = g_timeout_add_once (clock.next_ms, tick, self);
}

void
llk_room_bar_update (LlkRoomBar *self, gboolean shows_round, gboolean invites)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  const LlkRoomSeat *seat = llk_room_client_get_seat (self->client);
  const gboolean has_tray =
      shows_round && state->settings.has_props && state->settings.mode == LLK_ROOM_VERSUS;
  g_autofree char *pairs = g_strdup_printf ("%d", llk_room_client_count_left (self->client, seat));

  if (has_tray != gtk_widget_get_visible (GTK_WIDGET (self->props[0])))
    llk_bottom_bar_layout_set_n_buttons (self->layout, N_OTHER_BUTTONS + (has_tray ? LLK_ROOM_MAX_PROPS : 0));
  for (int i = 0; i < LLK_ROOM_MAX_PROPS; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->props[i]), has_tray);
      llk_prop_button_show (self->props[i],
                            seat->n_left > 0 ? llk_room_client_get_tray (self->client) : &(LlkPropTray){ 0 });
    }

  if (seat->n_linked != self->n_linked || state->phase != LLK_ROOM_PLAYING)
    self->linked_ms = MAX (0, llk_room_client_get_time_ms (self->client));
  self->n_linked = seat->n_linked;
  self->shows_round = shows_round;

  gtk_widget_set_visible (GTK_WIDGET (self->buttons), llk_room_client_is_seated (self->client));
  gtk_widget_set_visible (self->figures, shows_round);
  gtk_widget_set_visible (self->invite, invites);
  llk_stat_label_set (self->pairs, _ ("Pairs"), pairs, NULL);
  g_clear_handle_id (&self->tick_id, g_source_remove);
  tick (self);
}

char *
llk_room_bar_describe (LlkRoomBar *self)
{
  const LlkPropTray *tray = llk_room_client_get_tray (self->client);
  char *text = LLK_JOIN (". ", llk_stat_label_get_text (self->pairs), llk_stat_label_get_text (self->clock));

  for (int i = 0; i < LLK_ROOM_MAX_PROPS; i++)
    if (tray->slots[i].is_filled)
      {
        g_autofree char *prop =
            g_strdup_printf (_ ("Prop %d: %s"), i + 1, llk_room_text_name_prop (tray->slots[i].prop));

        llk_text_replace (&text, LLK_JOIN (". ", text, prop));
      }
  return text;
}

void
llk_room_bar_set_client (LlkRoomBar *self, LlkRoomClient *client)
{
  self->client = g_object_ref (client);
}

static void
add_button (LlkRoomBar *self, GtkWidget *button, const char *icon, const char *label)
{
  LlkButtonContent *content = llk_button_content_new (button);

  llk_button_content_set (content, icon, label);
  llk_button_content_compact_when_narrow (content);
  gtk_box_append (self->buttons, button);
}

static void
llk_room_bar_dispose (GObject *object)
{
  LlkRoomBar *self = LLK_ROOM_BAR (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_object (&self->client);
  llk_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (llk_room_bar_parent_class)->dispose (object);
}

static void
llk_room_bar_class_init (LlkRoomBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_room_bar_dispose;
  g_type_ensure (LLK_TYPE_BOTTOM_BAR_LAYOUT);
  g_type_ensure (LLK_TYPE_COMBO_METER);
  g_type_ensure (LLK_TYPE_MESSAGE_BAR);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  g_type_ensure (LLK_TYPE_STAT_LABEL);
  gtk_widget_class_set_css_name (widget_class, "bar");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "room-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRoomBar, layout);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomBar, figures);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomBar, clock);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomBar, pairs);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomBar, messages);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomBar, combo);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomBar, buttons);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_allocate);
}

static void
llk_room_bar_init (LlkRoomBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < LLK_ROOM_MAX_PROPS; i++)
    {
      self->props[i] = llk_prop_button_new (i);
      gtk_box_append (self->buttons, GTK_WIDGET (self->props[i]));
    }
  llk_bottom_bar_layout_set_n_buttons (self->layout, N_OTHER_BUTTONS + LLK_ROOM_MAX_PROPS);
  self->invite = g_object_new (GTK_TYPE_BUTTON, "action-name", "screen.show-code", NULL);
  /* Translators: a button that shows the room's QR code. */
  add_button (self, self->invite, "llk-qr-code-symbolic", _ ("Invite"));
  /* Translators: a button that sends one of a few emotes, such as "Well done!". */
  add_button (self, llk_emote_button_new (), "llk-emote-symbolic", _ ("React"));
  add_button (self, g_object_new (GTK_TYPE_BUTTON, "action-name", "win.leave-room", NULL),
              "llk-leave-symbolic", _ ("Leave"));
}
