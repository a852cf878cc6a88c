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
  gboolean is_behind; /* the save lacks a move, and not only time */
} Autosaver;

static char *
name_slot (LlkActivity *activity)
{
  return g_strconcat (*activity->id != '\0' ? "-" : MODELESS, activity->id, NULL);
}

static char *
write_out (LlkActivity *activity)
{
  return llk_log_to_text (llk_activity_get_match (activity)->log, llk_board_get_time_ms (activity->board));
}

static void
save (gpointer data)
{
  Autosaver *self = data;
  LlkActivity *current = llk_game_manager_get_current (self->manager);
  const LlkMatch *match = llk_activity_get_match (current);
  LlkSaveStep steps[4] = { { NULL } };
  LlkSaveStep *step = steps;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->is_behind = FALSE;
  if (match == NULL)
    return;
  *step++ = (LlkSaveStep){ g_strdup (CURRENT), write_out (current) };
  (step++)->name = name_slot (current);
  if (llk_game_manager_get_previous (self->manager) == NULL)
    step->name = g_strdup (PREVIOUS);
  llk_save_files_apply (self->saves, steps, TRUE);
  if (llk_board_is_running (current->board) && llk_activity_is_worth_keeping (current, match))
    self->timeout_id = llk_clock_add_timeout (current->context->clock, CLOCK_MS, save, self);
}

/* A deal that waits behind the first screen is not worth a write. */
static void
on_changed (Autosaver *self)
{
  LlkActivity *current = llk_game_manager_get_current (self->manager);
  const LlkPhase phase = llk_session_get_phase (current->session);

  if (phase == LLK_PHASE_READY)
    return;
  if (phase != LLK_PHASE_PLAYING)
    save (self);
  else if (!self->is_behind)
    {
      self->is_behind = TRUE;
      g_clear_handle_id (&self->timeout_id, g_source_remove);
      self->timeout_id = llk_clock_add_timeout (
          current->context->clock, current->rules->real_time != NULL ? REAL_TIME_DELAY_MS : DELAY_MS, save,
          self);
    }
}

/* Both games are whole on disk at every step, so a crash anywhere loses neither. */
static void
on_set_aside (Autosaver *self, const LlkMatch *match)
{
  llk_save_files_apply (
      self->saves,
      (LlkSaveStep[]){ { g_strdup (CURRENT), llk_log_to_text (match->log, match->time_ms) },
                       { g_strdup (NEXT), write_out (llk_game_manager_get_current (self->manager)) },
                       { g_strdup (CURRENT), .target = g_strdup (PREVIOUS) },
                       { g_strdup (NEXT), .target = g_strdup (CURRENT) },
                       { NULL } },
      FALSE);
}

static void
on_switched (Autosaver *self, LlkActivity *left)
{
  const LlkMatch *match = llk_activity_get_match (left);
  char *text = match != NULL && llk_activity_is_worth_keeping (left, match) ? write_out (left) : NULL;

  llk_save_files_apply (self->saves, (LlkSaveStep[]){ { name_slot (left), text }, { NULL } }, FALSE);
  save (self);
}

/* @taken holds the text of each activity's restored game, and an earlier state of that is not resumed. Nor is
 * an earlier state of the last result: a result is recorded before its game is saved, so a crash between the
 * two leaves a game that seems unfinished. */
static gboolean
is_to_resume (LlkActivity *activity, const LlkMatch *match, const char *text, GHashTable *taken)
{
  g_autofree char *replay = NULL;

  if (!llk_activity_is_worth_keeping (activity, match)
      || llk_save_continues (g_hash_table_lookup (taken, activity), text))
    return FALSE;
  replay = llk_match_is_under_way (match) ? llk_records_file_read_last_replay (match->log->rules) : NULL;
  return !llk_save_continues (replay, text);
}

/* Gives the game manager the game in a file, unless its activity is in @taken. A game that finds no place
 * stays on disk, unless it is only an earlier state. */
