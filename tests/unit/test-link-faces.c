/* Which faces a deal draws, and that its game keeps them. */

#include "core/llk-log-text.h"
#include "games/link/view/llk-link-view.h"
#include "llk-test-view.h"
#include "model/match/llk-replay.h"
#include "model/match/llk-rival-game.h"

#define N_FACES 42
#define N_DEALS 400

static const char *const ids[] = { "friends", "animals", "fruit", "mahjong", "shapes" };

static guint
find_least_distance (const LlkTheme *theme, const guint *faces, guint count)
{
  guint least = G_MAXUINT;

  for (guint i = 0; i < count; i++)
    for (guint k = 0; k < i; k++)
      least = MIN (least, llk_theme_get_distance (theme, faces[i], faces[k]));
  return least;
}

/* The worst deal must beat the average shuffle. */
static void
check_deals (const LlkTheme *theme, guint n_kinds)
{
  LlkRandom random = llk_random_seeded (1);
  guint64 sets[N_DEALS] = { 0 };
  guint64 used = 0;
  guint worst = G_MAXUINT;
  guint by_chance = 0;
  guint n_equal = 0;

  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      g_autofree guint *order = llk_theme_order_faces (theme, (deal + 1) << 8);

      for (guint i = 0; i < n_kinds; i++)
        sets[deal] |= G_GUINT64_CONSTANT (1) << order[i];
      for (guint other = 0; other < deal; other++)
        n_equal += sets[other] == sets[deal];
      used |= sets[deal];
      worst = MIN (worst, find_least_distance (theme, order, n_kinds));
      llk_random_shuffle (&random, order, N_FACES, sizeof *order);
      by_chance += find_least_distance (theme, order, n_kinds);
    }
  g_assert_cmpuint (worst, >, by_chance / N_DEALS);
  g_assert_cmphex (used, ==, (G_GUINT64_CONSTANT (1) << N_FACES) - 1);
  g_assert_cmpuint (n_equal, <, N_DEALS * (N_DEALS - 1) / 2 / 20);
}

static void
test_deals_draw_faces_that_are_apart_and_vary (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (LlkTheme) theme = llk_theme_read_builtin (ids[i], NULL);

      for (guint k = 0; k < LLK_LINK_N_DIFFICULTIES; k++)
        if (llk_link_difficulties[k].n_kinds < N_FACES)
          check_deals (theme, llk_link_difficulties[k].n_kinds);
    }
}

typedef struct
{
  guint of_kind[N_FACES];
} Faces;

static Faces
get_faces (const LlkView *view)
{
  Faces faces;

  for (guint i = 0; i < N_FACES; i++)
    faces.of_kind[i] = llk_link_view_get_face ((const LlkLinkView *) view, (LlkLinkKind) (i + 1));
  return faces;
}

static void
expect_faces (const LlkView *view, const Faces *expected)
{
  const Faces faces = get_faces (view);

  g_assert_cmpmem (&faces, sizeof faces, expected, sizeof *expected);
}

/* Takes @match. */
static void
expect_faces_in_new_view (LlkMatch *match, const Faces *expected)
{
  g_autoptr (Stage) stage = stage_new (&llk_link_game, match);

  expect_faces (stage->view, expected);
}

static void
expect_faces_on_resume (const Stage *stage, const Faces *expected)
{
  const LlkMatch *match = llk_board_get_match (stage->board);
  g_autofree char *save = llk_log_to_text (match->log, match->time_ms);
  g_autoptr (LlkReplay) replay = llk_replay_new (match);

  expect_faces (stage->view, expected);
  expect_faces_in_new_view (match_from_log (save), expected);
  llk_replay_seek (replay, llk_replay_get_length (replay));
  expect_faces_in_new_view (llk_match_copy (llk_replay_get_match (replay)), expected);
}

static void
link_until (const Stage *stage, guint n_tiles)
{
  const LlkLinkView *view = (const LlkLinkView *) stage->view;
  g_autoptr (GArray) line = llk_link_proof_follow (view->state->proof, view->state->field);

  for (guint i = 0; view->state->n_tiles > n_tiles; i++)
    {
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, i));

      llk_board_play (stage->board, &move);
    }
}

static void
choose_theme (const Stage *stage, const char *id)
{
  g_autoptr (LlkOptions) style = llk_options_new ();

  llk_options_set (style, "theme", id);
  stage->view->klass->restyle (stage->view, style);
}

