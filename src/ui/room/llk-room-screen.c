#include "ui/room/llk-room-screen.h"

#include "core/llk-text.h"
#include "model/room/llk-guest-wait.h"
#include "model/room/llk-room-news.h"
#include "room/client/llk-room-choices.h"
#include "ui/invite/llk-code-page.h"
#include "ui/room/llk-flights.h"
#include "ui/room/llk-room-bar.h"
#include "ui/room/llk-room-boards.h"
#include "ui/room/llk-room-commands.h"
#include "ui/room/llk-room-lobby.h"
#include "ui/room/llk-room-panel.h"
#include "ui/screens/llk-game-messages.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/spectator/llk-spectator-view.h"
#include "ui/system/llk-double-click.h"
#include "ui/system/llk-sound.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

typedef enum
{
  PAGE_NONE,
  PAGE_OPENING,
  PAGE_LOBBY,
  PAGE_ROUND,
  PAGE_SPECTATOR,
  PAGE_RESULT,
  PAGE_ENDED,
  PAGE_CODE,
} Page;

struct _LlkRoomScreen
{
  LlkScreen parent_instance;
  LlkContestView *contest;
  LlkBoardPane *pane;
  LlkRoomLobby *lobby;
  LlkRoomPanel *panel;
  LlkSpectatorView *spectator;
  LlkCodePage *code_page;
  GtkLabel *countdown;
  GtkLabel *watching;
  LlkRoomBar *bar;
  LlkFlights *flights;

  LlkRoomClient *client;
  const LlkGame *game;
  LlkGameManager *manager;
  LlkRoomBoards *boards;
  LlkRoomNews *news;
  LlkGuestWait *wait; /* NULL unless this computer serves the room */
  gboolean shows_causes;
  GSimpleAction *status;
  Page page;
  Page under_code; /* the page that the QR code stands in for, or PAGE_NONE */
  GtkWidget *focus_before_code;
  gboolean was_interrupted;
  char *subtitle;
  int count; /* that the countdown shows, or 0 */
  guint count_id;
};

G_DEFINE_FINAL_TYPE (LlkRoomScreen, llk_room_screen, LLK_TYPE_SCREEN)

static LlkMessageBar *
get_messages (LlkScreen *screen)
{
  return llk_room_bar_get_messages (LLK_ROOM_SCREEN (screen)->bar);
}

static void
announce (LlkRoomScreen *self, const char *text)
{
  llk_message_bar_announce (get_messages (LLK_SCREEN (self)), text);
}

static double
get_pace (LlkRoomScreen *self)
{
  const LlkView *view = llk_board_pane_get_view (self->pane);

  return view != NULL ? view->look.pace : llk_spectator_view_get_pace (self->spectator);
}

/* Pages */

/* Brings both views of a round up to date, since they know whether an ending is still being shown. */
static Page
choose_page (LlkRoomScreen *self)
{
  const gboolean plays = llk_room_boards_update (self->boards);
  const gboolean watches = llk_spectator_view_update (self->spectator);

  if (plays)
    return PAGE_ROUND;
  if (watches)
    return PAGE_SPECTATOR;
  if (!llk_room_client_is_seated (self->client))
    return llk_room_client_get_status (self->client) == LLK_ROOM_OPENING ? PAGE_OPENING : PAGE_ENDED;
  return llk_room_client_get_state (self->client)->phase == LLK_ROOM_WAITING ? PAGE_LOBBY : PAGE_RESULT;
}

static GtkWidget *
get_page_widget (LlkRoomScreen *self)
{
  switch (self->page)
    {
    case PAGE_LOBBY:
      return GTK_WIDGET (self->lobby);
    case PAGE_ROUND:
      return GTK_WIDGET (self->pane);
    case PAGE_SPECTATOR:
      return GTK_WIDGET (self->spectator);
    case PAGE_CODE:
      return GTK_WIDGET (self->code_page);
    default:
      return GTK_WIDGET (self->panel);
    }
}

static char *
describe_round (LlkRoomScreen *self)
{
  g_autofree char *figures = llk_room_bar_describe (self->bar);
  g_autofree char *lanes = llk_room_boards_describe (self->boards);
  g_autofree char *board = self->game->describe_status (llk_board_pane_get_view (self->pane));

  return LLK_JOIN ("\n", figures, lanes, board);
}

