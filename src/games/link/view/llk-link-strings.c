#include "core/llk-date-time.h"
#include "core/llk-text.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/formats/llk-link-pack-file.h"
#include "games/link/play/llk-link-daily.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

/* The help, captions and other text of Lianliankan. */

static const char *const difficulty_titles[LLK_LINK_N_DIFFICULTIES] = { N_ ("Beginner"), N_ ("Easy"),
                                                                        N_ ("Normal"), N_ ("Hard"),
                                                                        N_ ("Expert") };

/* clang-format off */
const LlkHelpTopic llk_link_help[] = {
  { N_ ("Linking"),
    N_ ("Click two equal tiles, or drag from one to the other. They vanish if a line with at most two turns can join them through empty space. The line may go round the outside of the board, but not through tiles or stones. Clear every tile to win.") },
  { N_ ("Finding Pairs"),
    N_ ("Right-click a tile to highlight every tile of its kind. “Linkable” counts the pairs that can be linked now.") },
  { N_ ("Playing by Ear"),
    N_ ("The arrow keys move from cell to cell, and with Ctrl they jump over empty ones. Space selects a tile, N goes to its equals, and Space links it. M goes straight to a tile that links, which counts as help. R reads the row, C the column and I the status.") },
  { N_ ("Movement"),
    N_ ("With a movement chosen in Free Play, the tiles slide after every pair. Arrows at the board’s edges show which way.") },
  { N_ ("Obstacles"),
    N_ ("Ice blocks lines and holds its tile until a tile beside it is linked. Locked tiles open when every tile with a key is gone. A tile with a fuse must be linked within the number of moves that it shows. Free Play can add them to any board.") },
  { N_ ("Getting Stuck"),
    N_ ("Every board can be cleared, but not in every order. A hint shows a safe pair, or tells you that the board can no longer be cleared. Then you can shuffle, or undo the mistake.") },
  { N_ ("The Coach"),
    N_ ("On a board that can no longer be cleared, “Why?” shows your mistake, the pair to link instead and the tiles that were trapped. The recording of a finished game comments on its mistakes and its slowest moves.") },
  { N_ ("Puzzles"),
    N_ ("A puzzle is a small board with only one right first move. Solve puzzles at the first try to build a streak. Your own mistakes come back as puzzles too.") },
  { N_ ("Races"),
    N_ ("Race one of four computer rivals on the same board, or the recording of any win. “Challenge a Friend” copies a message with your moves: pasting it starts a race against you.") },
  { N_ ("Rooms"),
    N_ ("Under Play Together, open a room for people on your network, or fill one with computers. In Versus, the first to clear their board wins, and links earn props for the keys 1, 2 and 3. No prop can spoil a board. In Together, everyone clears one board.") },
  { N_ ("Journey"),
    N_ ("A hundred levels in ten chapters, with no lives and no time limit. Clearing a level earns one star; doing so without help, two; and that within the target time, three. Seven cleared levels open the next chapter, and all ten give you its scenery as a background.") },
  { N_ ("The Trail and Rewards"),
    N_ ("Clearing level 100 opens the Trail, whose levels go on without end. The stars of the Journey and the Trail earn new link lines and tile backs, and the map shows the next reward.") },
  { N_ ("Level Editor"),
    N_ ("Drag to draw, and use the right button to erase. With the keys, 1 to 8 choose a tool, Space draws and Delete erases; hold either to go on with the arrow keys. F fills in the pictures, T tests the level, and I says whether it can be cleared. Save it in a pack, or as a file for a friend. Opening a friend’s file adds it to the map’s menu.") },
  { N_ ("Arcade"), N_ ("Clear eleven stages, each with its own shape and movement, before the time bar runs out. Later stages bring obstacles and less time. Each link gives a little time back, and quick links in a row multiply the points. Getting stuck, shuffling or a burnt fuse costs a life. A cleared stage adds a life, a hint and points for the time left, and spare lives and hints add points after the last. Any stage that you have reached can be practiced.") },
  { N_ ("Daily Board"),
    N_ ("Everyone gets the same board for each day and difficulty. Its movement or layout changes through the week. Clear it, with or without help, to keep your streak. A missed day can be played later, but not for the streak.") },
  { N_ ("Playing with Help"),
    N_ ("A hint, a shuffle or an undo counts as help, and so does a board that you have seen before. Such a game cannot be your best, and Records lists it separately.") },
  { NULL },
};
/* clang-format on */

