#include "ui/dialogs/llk-info-dialogs.h"

#include "config.h"
#include "ui/board/llk-board-area.h"
#include "ui/board/llk-preview-view.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-speech.h"

#include <glib/gi18n.h>

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkView *view = data;

  view->look = llk_board_area_get_look (GTK_WIDGET (area));
  view->klass->illustrate (view, LLK_SCENE_WELCOME, cr, (LlkRect){ 0, 0, width, height });
}

void
llk_info_dialogs_present_rules (GtkWidget *window, const LlkGame *game, GSettings *settings)
{
  LlkSheet *sheet = llk_sheet_new (LLK_TYPE_SHEET, window, _ ("How to Play"), 640);
  GtkDrawingArea *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 170, "css-name", "illustration",
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (picture, draw_picture, llk_preview_view_new (game, settings, NULL),
                                  (GDestroyNotify) llk_view_free);
  adw_preferences_group_add (llk_sheet_add_group (sheet, NULL), GTK_WIDGET (picture));
  for (const LlkHelpTopic *topic = game->help; topic->title != NULL; topic++)
    {
      g_autofree char *whole = g_strjoin ("\n", _ (topic->title), _ (topic->text), NULL);
      /* A later GTK speaks the group's title when the focus enters it. */
      const char *name = llk_accessible_name_is_old_gtk () ? whole : _ (topic->text);

      adw_preferences_group_add (llk_sheet_add_group (sheet, _ (topic->title)),
                                 llk_passage_new_with_text (_ (topic->text), name));
    }
  gtk_window_present (GTK_WINDOW (sheet));
}

void
llk_info_dialogs_present_message (GtkWidget *window, const char *text)
{
  LlkSheet *sheet = llk_sheet_new (LLK_TYPE_SHEET, window, _ ("Details"), 360);
  g_auto (GStrv) paragraphs = g_strsplit (text, "\n\n", -1);

  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
    adw_preferences_group_add (llk_sheet_add_group (sheet, NULL),
                               llk_passage_new_with_text (*paragraph, *paragraph));
  gtk_window_present (GTK_WINDOW (sheet));
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG

static void
focus_game (GtkWidget *window)
{
  gtk_widget_activate_action (window, "window.focus-game", NULL);
}

/* This one lies within the window, which therefore stays active. */
static void
show_about (GtkWidget *about, GtkWindow *parent, const char *spoken)
{
  g_signal_connect_object (about, "closed", G_CALLBACK (focus_game), parent,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  llk_accessible_name_describe (about, spoken);
  adw_dialog_present (ADW_DIALOG (about), GTK_WIDGET (parent));
}
#else
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define ABOUT_HEIGHT 420

static void
show_about (GtkWidget *about, GtkWindow *parent, const char *spoken)
{
  g_object_set (about, "transient-for", parent, "destroy-with-parent", TRUE, "default-height",
                MIN (ABOUT_HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))), NULL);
  llk_speech_add_window (GTK_WINDOW (about));
  gtk_window_present (GTK_WINDOW (about));
  llk_accessible_name_describe_focus (GTK_WINDOW (about), spoken);
}
#endif

void
llk_info_dialogs_present_about (GtkWindow *parent)
{
  const char *summary = _ ("Link matching tiles to clear the board");

  /* Where the developer's name goes it shows at once; as "comments" it would have a page to itself. */
  show_about (g_object_new (ABOUT_TYPE, "title", _ ("About Lianliankan"), "application-name",
                            _ ("Lianliankan"), "application-icon", LLK_APP_ID, "version", LLK_VERSION,
                            "developer-name", summary, "copyright", _ ("© 2026 The Lianliankan contributors"),
                            "license-type", GTK_LICENSE_MIT_X11, NULL),
              parent, summary);
}
