#include "ui/room/llk-room-panel.h"

#include "core/llk-text.h"
#include "model/room/llk-room-tally.h"
#include "model/room/llk-room-text.h"
#include "paint/llk-room-art.h"
#include "ui/contest/llk-podium-view.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-sound.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define LARGEST_PICTURE 360
#define QUIET_US (700 * G_TIME_SPAN_MILLISECOND)

struct _LlkRoomPanel
{
  AdwBin parent_instance;
  GtkLabel *title;
  GtkWidget *standings;
  GtkLabel *figure;
  GtkDrawingArea *picture;
  LlkPodiumView *podium;
  GtkLabel *body;
  GtkLabel *fact;
  GtkWidget *sit_out;
  GtkButton *first;
  GtkButton *second;
  const char *picture_id;
  int shown_deal; /* of the last result */
  gint64 deaf_until;
  char *spoken;
};

G_DEFINE_FINAL_TYPE (LlkRoomPanel, llk_room_panel, ADW_TYPE_BIN)

const char *
llk_room_panel_describe (LlkRoomPanel *self)
{
  return self->spoken;
}

gboolean
llk_room_panel_find_seat (LlkRoomPanel *self, int seat, GtkWidget *target, LlkPoint *point)
{
  return llk_podium_view_find_avatar (self->podium, llk_seat_color (seat), target, point);
}

static void
offer (GtkButton *button, const char *label, const char *action)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  if (label == NULL || g_strcmp0 (gtk_button_get_label (button), label) == 0)
    return;
  gtk_button_set_label (button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
show_words (LlkRoomPanel *self, const char *title, const char *figure, const char *standings,
            const char *body, const char *fact)
{
  llk_label_show_text (self->title, title);
  llk_label_show_text (self->figure, figure);
  llk_label_show_text (self->body, body);
  llk_label_show_text (self->fact, fact);
  llk_text_replace (&self->spoken, LLK_JOIN ("\n", title, figure, standings, body));
  llk_accessible_name_set (self->standings, self->spoken);
}

static void
show_opening (LlkRoomPanel *self, LlkRoomClient *client)
{
  const gboolean joins = llk_room_client_get_kind (client) == LLK_ROOM_JOINED;

  show_words (self, joins ? _ ("Joining the Room…") : _ ("Opening a Room…"), NULL, NULL, NULL, NULL);
  offer (self->first, NULL, NULL);
  offer (self->second, _ ("Cancel"), "win.leave-room");
}

static void
show_end (LlkRoomPanel *self, LlkRoomClient *client)
{
  const char *title = _ ("You Are Out of the Room");

  if (llk_room_client_get_state (client)->revision == 0)
    title = llk_room_client_get_kind (client) == LLK_ROOM_JOINED ? _ ("Cannot Join the Room")
                                                                 : _ ("Cannot Open a Room");
  show_words (self, title, NULL, NULL, llk_room_client_get_end_reason (client), NULL);
  offer (self->first, llk_room_client_can_retry (client) ? _ ("Try Again") : NULL, "win.retry-room");
  offer (self->second, _ ("Back"), "win.leave-room");
}

static void
show_result (LlkRoomPanel *self, LlkRoomClient *client, double pace)
{
  const LlkRoomState *state = llk_room_client_get_outcome (client);
  const gboolean is_host = llk_room_client_is_host (client);
  const LlkRoomSeat *own = &state->seats[llk_room_client_get_seat (client)->number - 1];
  LlkProgress *progress = llk_room_client_get_context (client)->progress;
  g_auto (LlkRoomResult) result = llk_room_result_make (state, own);
  g_autofree char *tally = own->board != 0 ? llk_room_tally_describe (progress, state->settings.mode) : NULL;
  const char *again = llk_room_state_is_in_match (state) ? _ ("Next Round") : _ ("Again");
  const char *other = llk_room_state_is_in_match (state) ? _ ("End the Match") : _ ("Change the Options");
  LlkPodiumStep steps[LLK_ROOM_MAX_SEATS];

  for (guint i = 0; i < result.n_standings; i++)
    {
      const LlkRoomStanding *standing = &result.standings[i];

      steps[i] = (LlkPodiumStep){ standing->name,
                                  standing->seat->skill != LLK_ROOM_PERSON,
                                  llk_seat_color (standing->seat->number),
                                  standing->place,
                                  standing->caption,
                                  standing->score };
    }
  llk_podium_view_show (self->podium, steps, result.n_standings, state->settings.mode == LLK_ROOM_TOGETHER,
                        pace);
  show_words (self, result.title, result.figure, result.spoken,
              is_host ? NULL : _ ("The host starts the next round"), tally);

  offer (self->first, is_host ? again : NULL, "room.start");
  offer (self->second, is_host ? other : NULL, "room.lobby");
  if (result.is_victory && result.ends_long_match && state->deal != self->shown_deal)
    llk_sound_play ("fanfare");
  self->shown_deal = state->deal;
}

/* Between the rounds of a match, the lobby's switch is out of reach. */
static gboolean
offers_to_sit_out (LlkRoomClient *client)
{
  const LlkRoomSeat *seat = llk_room_client_get_seat (client);

  if (llk_room_client_get_kind (client) == LLK_ROOM_LOCAL)
    return FALSE;
  return seat->sits_out || seat->board == 0
         || llk_room_state_is_in_match (llk_room_client_get_state (client));
}

void
llk_room_panel_update (LlkRoomPanel *self, LlkRoomClient *client, double pace)
{
  const gboolean has_result = llk_room_client_is_seated (client);

  self->picture_id = llk_room_client_get_kind (client) == LLK_ROOM_JOINED
                             && llk_room_client_get_state (client)->revision == 0
                         ? "join"
                         : "open";
  gtk_widget_set_visible (self->standings, has_result);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), !has_result);
  gtk_widget_set_visible (self->sit_out, has_result && offers_to_sit_out (client));
  if (has_result)
    show_result (self, client, pace);
  else if (llk_room_client_get_status (client) == LLK_ROOM_OPENING)
    show_opening (self, client);
  else
    show_end (self, client);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const double across = fmin (width, LARGEST_PICTURE);

  llk_room_art_card (
      cr, llk_rect_around ((LlkPoint){ width / 2.0, height / 2.0 }, across, fmin (height, across * 0.7)),
      LLK_ROOM_PANEL (self)->picture_id);
}

