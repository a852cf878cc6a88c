#include "core/llk-bit-packing.h"

/* The packed format. Bits fill each byte from the most significant down.
 *
 * A list is its length in Golomb(4), then its numbers in blocks of 16 (the last may be shorter), then zero
 * bits to the end of the byte. A block starts with a 4-bit style. The writer picks the style that gives the
 * fewest bits, and the lowest of equals:
 *
 * - Style 0: the block's largest number, m, in Golomb(4), then each number in Truncated(m).
 * - Styles 1 to 12: each number in Golomb(style - 1).
 * - Styles 13 to 15: for each number, its difference d from the number two places earlier in the list (from
 *   0, for the first two). It is written in Golomb(style - 13), as 2d if d >= 0 and as -2d - 1 otherwise.
 *
 * Golomb(k) is the exponential Golomb code of order k. If n + 2^k has b bits, n is written as b - k - 1 zeros
 * and then those b bits.
 *
 * Truncated(m) is truncated binary for 0 to m. Let m have b bits, and let s be 2^b - 1 - m. A number n below
 * s is written in b - 1 bits, and any other as n + s in b bits. If m is 0, nothing is written. */
#define BLOCK 16
#define STYLE_BITS 4
#define STYLE_BOUNDED 0
#define STYLE_PLAIN 1
#define STYLE_STEPS 13
#define N_STYLES 16
#define HEAD_ORDER 4 /* for a length, or a largest number */
#define MAX_ZEROS 34

typedef struct
{
  GByteArray *bytes; /* NULL only to count */
  gsize n_bits;
} Writer;

static guint
count_bits (guint64 number)
{
  return number > 0 ? 64 - __builtin_clzll (number) : 0;
}

static void
put_bits (Writer *writer, guint64 bits, guint count)
{
  for (; count > 0; count--, writer->n_bits++)
    {
      if (writer->bytes == NULL)
        continue;
      if (writer->n_bits % 8 == 0)
        g_byte_array_append (writer->bytes, &(guint8){ 0 }, 1);
      writer->bytes->data[writer->bytes->len - 1] |= (bits >> (count - 1) & 1) << (7 - writer->n_bits % 8);
    }
}

static void
put_golomb (Writer *writer, guint64 number, guint order)
{
  const guint64 raised = number + (1U << order);

  put_bits (writer, 0, count_bits (raised) - order - 1);
  put_bits (writer, raised, count_bits (raised));
}

/* How many of the numbers up to @most take one bit less than the others. */
static guint64
count_short (guint64 most)
{
  return (G_GUINT64_CONSTANT (1) << count_bits (most)) - 1 - most;
}

static gint64
get_base (const LlkNumbers *numbers, guint index)
{
  return index >= 2 ? llk_numbers_get (numbers, index - 2) : 0;
}

static void
put_block (Writer *writer, const LlkNumbers *numbers, guint first, guint style)
{
  const guint end = MIN (first + BLOCK, numbers->len);
  guint64 most = 0;

  for (guint i = first; i < end; i++)
    most = MAX (most, llk_numbers_get (numbers, i));
  put_bits (writer, style, STYLE_BITS);
  if (style == STYLE_BOUNDED)
    put_golomb (writer, most, HEAD_ORDER);
  for (guint i = first; i < end; i++)
    {
      const guint64 number = llk_numbers_get (numbers, i);
      const gint64 step = (gint64) number - get_base (numbers, i);

      if (style >= STYLE_STEPS)
        put_golomb (writer, step >= 0 ? 2 * step : -2 * step - 1, style - STYLE_STEPS);
      else if (style >= STYLE_PLAIN)
        put_golomb (writer, number, style - STYLE_PLAIN);
      else if (number < count_short (most))
        put_bits (writer, number, count_bits (most) - 1);
      else
        put_bits (writer, number + count_short (most), count_bits (most));
    }
}

void
llk_pack_numbers (GByteArray *bytes, const LlkNumbers *numbers)
{
  Writer writer = { bytes };

  put_golomb (&writer, numbers->len, HEAD_ORDER);
  for (guint first = 0; first < numbers->len; first += BLOCK)
    {
      gsize least = G_MAXSIZE;
      guint best = 0;

      for (guint style = 0; style < N_STYLES; style++)
        {
          Writer trial = { NULL };

          put_block (&trial, numbers, first, style);
          best = trial.n_bits < least ? style : best;
          least = MIN (least, trial.n_bits);
        }
      put_block (&writer, numbers, first, best);
    }
}

typedef struct
{
  const guint8 *bytes;
  gsize size;
  gsize n_bits;
  gboolean failed;
} Reader;

static guint64
get_bits (Reader *reader, guint count)
{
  guint64 bits = 0;

  for (; count > 0 && !reader->failed; count--, reader->n_bits++)
    {
      reader->failed = reader->n_bits / 8 >= reader->size;
      bits = bits << 1
             | (reader->failed ? 0 : reader->bytes[reader->n_bits / 8] >> (7 - reader->n_bits % 8) & 1);
    }
  return bits;
}

static guint64
get_golomb (Reader *reader, guint order)
{
  guint n_zeros = 0;

  while (!reader->failed && get_bits (reader, 1) == 0)
    reader->failed |= ++n_zeros > MAX_ZEROS;
  return (G_GUINT64_CONSTANT (1) << (n_zeros + order) | get_bits (reader, n_zeros + order)) - (1U << order);
}

static guint64
get_bounded (Reader *reader, guint64 most)
{
  const guint64 start = most > 0 ? get_bits (reader, count_bits (most) - 1) : 0;

  return most == 0 || start < count_short (most) ? start
                                                 : (start << 1 | get_bits (reader, 1)) - count_short (most);
}

LlkNumbers *
llk_unpack_numbers (GBytes *bytes, gsize *offset)
{
  g_autoptr (LlkNumbers) numbers = llk_numbers_new ();
  Reader reader = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), *offset * 8 };
  const guint64 length = get_golomb (&reader, HEAD_ORDER);
  guint64 most = 0;
  guint style = 0;

  reader.failed |= length > LLK_PACK_MAX_NUMBERS;
  for (guint i = 0; i < length && !reader.failed; i++)
    {
      guint64 number;

      if (i % BLOCK == 0)
        {
          style = (guint) get_bits (&reader, STYLE_BITS);
          most = style == STYLE_BOUNDED ? get_golomb (&reader, HEAD_ORDER) : 0;
        }
      if (style >= STYLE_STEPS)
        {
          const gint64 folded = (gint64) get_golomb (&reader, style - STYLE_STEPS);

          number = get_base (numbers, i) + (folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2);
        }
      else
        number =
            style >= STYLE_PLAIN ? get_golomb (&reader, style - STYLE_PLAIN) : get_bounded (&reader, most);
      reader.failed |= number > G_MAXUINT32;
      llk_numbers_add (numbers, (guint32) number);
    }
  *offset = (reader.n_bits + 7) / 8;
  return reader.failed ? NULL : g_steal_pointer (&numbers);
}