static void
say_page (LlkRoomScreen *self)
{
  g_autofree char *text = NULL;

  if (self->page == PAGE_ROUND)
    text = describe_round (self);
  else if (self->page == PAGE_LOBBY)
    text = llk_room_lobby_describe (self->lobby);
  else if (self->page == PAGE_SPECTATOR)
    text = llk_spectator_view_describe (self->spectator);
  else if (self->page == PAGE_CODE)
    text = g_strdup (llk_code_page_describe (self->code_page));
  else
    text = g_strdup (llk_room_panel_describe (self->panel));
  announce (self, text);
}

/* The panel and the code are spoken with their focus, and a countdown leaves no time. */
static void
introduce_page (LlkRoomScreen *self)
{
  if (get_page_widget (self) != GTK_WIDGET (self->panel) && self->page != PAGE_CODE
      && llk_room_client_get_state (self->client)->phase != LLK_ROOM_COUNTDOWN)
    say_page (self);
}

/* The focus moves while both pages are visible, so that it never leaves the screen. */
static void
turn_page (LlkRoomScreen *self)
{
  GtkWidget *page = get_page_widget (self);
  GtkWidget *overlays[] = { GTK_WIDGET (self->lobby), GTK_WIDGET (self->panel), GTK_WIDGET (self->spectator),
                            GTK_WIDGET (self->code_page) };

  gtk_widget_set_visible (page, TRUE);
  llk_board_pane_set_covered (self->pane, FALSE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (page);
  for (gsize i = 0; i < G_N_ELEMENTS (overlays); i++)
    gtk_widget_set_visible (overlays[i], overlays[i] == page);
  llk_widget_set_css_class (GTK_WIDGET (self->countdown), "distant", self->page == PAGE_SPECTATOR);
  llk_board_pane_set_covered (self->pane, self->page != PAGE_ROUND);
  llk_double_click_ignore_second ();

  if (self->page != PAGE_LOBBY)
    llk_message_bar_post (get_messages (LLK_SCREEN (self)), LLK_SLOT_REMARK, NULL);
  introduce_page (self);
}

/* A button or a seat's row may go, or be disabled, while it has the focus. A menu that has closed gives it
 * back to its button. */
static void
keep_focus (LlkRoomScreen *self, GtkWidget *focus)
{
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self))
      && !(gtk_widget_is_visible (focus) && gtk_widget_is_sensitive (focus)))
    {
      GtkWidget *menu_button = gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON);
      const gboolean has_button = menu_button != NULL && gtk_widget_is_visible (menu_button);

      gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
      gtk_widget_grab_focus (has_button ? menu_button : get_page_widget (self));
    }
}

/* The last number stays until the room says that play has begun. */
static void
count_down (gpointer data)
{
  LlkRoomScreen *self = data;
  const LlkRoomPhase phase = llk_room_client_get_state (self->client)->phase;
  const gint64 left_ms = MAX (1, -llk_room_client_get_time_ms (self->client));
  const gboolean shows_boards = self->page == PAGE_ROUND || self->page == PAGE_SPECTATOR;
  const int count = shows_boards && phase == LLK_ROOM_COUNTDOWN ? (int) (left_ms + 999) / 1000 : 0;
  g_autofree char *number = g_strdup_printf ("%d", count);

  self->count_id = count > 1 ? g_timeout_add_once ((left_ms - 1) % 1000 + 2, count_down, self) : 0;
  if (count == self->count)
    return;

  self->count = count;
  llk_label_show_text (self->countdown, count > 0 ? number : NULL);
  if (count > 0 || (shows_boards && phase == LLK_ROOM_PLAYING))
    {
      announce (self, count > 0 ? number : _ ("Go!"));
      llk_sound_play (count > 0 ? "tick" : "go");
    }
}

