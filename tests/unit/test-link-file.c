#include "core/llk-error.h"
#include "games/link/formats/llk-link-file.h"
#include "llk-test-link.h"

#include <string.h>

static LlkLinkFile *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return llk_link_file_parse (bytes, error);
}

static void
test_spellings (void)
{
  static const struct
  {
    const char *text;
    const char *rows;
    const char *note;
  } cases[] = {
    { "# A comment\n1 2 . 3\n\n3 * 0 2", "AB.C/C*.B" },
    { "\xef\xbb\xbf"
      "1\t\t2\r\n2\t1\t\r\n",
      "A.B/BA." },
    { "1,,2\r2, 1 ,\r", "A.B/BA." },
    { "sep=;\n\"1\";\"\";\"2\"\n2;1;\".\"\n", "A.B/BA." },
    { "猫，狗\n狗　猫\n", "AB/BA" },
    { "  1  2\t\n2 1\n", "AB/BA" },
    { "1 2\t3\n3\t2 1\n", "ABC/CBA" },
    { "red dragon,cat\ncat,red dragon\n", "AB/BA" },
    { "'a b' “c,d” it's\n\"c,d\" \"a b\" it's\n", "ABC/BAC" },
    { "a A\nA a\n", "AB/BA" },
    { "ABBA\n.**0\n", "ABBA/.**." },
    { "ABBA", "ABBA" },
    { "10 2 10", "ABA" },
    { "1\n2\n1\n", "A/B/A" },
    { "👨‍👩‍👧👍🏽🇨🇳🇯🇵\n1️⃣❤️e\xcc\x81👍\n", "ABCD/EFGH" },
    { "\xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab한*️⃣", "ABC", "written differently" },
    { "\"# a, b\",,\nrule: still,,\n,,\noutside:,yes,\n1,2,1\n", "ABA" },
    { "1,2\n,\n2,1\n", "AB/../BA", "Line 2" },
    { "My first board\n1 2\n2 1\n", "AB/BA", "Line 1" },
    { "\nMy board\nAB\nBA\n", "AB/BA", "Line 2" },
    { "Puzzle: the ring\nABBA\n", "ABBA", "Line 1" },
    { "My board,,\n1,2,1\n", "ABA", "Line 1" },
    { "My board\nrule: still\n1 2\n", "AB", "Line 1" },
    { "My board,,\n,,\ncat,dog,cat\n", "ABA", "Line 1" },
    { "1,2,\n2,1,\n", "AB./BA.", "column of empty cells" },
    { "```\nAB\n```\n", "AB" },
    { "My board\n1 2\n", "AB/CD", "Line 1" },
    { "[1, 2, 2]\n[3, 0, 3]\n", "ABB/C.C" },
    { "[[1,2,2],[3,0,3]]", "ABB/C.C" },
    { "board = [\n  ['a', 'b', 'b'],  # top\n  ['c', '.', 'c'],\n]", "ABB/C.C" },
    { "int a[2][3] = {\n {1,2,2}, // top\n {3,0,3}\n};", "ABB/C.C" },
    { "array([[1 2 2]\n [3 0 3]], dtype=int8)", "ABB/C.C" },
    { "[1 2 2; 3 0 3]", "ABB/C.C" },
    { "{\n \"rows\": [\n [\n 1,\n 2, 2\n ],\n [3, 0, 3]]\n}", "ABB/C.C" },
    { "[\n\"122\",\n\"303\"\n]", "ABB/C.C" },
    { "| 1 | 2 | 2 |\n|---|---|---|\n| 3 |   | 3 |", "ABB/C.C" },
    { "| x | y | z |\n|:-:|:-:|:-:|\n| 1 | 2 | 2 |\n| 3 | 1 | 3 |", "ABB/CAC", "Line 1" },
    { "+---+\n|122|\n|303|\n+---+", "ABB/C.C" },
    { "[1; 2; 2]\n[3; 0; 3]", "ABB/C.C" },
    { "1|2|2\n3|0|3", "ABB/C.C" },
    { "[A] [B] A\n[B] [A] A", "ABC/BAC" },
    { "[AB]\n]BA[", "ABCD/DCBA" },
    { "A | | A\nB C C B", "ABBA/CDDC" },
    { "null 1 1 null", "ABBA", "“null” was read as a kind" },
    { "1,1,1,1\n1,-1,0,1\n1,1,1,1\n", "AAAA/A*.A/AAAA", "“-1” was read as a stone" },
    { "1.0 0.0 1.0\n2.0 0.000e+00 2.0\n", "A.A/B.B" },
    { "1 −1 -1.0 1", "A**A", "was read as a stone" },
    { "00 01 1 1.5", "ABCD" },
    { "1 1E+00", "AB", "“1” and “1E+00” are written differently" },
    { "1 １", "AB", "written differently" },
    { "2 4\n5 7 7 5\n6 0 0 6\n", "ABBA/C..C" },
    { "4,2\n5,7,7,5\n6,0,0,6\n", "ABBA/C..C" },
    { "2 2\nAB\nBA\n", "AB/BA" },
    { "1 2\n2 1\n", "AB/BA" },
    { "3 2\n1 1\n4 4\n5 5\n", "AB/CC/DD/EE", "size line" },
    { "2,4,,\n5,7,7,5\n6,0,0,6\n", "AB../CDDC/E..E", "size line" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkLinkFile) file = parse (cases[i].text, &error);
      g_autofree char *rows = NULL;

      g_test_message ("case %" G_GSIZE_FORMAT, i);
      g_assert_no_error (error);
      rows = field_to_rows (file->field);
      g_assert_cmpstr (rows, ==, cases[i].rows);
      if (cases[i].note == NULL)
        g_assert_cmpstr (file->note, ==, NULL);
      else
        g_assert_true (file->note != NULL && strstr (file->note, cases[i].note) != NULL);
    }
}

