#include "games/link/board/llk-link-path.h"
#include "games/link/formats/llk-link-file.h"
#include "llk-test-link.h"

#include <string.h>

#define TURN 10000 /* a route costs this for each turn, and 1 for each step */
#define NO_ROUTE G_MAXINT
#define SIDE (LLK_LINK_MAX_SIDE + 2)

typedef struct
{
  LlkCell cell;
  int heading;
  int cost;
} Walker;

static gboolean
is_within (const LlkLinkField *field, LlkCell cell)
{
  const int ring = field->outside ? 1 : 0;

  return cell.column >= -ring && cell.row >= -ring && cell.column < field->width + ring
         && cell.row < field->height + ring;
}

/* The reference: walks a cell at a time in every direction, and keeps the cheapest arrival everywhere. */
static void
walk_from (const LlkLinkField *field, LlkCell from, int *costs)
{
  static const LlkCell steps[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  static int seen[SIDE][SIDE][4];
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Walker));

  memset (seen, 0, sizeof seen[0] * (field->height + 2));
  for (int i = 0; i < field->width * field->height; i++)
    costs[i] = NO_ROUTE;
  g_array_append_vals (queue, &(Walker){ from, -1, 0 }, 1);
  for (guint i = 0; i < queue->len; i++)
    for (int heading = 0; heading < 4; heading++)
      {
        const Walker at = g_array_index (queue, Walker, i);
        const Walker next = { { at.cell.column + steps[heading].column, at.cell.row + steps[heading].row },
                              heading,
                              at.cost + 1 + (at.heading >= 0 && at.heading != heading ? TURN : 0) };
        int *best;

        if (!is_within (field, next.cell))
          continue;
        best = &seen[next.cell.row + 1][next.cell.column + 1][heading];
        if (*best != 0 && *best <= next.cost)
          continue;
        *best = next.cost;
        if (llk_link_field_get (field, next.cell) == LLK_LINK_EMPTY)
          g_array_append_val (queue, next);
        else
          costs[llk_link_field_index (field, next.cell)] =
              MIN (costs[llk_link_field_index (field, next.cell)], next.cost);
      }
}

/* Checks that the points make an open route between the ends, and returns its cost. */
static int
trace (const LlkLinkField *field, const LlkCell *points, guint n_points, LlkLinkPair ends)
{
  LlkCell cell = points[0];
  int cost = (int) (n_points - 2) * TURN;

  g_assert_true (llk_cell_equal (cell, ends.from));
  for (guint i = 1; i < n_points; i++)
    {
      g_assert_true ((cell.column == points[i].column) != (cell.row == points[i].row));
      for (; !llk_cell_equal (cell, points[i]); cost++)
        {
          cell.column += CLAMP (points[i].column - cell.column, -1, 1);
          cell.row += CLAMP (points[i].row - cell.row, -1, 1);
          g_assert_true (is_within (field, cell));
          g_assert_true (llk_link_field_get (field, cell) == LLK_LINK_EMPTY
                         || llk_cell_equal (cell, ends.to));
        }
    }
  g_assert_true (llk_cell_equal (cell, ends.to));
  return cost;
}

static void
check_route (const LlkLinkField *field, LlkLinkPair pair, int expected)
{
  g_autoptr (GArray) route = llk_link_find_route (field, pair.from, pair.to);

  g_assert_cmpint (route != NULL ? trace (field, &g_array_index (route, LlkCell, 0), route->len, pair)
                                 : NO_ROUTE,
                   ==, expected);
}

/* Returns the number of legal pairs. */
static guint
check_against_reference (const LlkLinkField *field, gboolean with_routes)
{
  g_autoptr (GArray) moves = llk_link_list_moves (field);
  g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  int costs[LLK_LINK_MAX_CELLS] = { 0 };

  for (int a = 0; a < field->width * field->height; a++)
    {
      if (!llk_link_is_tile (field->kinds[a]))
        continue;
      walk_from (field, llk_link_field_cell (field, a), costs);
      for (int b = 0; b < field->width * field->height; b++)
        {
          const LlkLinkPair pair = { llk_link_field_cell (field, a), llk_link_field_cell (field, b) };
          const gboolean match = a != b && field->kinds[a] == field->kinds[b];
          const gboolean links = match && costs[b] < 3 * TURN;
          LlkLinkPath path = { 0 };

          g_assert_cmpint (llk_link_find_path (field, pair.from, pair.to, &path), ==, links);
          if (links)
            g_assert_cmpint (trace (field, path.points, path.n_points, pair), ==, costs[b]);
          if (links && a < b)
            g_array_append_val (expected, pair);
          if (match && with_routes)
            check_route (field, pair, costs[b]);
        }
    }
  g_assert_cmpmem (moves->data, moves->len * sizeof (LlkLinkPair), expected->data,
                   expected->len * sizeof (LlkLinkPair));
  g_assert_cmpint (llk_link_has_move (field), ==, expected->len > 0);
  return moves->len;
}

