#include "core/llk-action.h"
#include "model/match/llk-challenge.h"
#include "model/match/llk-rival-game.h"
#include "model/store/llk-settings.h"
#include "ui/app/llk-window-setup.h"
#include "ui/screens/llk-replay-screen.h"

#include <glib/gi18n.h>

/* Makes a rival of the won game that is shown. On failure the window says why. */
static LlkMatch *
make_rival (LlkWindow *window)
{
  g_autoptr (GError) error = NULL;
  LlkMatch *rival = llk_rival_game_new (llk_screen_get_match (llk_window_get_screen (window), NULL), &error);

  if (rival == NULL)
    llk_window_report (window, error->message);
  return rival;
}

static void
on_race (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const gboolean is_sent = llk_screen_shows_sent_game (llk_window_get_screen (window));
  g_autoptr (LlkMatch) rival = make_rival (window);
  g_autoptr (GError) error = NULL;
  LlkMatch *race;

  if (rival == NULL)
    return;
  if (is_sent)
    race = llk_rival_game_race (rival, LLK_RACE_CHALLENGE, "", LLK_ORIGIN_FILE, &error);
  else
    race = llk_rival_game_race (rival, LLK_RACE_REPEAT, "", LLK_ORIGIN_RESTART, &error);
  if (race != NULL)
    llk_window_start (window, race);
  else
    llk_window_report (window, error->message);
}

/* What the friend receives. The reader of codes skips the sentences. */
static char *
write_invitation (const LlkMatch *rival, const char *code)
{
  g_autofree char *time = llk_rules_format_time (rival->log->rules, rival->time_ms);
  g_autofree char *text = g_strdup_printf (
      /* Translators: a game, such as Mines, and a time, such as 1:42. Use the menu's own words. */
      _ ("Race me at %s: can you beat my %s? Copy this whole message, open Lianliankan, and choose This Game ▸ Paste a Code in its menu."),
      _ (rival->log->rules->title), time);

  return g_strjoin ("\n\n", text, code, NULL);
}

static void
on_challenge (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LlkScreen *screen = llk_window_get_screen (window);
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autofree char *name = g_settings_get_string (preferences, "player-name");
  g_autoptr (LlkMatch) rival = make_rival (window);
  g_autofree char *code = rival != NULL ? llk_challenge_abridge (rival, name) : NULL;
  g_autofree char *invitation = code != NULL ? write_invitation (rival, code) : NULL;
  LlkMessage message = { _ ("Challenge copied. Paste it into a message to your friend.") };

  if (code == NULL)
    return;
  if (g_utf8_strlen (invitation, -1) > LLK_CHALLENGE_MAX_LENGTH)
    message = (LlkMessage){ _ ("This game is too long for a code. Send its file, which can be raced too."),
                            { { _ ("Save As…"), "win.save-as" } } };
  else
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (window), invitation);
      message.offers[0] = (LlkOffer){ *name == '\0' ? _ ("Add Your Name…") : NULL, "win.preferences" };
    }
  llk_message_bar_post (llk_screen_get_messages (screen), LLK_SLOT_REMARK, &message);
  llk_message_bar_announce (llk_screen_get_messages (screen), message.text);
}

static void
update_actions (LlkWindow *window)
{
  LlkScreen *screen = llk_window_get_screen (window);
  const LlkMatch *match = screen != NULL ? llk_screen_get_match (screen, NULL) : NULL;
  const gboolean can_race = match != NULL && llk_rival_game_can_be (match);

  llk_action_set_enabled (window, "race-replay", can_race);
  llk_action_set_enabled (window, "challenge", can_race && !llk_screen_shows_sent_game (screen));
}

void
llk_race_actions_add (LlkWindow *window)
{
  static const GActionEntry entries[] = { { "race-replay", on_race }, { "challenge", on_challenge } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect (window, "match-shown", G_CALLBACK (update_actions), NULL);
  update_actions (window);
}
