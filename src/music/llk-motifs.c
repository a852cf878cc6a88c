#include "music/llk-motifs.h"

#include <string.h>

/* This is numbered notation (jianpu), with 1 as the home note. A digit lasts half a beat, 0 is a rest, and a
 * dash adds half a beat. After a digit, a comma lowers it by an octave, an apostrophe raises it, and an
 * underscore halves its length. */
static const char degrees[] = "12356";

/* clang-format off */
static const char *const themes[] = {
  "3  -  -  5  6  -  5  -     | 3  -  2  3  5  -  -  -",
  "5  -  6  -  1' -  -  6     | 5  -  3  5  6  -  -  -",
  "1  -  -  2  3  -  5  3     | 2  -  -  -  3  2  1  -",
  "6, -  1  2  3  -  -  -     | 5  3  2  1  2  -  -  -",
  "5  -  -  -  3  5  6  1'    | 5  -  -  -  -  -  3  -",
  "0  0  5, 6, 1  -  2  -     | 3  -  -  5  2  -  -  -",
  "1' -  -  6  5  -  6  -     | 3  -  -  2  3  -  -  -",
  "3  2  3  -  -  -  5  -     | 6  5  6  -  -  -  1' -",
  "1  -  5  -  5  -  -  6     | 5  3  2  -  3  -  -  -",
  "0  3  5  6  1' -  -  -     | 2' 1' 6  -  5  -  -  -",
  "2  -  -  3  1  -  6, -     | 5, -  -  6, 1  -  -  -",
  "5  -  3  -  2  -  -  3     | 5  -  1' -  6  -  -  -",
  "6  -  -  -  5  6  3  -     | 5  -  -  -  2  3  1  -",
  "1  -  1  2  3  -  6  -     | 5  -  -  -  0  0  3  5",
  "3  -  -  -  -  -  2_ 3_ 5  | 2  -  -  1  6, -  -  -",
  "5, -  1  -  2  -  -  5     | 3  -  2_ 3_ 2  1  -  -  -",
  "5  1' -  6  5  -  -  -     | 2  5  -  3  2  -  -  -",
  "1  -  -  -  5  -  -  -     | 6  1' 6  5  3  -  -  -",
  "0  5  5  6  3  -  2  -     | 0  3  3  5  2  -  1  -",
  "1' -  5  -  6  -  5_ 6_ 5  | 3  -  -  -  1  -  2  -",
  "3  -  1  -  2  3  5, -     | 6, -  1  -  3  -  -  -",
  "5  -  -  6_ 5_ 3  -  1  -  | 2  -  3  6  5  -  -  -",
  "1  2  5  -  -  -  3  2     | 3  5  1' -  -  -  6  -",
  "3  -  3  -  5  3  2  -     | 1  -  6, 1  2  -  -  -",
};

static const char *const turns[] = {
  "3  -  5  6  5  -  -  -",
  "5  3  2  3  5  -  -  -",
  "0  2  3  5  6  -  5  -",
  "6  -  -  5  3  -  5  -",
  "3  5  -  3  2  -  -  -",
  "5  -  5  6  3  -  0  0",
  "2  3  5  -  3_ 5_ 3  2  -",
  "6  -  3  -  5  -  -  -",
  "0  5  3  5  2  -  3  -",
  "5  -  -  3_ 5_ 6  -  -  -",
  "3  -  6  -  5  3  5  -",
  "2  -  5  -  3  -  -  2",
};

