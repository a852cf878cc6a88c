#include "ui/screens/llk-page-private.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define MIN_SIDE_ROOM 230

LlkScene
llk_page_get_result_scene (LlkPage *self)
{
  const LlkStatus status = llk_board_get_match (self->board)->summary.status;

  if (status == LLK_STATUS_BETWEEN)
    return LLK_SCENE_BETWEEN;
  return status == LLK_STATUS_WON ? LLK_SCENE_WON : LLK_SCENE_LOST;
}

LlkCaption
llk_page_describe_result (LlkPage *self)
{
  const LlkView *view = llk_board_area_get_view (self->area);
  const LlkScene scene = llk_page_get_result_scene (self);
  LlkCaption caption = view->klass->describe_scene (view, scene);
  g_autofree char *time = llk_format_time (llk_board_get_time_ms (self->board));
  g_autofree char *details = g_steal_pointer (&caption.body);
  GString *body = g_string_new (NULL);

  /* A card over a lost board stays short, to leave the board in view. */
  if (scene == LLK_SCENE_WON || (scene == LLK_SCENE_LOST && !self->game->shows_board_at_end))
    /* Translators: %s is how long a game took, such as 4:07. */
    g_string_append_printf (body, _ ("Time: %s"), time);
  if (body->len > 0 && llk_board_get_match (self->board)->assisted)
    g_string_append_printf (body, " · %s", _ ("Assisted"));
  if (details != NULL)
    g_string_append_printf (body, "%s%s",
                            body->len == 0                   ? ""
                            : self->game->shows_board_at_end ? "\n"
                                                             : " · ",
                            details);
  if (self->praise != NULL)
    g_string_append_printf (body, "\n%s", self->praise);
  caption.body = g_string_free (body, FALSE);
  return caption;
}

const char *
llk_page_get_result_prompt (LlkPage *self)
{
  if (self->cover == LLK_COVER_NONE)
    return NULL;
  return self->cover == LLK_COVER_END ? _ ("Click anywhere for a new game")
                                      : _ ("Click anywhere to continue");
}

/* Praise and a review come later than the rest, which is not said again. */
static void
announce_result (LlkPage *self)
{
  g_auto (LlkCaption) caption = llk_page_describe_result (self);
  g_autofree char *said = g_steal_pointer (&self->said_result);
  g_auto (GStrv) lines = NULL;
  g_autoptr (GString) news = g_string_new (NULL);

  self->said_result = g_strjoin ("\n", caption.title, caption.body, llk_page_get_result_prompt (self),
                                 _ ("Or press Enter"), NULL);
  lines = g_strsplit (self->said_result, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (said != NULL ? said : "", *line) == NULL)
      g_string_append_printf (news, "%s%s", news->len > 0 ? "\n" : "", *line);
  if (news->len > 0)
    llk_speaker_announce (self->speaker, news->str);
}

void
llk_page_celebrate (LlkPage *self)
{
  static const char *const sounds[] = {
    [LLK_SCENE_BETWEEN] = "stage", [LLK_SCENE_WON] = "win", [LLK_SCENE_LOST] = "lose"
  };

  g_clear_pointer (&self->said_result, g_free);
  announce_result (self);
  llk_sound_play (sounds[llk_page_get_result_scene (self)]);
}

/* Clear of the cursor is clear of the last click, and of the second half of a double-click. */
static void
place_notice_clear_of_cursor (LlkPage *self)
{
  const LlkView *view = llk_board_area_get_view (self->area);
  LlkCell cursor;
  const LlkGrid grid = view->klass->get_grid (view, &cursor);
  const LlkPoint point = llk_rect_center (llk_grid_rect (&grid, cursor.column, cursor.row));

  gtk_widget_set_valign (GTK_WIDGET (self->notice),
                         point.y > view->look.height / 2.0 ? GTK_ALIGN_START : GTK_ALIGN_END);
}

void
llk_page_show_result_card (LlkPage *self)
{
  g_auto (LlkCaption) caption = llk_page_describe_result (self);
  LlkOffer offers[LLK_MAX_OFFERS] = { { _ ("New Game"), "win.new-game" } };

  if (llk_match_can_undo (llk_board_get_match (self->board)))
    offers[1] = (LlkOffer){ _ ("Undo"), "win.undo" };
  llk_notice_show (self->notice, caption.title, offers, TRUE);
  llk_notice_set_details (self->notice, caption.body);
  place_notice_clear_of_cursor (self);
}

void
llk_page_explain (LlkPage *self, const char *text)
{
  llk_notice_show (self->notice, text, NULL, FALSE);
  place_notice_clear_of_cursor (self);
  llk_speaker_announce (self->speaker, text);
}

void
llk_page_refresh_result (LlkPage *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  if (match == NULL || !llk_status_is_over (match->summary.status))
    return;
  llk_page_update_cover (self);
  if (self->cover == LLK_COVER_NONE && gtk_widget_get_visible (GTK_WIDGET (self->notice)))
    llk_page_show_result_card (self);
  announce_result (self);
}

void
llk_page_set_praise (LlkPage *self, const char *text)
{
  g_free (self->praise);
  self->praise = g_strdup (text);
  if (self->shows_result)
    llk_page_refresh_result (self);
}

gboolean
llk_page_place_notice (LlkPage *self, GtkWidget *child, GdkRectangle *room)
{
  const LlkView *view = llk_board_area_get_view (self->area);
  LlkCell cursor;
  LlkGrid grid;
  int least = 0;

  if (child != GTK_WIDGET (self->notice) || view == NULL)
    return FALSE;
  grid = view->klass->get_grid (view, &cursor);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  *room = (GdkRectangle){ view->look.width - (int) grid.x, 0, (int) grid.x, view->look.height };
  return room->width >= MAX (least, MIN_SIDE_ROOM);
}
