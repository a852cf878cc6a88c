#include "games/blocks/view/llk-blocks-view.h"
#include "llk-test-blocks.h"
#include "llk-test-view.h"
#include "paint/llk-speaking-cursor.h"

static void
on_rejected (LlkBoard *board, const GError *error)
{
  g_error ("The view sent a move that was refused: %s", error->message);
}

static const LlkBlocksState *
get_state (const Stage *stage)
{
  return ((const LlkBlocksView *) stage->view)->state;
}

/* A game that opens with I, J and L, which fill a row between them. */
static Stage *
open_game (const char *options)
{
  for (guint64 seed = 0;; seed++)
    {
      g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, options, seed);
      const LlkBlocksState *state = (const LlkBlocksState *) match->state;

      if (state->piece.shape == LLK_BLOCKS_I && state->next[0] == LLK_BLOCKS_J
          && state->next[1] == LLK_BLOCKS_L)
        {
          Stage *stage = stage_new (&llk_blocks_game, g_steal_pointer (&match));

          g_test_message ("seed %" G_GUINT64_FORMAT, seed);
          g_signal_connect (stage->board, "rejected", G_CALLBACK (on_rejected), NULL);
          return stage;
        }
    }
}

static void
restyle (Stage *stage, const char *key, const char *value)
{
  g_autoptr (LlkOptions) style = llk_options_new ();

  llk_options_set (style, key, value);
  stage->view->klass->restyle (stage->view, style);
}

static void
move_pointer (Stage *stage, double column)
{
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_MOTION, .point = stage_point (stage, column, 10) });
}

static void
clear_a_line (Stage *stage)
{
  stage_key (stage, LLK_BLOCKS_KEY_HARD_DROP);
  stage_click (stage, 1, 10);
  stage_click (stage, 10, 10);
  g_assert_cmpuint (get_state (stage)->lines, ==, 1);
}

static guint
hash_frame (Stage *stage)
{
  g_autoptr (GBytes) bytes = NULL;

  stage_draw (stage, 0);
  bytes = g_bytes_new (cairo_image_surface_get_data (stage->image),
                       (gsize) cairo_image_surface_get_stride (stage->image)
                           * cairo_image_surface_get_height (stage->image));
  return g_bytes_hash (bytes);
}

static void
test_a_clear_is_spoken_and_its_flourish_ends (void)
{
  g_autoptr (Stage) stage = open_game ("");
  g_autofree char *corner = NULL;
  gint64 next;

  g_assert_cmpint (stage_draw (stage, 0), ==, LLK_NEVER);
  clear_a_line (stage);
  g_assert_nonnull (strstr (stage->speech->str, "\n1 Line\n"));
  corner = llk_view_name_cell (stage->view, LLK_CELL (0, 19));
  g_assert_cmpstr (corner, ==, "Block, row 20, column 1");
  next = stage_draw (stage, 50);
  g_assert_cmpint (next, ==, stage->view->now);
  g_assert_cmpint (stage_draw (stage, 2000), ==, LLK_NEVER);
}

static void
test_pieces_and_columns_are_spoken (void)
{
  g_autoptr (Stage) stage = open_game ("");
  g_autofree char *status = llk_blocks_view_describe_status (stage->view);

  g_assert_cmpstr (status, ==, "I piece, columns 4 to 7. Next: J piece.");
  stage_key (stage, LLK_BLOCKS_KEY_LEFT);
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_KEY_UP, .control = LLK_BLOCKS_KEY_LEFT });
  stage_key (stage, LLK_BLOCKS_KEY_CLOCKWISE);
  g_assert_cmpstr (stage->speech->str, ==, "columns 3 to 6\ncolumn 5\n");
  stage_key (stage, LLK_BLOCKS_KEY_HARD_DROP);
  g_assert_true (g_str_has_prefix (stage->said, "J piece, columns 4 to 6. Next: "));
}

static void
test_nothing_animates_at_pace_zero (void)
{
  g_autoptr (Stage) stage = open_game ("");

  stage->view->look.pace = 0;
  clear_a_line (stage);
  g_assert_cmpint (stage_draw (stage, 0), ==, LLK_NEVER);
}

static void
test_a_nudge_does_not_take_over (void)
{
  g_autoptr (Stage) stage = open_game ("");

  move_pointer (stage, 2);
  move_pointer (stage, 2.8);
  g_assert_cmpint (get_state (stage)->pointer_column, ==, 0);
  move_pointer (stage, 8);
  g_assert_cmpint (get_state (stage)->pointer_column, ==, 8);
  stage_key (stage, LLK_BLOCKS_KEY_LEFT);
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_CANCEL });
  g_assert_cmpuint (get_state (stage)->keys_down, ==, 0);
  move_pointer (stage, 8.9);
  g_assert_cmpint (get_state (stage)->pointer_column, ==, 0);
  restyle (stage, "mouse-play", "false");
  stage_click (stage, 2, 10);
  g_assert_cmpuint (get_state (stage)->n_locked, ==, 0);
}

