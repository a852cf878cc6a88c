#include "ui/screens/llk-game-messages.h"

#include "core/llk-error.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

struct _LlkGameMessages
{
  GObject parent_instance;
  LlkActivity *activity;
  const LlkGame *game;
  LlkMessageBar *messages;
};

G_DEFINE_FINAL_TYPE (LlkGameMessages, llk_game_messages, G_TYPE_OBJECT)

static void
on_replaced (LlkGameMessages *self)
{
  const LlkMessage message = { _ ("Your previous game is saved"),
                               { { _ ("Resume Previous Game"), "win.previous-game", _ ("Resume It") } } };

  if (self->activity->type->policy.is_trial)
    return;
  llk_message_bar_post (self->messages, LLK_SLOT_REMARK, &message);
  llk_message_bar_announce (self->messages, message.text);
}

void
llk_game_messages_announce (LlkMessageBar *messages, const LlkAnnouncement *announcement)
{
  if (announcement->sound != NULL)
    llk_sound_play (announcement->sound);
  if (announcement->is_shown)
    llk_message_bar_post (messages, LLK_SLOT_REMARK,
                          &(LlkMessage){ announcement->text, { announcement->offer } });
  llk_message_bar_announce (messages, announcement->text);
}

static void
on_rejected (LlkGameMessages *self, const GError *error)
{
  llk_message_bar_tell (self->messages, LLK_SLOT_REMARK, error->message);
}

static void
on_failed (LlkGameMessages *self, const GError *error)
{
  const LlkOffer *fallback = &self->game->fallback;
  const gboolean offers = fallback->label != NULL && error->domain == LLK_GAME_ERROR
                          && !llk_session_is_automatic (self->activity->session);

  llk_message_bar_post (self->messages, LLK_SLOT_PROBLEM,
                        &(LlkMessage){ error->message,
                                       { { offers ? _ (fallback->label) : NULL, fallback->action } },
                                       .style = "problem",
                                       .is_closable = TRUE });
  llk_message_bar_announce (self->messages, error->message);
}

static void
on_said (LlkMessageBar *messages, LlkVoice voice, const char *text)
{
  if (voice == LLK_VOICE_SPOKEN)
    llk_message_bar_announce (messages, text);
  else if (voice == LLK_VOICE_WRITTEN)
    llk_message_bar_post (messages, LLK_SLOT_REMARK, &(LlkMessage){ text });
  else
    llk_message_bar_tell (messages, voice == LLK_VOICE_LASTING ? LLK_SLOT_THEME : LLK_SLOT_REMARK, text);
}

/* A new style may have cured the old one's problem, or bring its own. */
static void
on_style_changed (LlkMessageBar *messages)
{
  llk_message_bar_post (messages, LLK_SLOT_THEME, NULL);
}

void
llk_game_messages_follow_view (LlkMessageBar *messages, LlkBoardArea *area, const LlkGame *game,
                               GSettings *settings)
{
  for (const char *const *key = game->style_keys; *key != NULL; key++)
    {
      g_autofree char *signal = g_strconcat ("changed::", *key, NULL);

      g_signal_connect_object (settings, signal, G_CALLBACK (on_style_changed), messages, G_CONNECT_SWAPPED);
    }
  g_signal_connect_object (area, "said", G_CALLBACK (on_said), messages, G_CONNECT_SWAPPED);
}

static void
llk_game_messages_class_init (LlkGameMessagesClass *klass)
{
}

static void
llk_game_messages_init (LlkGameMessages *self)
{
}

LlkGameMessages *
llk_game_messages_new (LlkActivity *activity, LlkBoardArea *area, LlkMessageBar *messages)
{
  LlkGameMessages *self = g_object_new (LLK_TYPE_GAME_MESSAGES, NULL);
  LlkSession *session = activity->session;
  LlkBoard *board = activity->board;

  self->activity = activity;
  self->game = llk_hud_get_game (activity);
  self->messages = messages;
  g_signal_connect_object (session, "announcement", G_CALLBACK (llk_game_messages_announce), messages,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "rejected", G_CALLBACK (on_rejected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  llk_game_messages_follow_view (messages, area, self->game, activity->settings);
  return self;
}