static void
restore_file (Autosaver *self, const char *name, GHashTable *taken)
{
  const gboolean is_current = g_str_equal (name, CURRENT);
  const char *text = NULL;
  g_autoptr (LlkMatch) match = llk_save_files_read (self->saves, name, &text);
  LlkActivity *activity;

  if (match == NULL)
    return;
  activity = llk_game_manager_find_owner (self->manager, match->log->options);
  if (!is_to_resume (activity, match, text, taken))
    {
      if (!is_current)
        llk_save_files_apply_now (self->saves, (LlkSaveStep){ g_strdup (name) });
    }
  else if (g_hash_table_contains (taken, activity))
    llk_save_files_disown (self->saves, name);
  else
    {
      llk_game_manager_restore (self->manager, g_steal_pointer (&match), is_current);
      g_hash_table_insert (taken, activity, (gpointer) text);
      if (g_str_has_prefix (name, OTHER))
        llk_save_files_apply_now (self->saves,
                                  (LlkSaveStep){ g_strdup (name), .target = name_slot (activity) });
    }
}

/* A crash after going back can leave this file behind, when its game has been resumed or has ended. */
static void
restore_previous (Autosaver *self, GHashTable *taken)
{
  const char *text = NULL;
  g_autoptr (LlkMatch) match = llk_save_files_read (self->saves, PREVIOUS, &text);

  if (match == NULL)
    return;
  if (llk_match_is_under_way (match)
      && is_to_resume (llk_game_manager_find_owner (self->manager, match->log->options), match, text, taken))
    llk_game_manager_restore_previous (self->manager, g_steal_pointer (&match));
  else
    llk_save_files_apply_now (self->saves, (LlkSaveStep){ g_strdup (PREVIOUS) });
}

static gboolean
is_slot (Autosaver *self, const char *name)
{
  if (g_str_equal (name, MODELESS))
    return llk_game_manager_find (self->manager, "") != NULL;
  return name[0] == '-' && name[1] != '\0' && llk_game_manager_find (self->manager, name + 1) != NULL;
}

static void
restore (Autosaver *self)
{
  const int lock = llk_store_lock ();
  g_auto (GStrv) names = llk_save_files_list (self->saves);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  const gboolean cut_short = !g_strv_contains ((const char *const *) names, CURRENT);
  const char *text = NULL;
  LlkMatch *match = llk_save_files_read (self->saves, NEXT, &text);

  /* Finishes or abandons a swap that a crash cut short. */
  if (match != NULL)
    llk_save_files_apply_now (
        self->saves, (LlkSaveStep){ g_strdup (NEXT), .target = cut_short ? g_strdup (CURRENT) : NULL });
  g_clear_pointer (&match, llk_match_free);

  restore_file (self, CURRENT, taken);
  for (char **name = names; *name != NULL; name++)
    if (is_slot (self, *name))
      restore_file (self, *name, taken);
  for (char **name = names; *name != NULL; name++)
    if (g_str_has_prefix (*name, OTHER))
      restore_file (self, *name, taken);

  restore_previous (self, taken);
  if (lock >= 0)
    close (lock);
  llk_write_queue_sweep (llk_game_manager_get_rules (self->manager));
}

static void
report (gpointer manager, const char *text)
{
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
llk_autosaver_start (LlkGameManager *manager)
{
  Autosaver *self = g_new (Autosaver, 1);

  *self = (Autosaver){ manager, llk_save_files_new (llk_game_manager_get_rules (manager), report, manager) };
  g_object_set_data_full (G_OBJECT (manager), "llk-autosaver", self, autosaver_free);
  g_signal_connect_swapped (manager, "opening", G_CALLBACK (restore), self);
  g_signal_connect_swapped (manager, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (manager, "needs-saving", G_CALLBACK (save), self);
  g_signal_connect_swapped (manager, "set-aside", G_CALLBACK (on_set_aside), self);
  g_signal_connect_swapped (manager, "switched", G_CALLBACK (on_switched), self);
}