static void
test_keys (void)
{
  g_autoptr (LlkLinkFile) file = parse ("RULE： Apart-V # why not\r\nOutside = NO\r\n猫 🐱 0\r\n", NULL);
  g_autofree char *text = NULL;

  g_assert_nonnull (file);
  text = llk_link_field_to_text (file->field, file->words);
  g_assert_cmpstr (text, ==, "rule: apart-v\noutside: no\n猫 🐱 .\n");
}

static void
assert_refused (const char *text, LlkFileError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_test_message ("expecting “%s”", message);
  g_assert_null (parse (text, &error));
  g_assert_error (error, LLK_FILE_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_refusals (void)
{
  assert_refused ("", LLK_FILE_ERROR_SHAPE, "no rows");
  assert_refused ("rule: down\n", LLK_FILE_ERROR_SHAPE, "no rows");
  assert_refused ("1 2\n2 1\n\n1\n", LLK_FILE_ERROR_SHAPE, "Line 4 has 1 cell, but line 1 has 2");
  assert_refused ("1 2 3\n1 2 3 4\n4 3 2 1\n", LLK_FILE_ERROR_SHAPE, "Line 1 has 3 cells");
  assert_refused ("2 5\n5 7 7 5\n6 0 0 6\n", LLK_FILE_ERROR_SHAPE,
                  "Line 1 looks like a size line, but the rows below it are 4×2");
  assert_refused ("kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n", LLK_FILE_ERROR_SYNTAX, "KMahjongg");
  assert_refused ("queue: S\nfield:\nxxxx..xxxx\n", LLK_FILE_ERROR_SYNTAX, "Line 2 has an unknown key");
  assert_refused ("\nrule: sideways\n1 1\n", LLK_FILE_ERROR_SYNTAX,
                  "Line 2 names the unknown rule “sideways”");
  assert_refused ("outside: maybe\n1 1\n", LLK_FILE_ERROR_SYNTAX, "Line 1");
  assert_refused ("rule: up\nrule: down\n1 1\n", LLK_FILE_ERROR_SYNTAX, "Line 2");
  assert_refused ("rule: up\noutsde: no\n1 1\n", LLK_FILE_ERROR_SYNTAX, "Line 2 has an unknown key");
  assert_refused ("1 1\n\"2 2\n", LLK_FILE_ERROR_SYNTAX, "Line 2 has a quote");
  assert_refused ("1 1\n---\n1 1\n", LLK_FILE_ERROR_SYNTAX, "Line 2 starts another board");
  assert_refused ("1 1\n\x01\x02", LLK_FILE_ERROR_NOT_TEXT, "Line 2 holds binary");
  assert_refused ("1 1\n\x94L \x94L", LLK_FILE_ERROR_NOT_TEXT, "This file is not UTF-8");
}

static void
test_limits (void)
{
  g_autofree char *wide = g_strnfill (LLK_LINK_MAX_SIDE + 1, 'A');
  g_autofree char *huge = g_strnfill (LLK_LINK_FILE_LIMIT + 1, '\n');
  g_autoptr (GString) tall = g_string_new (NULL);
  g_autoptr (LlkLinkFile) largest = NULL;

  for (int i = 0; i < LLK_LINK_MAX_SIDE; i++)
    g_string_append_printf (tall, "%s\n", wide + 1);
  largest = parse (tall->str, NULL);
  g_assert_cmpuint (llk_link_field_count_tiles (largest->field), ==, LLK_LINK_MAX_CELLS);
  assert_refused (g_string_append (tall, wide + 1)->str, LLK_FILE_ERROR_TOO_LARGE, "Line 61");
  assert_refused (wide, LLK_FILE_ERROR_TOO_LARGE, "Line 1");
  assert_refused (huge, LLK_FILE_ERROR_TOO_LARGE, "limit");
}

static void
assert_reads_back (const LlkLinkField *field, const GPtrArray *words)
{
  g_autofree char *text = llk_link_field_to_text (field, words);
  g_autoptr (LlkLinkFile) file = parse (text, NULL);
  g_autofree char *again = file != NULL ? llk_link_field_to_text (file->field, file->words) : NULL;

  g_assert_cmpstr (again, ==, text);
  g_assert_true (file != NULL && file->field->width == field->width && file->field->height == field->height);
}

static void
test_printed_boards_read_back (void)
{
  static const char *const odd_words[] = { "12",          "cat", "#",   "# a",   "rule:", "rule",     "down",
                                           "outside: no", "---", "a b", "a,b",   "a\tb",  "\"",       "'",
                                           "it's",        "“x”", "ab:", "sep=;", "🇨🇳",    "\xcc\x81", "猫",
                                           "1",           "%s",  ":",   "=",     "a\"b",  "Rule=up" };
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  LlkRandom random = llk_random_seeded (10);

  for (gsize i = 0; i < G_N_ELEMENTS (odd_words); i++)
    g_ptr_array_add (words, (gpointer) odd_words[i]);
  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (LlkLinkField) field = random_field (&random, 3, words->len);

      assert_reads_back (field, i % 10 == 0 ? NULL : words);
    }
}

/* Whatever is typed gives an error or a board that can be printed, and never a crash. */
static void
test_scrambled_text (void)
{
  static const char *const pieces[] = { "1",  "2",  "ab", " ", " ", ",",  "\t",         "\n",      "\n",
                                        "\n", "\"", "'",  ".", "#", "猫", "rule: up\n", "\xcc\x81" };
  LlkRandom random = llk_random_seeded (11);

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkLinkFile) file = NULL;

      for (int n = 0; n < i % 16; n++)
        g_string_append (text, pieces[llk_random_below (&random, G_N_ELEMENTS (pieces))]);
      file = parse (text->str, &error);
      g_assert_true ((file == NULL) != (error == NULL));
      if (file != NULL)
        assert_reads_back (file->field, file->words);
    }
}

