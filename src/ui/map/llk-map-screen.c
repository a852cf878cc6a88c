#include "ui/map/llk-map-screen.h"

#include "core/text/llk-menu-item.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-settings.h"
#include "ui/map/llk-level-path.h"
#include "ui/map/llk-reward-button.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-menu-button.h"

#include <glib/gi18n.h>

struct _LlkMapScreen
{
  LlkMenuScreen parent_instance;
  GtkWidget *content;
  GtkWidget *earlier;
  GtkWidget *later;
  GtkLabel *heading;
  GtkLabel *state;
  GtkWidget *use;
  GtkWidget *share;
  LlkLevelPath *path;
  GtkCenterBox *row;
  GtkButton *play;
  GtkMenuButton *places;

  LlkActivity *journey;
  LlkPackLoader *pack; /* or NULL */
  int level;           /* one on the page that the player has turned to, or 0 */
  LlkMapPage page;
  gboolean awaits_pack; /* the focus goes to the next level once that is proved */
};

G_DEFINE_FINAL_TYPE (LlkMapScreen, llk_map_screen, LLK_TYPE_MENU_SCREEN)

static LlkMessageBar *
get_messages (LlkMapScreen *self)
{
  return llk_screen_get_messages (LLK_SCREEN (self));
}

static void
show_problems (LlkMapScreen *self)
{
  const char *text = self->page.is_checking ? NULL : self->page.problems;
  g_autofree char *first = text != NULL ? g_strndup (text, strcspn (text, "\n")) : NULL;
  const LlkMessage message = { text, .style = "problem", .is_closable = TRUE, .summary = first };

  if (llk_message_bar_post (get_messages (self), LLK_SLOT_POSITION, text != NULL ? &message : NULL)
      && text != NULL)
    llk_message_bar_announce (get_messages (self), text);
}

static void
name_arrow (GtkWidget *button, const char *name)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (button), name) == 0)
    return;
  gtk_widget_set_tooltip_text (button, name);
  llk_accessible_name_set (button, name);
}

/* Whether the page is of the Journey, and not of the Trail or a pack. */
static gboolean
shows_chapter (const LlkMapScreen *self)
{
  return self->pack == NULL && self->page.first_level < llk_level_progress_get_trail_start (self->journey);
}

static void
show_page (LlkMapScreen *self)
{
  const LlkMapPage *page = &self->page;
  g_autofree char *play = NULL;
  gboolean is_chapter;

  llk_map_page_clear (&self->page);
  self->page = self->pack != NULL ? llk_map_page_make_for_pack (self->journey, self->pack, self->level)
                                  : llk_map_page_make (self->journey, self->level);
  is_chapter = shows_chapter (self);
  play = g_strdup_printf (_ ("Play Level %d"), MAX (1, page->next_level));
  gtk_label_set_text (self->heading, page->heading);
  gtk_label_set_text (self->state, page->state);
  gtk_widget_set_sensitive (self->earlier, page->first_level > 1);
  gtk_widget_set_sensitive (self->later, page->has_later);
  gtk_widget_set_visible (gtk_center_box_get_start_widget (self->row), self->pack == NULL);
  gtk_widget_set_visible (self->use, page->offers_scenery);
  gtk_widget_set_visible (self->share, self->pack != NULL && page->n_levels > 0);
  name_arrow (self->earlier, is_chapter ? _ ("Previous Chapter") : _ ("Earlier Levels"));
  name_arrow (self->later, is_chapter ? _ ("Next Chapter") : _ ("Later Levels"));
  gtk_button_set_label (self->play, play);
  gtk_widget_set_sensitive (GTK_WIDGET (self->play), page->next_level > 0);
  llk_level_path_show (self->path, page);
  show_problems (self);
  g_signal_emit_by_name (self, "retitled");
}

static void
say_page (LlkMapScreen *self)
{
  g_autofree char *spoken = g_strjoin (". ", self->page.heading, self->page.state, NULL);

  llk_message_bar_announce (get_messages (self), spoken);
}

static void
on_pack_changed (LlkMapScreen *self)
{
  show_page (self);

  /* The page must not turn by itself as more is proved. */
  self->level = self->page.first_level;
  if (self->awaits_pack && self->page.next_level > 0)
    {
      self->awaits_pack = FALSE;
      if (!gtk_menu_button_get_popover (self->places)
          || !gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->places))))
        gtk_widget_grab_focus (GTK_WIDGET (self));
    }
}

static void
on_laid_out (LlkMapScreen *self)
{
  llk_menu_screen_show_scenery (LLK_MENU_SCREEN (self), self->page.scenery,
                                llk_level_path_get_horizon (self->path, self->content));
}

/* An arrow that has reached the first page or the last hands the focus to the other. */
static void
on_turn (LlkMapScreen *self, GtkWidget *button)
{
  self->level = self->page.first_level + (button == self->later ? self->page.n_levels : -1);
  self->awaits_pack = FALSE;
  show_page (self);
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (button == self->later ? self->earlier : self->later);
  say_page (self);
}

static void
go_to_level (GtkWidget *widget, const char *action, GVariant *level)
{
  LlkMapScreen *self = LLK_MAP_SCREEN (widget);

  g_clear_object (&self->pack);
  self->level = g_variant_get_int32 (level);
  show_page (self);
  say_page (self);
}

