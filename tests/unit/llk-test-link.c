#include "llk-test-link.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"

#include <string.h>

static LlkLinkKind
kind_from_letter (char letter)
{
  if (letter == '.')
    return LLK_LINK_EMPTY;
  return letter == '*' ? LLK_LINK_STONE : (LlkLinkKind) (letter - 'A' + 1);
}

LlkLinkField *
field_from_rows (const char *first, ...)
{
  g_autoptr (GString) text = g_string_new (first);
  g_auto (GStrv) rows = NULL;
  LlkLinkField *field;
  va_list others;

  va_start (others, first);
  for (const char *row = va_arg (others, const char *); row != NULL; row = va_arg (others, const char *))
    g_string_append_printf (text, "/%s", row);
  va_end (others);
  g_string_replace (text, " ", "", 0);
  rows = g_strsplit (text->str, "/", -1);

  field = llk_link_field_new ((int) strlen (rows[0]), (int) g_strv_length (rows));
  for (int row = 0; row < field->height; row++)
    {
      g_assert_cmpint (strlen (rows[row]), ==, field->width);
      for (int column = 0; column < field->width; column++)
        field->kinds[row * field->width + column] = kind_from_letter (rows[row][column]);
    }
  return field;
}

char *
field_to_rows (const LlkLinkField *field)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkLinkKind kind = field->kinds[i];

      if (i > 0 && i % field->width == 0)
        g_string_append_c (text, '/');
      if (llk_link_is_tile (kind))
        g_string_append_c (text, (char) ('A' + kind - 1));
      else
        g_string_append_c (text, kind == LLK_LINK_STONE ? '*' : '.');
    }
  return g_string_free (text, FALSE);
}

LlkLinkField *
random_field (LlkRandom *random, int max_side, guint n_kinds)
{
  const int width = 1 + (int) llk_random_below (random, max_side);
  const int height = 1 + (int) llk_random_below (random, max_side);
  const guint32 stones = llk_random_below (random, 3) * 6;
  const guint32 tiles = 10 + llk_random_below (random, 100);
  LlkLinkField *field = llk_link_field_new (width, height);

  field->rule = llk_random_below (random, LLK_LINK_N_RULES);
  field->outside = llk_random_below (random, 2) == 0;
  for (int i = 0; i < width * height; i++)
    if (llk_random_below (random, 100) < stones)
      field->kinds[i] = LLK_LINK_STONE;
    else if (llk_random_below (random, 100) < tiles)
      field->kinds[i] = (LlkLinkKind) (1 + llk_random_below (random, n_kinds));
  return field;
}

gboolean
fields_equal (const LlkLinkField *a, const LlkLinkField *b)
{
  return a->width == b->width && a->height == b->height && a->rule == b->rule && a->outside == b->outside
         && memcmp (a->kinds, b->kinds, a->width * a->height * sizeof *a->kinds) == 0;
}

gboolean
line_wins (const LlkLinkField *field, const GArray *line)
{
  g_autoptr (LlkLinkField) copy = llk_link_field_copy (field);

  for (guint i = 0; i < line->len; i++)
    if (!llk_link_field_play (copy, g_array_index (line, LlkLinkPair, i), NULL))
      return FALSE;
  return llk_link_field_count_tiles (copy) == 0;
}

LlkLinkField *
deal_marked (LlkRandom *random, LlkLinkRule rule)
{
  LlkLinkField *field =
      llk_link_field_new (3 + (int) llk_random_below (random, 3), 3 + (int) llk_random_below (random, 2));
  const guint n_cells = field->width * field->height;
  const guint n_tiles = (n_cells - llk_random_below (random, 5)) & ~1U;
  const guint n_kinds = 2 + llk_random_below (random, 4);
  const guint types = 1 + llk_random_below (random, 7);

  field->rule = rule;
  field->outside = llk_random_below (random, 4) != 0;
  for (guint i = 0; i < n_tiles; i++)
    field->kinds[i] = (LlkLinkKind) (1 + i / 2 % n_kinds);
  if (n_tiles < n_cells && llk_random_below (random, 3) == 0)
    field->kinds[n_tiles] = LLK_LINK_STONE;
  llk_random_shuffle (random, field->kinds, n_cells, sizeof *field->kinds);
  for (guint i = 0; i < 10; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, (int) llk_random_below (random, n_cells));

      if (i < 4 && (types & 1) != 0)
        llk_link_field_add_mark (field, cell, LLK_LINK_ICE);
      else if (i >= 4 && i < 8 && (types & 2) != 0)
        llk_link_field_add_mark (
            field, cell,
            i < 6 || llk_link_field_count_marks (field, LLK_LINK_KEY) == 0 ? LLK_LINK_KEY : LLK_LINK_LOCK);
      else if (i >= 8 && (types & 4) != 0)
        llk_link_field_add_mark (field, cell, llk_link_fuse_of (2 + llk_random_below (random, 5)));
    }
  return field;
}
