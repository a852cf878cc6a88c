#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-window.h"

static void
settle (LlkWindow *window)
{
  while (llk_board_get_busy (window_get_board (window))
         || gtk_widget_get_width (GTK_WIDGET (window_get_area (window))) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
click (LlkWindow *window, LlkCell cell, LlkButton button)
{
  const LlkView *view = llk_board_area_get_view (window_get_area (window));
  const LlkGrid grid = view->klass->get_grid (view);
  const LlkPoint point = llk_rect_center (llk_grid_rect (&grid, cell.column, cell.row));

  llk_board_area_send (window_get_area (window), &(LlkInput){ LLK_INPUT_PRESS, point, button });
  llk_board_area_send (window_get_area (window), &(LlkInput){ LLK_INPUT_RELEASE, point, button });
}

static void
count (guint *counter)
{
  (*counter)++;
}

/* The main loop does not turn between the clicks, so all but the first meet a busy board. */
static void
test_clicks_wait_for_the_first_deal (gconstpointer application)
{
  LlkWindow *window = llk_application_get_window ((LlkApplication *) application, NULL);
  const LlkMinesState *state;
  guint n_refusals = 0;

  llk_window_show_game (window, "mines");
  g_action_group_activate_action (G_ACTION_GROUP (window), "new-game", NULL);
  llk_window_present (window);
  settle (window);
  g_signal_connect_swapped (window_get_board (window), "rejected", G_CALLBACK (count), &n_refusals);

  click (window, LLK_CELL (4, 4), LLK_BUTTON_PRIMARY);
  g_assert_true (llk_board_get_busy (window_get_board (window)));
  click (window, LLK_CELL (5, 4), LLK_BUTTON_PRIMARY);
  for (int row = 0; row < 9; row++)
    for (int column = 0; column < 9; column++)
      click (window, LLK_CELL (column, row), LLK_BUTTON_SECONDARY);
  settle (window);

  /* The neighbour was open by then, which is no mistake, and each cell still covered has its flag. */
  state = (const LlkMinesState *) llk_board_get_match (window_get_board (window))->state;
  g_assert_cmpint (state->seen->width * state->seen->height, ==, 81);
  g_assert_cmpuint (n_refusals, ==, 0);
  for (int i = 0; i < 81 && state->status == LLK_STATUS_PLAYING; i++)
    g_assert_cmpint (state->marks[i] == LLK_MINES_MARK_FLAG, ==, state->seen->cells[i] == LLK_MINES_COVERED);
  g_assert_cmpint (state->status, !=, LLK_STATUS_LOST);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_an_arrow_key_before_a_chooser_is_laid_out (gconstpointer application)
{
  LlkWindow *window = llk_application_get_window ((LlkApplication *) application, NULL);
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *sheet;
  GtkWidget *card;

  llk_window_present (window);
  settle (window);
  g_action_group_activate_action (G_ACTION_GROUP (window), "choose", g_variant_new_string ("layout"));
  sheet = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  card = gtk_window_get_focus (sheet);
  g_assert_true (GTK_IS_FLOW_BOX_CHILD (card));

  /* It must return. Whether the focus can move this early differs between versions of GTK. */
  g_signal_emit_by_name (sheet, "move-focus", GTK_DIR_DOWN);
  g_assert_true (GTK_IS_FLOW_BOX_CHILD (gtk_window_get_focus (sheet)));
  gtk_window_destroy (sheet);
  g_object_unref (sheet);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The task that GTK 4.8 loses on a failed read holds the clipboard. */
static void
test_pasting_nothing_leaks_nothing (gconstpointer application)
{
  LlkWindow *window = llk_application_get_window ((LlkApplication *) application, NULL);
  const GObject *clipboard = G_OBJECT (gtk_widget_get_clipboard (GTK_WIDGET (window)));
  guint n_references;

  llk_window_present (window);
  settle (window);
  n_references = clipboard->ref_count;
  g_action_group_activate_action (G_ACTION_GROUP (window), "paste-code", NULL);
  g_assert_cmpuint (clipboard->ref_count, <=, n_references);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (LlkApplication) application = NULL;

  g_test_init (&argc, &argv, NULL);
  application = llk_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_add_data_func ("/window/clicks-wait-for-the-first-deal", application,
                        test_clicks_wait_for_the_first_deal);
  g_test_add_data_func ("/window/an-arrow-key-before-a-chooser-is-laid-out", application,
                        test_an_arrow_key_before_a_chooser_is_laid_out);
  g_test_add_data_func ("/window/pasting-nothing-leaks-nothing", application,
                        test_pasting_nothing_leaks_nothing);
  return g_test_run ();
}
