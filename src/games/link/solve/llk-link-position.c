#include "games/link/solve/llk-link-position.h"

#include <string.h>

#define BIT(n) (G_GUINT64_CONSTANT (1) << (n))

/* One block holds the position, the packings, the state that moves change, and the ends of the kinds. */
static LlkLinkPosition *
allocate (const LlkLinkField *field, guint n_numbers)
{
  const gsize n_lines = field->width + field->height + 4;
  const gsize n_cells = field->width * field->height;
  const gsize n_marks = field->marks != NULL ? n_cells : 0;
  const gsize n_held = field->marks != NULL ? n_numbers + n_numbers % 2 : 0;
  const gsize state_size = n_lines * sizeof (guint64) + n_marks * sizeof (LlkLinkMark) + n_held
                           + n_cells * 2 * sizeof (guint16) + n_numbers * sizeof (LlkLinkPlace);
  LlkLinkPosition *position = g_malloc0 (sizeof *position + n_lines * sizeof (LlkLinkPacking) + state_size
                                         + n_numbers * sizeof (guint16));

  position->field = *field;
  position->n_numbers = n_numbers;
  position->state_size = state_size;
  position->packings[FALSE] = (LlkLinkPacking *) (position + 1);
  position->packings[TRUE] = position->packings[FALSE] + field->height + 2;
  position->rows = (guint64 *) (position->packings[FALSE] + n_lines);
  position->columns = position->rows + field->height + 2;
  position->field.marks = field->marks != NULL ? (LlkLinkMark *) (position->rows + n_lines) : NULL;
  position->field.kinds = (LlkLinkKind *) ((LlkLinkMark *) (position->rows + n_lines) + n_marks);
  position->field.ids = position->field.kinds + n_cells;
  position->places = (LlkLinkPlace *) (position->field.ids + n_cells);
  position->held = field->marks != NULL ? (guint8 *) (position->places + n_numbers) : NULL;
  position->kind_ends = (guint16 *) (position->places + n_numbers) + n_held / 2;
  return position;
}

static void
init_lines (LlkLinkPosition *position, gboolean vertical)
{
  const LlkLinkField *field = &position->field;
  const int n_lines = vertical ? field->width : field->height;
  const int length = vertical ? field->height : field->width;
  const guint64 walls = field->outside ? ~(BIT (length + 2) - 1) : ~(BIT (length + 1) - 2);
  guint64 *lines = vertical ? position->columns : position->rows;

  lines[0] = lines[n_lines + 1] = field->outside ? walls : G_MAXUINT64;
  for (int line = 1; line <= n_lines; line++)
    {
      const LlkLinkPacking packing = llk_link_field_get_packing (field, vertical, line - 1);

      lines[line] = walls;
      position->packings[vertical][line] = (LlkLinkPacking){ packing.to_start << 1, packing.to_end << 1 };
      position->loose[vertical] |= (packing.to_start | packing.to_end) != 0 ? BIT (line) : 0;
    }
}

/* Recomputes, from a marked field, everything that a move may have changed. */
static void
update_marks (LlkLinkPosition *position)
{
  const LlkLinkField *field = &position->field;
  gboolean is_burnt = FALSE;

  position->flags = 0;
  for (int y = 1, i = 0; y <= field->height; y++)
    for (int x = 1; x <= field->width; x++, i++)
      {
        const guint64 changed = (position->rows[y] >> x & 1) ^ (guint64) llk_link_field_blocks_at (field, i);

        position->rows[y] ^= changed << x;
        position->columns[x] ^= changed << y;
        position->flags |= field->marks[i] % LLK_LINK_FUSE_MOVE;
        is_burnt |= llk_link_mark_is_burnt (field->marks[i]);
        if (!llk_link_is_tile (field->kinds[i]))
          continue;
        position->places[field->ids[i]] = (LlkLinkPlace){ (guint8) x, (guint8) y };
        position->held[field->ids[i]] = (guint8) llk_link_mark_holds (field->marks[i]);
      }
  if (is_burnt)
    memset (position->held, TRUE, position->n_numbers);
}

LlkLinkPosition *
llk_link_position_new (const LlkLinkField *field)
{
  const int n_cells = field->width * field->height;
  LlkLinkPosition *position = allocate (field, llk_link_field_count_tiles (field));
  guint16 next_numbers[LLK_LINK_MAX_CELLS + 2] = { 0 };
  int last_kind = 0;

  position->n_tiles = position->n_numbers;
  memcpy (position->field.kinds, field->kinds, n_cells * sizeof *field->kinds);
  init_lines (position, FALSE);
  init_lines (position, TRUE);

  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (field->kinds[i]))
      {
        next_numbers[field->kinds[i] + 1]++;
        last_kind = MAX (last_kind, field->kinds[i]);
      }
  for (int kind = 1; kind <= last_kind; kind++)
    {
      next_numbers[kind + 1] += next_numbers[kind];
      for (guint number = next_numbers[kind]; number < next_numbers[kind + 1]; number++)
        position->kind_ends[number] = next_numbers[kind + 1];
    }

  for (int y = 1, i = 0; y <= field->height; y++)
    for (int x = 1; x <= field->width; x++, i++)
      {
        const guint64 blocked = field->kinds[i] != LLK_LINK_EMPTY;

        position->rows[y] |= blocked << x;
        position->columns[x] |= blocked << y;
        if (!llk_link_is_tile (field->kinds[i]))
          continue;
        position->field.ids[i] = next_numbers[field->kinds[i]]++;
        position->places[position->field.ids[i]] = (LlkLinkPlace){ (guint8) x, (guint8) y };
      }
  if (field->marks != NULL)
    {
      memcpy (position->field.marks, field->marks, n_cells * sizeof *field->marks);
      update_marks (position);
    }
  return position;
}