static void
update_subtitle (LlkRoomScreen *self)
{
  const LlkRoomState *state = llk_room_client_get_state (self->client);
  g_autoptr (LlkOptions) options = llk_room_settings_to_options (&state->settings);
  g_autofree char *board = self->game->describe_options (options);
  g_autofree char *round = g_strdup_printf (_ ("Round %d of %d"), state->round, state->settings.n_rounds);
  g_autofree char *subtitle =
      llk_room_client_is_seated (self->client)
          ? LLK_JOIN (" · ", _ (llk_room_choices[0].value_titles[state->settings.mode]),
                      state->round > 0 && state->settings.n_rounds > 1 ? round : NULL, board)
          : NULL;

  if (g_strcmp0 (subtitle, self->subtitle) == 0)
    return;
  llk_text_replace (&self->subtitle, g_steal_pointer (&subtitle));
  g_signal_emit_by_name (self, "retitled");
}

/* The bar has them too, since the lobby may be scrolled, or behind the large code. */
static void
update_causes (LlkRoomScreen *self)
{
  LlkMessageBar *messages = get_messages (LLK_SCREEN (self));
  g_autofree char *causes = NULL;

  if (!llk_room_client_is_seated (self->client) && self->page != PAGE_OPENING)
    g_clear_object (&self->wait);
  if (self->wait != NULL && llk_guest_wait_follow (self->wait, llk_room_client_get_state (self->client)))
    causes = llk_guest_wait_explain (llk_room_client_get_url (self->client));
  if (self->shows_causes == (causes != NULL))
    return;

  self->shows_causes = causes != NULL;
  llk_room_lobby_show_causes (self->lobby, causes);
  llk_message_bar_post (messages, LLK_SLOT_PROBLEM,
                        causes != NULL ? &(LlkMessage){ causes, .summary = llk_guest_wait_get_heading () }
                                       : NULL);
  if (causes != NULL)
    announce (self, causes);
}

/* The large code stays until it is closed, or until the room moves on to another page. */
static void
update_page (LlkRoomScreen *self)
{
  self->page = choose_page (self);
  if (self->page == self->under_code)
    self->page = PAGE_CODE;
  else
    self->under_code = PAGE_NONE;

  if (self->page == PAGE_LOBBY)
    llk_room_lobby_update (self->lobby);
  else if (self->page == PAGE_CODE)
    llk_code_page_update (self->code_page, self->client);
  else if (get_page_widget (self) == GTK_WIDGET (self->panel))
    llk_room_panel_update (self->panel, self->client, get_pace (self));
}

static void
update (LlkRoomScreen *self)
{
  const LlkRoomStatus status = llk_room_client_get_status (self->client);
  const Page before = self->page;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GtkWidget) focus = NULL;
  g_autofree char *watching = NULL;
  LlkComboReading combo;

  if (root != NULL && gtk_root_get_focus (root) != NULL)
    focus = g_object_ref (gtk_root_get_focus (root));
  update_page (self);
  update_causes (self);

  watching = llk_room_boards_describe_watching (self->boards);
  llk_label_show_text (self->watching, watching);
  combo = llk_room_boards_read_combo (self->boards);
  llk_room_bar_update (self->bar, self->page == PAGE_ROUND,
                       (self->page == PAGE_RESULT || self->page == PAGE_SPECTATOR)
                           && llk_room_client_get_url (self->client) != NULL);
  llk_room_bar_show_combo (self->bar, &combo);
  if (self->page != before)
    turn_page (self);
  else
    keep_focus (self, focus);

  if (self->was_interrupted && status == LLK_ROOM_LIVE)
    announce (self, _ ("Connected again."));
  self->was_interrupted = status == LLK_ROOM_INTERRUPTED;
  g_clear_handle_id (&self->count_id, g_source_remove);
  count_down (self);
  update_subtitle (self);
}

static void
on_show_code (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LlkRoomScreen *self = LLK_ROOM_SCREEN (widget);

  if (self->page == PAGE_CODE)
    return;
  self->under_code = self->page;
  g_set_weak_pointer (&self->focus_before_code, gtk_root_get_focus (gtk_widget_get_root (widget)));
  update (self);
}

static void
on_hide_code (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LlkRoomScreen *self = LLK_ROOM_SCREEN (widget);

  self->under_code = PAGE_NONE;
  update (self);
  if (self->focus_before_code != NULL && gtk_widget_get_mapped (self->focus_before_code))
    gtk_widget_grab_focus (self->focus_before_code);
}

