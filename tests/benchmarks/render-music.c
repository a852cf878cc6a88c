/* render-music SEED SECONDS URGENT FILE writes the music at full volume to FILE as raw samples, and lists its
 * notes on standard output. URGENT is 0 or 1. */

#include "music/llk-music.h"
#include "music/llk-performer.h"

#include <stdlib.h>

static void
print_note (gpointer seconds, const LlkNote *note)
{
  g_print ("%.3f %d %d %d %.2f\n", *(double *) seconds, llk_step_get_semitones (note->step), note->part,
           note->stroke, note->touch);
}

static gboolean
render (guint64 seed, gsize n_frames, int urgency, const char *path)
{
  double seconds = 0;
  g_autoptr (LlkMusic) music = llk_music_new (seed);
  g_autoptr (LlkPerformer) performer = llk_performer_new (seed, print_note, &seconds);
  g_autofree gint16 *samples = g_new (gint16, 2 * n_frames);

  for (gsize frame = 0; frame < n_frames; frame += LLK_MUSIC_BLOCK)
    {
      seconds = (double) frame / LLK_MUSIC_RATE;
      llk_performer_advance (performer, LLK_MUSIC_BLOCK_SECONDS, urgency);
    }
  llk_music_set_gain (music, 1);
  llk_music_set_time_left (music, 1 - urgency);
  llk_music_read (music, samples, n_frames);
  return g_file_set_contents (path, (char *) samples, (gssize) (2 * n_frames * sizeof *samples), NULL);
}

int
main (int argc, char **argv)
{
  if (argc != 5)
    return EXIT_FAILURE;
  return render (atoi (argv[1]), (gsize) atoi (argv[2]) * LLK_MUSIC_RATE, atoi (argv[3]), argv[4])
             ? EXIT_SUCCESS
             : EXIT_FAILURE;
}