char *
llk_link_view_name_kind (const LlkLinkView *self, LlkLinkKind kind)
{
  if (!llk_link_is_tile (kind))
    return g_strdup (kind == LLK_LINK_STONE ? _ ("Stone") : _ ("Empty"));
  return llk_theme_get_face_name (self->theme, llk_link_view_get_face (self, kind));
}

/* A tile's part in what the coach shows, or NULL. */
static const char *
name_role (const LlkLinkView *self, LlkCell cell)
{
  const guint32 role = llk_link_view_get_role (self, cell);
  const gboolean is_better = (role & LLK_LINK_ROLE_INSTEAD) != 0;

  if (self->has_mistake && llk_link_pair_holds (self->mistake, cell))
    /* Translators: these describe a tile with a cross, with a star, with both, or with a ring round it. */
    return is_better ? _ ("Starred and crossed") : _ ("Crossed");
  if (is_better)
    return self->has_mistake ? _ ("Starred") : _ ("Highlighted");
  return (role & LLK_LINK_ROLE_RINGED) != 0 ? _ ("Ringed") : NULL;
}

LlkCellInfo
llk_link_view_describe_cell (const LlkView *view, LlkCell cell)
{
  const LlkLinkView *self = (const LlkLinkView *) view;
  const LlkLinkField *field = self->state->field;
  const int index = llk_link_field_index (field, cell);
  g_autofree char *face =
      field->kinds[index] != LLK_LINK_EMPTY ? llk_link_view_name_kind (self, field->kinds[index]) : NULL;
  LlkCellInfo info = { .face = llk_link_name_marked (face, llk_link_field_get_mark (field, cell)),
                       .is_empty = !llk_link_field_blocks (field, cell) };

  if (llk_link_is_tile (field->kinds[index]))
    {
      info.selected = field->ids[index] == self->selected;
      if (llk_link_view_shows_hint (self) && llk_link_pair_holds (self->state->hint, cell))
        info.description = _ ("Hint");
      else if (name_role (self, cell) != NULL)
        info.description = name_role (self, cell);
      else if (field->kinds[index] == self->lit)
        info.description = _ ("Highlighted");
    }
  return info;
}

const char *
llk_link_name_difficulty (const LlkLinkDifficulty *difficulty)
{
  return _ (difficulty_titles[difficulty - llk_link_difficulties]);
}

const char *
llk_link_name_grade (const char *id)
{
  const LlkLinkGrade *grade = llk_link_grade_find (id);

  return grade != NULL ? g_dpgettext2 (NULL, "puzzle", grade->title) : _ ("From Your Games");
}

static char *
describe_puzzle (const LlkView *view)
{
  const LlkLinkView *self = (const LlkLinkView *) view;
  g_autoptr (GArray) moves = llk_link_list_moves (self->state->field);

  if (self->is_own_puzzle)
    return g_strdup (_ ("You once made a mistake here. Find a way to clear the board."));
  return g_strdup_printf (ngettext ("%u pair can be linked. Find the only right first move.",
                                    "%u pairs can be linked. Find the only right first move.", moves->len),
                          moves->len);
}

