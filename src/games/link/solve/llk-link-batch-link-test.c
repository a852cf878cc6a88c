#include "games/link/solve/llk-link-batch-link-test.h"

guint
llk_link_batch_test (const LlkLinkPosition *position, const LlkLinkCouple *couples)
{
  guint linked = 0;

  for (guint i = 0; i < LLK_LINK_BATCH_SIZE; i++)
    if (llk_link_position_can_link (position, couples[i].first, couples[i].second))
      linked |= 1U << i;
  return linked;
}

#ifdef __x86_64__

/* llk_link_position_links() for eight couples, with no branch that depends on them. Couples come in random
 * order, so mispredicted branches are most of the plain function's cost. */

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__ ((target ("avx2")))
#define LANE_BITS 32

typedef guint32 Lanes __attribute__ ((vector_size (LLK_LINK_BATCH_SIZE * sizeof (guint32))));

AVX2 static inline Lanes
span (const guint64 *lines, Lanes index, Lanes bit)
{
  const Lanes line = (Lanes) _mm256_i32gather_epi32 ((const int *) lines, (__m256i) index, sizeof *lines);
  const Lanes after = line & -(bit + bit);
  Lanes before = line & (bit - 1);

  before |= before >> 1;
  before |= before >> 2;
  before |= before >> 4;
  before |= before >> 8;
  before |= before >> 16;
  return (after - 1) & ~after & ~before;
}

/* The lines, of an even @n_lines, that are free strictly between bits @a and @b. */
AVX2 static inline Lanes
find_free_lines (const guint64 *lines, int n_lines, Lanes a, Lanes b)
{
  const Lanes between = ((a - 1) ^ (b - 1)) & ~(a | b);
  Lanes found = { 0 };

  for (int i = n_lines - 1; i > 0; i -= 2)
    {
      const Lanes high = (Lanes) ((between & (guint32) lines[i]) == 0);
      const Lanes low = (Lanes) ((between & (guint32) lines[i - 1]) == 0);

      found = (found << 2) - (high + high + low);
    }
  return found;
}

static inline guint32
get_places (const LlkLinkPosition *position, LlkLinkCouple couple)
{
  guint16 a;
  guint16 b;

  memcpy (&a, &position->places[couple.first], sizeof a);
  memcpy (&b, &position->places[couple.second], sizeof b);
  return a | (guint32) b << 16;
}

AVX2 static guint
test_with_avx2 (const LlkLinkPosition *position, const LlkLinkCouple *couples)
{
  const Lanes places = { get_places (position, couples[0]), get_places (position, couples[1]),
                         get_places (position, couples[2]), get_places (position, couples[3]),
                         get_places (position, couples[4]), get_places (position, couples[5]),
                         get_places (position, couples[6]), get_places (position, couples[7]) };
  const Lanes ax = places & 0xff;
  const Lanes ay = places >> 8 & 0xff;
  const Lanes bx = places >> 16 & 0xff;
  const Lanes by = places >> 24;
  /* Rounding up may read a word past the last line. It lies within the position, and no span reaches it. */
  const int n_rows = (position->field.height + 3) & ~1;
  const int n_columns = (position->field.width + 3) & ~1;
  const Lanes rows = span (position->columns, ax, 1 << ay) & span (position->columns, bx, 1 << by)
                     & find_free_lines (position->rows, n_rows, 1 << ax, 1 << bx);
  const Lanes columns = span (position->rows, ay, 1 << ax) & span (position->rows, by, 1 << bx)
                        & find_free_lines (position->columns, n_columns, 1 << ay, 1 << by);

  return _mm256_movemask_ps ((__m256) (((rows | columns) == 0) | (ax == 0) | (bx == 0))) ^ 0xff;
}

AVX2 static guint
test_marked_with_avx2 (const LlkLinkPosition *position, const LlkLinkCouple *couples)
{
  guint held = 0;

  for (guint i = 0; i < LLK_LINK_BATCH_SIZE; i++)
    held |= (guint) (position->held[couples[i].first] | position->held[couples[i].second]) << i;
  return test_with_avx2 (position, couples) & ~held;
}

#endif

LlkLinkBatchFunc
llk_link_batch_choose (const LlkLinkField *field)
{
#ifdef __x86_64__
  if (MAX (field->width, field->height) + 2 <= LANE_BITS && __builtin_cpu_supports ("avx2"))
    return field->marks != NULL ? test_marked_with_avx2 : test_with_avx2;
#endif
  return llk_link_batch_test;
}
