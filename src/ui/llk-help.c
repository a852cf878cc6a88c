#include "ui/llk-help.h"

#include "config.h"
#include "ui/llk-key-rows.h"

#include <glib/gi18n.h>

#define ABOUT_WIDTH 430

const LlkShortcut llk_shortcuts[] = {
  { "win.new-game", N_ ("New Game"), { "<Control>n" } },
  { "win.restart", N_ ("Restart"), { "<Control>r" } },
  { "win.undo", N_ ("Undo"), { "<Control>z" } },
  { "win.redo", N_ ("Redo"), { "<Control><Shift>z", "<Control>y" } },
  { "win.hint", N_ ("Hint"), { "<Control>h" }, "h" },
  { "win.shuffle", N_ ("Shuffle"), { "<Control>f" }, "s" },
  { "win.pause", N_ ("Pause"), { "<Control>p", "Pause" }, "p" },
  { "win.status", N_ ("Read the Status Aloud"), { "<Control>i" }, "i" },
  { "win.fullscreen", N_ ("Full Screen"), { "F11" } },
  { "win.open", N_ ("Open…"), { "<Control>o" } },
  { "win.save-as", N_ ("Save As…"), { "<Control>s" } },
  { "win.copy-code", N_ ("Copy Deal Code"), { "<Control>c" } },
  { "win.paste-code", N_ ("Paste Deal Code"), { "<Control>v" } },
  { "win.preferences", N_ ("Preferences"), { "<Control>comma" } },
  { "win.help", N_ ("How to Play"), { "F1" } },
  { "win.shortcuts", N_ ("Keyboard Shortcuts"), { "<Control>question" } },
  { "app.quit", N_ ("Quit"), { "<Control>q", "<Control>w" } },
  { NULL },
};

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
  llk_page_illustrate (page, cr, width, height);
}

void
llk_help_present_rules (LlkPage *page)
{
  LlkSheet *sheet = llk_sheet_new (GTK_WIDGET (page), _ ("How to Play"), 640);
  GtkDrawingArea *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 170, "css-name", "illustration",
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (picture, draw_picture, g_object_ref (page), g_object_unref);
  adw_preferences_group_add (llk_sheet_add_group (sheet, NULL, NULL), GTK_WIDGET (picture));
  for (const LlkHelpTopic *topic = llk_page_get_game (page)->help; topic->title != NULL; topic++)
    adw_preferences_group_add (llk_sheet_add_group (sheet, _ (topic->title), NULL),
                               g_object_new (GTK_TYPE_LABEL, "label", _ (topic->text), "wrap", TRUE,
                                             "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL));
  gtk_window_present (GTK_WINDOW (sheet));
}

static GtkBox *
add_key_row (AdwPreferencesGroup *group, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  llk_sheet_add_row (group, title, box);
  return GTK_BOX (box);
}

void
llk_help_present_shortcuts (LlkPage *page)
{
  LlkSheet *sheet = llk_sheet_new (GTK_WIDGET (page), _ ("Keyboard Shortcuts"), 640);
  AdwPreferencesGroup *group;

  llk_key_rows_add_controls (sheet, page);
  group = llk_sheet_add_group (sheet, _ ("General"), NULL);
  for (const LlkShortcut *shortcut = llk_shortcuts; shortcut->action != NULL; shortcut++)
    {
      GtkBox *box;

      if (!llk_page_has_use_for (page, shortcut->action))
        continue;
      box = add_key_row (group, _ (shortcut->title));

      llk_key_rows_add_keycap (box, shortcut->plain_key);
      llk_key_rows_add_keycap (box, shortcut->keys[0]);
    }
  llk_key_rows_add_keycap (add_key_row (group, _ ("Main Menu")), "F10");
  gtk_window_present (GTK_WINDOW (sheet));
}

/* The About dialog's stack asks for more than the width of the smallest window. */
static void
drop_stack_width (GtkWidget *widget)
{
  if (GTK_IS_STACK (widget))
    g_object_set (widget, "width-request", -1, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    drop_stack_width (child);
}

void
llk_help_present_about (GtkWindow *parent)
{
  GtkWindow *dialog =
      g_object_new (GTK_TYPE_ABOUT_DIALOG, "transient-for", parent, "modal", TRUE, "destroy-with-parent",
                    TRUE, "program-name", _ ("Lianliankan"), "logo-icon-name", LLK_APP_ID, "version",
                    LLK_VERSION, "comments", _ ("Link matching tiles to clear the board"), "copyright",
                    _ ("© 2026 The Lianliankan contributors"), "license-type", GTK_LICENSE_MIT_X11,
                    "default-width", MIN (ABOUT_WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))), NULL);
  GtkWidget *focus;

  drop_stack_width (GTK_WIDGET (dialog));
  gtk_window_present (dialog);

  /* The program's name takes the first focus, which would leave it selected. */
  focus = gtk_window_get_focus (dialog);
  if (GTK_IS_LABEL (focus))
    gtk_label_select_region (GTK_LABEL (focus), 0, 0);
  gtk_window_set_focus (dialog, NULL);
}
