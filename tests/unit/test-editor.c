/* The level editor, without a display. */

#include "core/llk-data-folder.h"
#include "editor/llk-draft-file.h"
#include "editor/llk-draft-store.h"
#include "editor/llk-editor-actions.h"
#include "editor/llk-editor-output.h"
#include "editor/llk-editor-view.h"
#include "games/link/coach/llk-link-odd-tiles.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-test-link.h"
#include "llk-test-manager.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-write-queue.h"

static const LlkBudget unlimited = { G_MAXINT64 };

/* Z is a blank tile, and every other letter is set by hand. */
static LlkDraft *
draft_from_rows (const char *rows)
{
  g_autoptr (LlkLinkField) field = field_from_rows (rows, NULL);
  LlkDraft *draft = llk_draft_new_from_board (field, NULL);

  for (int i = 0; i < field->width * field->height; i++)
    if (field->kinds[i] == 26)
      draft->field->kinds[i] = LLK_DRAFT_BLANK;
    else
      draft->is_fixed[i] = llk_link_is_tile (field->kinds[i]) ? 1 : 0;
  return draft;
}

static void
expect_rows (const LlkDraft *draft, const char *expected)
{
  g_autoptr (LlkLinkField) field = llk_link_field_copy (draft->field);
  g_autofree char *rows = NULL;

  for (int i = 0; i < field->width * field->height; i++)
    if (field->kinds[i] == LLK_DRAFT_BLANK)
      field->kinds[i] = 26;
  rows = field_to_rows (field);
  g_assert_cmpstr (rows, ==, expected);
}

/* @ringed has an x for each ringed cell and a dot for any other. */
static void
expect_lost (const LlkDraft *draft, const char *reason, const char *ringed)
{
  g_autoptr (LlkDraftCheck) check = llk_draft_check (draft, llk_link_difficulties, CELL (1, 0), &unlimited);
  g_autoptr (GString) seen = g_string_new (NULL);

  g_assert_cmpint (check->verdict, ==, LLK_VERDICT_LOST);
  for (int i = 0; i < draft->field->width * draft->field->height; i++)
    g_string_append_c (seen, check->is_ringed[i] ? 'x' : '.');
  g_assert_cmpstr (seen->str, ==, ringed);
  if (strstr (check->reason, reason) == NULL)
    g_error ("“%s” lacks “%s”", check->reason, reason);
}

static void
test_counting_points_at_tiles (void)
{
  static const char *const cases[][3] = {
    { "ZZZ", "left over", ".x." },
    { "AABZZ", "left over", "....x" },
    { "AAB", "left over", "..x" },
    { "AABC", "whole pairs", "..xx" },
    { "Z*ZZ/*Z*Z/.*Z.", "walled in", ".....x......" },
    { ".***./A*B*B/.***A", "walled in", ".......x......." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkDraft) draft = draft_from_rows (cases[i][0]);

      expect_lost (draft, cases[i][1], cases[i][2]);
    }
}

static void
test_counting_never_condemns_a_winnable_board (void)
{
  LlkRandom random = llk_random_seeded (3);
  guint n_condemned = 0;

  for (int i = 0; i < ROUNDS (3000); i++)
    {
      g_autoptr (LlkLinkField) field = random_field (&random, 4, 2);
      LlkBudget budget = unlimited;

      if (llk_link_find_odd_tiles (field, LLK_LINK_EMPTY, NULL) == LLK_LINK_ODD_NONE)
        {
          g_assert_cmpuint (llk_link_find_odd_kind (field), ==, LLK_LINK_EMPTY);
          continue;
        }
      n_condemned++;
      g_assert_cmpint (llk_link_solve (field, 0, &budget, NULL), ==, LLK_VERDICT_LOST);
    }
  g_assert_cmpuint (n_condemned, >, 100);
}

