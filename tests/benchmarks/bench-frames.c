/* Times the frames of sliding tiles and of Blocks. */

#include "games/blocks/play/llk-blocks-rules.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-bench-window.h"

/* Returns the median frame's processor time. */
static double
bench_link (Bench *bench, gboolean races)
{
  GSettings *settings = llk_game_manager_get_settings (llk_window_get_manager (bench->window));

  g_settings_set_string (settings, "difficulty", "custom");
  g_settings_set_string (settings, "rule", "down");
  g_settings_set_int (settings, "custom-width", 30);
  g_settings_set_int (settings, "custom-height", 16);
  start_game (bench);
  if (races)
    {
      g_action_group_activate_action (G_ACTION_GROUP (bench->window), "race",
                                      g_variant_new_string ("master"));
      wait_for_play (bench);
    }

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (GArray) moves =
          llk_link_list_moves (((const LlkLinkState *) get_match (bench)->state)->field);
      LlkMove move = { LLK_LINK_VERB_SHUFFLE };

      if (moves->len > 0)
        move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (moves, LlkLinkPair, moves->len - 1));
      llk_board_play (window_get_board (bench->window), &move);
      run_for (250);
    }
  report (races ? "The same in a race" : "Lianliankan, 30x16 tiles sliding", bench->times, 16);
  return get_percentile (bench->times, 50);
}

static void
tap (const Bench *bench, guint control)
{
  llk_board_area_send (window_get_area (bench->window),
                       &(LlkInput){ .type = LLK_INPUT_KEY_DOWN, .control = control });
  llk_board_area_send (window_get_area (bench->window),
                       &(LlkInput){ .type = LLK_INPUT_KEY_UP, .control = control });
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
bench_blocks (Bench *bench)
{
  static const LlkBlocksKey keys[] = { LLK_BLOCKS_KEY_LEFT, LLK_BLOCKS_KEY_RIGHT, LLK_BLOCKS_KEY_CLOCKWISE };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (Cost));
  LlkRandom random = llk_random_seeded (1);
  guint n_changes = 0;
  guint n_keys = 0;
  guint n_at_once = 0;

  llk_window_show_game (bench->window, "blocks");
  g_signal_connect_swapped (window_get_board (bench->window), "changed", G_CALLBACK (count), &n_changes);
  for (int game = 0; game < 4; game++)
    {
      start_game (bench);
      for (int i = 0; i < 64 && get_match (bench)->summary.status == LLK_STATUS_PLAYING; i++)
        {
          const guint before = n_changes;

          /* The model changes within the key's own event, so the next frame, whenever it comes, shows it. */
          tap (bench,
               i % 8 == 7 ? LLK_BLOCKS_KEY_HARD_DROP : keys[llk_random_below (&random, G_N_ELEMENTS (keys))]);
          n_keys++;
          n_at_once += n_changes > before;
          run_for (60);
        }
      g_array_append_vals (times, bench->times->data, bench->times->len);
    }
  report ("Blocks", times, 8);
  g_print ("Blocks: %u of %u keys took effect before the next frame\n", n_at_once, n_keys);

  start_game (bench);
  n_changes = 0;
  run_for (5000);
  g_print ("Blocks, left alone for 5 s: %u changes, %u frames\n", n_changes, bench->times->len);
  g_signal_handlers_disconnect_by_data (window_get_board (bench->window), &n_changes);
  llk_session_pause (window_get_session (bench->window));
  run_for (500);
  g_array_set_size (bench->times, 0);
  run_for (2000);
  g_print ("Blocks, paused for 2 s: %u frames\n", bench->times->len);
}

int
main (int argc, char **argv)
{
  g_autoptr (LlkApplication) application = llk_application_new ();
  Bench bench = { 0 };
  double alone;

  if (!bench_open (&bench, application, argc, argv))
    return EXIT_FAILURE;
  alone = bench_link (&bench, FALSE);
  g_print ("A frame in a race takes %.2f times as long\n", bench_link (&bench, TRUE) / alone);
  bench_blocks (&bench);
  return EXIT_SUCCESS;
}
