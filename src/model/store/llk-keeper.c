#include "model/store/llk-keeper.h"

#include "core/llk-error.h"
#include "core/llk-log-text.h"
#include "core/llk-text.h"
#include "model/play/llk-import.h"
#include "model/store/llk-store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define DELAY_MS 300
#define REAL_TIME_DELAY_MS 800

/* The endings of a game's three files. NEXT exists only in the middle of a swap. */
#define CURRENT ".llk"
#define PREVIOUS "-previous.llk"
#define NEXT "-next.llk"

struct _LlkKeeper
{
  GObject parent_instance;

  LlkBoard *board;
  gboolean restoring;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkKeeper, llk_keeper, G_TYPE_OBJECT)

typedef struct
{
  const char *game;
  char *current;
  char *displaced; /* the game that has just become the previous one, or NULL */
  gboolean has_previous;
} Saving;

static char *
get_path (const char *game, const char *ending)
{
  g_autofree char *name = g_strconcat (game, ending, NULL);

  return llk_own_files_path ("saves", name, NULL);
}

static gboolean
move_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);

  return g_file_move (source, target, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL,
                      NULL, error);
}

/* Both games are whole on disk at every step, so a crash anywhere loses neither. */
static gboolean
write_saving (gpointer data, GError **error)
{
  const Saving *saving = data;
  g_autofree char *current = get_path (saving->game, CURRENT);
  g_autofree char *previous = get_path (saving->game, PREVIOUS);
  g_autofree char *next = get_path (saving->game, NEXT);

  if (saving->displaced != NULL)
    return llk_store_write_now (current, saving->displaced, error)
           && llk_store_write_now (next, saving->current, error) && move_file (current, previous, error)
           && move_file (next, current, error);

  if (!llk_store_write_now (current, saving->current, error))
    return FALSE;
  if (!saving->has_previous)
    (void) g_remove (previous);
  return TRUE;
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_free (saving->current);
  g_free (saving->displaced);
  g_free (saving);
}

static void
save (LlkKeeper *self, const LlkMatch *displaced)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  Saving *saving;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (match == NULL || self->restoring)
    return;

  saving = g_new (Saving, 1);
  *saving = (Saving){
    .game = match->log->rules->id,
    .current = llk_log_to_text (match->log, llk_board_get_time_ms (self->board)),
    .displaced = displaced != NULL ? llk_log_to_text (displaced->log, displaced->time_ms) : NULL,
    .has_previous = llk_board_can_go_back (self->board),
  };
  llk_store_run (write_saving, saving, saving_free);
}

void
llk_keeper_save (LlkKeeper *self)
{
  save (self, NULL);
}

static void
on_timeout (gpointer data)
{
  LlkKeeper *self = data;

  self->timeout_id = 0;
  llk_keeper_save (self);
}

static void
save_soon (LlkKeeper *self)
{
  if (self->timeout_id == 0 && !self->restoring)
    self->timeout_id = g_timeout_add_once (
        llk_board_get_rules (self->board)->real_time ? REAL_TIME_DELAY_MS : DELAY_MS, on_timeout, self);
}

/* A deal that waits behind the welcome screen is not worth a write. */
static void
on_changed (LlkKeeper *self, const LlkChange *change)
{
  if (change->cause != LLK_CAUSE_STARTED || !llk_board_get_paused (self->board))
    save_soon (self);
}

static void
on_paused (LlkKeeper *self)
{
  if (llk_board_get_paused (self->board))
    llk_keeper_save (self);
  else
    save_soon (self);
}

static void
put_aside (const char *game, const char *path, const GError *cause, GError **error)
{
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;

  for (guint n = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_autofree char *ending = g_strdup_printf ("-unreadable-%u.llk", n);

      g_free (aside);
      aside = get_path (game, ending);
    }

  name = g_filename_display_name (move_file (path, aside, NULL) ? aside : path);
  g_clear_error (error);
  /* Translators: the first %s is the cause, and the second a file. */
  g_set_error (error, cause->domain, cause->code,
               _ ("A saved game could not be resumed. %s. It is kept as “%s”."), cause->message, name);
}

static LlkMatch *
load (const LlkRules *rules, const char *ending, GError **error)
{
  g_autofree char *path = get_path (rules->id, ending);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LlkMatch) match = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;

  bytes = llk_file_read (path, LLK_LOG_FILE_LIMIT, &cause);
  match = bytes != NULL ? llk_import_log (bytes, &cause) : NULL;
  if (match != NULL && match->log->rules != rules)
    g_set_error_literal (&cause, LLK_FILE_ERROR, LLK_FILE_ERROR_SHAPE, _ ("It belongs to another game"));
  if (cause != NULL)
    {
      put_aside (rules->id, path, cause, error);
      return NULL;
    }
  return llk_match_is_under_way (match) ? g_steal_pointer (&match) : NULL;
}

/* Finishes or abandons a swap that a crash cut short. */
static void
recover (const char *game)
{
  g_autofree char *current = get_path (game, CURRENT);
  g_autofree char *next = get_path (game, NEXT);

  if (g_file_test (current, G_FILE_TEST_EXISTS))
    (void) g_remove (next);
  else
    (void) g_rename (next, current);
}

gboolean
llk_keeper_restore (LlkKeeper *self, GError **error)
{
  const LlkRules *rules = llk_board_get_rules (self->board);
  GError *problem = NULL;
  LlkMatch *previous;
  LlkMatch *current;

  recover (rules->id);
  previous = load (rules, PREVIOUS, &problem);
  current = load (rules, CURRENT, &problem);

  self->restoring = TRUE;
  llk_board_set_previous (self->board, previous);
  if (current != NULL)
    llk_board_start (self->board, current);
  self->restoring = FALSE;

  if (problem != NULL)
    g_propagate_error (error, problem);
  return problem == NULL;
}

static void
llk_keeper_finalize (GObject *object)
{
  LlkKeeper *self = LLK_KEEPER (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_object_unref (self->board);
  G_OBJECT_CLASS (llk_keeper_parent_class)->finalize (object);
}

static void
llk_keeper_class_init (LlkKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_keeper_finalize;
}

static void
llk_keeper_init (LlkKeeper *self)
{
}

LlkKeeper *
llk_keeper_new (LlkBoard *board)
{
  LlkKeeper *self = g_object_new (LLK_TYPE_KEEPER, NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "noted", G_CALLBACK (save_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "set-aside", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::paused", G_CALLBACK (on_paused), self, G_CONNECT_SWAPPED);
  return self;
}
