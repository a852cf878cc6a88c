#include "ui/dialogs/llk-record-row.h"

#include "core/llk-locale.h"
#include "core/llk-text.h"
#include "model/match/llk-import.h"
#include "model/store/llk-records-file.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>

/* A longer replay would hold up the list. */
#define REPLAY_LIMIT ((gsize) 512 * 1024)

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
  g_autoptr (GBytes) bytes = game->describe_play != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                 ? llk_file_read (path, REPLAY_LIMIT, NULL)
                                 : NULL;
  g_autoptr (LlkMatch) match = bytes != NULL ? llk_import_log (bytes, NULL) : NULL;

  if (match == NULL || match->log->rules != game->rules || !llk_match_is_over (match))
    return NULL;
  return game->describe_play (match->state, match->time_ms);
}

static GtkWidget *
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = llk_accessible_name_new_quiet_label (text, "label");

  gtk_label_set_single_line_mode (GTK_LABEL (label), TRUE);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
make_watch_button (const char *game, const LlkRecord *record)
{
  g_autofree char *path = llk_records_file_get_replay_path (game, record);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "llk-play-symbolic", "tooltip-text",
                                    _ ("Watch"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "circular");
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), g_variant_new_bytestring (path));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "records.watch");
  llk_accessible_name_set (button, _ ("Watch"));
  return button;
}

GtkWidget *
llk_record_row_new (const LlkGame *game, const LlkRecord *record, guint place)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-name", "record", NULL);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                   "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *headline = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  g_autofree char *result = llk_record_describe (game, record);
  g_autofree char *details = describe_details (record, place == 0);
  g_autofree char *play = describe_play (game, record);

  if (place > 0)
    {
      g_autofree char *number = g_strdup_printf ("%u", place);
      GtkWidget *medal = add_label (row, number, "place");

      gtk_label_set_xalign (GTK_LABEL (medal), 0.5F);
      gtk_widget_set_valign (medal, GTK_ALIGN_CENTER);
      if (place == 1 && !record->assisted)
        gtk_widget_add_css_class (medal, "first");
    }

  add_label (headline, result, "result");
  if (*record->player != '\0')
    gtk_label_set_ellipsize (GTK_LABEL (add_label (headline, record->player, "player")), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (lines), headline);
  if (play != NULL)
    g_object_set (add_label (lines, play, "details"), "single-line-mode", FALSE, "wrap", TRUE, NULL);
  gtk_label_set_ellipsize (GTK_LABEL (add_label (lines, details, "details")), PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (row), lines);
  if (*record->replay != '\0')
    gtk_box_append (GTK_BOX (row), make_watch_button (game->rules->id, record));
  return row;
}
