/* In German and with text of 16 points, the screens have nothing that is cut off or overlaps. */

#include "config.h"
#include "games/blocks/play/llk-blocks-rules.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-window.h"
#include "model/activities/llk-level-progress.h"
#include "model/room/llk-guest-wait.h"
#include "model/store/llk-settings.h"
#include "ui/dialogs/llk-theme-editor.h"
#include "ui/invite/llk-qr-code.h"
#include "ui/map/llk-finale-screen.h"
#include "ui/map/llk-map-screen.h"
#include "ui/map/llk-reward-button.h"
#include "ui/room/llk-room-lobby.h"
#include "ui/room/llk-room-screen.h"
#include "ui/spectator/llk-seat-board.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#include <glib/gi18n.h>
#include <locale.h>

#define SLACK 6 /* some lines of text are set this much closer than their height */

static LlkWindow *window;
static guint n_checked;

static void
count_frame (guint *n_frames)
{
  (*n_frames)++;
}

static void
wait_for_frame (gpointer widget)
{
  GdkFrameClock *clock;
  guint n_frames = 0;

  while (!gtk_widget_get_mapped (widget) || llk_board_get_busy (window_get_board (window)))
    g_main_context_iteration (NULL, TRUE);
  clock = gtk_widget_get_frame_clock (widget);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &n_frames);
  gtk_widget_queue_draw (widget);
  while (n_frames == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &n_frames);
}

static const char *
get_text (GtkWidget *widget)
{
  if (LLK_IS_FIT_LABEL (widget))
    return llk_fit_label_get_text (LLK_FIT_LABEL (widget));
  if (GTK_IS_LABEL (widget))
    return gtk_label_get_text (GTK_LABEL (widget));
  return GTK_IS_BUTTON (widget) ? "a button" : "";
}

/* The labels and buttons that can be seen. */
static void
gather (GtkWidget *widget, GPtrArray *parts)
{
  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0)
    return;
  if (*get_text (widget) != '\0')
    g_ptr_array_add (parts, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather (child, parts);
}

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

static gboolean
has_whole_words (GtkWidget *widget)
{
  PangoLayout *layout;
  const char *text;
  int n_attributes = 0;

  if (!GTK_IS_LABEL (widget))
    return !LLK_IS_FIT_LABEL (widget) || !llk_fit_label_is_cut (LLK_FIT_LABEL (widget));
  layout = gtk_label_get_layout (GTK_LABEL (widget));
  text = pango_layout_get_text (layout);
  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      const glong start = g_utf8_strlen (text, pango_layout_get_line_readonly (layout, i)->start_index);

      if (!pango_layout_get_log_attrs_readonly (layout, &n_attributes)[start].is_line_break)
        return FALSE;
    }
  return !pango_layout_is_ellipsized (layout);
}

static gboolean
is_inside (GtkWidget *part, GtkWidget *root)
{
  const graphene_rect_t box = get_bounds (part);

  return box.origin.x >= -1 && box.origin.x + box.size.width <= (float) gtk_widget_get_width (root) + 1
         && (gtk_widget_get_ancestor (part, GTK_TYPE_VIEWPORT) != NULL
             || (box.origin.y >= -1
                 && box.origin.y + box.size.height <= (float) gtk_widget_get_height (root) + 1));
}

static gboolean
overlap (GtkWidget *one, GtkWidget *other)
{
  const graphene_rect_t first = get_bounds (one);
  const graphene_rect_t second = get_bounds (other);
  graphene_rect_t shared;

  return !gtk_widget_is_ancestor (other, one)
         && gtk_widget_get_ancestor (one, GTK_TYPE_VIEWPORT)
                == gtk_widget_get_ancestor (other, GTK_TYPE_VIEWPORT)
         && graphene_rect_intersection (&first, &second, &shared) && shared.size.width > SLACK
         && shared.size.height > SLACK;
}

static void
complain (const char *scene, const char *text, const char *fault)
{
  g_test_message ("%s: “%s” %s", scene, text, fault);
  g_test_fail ();
}