static void
test_a_game_keeps_its_faces (gconstpointer options)
{
  g_autoptr (Stage) stage = stage_new (&llk_link_game, match_from_seed (&llk_link_rules, options, 5));
  const Faces faces = get_faces (stage->view);

  link_until (stage, 4);
  expect_faces_on_resume (stage, &faces);
  if (llk_match_can_undo (llk_board_get_match (stage->board)))
    llk_board_undo (stage->board);
  if (!((const LlkLinkView *) stage->view)->state->mode->is_puzzle)
    llk_board_play_verb (stage->board, "shuffle");
  board_settle (stage->board);
  choose_theme (stage, "mahjong");
  stage->view->look = (LlkLook){ .width = 300, .height = 200, .scale = 2, .contrast = TRUE };
  choose_theme (stage, LLK_THEME_FALLBACK);
  stage_draw (stage, 2000);
  expect_faces_on_resume (stage, &faces);
}

static void
test_each_stage_keeps_faces_of_its_own (void)
{
  g_autoptr (Stage) stage =
      stage_new (&llk_link_game, match_from_seed (&llk_link_rules, "mode=arcade difficulty=beginner", 5));
  const Faces first = get_faces (stage->view);
  Faces second;

  link_until (stage, 0);
  expect_faces_on_resume (stage, &first);
  llk_board_play_verb (stage->board, "stage");
  board_settle (stage->board);
  second = get_faces (stage->view);
  g_assert_cmpint (memcmp (&first, &second, sizeof first), !=, 0);
  link_until (stage, 4);
  expect_faces_on_resume (stage, &second);
}

/* The puzzle's deal has only the kinds that were left. */
static void
test_a_rival_and_a_puzzle_have_the_faces_of_their_game (void)
{
  g_autoptr (Stage) stage =
      stage_new (&llk_link_game, match_from_seed (&llk_link_rules, "difficulty=beginner", 5));
  const LlkMatch *match = llk_board_get_match (stage->board);
  const Faces faces = get_faces (stage->view);
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  LlkMatch *rival = llk_rival_game_make (match->log, llk_link_racing.skills, 1, &budget, NULL);
  g_autoptr (LlkOptions) options = llk_options_copy (match->log->options);
  g_autoptr (LlkNumbers) deal = NULL;

  expect_faces_in_new_view (llk_rival_game_race (rival, LLK_RACE_CHALLENGE, "", LLK_ORIGIN_FRESH, NULL),
                            &faces);
  expect_faces_in_new_view (rival, &faces);
  link_until (stage, 4);
  deal = llk_link_coach.pose (stage->view->state, options);
  expect_faces_in_new_view (llk_match_new (&llk_link_rules, options, deal, LLK_ORIGIN_FRESH, NULL), &faces);
}

static void
test_a_board_file_has_the_faces_in_order (void)
{
  g_autoptr (Stage) stage = stage_new (&llk_link_game, match_from_text (&llk_link_rules, "A A B B C C"));
  const LlkMove move =
      llk_link_move_new (LLK_LINK_VERB_LINK, (LlkLinkPair){ LLK_CELL (0, 0), LLK_CELL (1, 0) });
  Faces faces;

  for (guint i = 0; i < N_FACES; i++)
    faces.of_kind[i] = i;
  llk_board_play (stage->board, &move);
  expect_faces_on_resume (stage, &faces);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link-faces/deals-draw-faces-that-are-apart-and-vary",
                   test_deals_draw_faces_that_are_apart_and_vary);
  g_test_add_data_func ("/link-faces/kept/free-play", "difficulty=beginner", test_a_game_keeps_its_faces);
  g_test_add_data_func ("/link-faces/kept/daily", "mode=daily difficulty=beginner date=2026-03-04",
                        test_a_game_keeps_its_faces);
  g_test_add_data_func ("/link-faces/kept/journey", "mode=journey level=3", test_a_game_keeps_its_faces);
  g_test_add_data_func ("/link-faces/kept/puzzle", "mode=puzzle", test_a_game_keeps_its_faces);
  g_test_add_data_func ("/link-faces/kept/practice", "mode=practice difficulty=beginner stage=3",
                        test_a_game_keeps_its_faces);
  g_test_add_func ("/link-faces/each-stage-keeps-faces-of-its-own", test_each_stage_keeps_faces_of_its_own);
  g_test_add_func ("/link-faces/a-rival-and-a-puzzle-have-the-faces-of-their-game",
                   test_a_rival_and_a_puzzle_have_the_faces_of_their_game);
  g_test_add_func ("/link-faces/a-board-file-has-the-faces-in-order",
                   test_a_board_file_has_the_faces_in_order);
  return g_test_run ();
}
