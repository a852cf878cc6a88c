#pragma once

#define LLK_MUSIC_RATE 32000

/* Notes begin, and pitches bend, only between blocks. A block has this many frames. */
#define LLK_MUSIC_BLOCK 64
#define LLK_MUSIC_BLOCK_SECONDS ((double) LLK_MUSIC_BLOCK / LLK_MUSIC_RATE)

typedef struct
{
  float left;
  float right;
} LlkFrame;