LlkCaption
llk_link_view_describe_scene (const LlkView *view, LlkScene scene)
{
  const LlkLinkState *state = ((const LlkLinkView *) view)->state;

  if (scene != LLK_SCENE_WELCOME && scene != LLK_SCENE_STUCK && state->mode->is_timed)
    return llk_link_describe_arcade (state, scene);
  if (scene == LLK_SCENE_PLAYING)
    return (LlkCaption){ state->mode->is_puzzle && state->n_tiles == state->n_dealt ? describe_puzzle (view)
                                                                                    : NULL };
  if (scene == LLK_SCENE_WON && state->mode->is_puzzle)
    return (LlkCaption){ g_strdup (_ ("Puzzle Solved!")) };
  if (scene == LLK_SCENE_START)
    return llk_link_describe_lesson (state->level);
  if (scene == LLK_SCENE_WON && state->level > 0)
    return (LlkCaption){ g_strdup_printf (_ ("Level %d Cleared!"), state->level) };
  switch (scene)
    {
    case LLK_SCENE_WELCOME:
      return (LlkCaption){ g_strdup (_ ("Lianliankan")),
                           g_strdup (_ ("Link two equal tiles with a line of at most two turns")) };
    case LLK_SCENE_STUCK:
      return (LlkCaption){ g_strdup (llk_link_field_is_burnt (state->field)
                                         ? _ ("A fuse has burnt down")
                                         : _ ("Stuck: no pair can be linked")),
                           NULL };
    default:
      return (LlkCaption){ g_strdup (_ ("Board Cleared!")), NULL };
    }
}

static void
append_board (GString *text, const char *layout, LlkLinkRule rule)
{
  g_autofree char *title = NULL;

  if (layout != NULL && !g_str_equal (layout, LLK_LINK_NO_LAYOUT))
    title = llk_link_layout_get_title (layout);
  if (title != NULL)
    g_string_append_printf (text, " · %s", title);
  if (rule != LLK_LINK_RULE_STILL)
    g_string_append_printf (text, " · %s", llk_link_name_rule (rule));
}

static void
append_day (GString *text, const LlkOptions *options)
{
  LlkLinkDaily daily;
  char date[64] = "";

  if (!llk_link_daily_plan (llk_options_get (options, LLK_OPTION_DATE, ""),
                            llk_link_mode_get_difficulty (options), &daily, NULL))
    return;
  append_board (text, daily.layout, daily.rule);
  g_date_strftime (date, sizeof date, "%x", &daily.date);
  g_string_append_printf (text, " · %s", date);
}

static char *
describe_level (int level)
{
  g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);

  return g_strjoin (" · ", name, _ (llk_link_journey_get_chapter (level).title), NULL);
}

static char *
describe_pack_level (const LlkOptions *options)
{
  g_autofree char *name = llk_pack_name_level (llk_options_get_int (options, LLK_OPTION_PACK_LEVEL, 1),
                                               llk_options_get (options, LLK_OPTION_TITLE, NULL));
  g_autofree char *level = llk_link_pack_clean_title (name);
  g_autofree char *pack = llk_link_pack_clean_title (llk_options_get (options, LLK_OPTION_PACK, ""));

  return LLK_JOIN (" · ", level, pack);
}

