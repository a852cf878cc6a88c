#include "games/blocks/view/llk-blocks-view.h"

#include <glib/gi18n.h>

const LlkHelpTopic llk_blocks_help[] = {
  { N_ ("Clearing Lines"),
    N_ ("Move and turn the falling pieces to fill whole rows, which then vanish. Every ten lines, the pieces fall faster. The game ends when the stack reaches the top.") },
  { N_ ("Playing with the Keys"),
    N_ ("Left and Right move the piece, Up turns it and Down speeds its fall. Space drops it, and C holds it. Keyboard Shortcuts, in the menu, changes these keys.") },
  { N_ ("Holding a Piece"),
    N_ ("Put the falling piece aside, and swap it back when it fits. You can swap once for each piece that lands.") },
  { N_ ("Scoring More"),
    N_ ("Four lines at once score well, and so does a T-spin: turning a T piece into a gap with three of its corners blocked. Two such clears with no plain one between are back to back, and score half as much again. Clearing with piece after piece builds a combo.") },
  { N_ ("Playing with the Mouse"),
    N_ ("Sweep the pointer over the field, and the piece follows it. The wheel turns the piece, a click drops it, and a right-click holds it.") },
  { N_ ("Four Modes"),
    N_ ("Marathon goes on as long as you last. Sprint times you over 40 lines. Ultra gives you two minutes to score. Classic deals pieces at random, with one preview and no hold, ghost or wall kicks.") },
  { NULL },
};

static const struct
{
  const char *id;
  LlkOffer offer;
  const char *aim;
} modes[] = {
  [LLK_BLOCKS_MARATHON] = { "marathon",
                            { N_ ("Marathon"), "win.mode::marathon" },
                            N_ ("Fit the falling pieces together, and fill rows to clear them") },
  [LLK_BLOCKS_SPRINT] = { "sprint",
                          { N_ ("Sprint"), "win.mode::sprint" },
                          N_ ("Sprint: clear 40 lines as fast as you can") },
  [LLK_BLOCKS_ULTRA] = { "ultra",
                         { N_ ("Ultra"), "win.mode::ultra" },
                         N_ ("Ultra: score all that you can in two minutes") },
  [LLK_BLOCKS_CLASSIC] = { "classic",
                           { N_ ("Classic"), "win.mode::classic" },
                           N_ ("Classic: random pieces, with one preview and no hold") },
};

static const char *
name_shape (LlkBlocksShape shape)
{
  static const char *const names[] = { N_ ("Empty"),   N_ ("I piece"), N_ ("O piece"),
                                       N_ ("T piece"), N_ ("S piece"), N_ ("Z piece"),
                                       N_ ("J piece"), N_ ("L piece"), N_ ("Block") };

  return _ (names[shape]);
}

void
llk_blocks_view_clear_feats (LlkBlocksView *self)
{
  for (guint i = 0; i < self->n_feats; i++)
    {
      g_clear_pointer (&self->feats[i].text, g_free);
      llk_blocks_label_clear (&self->feats[i].label);
    }
  self->n_feats = 0;
}

/* Takes @text. */
static void
add_feat (LlkBlocksView *self, LlkColor color, char *text)
{
  LlkBlocksFeat *feat = &self->feats[self->n_feats++];

  feat->text = text;
  feat->color = color;
}

gboolean
llk_blocks_view_list_feats (LlkBlocksView *self, gboolean is_new_level)
{
  const LlkBlocksLock *lock = &self->state->last_lock;

  if (lock->n_lines == 0 && lock->spin == LLK_BLOCKS_SPIN_NONE)
    return FALSE;
  llk_blocks_view_clear_feats (self);
  if (lock->spin != LLK_BLOCKS_SPIN_NONE)
    add_feat (self, 0x8a3fd0,
              g_strdup (lock->spin == LLK_BLOCKS_SPIN_MINI ? _ ("Mini T-Spin") : _ ("T-Spin")));
  if (lock->emptied)
    add_feat (self, 0x0b7f8c, g_strdup (_ ("Field Emptied")));
  else if (lock->n_lines > 0)
    add_feat (self, 0x2563d0,
              g_strdup_printf (ngettext ("%u Line", "%u Lines", lock->n_lines), lock->n_lines));
  if (lock->back_to_back)
    add_feat (self, 0xb85c00, g_strdup (_ ("Back to Back")));
  if (lock->combo > 1)
    add_feat (self, 0xcc2a5c, g_strdup_printf (_ ("Combo ×%d"), (int) lock->combo));
  if (is_new_level)
    add_feat (self, 0x1c7c3c, g_strdup_printf (_ ("Level %u"), self->state->level));
  return TRUE;
}

static guint
get_columns (LlkBlocksPiece piece)
{
  LlkCell cells[4];
  guint columns = 0;

  if (piece.shape == LLK_BLOCKS_NONE)
    return 0;
  llk_blocks_piece_get_cells (piece, cells);
  for (guint i = 0; i < 4; i++)
    columns |= 1U << cells[i].column;
  return columns;
}

static char *
name_columns (guint columns)
{
  const int first = g_bit_nth_lsf (columns, -1) + 1;
  const int last = g_bit_nth_msf (columns, -1) + 1;

  return first == last ? g_strdup_printf (_ ("column %d"), first)
                       : g_strdup_printf (_ ("columns %d to %d"), first, last);
}

static char *
describe_pieces (const LlkBlocksState *state)
{
  g_autofree char *columns = name_columns (get_columns (state->piece));

  /* Translators: such as "T piece, columns 4 to 6. Next: I piece." */
  return g_strdup_printf (_ ("%s, %s. Next: %s."), name_shape (state->piece.shape), columns,
                          name_shape (state->next[0]));
}