/* Blank tiles can only help. */
static void
test_counting_allows_for_blank_tiles (void)
{
  LlkRandom random = llk_random_seeded (4);
  guint n_sound = 0;

  for (int i = 0; i < ROUNDS (3000); i++)
    {
      g_autoptr (LlkLinkField) field = random_field (&random, 4, 2);

      if (llk_link_find_odd_tiles (field, LLK_LINK_EMPTY, NULL) != LLK_LINK_ODD_NONE)
        continue;
      n_sound++;
      for (int cell = 0; cell < field->width * field->height; cell++)
        if (llk_link_is_tile (field->kinds[cell]) && llk_random_below (&random, 2) == 0)
          field->kinds[cell] = LLK_DRAFT_BLANK;
      g_assert_cmpint (llk_link_find_odd_tiles (field, LLK_DRAFT_BLANK, NULL), ==, LLK_LINK_ODD_NONE);
    }
  g_assert_cmpuint (n_sound, >, 50);
}

static void
test_the_coach_says_why_it_is_lost (void)
{
  g_autoptr (LlkDraft) crossed = draft_from_rows ("AB.C/BA.C");
  g_autoptr (LlkDraft) locked = draft_from_rows ("ZZ");
  g_autoptr (LlkDraft) frozen = draft_from_rows ("ZZ.ZZ");
  g_autoptr (LlkDraft) forced = draft_from_rows ("AB/BZ");
  g_autoptr (LlkDraft) fused = draft_from_rows ("ABBA");

  expect_lost (crossed, "never be linked", "xx..xx..");
  llk_draft_draw (locked, CELL (0, 0), (LlkBrush){ LLK_TOOL_LOCK });
  expect_lost (locked, "need a key", "x.");
  llk_draft_draw (locked, CELL (1, 0), (LlkBrush){ LLK_TOOL_KEY });
  expect_lost (locked, "Locks trap", "xx");
  expect_lost (forced, "never be linked", "xxxx");
  llk_draft_draw (frozen, CELL (0, 0), (LlkBrush){ LLK_TOOL_ICE });
  llk_draft_draw (frozen, CELL (1, 0), (LlkBrush){ LLK_TOOL_ICE });
  expect_lost (frozen, "Ice traps", "xx...");
  fused->field->outside = FALSE;
  llk_draft_draw (fused, CELL (0, 0), (LlkBrush){ LLK_TOOL_FUSE, .fuse = 1 });
  expect_lost (fused, "fuse", "x...");
}

static void
test_fill_reaches_each_difficulty_and_keeps_what_was_set (void)
{
  g_autoptr (LlkLinkField) heart = llk_link_layout_load ("heart", NULL, NULL);
  g_autoptr (LlkDraft) draft = llk_draft_new_from_board (heart, NULL);
  const LlkCell middle = CELL (heart->width / 2, heart->height / 2);

  llk_draft_draw (draft, middle, (LlkBrush){ LLK_TOOL_PICTURE, 40 });
  for (gsize i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    {
      g_autoptr (LlkDraftCheck) check =
          llk_draft_fill (draft, &llk_link_difficulties[i], middle, 7, &unlimited);

      g_assert_cmpstr (llk_draft_rate (check->wins)->id, ==, llk_link_difficulties[i].id);
      g_assert_true (line_wins (check->filled->field, check->filled->line));
      g_assert_true (llk_draft_has (check->filled, middle, (LlkBrush){ LLK_TOOL_PICTURE, 40 }));
    }
}

static void
test_resizing_keeps_the_drawing_in_the_middle (void)
{
  g_autoptr (LlkDraft) draft = draft_from_rows ("..AB/..BA");

  llk_draft_resize (draft, 2, 4);
  expect_rows (draft, "../AB/BA/..");
  llk_draft_resize (draft, 6, 2);
  expect_rows (draft, "..AB../..BA..");
  draft->field->outside = FALSE;
  llk_draft_trim (draft);
  g_assert_cmpint (draft->field->width, ==, 6);
  draft->field->outside = TRUE;
  llk_draft_trim (draft);
  expect_rows (draft, "AB/BA");
}

static LlkDraft *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return llk_draft_parse (bytes, error);
}

static void
test_the_first_format_is_read_and_written (void)
{
  g_autofree char *text = read_fixture ("draft-1.ini");
  g_autoptr (LlkDraft) draft = parse (text, NULL);
  g_autofree char *again = llk_draft_to_text (draft);

  expect_rows (draft, "ZEE*/Z.GG");
  g_assert_true (llk_draft_has (draft, CELL (2, 1), (LlkBrush){ LLK_TOOL_FUSE, .fuse = 3 }));
  g_assert_true (llk_draft_has (draft, CELL (1, 0), (LlkBrush){ LLK_TOOL_LOCK }));
  g_assert_cmpstr (again, ==, text);
  for (gsize length = 0; length < strlen (text) - 1; length++)
    {
      g_autofree char *part = g_strndup (text, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (part, &error));
      g_assert_nonnull (error);
    }
}