static void
check (const char *scene, gpointer root)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  g_test_message ("%s", scene);
  wait_for_frame (root);
  wait_for_frame (root);
  gather (root, parts);
  n_checked += parts->len;
  if (gtk_widget_get_width (root) > gtk_widget_get_width (GTK_WIDGET (window)))
    complain (scene, "the dialog", "is wider than the window");
  for (guint i = 0; i < parts->len; i++)
    {
      GtkWidget *part = parts->pdata[i];

      if (!has_whole_words (part) || !is_inside (part, root))
        complain (scene, get_text (part), "is cut off");
      for (guint k = i + 1; k < parts->len; k++)
        if (overlap (part, parts->pdata[k]))
          complain (scene, get_text (part), "overlaps its neighbour");
    }
}

static void
act (const char *name, const char *value)
{
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), name));
  g_action_group_activate_action (G_ACTION_GROUP (window), name,
                                  value != NULL ? g_variant_new_string (value) : NULL);
  while (llk_board_get_busy (window_get_board (window)))
    g_main_context_iteration (NULL, TRUE);
}

static void
unfold_rows (const char *scene, GtkWidget *widget)
{
  if (ADW_IS_EXPANDER_ROW (widget))
    {
      adw_expander_row_set_expanded (ADW_EXPANDER_ROW (widget), TRUE);
      check (scene, gtk_widget_get_root (widget));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    unfold_rows (scene, child);
}

static void
visit (const char *name, const char *value)
{
  g_autofree char *scene = g_strjoin (" ", name, value, NULL);
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) top = NULL;

  act (name, value);
  top = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  check (scene, top);
  unfold_rows (scene, GTK_WIDGET (top));
  if (top != GTK_WINDOW (window))
    gtk_window_destroy (top);
}

static void
open_board (const char *text)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "board.txt", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  act ("open-path", path);
}

/* A run of Arcade whose only stage is A B B A. */
static void
open_run (int pair_ms)
{
  g_autofree char *text = g_strdup_printf ("lianliankan 1\ngame link\norigin fresh\noption mode arcade\n"
                                           "option columns 4\noption rows 1\noption kinds 2\n"
                                           "option lives 2\noption hints 4\noption pair-ms %d\n"
                                           "option refund-ms 1000\noption combo-ms 60000\n"
                                           "option max-combo 10\noption pair-points 10\n"
                                           "option second-points 0\ndeal 4 1 0 1 2 3 3 2 1 2 0 3\nend\n",
                                           pair_ms);

  open_board (text);
  llk_session_resume (window_get_session (window));
}

static void
wait_for_phase (LlkPhase phase)
{
  while (llk_session_get_shown_phase (window_get_session (window)) != phase)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_result (void)
{
  while (!llk_session_get_standing (window_get_session (window))->is_final)
    g_main_context_iteration (NULL, TRUE);
  wait_for_phase (LLK_PHASE_OVER);
}

static void
link_pair (LlkCell from, LlkCell to)
{
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, (LlkLinkPair){ from, to });

  llk_session_submit (window_get_session (window), &move);
}

static void
link_quickly (guint n_pairs)
{
  const LlkLinkState *state = (const LlkLinkState *) llk_board_get_match (window_get_board (window))->state;
  g_autoptr (GArray) line = llk_link_proof_follow (state->proof, state->field);

  for (guint i = 0; i < MIN (n_pairs, line->len - 1); i++)
    link_pair (g_array_index (line, LlkLinkPair, i).from, g_array_index (line, LlkLinkPair, i).to);
}

static void
play_to_the_end (void)
{
  llk_session_resume (window_get_session (window));
  wait_for_phase (LLK_PHASE_PLAYING);
  llk_advisor_start_showing (llk_session_get_advisor (window_get_session (window)), 1);
  wait_for_result ();
}

