#include "ui/screens/llk-screen.h"
#include "core/llk-signal.h"
#include "core/llk-text.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (LlkScreen, llk_screen, GTK_TYPE_BOX)

static const char *
get_none (LlkScreen *self)
{
  return NULL;
}

static const char *
name_new_game (LlkScreen *self)
{
  return _ ("New Game");
}

static GAction *
find_no_action (LlkScreen *self, const char *name)
{
  return NULL;
}

static void
stay (LlkScreen *self, LlkAway away)
{
}

static void
llk_screen_class_init (LlkScreenClass *klass)
{
  klass->get_subtitle = get_none;
  klass->get_menu = get_none;
  klass->name_new_game = name_new_game;
  klass->find_action = find_no_action;
  klass->leave = stay;
  llk_signal_new (klass, "retitled", G_TYPE_NONE);
}

static void
llk_screen_init (LlkScreen *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
llk_screen_share (LlkScreen *self, const char *line)
{
  /* Translators: %s is a line of text that is now on the clipboard. */
  g_autofree char *done = g_strdup_printf (_ ("Copied: %s"), line);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), line);
  llk_message_bar_tell (llk_screen_get_messages (self), LLK_SLOT_REMARK, done);
}

char *
llk_screen_describe (const LlkGame *game, LlkGameManager *manager, const LlkMatch *match)
{
  const LlkActivityType *type = llk_game_manager_find_owner (manager, match->log->options)->type;
  g_autofree char *deal = game->describe_options (match->log->options);

  return LLK_JOIN (" · ", type->name_match != NULL ? type->name_match (match) : NULL, deal);
}
