#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/play/llk-link-computer-line.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-computer-pace.h"

#include <glib/gi18n.h>

#define SHUFFLE_MS 2000
#define MAX_LISTED_CELLS 400

static const LlkSkill skills[LLK_LINK_N_SKILLS + 1] = {
  [LLK_LINK_SKILL_GENTLE] = { "gentle", NC_ ("rival", "Gentle") },
  [LLK_LINK_SKILL_STEADY] = { "steady", NC_ ("rival", "Steady") },
  [LLK_LINK_SKILL_SHARP] = { "sharp", NC_ ("rival", "Sharp") },
  [LLK_LINK_SKILL_MASTER] = { "master", NC_ ("rival", "Master") },
};

/* A board that cannot be won as dealt is shuffled first. */
static gboolean
play (LlkLog *log, const LlkState *state, guint skill, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkLinkState *self = (const LlkLinkState *) state;
  g_autoptr (LlkLinkField) field = llk_link_field_copy (self->field);
  LlkRandom random = llk_random_seeded (seed);
  g_autoptr (GArray) line = llk_link_computer_find_line (self->field, self->proof, &random, budget);
  gint64 time_ms = 0;

  if (line == NULL)
    {
      g_autoptr (LlkNumbers) board = NULL;

      line = llk_link_shuffle (field, &random, budget, error);
      if (line == NULL)
        return FALSE;
      board = llk_link_board_to_numbers (field, line);
      time_ms = SHUFFLE_MS;
      llk_log_append (log, &(LlkEvent){ LLK_EVENT_MOVE, time_ms, { LLK_LINK_VERB_SHUFFLE, .data = board } });
    }
  for (guint i = 0; i < line->len; i++)
    {
      const LlkLinkPair pair = g_array_index (line, LlkLinkPair, i);

      time_ms += llk_link_pace_time_move (field, skill, &random);
      llk_log_append (log,
                      &(LlkEvent){ LLK_EVENT_MOVE, time_ms, llk_link_move_new (LLK_LINK_VERB_LINK, pair) });
      llk_link_field_remove (field, pair);
    }
  return TRUE;
}

static GArray *
list_moves (const LlkState *state)
{
  const LlkLinkField *field = ((const LlkLinkState *) state)->field;
  g_autoptr (GArray) pairs =
      field->width * field->height <= MAX_LISTED_CELLS ? llk_link_list_moves (field) : NULL;
  GArray *moves = pairs != NULL ? g_array_sized_new (FALSE, FALSE, sizeof (LlkMove), pairs->len) : NULL;

  for (guint i = 0; pairs != NULL && i < pairs->len; i++)
    {
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (pairs, LlkLinkPair, i));

      g_array_append_val (moves, move);
    }
  return moves;
}

static LlkNumbers *
set_line (const LlkNumbers *deal, const GArray *events)
{
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field = llk_link_board_from_numbers (deal, &line, NULL);

  if (field == NULL)
    return NULL;
  g_array_set_size (line, 0);
  for (guint i = 0; events != NULL && i < events->len; i++)
    {
      const LlkEvent *event = &g_array_index (events, LlkEvent, i);
      const LlkLinkPair pair = llk_link_move_get_pair (&event->move);

      if (event->type != LLK_EVENT_MOVE)
        continue;
      if (event->move.verb != LLK_LINK_VERB_LINK)
        return NULL;
      g_array_append_val (line, pair);
    }
  return llk_link_board_to_numbers (field, line);
}

/* clang-format off */
static const char *const words[] = {
  "mode", "difficulty", "rule", "look", "marks", "layout", "date", "late", "level", "grade", "relaxed", "daily",
  "journey", "puzzle", "true", "beginner", "easy", "normal", "hard", "expert", "still", "down", "up", "left",
  "right", "apart-v", "apart-h", "together-v", "together-h", "shear-h", "shear-v", "outward", "inward", "ice",
  "locks", "fuses", "all", NULL
};
/* clang-format on */

const LlkRacing llk_link_racing = {
  .skills = skills,
  .play = play,
  .words = words,
  .list_moves = list_moves,
  .set_line = set_line,
};