static void
on_chosen (LlkMapScreen *self, int level)
{
  llk_map_page_play (self->journey, self->pack, level);
}

static void
on_play (LlkMapScreen *self)
{
  on_chosen (self, self->page.next_level);
}

static void
on_use (LlkMapScreen *self)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  g_settings_set_string (preferences, "table", self->page.scenery);
  llk_message_bar_tell (get_messages (self), LLK_SLOT_REMARK, _ ("This scenery is now your background"));
}

/* Adds a submenu with an item for each level of the page. */
static void
add_levels (LlkMapScreen *self, GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenu) levels = g_menu_new ();

  for (int i = 0; i < self->page.n_levels; i++)
    llk_menu_add_named (levels, self->page.stops[i].name, action,
                        g_variant_new_int32 (self->page.first_level + i));
  g_menu_prepend_submenu (menu, label, G_MENU_MODEL (levels));
}

static void
build_places (GtkMenuButton *button, gpointer data)
{
  LlkMapScreen *self = data;
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (LLK_UI_PATH "map-menu.ui");
  GMenu *places = G_MENU (gtk_builder_get_object (builder, "places"));
  const int trail_start = llk_level_progress_get_trail_start (self->journey);
  const int current = llk_level_progress_get_current_level (self->journey);
  g_auto (GStrv) names = llk_pack_folder_list ();

  llk_menu_add (
      places, _ ("Journey"), "map.go",
      g_variant_new_int32 (current < trail_start ? current : llk_level_progress_find_place (self->journey)));
  llk_menu_add (places, _ ("Trail"), "map.go",
                g_variant_new_int32 (llk_level_progress_find_place (
                    llk_level_progress_get_owner (self->journey, trail_start))));
  if (llk_level_progress_is_trail_open (self->journey))
    llk_menu_add (places, _ ("See the Finale"), "win.finale", NULL);
  llk_menu_add (places, _ ("Rewards…"), "win.rewards", NULL);
  if (self->pack != NULL && self->page.n_levels > 0)
    {
      add_levels (self, G_MENU (gtk_builder_get_object (builder, "pack")), _ ("Remove a Level"),
                  "win.remove-level");
      add_levels (self, G_MENU (gtk_builder_get_object (builder, "pack")), _ ("Edit a Level"),
                  "win.edit-level");
    }
  for (char **name = names; *name != NULL; name++)
    llk_menu_add_named (G_MENU (gtk_builder_get_object (builder, "packs")), *name, "win.pack",
                        g_variant_new_string (*name));
  llk_menu_button_set_choices (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  gtk_widget_set_halign (GTK_WIDGET (gtk_menu_button_get_popover (button)), GTK_ALIGN_END);
}

LlkPackLoader *
llk_map_screen_get_pack (LlkMapScreen *self)
{
  return self->pack;
}

static const char *
get_title (LlkScreen *screen)
{
  LlkMapScreen *self = LLK_MAP_SCREEN (screen);

  if (self->pack != NULL)
    return _ ("Level Pack");
  return shows_chapter (self) ? _ (self->journey->type->home.title) : _ ("Trail");
}

static gboolean
llk_map_screen_grab_focus (GtkWidget *widget)
{
  LlkMapScreen *self = LLK_MAP_SCREEN (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->path)) || gtk_widget_grab_focus (GTK_WIDGET (self->play))
         || gtk_widget_grab_focus (GTK_WIDGET (self->places));
}

static void
llk_map_screen_dispose (GObject *object)
{
  g_clear_object (&LLK_MAP_SCREEN (object)->pack);
  llk_map_page_clear (&LLK_MAP_SCREEN (object)->page);
  G_OBJECT_CLASS (llk_map_screen_parent_class)->dispose (object);
}

static void
llk_map_screen_class_init (LlkMapScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_map_screen_dispose;
  widget_class->grab_focus = llk_map_screen_grab_focus;
  LLK_SCREEN_CLASS (klass)->get_title = get_title;
  g_type_ensure (LLK_TYPE_LEVEL_PATH);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "map-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, content);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, earlier);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, later);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, heading);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, state);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, use);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, share);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, path);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, row);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, play);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, places);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_laid_out);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
  gtk_widget_class_install_action (widget_class, "map.go", "i", go_to_level);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.home", NULL);
}

static void
llk_map_screen_init (LlkMapScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_page_layout_attach (self->content, 0);
  llk_menu_button_set_name (self->places, _ ("Packs and More"));
  gtk_menu_button_set_create_popup_func (self->places, build_places, self, NULL);
}

LlkScreen *
llk_map_screen_new (LlkActivity *journey, const char *pack)
{
  LlkMapScreen *self = g_object_new (LLK_TYPE_MAP_SCREEN, NULL);

  self->journey = journey;
  gtk_center_box_set_start_widget (self->row, llk_reward_button_new (journey->manager));
  if (pack != NULL)
    {
      self->pack = llk_pack_loader_new (journey->rules, pack);
      self->awaits_pack = TRUE;
      g_signal_connect_swapped (self->pack, "changed", G_CALLBACK (on_pack_changed), self);
    }
  llk_menu_screen_set_content (LLK_MENU_SCREEN (self), journey->manager, self->content);
  show_page (self);
  return LLK_SCREEN (self);
}