static void
test_stray_brackets_and_other_formats_are_refused (void)
{
  static const char *const cases[][2] = {
    { "[1, 2, 2, 1\n[3, 4, 4, 3]", "brackets at line 2" },
    { "1 1\n2 2\n[3, 3]", "brackets at line 3" },
    { "\"[1\",\"1]\"", "brackets at line 1" },
    { "0: [1, 1]\n1: [2, 2]", "brackets at line 1" },
    { "[\"ABBA\", \"CDDC\"]", "one row or several" },
    { "\x89PNG\r\n\x1a\n\1\2\3", "This file is not UTF-8" },
    { "\x04\x03\x10\x11\xfe\x81\x05", "This file is not UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      g_assert_true (strstr (error->message, cases[i][1]) != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/file/spellings", test_spellings);
  g_test_add_func ("/link/file/keys", test_keys);
  g_test_add_func ("/link/file/refusals", test_refusals);
  g_test_add_func ("/link/file/limits", test_limits);
  g_test_add_func ("/link/file/printed-boards-read-back", test_printed_boards_read_back);
  g_test_add_func ("/link/file/scrambled-text", test_scrambled_text);
  g_test_add_func ("/link-file/stray-brackets-and-other-formats-are-refused",
                   test_stray_brackets_and_other_formats_are_refused);
  return g_test_run ();
}
