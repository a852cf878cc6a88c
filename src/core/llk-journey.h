#pragma once

#include <glib.h>

/* The number of a level of a journey, from 1. */
#define LLK_OPTION_LEVEL "level"

#define LLK_JOURNEY_N_CHAPTERS 10
#define LLK_CHAPTER_N_LEVELS 10
#define LLK_JOURNEY_N_LEVELS (LLK_JOURNEY_N_CHAPTERS * LLK_CHAPTER_N_LEVELS)

typedef struct
{
  const char *id;    /* also that of its scenery */
  const char *title; /* marked for translation */
} LlkChapter;

/* A mode of fixed levels, which are the same for everyone. */
typedef struct
{
  const char *mode;
  LlkChapter chapters[LLK_JOURNEY_N_CHAPTERS];
  int (*get_par) (int level); /* in seconds */
} LlkJourney;

/* Chapters count from 0. */
static inline int
llk_level_get_chapter (int level)
{
  return (level - 1) / LLK_CHAPTER_N_LEVELS;
}

static inline int
llk_chapter_get_first_level (int chapter)
{
  return chapter * LLK_CHAPTER_N_LEVELS + 1;
}

static inline gboolean
llk_level_exists (int level)
{
  return level >= 1 && level <= LLK_JOURNEY_N_LEVELS;
}