static void
test_agrees_with_reference (void)
{
  LlkRandom random = llk_random_seeded (1);
  guint n_moves = 0;

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (LlkLinkField) field = random_field (&random, 8, 2 + i % 5);

      n_moves += check_against_reference (field, i % 10 == 0);
    }
  g_assert_cmpuint (n_moves, >, 10000);
}

static void
test_agrees_at_the_largest_size (void)
{
  g_autoptr (LlkLinkField) field = llk_link_field_new (LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE);
  LlkRandom random = llk_random_seeded (2);

  for (int i = 0; i < LLK_LINK_MAX_CELLS; i++)
    field->kinds[i] = llk_random_below (&random, 10) == 0 ? (LlkLinkKind) (1 + llk_random_below (&random, 20))
                                                          : LLK_LINK_STONE;
  for (field->outside = FALSE; field->outside <= TRUE; field->outside++)
    {
      field->kinds[0] = field->kinds[LLK_LINK_MAX_CELLS - 1] = field->kinds[LLK_LINK_MAX_SIDE - 1] = 1;
      field->kinds[LLK_LINK_MAX_CELLS - LLK_LINK_MAX_SIDE] = 1;
      g_assert_cmpuint (check_against_reference (field, FALSE), >, 0);
    }
}

static void
test_goes_round_the_outside (void)
{
  g_autoptr (LlkLinkField) field = field_from_rows ("A B A", NULL);
  LlkLinkPath path = { 0 };

  g_assert_true (llk_link_find_path (field, CELL (2, 0), CELL (0, 0), NULL));
  g_assert_true (llk_link_find_path (field, CELL (0, 0), CELL (2, 0), &path));
  g_assert_cmpuint (path.n_points, ==, 4);
  g_assert_false (llk_link_find_path (field, CELL (0, 0), CELL (-1, 0), NULL));
  field->outside = FALSE;
  g_assert_false (llk_link_find_path (field, CELL (0, 0), CELL (2, 0), NULL));
}

static guint
check_published_case (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) board = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LlkLinkFile) file = NULL;
  guint n_queries = 0;
  guint n_moves;

  for (char **line = lines; *line != NULL; line++)
    if (g_ascii_isdigit (**line) || g_str_has_prefix (*line, "outside:"))
      g_string_append_printf (board, "%s\n", *line);
  bytes = g_bytes_new (board->str, board->len);
  file = llk_link_file_parse (bytes, NULL);
  g_assert_nonnull (file);
  n_moves = check_against_reference (file->field, TRUE);
  if (strstr (text, "case: talankin-count-move\n") != NULL)
    g_assert_cmpuint (n_moves, ==, 20);

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "link "))
      {
        g_auto (GStrv) words = g_strsplit (*line, " ", -1);
        int at[4];

        for (int i = 0; i < 4; i++)
          at[i] = (int) g_ascii_strtoll (words[i + 1], NULL, 10) - 1;
        g_assert_cmpstr (
            llk_link_find_path (file->field, CELL (at[0], at[1]), CELL (at[2], at[3]), NULL) ? "yes" : "no",
            ==, words[5]);
        n_queries++;
      }
  return n_queries;
}

static void
test_published_cases (void)
{
  const char *folder = g_getenv ("LIANLIANKAN_TEST_DATA");
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) cases = NULL;
  guint n_queries = 0;

  if (folder == NULL || *folder == '\0')
    {
      g_test_skip ("LIANLIANKAN_TEST_DATA is not set");
      return;
    }
  path = g_build_filename (folder, "link", "cases.txt", NULL);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  cases = g_strsplit (g_strstrip (text), "\n\n", -1);
  for (char **each = cases; *each != NULL; each++)
    n_queries += check_published_case (*each);
  g_test_message ("%u queries in %u cases", n_queries, g_strv_length (cases));
  g_assert_cmpuint (n_queries, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/path/agrees-with-reference", test_agrees_with_reference);
  g_test_add_func ("/link/path/agrees-at-the-largest-size", test_agrees_at_the_largest_size);
  g_test_add_func ("/link/path/goes-round-the-outside", test_goes_round_the_outside);
  g_test_add_func ("/link/path/published-cases", test_published_cases);
  return g_test_run ();
}