static void
visit_menus (void)
{
  static const char *const places[][2] = {
    { "home" },
    { "enter", "free" },
    { "enter", "race" },
    { "enter", "together" },
    { "join-room", "127.0.0.1:1/r/ABCD1234" },
    { "enter", "puzzles" },
    { "map" },
    { "rewards" },
    { "calendar" },
    { "preferences" },
    { "help" },
    { "shortcuts" },
    { "records" },
    { "choose", "theme" },
    { "choose", "layout" },
    { "choose", "stage" },
    { "enter", "arcade" },
    { "enter", "blocks" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    visit (places[i][0], places[i][1]);
}

static void
visit_levels (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  const guint n_windows = g_list_model_get_n_items (windows);
  g_autoptr (GtkWindow) dialog = NULL;

  open_board ("# Winterwald\n1 1\n---\nA B\nB A\n");
  while (
      !LLK_IS_MAP_SCREEN (llk_window_get_screen (window))
      || !llk_message_bar_holds (llk_screen_get_messages (llk_window_get_screen (window)), LLK_SLOT_POSITION))
    g_main_context_iteration (NULL, TRUE);
  check ("a pack", window);
  g_action_group_activate_action (G_ACTION_GROUP (window), "edit-level", g_variant_new_int32 (1));
  gtk_widget_activate_action (GTK_WIDGET (llk_window_get_screen (window)), "level.save", NULL);
  while (g_list_model_get_n_items (windows) == n_windows)
    g_main_context_iteration (NULL, TRUE);
  dialog = g_list_model_get_item (windows, n_windows);
  check ("saving a level", dialog);
  gtk_window_destroy (dialog);
  check ("the editor", window);
}

static void
visit_boards (void)
{
  act ("game", "link");
  act ("mode", "arcade");
  llk_session_resume (window_get_session (window));
  check ("arcade", window);
  visit ("pause", NULL);
  visit ("level", "1");
  llk_session_resume (window_get_session (window));
  check ("a level", window);
  link_quickly (11);
  check ("a combo", window);
  play_to_the_end ();
  check ("a level's result", window);
  visit ("watch", NULL);
  act ("game", "link");
  visit ("grade", "easy");
  play_to_the_end ();
  check ("a puzzle's result", window);

  act ("mode", "daily");
  act ("difficulty", "beginner");
  play_to_the_end ();
  check ("the daily result", window);
  act ("mode", "relaxed");
  act ("difficulty", "beginner");
  visit ("race", "gentle");
  play_to_the_end ();
  check ("a race's result", window);
  act ("mode", "relaxed");

  open_board ("A B . A\nB A . A\n");
  link_pair (LLK_CELL (3, 0), LLK_CELL (3, 1));
  check ("stuck", window);
  act ("why", NULL);
  while (!llk_message_bar_needs_whole_bar (llk_screen_get_messages (llk_window_get_screen (window))))
    g_main_context_iteration (NULL, TRUE);
  check ("why", window);
  visit ("new-game", NULL);

  act ("game", "mines");
  visit ("new-game", NULL);
  play_to_the_end ();
  check ("a win in mines", window);
  open_board ("*...\n....\n....\n");
  play_to_the_end ();
  check ("a loss in mines", window);
}

/* A won run of Arcade, cut off before the last event that contains @event. */
static void
open_won_run_before (const char *event)
{
  g_autofree char *text = NULL;
  g_autofree char *part = NULL;
  char *cut;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "fixtures", "link-2-arcade-shapes.llk", NULL), &text, NULL, NULL));
  cut = g_strrstr_len (text, g_strrstr (text, event) - text, "\n");
  part = g_strdup_printf ("%.*s\nend\n", (int) (cut - text), text);
  open_board (part);
}

static void
visit_timed_results (void)
{
  const LlkMove drop = { LLK_BLOCKS_VERB_PRESS, { LLK_BLOCKS_KEY_HARD_DROP } };

  open_run (60000);
  wait_for_phase (LLK_PHASE_PLAYING);
  link_pair (LLK_CELL (1, 0), LLK_CELL (2, 0));
  link_pair (LLK_CELL (0, 0), LLK_CELL (3, 0));
  wait_for_phase (LLK_PHASE_BETWEEN);
  check ("between stages", window);
  open_run (100);
  wait_for_result ();
  check ("the end of a run", window);
  open_won_run_before (" stage ");
  wait_for_phase (LLK_PHASE_BETWEEN);
  check ("before the final stage", window);
  open_won_run_before (" link ");
  wait_for_phase (LLK_PHASE_PLAYING);
  link_pair (LLK_CELL (3, 3), LLK_CELL (4, 3));
  wait_for_result ();
  check ("a won run", window);

  act ("game", "blocks");
  act ("new-game", NULL);
  llk_session_resume (window_get_session (window));
  wait_for_phase (LLK_PHASE_PLAYING);
  check ("blocks", window);
  while (llk_session_get_phase (window_get_session (window)) == LLK_PHASE_PLAYING)
    {
      llk_session_submit (window_get_session (window), &drop);
      g_main_context_iteration (NULL, FALSE);
    }
  wait_for_result ();
  check ("a result in blocks", window);
}

