#pragma once

#include "core/llk-cell.h"
#include "core/llk-random.h"
#include "core/llk-rules.h"

/* The state and rules of Blocks. Columns count from 0 at the left, and rows from 0 at the bottom. */
#define LLK_BLOCKS_WIDTH 10
#define LLK_BLOCKS_HEIGHT 20
#define LLK_BLOCKS_ROWS 40 /* with the hidden ones */
#define LLK_BLOCKS_N_SHAPES 7
#define LLK_BLOCKS_MAX_PREVIEWS 5
#define LLK_BLOCKS_TICKS_A_SECOND 60
#define LLK_BLOCKS_SPRINT_LINES 40
#define LLK_BLOCKS_ULTRA_MS 120000
#define LLK_BLOCKS_REPEAT_DELAY_MS 167
#define LLK_BLOCKS_REPEAT_INTERVAL_MS 33
#define LLK_BLOCKS_MAX_REPEAT_MS 2000
#define LLK_BLOCKS_LOCK_TICKS 30
#define LLK_BLOCKS_MAX_RESETS 15 /* of the lock delay */
#define LLK_BLOCKS_SOFT_DROP 20
#define LLK_BLOCKS_MAX_SOFT_DROP 100
#define LLK_BLOCKS_MAX_SPEED 20 /* to start at */
#define LLK_BLOCKS_VARIANT "tuned"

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
  LLK_BLOCKS_CLASSIC,
  LLK_BLOCKS_ZEN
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
  LLK_BLOCKS_KEY_FLIP,
  LLK_BLOCKS_N_KEYS,
} LlkBlocksKey;

/* Each takes effect at once, and none is refused merely because the piece cannot move. */
typedef enum
{
  LLK_BLOCKS_VERB_PRESS,     /* a key; only the first three stay down, and need a release */
  LLK_BLOCKS_VERB_RELEASE,   /* a key */
  LLK_BLOCKS_VERB_POINT,     /* the column, from 1, that this piece and later ones follow; 0 or a sideways key
                                ends it */
  LLK_BLOCKS_VERB_REPEAT,    /* the delay before a held key repeats and the time between repeats, in ms */
  LLK_BLOCKS_VERB_SOFT_DROP, /* how many times as fast a piece falls with that key down; 0 is at once */
  LLK_BLOCKS_VERB_TAKE_BACK, /* in zen, the last piece */
} LlkBlocksVerb;

typedef struct
{
  LlkBlocksShape shape;
  int turn;       /* quarter turns clockwise, from 0 to 3 */
  LlkCell origin; /* the bottom left of its box */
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

/* Every member that the rules read must also be saved in llk-blocks-checkpoint.c. */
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
  guint speed;
  guint n_locked; /* counts up with each lock, so that a view can tell a new one */
  LlkBlocksLock last_lock;
  guint longest_combo;
  guint n_clears[5]; /* by their lines */
  guint n_spins;

  guint keys_down; /* a bit for each LlkBlocksKey */
  int pointer_column;
  int repeat_delay_ms;
  int repeat_interval_ms;
  int soft_drop;

  /* The rest is not shown. */
  gboolean keeps_speed;
  gboolean is_tuned; /* a half turn, or another soft drop, has been used */
  GBytes *past;      /* in zen, the positions before the latest pieces; or NULL */
  LlkRandom random;
  LlkBlocksShape bag[LLK_BLOCKS_N_SHAPES];
  guint n_in_bag;
  const char *script_queue; /* borrowed: the letters that a script has yet to deal; NULL in a game */
  gboolean last_clear_difficult;
  gboolean turned_last;
  gboolean kicked_far;
  gint64 time_ms;
  gint64 tick;  /* the last that ran */
  guint64 fall; /* progress to the next row, in 2^-32 rows */
  int rest_ticks;
  int n_resets;
  int lowest_row;
  int direction;          /* -1 or 1 for the sideways key that repeats, or 0 */
  gint64 repeat_at_ms[2]; /* for the left key and the right */
} LlkBlocksState;

extern const LlkRules llk_blocks_rules;

void llk_blocks_piece_get_cells (LlkBlocksPiece piece, LlkCell cells[4]);

/* Where the piece in play would land. */
LlkBlocksPiece llk_blocks_find_ghost (const LlkBlocksState *state);
