#pragma once

#include "core/llk-rules.h"

/* A pack is a file of levels that a player has made. docs/board-files.md describes it. */

#define LLK_PACK_FILE_LIMIT ((gsize) 4 * 1024 * 1024)
#define LLK_PACK_MAX_LEVELS 1000
#define LLK_PACK_SEPARATOR "---"

/* A search this short decides most levels, and holds nothing up. */
#define LLK_PACK_SHORT_NODES 50000

/* The options of a game from a pack: the pack's name; the level's number from 1; and the checksum of its
 * board. */
#define LLK_OPTION_PACK "pack"
#define LLK_OPTION_PACK_LEVEL "pack-level"
#define LLK_OPTION_PACK_BOARD "pack-board"

/* For a deal: "true" asks for the level after the one that those name. It is not kept with the game. */
#define LLK_OPTION_PACK_CLEARED "pack-cleared"

typedef struct
{
  char *title; /* or NULL */
  guint line;  /* where it starts in the file, from 1 */
  guint n_lines;
  char *checksum; /* of the board alone, however the file spells it. Progress keeps it, so it never changes */
  char *note;     /* what was in doubt as it was read, a sentence a line; or NULL */
  LlkNumbers *deal; /* with the file's winning line, which has not been checked */
} LlkPackLevel;

typedef struct
{
  LlkVerdict verdict;
  LlkNumbers *deal;   /* with its winning line, or NULL */
  const char *reason; /* why there is none, marked for translation */
} LlkPackProof;

/* For a game that has packs. Any thread may call these. */
struct _LlkPacks
{
  /* Whether a file that is opened is meant as a pack, and not as a single board. */
  gboolean (*recognize) (GBytes *bytes);

  /* Returns at least one LlkPackLevel. It proves nothing. */
  GPtrArray *(*read) (GBytes *bytes, GError **error);

  /* Bounded in nodes. @budget, which may be NULL, can only end it sooner. */
  LlkPackProof (*prove) (const LlkNumbers *deal, const LlkBudget *budget);

  /* The target time, in seconds, of a deal that has a winning line. */
  int (*measure_par) (const LlkNumbers *deal);

  /* The id of the scenery for the level @number of the pack called @name. */
  const char *(*pick_scenery) (const char *name, int number);
};

void llk_pack_level_free (LlkPackLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkPackLevel, llk_pack_level_free)

/* The number of the level with the board @checksum, or 0. Of several, it is the nearest to @number. */
int llk_pack_find_level (const GPtrArray *levels, const char *checksum, int number);

/* "Level 3", or "Level 3: " and its title. @title may be NULL. */
char *llk_pack_name_level (int number, const char *title);

static inline void
llk_pack_proof_clear (LlkPackProof *proof)
{
  g_clear_pointer (&proof->deal, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkPackProof, llk_pack_proof_clear)
