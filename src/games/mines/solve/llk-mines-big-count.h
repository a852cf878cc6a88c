#pragma once

#include <glib.h>

#define LLK_MINES_BIG_COUNT_BASE 0x1p256

/* A number of layouts, which may reach 2^10000: digits * BASE^scale. The digits are from 1 to BASE, or both
 * parts are 0. Nothing is ever subtracted, so a count is 0 only if there is no layout. */
typedef struct
{
  double digits;
  int scale;
} LlkMinesBigCount;

#define LLK_MINES_BIG_COUNT(small) ((LlkMinesBigCount){ (small), 0 })

static inline LlkMinesBigCount
llk_mines_big_count_times (LlkMinesBigCount a, LlkMinesBigCount b)
{
  const double digits = a.digits * b.digits;

  if (digits >= LLK_MINES_BIG_COUNT_BASE)
    return (LlkMinesBigCount){ digits / LLK_MINES_BIG_COUNT_BASE, a.scale + b.scale + 1 };
  return (LlkMinesBigCount){ digits, digits > 0 ? a.scale + b.scale : 0 };
}

static inline void
llk_mines_big_count_add (LlkMinesBigCount *sum, LlkMinesBigCount term)
{
  if (sum->scale == term.scale)
    sum->digits += term.digits;
  else if (sum->scale == term.scale + 1)
    sum->digits += term.digits / LLK_MINES_BIG_COUNT_BASE;
  else if (sum->scale + 1 == term.scale)
    *sum = (LlkMinesBigCount){ term.digits + sum->digits / LLK_MINES_BIG_COUNT_BASE, term.scale };
  else if (sum->scale < term.scale)
    *sum = term;
  if (sum->digits >= LLK_MINES_BIG_COUNT_BASE)
    *sum = (LlkMinesBigCount){ sum->digits / LLK_MINES_BIG_COUNT_BASE, sum->scale + 1 };
}

static inline double
llk_mines_big_count_ratio (LlkMinesBigCount a, LlkMinesBigCount b)
{
  double ratio = a.digits / b.digits;

  for (int i = a.scale; i < b.scale; i++)
    ratio /= LLK_MINES_BIG_COUNT_BASE;
  for (int i = b.scale; i < a.scale; i++)
    ratio *= LLK_MINES_BIG_COUNT_BASE;
  return ratio;
}
