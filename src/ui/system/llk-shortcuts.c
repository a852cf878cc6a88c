#include "ui/system/llk-shortcuts.h"

#include "games/llk-game-descriptions.h"

#include <glib/gi18n.h>

static const LlkShortcut common[] = {
  { "win.home", N_ ("Home"), { "<Alt>Home" } },
  { "win.new-game", N_ ("New Game"), { "<Control>n" } },
  { "win.restart", N_ ("Try Again"), { "<Control>r" } },
  { "win.undo", N_ ("Undo"), { "<Control>z" }, .needs = LLK_NEEDS_UNDO },
  { "win.redo", N_ ("Redo"), { "<Control><Shift>z", "<Control>y" }, .needs = LLK_NEEDS_UNDO },
  { "win.hint", N_ ("Hint"), { "<Control>h" }, "h", LLK_NEEDS_SOLVER },
  { "win.pause", N_ ("Pause"), { "<Control>p", "Pause" }, "p" },
  { "win.status", N_ ("Read the Status Aloud"), { "<Control>i" }, "i" },
  { "win.fullscreen", N_ ("Full Screen"), { "F11" } },
  { "win.open", N_ ("Open…"), { "<Control>o" } },
  { "win.save-as", N_ ("Save As…"), { "<Control>s" } },
  { "win.copy-code", N_ ("Copy Board Code"), { "<Control>c" } },
  { "win.paste-code", N_ ("Paste a Code"), { "<Control>v" } },
  { "win.preferences", N_ ("Preferences"), { "<Control>comma" } },
  { "win.help", N_ ("How to Play"), { "F1" } },
  { "win.shortcuts", N_ ("Keyboard Shortcuts"), { "<Control>question" } },
  { "app.quit", N_ ("Quit"), { "<Control>q", "<Control>w" } },
};

const LlkShortcut *
llk_shortcuts_list (void)
{
  static GArray *all;

  if (all != NULL)
    return (const LlkShortcut *) all->data;

  /* Each game's relief follows the hint. */
  all = g_array_new (TRUE, TRUE, sizeof (LlkShortcut));
  for (guint i = 0; i < G_N_ELEMENTS (common); i++)
    {
      g_array_append_val (all, common[i]);
      for (const LlkGame *const *game = llk_game_descriptions;
           common[i].needs == LLK_NEEDS_SOLVER && *game != NULL; game++)
        {
          const LlkRelief *relief = (*game)->relief;

          if (relief != NULL)
            g_array_append_vals (all,
                                 &(LlkShortcut){ relief->button.action,
                                                 relief->button.label,
                                                 { relief->accelerator },
                                                 relief->plain_key,
                                                 LLK_NEEDS_RELIEF },
                                 1);
        }
    }
  return (const LlkShortcut *) all->data;
}

gboolean
llk_shortcut_applies_to (const LlkShortcut *shortcut, const LlkGame *game)
{
  switch (shortcut->needs)
    {
    case LLK_NEEDS_UNDO:
      return llk_rules_have_undo (game->rules);
    case LLK_NEEDS_SOLVER:
      return game->rules->solver != NULL;
    case LLK_NEEDS_RELIEF:
      return game->relief != NULL && g_str_equal (game->relief->button.action, shortcut->action);
    default:
      return TRUE;
    }
}