static LlkEditor *
open_editor (void)
{
  char *problem = NULL;
  LlkEditor *editor;

  g_assert_null (llk_write_queue_flush ());
  editor = llk_editor_new (&problem);
  g_assert_null (problem);
  return editor;
}

static const LlkDraftCheck *
await_check (LlkEditor *editor)
{
  while (editor->check == NULL)
    g_main_context_iteration (NULL, TRUE);
  return editor->check;
}

static void
close_editor (LlkEditor *editor)
{
  await_check (editor);
  g_object_unref (editor);
  g_assert_null (llk_write_queue_flush ());
}

static void
test_a_stroke_is_mirrored_and_is_one_step (void)
{
  LlkEditor *editor = open_editor ();

  llk_editor_resize (editor, 5, 3);
  llk_editor_set_mirror (editor, LLK_MIRROR_COLUMNS | LLK_MIRROR_ROWS);
  llk_editor_stroke (editor, CELL (0, 0), LLK_STROKE_DRAW);
  llk_editor_stroke (editor, CELL (2, 1), LLK_STROKE_DRAW);
  llk_editor_stroke (editor, CELL (9, 1), LLK_STROKE_DRAW);
  llk_editor_end_stroke (editor);
  expect_rows (editor->draft, "Z...Z/..Z../Z...Z");
  g_assert_cmpint (await_check (editor)->verdict, ==, LLK_VERDICT_LOST);
  llk_editor_stroke (editor, CELL (2, 1), LLK_STROKE_ERASE);
  llk_editor_end_stroke (editor);
  g_assert_cmpint (await_check (editor)->verdict, ==, LLK_VERDICT_WINNABLE);
  llk_editor_undo (editor);
  llk_editor_undo (editor);
  expect_rows (editor->draft, "...../...../.....");
  llk_editor_redo (editor);
  expect_rows (editor->draft, "Z...Z/..Z../Z...Z");
  close_editor (editor);
}

static void
test_a_stroke_cancels_a_fill (void)
{
  LlkEditor *editor = open_editor ();

  llk_editor_start (editor, draft_from_rows ("ZZZZ.."));
  llk_editor_fill (editor, llk_link_difficulties, 1);
  llk_editor_stroke (editor, CELL (4, 0), LLK_STROKE_DRAW);
  llk_editor_end_stroke (editor);
  g_assert_cmpint (await_check (editor)->verdict, ==, LLK_VERDICT_LOST);
  expect_rows (editor->draft, "ZZZZZ.");
  close_editor (editor);
}

static void
test_the_title_outlasts_undo (void)
{
  LlkEditor *editor = open_editor ();

  llk_editor_start (editor, draft_from_rows ("ZZ"));
  llk_editor_resize (editor, 3, 1);
  await_check (editor);
  llk_editor_set_title (editor, "Alpha");
  g_assert_cmpstr (editor->check->filled->title, ==, "Alpha");
  llk_editor_undo (editor);
  g_assert_cmpstr (editor->draft->title, ==, "Alpha");
  llk_editor_undo (editor);
  g_assert_cmpstr (editor->draft->title, ==, "");
  close_editor (editor);
}

static void
test_no_draft_is_lost (void)
{
  LlkEditor *editor = open_editor ();
  g_auto (GStrv) earlier = NULL;
  g_autoptr (LlkDraft) first = NULL;

  llk_editor_start (editor, draft_from_rows ("AA."));
  llk_editor_start (editor, draft_from_rows ("BB."));
  llk_editor_stroke (editor, CELL (2, 0), LLK_STROKE_DRAW);
  llk_editor_end_stroke (editor);
  close_editor (editor);

  editor = open_editor ();
  expect_rows (editor->draft, "BBZ");
  llk_editor_start (editor, NULL);
  close_editor (editor);
  earlier = llk_draft_store_list_earlier ();
  g_assert_cmpuint (g_strv_length (earlier), ==, 1);
  first = llk_draft_store_load_earlier (earlier[0], NULL, NULL);
  expect_rows (first, "BBZ");
}

