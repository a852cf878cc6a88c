#include "model/store/llk-save-files.h"

#include "core/llk-data-folder.h"
#include "core/llk-file.h"
#include "core/llk-log-text.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-save-comparison.h"
#include "model/store/llk-write-queue.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _LlkSaveFiles
{
  const LlkRules *game;
  GHashTable *known; /* each file's text, by its path */
  void (*report) (gpointer data, const char *text);
  gpointer report_data;
  GAsyncQueue *news;
  gint n_news; /* orders each hand-over for ThreadSanitizer */
};

typedef struct
{
  LlkSaveFiles *saves;
  GArray *steps; /* LlkSaveStep, those still to take */
  gboolean is_plain;
} Saving;

LlkSaveFiles *
llk_save_files_new (const LlkRules *game, void (*report) (gpointer data, const char *text), gpointer data)
{
  return g_memdup2 (&(LlkSaveFiles){ game, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                                     report, data, g_async_queue_new_full (g_free) },
                    sizeof (LlkSaveFiles));
}

void
llk_save_files_free (LlkSaveFiles *saves)
{
  llk_write_queue_abandon (saves->game);
  while (g_idle_remove_by_data (saves))
    continue;
  g_async_queue_unref (saves->news);
  g_hash_table_unref (saves->known);
  g_free (saves);
}

static gboolean
deliver (gpointer data)
{
  LlkSaveFiles *self = data;
  g_autofree char *text = g_async_queue_pop (self->news);

  g_atomic_int_add (&self->n_news, -1);
  self->report (self->report_data, text);
  return G_SOURCE_REMOVE;
}

/* Takes @text. */
static void
tell (LlkSaveFiles *self, char *text)
{
  g_atomic_int_inc (&self->n_news);
  g_async_queue_push (self->news, text);
  g_idle_add (deliver, self);
}

static char *
get_path (const LlkSaveFiles *self, const char *name, guint number)
{
  g_autofree char *file = number > 0 ? g_strdup_printf ("%s%s-%u.llk", self->game->id, name, number)
                                     : g_strconcat (self->game->id, name, ".llk", NULL);

  return llk_data_folder_path ("saves", file, NULL);
}

GStrv
llk_save_files_list (const LlkSaveFiles *saves)
{
  g_autofree char *folder = llk_data_folder_path ("saves", NULL);
  g_auto (GStrv) files = llk_folder_list (folder, G_FILE_TEST_IS_REGULAR, G_MAXINT, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **file = files; *file != NULL; file++)
    if (g_str_has_prefix (*file, saves->game->id) && g_str_has_suffix (*file, ".llk"))
      {
        *strrchr (*file, '.') = '\0';
        g_strv_builder_add (names, *file + strlen (saves->game->id));
      }
  return g_strv_builder_end (names);
}

static char *
to_text (GBytes *bytes)
{
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return g_strndup (data, size);
}

static char *
read_text (const char *path)
{
  g_autoptr (GBytes) bytes = llk_store_read (path, LLK_LOG_FILE_LIMIT, NULL);

  return to_text (bytes);
}

static void
tell_unreadable (LlkSaveFiles *self, const char *kept_as, const GError *cause)
{
  g_autofree char *details = llk_store_describe_unreadable (kept_as, cause);

  tell (self, g_strjoin ("\n", _ ("A saved game could not be resumed."), details, NULL));
}

/* Returns the game in @bytes, if it is one of this game. */
static LlkMatch *
parse (const LlkSaveFiles *self, GBytes *bytes, GError **error)
{
  g_autoptr (LlkMatch) match = llk_import_log (bytes, error);

  if (match != NULL && match->log->rules != self->game)
    {
      llk_file_fail (error, LLK_FILE_ERROR_SHAPE, "%s", _ ("It belongs to another game"));
      return NULL;
    }
  return g_steal_pointer (&match);
}

LlkMatch *
llk_save_files_read (LlkSaveFiles *saves, const char *name, const char **text)
{
  g_autofree char *path = get_path (saves, name, 0);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LlkMatch) match = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;
  bytes = llk_file_read (path, LLK_LOG_FILE_LIMIT, &cause);
  match = bytes != NULL ? parse (saves, bytes, &cause) : NULL;
  if (match == NULL)
    {
      g_autofree char *aside = llk_store_put_aside (saves->game->id, path, NULL);

      tell_unreadable (saves, aside != NULL ? aside : path, cause);
      return NULL;
    }
  *text = to_text (bytes);
  g_hash_table_insert (saves->known, g_steal_pointer (&path), (gpointer) *text);
  return g_steal_pointer (&match);
}

void
llk_save_files_disown (LlkSaveFiles *saves, const char *name)
{
  g_autofree char *path = get_path (saves, name, 0);

  g_hash_table_remove (saves->known, path);
}

/* Moves another instance's game out of the way. A later state of it takes the same file. */
static gboolean
move_theirs (LlkSaveFiles *self, const char *path, const char *theirs, GError **error)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *aside = get_path (self, "-other", n);
      g_autofree char *there = read_text (aside);
      g_autofree char *shown = g_filename_display_name (aside);

      if (there == NULL ? g_file_test (aside, G_FILE_TEST_EXISTS) : !llk_save_continues (theirs, there))
        continue;
      if (!llk_store_move (path, aside, error))
        return FALSE;
      if (there == NULL)
        tell (self, g_strdup_printf (_ ("Another window is playing too. Its game is kept as “%s”."), shown));
      return TRUE;
    }
}