static LlkRoomClient *
show_room (LlkRoomKind kind, const char *url)
{
  LlkGameManager *manager = llk_window_get_manager (window);
  LlkRoomClient *client = llk_room_client_new (llk_game_manager_get_context (manager), kind, url);

  llk_window_show (window, llk_room_screen_new (client, llk_window_get_game (window), manager));
  check ("an opening room", window);
  while (llk_room_client_get_status (client) == LLK_ROOM_OPENING)
    g_main_context_iteration (NULL, TRUE);
  return client;
}

static void
wait_for_room_phase (LlkRoomClient *client, LlkRoomPhase phase)
{
  while (llk_room_client_get_state (client)->phase != phase)
    g_main_context_iteration (NULL, TRUE);
}

static void
gather_type (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (gtk_widget_get_mapped (widget) && G_OBJECT_TYPE (widget) == type)
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather_type (child, type, found);
}

/* Those that can be seen, of which there must be @count. */
static GPtrArray *
list_widgets (GType type, guint count)
{
  GPtrArray *found = g_ptr_array_new ();

  gather_type (GTK_WIDGET (window), type, found);
  g_assert_cmpuint (found->len, ==, count);
  return found;
}

/* The QR code is whole in view, and takes @share of the window's height at least. */
static void
check_with_code (const char *scene, double share)
{
  g_autoptr (GPtrArray) codes = NULL;
  GtkWidget *frame;
  graphene_rect_t code;
  graphene_rect_t view;

  check (scene, window);
  codes = list_widgets (LLK_TYPE_QR_CODE, 1);
  frame = gtk_widget_get_ancestor (codes->pdata[0], GTK_TYPE_VIEWPORT);
  code = get_bounds (codes->pdata[0]);
  view = get_bounds (frame != NULL ? frame : GTK_WIDGET (window));
  g_assert_true (graphene_rect_contains_rect (&view, &code));
  g_assert_cmpfloat (MIN (code.size.width, code.size.height), >=,
                     share * gtk_widget_get_height (GTK_WIDGET (window)));
}

static void
visit_invitation (LlkRoomClient *client)
{
  GtkWidget *screen = GTK_WIDGET (llk_window_get_screen (window));
  g_autofree char *causes = llk_guest_wait_explain (llk_room_client_get_url (client));
  g_autoptr (GPtrArray) lobbies = list_widgets (LLK_TYPE_ROOM_LOBBY, 1);

  llk_room_lobby_show_causes (lobbies->pdata[0], causes);
  llk_room_client_act (
      client, (LlkRoomAction){ LLK_ROOM_DO_SET, .settings.difficulty = 2, .sets = LLK_ROOM_SETS_DIFFICULTY });
  while (llk_room_client_get_state (client)->settings.difficulty != 2)
    g_main_context_iteration (NULL, TRUE);
  check_with_code ("a lobby with advice", 0.3);
  gtk_widget_activate_action (screen, "screen.show-code", NULL);
  check_with_code ("the large code", 0.45);
  gtk_widget_activate_action (screen, "screen.hide-code", NULL);
}

/* As a guest who comes too late for the round of @host. */
static void
visit_scoreboard (LlkRoomClient *host)
{
  g_autoptr (LlkRoomClient) guest = show_room (LLK_ROOM_JOINED, llk_room_client_get_url (host));

  for (int n_boards = LLK_ROOM_MAX_SEATS - 1; n_boards >= 2; n_boards--)
    {
      g_autoptr (GPtrArray) boards = NULL;

      while (llk_room_state_count_seats (llk_room_client_get_state (guest)) > n_boards + 1)
        g_main_context_iteration (NULL, TRUE);
      check ("a scoreboard", window);
      boards = list_widgets (LLK_TYPE_SEAT_BOARD, n_boards);
      for (int i = 0; i < n_boards; i++)
        {
          g_assert_true (is_inside (boards->pdata[i], GTK_WIDGET (window)));
          g_assert_cmpint (gtk_widget_get_width (boards->pdata[i]), ==,
                           gtk_widget_get_width (boards->pdata[0]));
          g_assert_cmpint (gtk_widget_get_height (boards->pdata[i]), ==,
                           gtk_widget_get_height (boards->pdata[0]));
          for (int k = 0; k < i; k++)
            g_assert_false (overlap (boards->pdata[i], boards->pdata[k]));
        }
      llk_room_client_act (host, (LlkRoomAction){ LLK_ROOM_DO_REMOVE, .seat = n_boards });
    }
  llk_room_client_leave (guest);
  g_signal_emit_by_name (guest, "changed");
  check ("a room that has ended", window);
}

