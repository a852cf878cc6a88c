#include "ui/room/llk-join-dialog.h"

#include "model/room/llk-room-url.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/room/llk-name-entry.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define WIDTH 460

G_DECLARE_FINAL_TYPE (LlkJoinDialog, llk_join_dialog, LLK, JOIN_DIALOG, LlkSheet)

struct _LlkJoinDialog
{
  LlkSheet parent_instance;
  GtkWidget *join;
  GtkEditable *address;
  GtkEntry *name;
  GtkLabel *notice;
  LlkJoinFunc func;
};

G_DEFINE_FINAL_TYPE (LlkJoinDialog, llk_join_dialog, LLK_TYPE_SHEET)

static void
on_changed (LlkJoinDialog *self)
{
  g_autofree char *url = llk_room_url_find (gtk_editable_get_text (self->address));
  g_autofree char *host = url != NULL ? llk_room_url_get_host (url) : NULL;
  /* Translators: %s is a computer's address, such as 192.168.1.20:7746. */
  g_autofree char *text =
      host != NULL ? g_strdup_printf (_ ("Joining connects to %s, and shows your name to the room."), host)
                   : g_strdup (_ ("The address is on the host’s screen."));

  gtk_label_set_text (self->notice, text);
  gtk_widget_remove_css_class (GTK_WIDGET (self->notice), "error");
  llk_accessible_name_describe (self->join, text);
}

static void
on_join (LlkJoinDialog *self)
{
  g_autofree char *url = llk_room_url_find (gtk_editable_get_text (self->address));
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  const LlkJoinFunc func = self->func;

  if (url == NULL)
    {
      gtk_label_set_text (self->notice,
                          _ ("That is not a room’s address. One ends in /r/ and eight letters or digits."));
      gtk_widget_add_css_class (GTK_WIDGET (self->notice), "error");
      gtk_widget_grab_focus (GTK_WIDGET (self->address));
      llk_speech_say (GTK_WIDGET (self), gtk_label_get_text (self->notice));
      return;
    }

  gtk_window_destroy (GTK_WINDOW (self));
  func (window, url);
}

static void
llk_join_dialog_class_init (LlkJoinDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "join-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkJoinDialog, join);
  gtk_widget_class_bind_template_child (widget_class, LlkJoinDialog, address);
  gtk_widget_class_bind_template_child (widget_class, LlkJoinDialog, name);
  gtk_widget_class_bind_template_child (widget_class, LlkJoinDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_join);
}

static void
llk_join_dialog_init (LlkJoinDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_name_entry_bind (self->name);
}

void
llk_join_dialog_present (GtkWidget *window, const char *url, LlkJoinFunc join)
{
  static LlkJoinDialog *self;

  if (self != NULL)
    gtk_window_destroy (GTK_WINDOW (self));
  g_set_weak_pointer (&self, llk_sheet_new (llk_join_dialog_get_type (), window, _ ("Join a Room"), 0));

  self->func = join;
  gtk_editable_set_text (self->address, url != NULL ? url : "");
  on_changed (self);
  llk_sheet_fit_contents (LLK_SHEET (self), MIN (WIDTH, gtk_widget_get_width (window)));
  gtk_window_set_focus (GTK_WINDOW (self), url != NULL ? self->join : GTK_WIDGET (self->address));
  gtk_window_present (GTK_WINDOW (self));
}
