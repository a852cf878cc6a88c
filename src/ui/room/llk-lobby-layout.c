#include "ui/room/llk-lobby-layout.h"

#include "ui/system/llk-widget-utils.h"

#define SPACING 10
#define CARD_PADDING 28 /* of a card's two sides together */

/* The code takes this much before it leaves room for anything else in view: five pixels to a module. */
#define SMALL_CODE 185

/* In a window that scrolls anyway, it takes this much before it leaves room for more than its caption. */
#define LARGE_CODE 300

/* In sizes of the font. */
#define CAPTION 2.8
#define TALLER_THAN_WIDE 3 /* the invitation, beside the rest */
#define NARROWEST_CARD 23
#define WIDEST_CARD 32

struct _LlkLobbyLayout
{
  GtkLayoutManager parent_instance;
  int visible_height; /* less the margins */
};

G_DEFINE_FINAL_TYPE (LlkLobbyLayout, llk_lobby_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  GtkAllocation invitation;
  GtkAllocation rest;
} Places;

static int
count_pixels (GtkWidget *widget, double ems)
{
  return (int) (ems * llk_widget_get_font_size (widget));
}

/* The side of the code, if @spare is the height that is left for it. */
static int
choose_side (const LlkLobbyLayout *self, int spare)
{
  return MAX (spare, CLAMP (self->visible_height, 0, SMALL_CODE));
}

static Places
place_beside (const LlkLobbyLayout *self, GtkWidget *widget, int width, int narrowest)
{
  GtkWidget *invitation = gtk_widget_get_first_child (widget);
  const int left = CLAMP (self->visible_height - count_pixels (widget, TALLER_THAN_WIDE), narrowest,
                          width - SPACING - narrowest);
  const int words = llk_widget_get_natural_height (invitation, left);
  const int wanted = choose_side (self, self->visible_height - words);
  const int right = CLAMP (count_pixels (widget, WIDEST_CARD), narrowest, width - SPACING - left);
  const int x = (width - left - SPACING - right) / 2;
  const int height = words + MIN (wanted, left - CARD_PADDING);
  const int rest = llk_widget_get_natural_height (gtk_widget_get_last_child (widget), right);

  return (Places){ { x, 0, left, height }, { x + left + SPACING, 0, right, MAX (height, rest) } };
}

static Places
place_over (const LlkLobbyLayout *self, GtkWidget *widget, int width)
{
  GtkWidget *invitation = gtk_widget_get_first_child (widget);
  GtkWidget *last = gtk_widget_get_last_child (widget);
  const int widest = MAX (count_pixels (widget, 2 * WIDEST_CARD), llk_widget_get_least_width (last));
  const int across = MIN (width, widest);
  const int x = (width - across) / 2;
  const int rest = llk_widget_get_natural_height (last, across);
  const int with_caption = MIN (LARGE_CODE, self->visible_height - count_pixels (widget, CAPTION));
  int height;
  int spare;

  if (!gtk_widget_get_visible (invitation))
    return (Places){ .rest = { x, 0, across, rest } };

  height = llk_widget_get_natural_height (invitation, across);
  spare = MAX (self->visible_height - height - SPACING - rest, with_caption);
  height += MIN (across - CARD_PADDING, choose_side (self, spare));
  return (Places){ { x, 0, across, height }, { x, height + SPACING, across, rest } };
}

static int
get_least_width (GtkWidget *widget)
{
  return MAX (llk_widget_get_least_width (gtk_widget_get_first_child (widget)),
              llk_widget_get_least_width (gtk_widget_get_last_child (widget)));
}

static Places
place (const LlkLobbyLayout *self, GtkWidget *widget, int width)
{
  const int narrowest = MAX (get_least_width (widget), count_pixels (widget, NARROWEST_CARD));

  if (gtk_widget_get_visible (gtk_widget_get_first_child (widget)) && width >= 2 * narrowest + SPACING
      && width > self->visible_height)
    return place_beside (self, widget, width, narrowest);
  return place_over (self, widget, width);
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* With no width given, the height must be the least that any width needs. */
static void
measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
         int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = get_least_width (widget);
  else if (for_size < 0)
    *minimum = *natural = 0;
  else
    {
      const GtkAllocation rest = place (LLK_LOBBY_LAYOUT (manager), widget, for_size).rest;

      *minimum = *natural = rest.y + rest.height;
    }
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *invitation = gtk_widget_get_first_child (widget);
  Places places = place (LLK_LOBBY_LAYOUT (manager), widget, width);
  const int top = MAX (0, height - places.rest.y - places.rest.height) / 2;

  places.invitation.y += top;
  places.rest.y += top;
  if (gtk_widget_get_visible (invitation))
    gtk_widget_size_allocate (invitation, &places.invitation, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &places.rest, -1);
}

void
llk_lobby_layout_set_visible_height (LlkLobbyLayout *self, int height)
{
  if (self->visible_height == height - 2 * SPACING)
    return;
  self->visible_height = height - 2 * SPACING;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

static void
llk_lobby_layout_class_init (LlkLobbyLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
llk_lobby_layout_init (LlkLobbyLayout *self)
{
}