/* Events */

/* Without @in_lane, it finds the place on the seat's board that a prop flies to. */
static gboolean
find_seat (LlkRoomScreen *self, int seat, gboolean in_lane, LlkPoint *point)
{
  GtkWidget *layer = GTK_WIDGET (self->flights);

  if (self->page == PAGE_SPECTATOR)
    return llk_spectator_view_find_seat (self->spectator, seat, !in_lane, layer, point);
  return llk_room_boards_find_seat (self->boards, seat, in_lane, layer, point);
}

static void
show_prop (LlkRoomScreen *self, const LlkRoomEvent *event)
{
  GtkWidget *layer = GTK_WIDGET (self->flights);
  const gboolean is_own = event->seat == llk_room_client_get_seat (self->client)->number;
  const gboolean is_seen = event->board != event->seat || self->page == PAGE_SPECTATOR;
  LlkPoint from = llk_widget_find_middle (llk_room_bar_get_tray (self->bar), layer);
  LlkPoint to;

  /* In Versus a board has its seat's number. */
  if ((is_own || (is_seen && find_seat (self, event->seat, TRUE, &from)))
      && find_seat (self, event->board, FALSE, &to))
    llk_flights_throw (self->flights, llk_prop_ids[event->what], llk_seat_color (event->seat), from, to,
                       get_pace (self));
}

/* It shows on the seat's row, lane or step. That of a seat which has none shows in the top corner. */
static void
show_emote (LlkRoomScreen *self, const LlkRoomEvent *event)
{
  GtkWidget *layer = GTK_WIDGET (self->flights);
  const double inset = gtk_widget_get_height (layer) * 0.08;
  LlkPoint at = { inset, inset };

  if (self->page == PAGE_LOBBY)
    at = llk_widget_find_middle (llk_room_lobby_get_row (self->lobby, event->seat), layer);
  else if (self->page == PAGE_RESULT)
    llk_room_panel_find_seat (self->panel, event->seat, layer, &at);
  else
    find_seat (self, event->seat, TRUE, &at);
  llk_flights_emote (self->flights, llk_emote_ids[event->what], llk_seat_color (event->seat), at,
                     adw_get_enable_animations (layer));
}

static void
on_event (LlkRoomScreen *self, const LlkRoomEvent *event)
{
  if (event->type == LLK_ROOM_EVENT_PROP && event->seat != 0)
    show_prop (self, event);
  else if (event->type == LLK_ROOM_EVENT_EMOTE && event->seat != 0)
    show_emote (self, event);
}

static void
on_refused (LlkRoomScreen *self, const char *text)
{
  llk_message_bar_tell (get_messages (LLK_SCREEN (self)), LLK_SLOT_REMARK, text);
}

/* The screen */

static const char *
get_title (LlkScreen *screen)
{
  return _ ("Play Together");
}

static const char *
get_subtitle (LlkScreen *screen)
{
  return LLK_ROOM_SCREEN (screen)->subtitle;
}

static const char *
get_menu (LlkScreen *screen)
{
  return LLK_ROOM_SCREEN (screen)->game->rules->id;
}

/* No key that deals or helps works here. */
static GAction *
find_action (LlkScreen *screen, const char *name)
{
  LlkRoomScreen *self = LLK_ROOM_SCREEN (screen);

  if (g_strv_contains (self->game->style_keys, name))
    return g_action_map_lookup_action (llk_game_manager_get_actions (self->manager), name);
  return g_str_equal (name, "status") ? G_ACTION (self->status) : NULL;
}

static gboolean
llk_room_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_page_widget (LLK_ROOM_SCREEN (widget)));
}

/* A screen that has been taken away is freed later, and must be silent until then. */
static void
stop (LlkRoomScreen *self)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_handle_id (&self->count_id, g_source_remove);
  g_clear_object (&self->news);
  g_clear_object (&self->wait);
  g_clear_weak_pointer (&self->focus_before_code);
  g_clear_object (&self->boards);
}

static void
llk_room_screen_unroot (GtkWidget *widget)
{
  stop (LLK_ROOM_SCREEN (widget));
  GTK_WIDGET_CLASS (llk_room_screen_parent_class)->unroot (widget);
}

