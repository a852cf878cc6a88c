#include "ui/dialogs/llk-sheet.h"

#include "ui/system/llk-double-click.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-shrink-bin.h"

#define WIDTH 520
#define SLACK 12 /* so that a frame or a label that wraps brings no scrollbar */

typedef struct
{
  AdwHeaderBar *header;
  AdwPreferencesPage *page;
} LlkSheetPrivate;

static void llk_sheet_buildable_init (GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE (LlkSheet, llk_sheet, ADW_TYPE_WINDOW,
                         G_ADD_PRIVATE (LlkSheet)
                             G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, llk_sheet_buildable_init))

static GtkBuildableIface *parent_buildable;

gpointer
llk_sheet_new (GType type, GtkWidget *window, const char *title, int height)
{
  return g_object_new (type, "title", title, "transient-for", window, "default-width",
                       MIN (WIDTH, gtk_widget_get_width (window)), "default-height",
                       MIN (height, gtk_widget_get_height (window)), NULL);
}

void
llk_sheet_fit_contents (LlkSheet *self, int width)
{
  const LlkSheetPrivate *priv = llk_sheet_get_instance_private (self);
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_first_child (GTK_WIDGET (priv->page)));
  GtkWidget *contents = gtk_scrolled_window_get_child (scroller);
  const int least_width = llk_widget_get_least_width (contents);
  const int height = llk_widget_get_natural_height (contents, MAX (width, least_width));
  const int header = llk_widget_get_natural_height (GTK_WIDGET (priv->header), -1);

  gtk_window_set_default_size (GTK_WINDOW (self), width,
                               MIN (header + height + SLACK, gtk_widget_get_height (window)));
}

AdwPreferencesGroup *
llk_sheet_add_group (LlkSheet *self, const char *title)
{
  const LlkSheetPrivate *priv = llk_sheet_get_instance_private (self);
  g_autofree char *markup = g_markup_escape_text (title != NULL ? title : "", -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

  adw_preferences_page_add (priv->page, group);
  return group;
}

static void
show_checked (GtkSwitch *toggle, GParamSpec *spec, GtkAccessible *row)
{
  gtk_accessible_update_state (row, GTK_ACCESSIBLE_STATE_CHECKED, gtk_switch_get_active (toggle), -1);
}

AdwActionRow *
llk_sheet_add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix)
{
  const GtkAccessibleRole role =
      GTK_IS_SWITCH (suffix) ? GTK_ACCESSIBLE_ROLE_SWITCH : GTK_ACCESSIBLE_ROLE_LIST_ITEM;
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "accessible-role", role, "use-markup", FALSE,
                                    "selectable", FALSE, NULL);

  if (GTK_IS_SWITCH (suffix))
    {
      gtk_widget_set_can_focus (suffix, FALSE);
      g_signal_connect_object (suffix, "notify::active", G_CALLBACK (show_checked), row, 0);
      show_checked (GTK_SWITCH (suffix), NULL, GTK_ACCESSIBLE (row));
    }
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, suffix);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

/* A row would break a word to fit, where the page can shrink instead. A player's very long word still breaks.
 */
static void
keep_words_whole (GtkWidget *widget, const GRegex *long_word)
{
  if (GTK_IS_LABEL (widget) && !g_regex_match (long_word, gtk_label_get_text (GTK_LABEL (widget)), 0, NULL))
    gtk_label_set_wrap_mode (GTK_LABEL (widget), PANGO_WRAP_WORD);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      keep_words_whole (child, long_word);
}

static void
llk_sheet_show (GtkWidget *widget)
{
  const LlkSheetPrivate *priv = llk_sheet_get_instance_private (LLK_SHEET (widget));
  g_autoptr (GRegex) long_word = g_regex_new ("\\S{25}", 0, 0, NULL);

  keep_words_whole (GTK_WIDGET (priv->page), long_word);
  GTK_WIDGET_CLASS (llk_sheet_parent_class)->show (widget);
}

static void
llk_sheet_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  const LlkSheetPrivate *priv = llk_sheet_get_instance_private (LLK_SHEET (buildable));

  if (g_strcmp0 (type, "start") == 0)
    adw_header_bar_pack_start (priv->header, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "end") == 0)
    adw_header_bar_pack_end (priv->header, GTK_WIDGET (child));
  else if (ADW_IS_PREFERENCES_GROUP (child))
    adw_preferences_page_add (priv->page, ADW_PREFERENCES_GROUP (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
llk_sheet_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = llk_sheet_add_child;
}

static void
llk_sheet_class_init (LlkSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = llk_sheet_show;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_PASSAGE);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "sheet.ui");
  gtk_widget_class_bind_template_child_private (widget_class, LlkSheet, header);
  gtk_widget_class_bind_template_child_private (widget_class, LlkSheet, page);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
llk_sheet_init (LlkSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_double_click_guard_window (GTK_WINDOW (self));
  llk_speech_add_window (GTK_WINDOW (self));
}
