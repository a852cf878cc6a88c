#pragma once

#include "core/llk-random.h"
#include "games/link/solve/llk-link-stored-proof.h"
#include "room/llk-room.h"

typedef enum
{
  LLK_ROOM_JOB_DEAL,
  LLK_ROOM_JOB_SHUFFLE,
  LLK_ROOM_JOB_PLAN,
  LLK_ROOM_JOB_PROP,
} LlkRoomJobType;

struct _LlkRoomJob
{
  LlkRoomJobType type;
  LlkRandom random;
  guint member; /* who waits for it, or 0 */
  int board;
  guint64 revision; /* of that board: the result holds for no other position */

  LlkRoomSettings settings; /* for a deal */
  LlkProp prop;
  int spared;  /* the selected tile */
  int next_id; /* the first that no tile has had */

  /* The job changes these. The proof is the last winning line known, or NULL. */
  LlkLinkField *field;
  LlkLinkProof *proof;

  gboolean is_done; /* if not, the rest means nothing */
  GArray *line;     /* LlkLinkPair: wins the field; a plan for a lost board has one legal move */
  gboolean was_shuffled;
  guint8 faces[LLK_ROOM_MAX_FACES];
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRoomJob, llk_room_job_free)

/* llk-prop-proof.c. Shuffling melts the ice if no shuffle can win with it, and keeps the tiles' ids. */
gboolean llk_room_job_shuffle (LlkRoomJob *job);
gboolean llk_room_job_prove_prop (LlkRoomJob *job);
