#include "ui/hud/llk-bottom-bar-layout.h"

#include "ui/hud/llk-message-bar.h"
#include "ui/widgets/llk-combo-meter.h"

#define SPACING 4
#define ICON_BUTTON_WIDTH 50
#define SECOND_ROW_HEIGHT 44
#define COMBO_LEAST_ZOOM 0.5

/* In heights of the message bar, which follows the font. */
#define ROOMY_BUTTON_WIDTH 1.6
#define MESSAGES_FOR_EACH_BUTTON 1.8
#define MESSAGES_WIDTH 6.8

struct _LlkBottomBarLayout
{
  GtkLayoutManager parent_instance;
  int n_buttons;
};

G_DEFINE_FINAL_TYPE (LlkBottomBarLayout, llk_bottom_bar_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  int least;
  int natural;
} Width;

static Width
get_width (GtkWidget *child)
{
  Width width = { 0 };

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width.least, &width.natural, NULL, NULL);
  return width;
}

static int
get_height (GtkWidget *child)
{
  int height = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

static GtkWidget *
get_messages (GtkWidget *widget)
{
  return gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));
}

static int
get_least_messages (const LlkBottomBarLayout *self, int unit)
{
  return (int) (unit * MIN (MESSAGES_WIDTH, self->n_buttons * MESSAGES_FOR_EACH_BUTTON));
}

/* The height of a row of buttons under the message bar, or 0 where they stand beside it. */
static int
get_second_row (const LlkBottomBarLayout *self, GtkWidget *widget, int width)
{
  GtkWidget *buttons = gtk_widget_get_last_child (widget);
  const int unit = get_height (get_messages (widget));

  if (!gtk_widget_get_visible (buttons) || width < 0
      || width >= self->n_buttons * ICON_BUTTON_WIDTH + get_least_messages (self, unit))
    return 0;
  return MAX (get_height (buttons), SECOND_ROW_HEIGHT);
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int second_row = get_second_row (LLK_BOTTOM_BAR_LAYOUT (manager), widget, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = get_width (gtk_widget_get_last_child (widget)).least;
  else
    *minimum = *natural = get_height (get_messages (widget)) + (second_row > 0 ? SPACING + second_row : 0);
}

static void
put (GtkWidget *child, GtkAllocation place)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  place.width = MAX (place.width, get_width (child).least);
  place.height = MAX (place.height, get_height (child));
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    place.x = gtk_widget_get_width (parent) - place.x - place.width;
  gtk_widget_size_allocate (child, &place, -1);
}

/* In one row with the message bar, which shrinks a little before the buttons lose their labels. */
static int
get_buttons_width (const LlkBottomBarLayout *self, GtkWidget *buttons, int width, int unit)
{
  const Width own = get_width (buttons);
  const int spare = width - get_least_messages (self, unit);

  if (own.natural > spare + unit)
    return MAX (own.least, self->n_buttons * ICON_BUTTON_WIDTH);
  return MAX (own.natural, MIN (spare, (int) (self->n_buttons * unit * ROOMY_BUTTON_WIDTH)));
}

/* The combo uses the room of an empty message bar. Returns it if it is to be shown, and otherwise NULL. */
static GtkWidget *
show_combo (GtkWidget *messages)
{
  GtkWidget *combo = gtk_widget_get_next_sibling (messages);
  const gboolean has_room = !llk_message_bar_has_message (LLK_MESSAGE_BAR (messages));

  if (!LLK_IS_COMBO_METER (combo))
    return NULL;
  gtk_widget_set_child_visible (combo, has_room);
  return has_room && gtk_widget_get_visible (combo) ? combo : NULL;
}

/* Figures on a row of their own stay in its middle, unless that leaves the combo too little room. Then they
 * move aside, and at last shrink. Returns where they end. */
static int
put_figures_in_middle (GtkWidget *figures, GtkWidget *combo, int width, int height)
{
  const Width own = get_width (figures);
  const int wanted = get_width (combo).natural + SPACING;
  const int taken = MAX (own.least, MIN (own.natural, width - (int) (wanted * COMBO_LEAST_ZOOM)));
  const int end = MAX (taken, MIN ((width + taken) / 2, width - wanted));

  put (figures, (GtkAllocation){ end - taken, 0, taken, height });
  return end;
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  const LlkBottomBarLayout *self = LLK_BOTTOM_BAR_LAYOUT (manager);
  GtkWidget *figures = gtk_widget_get_first_child (widget);
  GtkWidget *messages = get_messages (widget);
  GtkWidget *buttons = gtk_widget_get_last_child (widget);
  GtkWidget *combo = show_combo (messages);
  const int unit = get_height (messages);
  const int second_row = get_second_row (self, widget, width);
  const int wanted = get_width (messages).natural;
  const gboolean is_filled = llk_message_bar_needs_whole_bar (LLK_MESSAGE_BAR (messages));
  int room = width;
  int taken;
  int end;

  gtk_widget_set_child_visible (figures, !is_filled);
  gtk_widget_set_child_visible (buttons, !is_filled);
  if (is_filled)
    {
      put (messages, (GtkAllocation){ 0, 0, width, height });
      return;
    }
  if (second_row > 0)
    put (buttons, (GtkAllocation){ 0, unit + SPACING, width, second_row });
  else if (gtk_widget_get_visible (buttons))
    {
      room = width - get_buttons_width (self, buttons, width, unit);
      put (buttons, (GtkAllocation){ room, 0, width - room, unit });
      room -= 2 * SPACING;
    }
  taken = MIN (room, get_width (figures).natural);
  end = taken;
  if (second_row > 0 && combo != NULL)
    end = put_figures_in_middle (figures, combo, room, unit);
  else
    put (figures, (GtkAllocation){ 0, 0, second_row > 0 ? room : taken, unit });
  if (combo != NULL)
    put (combo, (GtkAllocation){ end, 0, MAX (0, room - end), unit });
  /* Hidden in this way, the figures can still be read aloud. */
  if (wanted > 0 && (second_row > 0 || wanted > room - taken - 2 * SPACING))
    taken = 0;
  gtk_widget_set_opacity (figures, taken > 0 ? 1 : 0);
  taken += taken > 0 ? 2 * SPACING : 0;
  put (messages, (GtkAllocation){ taken, 0, MAX (0, room - taken), unit });
}

void
llk_bottom_bar_layout_set_n_buttons (LlkBottomBarLayout *self, int n_buttons)
{
  self->n_buttons = n_buttons;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

static void
llk_bottom_bar_layout_class_init (LlkBottomBarLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
llk_bottom_bar_layout_init (LlkBottomBarLayout *self)
{
  self->n_buttons = 4;
}
