#pragma once

#include "core/llk-cell.h"
#include "core/llk-random.h"
#include "core/llk-rules.h"

/* Here columns count from 0 at the left, and rows from 0 at the bottom. */
#define LLK_BLOCKS_WIDTH 10
#define LLK_BLOCKS_HEIGHT 20
#define LLK_BLOCKS_ROWS 40 /* with the hidden ones */
#define LLK_BLOCKS_MAX_PREVIEWS 5
#define LLK_BLOCKS_TICKS_A_SECOND 60

typedef enum
{
  LLK_BLOCKS_NONE,
  LLK_BLOCKS_I,
  LLK_BLOCKS_O,
  LLK_BLOCKS_T,
  LLK_BLOCKS_S,
  LLK_BLOCKS_Z,
  LLK_BLOCKS_J,
  LLK_BLOCKS_L,
  LLK_BLOCKS_GIVEN, /* a cell that a script filled */
} LlkBlocksShape;

typedef enum
{
  LLK_BLOCKS_MARATHON,
  LLK_BLOCKS_SPRINT,
  LLK_BLOCKS_ULTRA,
  LLK_BLOCKS_CLASSIC
} LlkBlocksMode;

/* Saves hold these numbers, so they never change. */
typedef enum
{
  LLK_BLOCKS_KEY_LEFT,
  LLK_BLOCKS_KEY_RIGHT,
  LLK_BLOCKS_KEY_SOFT_DROP,
  LLK_BLOCKS_KEY_CLOCKWISE,
  LLK_BLOCKS_KEY_ANTICLOCKWISE,
  LLK_BLOCKS_KEY_HARD_DROP,
  LLK_BLOCKS_KEY_HOLD,
  LLK_BLOCKS_N_KEYS,
} LlkBlocksKey;

/* Each takes effect at once, and none is refused merely because the piece cannot move. */
typedef enum
{
  LLK_BLOCKS_VERB_PRESS,   /* a key; only the first three stay down, and need a release */
  LLK_BLOCKS_VERB_RELEASE, /* a key */
  LLK_BLOCKS_VERB_POINT,   /* the column, from 1, that this piece and later ones follow; 0 or a sideways key
                              ends it */
  LLK_BLOCKS_VERB_REPEAT,  /* the delay before a held key repeats and the time between repeats, in ms */
} LlkBlocksVerb;

typedef struct
{
  LlkBlocksShape shape;
  int turn;       /* quarter turns clockwise, from 0 to 3 */
  LlkCell origin; /* of its box */
} LlkBlocksPiece;

typedef enum
{
  LLK_BLOCKS_SPIN_NONE,
  LLK_BLOCKS_SPIN_MINI,
  LLK_BLOCKS_SPIN_FULL
} LlkBlocksSpin;

/* What the last piece did as it locked. */
typedef struct
{
  LlkBlocksPiece piece;
  int hard_drop_rows;
  guint n_lines;
  int rows[4]; /* those cleared, as they were numbered before, from the bottom up */
  LlkBlocksSpin spin;
  gboolean back_to_back;
  gboolean emptied;
  guint combo; /* 1 for the first clearing piece in a row, or 0 */
  int points;
} LlkBlocksLock;

typedef struct
{
  LlkState parent;
  LlkBlocksMode mode;
  LlkStatus status;
  guint8 cells[LLK_BLOCKS_ROWS][LLK_BLOCKS_WIDTH]; /* LlkBlocksShape */
  LlkBlocksPiece piece;                            /* LLK_BLOCKS_NONE once the game is over */
  LlkBlocksShape next[LLK_BLOCKS_MAX_PREVIEWS];
  LlkBlocksShape held;
  gboolean may_hold;
  int score;
  guint lines;
  guint level;
  guint n_locked; /* counts up with each lock, so that a view can tell a new one */
  LlkBlocksLock last_lock;

  guint keys_down; /* a bit for each LlkBlocksKey */
  int pointer_column;
  int repeat_delay_ms;
  int repeat_interval_ms;
} LlkBlocksState;

extern const LlkRules llk_blocks_rules;

void llk_blocks_piece_get_cells (LlkBlocksPiece piece, LlkCell cells[4]);

/* Where the piece in play would land. */
LlkBlocksPiece llk_blocks_find_ghost (const LlkBlocksState *state);
