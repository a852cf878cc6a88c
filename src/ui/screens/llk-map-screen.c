#include "ui/screens/llk-map-screen.h"

#include "model/activities/llk-level-progress.h"
#include "model/store/llk-settings.h"
#include "paint/scenery/llk-scenery.h"
#include "ui/screens/llk-level-path.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

struct _LlkMapScreen
{
  LlkMenuScreen parent_instance;
  GtkWidget *content;
  GtkLabel *heading;
  GtkLabel *state;
  GtkWidget *use;
  LlkLevelPath *path;
  GtkBox *chapters;

  LlkActivity *activity;
  int chapter;
};

G_DEFINE_FINAL_TYPE (LlkMapScreen, llk_map_screen, LLK_TYPE_MENU_SCREEN)

static const LlkChapter *
get_chapter (LlkMapScreen *self, int chapter)
{
  return &self->activity->rules->get_levels ()->chapters[chapter];
}

static char *
name_chapter (LlkMapScreen *self, int chapter)
{
  /* Translators: a chapter's number and its title. */
  return g_strdup_printf (_ ("Chapter %d: %s"), chapter + 1, _ (get_chapter (self, chapter)->title));
}

static char *
describe_chapter (LlkMapScreen *self, int chapter)
{
  const LlkChapter *levels = get_chapter (self, chapter);
  const guint n_lacking = llk_level_progress_count_to_open (self->activity, levels);
  g_autofree char *count = llk_level_progress_describe_stars (
      llk_level_progress_count_stars (self->activity, levels), LLK_MAX_STARS * levels->n_levels);
  g_autofree char *goal = g_strdup_printf (
      ngettext ("%u more level opens the next chapter", "%u more levels open the next chapter", n_lacking),
      n_lacking);

  if (!llk_level_progress_is_open (self->activity, levels->first_level))
    return g_strdup_printf (_ ("Opens when %d levels of chapter %d are cleared"), LLK_LEVELS_TO_OPEN,
                            chapter);
  return g_strjoin (" · ", count, n_lacking > 0 ? goal : NULL, NULL);
}

static void
show_chapter (LlkMapScreen *self, int chapter)
{
  const LlkChapter *levels = get_chapter (self, chapter);
  g_autofree char *heading = name_chapter (self, chapter);
  g_autofree char *state = describe_chapter (self, chapter);

  self->chapter = chapter;
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->state, state);
  gtk_widget_set_visible (self->use,
                          llk_level_progress_count_cleared (self->activity, levels) == levels->n_levels);
  llk_level_path_show (self->path, self->activity, levels);
  llk_menu_screen_show_scenery (LLK_MENU_SCREEN (self), get_chapter (self, chapter)->id);
}

static void
on_toggled (GtkToggleButton *button, gpointer chapter)
{
  if (gtk_toggle_button_get_active (button))
    show_chapter (LLK_MAP_SCREEN (gtk_widget_get_ancestor (GTK_WIDGET (button), LLK_TYPE_MAP_SCREEN)),
                  GPOINTER_TO_INT (chapter));
}

static void
on_use (LlkMapScreen *self)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  g_settings_set_string (preferences, "table", get_chapter (self, self->chapter)->id);
  llk_message_bar_tell (llk_screen_get_messages (LLK_SCREEN (self)), LLK_SLOT_REMARK,
                        _ ("This scenery is now your table"));
}

static void
draw_chapter (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer id)
{
  llk_scenery_draw (id, cr, (LlkRect){ 0, 0, width, height });
}

static void
add_chapter (LlkMapScreen *self, int chapter, gboolean is_shown)
{
  const gboolean is_open =
      llk_level_progress_is_open (self->activity, get_chapter (self, chapter)->first_level);
  g_autofree char *number = g_strdup_printf ("%d", chapter + 1);
  g_autofree char *name = name_chapter (self, chapter);
  g_autofree char *state = describe_chapter (self, chapter);
  GtkDrawingArea *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkOverlay *face = g_object_new (GTK_TYPE_OVERLAY, "child", picture, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "css-name", "chapter", "child", face, "overflow",
                    GTK_OVERFLOW_HIDDEN, "tooltip-text", name, "group",
                    gtk_widget_get_first_child (GTK_WIDGET (self->chapters)), "active", is_shown, NULL);
  GtkWidget *sign = is_open ? llk_accessible_name_new_quiet_label (number, "number")
                            : g_object_new (GTK_TYPE_IMAGE, "icon-name", "changes-prevent-symbolic",
                                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (picture, draw_chapter, (gpointer) get_chapter (self, chapter)->id, NULL);
  gtk_widget_set_halign (sign, is_open ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_overlay_add_overlay (face, sign);
  llk_accessible_name_set (button, name);
  llk_accessible_name_describe (button, state);
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), GINT_TO_POINTER (chapter));
  gtk_box_append (self->chapters, button);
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

  return gtk_widget_grab_focus (GTK_WIDGET (self->path))
         || gtk_widget_child_focus (GTK_WIDGET (self->chapters), GTK_DIR_TAB_FORWARD);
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
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, heading);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, state);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, use);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, path);
  gtk_widget_class_bind_template_child (widget_class, LlkMapScreen, chapters);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.home", NULL);
}

static void
llk_map_screen_init (LlkMapScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

LlkScreen *
llk_map_screen_new (LlkActivity *activity)
{
  LlkMapScreen *self = g_object_new (LLK_TYPE_MAP_SCREEN, NULL);
  const LlkLevelPack *pack = activity->rules->get_levels ();
  const int shown = llk_level_pack_get (pack, llk_level_progress_get_current_level (activity))->chapter;

  self->activity = activity;
  for (int chapter = 0; chapter < pack->n_chapters; chapter++)
    add_chapter (self, chapter, chapter == shown);
  llk_menu_screen_set_content (LLK_MENU_SCREEN (self), activity->manager, self->content);
  show_chapter (self, shown);
  return LLK_SCREEN (self);
}