static const char *const questions[] = {
  "6  -  1' 6  5  -  3  6     | 5  -  -  -  -  -  -  -",
  "3  -  -  5  3  2  1  -     | 2  -  -  -  -  -  -  -",
  "2  -  3  2  1  -  6, -     | 5, -  -  -  -  -  -  -",
  "1  -  2  3  6  -  -  -     | 5  -  -  -  -  -  -  -",
  "5  -  6  5  3  -  1  3     | 2  -  -  -  -  -  -  -",
  "1' -  -  2' 6  -  1' 6     | 5  -  -  -  -  -  -  -",
  "6, -  1  -  3  -  -  1     | 2  -  -  -  -  -  -  -",
  "3  5  6  -  1' -  6  -     | 5  3  5  -  -  -  -  -",
  "2  -  -  3  5  -  6  1'    | 6  -  5  -  -  -  -  -",
  "1  -  -  2  6, -  1  6,    | 5, -  -  -  -  -  -  -",
  "6  -  5  -  3  5  1  -     | 3  -  2  -  -  -  -  -",
  "5  -  1' -  2' -  1' 6     | 5  -  -  -  -  -  -  -",
  "2' -  1' -  6  5  3  -     | 5  -  -  -  -  -  -  -",
  "5, 6, 1  -  2  -  3  -     | 5  -  -  -  -  -  -  -",
};

static const char *const answers[] = {
  "3  -  5  3  2  -  -  3     | 1  -  -  -  -  -  -  -",
  "2  -  3  -  5, -  6, -     | 1  -  -  -  -  -  -  -",
  "5  -  -  6  3  -  2  -     | 1  -  -  -  -  -  -  -",
  "6  5  3  -  2  3  6, -     | 1  -  -  -  -  -  -  -",
  "1' -  6  5  3  -  5  -     | 2  3  1  -  -  -  -  -",
  "6, -  1  2  3  -  2  -     | 1  -  -  -  -  -  -  -",
  "3  -  5  -  6  -  2' -     | 1' -  -  -  -  -  -  -",
  "1  -  3  -  2  -  1  6,    | 1  -  -  -  -  -  -  -",
  "5  3  2  -  -  -  3  2     | 6, -  1  -  -  -  -  -",
  "6  -  -  1' 5  -  6  -     | 1' -  -  -  -  -  -  -",
  "2  3  5  -  3  -  2_ 3_ 2  | 1  -  -  -  -  -  -  -",
  "5, -  6, 1  2  -  -  3     | 2  -  1  -  -  -  -  -",
  "2' -  1' 6  5  -  3  2     | 1  -  -  -  -  -  -  -",
  "1  2  3  -  5  -  2  -     | 1  -  -  -  -  -  -  -",
};
/* clang-format on */

static const struct
{
  const char *const *motifs;
  guint n_motifs;
} kinds[LLK_N_MOTIF_KINDS] = {
  [LLK_MOTIF_THEME] = { themes, G_N_ELEMENTS (themes) },
  [LLK_MOTIF_TURN] = { turns, G_N_ELEMENTS (turns) },
  [LLK_MOTIF_QUESTION] = { questions, G_N_ELEMENTS (questions) },
  [LLK_MOTIF_ANSWER] = { answers, G_N_ELEMENTS (answers) },
};

guint
llk_motifs_count (LlkMotifKind kind)
{
  return kinds[kind].n_motifs;
}

static int
read_step (const char *digit)
{
  const int degree = (int) (strchr (degrees, *digit) - degrees);

  return degree + LLK_OCTAVE * ((digit[1] == '\'') - (digit[1] == ','));
}

double
llk_motifs_append (GArray *notes, LlkMotifKind kind, guint index, double beat, int home)
{
  for (const char *sign = kinds[kind].motifs[index]; *sign != '\0'; sign++)
    {
      const double length = sign[1] == '_' ? 0.25 : 0.5;

      if (strchr (degrees, *sign) != NULL)
        g_array_append_vals (notes, &(LlkNote){ beat, length, home + read_step (sign) }, 1);
      else if (*sign == '-')
        llk_notes_get (notes, notes->len - 1)->length += length;
      else if (*sign != '0')
        continue;
      beat += length;
    }
  return beat;
}

int
llk_motifs_get_first_step (LlkMotifKind kind, guint index)
{
  return read_step (strpbrk (kinds[kind].motifs[index], degrees));
}
