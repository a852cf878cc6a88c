#include "ui/system/llk-sound-mix.h"

#define LATE (LLK_SOUND_MIX_PATIENCE + 1)

static void
add (LlkSoundMix *mix, gint16 first, gint16 second, float gain, gint64 now)
{
  const gint16 samples[] = { GINT16_TO_LE (first), GINT16_TO_LE (second) };

  llk_sound_mix_add (mix, samples, G_N_ELEMENTS (samples), gain, now);
}

static int
read_one (LlkSoundMix *mix, gint64 now)
{
  gint16 sample;

  g_assert_true (llk_sound_mix_read (mix, &sample, 1, now));
  return GINT16_FROM_LE (sample);
}

static void
test_overlap (void)
{
  g_autoptr (LlkSoundMix) mix = llk_sound_mix_new ();
  gint16 rest[] = { 1, 1 };

  add (mix, 10, 20, 1, 0);
  g_assert_cmpint (read_one (mix, 0), ==, 10);
  add (mix, 200, -400, 0.5F, 0);
  g_assert_cmpint (read_one (mix, 0), ==, 120);
  g_assert_true (llk_sound_mix_read (mix, rest, 2, 0));
  g_assert_cmpint (GINT16_FROM_LE (rest[0]), ==, -200);
  g_assert_cmpint (rest[1], ==, 0);
  g_assert_false (llk_sound_mix_read (mix, rest, 2, 0));
}

static void
test_a_loud_sum_keeps_its_shape (void)
{
  g_autoptr (LlkSoundMix) mix = llk_sound_mix_new ();
  int first;

  for (int i = 0; i < 100; i++)
    add (mix, 6000, -12000, 1, 0);
  first = read_one (mix, 0);
  g_assert_cmpint (first, >, 12500);
  g_assert_cmpfloat_with_epsilon (read_one (mix, 0), -2 * first, 2);
}

static void
test_stale_sounds_are_dropped (void)
{
  g_autoptr (LlkSoundMix) mix = llk_sound_mix_new ();
  gint16 sample;

  add (mix, 1, 1, 1, 0);
  add (mix, 2, 2, 1, LATE - 1);
  add (mix, 4, 4, 1, LATE);
  g_assert_cmpint (read_one (mix, LATE), ==, 4);
  g_assert_false (llk_sound_mix_read (mix, &sample, 1, 2 * LATE));
}

static void
test_a_sound_being_read_stays_fresh (void)
{
  g_autoptr (LlkSoundMix) mix = llk_sound_mix_new ();

  add (mix, 1, 2, 1, 0);
  g_assert_cmpint (read_one (mix, LLK_SOUND_MIX_PATIENCE), ==, 1);
  g_assert_cmpint (read_one (mix, 2 * LLK_SOUND_MIX_PATIENCE), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sound-mix/overlap", test_overlap);
  g_test_add_func ("/sound-mix/a-loud-sum-keeps-its-shape", test_a_loud_sum_keeps_its_shape);
  g_test_add_func ("/sound-mix/stale-sounds-are-dropped", test_stale_sounds_are_dropped);
  g_test_add_func ("/sound-mix/a-sound-being-read-stays-fresh", test_a_sound_being_read_stays_fresh);
  return g_test_run ();
}