/* Whether another instance has written the step's file, and the step has nothing new to put there. */
static gboolean
is_outdone (const LlkSaveFiles *self, const LlkSaveStep *step)
{
  g_autofree char *path = get_path (self, step->name, 0);
  g_autofree char *there = step->text != NULL ? read_text (path) : NULL;
  const char *known = g_hash_table_lookup (self->known, path);

  return there != NULL && g_strcmp0 (there, known) != 0
         && (llk_save_continues (known, step->text)
             || (llk_save_holds_play (there) && !llk_save_holds_play (step->text)));
}

/* Moves aside a file that this instance did not write and cannot read, so that it is not overwritten. */
static gboolean
keep_unreadable (LlkSaveFiles *self, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LlkMatch) match = NULL;
  g_autofree char *text = NULL;
  g_autofree char *aside = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  bytes = llk_file_read (path, LLK_LOG_FILE_LIMIT, &cause);
  text = to_text (bytes);
  if (text != NULL && g_strcmp0 (text, g_hash_table_lookup (self->known, path)) == 0)
    return TRUE;
  match = bytes != NULL ? parse (self, bytes, &cause) : NULL;
  if (match != NULL)
    return TRUE;
  aside = llk_store_put_aside (self->game->id, path, error);
  if (aside != NULL)
    tell_unreadable (self, aside, cause);
  return aside != NULL;
}

static gboolean
take_step (LlkSaveFiles *self, const LlkSaveStep *step, GError **error)
{
  g_autofree char *source = get_path (self, step->name, 0);
  g_autofree char *path = get_path (self, step->target != NULL ? step->target : step->name, 0);
  g_autofree char *there = read_text (path);
  const char *known = g_hash_table_lookup (self->known, path);
  const char *text = step->target != NULL ? g_hash_table_lookup (self->known, source) : step->text;
  const gboolean is_theirs = there != NULL && g_strcmp0 (there, known) != 0;

  if (is_theirs && text == NULL)
    return TRUE;
  if (is_theirs && llk_save_holds_play (there) && !llk_save_continues (text, there)
      && !move_theirs (self, path, there, error))
    return FALSE;

  if (text == NULL)
    (void) g_unlink (path);
  else if (!(step->target != NULL && llk_store_move (source, path, NULL))
           && !llk_store_write (path, text, error))
    return FALSE;
  g_hash_table_insert (self->known, g_steal_pointer (&path), g_strdup (text));
  return TRUE;
}

static void
clear_step (gpointer data)
{
  LlkSaveStep *step = data;

  g_free (step->name);
  g_free (step->text);
  g_free (step->target);
}

void
llk_save_files_apply_now (LlkSaveFiles *saves, LlkSaveStep step)
{
  take_step (saves, &step, NULL);
  clear_step (&step);
}

static gboolean
run_saving (gpointer data, GError **error)
{
  const Saving *saving = data;

  for (guint i = 0; i < saving->steps->len; i++)
    {
      const LlkSaveStep *step = &g_array_index (saving->steps, LlkSaveStep, i);
      g_autofree char *path = get_path (saving->saves, step->target != NULL ? step->target : step->name, 0);

      if (!keep_unreadable (saving->saves, path, error))
        return FALSE;
    }
  if (saving->is_plain && is_outdone (saving->saves, &g_array_index (saving->steps, LlkSaveStep, 0)))
    return TRUE;
  while (saving->steps->len > 0
         && take_step (saving->saves, &g_array_index (saving->steps, LlkSaveStep, 0), error))
    g_array_remove_index (saving->steps, 0);
  return saving->steps->len == 0;
}

static void
saving_free (gpointer data)
{
  g_array_unref (((Saving *) data)->steps);
  g_free (data);
}

static void
list_games (gconstpointer data, GPtrArray *texts)
{
  const GArray *steps = ((const Saving *) data)->steps;

  for (guint i = 0; i < steps->len; i++)
    {
      const char *text = g_array_index (steps, LlkSaveStep, i).text;

      if (text != NULL && llk_save_holds_play (text))
        g_ptr_array_add (texts, g_strdup (text));
    }
}

void
llk_save_files_apply (LlkSaveFiles *saves, const LlkSaveStep *steps, gboolean is_plain)
{
  static const LlkWriteTaskKind plain = { "saves",     N_ ("the game in progress"),
                                          TRUE,        run_saving,
                                          saving_free, list_games };
  static const LlkWriteTaskKind other = { "saves",    N_ ("previous games"), FALSE,
                                          run_saving, saving_free,           list_games };
  const Saving saving = { saves, g_array_new (FALSE, FALSE, sizeof (LlkSaveStep)), is_plain };

  g_array_set_clear_func (saving.steps, clear_step);
  for (; steps->name != NULL; steps++)
    g_array_append_val (saving.steps, *steps);
  llk_write_queue_run (is_plain ? &plain : &other, saves->game, g_memdup2 (&saving, sizeof saving));
}
