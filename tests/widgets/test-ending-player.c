/* How the window holds a result back, and what cuts that short. The main loop turns only where a test says,
 * so no ending can run out by itself. */

#include "games/link/play/llk-link-rules.h"
#include "llk-test-window.h"

static LlkApplication *application;
static LlkWindow *window;

static LlkPhase
get_shown_phase (void)
{
  return llk_session_get_shown_phase (window_get_session (window));
}

static const LlkView *
get_view (void)
{
  return llk_board_area_get_view (window_get_area (window));
}

static gboolean
shows_result (void)
{
  return gtk_widget_get_visible (GTK_WIDGET (gtk_widget_get_template_child (
      GTK_WIDGET (llk_window_get_screen (window)), LLK_TYPE_PLAY_SCREEN, "overlay")));
}

static void
open_board (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "board.txt", NULL);

  g_assert_true (g_file_set_contents (path, "A . A\n", -1, NULL));
  g_action_group_activate_action (G_ACTION_GROUP (window), "open-path", g_variant_new_string (path));
  while (llk_session_get_phase (window_get_session (window)) != LLK_PHASE_PLAYING
         || gtk_widget_get_width (GTK_WIDGET (window_get_area (window))) == 0)
    g_main_context_iteration (NULL, TRUE);
}

/* Returns the time just before the last move. */
static gint64
win (void)
{
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, (LlkLinkPair){ { 0, 0 }, { 2, 0 } });
  gint64 before;

  open_board ();
  before = g_get_monotonic_time ();
  llk_session_submit (window_get_session (window), &move);
  g_assert_cmpint (llk_session_get_phase (window_get_session (window)), ==, LLK_PHASE_OVER);
  g_assert_false (shows_result ());
  return before;
}

/* A key, or for 0 a click in the screen's corner. */
static void
press (guint keyval)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (GTK_WIDGET (llk_window_get_screen (window)));
  gboolean is_handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers) && !is_handled; i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (keyval == 0 && GTK_IS_GESTURE_CLICK (controller))
        g_signal_emit_by_name (controller, "pressed", 1, 5.0, 5.0);
      else if (keyval != 0 && GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", keyval, 0, 0, &is_handled);
    }
}

static void
test_the_result_follows_the_sequence (void)
{
  gboolean saw_sequence = FALSE;

  win ();
  while (!shows_result ())
    {
      saw_sequence |= get_view ()->ending.size == LLK_ENDING_WIN;
      g_main_context_iteration (NULL, TRUE);
    }
  g_assert_true (saw_sequence);
  g_assert_false (llk_ending_is_on (&get_view ()->ending));
}

/* A press that comes too soon is ignored, and one after the skip is too soon for a new game. */
static void
test_skipping (gconstpointer key)
{
  const gint64 before = win ();
  guint n_ignored = 0;

  for (press (GPOINTER_TO_UINT (key)); !shows_result (); press (GPOINTER_TO_UINT (key)))
    {
      g_assert_cmpuint (n_ignored++, <, 100);
      g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }
  g_assert_cmpint (g_get_monotonic_time () - before, >=, 250 * G_TIME_SPAN_MILLISECOND);
  press (GPOINTER_TO_UINT (key));
  g_assert_false (llk_ending_is_on (&get_view ()->ending));
  g_assert_false (llk_board_get_busy (window_get_board (window)));
  g_assert_cmpint (get_shown_phase (), ==, LLK_PHASE_OVER);
}

static void
press_enter_at_the_result (void)
{
  if (get_shown_phase () == LLK_PHASE_OVER)
    press (GDK_KEY_Return);
}

static void
test_a_key_just_too_late_to_skip_keeps_the_result (void)
{
  gulong id;

  win ();
  id = g_signal_connect (window_get_session (window), "notify::phase", press_enter_at_the_result, NULL);
  while (!shows_result ())
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (window_get_session (window), id);
  g_assert_false (llk_board_get_busy (window_get_board (window)));
  g_assert_cmpint (get_shown_phase (), ==, LLK_PHASE_OVER);
}

static void
test_another_game_cuts_it_short (void)
{
  win ();
  g_action_group_activate_action (G_ACTION_GROUP (window), "restart", NULL);
  g_assert_cmpuint (((const LlkLinkState *) get_view ()->state)->n_tiles, ==, 2);
  g_assert_false (llk_ending_is_on (&get_view ()->ending));
  g_assert_cmpint (get_shown_phase (), ==, LLK_PHASE_PLAYING);
}

static void
test_a_late_record_makes_it_grand (void)
{
  win ();
  while (get_view ()->ending.size != LLK_ENDING_WIN)
    g_main_context_iteration (NULL, TRUE);
  llk_session_set_standing (window_get_session (window),
                            &(LlkStanding){ .is_known = TRUE, .is_final = TRUE, .is_record = TRUE });
  g_assert_cmpint (get_view ()->ending.size, ==, LLK_ENDING_GRAND);
}

static void
test_leaving_cuts_it_short (void)
{
  win ();
  llk_screen_leave (llk_window_get_screen (window), LLK_AWAY_IN_DIALOG);
  g_assert_true (shows_result ());
}

static void
check_still (const char *setting, int value)
{
  g_object_set (gtk_settings_get_default (), setting, value, NULL);
  win ();
  while (!shows_result ())
    {
      g_assert_false (llk_ending_is_on (&get_view ()->ending));
      g_main_context_iteration (NULL, TRUE);
    }
  gtk_settings_reset_property (gtk_settings_get_default (), setting);
}

static void
test_nothing_moves_where_the_desktop_asks (void)
{
  check_still ("gtk-enable-animations", FALSE);
#if GTK_CHECK_VERSION(4, 22, 0)
  check_still ("gtk-interface-reduced-motion", GTK_REDUCED_MOTION_REDUCE);
#endif
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  application = llk_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  window = llk_application_get_window (application, NULL);
  llk_window_present (window);
  g_test_add_func ("/ending-player/the-result-follows-the-sequence", test_the_result_follows_the_sequence);
  g_test_add_func ("/ending-player/a-key-just-too-late-keeps-the-result",
                   test_a_key_just_too_late_to_skip_keeps_the_result);
  g_test_add_data_func ("/ending-player/a-click-skips", NULL, test_skipping);
  g_test_add_data_func ("/ending-player/enter-skips", GUINT_TO_POINTER (GDK_KEY_Return), test_skipping);
  g_test_add_data_func ("/ending-player/escape-skips", GUINT_TO_POINTER (GDK_KEY_Escape), test_skipping);
  g_test_add_func ("/ending-player/another-game-cuts-it-short", test_another_game_cuts_it_short);
  g_test_add_func ("/ending-player/a-late-record-makes-it-grand", test_a_late_record_makes_it_grand);
  g_test_add_func ("/ending-player/leaving-cuts-it-short", test_leaving_cuts_it_short);
  g_test_add_func ("/ending-player/nothing-moves-where-the-desktop-asks",
                   test_nothing_moves_where_the_desktop_asks);
  status = g_test_run ();
  gtk_window_destroy (GTK_WINDOW (window));
  g_object_unref (application);
  return status;
}
