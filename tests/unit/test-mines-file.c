#include "games/mines/board/llk-mines-file.h"
#include "llk-test-mines.h"

/* The file as it would be printed, or the error's message. */
static char *
reprint (const char *data, gsize size, gboolean is_position)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkMinesMap) grid = is_position ? llk_mines_position_parse (bytes, NULL, &error)
                                             : llk_mines_board_parse (bytes, NULL, &error);

  if (grid == NULL)
    return g_strdup (error->message);
  return is_position ? position_to_text (grid) : llk_mines_board_to_text (grid);
}

static void
assert_read (const char *text, gboolean is_position, const char *expected)
{
  g_autofree char *actual = reprint (text, strlen (text), is_position);

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_boards_as_typed (void)
{
  static const char *const texts[] = {
    "*..\n...",
    "```text\n*..\n...\n```",
    "\ufeff* . .\r\n\r\n. . .\r\n",
    "My board,,\n\"*\",.,.,,\n.;.;.\n,,",
    "# A comment\nMines: 1\nX00\n…",
    "2 3\n*..\n...",
    "3,2,\n*,.,.\n.,.,.",
    "Mines 3x2\n*..\n...",
    "Mines: my first board\n*..\n...",
    "＊。。\r\t.\t.\t.",
    "RawVF_Version: 6\nWidth: 3\nTime: 1\nBoard:\n*00\n000\nEvents:\n0.0 start",
    "Program: Any\nWidth: 3\nHeight: 2\nMarks: on\n\nBoard:\n*00\n000\n0.000 start\nnumber0 1 1",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_read (texts[i], FALSE, "*..\n...\n");
}

static void
test_positions_as_typed (void)
{
  assert_read ("# A comment\nMINES：,2,\n# 1 f\n#,#,?", TRUE, "mines: 2\n#1#\n###\n");
  assert_read ("3x2x2\nH1F\nHHH\n\nGame created 1 2 3", TRUE, "mines: 2\n#1#\n###\n");
  assert_read ("3x2x1\n01?\n01H\n", TRUE, "mines: 1\n01#\n01#\n");
  assert_read ("3x3x2\nH1F\nHHH\n", TRUE, "Line 1 says 3, but the rows give 2");
}

static void
test_errors_name_the_line (void)
{
  g_autofree char *wide = g_strnfill (LLK_MINES_MAX_SIDE + 1, '.');

  assert_read ("", FALSE, "The file has no rows of cells");
  assert_read ("*..\n\n..", FALSE, "Line 3 has 2 cells, but the first row has 3");
  assert_read ("*o.\n...", FALSE, "Line 1 has “o”, but a board’s cells are * and .");
  assert_read ("*.. top\n...", FALSE, "Line 1 has “t”, but a board’s cells are * and .");
  assert_read ("*,,\n,*,", FALSE, "Line 2 has an empty field where cell 1 should be");
  assert_read ("mines: 2\n*.", FALSE, "Line 1 says 2, but the rows give 1");
  assert_read ("3 3\n*..\n...", FALSE, "Line 1 looks like a size line, but the rows below it are 3×2 cells");
  assert_read (wide, FALSE, "Line 1 goes past the limit of 100×100 cells");
  assert_read ("1#", TRUE, "A position starts with its total, such as “mines: 10”");
  assert_read ("mines: -1\n1#", TRUE, "Line 1 needs a whole number from 0 to 10000");
  assert_read ("mines: 1\n#9", TRUE, "Line 2 has “9”, but a position’s cells are 0 to 8, # and F");
}

static void
test_mbf (void)
{
  g_autofree char *good = reprint ("\3\2\0\2\2\0\0\1", 8, FALSE);
  g_autofree char *outside = reprint ("\3\2\0\1\3\0", 6, FALSE);
  g_autofree char *short_one = reprint ("\3\2\0\2\2\0\0", 7, FALSE);

  g_assert_cmpstr (good, ==, "..*\n*..\n");
  g_assert_cmpstr (outside, ==, "The mine at column 4, row 1 is off the board or listed twice");
  g_assert_nonnull (strstr (short_one, "not UTF-8"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines-file/boards-as-typed", test_boards_as_typed);
  g_test_add_func ("/mines-file/positions-as-typed", test_positions_as_typed);
  g_test_add_func ("/mines-file/errors-name-the-line", test_errors_name_the_line);
  g_test_add_func ("/mines-file/mbf", test_mbf);
  return g_test_run ();
}