static char *
describe_deal (const LlkOptions *options)
{
  const LlkLinkDifficulty *difficulty =
      llk_link_difficulty_find (llk_options_get (options, "difficulty", ""));
  const LlkLinkMode *mode = llk_link_mode_find (options, NULL);
  g_autofree char *title = llk_link_pack_clean_title (llk_options_get (options, LLK_OPTION_TITLE, ""));
  GString *text = g_string_new (NULL);
  LlkLinkRule rule = LLK_LINK_RULE_STILL;
  const int stage = llk_options_get_int (options, "stage", 1);

  if (mode != NULL && mode->title != NULL)
    g_string_printf (text, "%s · ", _ (mode->title));
  if (llk_link_arcade_is_retired (options))
    /* Translators: Arcade as it was in an earlier version, whose scores are listed separately. */
    g_string_append_printf (text, "%s · ", _ ("Old Stages"));
  if (mode != NULL && mode->stages == LLK_LINK_STAGES_ONE)
    {
      g_autofree char *name = llk_link_name_stage (CLAMP (stage, 1, LLK_LINK_N_STAGES));

      g_string_append_printf (text, "%s · ", name);
    }

  if (mode != NULL && mode->is_puzzle)
    g_string_append (text, llk_link_name_grade (llk_options_get (options, "grade", NULL)));
  else if (difficulty != NULL)
    g_string_append (text, llk_link_name_difficulty (difficulty));
  else if (llk_options_is (options, "difficulty", "custom"))
    g_string_append_printf (text, "%d×%d", llk_options_get_int (options, "custom-width", 0),
                            llk_options_get_int (options, "custom-height", 0));
  else
    g_string_append (text, title != NULL ? title : _ ("Board File"));

  llk_link_rule_from_id (llk_options_get (options, "rule", ""), &rule);
  append_board (text, llk_options_get (options, "layout", NULL), rule);
  if (llk_link_mode_get_marks (options)->flags != 0)
    g_string_append_printf (text, " · %s", _ (llk_link_mode_get_marks (options)->title));
  append_day (text, options);
  if (llk_options_is (options, LLK_OPTION_LATE, "true"))
    g_string_append_printf (text, " · %s", _ ("Played Late"));
  return g_string_free (text, FALSE);
}

char *
llk_link_view_describe_options (const LlkOptions *options)
{
  const int level = llk_link_mode_get_level (options);

  if (llk_options_get (options, LLK_OPTION_PACK, NULL) != NULL)
    return describe_pack_level (options);
  return level > 0 ? describe_level (level) : describe_deal (options);
}

guint
llk_link_view_get_figures (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES])
{
  const LlkLinkState *state = ((const LlkLinkView *) view)->state;
  g_autoptr (GArray) moves = state->mode->is_timed ? NULL : llk_link_list_moves (state->field);

  if (state->mode->is_timed)
    {
      figures[0] = (LlkFigure){ _ ("Score"), state->arcade.score, TRUE };
      figures[1] = (LlkFigure){ _ ("Lives"), state->arcade.lives, TRUE };
      figures[2] = (LlkFigure){ _ ("Hints"), state->arcade.hints };
      figures[3] = (LlkFigure){ _ ("Stage"), state->arcade.stage };
      figures[4] = (LlkFigure){ _ ("Pairs"), (int) state->n_tiles / 2 };
      return 5;
    }

  figures[0] = (LlkFigure){ _ ("Pairs"), (int) state->n_tiles / 2 };
  /* Translators: how many pairs can be linked right now. */
  figures[1] = (LlkFigure){ _ ("Linkable"), (int) moves->len };
  if (state->par_seconds == 0)
    return 2;
  /* Translators: the time that earns a level's third star. */
  figures[2] = (LlkFigure){ _ ("Target"), state->par_seconds, .is_time = TRUE };
  return 3;
}

char *
llk_link_describe_day (const LlkOptions *options, gint64 time_ms, gboolean assisted)
{
  g_autofree char *time = llk_format_time (time_ms);

  return g_strjoin (" ", "连连看", llk_options_get (options, LLK_OPTION_DATE, ""),
                    llk_link_name_difficulty (llk_link_mode_get_difficulty (options)), time,
                    assisted ? _ ("(with help)") : NULL, NULL);
}

LlkOffer
llk_link_suggest (const LlkOptions *options)
{
  static const LlkOffer harder[LLK_LINK_N_DIFFICULTIES] = { { N_ ("Try Easy"), "win.difficulty::easy" },
                                                            { N_ ("Try Normal"), "win.difficulty::normal" },
                                                            { N_ ("Try Hard"), "win.difficulty::hard" },
                                                            { N_ ("Try Expert"), "win.difficulty::expert" } };
  const LlkLinkDifficulty *difficulty =
      llk_link_difficulty_find (llk_options_get (options, "difficulty", ""));

  return difficulty != NULL && llk_options_get (options, LLK_OPTION_DATE, NULL) == NULL
             ? harder[difficulty - llk_link_difficulties]
             : (LlkOffer){ NULL };
}
