#pragma once

#include "core/llk-log.h"

typedef struct
{
  const char *id;
  const char *title; /* marked for translation, in the context "rival" */
} LlkSkill;

/* Any game with a goal can be raced. This is for one that also has computer rivals, and short challenges. */
struct _LlkRacing
{
  const LlkSkill *skills; /* the slowest first, ending with a NULL id */

  /* Adds to @log, which has no events yet, a computer's win from its first position, @state. */
  gboolean (*play) (LlkLog *log, const LlkState *state, guint skill, guint64 seed, LlkBudget *budget,
                    GError **error);

  /* Codes depend on the rest, so their answers never change; but words may be added. */

  /* The usual keys and values of options, ending with NULL. */
  const char *const *words;

  /* The usual moves of a position, as LlkMove with no data; or NULL where they would take long to list. */
  GArray *(*list_moves) (const LlkState *state);

  /* @deal with the moves of @events as its winning line, or with none for NULL. Returns NULL if they cannot
   * be one. */
  LlkNumbers *(*set_line) (const LlkNumbers *deal, const GArray *events);
};

/* Returns NULL for an unknown @id, and in a game with no computer rival. */
static inline const LlkSkill *
llk_rules_find_skill (const LlkRules *rules, const char *id)
{
  for (const LlkSkill *skill = rules->racing != NULL ? rules->racing->skills : NULL;
       skill != NULL && skill->id != NULL; skill++)
    if (g_strcmp0 (skill->id, id) == 0)
      return skill;
  return NULL;
}

static inline const char *
llk_skill_get_title (const LlkSkill *skill)
{
  return g_dpgettext2 (NULL, "rival", skill->title);
}
