#include "ui/board/llk-board-pane.h"

#include "model/store/llk-settings.h"
#include "paint/themes/llk-picture-cache.h"
#include "ui/board/llk-accessible-cells.h"
#include "ui/system/llk-widget-utils.h"

struct _LlkBoardPane
{
  AdwBin parent_instance;

  const LlkGame *game;
  GSettings *settings;
  LlkBoardArea *area;
  GtkWidget *cells;
};

G_DEFINE_FINAL_TYPE (LlkBoardPane, llk_board_pane, ADW_TYPE_BIN)

LlkBoardArea *
llk_board_pane_get_area (LlkBoardPane *self)
{
  return self->area;
}

static void
restyle (LlkBoardPane *self, const char *key)
{
  g_autoptr (LlkOptions) style = llk_settings_read (self->settings, self->game->style_keys);

  if (key == NULL || g_strv_contains (self->game->style_keys, key))
    llk_board_area_restyle (self->area, style);
}

static void
on_theme_folder_changed (LlkBoardPane *self)
{
  restyle (self, NULL);
}

static void
set_game (LlkBoardPane *self, const LlkGame *game, GSettings *settings)
{
  self->game = game;
  self->settings = settings;
  llk_board_area_set_game (self->area, game->view);

  g_signal_connect_object (settings, "changed", G_CALLBACK (restyle), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_picture_cache_get_notifier (), "changed", G_CALLBACK (on_theme_folder_changed),
                           self, G_CONNECT_SWAPPED);
  restyle (self, NULL);
}

void
llk_board_pane_set_game (LlkBoardPane *self, const LlkGame *game, GSettings *settings)
{
  set_game (self, game, settings);
  llk_accessible_cells_set_area (LLK_ACCESSIBLE_CELLS (self->cells), self->area, game, settings);
}

void
llk_board_pane_set_miniature (LlkBoardPane *self, const LlkGame *game, GSettings *settings)
{
  set_game (self, game, settings);
  llk_board_area_make_miniature (self->area);
  gtk_widget_set_visible (self->cells, FALSE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
llk_board_pane_show (LlkBoardPane *self, const LlkMatch *match)
{
  const LlkChange change = llk_match_describe (match, LLK_CAUSE_STARTED, NULL);

  llk_board_area_show_at_once (self->area, &change);
}

LlkCaption
llk_board_pane_show_note (LlkBoardPane *self, const LlkNote *note)
{
  const LlkCaption caption = self->game->show_note (llk_board_pane_get_view (self), note);

  llk_board_area_refresh (self->area);
  return caption;
}

void
llk_board_pane_set_covered (LlkBoardPane *self, gboolean covered)
{
  llk_board_area_set_covered (self->area, covered);
  gtk_widget_set_visible (self->cells, !covered);
}

static gboolean
llk_board_pane_grab_focus (GtkWidget *widget)
{
  GtkWidget *cells = LLK_BOARD_PANE (widget)->cells;

  return gtk_widget_get_visible (cells) && gtk_widget_grab_focus (cells);
}

static void
llk_board_pane_class_init (LlkBoardPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = llk_board_pane_grab_focus;
  g_type_ensure (LLK_TYPE_BOARD_AREA);
  g_type_ensure (LLK_TYPE_ACCESSIBLE_CELLS);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "board-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkBoardPane, area);
  gtk_widget_class_bind_template_child (widget_class, LlkBoardPane, cells);
}

static void
llk_board_pane_init (LlkBoardPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
