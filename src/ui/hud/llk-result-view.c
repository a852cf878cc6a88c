#include "ui/hud/llk-result-view.h"

#include "core/llk-text.h"
#include "core/text/llk-menu-item.h"
#include "model/activities/llk-level-progress.h"

#include <glib/gi18n.h>

#define STANDING_WAIT_MS 400

struct _LlkResultView
{
  GObject parent_instance;

  LlkActivity *activity;
  const LlkGame *game;
  LlkBoardPane *pane;
  LlkOverlay *overlay;
  LlkBottomBar *bar;

  char *spoken; /* what has been said of the current result */
  LlkOffer suggestion;
  guint timeout_id; /* while the lines that depend on the records wait for them */
};

G_DEFINE_FINAL_TYPE (LlkResultView, llk_result_view, G_TYPE_OBJECT)

/* With its name; or NULL. */
static char *
describe_figure (const LlkResultView *self, const char *figure)
{
  const gboolean by_score = llk_board_get_match (self->activity->board)->summary.ranking == LLK_RANK_BY_SCORE;

  if (figure == NULL)
    return NULL;
  return LLK_JOIN (": ", by_score ? _ ("Score") : _ ("Time"), figure);
}

/* Speaks only the lines that are new, such as a review that arrives after the result. */
static void
announce (LlkResultView *self, const LlkCard *card, const char *body)
{
  g_autofree char *figure = describe_figure (self, card->figure);
  /* Translators: %s is the label of a button. */
  g_autofree char *prompt = g_strdup_printf (_ ("Press Enter for “%s”"), card->main.label);
  g_autofree char *said = g_steal_pointer (&self->spoken);
  g_autoptr (GString) news = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  self->spoken =
      LLK_JOIN ("\n", card->title, body, figure, card->verdict, card->fact, self->suggestion.label, prompt);
  lines = g_strsplit (self->spoken, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (said != NULL ? said : "", *line) == NULL)
      g_string_append_printf (news, "%s%s", news->len > 0 ? "\n" : "", *line);
  if (news->len > 0)
    llk_message_bar_announce (((LlkHudWidget *) self->bar)->messages, news->str);
}

static LlkResultText
make_text (LlkResultView *self)
{
  const LlkMatch *match = llk_board_get_match (self->activity->board);
  const guint combo =
      self->game->count_combo != NULL ? self->game->count_combo (match->state, match->log) : 0;

  return llk_result_text_make (self->activity, combo, self->suggestion);
}

/* NULL between two stages. Its last item shows every figure, including those that the result leaves out. */
static GMenuModel *
make_menu (const LlkResultView *self, const LlkResultText *text, const LlkCaption *caption)
{
  g_autofree char *figure = describe_figure (self, text->figure);
  g_autofree char *facts = llk_result_text_join_facts (text);
  g_autofree char *details =
      LLK_JOIN ("\n", caption->title, caption->body, figure, text->verdict, facts, caption->details);
  GMenu *menu;

  if (text->more[0].label == NULL)
    return NULL;
  menu = g_menu_new ();
  for (int i = 0; i < LLK_MAX_MORE_OFFERS && text->more[i].label != NULL; i++)
    g_menu_append (menu, text->more[i].label, text->more[i].action);
  llk_menu_add (menu, _ ("Details"), "win.read", g_variant_new_string (details));
  return G_MENU_MODEL (menu);
}

/* A result with a figure keeps a line for the verdict and one for the fact, so that nothing moves when they
 * arrive. */
static void
fill_lines (LlkCard *card, const LlkResultText *text, gboolean is_settled)
{
  if (text->figure == NULL)
    {
      card->verdict = text->verdict;
      card->fact = llk_result_text_get_fact (text);
      return;
    }
  card->verdict = card->fact = "";
  if (is_settled && text->verdict != NULL)
    card->verdict = text->verdict;
  if (is_settled && llk_result_text_get_fact (text) != NULL)
    card->fact = llk_result_text_get_fact (text);
}

static void
show (LlkResultView *self)
{
  const gboolean is_settled =
      self->timeout_id == 0 || llk_session_get_standing (self->activity->session)->is_final;
  g_auto (LlkCaption) caption =
      self->game->describe_scene (llk_board_pane_get_view (self->pane), llk_hud_get_scene (self->activity));
  g_auto (LlkResultText) text = make_text (self);
  g_autoptr (GMenuModel) menu = NULL;
  LlkCard card;

  if (text.title != NULL)
    llk_text_replace (&caption.title, g_strdup (text.title));
  if (text.n_stars > 0)
    llk_text_replace (&caption.spoken, llk_level_progress_describe_stars (text.n_stars, LLK_MAX_STARS));
  menu = make_menu (self, &text, &caption);
  card = (LlkCard){ caption.title,     caption.body,          text.figure, .celebrates = text.celebrates,
                    .main = text.main, .second = text.second, .menu = menu };
  fill_lines (&card, &text, is_settled);
  if (llk_hud_shows_overlay (self->activity))
    llk_overlay_show (self->overlay, &card, _ ("Result"));
  else
    llk_bottom_bar_show_result (self->bar, &card);
  if (is_settled)
    announce (self, &card, caption.spoken != NULL ? caption.spoken : caption.body);
}

static void
update (LlkResultView *self)
{
  if (llk_hud_has_result (self->activity))
    show (self);
}

static void
stop_waiting (gpointer data)
{
  LLK_RESULT_VIEW (data)->timeout_id = 0;
  update (data);
}

static void
reset (LlkResultView *self)
{
  g_clear_pointer (&self->spoken, g_free);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->suggestion = (LlkOffer){ NULL };
}

static void
on_changed (LlkResultView *self, const LlkChange *change)
{
  reset (self);
  if (llk_session_get_phase (self->activity->session) == LLK_PHASE_OVER)
    {
      const LlkOffer harder = self->game->suggest (change->options);

      if (llk_result_text_claim_suggestion (self->activity, harder))
        self->suggestion = (LlkOffer){ _ (harder.label), harder.action };
      /* The speech waits too, since a second utterance would interrupt the first. */
      self->timeout_id = g_timeout_add_once (STANDING_WAIT_MS, stop_waiting, self);
    }
  update (self);
}

static void
llk_result_view_dispose (GObject *object)
{
  reset (LLK_RESULT_VIEW (object));
  G_OBJECT_CLASS (llk_result_view_parent_class)->dispose (object);
}

static void
llk_result_view_class_init (LlkResultViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_result_view_dispose;
}

static void
llk_result_view_init (LlkResultView *self)
{
}

LlkResultView *
llk_result_view_new (LlkActivity *activity, LlkBoardPane *pane, LlkOverlay *overlay, LlkBottomBar *bar)
{
  LlkResultView *self = g_object_new (LLK_TYPE_RESULT_VIEW, NULL);

  self->activity = activity;
  self->game = llk_hud_get_game (activity);
  self->pane = pane;
  self->overlay = overlay;
  self->bar = bar;
  g_signal_connect_object (activity->session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (activity->session, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_session_get_advisor (activity->session), "answered", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return self;
}
