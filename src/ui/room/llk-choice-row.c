#include "ui/room/llk-choice-row.h"

#include "core/llk-action.h"
#include "core/llk-text.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-menu-button.h"

#include <glib/gi18n.h>

struct _LlkChoiceRow
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkWidget *words;
  LlkFitLabel *value;
  GtkMenuButton *button;
  LlkFitLabel *button_value;
  GSimpleActionGroup *actions;
  LlkRoomClient *client;
  const LlkRoomChoice *choice;
  GPtrArray *titles; /* of the values */
  int shown;         /* the value, or -1 */
  char *text;
};

G_DEFINE_FINAL_TYPE (LlkChoiceRow, llk_choice_row, GTK_TYPE_BOX)

static void
on_choose (GSimpleAction *action, GVariant *value, gpointer data)
{
  LlkChoiceRow *self = data;
  LlkRoomAction set = { LLK_ROOM_DO_SET, .settings = llk_room_client_get_state (self->client)->settings,
                        .sets = self->choice->setting };

  llk_room_choice_set (self->choice, &set.settings, g_variant_get_int32 (value));
  llk_room_client_act (self->client, set);
}

static void
build_menu (GtkMenuButton *button, gpointer data)
{
  const LlkChoiceRow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < self->titles->len; i++)
    {
      g_autofree char *action = g_strdup_printf ("choice.value(%u)", i);

      g_menu_append (menu, self->titles->pdata[i], action);
    }
  llk_menu_button_set_choices (button, G_MENU_MODEL (menu));
}

const char *
llk_choice_row_update (LlkChoiceRow *self)
{
  const LlkRoomSettings *settings = &llk_room_client_get_state (self->client)->settings;
  const int value = llk_room_choice_get (self->choice, settings);
  const int before = self->shown;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->choice->setting != LLK_ROOM_SETS_PROPS || settings->mode == LLK_ROOM_VERSUS);
  gtk_widget_set_visible (GTK_WIDGET (self->button), llk_room_client_is_host (self->client));
  if (value == before)
    return NULL;

  self->shown = value;
  llk_text_replace (&self->text,
                    LLK_JOIN (": ", gtk_label_get_text (self->title), self->titles->pdata[value]));
  llk_fit_label_set_text (self->value, self->titles->pdata[value]);
  llk_fit_label_set_text (self->button_value, self->titles->pdata[value]);
  llk_accessible_name_set (self->words, self->text);
  llk_menu_button_set_name (self->button, self->text);
  llk_action_set_state (self->actions, "value", g_variant_new_int32 (value));
  return before >= 0 ? self->text : NULL;
}

static void
take_titles (LlkChoiceRow *self, const LlkChooser *chooser)
{
  g_autoptr (LlkChoices) choices = llk_choices_new ();

  chooser->list (choices);
  gtk_label_set_text (self->title, _ (chooser->title));
  for (int value = 0; value < self->choice->n_values; value++)
    for (guint i = 0; i < choices->items->len; i++)
      if (g_str_equal (g_array_index (choices->items, LlkChoice, i).id,
                       llk_room_choice_get_id (self->choice, value)))
        g_ptr_array_add (self->titles, g_strdup (g_array_index (choices->items, LlkChoice, i).title));
}

LlkChoiceRow *
llk_choice_row_new (LlkRoomClient *client, const LlkGame *game, const LlkRoomChoice *choice)
{
  LlkChoiceRow *self = g_object_new (LLK_TYPE_CHOICE_ROW, NULL);

  self->client = g_object_ref (client);
  self->choice = choice;
  if (choice->title == NULL)
    {
      take_titles (self, llk_chooser_find (game->choosers, choice->key));
      return self;
    }

  gtk_label_set_text (self->title, _ (choice->title));
  for (int value = 0; value < choice->n_values; value++)
    g_ptr_array_add (self->titles, g_strdup (_ (choice->value_titles[value])));
  return self;
}

static void
llk_choice_row_finalize (GObject *object)
{
  LlkChoiceRow *self = LLK_CHOICE_ROW (object);

  g_object_unref (self->client);
  g_object_unref (self->actions);
  g_ptr_array_unref (self->titles);
  g_free (self->text);
  G_OBJECT_CLASS (llk_choice_row_parent_class)->finalize (object);
}

static void
llk_choice_row_class_init (LlkChoiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_choice_row_finalize;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_PASSAGE);
  gtk_widget_class_set_css_name (widget_class, "choice");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "choice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkChoiceRow, title);
  gtk_widget_class_bind_template_child (widget_class, LlkChoiceRow, words);
  gtk_widget_class_bind_template_child (widget_class, LlkChoiceRow, value);
  gtk_widget_class_bind_template_child (widget_class, LlkChoiceRow, button);
  gtk_widget_class_bind_template_child (widget_class, LlkChoiceRow, button_value);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popdown);
}

static void
llk_choice_row_init (LlkChoiceRow *self)
{
  static const GActionEntry entries[] = { { "value", on_choose, "i", "0" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown = -1;
  self->titles = g_ptr_array_new_with_free_func (g_free);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", G_ACTION_GROUP (self->actions));
  gtk_menu_button_set_create_popup_func (self->button, build_menu, self, NULL);
}
