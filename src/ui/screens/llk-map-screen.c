#include "ui/screens/llk-map-screen.h"

#include "model/activities/llk-level-progress.h"
#include "model/store/llk-settings.h"
#include "ui/screens/llk-level-path.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-widget-utils.h"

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
  LlkLevelPath *path;
  GtkButton *play;

  LlkActivity *activity;
  int chapter;
};

G_DEFINE_FINAL_TYPE (LlkMapScreen, llk_map_screen, LLK_TYPE_MENU_SCREEN)

static const LlkChapter *
get_chapter (LlkMapScreen *self, int chapter)
{
  return &self->activity->rules->get_levels ()->chapters[chapter];
}

/* One line: what opens this chapter or the next, or else its stars. */
static char *
describe_chapter (LlkMapScreen *self, int chapter)
{
  const LlkChapter *levels = get_chapter (self, chapter);
  const guint n_lacking = llk_level_progress_count_to_open (self->activity, levels);

  if (!llk_level_progress_is_open (self->activity, levels->first_level))
    return g_strdup_printf (_ ("Opens when %d levels of chapter %d are cleared"), LLK_LEVELS_TO_OPEN,
                            chapter);
  if (n_lacking > 0)
    return g_strdup_printf (
        ngettext ("%u more level opens the next chapter", "%u more levels open the next chapter", n_lacking),
        n_lacking);
  return llk_level_progress_describe_stars (llk_level_progress_count_stars (self->activity, levels),
                                            LLK_MAX_STARS * levels->n_levels);
}

static void
show_chapter (LlkMapScreen *self, int chapter)
{
  const LlkChapter *levels = get_chapter (self, chapter);
  /* Translators: a chapter's number and its title. */
  g_autofree char *heading = g_strdup_printf (_ ("Chapter %d: %s"), chapter + 1, _ (levels->title));
  g_autofree char *state = describe_chapter (self, chapter);

  self->chapter = chapter;
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->state, state);
  gtk_widget_set_sensitive (self->earlier, chapter > 0);
  gtk_widget_set_sensitive (self->later, chapter + 1 < self->activity->rules->get_levels ()->n_chapters);
  gtk_widget_set_visible (self->use,
                          llk_level_progress_count_cleared (self->activity, levels) == levels->n_levels);
  llk_level_path_show (self->path, self->activity, levels);
}

static void
on_laid_out (LlkMapScreen *self)
{
  llk_menu_screen_show_scenery (LLK_MENU_SCREEN (self), get_chapter (self, self->chapter)->id,
                                llk_level_path_get_horizon (self->path, self->content));
}

/* An arrow that has reached the first chapter or the last hands the focus to the other. */
static void
on_turn (LlkMapScreen *self, GtkWidget *button)
{
  g_autofree char *spoken = NULL;

  show_chapter (self, self->chapter + (button == self->later ? 1 : -1));
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (button == self->later ? self->earlier : self->later);
  spoken = g_strjoin (". ", gtk_label_get_text (self->heading), gtk_label_get_text (self->state), NULL);
  llk_message_bar_announce (llk_screen_get_messages (LLK_SCREEN (self)), spoken);
}

static void
on_play (LlkMapScreen *self)
{
  g_autofree char *level = g_strdup_printf ("%d", llk_level_progress_get_current_level (self->activity));

  gtk_widget_activate_action (GTK_WIDGET (self), "win.level", "s", level);
}

static void
on_use (LlkMapScreen *self)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  g_settings_set_string (preferences, "table", get_chapter (self, self->chapter)->id);
  llk_message_bar_tell (llk_screen_get_messages (LLK_SCREEN (self)), LLK_SLOT_REMARK,
                        _ ("This scenery is now your background"));
}

static const char *
get_title (LlkScreen *screen)
{
  return _ (LLK_MAP_SCREEN (screen)->activity->type->home.title);
}

static gboolean
llk_map_screen_grab_focus (GtkWidget *widget)
{
  LlkMapScreen *self = LLK_MAP_SCREEN (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->path)) || gtk_widget_grab_focus (GTK_WIDGET (self->play));
}

static void
llk_map_screen_class_init (LlkMapScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, path);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, play);
  gtk_widget_class_bind_template_callback (widget_class, on_laid_out);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.home", NULL);
}

static void
llk_map_screen_init (LlkMapScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_page_layout_attach (self->content, 0);
}

LlkScreen *
llk_map_screen_new (LlkActivity *activity)
{
  LlkMapScreen *self = g_object_new (LLK_TYPE_MAP_SCREEN, NULL);
  const int level = llk_level_progress_get_current_level (activity);
  g_autofree char *play = g_strdup_printf (_ ("Play Level %d"), level);

  self->activity = activity;
  gtk_button_set_label (self->play, play);
  llk_menu_screen_set_content (LLK_MENU_SCREEN (self), activity->manager, self->content);
  show_chapter (self, llk_level_pack_get (activity->rules->get_levels (), level)->chapter);
  return LLK_SCREEN (self);
}