/* A screen reader says the whole page with the focus. A guest has no button, so the podium takes the focus.
 */
static gboolean
llk_room_panel_grab_focus (GtkWidget *widget)
{
  LlkRoomPanel *self = LLK_ROOM_PANEL (widget);
  const gboolean has_first = gtk_widget_get_visible (GTK_WIDGET (self->first));
  GtkWidget *button = GTK_WIDGET (has_first ? self->first : self->second);

  llk_accessible_name_describe (GTK_WIDGET (self->second), NULL);
  llk_accessible_name_describe (button, self->spoken);
  return gtk_widget_grab_focus (gtk_widget_get_visible (button) ? button : self->standings);
}

/* A round can end while the host is still tapping or holding the key that links. That key works on the result
 * only after a pause. */
static gboolean
on_key (LlkRoomPanel *self, guint keyval)
{
  const gint64 now = g_get_monotonic_time ();

  if (now >= self->deaf_until
      || (keyval != GDK_KEY_space && keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter))
    return GDK_EVENT_PROPAGATE;
  self->deaf_until = now + QUIET_US;
  return GDK_EVENT_STOP;
}

static void
on_map (LlkRoomPanel *self)
{
  self->deaf_until = gtk_widget_get_visible (self->standings) ? g_get_monotonic_time () + QUIET_US : 0;
}

static void
llk_room_panel_finalize (GObject *object)
{
  g_free (LLK_ROOM_PANEL (object)->spoken);
  G_OBJECT_CLASS (llk_room_panel_parent_class)->finalize (object);
}

static void
llk_room_panel_class_init (LlkRoomPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_room_panel_finalize;
  widget_class->grab_focus = llk_room_panel_grab_focus;
  g_type_ensure (LLK_TYPE_PASSAGE);
  g_type_ensure (LLK_TYPE_PODIUM_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "room-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, title);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, figure);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, standings);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, podium);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, body);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, fact);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, sit_out);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, first);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomPanel, second);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
}

static void
llk_room_panel_init (LlkRoomPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_page_layout_attach (GTK_WIDGET (self), 0);
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
}
