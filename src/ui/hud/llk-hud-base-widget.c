#include "ui/hud/llk-hud-base-widget.h"

#include "games/llk-game-descriptions.h"
#include "ui/system/llk-widget-utils.h"

G_DEFINE_ABSTRACT_TYPE (LlkHudWidget, llk_hud_widget, GTK_TYPE_WIDGET)

enum
{
  PROP_ACTIVITY = 1,
  PROP_PANE,
  PROP_MESSAGES
};

const LlkGame *
llk_hud_get_game (LlkActivity *activity)
{
  const LlkGame *const *game = llk_game_descriptions;

  while ((*game)->rules != activity->rules)
    game++;
  return *game;
}

gboolean
llk_hud_shows_overlay (LlkActivity *activity)
{
  const LlkPhase phase = llk_session_get_shown_phase (activity->session);

  if (phase == LLK_PHASE_OVER)
    return !llk_hud_get_game (activity)->shows_board_at_end;
  return phase != LLK_PHASE_PLAYING && phase != LLK_PHASE_COUNTDOWN;
}

gboolean
llk_hud_shows_controls (LlkActivity *activity)
{
  return !llk_hud_shows_overlay (activity)
         || llk_session_get_shown_phase (activity->session) == LLK_PHASE_PAUSED;
}

gboolean
llk_hud_is_stuck (LlkActivity *activity)
{
  return llk_activity_get_match (activity) != NULL && !llk_hud_shows_overlay (activity)
         && llk_session_waits_for_relief (activity->session);
}

gboolean
llk_hud_has_result (LlkActivity *activity)
{
  return llk_session_get_shown_phase (activity->session) >= LLK_PHASE_BETWEEN;
}

LlkResultText
llk_hud_get_result (LlkActivity *activity)
{
  if (!llk_hud_has_result (activity))
    return (LlkResultText){ NULL };
  return llk_result_text_make (activity, 0, (LlkOffer){ NULL });
}

LlkScene
llk_hud_get_scene (LlkActivity *activity)
{
  LlkStatus status;

  if (llk_session_get_shown_phase (activity->session) == LLK_PHASE_PAUSED)
    return LLK_SCENE_PAUSED;
  if (!llk_hud_has_result (activity))
    return llk_session_has_card (activity->session) ? LLK_SCENE_START : LLK_SCENE_WELCOME;
  status = llk_board_get_match (activity->board)->summary.status;
  if (status == LLK_STATUS_BETWEEN)
    return LLK_SCENE_BETWEEN;
  return status == LLK_STATUS_WON ? LLK_SCENE_WON : LLK_SCENE_LOST;
}

LlkComboReading
llk_hud_read_combo (const LlkHudWidget *hud)
{
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  LlkCombo combo;

  if (view == NULL || hud->game->get_combo == NULL)
    return (LlkComboReading){ 0 };
  combo = hud->game->get_combo (view);
  return (LlkComboReading){ combo.count, combo.until_ms - view->time_ms, combo.window_ms, view->is_running,
                            view->look.pace > 0 };
}

static void
set_activity (LlkHudWidget *self, LlkActivity *activity)
{
  const LlkHudWidgetClass *klass = G_TYPE_INSTANCE_GET_CLASS (self, LLK_TYPE_HUD_WIDGET, LlkHudWidgetClass);

  self->activity = g_object_ref (activity);
  self->game = llk_hud_get_game (activity);
  g_signal_connect_object (activity->session, "changed", G_CALLBACK (klass->update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (activity->session, "notify::phase", G_CALLBACK (klass->update), self,
                           G_CONNECT_SWAPPED);
  if (klass->setup != NULL)
    klass->setup (self);
  klass->update (self);
}

static void
llk_hud_widget_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LlkHudWidget *self = (LlkHudWidget *) object;

  if (id == PROP_ACTIVITY)
    set_activity (self, g_value_get_object (value));
  else if (id == PROP_PANE)
    self->pane = g_value_get_object (value);
  else
    self->messages = g_value_get_object (value);
}

static void
llk_hud_widget_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LlkHudWidget *self = (LlkHudWidget *) object;

  if (id == PROP_ACTIVITY)
    g_value_set_object (value, self->activity);
  else if (id == PROP_PANE)
    g_value_set_object (value, self->pane);
  else
    g_value_set_object (value, self->messages);
}

static void
llk_hud_widget_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (llk_hud_widget_parent_class)->dispose (object);
  g_clear_object (&((LlkHudWidget *) object)->activity);
}

static void
llk_hud_widget_class_init (LlkHudWidgetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = llk_hud_widget_set_property;
  object_class->get_property = llk_hud_widget_get_property;
  object_class->dispose = llk_hud_widget_dispose;
  g_object_class_install_property (object_class, PROP_ACTIVITY,
                                   g_param_spec_object ("activity", NULL, NULL, LLK_TYPE_ACTIVITY, flags));
  g_object_class_install_property (object_class, PROP_PANE,
                                   g_param_spec_object ("pane", NULL, NULL, LLK_TYPE_BOARD_PANE, flags));
  g_object_class_install_property (object_class, PROP_MESSAGES,
                                   g_param_spec_object ("messages", NULL, NULL, LLK_TYPE_MESSAGE_BAR, flags));
}

static void
llk_hud_widget_init (LlkHudWidget *self)
{
}
