#include "ui/invite/llk-invitation.h"

#include "core/llk-text.h"
#include "ui/invite/llk-qr-code.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-shrink-bin.h"

#include <glib/gi18n.h>

struct _LlkInvitation
{
  GtkBox parent_instance;
  GtkWidget *enlarge;
  LlkQrCode *code;
  LlkFitLabel *caption;
  GtkWidget *address_words;
  LlkFitLabel *address;
  GtkLabel *notice;
  GtkWidget *lock;
};

G_DEFINE_FINAL_TYPE (LlkInvitation, llk_invitation, GTK_TYPE_BOX)

const char *
llk_invitation_describe_access (LlkRoomClient *client)
{
  if (llk_room_client_get_state (client)->settings.is_locked)
    return _ ("The room is locked, so nobody else can join.");
  if (llk_room_client_get_kind (client) == LLK_ROOM_HOSTED)
    return _ ("People on this network who have this address can join.");
  return _ ("People who have this address can join.");
}

const char *
llk_invitation_get_caption (LlkRoomClient *client)
{
  if (llk_room_client_get_state (client)->settings.is_locked)
    return llk_invitation_describe_access (client);
  if (llk_room_state_count_seats (llk_room_client_get_state (client)) == LLK_ROOM_MAX_SEATS)
    return _ ("The room is full. Scan to watch.");
  /* Translators: under a QR code. Say "camera", since WeChat's scanner may refuse the address. */
  return _ ("Scan with a phone’s camera to join");
}

char *
llk_invitation_name_code (LlkRoomClient *client)
{
  return LLK_JOIN ("\n", _ ("QR Code of the Room’s Address"), llk_invitation_get_caption (client));
}

void
llk_invitation_update (LlkInvitation *self, LlkRoomClient *client)
{
  const char *url = llk_room_client_get_url (client);
  const char *access = llk_invitation_describe_access (client);
  const gboolean is_locked = llk_room_client_get_state (client)->settings.is_locked;
  g_autofree char *name = llk_invitation_name_code (client);
  g_autofree char *words = LLK_JOIN ("\n", access, url);

  gtk_widget_set_visible (GTK_WIDGET (self), url != NULL);
  gtk_widget_set_visible (self->lock, llk_room_client_is_host (client));
  llk_qr_code_set_text (self->code, url);
  llk_widget_set_css_class (GTK_WIDGET (self->code), "locked", is_locked);
  llk_fit_label_set_text (self->caption, llk_invitation_get_caption (client));
  llk_accessible_name_set (self->enlarge, name);
  llk_fit_label_set_text (self->address, url);
  gtk_label_set_text (self->notice, access);

  /* The caption says the same of a locked room. The notice keeps its place, so that nothing moves. */
  gtk_widget_set_opacity (GTK_WIDGET (self->notice), is_locked ? 0 : 1);
  llk_accessible_name_set (self->address_words, words);
}

static gboolean
llk_invitation_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LLK_INVITATION (widget)->enlarge);
}

static void
llk_invitation_class_init (LlkInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = llk_invitation_grab_focus;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_PASSAGE);
  g_type_ensure (LLK_TYPE_QR_CODE);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  gtk_widget_class_set_css_name (widget_class, "section");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "invitation.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkInvitation, enlarge);
  gtk_widget_class_bind_template_child (widget_class, LlkInvitation, code);
  gtk_widget_class_bind_template_child (widget_class, LlkInvitation, caption);
  gtk_widget_class_bind_template_child (widget_class, LlkInvitation, address_words);
  gtk_widget_class_bind_template_child (widget_class, LlkInvitation, address);
  gtk_widget_class_bind_template_child (widget_class, LlkInvitation, notice);
  gtk_widget_class_bind_template_child (widget_class, LlkInvitation, lock);
}

static void
llk_invitation_init (LlkInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
