#include "ui/hud/llk-stat-label.h"

#include "core/llk-date-time.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#include <glib/gi18n.h>

struct _LlkStatLabel
{
  GtkBox parent_instance;
  GtkLabel *value;
  LlkFitLabel *caption;

  char *text;
  LlkBoard *board;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkStatLabel, llk_stat_label, GTK_TYPE_BOX)

void
llk_stat_label_set (LlkStatLabel *self, const char *name, const char *value, const char *caption)
{
  if (caption == NULL)
    caption = name;
  if (g_str_equal (gtk_label_get_text (self->value), value)
      && g_str_equal (llk_fit_label_get_text (self->caption), caption))
    return;
  g_free (self->text);
  self->text = g_strdup_printf ("%s: %s", name, value);
  gtk_label_set_text (self->value, value);
  llk_fit_label_set_text (self->caption, caption);
  llk_accessible_name_set (GTK_WIDGET (self), self->text);
}

const char *
llk_stat_label_get_text (LlkStatLabel *self)
{
  return self->text;
}

/* A game with a time limit shows the time that is left, until it is over. */
static void
tick (gpointer data)
{
  LlkStatLabel *self = data;
  const LlkMatch *match = llk_board_get_match (self->board);
  const char *name = _ ("Time");
  gint64 shown_ms = llk_board_get_time_ms (self->board);
  guint next_ms = 1001 - shown_ms % 1000;
  g_autofree char *text = NULL;

  if (match != NULL && match->summary.allowance_ms > 0 && !llk_match_is_over (match))
    {
      name = _ ("Time Left");
      shown_ms = MAX (0, match->summary.deadline_ms - shown_ms) + 999;
      next_ms = shown_ms % 1000 + 2;
    }
  text = llk_format_time (shown_ms);
  llk_stat_label_set (self, name, text, NULL);
  self->timeout_id = 0;
  if (llk_board_is_running (self->board) && gtk_widget_get_visible (GTK_WIDGET (self)))
    self->timeout_id = g_timeout_add_once (next_ms, tick, self);
}

void
llk_stat_label_show_time (LlkStatLabel *self, LlkBoard *board)
{
  g_set_object (&self->board, board);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  tick (self);
}

static void
llk_stat_label_dispose (GObject *object)
{
  LlkStatLabel *self = LLK_STAT_LABEL (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_object (&self->board);
  g_clear_pointer (&self->text, g_free);
  G_OBJECT_CLASS (llk_stat_label_parent_class)->dispose (object);
}

static void
llk_stat_label_class_init (LlkStatLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_stat_label_dispose;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  gtk_widget_class_set_css_name (widget_class, "gauge");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "stat-label.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkStatLabel, value);
  gtk_widget_class_bind_template_child (widget_class, LlkStatLabel, caption);
}

static void
llk_stat_label_init (LlkStatLabel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
