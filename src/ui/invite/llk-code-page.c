#include "ui/invite/llk-code-page.h"

#include "core/llk-text.h"
#include "model/room/llk-room-text.h"
#include "ui/invite/llk-invitation.h"
#include "ui/invite/llk-qr-code.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#define MARGIN_SHARE 0.02 /* of the shorter side */
#define SMALL_CODE 260    /* the words do not make the code smaller than this */
#define WORDS_IN_EMS 26   /* the least width for the words beside the code */

struct _LlkCodePage
{
  GtkWidget parent_instance;
  GtkWidget *shrink;
  LlkQrCode *code;
  GtkWidget *words;
  LlkFitLabel *caption;
  LlkFitLabel *address;
  GtkLabel *seats;
  GtkWidget *close;
  char *spoken;
};

G_DEFINE_FINAL_TYPE (LlkCodePage, llk_code_page, GTK_TYPE_WIDGET)

void
llk_code_page_update (LlkCodePage *self, LlkRoomClient *client)
{
  const char *url = llk_room_client_get_url (client);
  g_autofree char *name = llk_invitation_name_code (client);
  const LlkRoomState *state = llk_room_client_get_state (client);
  g_autofree char *names = llk_room_text_list_seats (state);
  g_autofree char *count = g_strdup_printf ("%d/%d", llk_room_state_count_seats (state), LLK_ROOM_MAX_SEATS);
  g_autofree char *seats = LLK_JOIN (" · ", count, names);

  gtk_label_set_text (self->seats, seats);
  llk_qr_code_set_text (self->code, url);
  llk_widget_set_css_class (GTK_WIDGET (self->code), "locked", state->settings.is_locked);
  llk_fit_label_set_text (self->caption, llk_invitation_get_caption (client));
  llk_fit_label_set_text (self->address, url);
  llk_text_replace (&self->spoken, LLK_JOIN ("\n", name, url));
  llk_accessible_name_set (self->shrink, self->spoken);
}

const char *
llk_code_page_describe (LlkCodePage *self)
{
  return self->spoken;
}

/* The words stand beside the code if there is room, and else under it. The button keeps a corner to itself.
 */
static void
llk_code_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const LlkCodePage *self = LLK_CODE_PAGE (widget);
  const int margin = (int) (MIN (width, height) * MARGIN_SHARE);
  const int wanted = llk_widget_get_natural_size (self->words).height;
  const gboolean has_words = height - wanted - 2 * margin >= SMALL_CODE;
  const int words_height = has_words ? wanted : 0;
  const GtkRequisition button = llk_widget_get_natural_size (self->close);
  GtkAllocation code = { margin, margin, height - 2 * margin, height - 2 * margin };
  GtkAllocation words = { height, margin, width - height - margin, code.height };

  if (has_words && words.width >= WORDS_IN_EMS * llk_widget_get_font_size (widget))
    {
      const int spare = MAX (0, words.width - llk_widget_get_natural_size (self->words).width - 4 * margin);

      code.x += spare / 2;
      words.x += spare / 2;
      words.width -= spare;
    }
  else
    {
      const int room = height - words_height - 2 * margin;
      const int beside_button = MIN (room, width - 2 * (button.width + margin));
      const int under_button = MIN (room - 2 * (button.height + margin), width - 2 * margin);
      const int side = MAX (0, MAX (beside_button, under_button));

      code = (GtkAllocation){ (width - side) / 2, margin + (room - side) / 2, side, side };
      words = (GtkAllocation){ margin, code.y + side + margin / 2, width - 2 * margin, words_height };
    }
  llk_widget_put (self->shrink, code);
  gtk_widget_set_child_visible (self->words, has_words);
  if (has_words)
    gtk_widget_size_allocate (self->words, &words, -1);
  gtk_widget_size_allocate (
      self->close, &(GtkAllocation){ width - button.width - margin / 2, margin, button.width, button.height },
      -1);
}

static gboolean
llk_code_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LLK_CODE_PAGE (widget)->shrink);
}

static void
llk_code_page_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  g_clear_pointer (&LLK_CODE_PAGE (object)->spoken, g_free);
  G_OBJECT_CLASS (llk_code_page_parent_class)->dispose (object);
}

static void
llk_code_page_class_init (LlkCodePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_code_page_dispose;
  widget_class->size_allocate = llk_code_page_size_allocate;
  widget_class->grab_focus = llk_code_page_grab_focus;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_QR_CODE);
  gtk_widget_class_set_css_name (widget_class, "codepage");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "screen.hide-code", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "code-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkCodePage, shrink);
  gtk_widget_class_bind_template_child (widget_class, LlkCodePage, code);
  gtk_widget_class_bind_template_child (widget_class, LlkCodePage, words);
  gtk_widget_class_bind_template_child (widget_class, LlkCodePage, caption);
  gtk_widget_class_bind_template_child (widget_class, LlkCodePage, address);
  gtk_widget_class_bind_template_child (widget_class, LlkCodePage, seats);
  gtk_widget_class_bind_template_child (widget_class, LlkCodePage, close);
}

static void
llk_code_page_init (LlkCodePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_page_layout_size_words (GTK_WIDGET (self));
}