static void
test_neither_undo_nor_a_cut_loses_a_drawing (void)
{
  LlkEditor *editor = open_editor ();
  g_auto (GStrv) earlier = NULL;

  llk_editor_start (editor, draft_from_rows ("AA.."));
  llk_editor_stroke (editor, CELL (3, 0), LLK_STROKE_DRAW);
  llk_editor_undo (editor);
  llk_editor_undo (editor);
  llk_editor_start (editor, draft_from_rows ("BBB."));
  llk_editor_stroke (editor, CELL (3, 0), LLK_STROKE_DRAW);
  llk_editor_end_stroke (editor);
  llk_editor_resize (editor, 3, 1);
  llk_editor_resize (editor, 2, 1);
  close_editor (editor);
  earlier = llk_draft_store_list_earlier ();
  g_assert_cmpuint (g_strv_length (earlier), ==, 2);
  for (char **id = earlier; *id != NULL; id++)
    {
      g_autoptr (LlkDraft) draft = llk_draft_store_load_earlier (*id, NULL, NULL);

      expect_rows (draft, draft->field->kinds[0] == 1 ? "AA.Z" : "BBBZ");
    }
}

static void
test_a_draft_is_kept_before_a_stone_is_cut (void)
{
  LlkEditor *editor = open_editor ();
  g_auto (GStrv) earlier = NULL;
  g_autoptr (LlkDraft) kept = NULL;

  llk_editor_start (editor, draft_from_rows ("*A.*"));
  llk_editor_stroke (editor, CELL (2, 0), LLK_STROKE_DRAW);
  llk_editor_end_stroke (editor);
  llk_editor_resize (editor, 3, 1);
  close_editor (editor);
  earlier = llk_draft_store_list_earlier ();
  g_assert_cmpuint (g_strv_length (earlier), ==, 1);
  kept = llk_draft_store_load_earlier (earlier[0], NULL, NULL);
  expect_rows (kept, "*AZ*");
}

static void
test_a_damaged_draft_is_put_aside (void)
{
  g_autofree char *path = llk_data_folder_path ("editor", "draft.ini", NULL);
  g_autofree char *aside = llk_data_folder_path ("editor", "draft-unreadable-1.ini", NULL);
  g_autofree char *problem = NULL;

  g_assert_true (llk_store_write (path, "[draft]\nversion=2\n[end]\n", NULL));
  close_editor (llk_editor_new (&problem));
  g_assert_nonnull (strstr (problem, "newer version"));
  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
}

static void
test_it_starts_from_the_board_in_play (void)
{
  LlkGameManager *manager = manager_new (&llk_link_rules);
  LlkEditor *editor = open_editor ();
  GActionMap *actions = llk_editor_actions_new (editor, manager);
  guint n_dealt;

  manager_act (manager, "level", "5");
  n_dealt = count_tiles (manager_match (manager));
  manager_link (manager, 1);
  g_action_group_activate_action (G_ACTION_GROUP (actions), "start-board", NULL);
  g_assert_cmpuint (llk_link_field_count_tiles (editor->draft->field), ==, n_dealt);
  g_assert_cmpint (await_check (editor)->verdict, ==, LLK_VERDICT_WINNABLE);
  g_object_unref (actions);
  close_editor (editor);
  manager_quit (manager);
}

static void
on_saved (gpointer result, const char *name, LlkEditorOrigin saved, const GError *error)
{
  g_assert_true ((saved.level == NULL) == (error != NULL));
  *(int *) result = saved.number;
}

static int
save_over (const LlkDraft *draft, LlkSaveKind kind, LlkEditorOrigin origin, gboolean replaces)
{
  LlkTask *task = NULL;
  int number = 0;

  llk_editor_save (&task, draft, kind, "Mine", origin, replaces, on_saved, &number);
  while (task != NULL)
    g_main_context_iteration (NULL, TRUE);
  return number;
}

static int
save (const LlkDraft *draft, LlkSaveKind kind, gboolean replaces)
{
  return save_over (draft, kind, (LlkEditorOrigin){ NULL }, replaces);
}

