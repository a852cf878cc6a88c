#include "games/blocks/view/llk-blocks-view.h"

#include <glib/gi18n.h>

/* The help, captions and other text of Blocks. */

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
  { N_ ("Five Modes"),
    N_ ("Marathon goes on as long as you last. Sprint times you over 40 lines, and Ultra gives you two minutes to score, both at one speed. Classic gives pieces at random, with one preview and no hold, ghost or wall kicks. In Zen nothing falls or ends, and a piece can be undone.") },
  { N_ ("Playing by Ear"),
    N_ ("Choose Zen. Each move says where the piece would land. L says that again, and H reads the height of each column.") },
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
  [LLK_BLOCKS_ZEN] = { "zen", { N_ ("Zen"), "win.mode::zen" }, N_ ("Zen: no gravity and no end, with undo") },
};

void
llk_blocks_view_clear_banners (LlkBlocksView *self)
{
  for (guint i = 0; i < self->n_banners; i++)
    {
      g_clear_pointer (&self->banners[i].text, g_free);
      llk_blocks_label_clear (&self->banners[i].label);
    }
  self->n_banners = 0;
}

/* Takes @text. */
static void
add_banner (LlkBlocksView *self, LlkColor color, char *text)
{
  LlkBlocksBanner *banner = &self->banners[self->n_banners++];

  banner->text = text;
  banner->color = color;
}

gboolean
llk_blocks_view_add_banners (LlkBlocksView *self, gboolean is_new_speed)
{
  const LlkBlocksLock *lock = &self->state->last_lock;

  if (lock->n_lines == 0 && lock->spin == LLK_BLOCKS_SPIN_NONE)
    return FALSE;
  llk_blocks_view_clear_banners (self);
  if (lock->spin != LLK_BLOCKS_SPIN_NONE)
    add_banner (self, 0x8a3fd0,
                g_strdup (lock->spin == LLK_BLOCKS_SPIN_MINI ? _ ("Mini T-Spin") : _ ("T-Spin")));
  if (lock->emptied)
    add_banner (self, 0x0b7f8c, g_strdup (_ ("Field Emptied")));
  else if (lock->n_lines > 0)
    add_banner (self, 0x2563d0,
                g_strdup_printf (ngettext ("%u Line", "%u Lines", lock->n_lines), lock->n_lines));
  if (lock->back_to_back)
    add_banner (self, 0xb85c00, g_strdup (_ ("Back to Back")));
  if (lock->combo > 1)
    add_banner (self, 0xcc2a5c, g_strdup_printf (_ ("Combo ×%d"), (int) lock->combo));
  if (is_new_speed)
    add_banner (self, 0x1c7c3c, g_strdup_printf (_ ("Level %u"), self->state->speed));
  return TRUE;
}

static char *
describe_play (const LlkBlocksState *state, gint64 time_ms)
{
  const char *const names[] = { C_ ("clears", "Singles"), C_ ("clears", "Doubles"), C_ ("clears", "Triples"),
                                C_ ("clears", "Fours"), C_ ("clears", "T-Spins") };
  const guint counts[] = { state->n_clears[1], state->n_clears[2], state->n_clears[3], state->n_clears[4],
                           state->n_spins };
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%.2f pieces a second"), state->n_locked * 1000.0 / (double) MAX (1, time_ms));
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      {
        g_string_append_c (text, '\n');
        g_string_append_printf (text, C_ ("figure", "%s: %d"), names[i], (int) counts[i]);
      }
  return g_string_free (text, FALSE);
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
                       g_strdup_printf (ngettext ("%u Line", "%u Lines", state->lines), state->lines),
                       .details = describe_play (state, view->time_ms) };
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

static char *
describe_start (const LlkOptions *options)
{
  if (llk_options_is (options, "difficulty", "custom"))
    return g_strdup_printf (_ ("From Level %d"), llk_options_get_int (options, "custom-level", 1));
  if (llk_options_is (options, "difficulty", "normal"))
    return g_strdup (_ ("Normal"));
  return g_strdup (llk_options_is (options, "difficulty", "hard") ? _ ("Hard") : _ ("Easy"));
}

/* Sprint and Ultra once sped up as Marathon does, and those games rank apart. */
char *
llk_blocks_view_describe_options (const LlkOptions *options)
{
  const guint mode = find_mode (options);
  const gboolean is_older = (mode == LLK_BLOCKS_SPRINT || mode == LLK_BLOCKS_ULTRA)
                            && !llk_options_is (options, "gravity", "constant");
  const char *tuned =
      llk_options_is (options, LLK_OPTION_VARIANT, LLK_BLOCKS_VARIANT) ? _ ("Tuned Controls") : NULL;
  g_autofree char *start = mode != LLK_BLOCKS_ZEN ? describe_start (options) : NULL;

  return g_strjoin (" · ", _ (modes[mode].offer.label), start, is_older ? _ ("Rising Speed") : tuned,
                    is_older ? tuned : NULL, NULL);
}

void
llk_blocks_list_figures (const LlkBlocksState *state, LlkFigure figures[LLK_BLOCKS_N_FIGURES])
{
  figures[0] = (LlkFigure){ _ ("Score"), state->score };
  figures[1] = state->mode == LLK_BLOCKS_SPRINT
                   ? (LlkFigure){ _ ("Lines Left"), MAX (0, LLK_BLOCKS_SPRINT_LINES - (int) state->lines) }
                   : (LlkFigure){ C_ ("rows cleared", "Lines"), (int) state->lines };
  figures[2] = (LlkFigure){ C_ ("speed of the fall", "Level"), (int) state->speed };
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
