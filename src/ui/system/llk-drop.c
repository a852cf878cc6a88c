#include "ui/system/llk-drop.h"

#ifdef GDK_WINDOWING_X11
#include <X11/Xatom.h>
#include <gdk/x11/gdkx.h>
#endif

typedef struct
{
  GtkWidget *widget;
  LlkFilesDropped dropped;
  GSList *files;
} Delivery;

#ifdef GDK_WINDOWING_X11

/* On X11, a target may answer any offer with a copy, and a source that has heard "move" deletes its file even
 * if the drop then fails. GDK answers only with what was offered, so a copy is added to the source's list of
 * actions, and is put in place of the one that it suggests. */
static gboolean
on_x_event (GdkDisplay *display, XEvent *event)
{
  XClientMessageEvent *message = &event->xclient;
  Atom copy;

  if (event->type != ClientMessage)
    return GDK_EVENT_PROPAGATE;
  copy = XInternAtom (message->display, "XdndActionCopy", False);
  if (message->message_type == XInternAtom (message->display, "XdndPosition", False))
    message->data.l[4] = (long) copy;
  else if (message->message_type == XInternAtom (message->display, "XdndEnter", False))
    {
      G_GNUC_BEGIN_IGNORE_DEPRECATIONS
      gdk_x11_display_error_trap_push (display);
      XChangeProperty (message->display, (Window) message->data.l[0],
                       XInternAtom (message->display, "XdndActionList", False), XA_ATOM, 32, PropModeAppend,
                       (const guchar *) &copy, 1);
      gdk_x11_display_error_trap_pop_ignored (display);
      G_GNUC_END_IGNORE_DEPRECATIONS
    }
  return GDK_EVENT_PROPAGATE;
}

#endif

static gboolean
on_accept (GtkDropTarget *target, GdkDrop *drop)
{
  const gboolean can_copy = (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0;

  gtk_drop_target_set_actions (target, can_copy ? GDK_ACTION_COPY : GDK_ACTION_MOVE);
  return gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), GDK_TYPE_FILE_LIST);
}

static void
deliver (gpointer data)
{
  g_autofree Delivery *self = data;

  if (gtk_widget_get_mapped (self->widget))
    self->dropped (self->widget, self->files);
  g_slist_free_full (self->files, g_object_unref);
  g_object_unref (self->widget);
}

/* The receiver may close its window, which GTK needs until the drop has ended. On Wayland, a target must
 * agree to a move to be given the files. It then reports that the drop failed. */
static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, LlkFilesDropped dropped)
{
  const Delivery delivery = { gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target)), dropped,
                              g_value_dup_boxed (value) };

  if (delivery.files == NULL)
    return FALSE;
  g_object_ref (delivery.widget);
  g_idle_add_once (deliver, g_memdup2 (&delivery, sizeof delivery));
  return gtk_drop_target_get_actions (target) == GDK_ACTION_COPY;
}

void
llk_drop_accept_files (GtkWidget *widget, LlkFilesDropped dropped)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

#ifdef GDK_WINDOWING_X11
  GdkDisplay *display = gtk_widget_get_display (widget);

  if (g_signal_lookup ("xevent", G_OBJECT_TYPE (display)) != 0)
    g_signal_connect_object (display, "xevent", G_CALLBACK (on_x_event), target, 0);
#endif
  g_signal_connect (target, "accept", G_CALLBACK (on_accept), NULL);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), (gpointer) dropped);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