static void
test_an_unchanged_level_keeps_its_place_and_its_checksum (void)
{
  static const char text[] = ". 1 1 .\n---\n2 2\n---\n. 1 1 .\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autofree char *name = llk_pack_folder_add (&llk_link_rules, "Mine", bytes, NULL);
  g_autoptr (GPtrArray) before = llk_pack_folder_read (&llk_link_rules, name, NULL);
  g_autoptr (GPtrArray) after = NULL;
  const LlkPackLevel *level = before->pdata[2];
  LlkEditor *editor = llk_editor_new (NULL);

  llk_editor_start_from_deal (editor, level->deal, NULL, name, 3);
  g_assert_cmpint (save_over (await_check (editor)->filled, LLK_SAVE_IN_PACK,
                              llk_editor_get_origin (editor, name, ""), FALSE),
                   ==, 3);
  g_assert_cmpint (save (editor->check->filled, LLK_SAVE_IN_PACK, FALSE), ==, 0);
  after = llk_pack_folder_read (&llk_link_rules, name, NULL);
  g_assert_cmpstr (((const LlkPackLevel *) after->pdata[2])->checksum, ==, level->checksum);
  close_editor (editor);
}

static void
test_a_level_leaves_with_its_line (void)
{
  g_autoptr (LlkDraft) draft = draft_from_rows ("...../.ZZ*Z/.Z...");
  g_autoptr (LlkDraftCheck) check = llk_draft_check (draft, llk_link_difficulties, CELL (0, 0), &unlimited);
  g_autofree char *code = llk_editor_make_code (check->filled);
  g_autoptr (LlkMatch) match = llk_import_code (code, NULL);
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (LlkLinkField) layout = NULL;
  g_auto (LlkPackProof) proof = { 0 };
  g_autofree char *rows = NULL;

  g_assert_nonnull (((const LlkLinkState *) match->state)->proof);
  g_free (check->filled->title);
  check->filled->title = g_strdup ("---\nrule: up");
  g_assert_cmpint (save (check->filled, LLK_SAVE_IN_PACK, FALSE), ==, 1);
  levels = llk_pack_folder_read (&llk_link_rules, "Mine", NULL);
  g_assert_cmpstr (((const LlkPackLevel *) levels->pdata[0])->title, ==, "--- rule: up");
  proof = llk_link_rules.packs->prove (((const LlkPackLevel *) levels->pdata[0])->deal, &(LlkBudget){ 0 });
  g_assert_cmpint (proof.verdict, ==, LLK_VERDICT_WINNABLE);

  g_assert_cmpint (save (check->filled, LLK_SAVE_AS_LAYOUT, FALSE), ==, 1);
  g_assert_cmpint (save (check->filled, LLK_SAVE_AS_LAYOUT, FALSE), ==, 0);
  check->filled->field->outside = FALSE;
  g_assert_cmpint (save (check->filled, LLK_SAVE_AS_LAYOUT, TRUE), ==, 1);
  layout = llk_link_layout_load ("Mine.txt", NULL, NULL);
  rows = field_to_rows (layout);
  g_assert_cmpstr (rows, ==, "AA*A/A...");
  g_assert_true (layout->outside);
}

static void
ignore (gpointer data, LlkVoice voice, const char *text)
{
}

static void
point (LlkView *view, LlkInputType type, int column, gboolean is_quick)
{
  const LlkGrid grid = view->klass->get_grid (view);

  view->klass->input (
      view, &(LlkInput){ type, llk_rect_center (llk_grid_rect (&grid, column, 0)), .quick = is_quick });
}

static void
click (LlkView *view, int column, gboolean is_quick)
{
  point (view, LLK_INPUT_PRESS, column, is_quick);
  point (view, LLK_INPUT_RELEASE, column, FALSE);
}

static void
press_key (LlkView *view, LlkInputType type, guint control)
{
  view->klass->input (view, &(LlkInput){ type, .control = control });
}

