/* The words on Arcade's cards. */

#include "core/llk-date-time.h"
#include "core/llk-text.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

/* Stones are no mark, but are explained like one. */
#define MARK_FLAGS (LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_FUSE)
#define STONES (LLK_LINK_FUSE << 1)
G_STATIC_ASSERT ((STONES & MARK_FLAGS) == 0);

/* A click on ice or a lock explains it, and one on a fuse does not, so that comes first. */
static const struct
{
  LlkLinkMark flag;
  const char *rule;
} obstacles[] = {
  { LLK_LINK_FUSE, N_ ("Link a tile with a fuse before its moves run out, or lose a life") },
  { LLK_LINK_ICE, N_ ("Ice melts when a tile beside it is linked") },
  { LLK_LINK_LOCK, N_ ("Locks open when every tile with a key is linked") },
  { STONES, N_ ("A line must go round a stone") },
};

static LlkLinkMark
find_obstacles (const LlkLinkField *field)
{
  LlkLinkMark flags = 0;

  for (int i = 0; i < field->width * field->height; i++)
    flags |= field->kinds[i] == LLK_LINK_STONE
                 ? STONES
                 : llk_link_field_get_mark (field, llk_link_field_cell (field, i)) & MARK_FLAGS;
  return flags;
}

/* NULL if there are none. */
static char *
explain_marks (const LlkLinkField *field, const char *separator)
{
  const LlkLinkMark flags = find_obstacles (field) & MARK_FLAGS;
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (obstacles); i++)
    if ((flags & obstacles[i].flag) != 0)
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", _ (obstacles[i].rule));
  return g_string_free (text, text->len == 0);
}

char *
llk_link_explain_new_obstacle (LlkLinkDesign design, int columns, int rows, int stage)
{
  LlkLinkMark known = 0;
  LlkLinkMark flags = 0;

  for (int each = 1; each <= stage; each++)
    {
      g_autoptr (LlkLinkField) shape = llk_link_stage_load (design, columns, rows, each, NULL);

      known |= flags;
      flags = find_obstacles (shape);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (obstacles); i++)
    if ((flags & ~known & obstacles[i].flag) != 0)
      /* Translators: %s is the rule of an obstacle, such as "Ice melts when a tile beside it is linked". */
      return g_strdup_printf (_ ("New: %s"), _ (obstacles[i].rule));
  return NULL;
}

/* Practice can begin at any stage, so every mark is explained. */
static char *
describe_start (const LlkLinkState *state)
{
  g_autofree char *stage = llk_link_name_stage (state->arcade.stage);
  g_autofree char *time = llk_format_time (state->arcade.allowance_ms + 999); /* as the clock rounds it */
  /* Translators: %s is a time, such as 2:27. */
  g_autofree char *terms = g_strdup_printf (
      _ ("Clear the board in %s. Links win time back, and quick ones multiply the points. Getting stuck or shuffling costs a life."),
      time);
  g_autofree char *marks = explain_marks (state->field, "\n");

  return LLK_JOIN ("\n", stage, terms, marks);
}

static LlkCaption
describe_next_stage (const LlkLinkArcade *arcade)
{
  const LlkLinkTuning *tuning = &arcade->tuning;
  const int next = MIN (arcade->stage + 1, LLK_LINK_N_STAGES);
  g_autofree char *cleared =
      g_strdup_printf (_ ("Stage %d cleared! You gain a life, a hint and a time bonus of %d. Score: %d"),
                       arcade->stage, arcade->bonus, arcade->score);
  g_autofree char *news = llk_link_explain_new_obstacle (tuning->design, tuning->columns, tuning->rows, next);
  const char *finale =
      next == LLK_LINK_N_STAGES && tuning->design != LLK_LINK_DESIGN_RECTANGLES
          ? _ ("Every obstacle at once! Clear it, and your spare lives and hints add points.")
          : NULL;

  return (LlkCaption){ llk_link_name_stage (next), LLK_JOIN ("\n", cleared, news, finale) };
}

/* NULL in a run where they score nothing. */
static char *
describe_spares (const LlkLinkArcade *arcade)
{
  const int for_lives = arcade->lives * arcade->tuning.life_points;
  const int for_hints = arcade->hints * arcade->tuning.hint_points;
  g_autofree char *lives = g_strdup_printf (
      ngettext ("%d spare life adds %d points", "%d spare lives add %d points", arcade->lives), arcade->lives,
      for_lives);
  g_autofree char *hints = g_strdup_printf (
      ngettext ("%d spare hint adds %d points", "%d spare hints add %d points", arcade->hints), arcade->hints,
      for_hints);

  return for_lives + for_hints > 0 ? LLK_JOIN ("\n", lives, hints) : NULL;
}

static LlkCaption
describe_loss (const LlkLinkState *state)
{
  const gboolean is_late = llk_link_arcade_is_out_of_time (&state->arcade);
  g_autofree char *stage = llk_link_name_stage (state->arcade.stage);

  return (LlkCaption){
    g_strdup (is_late ? _ ("Out of Time") : _ ("Stuck with No Life Left")),
    LLK_JOIN ("\n", stage, llk_link_field_is_burnt (state->field) ? _ ("A fuse has burnt down") : NULL)
  };
}

/* A card is soon clicked away, and a stage from a code begins without one. */
static char *
remind (const LlkLinkState *state)
{
  const LlkLinkTuning *tuning = &state->arcade.tuning;

  if (state->mode->stages == LLK_LINK_STAGES_ONE)
    return explain_marks (state->field, " · ");
  return llk_link_explain_new_obstacle (tuning->design, tuning->columns, tuning->rows, state->arcade.stage);
}

LlkCaption
llk_link_describe_arcade (const LlkLinkState *state, LlkScene scene)
{
  const gboolean is_run = state->mode->stages == LLK_LINK_STAGES_ALL;

  if (scene == LLK_SCENE_PLAYING)
    return (LlkCaption){ state->n_tiles == state->n_dealt ? remind (state) : NULL };
  if (scene == LLK_SCENE_START)
    return (LlkCaption){ g_strdup (_ (state->mode->title)), describe_start (state) };
  if (scene == LLK_SCENE_BETWEEN)
    return describe_next_stage (&state->arcade);
  if (scene == LLK_SCENE_WON && is_run)
    return (LlkCaption){ g_strdup (_ ("All Stages Cleared!")), describe_spares (&state->arcade) };
  if (scene == LLK_SCENE_WON)
    return (LlkCaption){ g_strdup (_ ("Stage Cleared!")) };
  return describe_loss (state);
}