static void
visit_room (void)
{
  g_autoptr (LlkRoomClient) client = NULL;

  act ("game", "link");
  client = show_room (LLK_ROOM_HOSTED, NULL);
  g_assert_true (llk_room_client_is_host (client));
  visit_invitation (client);
  for (int i = 1; i < LLK_ROOM_MAX_SEATS; i++)
    llk_room_client_act (client, (LlkRoomAction){ LLK_ROOM_DO_ADD_COMPUTER, .what = i % 2 });
  while (llk_room_state_count_seats (llk_room_client_get_state (client)) < LLK_ROOM_MAX_SEATS)
    g_main_context_iteration (NULL, TRUE);
  check ("a lobby", window);
  llk_room_client_act (client, (LlkRoomAction){ LLK_ROOM_DO_REMOVE, .seat = LLK_ROOM_MAX_SEATS });
  llk_room_client_act (client, (LlkRoomAction){ LLK_ROOM_DO_START });
  wait_for_room_phase (client, LLK_ROOM_COUNTDOWN);
  check ("a round", window);
  visit_scoreboard (client);
  llk_room_client_leave (client);
}

static GtkWidget *
get_editor_part (GtkWindow *editor, const char *id)
{
  return GTK_WIDGET (gtk_widget_get_template_child (GTK_WIDGET (editor), G_OBJECT_TYPE (editor), id));
}

static void
visit_theme_editor (void)
{
  g_autoptr (GFile) folder =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "pictures", "tall-tiles", NULL));
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) editor = NULL;
  GtkFlowBox *tiles;

  llk_theme_editor_present (GTK_WIDGET (window), NULL, &(GSList){ folder });
  editor = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  tiles = GTK_FLOW_BOX (get_editor_part (editor, "tiles"));
  while (gtk_flow_box_get_child_at_index (tiles, 0) == NULL
         || gtk_widget_get_visible (get_editor_part (editor, "importing")))
    g_main_context_iteration (NULL, TRUE);
  check ("the theme editor", editor);
  g_signal_emit_by_name (tiles, "child-activated", gtk_flow_box_get_child_at_index (tiles, 0));
  check ("a crop", editor);
  g_assert_true (gtk_widget_get_mapped (get_editor_part (editor, "crop")));
  gtk_window_destroy (editor);
}

static GdkSurface *
resize (int width, int height)
{
  const gint64 deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_SECOND;
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  while (gdk_surface_get_width (surface) != width && g_get_monotonic_time () < deadline)
    wait_for_frame (window);
  return surface;
}

static void
test_everything_fits (gconstpointer data)
{
  const GtkRequisition *size = data;
  GdkSurface *surface = resize (size->width, size->height);

  n_checked = 0;
  act ("game", "link");
  visit_menus ();
  visit_theme_editor ();
  visit_levels ();
  visit_boards ();
  visit_timed_results ();
  visit_room ();

  /* A window grows when what it holds does not fit. */
  g_assert_cmpint (gdk_surface_get_width (surface), ==, size->width);
  g_assert_cmpint (gdk_surface_get_height (surface), ==, size->height);
  g_assert_cmpuint (n_checked, >, 500);
}

static GPtrArray *
list_parts_at_width (GtkWidget *widget, int width)
{
  GPtrArray *parts = g_ptr_array_new ();

  llk_widget_put (widget, (GtkAllocation){ 0, 0, width, llk_widget_get_natural_height (widget, -1) });
  gather (widget, parts);
  return parts;
}

