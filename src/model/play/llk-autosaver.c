#include "model/play/llk-autosaver.h"

#include "core/llk-log-text.h"
#include "model/store/llk-records-file.h"
#include "model/store/llk-save-comparison.h"
#include "model/store/llk-save-files.h"
#include "model/store/llk-write-queue.h"

#define DELAY_MS 300
#define REAL_TIME_DELAY_MS 800
#define CLOCK_MS 4000 /* how far a saved clock may fall behind */

/* NEXT exists only in the middle of a swap. */
#define CURRENT ""
#define PREVIOUS "-previous"
#define NEXT "-next"
#define OTHER "-other-"
#define MODELESS "-main"

typedef struct
{
  LlkGameManager *manager;
  LlkSaveFiles *saves;
  guint timeout_id;
  gboolean is_behind; /* by more than time */
} Autosaver;

static char *
name_slot (const char *mode)
{
  return g_strconcat (*mode != '\0' ? "-" : MODELESS, mode, NULL);
}

static char *
write_out (LlkSession *session)
{
  LlkBoard *board = llk_session_get_board (session);

  return llk_log_to_text (llk_board_get_match (board)->log, llk_board_get_time_ms (board));
}

static void
save (gpointer data)
{
  Autosaver *self = data;
  LlkSession *session = llk_game_manager_get_session (self->manager);
  LlkBoard *board = llk_session_get_board (session);
  LlkSaveStep steps[4] = { { NULL } };
  LlkSaveStep *step = steps;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->is_behind = FALSE;
  if (llk_board_get_match (board) == NULL)
    return;
  *step++ = (LlkSaveStep){ g_strdup (CURRENT), write_out (session) };
  (step++)->name = name_slot (llk_session_get_mode (session));
  if (llk_game_manager_get_previous (self->manager) == NULL)
    step->name = g_strdup (PREVIOUS);
  llk_save_files_take (self->saves, steps, TRUE);
  if (llk_board_is_running (board) && llk_match_is_worth_keeping (llk_board_get_match (board)))
    self->timeout_id = g_timeout_add_once (CLOCK_MS, save, self);
}

/* A deal that waits behind the first screen is not worth a write. */
static void
on_changed (Autosaver *self)
{
  LlkSession *session = llk_game_manager_get_session (self->manager);
  const LlkPhase phase = llk_session_get_phase (session);

  if (phase == LLK_PHASE_READY)
    return;
  if (phase != LLK_PHASE_PLAYING)
    save (self);
  else if (!self->is_behind)
    {
      self->is_behind = TRUE;
      g_clear_handle_id (&self->timeout_id, g_source_remove);
      self->timeout_id = g_timeout_add_once (
          llk_game_manager_get_rules (self->manager)->real_time ? REAL_TIME_DELAY_MS : DELAY_MS, save, self);
    }
}

/* Both games are whole on disk at every step, so a crash anywhere loses neither. */
static void
on_set_aside (Autosaver *self, const LlkMatch *match)
{
  llk_save_files_take (
      self->saves,
      (LlkSaveStep[]){ { g_strdup (CURRENT), llk_log_to_text (match->log, match->time_ms) },
                       { g_strdup (NEXT), write_out (llk_game_manager_get_session (self->manager)) },
                       { g_strdup (CURRENT), .target = g_strdup (PREVIOUS) },
                       { g_strdup (NEXT), .target = g_strdup (CURRENT) },
                       { NULL } },
      FALSE);
}

static void
on_switched (Autosaver *self, LlkSession *left)
{
  const LlkMatch *match = llk_board_get_match (llk_session_get_board (left));
  char *text = match != NULL && llk_match_is_worth_keeping (match) ? write_out (left) : NULL;

  llk_save_files_take (self->saves,
                       (LlkSaveStep[]){ { name_slot (llk_session_get_mode (left)), text }, { NULL } }, FALSE);
  save (self);
}

/* A result is recorded before its game is saved, so a crash between the two leaves a game that seems
 * unfinished. */
static gboolean
is_to_resume (const LlkMatch *match, const char *text)
{
  g_autofree char *replay = NULL;

  if (!llk_match_is_worth_keeping (match))
    return FALSE;
  replay = llk_match_is_under_way (match) ? llk_records_file_read_last_replay (match->log->rules) : NULL;
  return !llk_save_continues (replay, text);
}