void
llk_blocks_view_announce (LlkBlocksView *self, gboolean with_feats)
{
  g_autofree char *pieces = describe_pieces (self->state);

  for (guint i = 0; with_feats && i < self->n_feats; i++)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", self->feats[i].text);
  self->said_columns = get_columns (self->state->piece);
  if (self->said_columns != 0)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", pieces);
}

void
llk_blocks_view_say_columns (LlkBlocksView *self)
{
  const guint columns = get_columns (self->state->piece);
  g_autofree char *name = name_columns (columns);

  if (columns != 0 && columns != self->said_columns)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", name);
  self->said_columns = columns;
}

char *
llk_blocks_view_describe_status (const LlkView *view)
{
  const LlkBlocksState *state = ((const LlkBlocksView *) view)->state;
  g_autofree char *pieces = state->piece.shape != LLK_BLOCKS_NONE ? describe_pieces (state) : g_strdup ("");
  /* Translators: %s is a piece, such as "T piece". */
  g_autofree char *held =
      state->held != LLK_BLOCKS_NONE ? g_strdup_printf (_ ("Held: %s."), name_shape (state->held)) : NULL;

  return g_strjoin (" ", pieces, held, NULL);
}

static gboolean
covers (LlkBlocksPiece piece, LlkCell cell)
{
  LlkCell cells[4];

  if (piece.shape == LLK_BLOCKS_NONE)
    return FALSE;
  llk_blocks_piece_get_cells (piece, cells);
  for (guint i = 0; i < 4; i++)
    if (llk_cell_equal (cells[i], cell))
      return TRUE;
  return FALSE;
}

LlkCellInfo
llk_blocks_view_describe_cell (const LlkView *view, LlkCell cell)
{
  const LlkBlocksState *state = ((const LlkBlocksView *) view)->state;
  const LlkCell place = LLK_CELL (cell.column, LLK_BLOCKS_HEIGHT - 1 - cell.row);
  const gboolean is_filled = state->cells[place.row][place.column] != LLK_BLOCKS_NONE;
  const LlkBlocksShape face = covers (state->piece, place) ? state->piece.shape
                              : is_filled                  ? LLK_BLOCKS_GIVEN
                                                           : LLK_BLOCKS_NONE;

  return (LlkCellInfo){ .face = g_strdup (name_shape (face)) };
}

LlkCaption
llk_blocks_view_describe_scene (const LlkView *view, LlkScene scene)
{
  const LlkBlocksState *state = ((const LlkBlocksView *) view)->state;
  const char *title = _ ("Game Over");

  if (scene == LLK_SCENE_PLAYING)
    return (LlkCaption){ NULL };
  if (scene != LLK_SCENE_WON && scene != LLK_SCENE_LOST)
    return (LlkCaption){ g_strdup (_ (llk_blocks_rules.title)), g_strdup (_ (modes[state->mode].aim)) };
  if (scene == LLK_SCENE_WON)
    title = state->mode == LLK_BLOCKS_SPRINT ? _ ("Sprint Finished!") : _ ("Two Minutes Are Up!");
  return (LlkCaption){ g_strdup (title),
                       g_strdup_printf (ngettext ("%u Line", "%u Lines", state->lines), state->lines) };
}

static guint
find_mode (const LlkOptions *options)
{
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (llk_options_is (options, "mode", modes[i].id))
      return i;
  return LLK_BLOCKS_MARATHON;
}

void
llk_blocks_list_other_modes (const LlkOptions *options, LlkOffer *offers)
{
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (i != find_mode (options))
      *offers++ = (LlkOffer){ _ (modes[i].offer.label), modes[i].offer.action };
}

LlkOffer
llk_blocks_suggest (const LlkOptions *options)
{
  if (llk_options_is (options, "difficulty", "easy"))
    return (LlkOffer){ N_ ("Try Normal"), "win.difficulty::normal" };
  return (LlkOffer){ llk_options_is (options, "difficulty", "normal") ? N_ ("Try Hard") : NULL,
                     "win.difficulty::hard" };
}

char *
llk_blocks_view_describe_options (const LlkOptions *options)
{
  const char *difficulty = _ ("Easy");

  if (llk_options_is (options, "difficulty", "normal"))
    difficulty = _ ("Normal");
  else if (llk_options_is (options, "difficulty", "hard"))
    difficulty = _ ("Hard");
  return g_strdup_printf ("%s · %s", _ (modes[find_mode (options)].offer.label), difficulty);
}

void
llk_blocks_list_figures (const LlkBlocksState *state, LlkFigure figures[LLK_BLOCKS_N_FIGURES])
{
  figures[0] = (LlkFigure){ _ ("Score"), state->score };
  figures[1] = state->mode == LLK_BLOCKS_SPRINT
                   ? (LlkFigure){ _ ("Lines Left"), MAX (0, LLK_BLOCKS_SPRINT_LINES - (int) state->lines) }
                   : (LlkFigure){ C_ ("rows cleared", "Lines"), (int) state->lines };
  figures[2] = (LlkFigure){ C_ ("speed of the fall", "Level"), (int) state->level };
}

/* The panels show them all. The bar repeats only the one that the mode is played for. */
guint
llk_blocks_view_get_figures (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES])
{
  const LlkBlocksState *state = ((const LlkBlocksView *) view)->state;

  llk_blocks_list_figures (state, figures);
  if (state->mode == LLK_BLOCKS_SPRINT)
    figures[0] = figures[1];
  return 1;
}