static void
test_a_drag_draws_and_a_click_takes_away (void)
{
  LlkEditor *editor = open_editor ();
  LlkView *view = llk_view_new (llk_editor_game.view, &(LlkViewHost){ .say = ignore });
  const LlkEditorState state = llk_editor_view_make_state (editor);
  g_autoptr (LlkOptions) style = llk_options_new ();

  llk_editor_resize (editor, 8, 1);
  view->look = (LlkLook){ 800, 200, 1 };
  view->klass->restyle (view, style);
  llk_view_change (view, &(LlkChange){ LLK_CAUSE_UPDATED, .state = &state.parent });
  click (view, 1, FALSE);
  click (view, 1, TRUE);
  expect_rows (editor->draft, ".Z......");
  point (view, LLK_INPUT_PRESS, 1, FALSE);
  point (view, LLK_INPUT_MOTION, 5, FALSE);
  point (view, LLK_INPUT_RELEASE, 5, FALSE);
  expect_rows (editor->draft, ".ZZZZZ..");
  click (view, 3, FALSE);
  click (view, 3, TRUE);
  expect_rows (editor->draft, ".ZZ.ZZ..");

  press_key (view, LLK_INPUT_KEY_DOWN, LLK_EDITOR_CONTROL_ERASE);
  press_key (view, LLK_INPUT_KEY_DOWN, LLK_READER_LEFT);
  press_key (view, LLK_INPUT_KEY_UP, LLK_READER_LEFT);
  press_key (view, LLK_INPUT_KEY_DOWN, LLK_READER_LEFT);
  press_key (view, LLK_INPUT_KEY_UP, LLK_EDITOR_CONTROL_ERASE);
  expect_rows (editor->draft, "....ZZ..");
  llk_editor_undo (editor);
  expect_rows (editor->draft, ".ZZ.ZZ..");
  llk_editor_start (editor, draft_from_rows ("AA"));
  click (view, 0, FALSE);
  expect_rows (editor->draft, "AA");
  llk_view_free (view);
  close_editor (editor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/editor/counting-points-at-tiles", test_counting_points_at_tiles);
  g_test_add_func ("/editor/counting-never-condemns-a-winnable-board",
                   test_counting_never_condemns_a_winnable_board);
  g_test_add_func ("/editor/counting-allows-for-blank-tiles", test_counting_allows_for_blank_tiles);
  g_test_add_func ("/editor/the-title-outlasts-undo", test_the_title_outlasts_undo);
  g_test_add_func ("/editor/the-coach-says-why-it-is-lost", test_the_coach_says_why_it_is_lost);
  g_test_add_func ("/editor/fill-reaches-each-difficulty-and-keeps-what-was-set",
                   test_fill_reaches_each_difficulty_and_keeps_what_was_set);
  g_test_add_func ("/editor/resizing-keeps-the-drawing-in-the-middle",
                   test_resizing_keeps_the_drawing_in_the_middle);
  g_test_add_func ("/editor/the-first-format-is-read-and-written", test_the_first_format_is_read_and_written);
  g_test_add_func ("/editor/a-stroke-is-mirrored-and-is-one-step", test_a_stroke_is_mirrored_and_is_one_step);
  g_test_add_func ("/editor/a-stroke-cancels-a-fill", test_a_stroke_cancels_a_fill);
  g_test_add_func ("/editor/no-draft-is-lost", test_no_draft_is_lost);
  g_test_add_func ("/editor/neither-undo-nor-a-cut-loses-a-drawing",
                   test_neither_undo_nor_a_cut_loses_a_drawing);
  g_test_add_func ("/editor/a-draft-is-kept-before-a-stone-is-cut",
                   test_a_draft_is_kept_before_a_stone_is_cut);
  g_test_add_func ("/editor/a-damaged-draft-is-put-aside", test_a_damaged_draft_is_put_aside);
  g_test_add_func ("/editor/it-starts-from-the-board-in-play", test_it_starts_from_the_board_in_play);
  g_test_add_func ("/editor/a-level-leaves-with-its-line", test_a_level_leaves_with_its_line);
  g_test_add_func ("/editor/a-drag-draws-and-a-click-takes-away", test_a_drag_draws_and_a_click_takes_away);
  g_test_add_func ("/editor/an-unchanged-level-keeps-its-place-and-its-checksum",
                   test_an_unchanged_level_keeps_its_place_and_its_checksum);
  return g_test_run ();
}