static void
test_the_reward_button_shrinks_to_a_number (void)
{
  GtkWidget *button = llk_reward_button_new (llk_window_get_managers (window)->pdata[0]);
  GtkWindow *holder = g_object_new (GTK_TYPE_WINDOW, "child", button, NULL);
  g_autoptr (GPtrArray) wide = NULL;
  g_autoptr (GPtrArray) narrow = NULL;

  gtk_window_present (holder);
  wait_for_frame (holder);
  wide = list_parts_at_width (button, llk_widget_get_natural_size (button).width);
  narrow = list_parts_at_width (button, 0);
  g_assert_cmpuint (wide->len, ==, 3);
  g_assert_cmpstr (get_text (wide->pdata[1]), ==, _ ("Rainbow Line"));
  g_assert_cmpuint (narrow->len, ==, 2);
  g_assert_cmpstr (get_text (narrow->pdata[1]), ==, "+10★");
  gtk_window_destroy (holder);
}

/* Its stars open every level, so this runs last. */
static void
test_the_finale_fits (void)
{
  static const GtkRequisition sizes[] = { { 360, 400 }, { 800, 560 } };
  LlkActivity *journey;

  act ("game", "link");
  journey = llk_game_manager_find (llk_window_get_manager (window), "journey");
  for (int level = 1; level <= 100; level++)
    llk_level_progress_add (journey, level, (LlkAward){ 2, 400000 });
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      GdkSurface *surface = resize (sizes[i].width, sizes[i].height);

      visit ("finale", NULL);
      g_assert_true (LLK_IS_FINALE_SCREEN (llk_window_get_screen (window)));
      g_assert_cmpint (gdk_surface_get_width (surface), ==, sizes[i].width);
    }
}

static GArray *
list_bounds (void)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  GArray *bounds = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));

  wait_for_frame (window);
  gather (GTK_WIDGET (llk_window_get_screen (window)), parts);
  for (guint i = 0; i < parts->len; i++)
    if (!LLK_IS_FIT_LABEL (parts->pdata[i])
        && gtk_widget_get_ancestor (parts->pdata[i], LLK_TYPE_NOTICE) == NULL)
      g_array_append_vals (bounds, (graphene_rect_t[]){ get_bounds (parts->pdata[i]) }, 1);
  return bounds;
}

static void
test_a_result_stays_in_place (void)
{
  static const LlkStanding standings[] = {
    { .is_final = TRUE },
    { .is_final = TRUE, .has_best = TRUE, .best = 9000000, .is_record = TRUE, .wins = 40, .clean_wins = 40 },
  };
  g_autoptr (GArray) first = NULL;

  resize (800, 1080);
  act ("game", "link");
  open_board ("A A\n");
  link_pair (LLK_CELL (0, 0), LLK_CELL (1, 0));
  first = list_bounds ();
  g_assert_cmpuint (first->len, >=, 4);
  for (gsize i = 0; i < G_N_ELEMENTS (standings); i++)
    {
      g_autoptr (GArray) later = NULL;

      llk_session_set_standing (window_get_session (window), &standings[i]);
      if (i > 0)
        act ("copy-code", NULL);
      later = list_bounds ();
      g_assert_cmpmem (later->data, later->len * sizeof (graphene_rect_t), first->data,
                       first->len * sizeof (graphene_rect_t));
    }
}

int
main (int argc, char **argv)
{
  static const GtkRequisition sizes[] = { { 360, 400 }, { 800, 560 }, { 1920, 1080 } };
  g_autoptr (LlkApplication) application = NULL;
  g_autoptr (GSettings) preferences = NULL;

  g_setenv ("LANGUAGE", "de", TRUE);
  g_test_init (&argc, &argv, NULL);
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("LLK_LOCALE_DIR"));
  textdomain (GETTEXT_PACKAGE);
  g_assert_cmpstr (_ ("New Game"), ==, "Neues Spiel");

  preferences = llk_settings_new (NULL);
  g_settings_set_boolean (preferences, "sound", FALSE);
  application = llk_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 16", "gtk-enable-animations", FALSE,
                NULL);
  window = llk_application_get_window (application, NULL);
  llk_window_present (window);
  wait_for_frame (window);

  g_test_add_func ("/layout/a-result-stays-in-place", test_a_result_stays_in_place);
  g_test_add_func ("/layout/the-reward-button-shrinks-to-a-number",
                   test_the_reward_button_shrinks_to_a_number);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *path = g_strdup_printf ("/layout/%dx%d", sizes[i].width, sizes[i].height);

      g_test_add_data_func (path, &sizes[i], test_everything_fits);
    }
  g_test_add_func ("/layout/the-finale-fits", test_the_finale_fits);
  return g_test_run ();
}
