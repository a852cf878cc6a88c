#pragma once

#include <glib.h>

typedef struct
{
  int volume;       /* in percent; at 0 the music fades, and lets go of the sound server */
  gint64 deadline;  /* the monotonic time at which a game's time runs out */
  gint64 allowance; /* what a full time bar stands for, in microseconds; or 0 for calm music */
} LlkMusicCue;

/* Plays the music in a thread and a stream of its own, so that it never holds up a sound. No call waits. */
typedef struct LlkMusicPlayer LlkMusicPlayer;

/* It begins silent. @name, which must be static, is for the desktop's mixer. */
LlkMusicPlayer *llk_music_player_new (const char *name);

/* The music fades, and then the thread ends. */
void llk_music_player_free (LlkMusicPlayer *self);

void llk_music_player_cue (LlkMusicPlayer *self, LlkMusicCue cue);