static void
llk_room_screen_dispose (GObject *object)
{
  LlkRoomScreen *self = LLK_ROOM_SCREEN (object);

  stop (self);
  G_OBJECT_CLASS (llk_room_screen_parent_class)->dispose (object);
  g_clear_object (&self->status);
  g_clear_object (&self->client);
  g_clear_pointer (&self->subtitle, g_free);
}

static void
llk_room_screen_class_init (LlkRoomScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  LlkScreenClass *screen_class = LLK_SCREEN_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_room_screen_dispose;
  widget_class->grab_focus = llk_room_screen_grab_focus;
  widget_class->unroot = llk_room_screen_unroot;
  screen_class->get_title = get_title;
  screen_class->get_subtitle = get_subtitle;
  screen_class->get_messages = get_messages;
  screen_class->get_menu = get_menu;
  screen_class->find_action = find_action;

  gtk_widget_class_install_action (widget_class, "screen.show-code", NULL, on_show_code);
  gtk_widget_class_install_action (widget_class, "screen.hide-code", NULL, on_hide_code);

  g_type_ensure (LLK_TYPE_BOARD_PANE);
  g_type_ensure (LLK_TYPE_CODE_PAGE);
  g_type_ensure (LLK_TYPE_CONTEST_VIEW);
  g_type_ensure (LLK_TYPE_FLIGHTS);
  g_type_ensure (LLK_TYPE_ROOM_BAR);
  g_type_ensure (LLK_TYPE_ROOM_LOBBY);
  g_type_ensure (LLK_TYPE_ROOM_PANEL);
  g_type_ensure (LLK_TYPE_SPECTATOR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "room-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, contest);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, pane);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, lobby);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, panel);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, spectator);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, code_page);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, countdown);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, watching);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, bar);
  gtk_widget_class_bind_template_child (widget_class, LlkRoomScreen, flights);
}

static void
llk_room_screen_init (LlkRoomScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_page_layout_size_words (GTK_WIDGET (self->countdown));
  g_signal_connect_after (self, "map", G_CALLBACK (introduce_page), NULL);
  self->status = g_simple_action_new ("status", NULL);
  g_signal_connect_object (self->status, "activate", G_CALLBACK (say_page), self, G_CONNECT_SWAPPED);
}

LlkScreen *
llk_room_screen_new (LlkRoomClient *client, const LlkGame *game, LlkGameManager *manager)
{
  LlkRoomScreen *self = g_object_new (LLK_TYPE_ROOM_SCREEN, NULL);
  GSettings *settings = llk_game_manager_get_settings (manager);

  self->client = g_object_ref (client);
  self->game = game;
  self->manager = manager;
  llk_game_messages_follow_view (get_messages (LLK_SCREEN (self)), llk_board_pane_get_area (self->pane), game,
                                 settings);
  llk_board_pane_set_game (self->pane, game, settings);
  llk_contest_view_set_game (self->contest, game, settings);
  llk_room_lobby_set_client (self->lobby, client, game);
  llk_room_bar_set_client (self->bar, client);
  llk_spectator_view_set_client (self->spectator, client, game, settings);
  g_signal_connect_swapped (self->spectator, "settled", G_CALLBACK (update), self);
  if (llk_room_client_get_kind (client) == LLK_ROOM_HOSTED)
    {
      self->wait = llk_guest_wait_new (llk_room_client_get_context (client)->clock);
      g_signal_connect_swapped (self->wait, "overdue", G_CALLBACK (update), self);
    }

  self->boards = llk_room_boards_new (client, game, self->contest, self->pane);
  g_signal_connect_swapped (self->boards, "settled", G_CALLBACK (update), self);
  g_signal_connect_swapped (client, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (client, "event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (client, "refused", G_CALLBACK (on_refused), self);
  llk_room_commands_add (LLK_SCREEN (self), client);
  self->news = llk_room_news_new (client);
  g_signal_connect_swapped (self->news, "announcement", G_CALLBACK (llk_game_messages_announce),
                            get_messages (LLK_SCREEN (self)));
  update (self);
  return LLK_SCREEN (self);
}
