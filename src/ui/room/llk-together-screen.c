#include "ui/room/llk-together-screen.h"

#include "paint/llk-room-art.h"
#include "ui/room/llk-name-entry.h"
#include "ui/screens/llk-home-card.h"
#include "ui/screens/llk-home-layout.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define TALLEST 1.3 /* the page's height over its width */

typedef struct
{
  const char *picture;
  LlkColor color;
  const char *title;
  const char *blurb;
  const char *action;
} Way;

static const Way ways[] = {
  { "race", 0xc2412f, N_ ("Race the Computer"), N_ ("One rival, on any board"), "win.enter::race" },
  { "computers", 0x6a4bb5, N_ ("Room of Computers"), N_ ("Props, or one board for all"),
    "win.open-room(false)" },
  { "open", 0x1f7fb8, N_ ("Open a Room"), N_ ("For people on your network"), "win.open-room(true)" },
  { "join", 0xc27a12, N_ ("Join a Room"), N_ ("By its address"), "win.join-room::" },
};

struct _LlkTogetherScreen
{
  LlkMenuScreen parent_instance;
  GtkGrid *cards;
};

G_DEFINE_FINAL_TYPE (LlkTogetherScreen, llk_together_screen, LLK_TYPE_MENU_SCREEN)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Way *way = data;
  const LlkRect whole = { 0, 0, width, height };

  llk_home_card_set_background (cr, whole, way->color,
                                adw_style_manager_get_dark (adw_style_manager_get_default ()));
  cairo_paint (cr);
  llk_room_art_card (cr, llk_rect_inset (whole, fmin (width, height) * 0.06), way->picture);
}

static GtkWidget *
make_line (const char *css_name, const char *text)
{
  return g_object_new (LLK_TYPE_FIT_LABEL, "css-name", css_name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "xalign", 0.0, "label", text, NULL);
}

static GtkWidget *
make_card (const Way *way)
{
  GtkWidget *parts = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "css-name", "homecard", "overflow", GTK_OVERFLOW_HIDDEN,
                                  "child", parts, NULL);

  gtk_widget_set_layout_manager (parts, llk_home_card_layout_new ());
  gtk_box_append (GTK_BOX (parts), picture);
  gtk_box_append (GTK_BOX (parts), make_line ("heading", _ (way->title)));
  gtk_box_append (GTK_BOX (parts), make_line ("state", _ (way->blurb)));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw, (gpointer) way, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), picture, G_CONNECT_SWAPPED);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (card), way->action);
  llk_accessible_name_set (card, _ (way->title));
  llk_accessible_name_describe (card, _ (way->blurb));
  return card;
}

static const char *
get_title (LlkScreen *screen)
{
  return _ ("Play Together");
}

static gboolean
llk_together_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_grid_get_child_at (LLK_TOGETHER_SCREEN (widget)->cards, 0, 0));
}

static void
llk_together_screen_class_init (LlkTogetherScreenClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = llk_together_screen_grab_focus;
  LLK_SCREEN_CLASS (klass)->get_title = get_title;
}

static void
llk_together_screen_init (LlkTogetherScreen *self)
{
}

LlkScreen *
llk_together_screen_new (LlkGameManager *manager)
{
  LlkTogetherScreen *self = g_object_new (LLK_TYPE_TOGETHER_SCREEN, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (LLK_UI_PATH "together-screen.ui");
  GtkWidget *page = GTK_WIDGET (gtk_builder_get_object (builder, "page"));

  self->cards = GTK_GRID (gtk_builder_get_object (builder, "cards"));
  for (int i = 0; i < (int) G_N_ELEMENTS (ways); i++)
    gtk_grid_attach (self->cards, make_card (&ways[i]), i % 2, i / 2, 1, 1);
  llk_name_entry_bind (GTK_ENTRY (gtk_builder_get_object (builder, "name")));
  llk_page_layout_attach (page, TALLEST);
  llk_menu_screen_set_content (LLK_MENU_SCREEN (self), manager, page);
  return LLK_SCREEN (self);
}
