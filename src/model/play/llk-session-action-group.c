#include "model/play/llk-session-action-group.h"

#include "core/llk-action.h"

#define SHOW_PAUSE_MS 550

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const char *name = g_action_get_name (G_ACTION (action));
  LlkAdvisor *advisor = llk_session_get_advisor (session);

  if (g_str_equal (name, "restart"))
    llk_session_restart (session);
  else if (g_str_equal (name, "undo"))
    llk_session_undo (session);
  else if (g_str_equal (name, "redo"))
    llk_board_redo (llk_session_get_board (session));
  else if (g_str_equal (name, "hint"))
    llk_advisor_hint (advisor);
  else if (g_str_equal (name, "rewind"))
    llk_advisor_rewind (advisor);
  else if (g_str_equal (name, "why"))
    llk_advisor_explain (advisor);
  else if (g_str_equal (name, "show-me"))
    llk_advisor_start_showing (advisor, SHOW_PAUSE_MS);
  else
    llk_session_relieve (session);
}

static void
on_pause (GSimpleAction *action, GVariant *state, gpointer session)
{
  if (g_variant_get_boolean (state))
    llk_session_pause (session);
  else
    llk_session_resume (session);
}

static void
update (GActionMap *actions, gconstpointer unused, LlkSession *session)
{
  const LlkMatch *match = llk_board_get_match (llk_session_get_board (session));
  const LlkPhase phase = llk_session_get_phase (session);
  const gboolean is_live = match != NULL && (phase == LLK_PHASE_PLAYING || phase == LLK_PHASE_COUNTDOWN);
  const gboolean may_step = is_live || (match != NULL && phase == LLK_PHASE_OVER);
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "restart", match != NULL && phase != LLK_PHASE_READY },
    { "undo", may_step && (llk_match_can_undo (match) || match->summary.can_take_back) },
    { "redo", may_step && llk_match_can_redo (match) },
    { "hint", is_live && match->summary.allows_hint },
    { "show-me", is_live && match->summary.allows_hint && match->summary.allows_undo },
    { "rewind", is_live && match->summary.allows_rewind && llk_match_can_undo (match) },
    { "why", is_live && match->summary.allows_rewind && llk_match_can_undo (match) },
    { "shuffle", is_live && match->summary.allows_shuffle },
    { "pause", is_live || phase == LLK_PHASE_PAUSED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    llk_action_set_enabled (actions, states[i].name, states[i].enabled);
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "pause")),
                             g_variant_new_boolean (phase == LLK_PHASE_PAUSED));
}

GActionMap *
llk_session_action_group_new (LlkSession *session)
{
  static const GActionEntry entries[] = {
    { "restart", on_action }, { "undo", on_action },    { "redo", on_action },
    { "hint", on_action },    { "rewind", on_action },  { "show-me", on_action },
    { "why", on_action },     { "shuffle", on_action }, { "pause", NULL, NULL, "false", on_pause },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), actions, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (update), actions, G_CONNECT_SWAPPED);
  update (actions, NULL, session);
  return actions;
}
