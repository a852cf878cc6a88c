#include "ui/screens/llk-home-screen.h"

#include "games/llk-game-descriptions.h"
#include "model/store/llk-records-file.h"
#include "ui/screens/llk-home-card.h"
#include "ui/screens/llk-home-layout.h"

#include <glib/gi18n.h>

struct _LlkHomeScreen
{
  LlkMenuScreen parent_instance;
  GtkWidget *cards;
  GCancellable *loading;
  guint n_loaded; /* games whose records have been shown */
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (LlkHomeScreen, llk_home_screen, LLK_TYPE_MENU_SCREEN)

static void load_next (gpointer data);

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LlkRecords) records = llk_records_file_load_finish (result);
  LlkHomeScreen *self = data;

  if (records == NULL)
    return;
  for (GtkWidget *card = gtk_widget_get_first_child (self->cards); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    llk_home_card_show_records (LLK_HOME_CARD (card), llk_game_descriptions[self->n_loaded], records);
  self->n_loaded++;
  load_next (self);
}

static void
load_next (gpointer data)
{
  LlkHomeScreen *self = data;

  self->idle_id = 0;
  if (llk_game_descriptions[self->n_loaded] != NULL)
    llk_records_file_load (llk_game_descriptions[self->n_loaded]->rules, self->loading, on_loaded, self);
}

/* The records, and the other games' saves, wait until the cards have been drawn. */
static void
llk_home_screen_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LlkHomeScreen *self = LLK_HOME_SCREEN (widget);

  GTK_WIDGET_CLASS (llk_home_screen_parent_class)->snapshot (widget, snapshot);
  if (self->loading != NULL)
    return;
  self->loading = g_cancellable_new ();
  self->idle_id = g_idle_add_once (load_next, self);
}

/* The next frame loads the records again. */
static void
forget_records (LlkHomeScreen *self)
{
  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->n_loaded = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_released (GtkWidget *cards, int n_press, double x, double y)
{
  if (gtk_widget_pick (cards, x, y, GTK_PICK_DEFAULT) == cards)
    gtk_widget_activate_action (cards, "win.continue", NULL);
}

static const char *
get_title (LlkScreen *screen)
{
  return _ ("Lianliankan");
}

static gboolean
llk_home_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (LLK_HOME_SCREEN (widget)->cards));
}

/* Going by position, Tab would reach the large card after the one beside it. */
static gboolean
llk_home_screen_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *cards = LLK_HOME_SCREEN (widget)->cards;
  GtkWidget *card = gtk_widget_get_focus_child (cards);
  GtkWidget *messages = GTK_WIDGET (llk_screen_get_messages (LLK_SCREEN (widget)));

  if (direction == GTK_DIR_TAB_FORWARD && gtk_widget_get_focus_child (messages) == NULL)
    card = card != NULL ? gtk_widget_get_next_sibling (card) : gtk_widget_get_first_child (cards);
  else if (direction == GTK_DIR_TAB_BACKWARD && card != NULL)
    card = gtk_widget_get_prev_sibling (card);
  else
    return GTK_WIDGET_CLASS (llk_home_screen_parent_class)->focus (widget, direction);
  if (card != NULL)
    return gtk_widget_grab_focus (card);
  return direction == GTK_DIR_TAB_FORWARD && gtk_widget_child_focus (messages, direction);
}

static void
llk_home_screen_dispose (GObject *object)
{
  forget_records (LLK_HOME_SCREEN (object));
  G_OBJECT_CLASS (llk_home_screen_parent_class)->dispose (object);
}

static void
llk_home_screen_class_init (LlkHomeScreenClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_home_screen_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = llk_home_screen_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = llk_home_screen_focus;
  GTK_WIDGET_CLASS (klass)->snapshot = llk_home_screen_snapshot;
  LLK_SCREEN_CLASS (klass)->get_title = get_title;
}

static void
llk_home_screen_init (LlkHomeScreen *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->cards = g_object_new (GTK_TYPE_BOX, NULL);
  gtk_widget_set_layout_manager (self->cards, llk_home_layout_new ());
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self->cards);
  gtk_widget_add_controller (self->cards, GTK_EVENT_CONTROLLER (click));
}

LlkScreen *
llk_home_screen_new (GPtrArray *managers, LlkGameManager *in_view, guint last, gboolean continues_room)
{
  LlkHomeScreen *self = g_object_new (LLK_TYPE_HOME_SCREEN, NULL);
  g_autoptr (GArray) items = llk_home_items_list (managers);
  const LlkHomeItem first = { llk_game_descriptions[last], managers->pdata[last], .is_room = continues_room };

  g_array_prepend_val (items, first);
  for (guint i = 0; i < items->len; i++)
    gtk_box_append (GTK_BOX (self->cards), llk_home_card_new (&g_array_index (items, LlkHomeItem, i)));
  g_signal_connect_object (llk_game_manager_get_context (in_view)->clock, "day-changed",
                           G_CALLBACK (forget_records), self, G_CONNECT_SWAPPED);
  llk_menu_screen_set_content (LLK_MENU_SCREEN (self), in_view, self->cards);
  return LLK_SCREEN (self);
}
