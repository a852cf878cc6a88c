/* The Trail's plan, its grammar and a sample of its levels. bench-link-trail checks 10,000. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/levels/llk-link-sketch.h"
#include "games/link/levels/llk-link-trail-shape.h"
#include "games/link/levels/llk-link-trail.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-test-link.h"

#define WINDOW 60

/* The plan repeats after 660 stretches. */
#define PLAN_PERIOD 6600

static LlkLinkField *
draw (const char *text, LlkLinkSketchStyle style)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  LlkLinkSketch sketch = { 0 };

  for (char **word = words; *word != NULL; word++)
    if (!llk_link_sketch_draw (&sketch, *word))
      return NULL;
  return llk_link_sketch_to_field (&sketch, style);
}

static void
test_the_notation (void)
{
  static const char *const drawings[][2] = {
    { "X.O = XXX", "A.*/A.*/AAA" },
    { ".... .X.O ....", "A.*" },
    { "X1234567", "AA.A.*A*" },
    { "X.O +2 +1", "AA..*" },
    { "X.O -2", "A*" },
    { "X.O @pair", "A.**.A" },
    { "X.O @hinge", "A.*.A" },
    { "X. XX @reflect", "A./AA/AA/A." },
    { "X. XX @fold", "A./AA/A." },
    { "X.. XX. @spin", "A../AA./.AA/..A" },
    { "X.. XXX @pivot", "A../AAA/..A" },
    { "X.. XXO @flip @mirror", "*AA/..A" },
    { "X.. XXO @transpose", "AA/.A/.*" },
    { "XX XXX", NULL },
    { "=", NULL },
    { "XX +3", NULL },
    { "XX -3", NULL },
    { "X -1", NULL },
    { "XXXXXXXX @pair +1", NULL },
    { "X = = = @reflect @reflect @fold", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++)
    {
      g_autoptr (LlkLinkField) field = draw (drawings[i][0], (LlkLinkSketchStyle){ .switches = 0x55 });
      g_autofree char *rows = field != NULL ? field_to_rows (field) : NULL;

      g_assert_cmpstr (rows, ==, drawings[i][1]);
    }
}

static char
describe_cell (const LlkLinkField *field, int index)
{
  const LlkLinkMark mark = llk_link_field_get_mark (field, llk_link_field_cell (field, index));

  if (field->kinds[index] == LLK_LINK_EMPTY)
    return mark == LLK_LINK_ICE ? '~' : '.';
  switch (mark)
    {
    case LLK_LINK_ICE:
      return 'i';
    case LLK_LINK_LOCK:
      return 'l';
    case LLK_LINK_KEY:
      return 'k';
    case LLK_LINK_FUSE:
      return 'f';
    default:
      return field->kinds[index] == LLK_LINK_STONE ? '*' : 'x';
    }
}

static void
test_letters_take_the_marks_of_the_level (void)
{
  static const struct
  {
    const char *text;
    LlkLinkMark marks;
    const char *cells;
  } cases[] = {
    { "ILMWHG~KFP", 0, "xxx.**.xxx" },
    { "ILMWHG~KFP", LLK_LINK_ICE, "ixiiii~xxx" },
    { "ILMWHG~KFP", LLK_LINK_LOCK, "xllll*.kxk" },
    { "ILMWHG~KFP", LLK_LINK_FUSE, "xxx.**.xff" },
    { "ILMWHG~KFP", LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_FUSE, "illili~kfk" },
    { "KLF = @pair", LLK_LINK_LOCK | LLK_LINK_FUSE, "klfxlkxlxxlx" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LlkLinkField) field = draw (cases[i].text, (LlkLinkSketchStyle){ .marks = cases[i].marks });
      g_autoptr (GString) cells = g_string_new (NULL);

      for (int j = 0; j < field->width * field->height; j++)
        g_string_append_c (cells, describe_cell (field, j));
      g_assert_cmpstr (cells->str, ==, cases[i].cells);
    }
}

static void
test_any_sixty_are_varied (void)
{
  for (int first = LLK_LINK_TRAIL_FIRST; first < LLK_LINK_TRAIL_FIRST + PLAN_PERIOD; first++)
    {
      guint rules = 0;
      int n_marked = 0;

      for (int level = first; level < first + WINDOW; level++)
        {
          const LlkLinkTrailPlan plan = llk_link_trail_plan (level);

          rules |= 1U << plan.rule;
          n_marked += plan.marks != 0;
        }
      g_assert_cmpint (__builtin_popcount (rules), >=, 11);
      g_assert_cmpint (n_marked, >=, WINDOW / 2);
    }
}

static void
test_a_stretch_has_one_title (void)
{
  g_autoptr (GHashTable) titles = g_hash_table_new (g_str_hash, g_str_equal);

  for (int level = LLK_LINK_TRAIL_FIRST + 1; level < LLK_LINK_TRAIL_FIRST + PLAN_PERIOD; level++)
    {
      const char *title = llk_link_trail_get_title (level);

      g_assert_cmpint (g_str_equal (title, llk_link_trail_get_title (level - 1)), ==, level % 10 != 1);
      g_hash_table_add (titles, (gpointer) title);
    }
  g_assert_cmpuint (g_hash_table_size (titles), ==, 17);
}

static void
assert_follows_plan (const LlkLinkField *field, LlkLinkTrailPlan plan)
{
  g_autoptr (LlkLinkField) moved = llk_link_field_copy (field);
  LlkLinkMark marks = 0;
  gboolean has_stones = FALSE;

  for (int i = 0; i < field->width * field->height; i++)
    {
      marks |= llk_link_field_get_mark (field, llk_link_field_cell (field, i));
      has_stones |= field->kinds[i] == LLK_LINK_STONE;
    }
  g_assert_cmpuint (marks & (LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_FUSE), ==, plan.marks);
  g_assert_cmpint ((marks & LLK_LINK_KEY) != 0, ==, (marks & LLK_LINK_LOCK) != 0);
  g_assert_true (has_stones || !plan.has_stones);
  g_assert_cmpint (field->rule, ==, plan.rule);
  g_assert_cmpint (field->outside, ==, !plan.is_closed);
  g_assert_cmpuint (llk_link_field_count_tiles (field) % 2, ==, 0);
  g_assert_cmpint (field->width, <=, 13);
  g_assert_cmpint (field->height, <=, 9);
  llk_link_field_move (moved);
  g_assert_true (fields_equal (moved, field));
}

static void
test_shapes_follow_the_plan (void)
{
  for (int i = 0; i < ROUNDS (3300); i++)
    {
      const LlkLinkTrailPlan plan = llk_link_trail_plan (LLK_LINK_TRAIL_FIRST + i * 7);
      LlkRandom random = llk_random_seeded (i);
      g_autoptr (LlkLinkField) shape =
          llk_link_trail_draw_shape (&plan, i, LLK_LINK_ANY_SHAPE_CLASS, &random);

      g_assert_nonnull (shape);
      assert_follows_plan (shape, plan);
    }
}

/* With one plan, one family and one seed, only the class keeps the shapes apart. */
static void
test_classes_share_no_shape (void)
{
  const LlkLinkTrailPlan plan = llk_link_trail_plan (110);
  g_autoptr (GHashTable) shapes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int class = 0; class < ROUNDS (LLK_LINK_N_SHAPE_CLASSES); class ++)
    {
      LlkRandom random = llk_random_seeded (1);
      g_autoptr (LlkLinkField) shape = llk_link_trail_draw_shape (&plan, 0, class, &random);

      g_assert_true (g_hash_table_add (shapes, field_to_rows (shape)));
    }
}

