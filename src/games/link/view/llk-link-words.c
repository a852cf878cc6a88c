#include "games/link/llk-link-deal.h"
#include "games/link/llk-link-movement.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

static const char *const level_titles[LLK_LINK_N_LEVELS] = { N_ ("Beginner"), N_ ("Easy"), N_ ("Normal"),
                                                             N_ ("Hard"), N_ ("Expert") };

static const char *const rule_titles[LLK_LINK_N_RULES] = {
  [LLK_LINK_RULE_STILL] = N_ ("Still"),
  [LLK_LINK_RULE_DOWN] = N_ ("Down"),
  [LLK_LINK_RULE_UP] = N_ ("Up"),
  [LLK_LINK_RULE_LEFT] = N_ ("Left"),
  [LLK_LINK_RULE_RIGHT] = N_ ("Right"),
  [LLK_LINK_RULE_APART_V] = N_ ("Apart Vertically"),
  [LLK_LINK_RULE_APART_H] = N_ ("Apart Horizontally"),
  [LLK_LINK_RULE_TOGETHER_V] = N_ ("Together Vertically"),
  [LLK_LINK_RULE_TOGETHER_H] = N_ ("Together Horizontally"),
  [LLK_LINK_RULE_SHEAR_H] = N_ ("Shear Horizontally"),
  [LLK_LINK_RULE_SHEAR_V] = N_ ("Shear Vertically"),
  [LLK_LINK_RULE_OUTWARD] = N_ ("Outward"),
  [LLK_LINK_RULE_INWARD] = N_ ("Inward"),
};

const LlkHelpTopic llk_link_help[] = {
  { N_ ("Linking"),
    N_ ("Click two equal tiles. They vanish if a line with at most two turns can join them through empty space. The line may go round the outside of the board, but not through tiles or stones. Clear every tile to win.") },
  { N_ ("Finding Pairs"),
    N_ ("Right-click a tile to light every tile of its kind. “Moves” counts the pairs that can be linked now.") },
  { N_ ("Movement"),
    N_ ("With a movement chosen in the menu, the tiles slide after every pair, so the board keeps changing.") },
  { N_ ("Getting Stuck"),
    N_ ("Every deal can be won, but not every order of moves wins it. A hint always keeps the game winnable, or tells you that it is already lost. Then you can go back to the last winnable position, or shuffle.") },
  { NULL },
};

char *
llk_link_view_name_kind (const LlkLinkView *self, LlkLinkKind kind)
{
  if (!llk_link_is_tile (kind))
    return g_strdup (kind == LLK_LINK_STONE ? _ ("Stone") : _ ("Empty"));
  return llk_theme_get_face_name (self->theme, kind - 1);
}

LlkCellInfo
llk_link_view_describe_cell (const LlkView *view, LlkCell cell)
{
  const LlkLinkView *self = (const LlkLinkView *) view;
  const LlkLinkField *field = self->state->field;
  const int index = llk_link_field_index (field, cell);
  g_autofree char *face = llk_link_view_name_kind (self, field->kinds[index]);
  LlkCellInfo info = { .name = llk_cell_name (face, cell) };

  if (llk_link_is_tile (field->kinds[index]))
    {
      info.selected = field->ids[index] == self->selected;
      if (self->state->has_hint && llk_link_pair_holds (self->state->hint, cell))
        info.description = _ ("Hint");
      else if (self->has_mistake && llk_link_pair_holds (self->mistake, cell))
        info.description = _ ("Losing move");
      else if (field->kinds[index] == self->lit)
        info.description = _ ("Lit");
    }
  return info;
}

LlkCaption
llk_link_view_describe_scene (const LlkView *view, LlkScene scene)
{
  switch (scene)
    {
    case LLK_SCENE_WELCOME:
      return (LlkCaption){ g_strdup (_ ("Lianliankan")),
                           g_strdup (_ ("Link two equal tiles with a line of at most two turns")) };
    case LLK_SCENE_STUCK:
      return (LlkCaption){ g_strdup (_ ("No pair can be linked")), NULL };
    default:
      return (LlkCaption){ g_strdup (_ ("Board Cleared!")), NULL };
    }
}

char *
llk_link_view_describe_options (const LlkOptions *options)
{
  const LlkLinkLevel *level = llk_link_level_find (llk_options_get (options, "difficulty", ""));
  GString *text = g_string_new (NULL);
  LlkLinkRule rule = LLK_LINK_RULE_STILL;

  if (level != NULL)
    g_string_append (text, _ (level_titles[level - llk_link_levels]));
  else if (llk_options_is (options, "difficulty", "custom"))
    g_string_append_printf (text, "%d×%d", llk_options_get_int (options, "custom-width", 0),
                            llk_options_get_int (options, "custom-height", 0));
  else
    g_string_append (text, _ ("Board File"));

  if (llk_link_rule_from_id (llk_options_get (options, "rule", ""), &rule) && rule != LLK_LINK_RULE_STILL)
    g_string_append_printf (text, " · %s", _ (rule_titles[rule]));
  return g_string_free (text, FALSE);
}

guint
llk_link_view_get_figures (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES])
{
  const LlkLinkState *state = ((const LlkLinkView *) view)->state;

  figures[0] = (LlkFigure){ _ ("Pairs"), (int) state->n_tiles / 2 };
  /* Translators: how many pairs can be linked right now. */
  figures[1] = (LlkFigure){ _ ("Moves"), (int) state->n_moves };
  return 2;
}
