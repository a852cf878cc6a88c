#include "model/room/llk-guest-wait.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"

#include <glib/gi18n.h>

struct _LlkGuestWait
{
  GObject parent_instance;
  LlkClock *clock;
  gboolean has_had_guest; /* which proves that the network lets people in */
  gboolean is_overdue;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkGuestWait, llk_guest_wait, G_TYPE_OBJECT)

static void
on_timeout (gpointer data)
{
  LlkGuestWait *self = data;

  self->timeout_id = 0;
  self->is_overdue = TRUE;
  g_signal_emit_by_name (self, "overdue");
}

gboolean
llk_guest_wait_follow (LlkGuestWait *self, const LlkRoomState *state)
{
  const int n_people = llk_room_state_count_people (state);

  self->has_had_guest |= n_people > 1 || state->n_watchers > 0;
  if (n_people == 0 || self->has_had_guest || state->settings.is_locked || state->phase != LLK_ROOM_WAITING)
    {
      g_clear_handle_id (&self->timeout_id, g_source_remove);
      self->is_overdue = FALSE;
    }
  else if (!self->is_overdue && self->timeout_id == 0)
    self->timeout_id = llk_clock_add_timeout (self->clock, LLK_GUEST_WAIT_MS, on_timeout, self);
  return self->is_overdue;
}

const char *
llk_guest_wait_get_heading (void)
{
  return _ ("Nobody has joined yet.");
}

char *
llk_guest_wait_explain (const char *url)
{
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_NONE, NULL);
  g_autofree char *firewall = NULL;

  g_return_val_if_fail (uri != NULL, NULL);

  firewall = g_strdup_printf (_ ("This computer’s firewall may block TCP port %d."), g_uri_get_port (uri));
  return LLK_JOIN (
      "\n• ", llk_guest_wait_get_heading (), firewall,
      _ ("Phones must be on the same network: not on mobile data, or on a guest Wi-Fi that keeps devices apart."),
      _ ("Scan with the camera, not with WeChat."));
}

static void
llk_guest_wait_finalize (GObject *object)
{
  LlkGuestWait *self = LLK_GUEST_WAIT (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_object_unref (self->clock);
  G_OBJECT_CLASS (llk_guest_wait_parent_class)->finalize (object);
}

static void
llk_guest_wait_class_init (LlkGuestWaitClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_guest_wait_finalize;
  llk_signal_new (klass, "overdue", G_TYPE_NONE);
}

static void
llk_guest_wait_init (LlkGuestWait *self)
{
}

LlkGuestWait *
llk_guest_wait_new (LlkClock *clock)
{
  LlkGuestWait *self = g_object_new (LLK_TYPE_GUEST_WAIT, NULL);

  self->clock = g_object_ref (clock);
  return self;
}