/* Gives the game manager the game in a file, unless its mode is among the @taken, which holds each one's
 * text. A game that finds no place stays on disk, unless it is only an earlier state. */
static void
restore_file (Autosaver *self, const char *name, GHashTable *taken)
{
  const gboolean in_hand = g_str_equal (name, CURRENT);
  const char *text = NULL;
  g_autoptr (LlkMatch) match = llk_save_files_read (self->saves, name, &text);
  const char *mode = match != NULL ? llk_match_get_mode (match) : NULL;

  if (match == NULL)
    return;
  if (llk_save_continues (g_hash_table_lookup (taken, mode), text) || !is_to_resume (match, text))
    {
      if (!in_hand)
        llk_save_files_take_now (self->saves, (LlkSaveStep){ g_strdup (name) });
    }
  else if (g_hash_table_contains (taken, mode))
    llk_save_files_disown (self->saves, name);
  else
    {
      llk_game_manager_restore (self->manager, g_steal_pointer (&match), in_hand);
      g_hash_table_insert (taken, (gpointer) mode, (gpointer) text);
      if (g_str_has_prefix (name, OTHER))
        llk_save_files_take_now (self->saves, (LlkSaveStep){ g_strdup (name), .target = name_slot (mode) });
    }
}

static gboolean
is_slot (const LlkRules *rules, const char *name)
{
  if (rules->modes == NULL && g_str_equal (name, MODELESS))
    return TRUE;
  return *name == '-'
         && (g_str_equal (name + 1, LLK_MODE_RACE)
             || (rules->modes != NULL && g_strv_contains (rules->modes, name + 1)));
}

static void
restore (Autosaver *self)
{
  const LlkRules *rules = llk_game_manager_get_rules (self->manager);
  const int lock = llk_store_lock ();
  g_auto (GStrv) names = llk_save_files_list (self->saves);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  const gboolean cut_short = !g_strv_contains ((const char *const *) names, CURRENT);
  const char *text = NULL;
  LlkMatch *match = llk_save_files_read (self->saves, NEXT, &text);

  /* Finishes or abandons a swap that a crash cut short. */
  if (match != NULL)
    llk_save_files_take_now (
        self->saves, (LlkSaveStep){ g_strdup (NEXT), .target = cut_short ? g_strdup (CURRENT) : NULL });
  g_clear_pointer (&match, llk_match_free);

  restore_file (self, CURRENT, taken);
  for (char **name = names; *name != NULL; name++)
    if (is_slot (rules, *name))
      restore_file (self, *name, taken);
  for (char **name = names; *name != NULL; name++)
    if (g_str_has_prefix (*name, OTHER))
      restore_file (self, *name, taken);

  /* A crash while going back leaves the game in both places. */
  match = llk_save_files_read (self->saves, PREVIOUS, &text);
  if (match != NULL && llk_match_is_under_way (match)
      && !llk_save_continues (g_hash_table_lookup (taken, llk_match_get_mode (match)), text))
    llk_game_manager_restore_previous (self->manager, g_steal_pointer (&match));
  g_clear_pointer (&match, llk_match_free);
  if (lock >= 0)
    close (lock);
  llk_store_sweep (rules);
}

static void
report (gpointer manager, const char *text)
{
  g_printerr ("%s\n", text);
  g_signal_emit_by_name (manager, "problem", text);
}

static void
autosaver_free (gpointer data)
{
  Autosaver *self = data;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  llk_save_files_free (self->saves);
  g_free (self);
}

void
llk_autosaver_attach (LlkGameManager *manager)
{
  Autosaver *self = g_new (Autosaver, 1);

  *self = (Autosaver){ manager, llk_save_files_new (llk_game_manager_get_rules (manager), report, manager) };
  g_object_set_data_full (G_OBJECT (manager), "llk-autosaver", self, autosaver_free);
  g_signal_connect_swapped (manager, "opening", G_CALLBACK (restore), self);
  g_signal_connect_swapped (manager, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (manager, "set-aside", G_CALLBACK (on_set_aside), self);
  g_signal_connect_swapped (manager, "switched", G_CALLBACK (on_switched), self);
}
