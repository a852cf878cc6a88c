#include "ui/board/llk-accessible-cells.h"

#include "ui/board/llk-key-bindings.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <math.h>

/* A larger board exposes only a square of cells around the cursor. */
#define MAX_CELLS 1000
#define PATCH_SIDE 21

typedef struct
{
  GtkWidget *widget;
  LlkCell cell;
  LlkCellInfo info;
} Slot;

struct _LlkAccessibleCells
{
  GtkWidget parent_instance;

  LlkBoardArea *area;
  GArray *slots; /* Slot, row by row */
  LlkCell first;
  int columns;
  LlkGrid grid;
  GtkWidget *cursor;

  const LlkGame *game;
  GSettings *settings;
  GHashTable *held; /* the control, plus 1, of each key code that is down */
};

G_DEFINE_FINAL_TYPE (LlkAccessibleCells, llk_accessible_cells, GTK_TYPE_WIDGET)

static void
clear_slot (gpointer data)
{
  Slot *slot = data;

  gtk_widget_unparent (slot->widget);
  llk_cell_info_clear (&slot->info);
}

static LlkCell
get_cell (const LlkAccessibleCells *self, guint index)
{
  return LLK_CELL (self->first.column + (int) index % self->columns,
                   self->first.row + (int) index / self->columns);
}

static void
add_slot (LlkAccessibleCells *self)
{
  const Slot slot = { g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                    "focusable", TRUE, NULL) };

  gtk_widget_set_parent (slot.widget, GTK_WIDGET (self));
  g_array_append_val (self->slots, slot);
}

/* Takes @info. Screen readers hear of each update, so only real changes are sent. */
static void
describe (Slot *slot, LlkCell cell, LlkCellInfo info)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (slot->widget);

  if (g_strcmp0 (info.face, slot->info.face) != 0 || !llk_cell_equal (cell, slot->cell))
    {
      g_autofree char *name = llk_cell_name (info.face, cell);

      gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
  if (info.description != slot->info.description)
    llk_accessible_name_describe (slot->widget, info.description);

  /* With a state of "not selected", Orca would say so after every cell. */
  if (info.selected && !slot->info.selected)
    gtk_accessible_update_state (accessible, GTK_ACCESSIBLE_STATE_SELECTED, TRUE, -1);
  else if (slot->info.selected && !info.selected)
    gtk_accessible_reset_state (accessible, GTK_ACCESSIBLE_STATE_SELECTED);
  llk_cell_info_clear (&slot->info);
  *slot = (Slot){ slot->widget, cell, info };
}

/* Where a run of @length cells out of @total starts, moved only when the cursor comes near its end. */
static int
place_patch (int first, int length, int total, int cursor)
{
  if (cursor < first + 2 || cursor > first + length - 3)
    first = cursor - length / 2;
  return CLAMP (first, 0, total - length);
}

static void
update (LlkAccessibleCells *self)
{
  const LlkView *view = llk_board_area_get_view (self->area);
  const gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  LlkGrid grid;
  gboolean whole;
  int rows;

  if (view == NULL)
    return;

  grid = view->klass->get_grid (view);
  whole = grid.columns * grid.rows <= MAX_CELLS;
  self->columns = whole ? grid.columns : MIN (grid.columns, PATCH_SIDE);
  rows = whole ? grid.rows : MIN (grid.rows, PATCH_SIDE);
  self->first = LLK_CELL (place_patch (self->first.column, self->columns, grid.columns, view->cursor.column),
                          place_patch (self->first.row, rows, grid.rows, view->cursor.row));
  if (!whole || !llk_grid_equal (&grid, &self->grid))
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  while (self->slots->len < (guint) (self->columns * rows))
    add_slot (self);
  self->cursor = NULL;
  for (guint i = 0; i < (guint) (self->columns * rows); i++)
    {
      Slot *slot = &g_array_index (self->slots, Slot, i);

      describe (slot, get_cell (self, i), view->klass->describe_cell (view, get_cell (self, i)));
      if (llk_cell_equal (get_cell (self, i), view->cursor))
        self->cursor = slot->widget;
    }

  /* The focus moves before any cell is removed, so that it never leaves the board. */
  if ((has_focus || gtk_widget_is_focus (GTK_WIDGET (self))) && self->cursor != NULL
      && !gtk_widget_is_focus (self->cursor))
    gtk_widget_grab_focus (self->cursor);
  g_array_set_size (self->slots, self->columns * rows);
}

static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

void
llk_accessible_cells_set_area (LlkAccessibleCells *self, LlkBoardArea *area, const LlkGame *game,
                               GSettings *settings)
{
  /* A board is never mirrored, so neither is its scrolled window: a scrollbar on the left would push the
   * picture off these cells, and the one below would run backwards. */
  keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (area)));

  self->area = area;
  self->game = game;
  g_set_object (&self->settings, settings);
  g_signal_connect_object (area, "cells-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (area, "pressed", G_CALLBACK (gtk_widget_grab_focus), self, G_CONNECT_SWAPPED);
}