static int
measure_wins (const LlkLinkField *field)
{
  LlkRandom random = llk_random_seeded (99);

  return llk_link_count_wins (field, 200, &random) / 2;
}

/* Each stretch's levels are taken from all along the Trail. */
static void
test_levels_are_won_and_rise_and_rest (void)
{
  static const int wins[] = { 72, 64, 56, 48, 40, 30, 20, 10, 62, 80 };

  for (int i = 0; i < MAX (ROUNDS (40), 10); i++)
    {
      const int level = LLK_LINK_TRAIL_LAST - i * 24001;
      g_autoptr (GArray) line = NULL;
      g_autoptr (LlkLinkField) field = llk_link_trail_make (level, &line, NULL);
      const int par = llk_link_measure_par (field, line);

      assert_follows_plan (field, llk_link_trail_plan (level));
      g_assert_true (line_wins (field, line));
      g_assert_cmpfloat_with_epsilon (measure_wins (field), wins[(level - 1) % 10], 20);
      g_assert_cmpint (par, >=, 60);
      g_assert_cmpint (par, <=, 240);
    }
}

/* Every compiler and processor must agree. A deliberate change to the generator needs a new sum. */
static void
test_levels_are_the_same_everywhere (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  const LlkBudget spent = llk_budget_of_nodes (0);

  for (int level = LLK_LINK_TRAIL_FIRST; level < 200; level += 11)
    {
      g_autoptr (LlkLinkField) field = llk_link_trail_make (level, NULL, &spent);
      g_autofree char *text = llk_link_field_to_text (field, NULL);

      g_checksum_update (sum, (const guchar *) text, -1);
    }
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "c1da95f56b6698df949e05fa6bb5da19");
}

static void
test_cancelling (void)
{
  const gint cancelled = TRUE;
  const LlkBudget budget = { .nodes = G_MAXINT64, .cancelled = &cancelled };
  GArray *line = NULL;

  g_assert_null (llk_link_trail_make (LLK_LINK_TRAIL_FIRST, &line, &budget));
  g_assert_null (line);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trail/the-notation", test_the_notation);
  g_test_add_func ("/trail/letters-take-the-marks-of-the-level", test_letters_take_the_marks_of_the_level);
  g_test_add_func ("/trail/any-sixty-are-varied", test_any_sixty_are_varied);
  g_test_add_func ("/trail/a-stretch-has-one-title", test_a_stretch_has_one_title);
  g_test_add_func ("/trail/shapes-follow-the-plan", test_shapes_follow_the_plan);
  g_test_add_func ("/trail/classes-share-no-shape", test_classes_share_no_shape);
  g_test_add_func ("/trail/levels-are-won-and-rise-and-rest", test_levels_are_won_and_rise_and_rest);
  g_test_add_func ("/trail/levels-are-the-same-everywhere", test_levels_are_the_same_everywhere);
  g_test_add_func ("/trail/cancelling", test_cancelling);
  return g_test_run ();
}
