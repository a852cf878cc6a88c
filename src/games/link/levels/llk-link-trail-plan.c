#include "games/link/levels/llk-link-trail-plan.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/levels/llk-link-trail.h"

#include <glib/gi18n.h>
#include <string.h>

/* A stretch has a word for each of its levels, with a letter for each thing in it: i for ice, k for locks and
 * keys, f for fuses, s for stones, c for a closed outside, and 1 or 2 for a movement of the stretch's pair.
 * Every stretch uses both movements, and at least half of its levels have marks. */
typedef struct
{
  const char *title;
  const char *levels[LLK_LINK_STRETCH_LENGTH];
} Idea;

static const int wins[LLK_LINK_STRETCH_LENGTH] = { 72, 64, 56, 48, 40, 30, 20, 10, 62, 80 };

/* The pairs come round in turn, so five stretches in a row have ten movements. */
static const struct
{
  const char *title;
  LlkLinkRule rules[2];
} movements[] = {
  /* Translators: this and the next titles name ten levels of the Trail that share an idea. Keep them short.
   */
  { N_ ("Rise and Fall"), { LLK_LINK_RULE_DOWN, LLK_LINK_RULE_UP } },
  { N_ ("Parting Ways"), { LLK_LINK_RULE_APART_H, LLK_LINK_RULE_APART_V } },
  { N_ ("Side Winds"), { LLK_LINK_RULE_LEFT, LLK_LINK_RULE_RIGHT } },
  { N_ ("Meeting Halfway"), { LLK_LINK_RULE_TOGETHER_H, LLK_LINK_RULE_TOGETHER_V } },
  { N_ ("Crosscurrents"), { LLK_LINK_RULE_SHEAR_H, LLK_LINK_RULE_SHEAR_V } },
  { N_ ("Ebb and Flow"), { LLK_LINK_RULE_OUTWARD, LLK_LINK_RULE_INWARD } },
};

/* A stretch about its movements, which takes their title. */
static const Idea moving = { NULL, { "1", "2", "1i", "k", "2i", "1", "f", "2k", "1", "" } };

#define STRETCHES_A_MOVING_ONE 5

static const Idea ideas[] = {
  { N_ ("Thin Ice"), { "i", "i", "1", "i", "s", "2i", "ic", "i", "1", "" } },
  { N_ ("Lock and Key"), { "k", "k", "1", "k", "s", "2k", "kc", "k", "1", "" } },
  { N_ ("Stepping Stones"), { "s", "1s", "si", "s", "sk", "2s", "sf", "sk", "i", "" } },
  { N_ ("Short Fuses"), { "f", "f", "1", "fs", "s", "2f", "f", "fk", "1", "" } },
  { N_ ("Walled Gardens"), { "c", "ci", "1i", "c", "k", "ck", "2", "ci", "c", "" } },
  { N_ ("Frozen Keys"), { "i", "k", "1", "ik", "s", "2k", "i", "ik", "1", "" } },
  { N_ ("Fire and Ice"), { "i", "f", "1", "i", "s", "2f", "1i", "fi", "s", "" } },
  { N_ ("Old Ruins"), { "s", "sk", "1s", "k", "sc", "2sk", "s", "skc", "k", "" } },
  { N_ ("Winter Courtyards"), { "i", "c", "ic", "1i", "s", "ic", "2", "ic", "i", "" } },
  { N_ ("Powder Stores"), { "k", "f", "1", "k", "2f", "s", "1k", "kf", "s", "" } },
  { N_ ("High Passes"), { "i", "1k", "s", "2i", "c", "f", "2", "ik", "i", "" } },
};

LlkLinkTrailPlan
llk_link_trail_plan (int level)
{
  const guint stretch = (guint) (level - LLK_LINK_TRAIL_FIRST) / LLK_LINK_STRETCH_LENGTH;
  const guint place = (guint) (level - LLK_LINK_TRAIL_FIRST) % LLK_LINK_STRETCH_LENGTH;
  const guint pair = stretch % G_N_ELEMENTS (movements);
  const guint first = stretch / G_N_ELEMENTS (movements) % 2;
  const guint n_moving = (stretch + STRETCHES_A_MOVING_ONE / 2) / STRETCHES_A_MOVING_ONE;
  const gboolean is_moving = stretch % STRETCHES_A_MOVING_ONE == STRETCHES_A_MOVING_ONE / 2;
  const Idea *idea = is_moving ? &moving : &ideas[(stretch - n_moving) % G_N_ELEMENTS (ideas)];
  const char *word = idea->levels[place];
  LlkLinkTrailPlan plan = {
    .title = is_moving ? movements[pair].title : idea->title,
    .wins = wins[place],
    .is_closed = strchr (word, 'c') != NULL,
    .has_stones = strchr (word, 's') != NULL,
    .least_tiles = 44 + (guint) (80 - wins[place]) / 10,
    .most_tiles = 68 + (guint) (80 - wins[place]) / 4,
  };

  if (g_ascii_isdigit (word[0]))
    plan.rule = movements[pair].rules[(first + (word[0] == '2')) % 2];
  plan.marks |= strchr (word, 'i') != NULL ? LLK_LINK_ICE : 0;
  plan.marks |= strchr (word, 'k') != NULL ? LLK_LINK_LOCK : 0;
  plan.marks |= strchr (word, 'f') != NULL ? LLK_LINK_FUSE : 0;
  plan.symbol = plan.is_closed ? "closed" : llk_link_rule_to_id (plan.rule);
  return plan;
}
