#include "ui/dialogs/llk-record-row.h"

#include "core/llk-date-time.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-records-file.h"
#include "model/store/llk-store-io.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

/* A longer replay would hold up the list. */
#define REPLAY_LIMIT ((gsize) 512 * 1024)

G_DECLARE_FINAL_TYPE (LlkRecordRow, llk_record_row, LLK, RECORD_ROW, GtkBox)

struct _LlkRecordRow
{
  GtkBox parent_instance;
  GtkLabel *place;
  GtkLabel *result;
  GtkLabel *player;
  GtkLabel *play;
  GtkLabel *details;
  GtkWidget *watch;
};

G_DEFINE_FINAL_TYPE (LlkRecordRow, llk_record_row, GTK_TYPE_BOX)

char *
llk_record_describe (const LlkGame *game, const LlkRecord *record)
{
  g_autofree char *time = llk_format_time (record->time_ms);

  if (record->result == LLK_RESULT_GIVEN_UP)
    return g_strdup (_ ("Given up"));
  if (record->ranking == LLK_RANK_BY_SCORE)
    return g_strdup_printf (ngettext ("%d point", "%d points", ABS ((long) record->score)), record->score);
  if (record->result == LLK_RESULT_LOST)
    /* Translators: %s is a time, such as 4:07. */
    return g_strdup_printf (_ ("Lost after %s"), time);
  return llk_rules_format_time (game->rules, record->time_ms);
}

static char *
describe_details (const LlkRecord *record, gboolean with_help)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (record->ended_at);
  /* Translators: when a game ended, as a format for g_date_time_format(). */
  g_autofree char *date = g_date_time_format (when, _ ("%b %-d, %Y, %H:%M"));

  return g_strjoin (" · ", date != NULL ? date : "", with_help && record->assisted ? _ ("With help") : NULL,
                    NULL);
}

/* The figures are worked out from the replay, so every game that has one has them. */
static char *
describe_play (const LlkGame *game, const LlkRecord *record)
{
  g_autofree char *path = llk_records_file_get_replay_path (game->rules->id, record);
  g_autoptr (GBytes) bytes = game->describe_play != NULL ? llk_store_read (path, REPLAY_LIMIT, NULL) : NULL;
  g_autoptr (LlkMatch) match = bytes != NULL ? llk_import_log (bytes, NULL) : NULL;

  if (match == NULL || match->log->rules != game->rules || !llk_match_is_over (match))
    return NULL;
  return game->describe_play (match->state, match->time_ms);
}

static void
llk_record_row_class_init (LlkRecordRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "record");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "record-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRecordRow, place);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordRow, result);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordRow, player);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordRow, play);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordRow, details);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordRow, watch);
}

static void
llk_record_row_init (LlkRecordRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
llk_record_row_new (const LlkGame *game, const LlkRecord *record, guint place)
{
  LlkRecordRow *self = g_object_new (llk_record_row_get_type (), NULL);
  g_autofree char *number = place > 0 ? g_strdup_printf ("%u", place) : NULL;
  g_autofree char *result = llk_record_describe (game, record);
  g_autofree char *details = describe_details (record, place == 0);
  g_autofree char *play = describe_play (game, record);
  g_autofree char *path = llk_records_file_get_replay_path (game->rules->id, record);

  llk_label_show_text (self->place, number);
  llk_widget_set_css_class (GTK_WIDGET (self->place), "first", place == 1 && !record->assisted);
  llk_label_show_text (self->result, result);
  llk_label_show_text (self->player, record->player);
  llk_label_show_text (self->play, play);
  llk_label_show_text (self->details, details);
  g_object_set (self->watch, "visible", *record->replay != '\0', "action-target",
                g_variant_new_bytestring (path), "action-name", "records.watch", NULL);
  return GTK_WIDGET (self);
}
