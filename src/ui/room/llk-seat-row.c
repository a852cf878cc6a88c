#include "ui/room/llk-seat-row.h"

#include "core/llk-action.h"
#include "core/llk-text.h"
#include "model/room/llk-room-text.h"
#include "paint/llk-room-art.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-menu-button.h"

#include <glib/gi18n.h>

struct _LlkSeatRow
{
  GtkBox parent_instance;
  GtkDrawingArea *avatar;
  GtkWidget *words;
  LlkFitLabel *name;
  LlkFitLabel *notes;
  GtkMenuButton *more;
  GSimpleActionGroup *actions;
  LlkRoomClient *client;
  int number;
};

G_DEFINE_FINAL_TYPE (LlkSeatRow, llk_seat_row, GTK_TYPE_BOX)

static const LlkRoomSeat *
get_seat (LlkSeatRow *self)
{
  return &llk_room_client_get_state (self->client)->seats[self->number - 1];
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const LlkRoomSeat *seat = get_seat (self);

  if (seat->number != 0)
    llk_room_art_avatar (cr, (LlkPoint){ width / 2.0, height / 2.0 }, MIN (width, height) * 0.48,
                         llk_seat_color (seat->number), seat->skill == LLK_ROOM_PERSON ? seat->name : NULL);
}

static void
act (LlkSeatRow *self, LlkRoomVerb verb, GVariant *what)
{
  llk_room_client_act (
      self->client,
      (LlkRoomAction){ verb, .what = what != NULL ? g_variant_get_int32 (what) : 0, .seat = self->number });
}

static void
on_skill (GSimpleAction *action, GVariant *skill, gpointer self)
{
  act (self, LLK_ROOM_DO_SKILL, skill);
}

static void
on_head_start (GSimpleAction *action, GVariant *sixths, gpointer self)
{
  act (self, LLK_ROOM_DO_HEAD_START, sixths);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  act (self, LLK_ROOM_DO_REMOVE, NULL);
}

static void
add_values (GMenu *menu, const char *action, int count, const char *(*name) (int) )
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (int i = 0; i < count; i++)
    {
      g_autofree char *detailed = g_strdup_printf ("%s(%d)", action, i);

      g_menu_append (section, name (i), detailed);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static gboolean
is_versus (LlkSeatRow *self)
{
  return llk_room_client_get_state (self->client)->settings.mode == LLK_ROOM_VERSUS;
}

static void
build_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();

  if (get_seat (self)->skill != LLK_ROOM_PERSON)
    add_values (menu, "seat.skill", (int) g_strv_length ((GStrv) llk_room_skill_ids),
                llk_room_text_name_skill);
  if (is_versus (self))
    add_values (menu, "seat.head-start", LLK_ROOM_MAX_HEAD_START + 1, llk_room_text_name_head_start);
  if (get_seat (self) != llk_room_client_get_seat (LLK_SEAT_ROW (self)->client))
    g_menu_append (last, _ ("Remove from the Room"), "seat.remove");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
  llk_menu_button_set_choices (button, G_MENU_MODEL (menu));
}

static void
show_seat (LlkSeatRow *self, const LlkRoomState *state, const LlkRoomSeat *seat)
{
  const gboolean is_own = seat == llk_room_client_get_seat (self->client);
  const gboolean is_host =
      state->host == seat->number && llk_room_client_get_kind (self->client) != LLK_ROOM_LOCAL;
  g_autofree char *name = llk_room_text_name_seat (state, seat);
  g_autofree char *notes =
      LLK_JOIN (" · ", is_own ? C_ ("racer", "You") : NULL, seat->is_away ? _ ("Connection Lost") : NULL,
                is_host ? _ ("Host") : NULL, seat->skill != LLK_ROOM_PERSON ? _ ("Computer") : NULL,
                seat->sits_out ? _ ("Sitting Out") : NULL,
                seat->head_start > 0 && is_versus (self) && !seat->sits_out
                    ? llk_room_text_name_head_start (seat->head_start)
                    : NULL);
  g_autofree char *whole = LLK_JOIN (", ", name, notes);
  /* Translators: %s is a player's name. */
  g_autofree char *more = g_strdup_printf (_ ("Choices for %s"), name);

  /* An open menu must not pass to a newcomer. */
  if (!g_str_equal (llk_fit_label_get_text (self->name), name))
    gtk_menu_button_popdown (self->more);
  llk_fit_label_set_text (self->name, name);
  llk_fit_label_set_text (self->notes, notes);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), *notes != '\0');
  llk_accessible_name_set (self->words, whole);
  llk_menu_button_set_name (self->more, more);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->more), more);
  gtk_widget_set_visible (GTK_WIDGET (self->more),
                          llk_room_client_is_host (self->client) && (!is_own || is_versus (self)));
  llk_action_set_state (self->actions, "skill", g_variant_new_int32 (seat->skill));
  llk_action_set_state (self->actions, "head-start", g_variant_new_int32 (seat->head_start));
  gtk_widget_queue_draw (GTK_WIDGET (self->avatar));
}

void
llk_seat_row_update (LlkSeatRow *self)
{
  const LlkRoomSeat *seat = get_seat (self);

  gtk_widget_set_visible (GTK_WIDGET (self), seat->number != 0);
  if (seat->number != 0)
    show_seat (self, llk_room_client_get_state (self->client), seat);
}

LlkSeatRow *
llk_seat_row_new (LlkRoomClient *client, int number)
{
  LlkSeatRow *self = g_object_new (LLK_TYPE_SEAT_ROW, NULL);

  self->client = g_object_ref (client);
  self->number = number;
  return self;
}

static void
llk_seat_row_finalize (GObject *object)
{
  g_object_unref (LLK_SEAT_ROW (object)->client);
  g_object_unref (LLK_SEAT_ROW (object)->actions);
  G_OBJECT_CLASS (llk_seat_row_parent_class)->finalize (object);
}

static void
llk_seat_row_class_init (LlkSeatRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_seat_row_finalize;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_PASSAGE);
  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "seat-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkSeatRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, LlkSeatRow, words);
  gtk_widget_class_bind_template_child (widget_class, LlkSeatRow, name);
  gtk_widget_class_bind_template_child (widget_class, LlkSeatRow, notes);
  gtk_widget_class_bind_template_child (widget_class, LlkSeatRow, more);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
}

static void
llk_seat_row_init (LlkSeatRow *self)
{
  static const GActionEntry entries[] = { { "skill", on_skill, "i", "0" },
                                          { "head-start", on_head_start, "i", "0" },
                                          { "remove", on_remove } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "seat", G_ACTION_GROUP (self->actions));
  gtk_drawing_area_set_draw_func (self->avatar, draw, self, NULL);
  gtk_menu_button_set_create_popup_func (self->more, build_menu, self, NULL);
}