static gboolean
on_key_pressed (LlkAccessibleCells *self, guint keyval, guint keycode, GdkModifierType state)
{
  const LlkView *view = llk_board_area_get_view (self->area);
  LlkInput input = { .type = LLK_INPUT_KEY_DOWN };

  if (view == NULL
      || !llk_key_bindings_find_control (self->game->controls, self->settings, keyval, keycode, state,
                                         &input.control)
      || self->game->controls[input.control].action != NULL)
    return GDK_EVENT_PROPAGATE;
  if (g_hash_table_insert (self->held, GUINT_TO_POINTER (keycode), GUINT_TO_POINTER (input.control + 1))
      || !self->game->rules->real_time)
    llk_board_area_send (self->area, &input);
  return GDK_EVENT_STOP;
}

static void
on_key_released (LlkAccessibleCells *self, guint keyval, guint keycode)
{
  const guint control = GPOINTER_TO_UINT (g_hash_table_lookup (self->held, GUINT_TO_POINTER (keycode)));

  if (g_hash_table_remove (self->held, GUINT_TO_POINTER (keycode)))
    llk_board_area_send (self->area, &(LlkInput){ .type = LLK_INPUT_KEY_UP, .control = control - 1 });
}

/* The releases of the keys that are down will go elsewhere. */
static void
on_focus_left (LlkAccessibleCells *self)
{
  if (self->held == NULL || g_hash_table_size (self->held) == 0)
    return;
  g_hash_table_remove_all (self->held);
  llk_board_area_send (self->area, &(LlkInput){ .type = LLK_INPUT_CANCEL });
}

static void
on_focus_moved (GtkEventControllerFocus *focus, GParamSpec *pspec, LlkAccessibleCells *self)
{
  if (!gtk_event_controller_focus_contains_focus (focus))
    on_focus_left (self);
}

static gboolean
llk_accessible_cells_grab_focus (GtkWidget *widget)
{
  LlkAccessibleCells *self = LLK_ACCESSIBLE_CELLS (widget);

  if (self->cursor != NULL)
    return gtk_widget_grab_focus (self->cursor);
  return GTK_WIDGET_CLASS (llk_accessible_cells_parent_class)->grab_focus (widget);
}

/* Tab treats the whole board as one widget. A real-time game keeps the focus until it is paused, or its keys
 * would stop working. */
static gboolean
llk_accessible_cells_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LlkAccessibleCells *self = LLK_ACCESSIBLE_CELLS (widget);
  const gboolean leaving = gtk_widget_get_focus_child (widget) != NULL || gtk_widget_is_focus (widget);

  if (leaving && self->game->rules->real_time)
    return TRUE;
  llk_board_area_send (self->area, &(LlkInput){ .type = leaving ? LLK_INPUT_BLUR : LLK_INPUT_FOCUS });
  return !leaving && gtk_widget_grab_focus (widget);
}

static void
llk_accessible_cells_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkAccessibleCells *self = LLK_ACCESSIBLE_CELLS (widget);
  const LlkView *view = llk_board_area_get_view (self->area);

  if (view != NULL)
    self->grid = view->klass->get_grid (view);
  for (guint i = 0; i < self->slots->len; i++)
    {
      const LlkCell cell = get_cell (self, i);
      const LlkRect rect = llk_grid_rect (&self->grid, cell.column, cell.row);
      const GtkAllocation allocation = { (int) round (rect.x), (int) round (rect.y), (int) rect.width,
                                         (int) rect.height };
      GtkWidget *child = g_array_index (self->slots, Slot, i).widget;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (child, &allocation, -1);
    }
}

static void
llk_accessible_cells_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  /* The view draws the cells and the cursor. */
}

static void
llk_accessible_cells_dispose (GObject *object)
{
  LlkAccessibleCells *self = LLK_ACCESSIBLE_CELLS (object);

  self->cursor = NULL;
  g_clear_pointer (&self->held, g_hash_table_unref);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->slots, g_array_unref);
  G_OBJECT_CLASS (llk_accessible_cells_parent_class)->dispose (object);
}

static void
llk_accessible_cells_class_init (LlkAccessibleCellsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_accessible_cells_dispose;
  widget_class->grab_focus = llk_accessible_cells_grab_focus;
  widget_class->focus = llk_accessible_cells_focus;
  widget_class->size_allocate = llk_accessible_cells_size_allocate;
  widget_class->snapshot = llk_accessible_cells_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "accessible-cells.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_moved);
}

static void
llk_accessible_cells_init (LlkAccessibleCells *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (self->slots, clear_slot);
  self->held = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
