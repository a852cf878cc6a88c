#pragma once

#include <glib.h>

/* The number of a level of a pack, from 1. */
#define LLK_OPTION_LEVEL "level"

/* The longest target time, in seconds. */
#define LLK_MAX_PAR 86400

/* The map has room for this many levels in a chapter. */
#define LLK_CHAPTER_MAX_LEVELS 10

typedef struct
{
  const char *id;    /* also that of its scenery */
  const char *title; /* marked for translation */
  int first_level;
  int n_levels;
  gboolean has_lesson; /* its first level teaches something */
} LlkChapter;

typedef struct
{
  int chapter; /* from 0 */
  int par_seconds;
  char *board; /* the texts of a board file and of a moves file that wins it */
  char *moves;
} LlkLevel;

/* Fixed levels in chapters. */
typedef struct
{
  int n_chapters;
  LlkChapter *chapters;
  int n_levels;
  LlkLevel *levels; /* level 1 comes first */
} LlkLevelPack;

/* Reads the format of data/journey/levels.txt, which docs/contributing/levels.md describes. It checks the
 * structure, and leaves the boards to their game. A chapter's title is its id. */
LlkLevelPack *llk_level_pack_parse (const char *text, GError **error);
void llk_level_pack_free (LlkLevelPack *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLevelPack, llk_level_pack_free)

static inline gboolean
llk_level_pack_has (const LlkLevelPack *pack, int level)
{
  return level >= 1 && level <= pack->n_levels;
}

static inline const LlkLevel *
llk_level_pack_get (const LlkLevelPack *pack, int level)
{
  return &pack->levels[level - 1];
}

static inline const LlkChapter *
llk_level_pack_get_chapter (const LlkLevelPack *pack, int level)
{
  return &pack->chapters[llk_level_pack_get (pack, level)->chapter];
}
