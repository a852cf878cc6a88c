#include "ui/llk-window-private.h"

#include <glib/gi18n.h>

void
llk_window_dismiss_toast (LlkWindow *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

static void
on_toast_dismissed (LlkWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

static void
show_toast (LlkWindow *self, AdwToast *toast)
{
  llk_window_dismiss_toast (self);
  g_set_weak_pointer (&self->toast, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
llk_window_show_toast (LlkWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  show_toast (self, g_object_new (ADW_TYPE_TOAST, "title", markup, "timeout", 3, NULL));
}

static void
on_set_aside (LlkWindow *self)
{
  show_toast (self, g_object_new (ADW_TYPE_TOAST, "title", _ ("Game set aside"), "button-label",
                                  _ ("Go Back"), "action-name", "win.previous-game", "timeout", 8, NULL));
}

/* Once the player plays on, the toast has been answered, and must not stand over the buttons. */
static void
on_board_changed (LlkWindow *self, const LlkChange *change)
{
  if (change->cause != LLK_CAUSE_STARTED || !llk_board_can_go_back (llk_page_get_board (self->page)))
    llk_window_dismiss_toast (self);
}

void
llk_window_follow_page (LlkWindow *self, LlkPage *page)
{
  /* A remark appears where the toast sits. */
  g_signal_connect_object (page, "remarked", G_CALLBACK (llk_window_dismiss_toast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_page_get_board (page), "set-aside", G_CALLBACK (on_set_aside), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_page_get_board (page), "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
}
