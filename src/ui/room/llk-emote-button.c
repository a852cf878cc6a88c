#include "ui/room/llk-emote-button.h"

#include "model/room/llk-room-text.h"
#include "paint/llk-room-art.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/widgets/llk-menu-button.h"

#define SIZE 44

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer id)
{
  llk_room_art_emote (cr, (LlkPoint){ width / 2.0, height / 2.0 }, SIZE * 0.46, id);
}

static GtkWidget *
make_choice (LlkEmote emote, GtkWidget *popover)
{
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", SIZE, "content-height", SIZE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE, "tooltip-text",
                                    llk_room_text_name_emote (emote), "action-target",
                                    g_variant_new_int32 ((int) emote), "action-name", "room.emote", NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw, (gpointer) llk_emote_ids[emote], NULL);
  llk_accessible_name_set (button, llk_room_text_name_emote (emote));
  g_signal_connect_object (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return button;
}

static void
create_popup (GtkMenuButton *button, gpointer data)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "css-name", "emotes", NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", row, NULL);

  for (LlkEmote emote = 0; emote < LLK_N_EMOTES; emote++)
    gtk_box_append (GTK_BOX (row), make_choice (emote, popover));
  gtk_menu_button_set_popover (button, popover);
  llk_accessible_name_hide_class_names (popover);
  llk_menu_button_return_focus (button);
}

GtkWidget *
llk_emote_button_new (void)
{
  GtkWidget *button = llk_menu_button_new ();

  gtk_menu_button_set_direction (GTK_MENU_BUTTON (button), GTK_ARROW_UP);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_popup, NULL, NULL);
  return button;
}