static void
test_repeat_settings_reach_the_rules (void)
{
  g_autoptr (Stage) stage = open_game ("");

  restyle (stage, "repeat-delay", "90");
  stage_key (stage, LLK_BLOCKS_KEY_LEFT);
  g_assert_cmpint (get_state (stage)->repeat_delay_ms, ==, 90);
}

static void
test_no_move_is_sent_after_the_end (void)
{
  g_autoptr (Stage) stage = open_game ("mode=classic");

  stage_key (stage, LLK_BLOCKS_KEY_SOFT_DROP);
  for (int i = 0; i < 40; i++)
    stage_key (stage, LLK_BLOCKS_KEY_HARD_DROP);
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_CANCEL });
  stage_click (stage, 2, 10);
  g_assert_true (llk_status_is_over (get_state (stage)->status));
  g_assert_cmpint (stage_draw (stage, 2000), ==, LLK_NEVER);
}

static void
test_each_look_differs (void)
{
  static const char *const looks[][2] = { { "theme", "glossy" }, { "theme", "bevel" },   { "theme", "neon" },
                                          { "theme", "pearls" }, { "theme", "symbols" }, { "ghost", "false" },
                                          { "previews", "3" } };
  g_autoptr (Stage) stage = open_game ("");
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      restyle (stage, looks[i][0], looks[i][1]);
      g_assert_true (g_hash_table_add (seen, GUINT_TO_POINTER (hash_frame (stage))));
    }
}

static void
test_no_change_is_missed (void)
{
  const char *const modes[] = { "mode=marathon", "mode=classic" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autoptr (Stage) stage = open_game (modes[i]);

      stage_check_patching (stage, 1);
      clear_a_line (stage);

      /* A plain line earns no banner. */
      ((LlkBlocksView *) stage->view)->banner_span = llk_view_span (stage->view, 0, 900);
      llk_blocks_view_add_banners ((LlkBlocksView *) stage->view, TRUE);
      for (int frame = 0; frame < 120 && get_state (stage)->piece.shape != LLK_BLOCKS_NONE; frame++)
        {
          const guint key = g_rand_int_range (random, 0, LLK_BLOCKS_N_KEYS);

          stage_check_patching (stage, g_rand_int_range (random, 1, 80));
          if (frame % 2 == 0)
            continue;
          stage_key (stage, key);
          stage_send (stage, (LlkInput){ .type = LLK_INPUT_KEY_UP, .control = key });
        }
      stage_check_patching (stage, 5000);
    }
}

static void
test_pictures_claim_nothing_false (void)
{
  g_autoptr (Stage) stage = open_game ("mode=ultra");

  g_assert_cmpuint (stage_illustrate (stage, LLK_SCENE_PAUSED), !=,
                    stage_illustrate (stage, LLK_SCENE_START));
  g_assert_cmpuint (stage_illustrate (stage, LLK_SCENE_WON), ==, stage_illustrate (stage, LLK_SCENE_LOST));
  clear_a_line (stage);
  g_assert_cmpuint (stage_illustrate (stage, LLK_SCENE_WON), !=, stage_illustrate (stage, LLK_SCENE_LOST));
}

/* The well and the flash of a clear have no hue. */
static gboolean
shows_block (const Stage *stage, int column, int row)
{
  const LlkColor color = stage_get_color (stage, stage_point (stage, column, row));

  return color != (color & 0xff) * 0x010101;
}

static void
test_the_stack_is_drawn_where_it_is_after_a_clear (void)
{
  g_autoptr (Stage) stage = open_game ("mode=marathon");

  restyle (stage, "ghost", "false");
  clear_a_line (stage);
  for (int frame = 0; frame < 25; frame++)
    {
      stage_draw (stage, frame == 0 ? 0 : 16);
      g_assert_false (shows_block (stage, 10, 19));
      g_assert_true (shows_block (stage, 10, 20));
    }
}

/* The piece locks by itself at 1400 ms. */
#define ABOUT_TO_LOCK "lianliankan 1\ngame blocks\norigin fresh\ndeal 0 1\n0 press 2\n1000 release 2\n"