LlkLinkPosition *
llk_link_position_copy (const LlkLinkPosition *position)
{
  LlkLinkPosition *copy = allocate (&position->field, position->n_numbers);

  memcpy (copy->packings[FALSE], position->packings[FALSE],
          (position->field.width + position->field.height + 4) * sizeof (LlkLinkPacking));
  memcpy (copy->kind_ends, position->kind_ends, position->n_numbers * sizeof *position->kind_ends);
  llk_link_position_assign (copy, position);
  return copy;
}

void
llk_link_position_free (LlkLinkPosition *position)
{
  g_free (position);
}

void
llk_link_position_assign (LlkLinkPosition *position, const LlkLinkPosition *source)
{
  position->n_tiles = source->n_tiles;
  position->flags = source->flags;
  memcpy (position->loose, source->loose, sizeof source->loose);
  memcpy (position->rows, source->rows, source->state_size);
}

/* Packs the @cells of a line. It is inlined so that each direction gets code of its own. */
G_ALWAYS_INLINE static inline void
pack (LlkLinkPosition *position, gboolean vertical, int line, guint64 cells, gboolean to_start)
{
  guint64 *lines = vertical ? position->columns : position->rows;
  guint64 *across = vertical ? position->rows : position->columns;
  const guint64 holes = ~lines[line] & cells;
  const int stride = vertical ? position->field.width : 1;
  const int origin = (line - 1) * (vertical ? 1 : position->field.width) - stride;
  LlkLinkKind *kinds = position->field.kinds;
  guint16 *numbers = position->field.ids;
  guint64 changed = 0;
  guint64 behind;
  int hole;

  if (holes == 0)
    return;
  hole = to_start ? __builtin_ctzll (holes) : 63 ^ __builtin_clzll (holes);
  behind = lines[line] & cells & (to_start ? -BIT (hole) : BIT (hole) - 1);
  for (; behind != 0; hole += to_start ? 1 : -1)
    {
      const int at = to_start ? __builtin_ctzll (behind) : 63 ^ __builtin_clzll (behind);
      const LlkLinkKind kind = kinds[origin + at * stride];
      const guint16 number = numbers[origin + at * stride];

      behind ^= BIT (at);
      if (kind == LLK_LINK_STONE)
        {
          hole = at;
          continue;
        }
      kinds[origin + at * stride] = LLK_LINK_EMPTY;
      kinds[origin + hole * stride] = kind;
      numbers[origin + hole * stride] = number;
      *(vertical ? &position->places[number].y : &position->places[number].x) = (guint8) hole;
      changed ^= BIT (at) ^ BIT (hole);
    }

  lines[line] ^= changed;
  position->loose[!vertical] |= changed;
  for (; changed != 0; changed &= changed - 1)
    across[__builtin_ctzll (changed)] ^= BIT (line);
}

G_ALWAYS_INLINE static inline void
pack_loose_lines (LlkLinkPosition *position, gboolean vertical)
{
  const LlkLinkPacking *packings = position->packings[vertical];

  if ((packings[1].to_start | packings[1].to_end) == 0)
    return;
  for (guint64 loose = position->loose[vertical]; loose != 0; loose &= loose - 1)
    {
      const int line = __builtin_ctzll (loose);

      pack (position, vertical, line, packings[line].to_start, TRUE);
      pack (position, vertical, line, packings[line].to_end, FALSE);
    }
  position->loose[vertical] = 0;
}

static inline void
lift (LlkLinkPosition *position, guint number)
{
  const LlkLinkPlace place = position->places[number];

  position->rows[place.y] ^= BIT (place.x);
  position->columns[place.x] ^= BIT (place.y);
  position->loose[FALSE] |= BIT (place.y);
  position->loose[TRUE] |= BIT (place.x);
  position->field.kinds[llk_link_position_index (position, place)] = LLK_LINK_EMPTY;
  position->places[number] = (LlkLinkPlace){ 0, 0 };
}

/* The slow path, for a field with marks. Every line stays loose, ready for the fast path once they are gone.
 */
static void
remove_among_marks (LlkLinkPosition *position, guint first, guint second)
{
  const LlkLinkPlace a = position->places[first];
  const LlkLinkPlace b = position->places[second];

  llk_link_field_remove (&position->field, (LlkLinkPair){ { a.x - 1, a.y - 1 }, { b.x - 1, b.y - 1 } });
  position->places[first] = position->places[second] = (LlkLinkPlace){ 0, 0 };
  update_marks (position);
}

void
llk_link_position_remove (LlkLinkPosition *position, guint first, guint second)
{
  position->n_tiles -= 2;
  if (G_UNLIKELY (position->flags != 0))
    {
      remove_among_marks (position, first, second);
      return;
    }
  lift (position, first);
  lift (position, second);
  pack_loose_lines (position, TRUE);
  pack_loose_lines (position, FALSE);
}
