#include "games/link/levels/llk-link-trail.h"

#include "games/link/deal/llk-link-deal.h"
#include "games/link/levels/llk-link-careless.h"
#include "games/link/levels/llk-link-fill.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/levels/llk-link-trail-shape.h"

#define MAX_ATTEMPTS 24
#define ATTEMPTS_IN_CLASS 12
#define FILL_NODES 80000
#define TOLERANCE 10
#define DEPTH 2

#define MIN_PAR_S 60
#define MAX_PAR_S 240

/* A filled shape is rated afresh. It may miss its target by this many points, and by more at each attempt. */
#define CHECK_PLAYOUTS 100
#define FIRST_MISS 12
#define MISS_AN_ATTEMPT 2

#define LEVELS_A_RUN 45

#define RECTANGLE_WIDTH 10
#define RECTANGLE_HEIGHT 7

/* Returns the winning line, or NULL if @shape does not make a good level. */
static GArray *
fill_shape (LlkLinkField *shape, int wins, int attempt, LlkRandom *random, const gint *cancelled)
{
  const LlkLinkFillTarget target = { .wins = wins, .tolerance = TOLERANCE, .depth = DEPTH };
  LlkBudget budget = { .nodes = FILL_NODES, .cancelled = cancelled };
  g_autoptr (GArray) line = llk_link_fill (shape, NULL, &target, random, &budget, NULL);
  int miss;
  int par;

  if (line == NULL)
    return NULL;
  miss = 100 * llk_link_count_wins (shape, CHECK_PLAYOUTS, random) / CHECK_PLAYOUTS - wins;
  if (ABS (miss) > FIRST_MISS + attempt * MISS_AN_ATTEMPT)
    return NULL;
  par = llk_link_measure_par (shape, line);
  return par >= MIN_PAR_S && par <= MAX_PAR_S ? g_steal_pointer (&line) : NULL;
}

/* What bounds the work if every attempt fails: a rectangle can always be dealt. */
static LlkLinkField *
deal_rectangle (LlkLinkRule rule, GArray **line, LlkRandom *random)
{
  LlkLinkField *field = llk_link_shape_new (RECTANGLE_WIDTH, RECTANGLE_HEIGHT, rule);

  *line = llk_link_deal (field, llk_link_default_kinds (RECTANGLE_WIDTH * RECTANGLE_HEIGHT), NULL, random,
                         NULL, NULL);
  return field;
}

/* A run of levels takes the families in turn, so that neighbours do not look alike. Each run starts at a
 * random one. Otherwise a movement, which comes back every 120 levels, would always get the same few. */
static guint
get_family (int level)
{
  LlkRandom random = llk_random_seeded ((guint64) level / LEVELS_A_RUN);

  return (guint) llk_random_next (&random) + (guint) level;
}

LlkLinkField *
llk_link_trail_make (int level, GArray **line, const LlkBudget *budget)
{
  const gint *cancelled = budget != NULL ? budget->cancelled : NULL;
  g_autoptr (LlkLinkField) field = NULL;
  g_autoptr (GArray) moves = NULL;
  LlkRandom random = llk_random_seeded ((guint64) level);
  gboolean keeps_class = TRUE;
  LlkLinkTrailPlan plan;

  g_return_val_if_fail (level >= LLK_LINK_TRAIL_FIRST && level <= LLK_LINK_TRAIL_LAST, NULL);

  plan = llk_link_trail_plan (level);
  for (int attempt = 0; moves == NULL && attempt < MAX_ATTEMPTS; attempt++)
    {
      const guint family = attempt == 0 ? get_family (level) : (guint) llk_random_next (&random);
      const int class = keeps_class ? level % LLK_LINK_N_SHAPE_CLASSES : LLK_LINK_ANY_SHAPE_CLASS;

      if (cancelled != NULL && g_atomic_int_get (cancelled))
        return NULL;
      llk_link_field_free (field);
      field = llk_link_trail_draw_shape (&plan, family, class, &random);
      keeps_class = keeps_class && field != NULL && attempt < ATTEMPTS_IN_CLASS;
      if (field != NULL)
        moves = fill_shape (field, plan.wins, attempt, &random, cancelled);
    }
  if (cancelled != NULL && g_atomic_int_get (cancelled))
    return NULL;
  if (moves == NULL)
    {
      llk_link_field_free (field);
      field = deal_rectangle (plan.rule, &moves, &random);
    }
  if (line != NULL)
    *line = g_steal_pointer (&moves);
  return g_steal_pointer (&field);
}

const char *
llk_link_trail_get_title (int level)
{
  g_return_val_if_fail (level >= LLK_LINK_TRAIL_FIRST, NULL);

  return llk_link_trail_plan (level).title;
}