static void
test_a_drop_just_after_a_lock_is_ignored (void)
{
  g_autoptr (LlkMatch) old = match_from_log (ABOUT_TO_LOCK "1417 press 5\nend\n");
  g_autoptr (Stage) stage =
      stage_new (&llk_blocks_game, match_from_log (ABOUT_TO_LOCK "1390 point 0\nend\n"));

  g_assert_cmpint (old->summary.score, ==, 55);
  llk_board_set_paused (stage->board, FALSE);
  while (get_state (stage)->n_locked == 0)
    g_main_context_iteration (NULL, TRUE);
  stage_draw (stage, 17);
  stage_key (stage, LLK_BLOCKS_KEY_HARD_DROP);
  stage_click (stage, 5, 10);
  g_assert_cmpuint (get_state (stage)->n_locked, ==, 1);
  stage_draw (stage, 150);
  stage_key (stage, LLK_BLOCKS_KEY_HARD_DROP);
  stage_key (stage, LLK_BLOCKS_KEY_HARD_DROP);
  g_assert_cmpuint (get_state (stage)->n_locked, ==, 3);
}

static void
test_the_result_counts_what_the_log_did (void)
{
  LlkMatch *match = match_from_seed (&llk_blocks_rules, "mode=sprint", 3);
  g_autoptr (Stage) stage = NULL;
  g_auto (LlkCaption) caption = { NULL };
  g_autofree char *expected = NULL;
  guint clears[5] = { 0 };
  guint n_pieces = 0;

  for (; match->summary.status == LLK_STATUS_PLAYING; n_pieces++)
    {
      const guint lines = BLOCKS (match)->lines;

      blocks_play_piece (match, 400);
      clears[BLOCKS (match)->lines - lines]++;
    }
  g_assert_cmpint (match->time_ms, ==, (gint64) n_pieces * 400);
  expected = g_strdup_printf ("2.50 pieces a second\nSingles: %u\nDoubles: %u", clears[1], clears[2]);
  stage = stage_new (&llk_blocks_game, match);
  caption = llk_blocks_view_describe_scene (stage->view, LLK_SCENE_WON);
  g_assert_cmpint (g_ascii_strtoll (caption.body, NULL, 10), ==,
                   clears[1] + 2 * clears[2] + 3 * clears[3] + 4 * clears[4]);
  g_assert_true (g_str_has_prefix (caption.details, expected));
}

static void
test_zen_tells_where_a_piece_lands (void)
{
  g_autoptr (Stage) stage = open_game ("mode=zen");

  stage_key (stage, LLK_BLOCKS_KEY_HARD_DROP);
  stage_key (stage, LLK_BLOCKS_CONTROL_HEIGHTS);
  g_assert_cmpstr (stage->said, ==, "Heights: 0, 0, 0, 1, 1, 1, 1, 0, 0, 0.");
  g_string_truncate (stage->speech, 0);
  stage_key (stage, LLK_BLOCKS_KEY_LEFT);
  stage_send (stage, (LlkInput){ .type = LLK_INPUT_KEY_UP, .control = LLK_BLOCKS_KEY_LEFT });
  g_assert_cmpstr (stage->speech->str, ==, "columns 3 to 5\nLands at heights 3, 2, 2.\nCovers 1 gap.\n");
  stage_click (stage, 1, 10);
  for (int i = 0; i < 7; i++)
    stage_key (stage, LLK_BLOCKS_KEY_RIGHT);
  stage_key (stage, LLK_BLOCKS_CONTROL_LANDING);
  g_assert_cmpstr (stage->said, ==, "Clears 1 line.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blocks-view/a-clear-is-spoken-and-its-flourish-ends",
                   test_a_clear_is_spoken_and_its_flourish_ends);
  g_test_add_func ("/blocks-view/nothing-animates-at-pace-zero", test_nothing_animates_at_pace_zero);
  g_test_add_func ("/blocks-view/a-nudge-does-not-take-over", test_a_nudge_does_not_take_over);
  g_test_add_func ("/blocks-view/repeat-settings-reach-the-rules", test_repeat_settings_reach_the_rules);
  g_test_add_func ("/blocks-view/no-move-is-sent-after-the-end", test_no_move_is_sent_after_the_end);
  g_test_add_func ("/blocks-view/pictures-claim-nothing-false", test_pictures_claim_nothing_false);
  g_test_add_func ("/blocks-view/the-stack-is-drawn-where-it-is-after-a-clear",
                   test_the_stack_is_drawn_where_it_is_after_a_clear);
  g_test_add_func ("/blocks-view/each-look-differs", test_each_look_differs);
  g_test_add_func ("/blocks-view/no-change-is-missed", test_no_change_is_missed);
  g_test_add_func ("/blocks-view/pieces-and-columns-are-spoken", test_pieces_and_columns_are_spoken);
  g_test_add_func ("/blocks-view/a-drop-just-after-a-lock-is-ignored",
                   test_a_drop_just_after_a_lock_is_ignored);
  g_test_add_func ("/blocks-view/the-result-counts-what-the-log-did",
                   test_the_result_counts_what_the_log_did);
  g_test_add_func ("/blocks-view/zen-tells-where-a-piece-lands", test_zen_tells_where_a_piece_lands);
  return g_test_run ();
}
