#include "model/store/llk-progress.h"

#include "core/llk-data-folder.h"
#include "core/llk-text.h"
#include "games/llk-games.h"
#include "model/store/llk-key-file.h"
#include "model/store/llk-write-queue.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define HEAD_GROUP "progress"
#define VERSION 1
#define FILE_LIMIT (16UL * 1024 * 1024)
#define LIST_LIMIT 400

/* They are read and written in this order. */
static const char *const copies[] = { "progress.ini", "progress-spare.ini" };

typedef struct
{
  LlkProgressChange func; /* or NULL for no change */
  LlkProgressGroup group; /* without its file */
  GVariant *arguments;
} Change;

struct _LlkProgress
{
  GObject parent_instance;

  GKeyFile *file;
  GStatBuf status; /* of the first copy, when it was read */
  Change import;
  gint n_unwritten;
};

G_DEFINE_FINAL_TYPE (LlkProgress, llk_progress, G_TYPE_OBJECT)

typedef struct
{
  LlkProgress *progress;
  Change change;
  char *text; /* the progress in memory, for when no copy on disk can be read */
} Write;

static gboolean
holds_numbers (GKeyFile *file, const char *group, const char *key)
{
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (file, group, key, &length, NULL);

  for (gsize i = 0; i < length; i++)
    if (numbers[i] < 0)
      return FALSE;
  return length > 0;
}

static gboolean
is_short_list (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *value = g_key_file_get_value (file, group, key, NULL);
  g_auto (GStrv) words = g_strsplit (value, ";", 2 * LIST_LIMIT);

  return g_strv_length (words) < 2 * LIST_LIMIT;
}

static gboolean
check_group (GKeyFile *file, const char *group, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    if (!is_short_list (file, group, *key)
        || (!g_str_has_suffix (*key, "-list") && !holds_numbers (file, group, *key)))
      {
        g_autofree char *shown = llk_text_excerpt (*key);

        return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The value of “%s” is damaged"), shown);
      }
  return TRUE;
}

GKeyFile *
llk_progress_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = llk_key_file_parse (bytes, HEAD_GROUP, VERSION, error);
  g_auto (GStrv) groups = file != NULL ? g_key_file_get_groups (file, NULL) : NULL;

  for (char **group = groups; group != NULL && *group != NULL; group++)
    if (!check_group (file, *group, error))
      return NULL;
  return g_steal_pointer (&file);
}

/* Returns NULL, with no error, for a file that is absent. */
static GKeyFile *
read_copy (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  bytes = llk_store_read (path, FILE_LIMIT, error);
  return bytes != NULL ? llk_progress_parse (bytes, error) : NULL;
}

/* Returns the first good copy, or NULL. Damaged copies are put aside, and described in @problems. If one
 * cannot be moved, @error is set. */
static GKeyFile *
read_copies (GString *problems, GError **error)
{
  GKeyFile *good = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *path = llk_data_folder_path (LLK_PROGRESS_FOLDER, copies[i], NULL);
      g_autoptr (GError) cause = NULL;
      g_autoptr (GKeyFile) file = read_copy (path, &cause);
      g_autofree char *aside = NULL;
      g_autofree char *details = NULL;

      if (good == NULL)
        good = g_steal_pointer (&file);
      if (cause == NULL)
        continue;
      aside = llk_store_put_aside ("progress", path, *error == NULL ? error : NULL);
      details = llk_store_describe_unreadable (aside != NULL ? aside : path, cause);
      g_string_append_printf (problems, "\n%s", details);
    }
  return good;
}

static void
apply (const Change *change, GKeyFile *file)
{
  LlkProgressGroup group = change->group;

  group.file = file;
  if (change->func != NULL)
    change->func (&group, change->arguments);
}

/* Starts from what is on disk now, since another instance may have written too. */
static gboolean
write_change (gpointer data, GError **error)
{
  const Write *write = data;
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GKeyFile) file = read_copies (problems, &cause);
  g_autofree char *merged = NULL;

  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (file != NULL)
    {
      apply (&write->progress->import, file);
      apply (&write->change, file);
      merged = llk_key_file_to_text (file);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *path = llk_data_folder_path (LLK_PROGRESS_FOLDER, copies[i], NULL);

      if (!llk_store_write (path, merged != NULL ? merged : write->text, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
try_writing (gpointer write, GError **error)
{
  write_change (write, NULL);
  return TRUE;
}

static void
write_free (gpointer data)
{
  Write *write = data;

  g_atomic_int_add (&write->progress->n_unwritten, -1);
  g_object_unref (write->progress);
  g_clear_pointer (&write->change.arguments, g_variant_unref);
  g_free (write->text);
  g_free (write);
}

/* Takes @change. With none, the copies are only brought up to date, and a failure loses nothing. */
static void
queue_write (LlkProgress *self, Change change)
{
  static const LlkWriteTaskKind needed = { LLK_PROGRESS_FOLDER, N_ ("Progress"), .run = write_change,
                                           .free = write_free };
  static const LlkWriteTaskKind optional = { LLK_PROGRESS_FOLDER, .run = try_writing, .free = write_free };
  const Write write = { g_object_ref (self), change, llk_key_file_to_text (self->file) };

  g_atomic_int_inc (&self->n_unwritten);
  if (change.func != NULL)
    llk_write_queue_run (&needed, change.group.game, g_memdup2 (&write, sizeof write));
  else
    llk_write_queue_run (&optional, llk_games[0], g_memdup2 (&write, sizeof write));
}

/* Reads the file again if it has been replaced, unless a change in memory has yet to reach it. */
static void
refresh (LlkProgress *self)
{
  g_autofree char *path = llk_data_folder_path (LLK_PROGRESS_FOLDER, copies[0], NULL);
  const GStatBuf before = self->status;
  GKeyFile *file;

  if (g_atomic_int_get (&self->n_unwritten) > 0 || g_stat (path, &self->status) != 0)
    return;
  if (self->status.st_ino == before.st_ino && self->status.st_size == before.st_size
      && memcmp (&self->status.st_mtim, &before.st_mtim, sizeof before.st_mtim) == 0)
    return;
  file = read_copy (path, NULL);
  if (file == NULL)
    return;
  apply (&self->import, file);
  g_key_file_unref (self->file);
  self->file = file;
}

LlkProgressGroup
llk_progress_read (LlkProgress *self, const LlkRules *game, const char *activity)
{
  LlkProgressGroup group = { .game = game };

  refresh (self);
  group.file = self->file;
  g_snprintf (group.name, sizeof group.name, "%s %s", game->id, activity);
  return group;
}

/* Returns whether the progress in memory is now different. */
static gboolean
apply_in_memory (LlkProgress *self, const Change *change)
{
  g_autofree char *before = llk_key_file_to_text (self->file);
  g_autofree char *after = NULL;

  apply (change, self->file);
  after = llk_key_file_to_text (self->file);
  return !g_str_equal (before, after);
}

void
llk_progress_change (LlkProgress *self, const LlkRules *game, const char *activity, LlkProgressChange func,
                     GVariant *arguments)
{
  const Change change = { func, llk_progress_read (self, game, activity), g_variant_ref_sink (arguments) };

  if (apply_in_memory (self, &change))
    queue_write (self, change);
  else
    g_variant_unref (change.arguments);
}

void
llk_progress_import (LlkProgress *self, LlkProgressChange merge, GVariant *text)
{
  /* The writing thread reads the import. */
  if (g_atomic_int_get (&self->n_unwritten) > 0)
    g_free (llk_write_queue_flush ());
  self->import = (Change){ merge, { .name = HEAD_GROUP }, g_variant_ref_sink (text) };
  if (apply_in_memory (self, &self->import))
    queue_write (self, (Change){ NULL });
}

GStrv
llk_progress_list_keys (const LlkProgressGroup *group)
{
  GStrv keys = g_key_file_get_keys (group->file, group->name, NULL, NULL);

  return keys != NULL ? keys : g_new0 (char *, 1);
}

int
llk_progress_get_number (const LlkProgressGroup *group, const char *key, gsize index)
{
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (group->file, group->name, key, &length, NULL);

  /* Leaves room to add one, whatever the file says. */
  return index < length ? MIN (numbers[index], G_MAXINT - 1) : 0;
}

void
llk_progress_set_number (const LlkProgressGroup *group, const char *key, int number)
{
  g_key_file_set_integer (group->file, group->name, key, number);
}

void
llk_progress_set_pair (const LlkProgressGroup *group, const char *key, int first, int second)
{
  g_key_file_set_integer_list (group->file, group->name, key, (int[]){ first, second }, 2);
}

GStrv
llk_progress_get_list (const LlkProgressGroup *group, const char *key)
{
  GStrv words = g_key_file_get_string_list (group->file, group->name, key, NULL, NULL);

  return words != NULL ? words : g_new0 (char *, 1);
}

static gboolean
is_plain_word (const char *word)
{
  while (g_ascii_isgraph (*word) && *word != ';')
    word++;
  return *word == '\0';
}

void
llk_progress_set_list (const LlkProgressGroup *group, const char *key, const char *const *words)
{
  const char *kept[LIST_LIMIT];
  gsize n_kept = 0;

  /* Anything else could make the file unreadable. */
  for (; *words != NULL && n_kept < LIST_LIMIT; words++)
    if (is_plain_word (*words))
      kept[n_kept++] = *words;
  g_key_file_set_string_list (group->file, group->name, key, kept, n_kept);
}

gboolean
llk_progress_list_has (const LlkProgressGroup *group, const char *key, const char *word)
{
  g_auto (GStrv) words = llk_progress_get_list (group, key);

  return g_strv_contains ((const char *const *) words, word);
}

gboolean
llk_progress_list_add (const LlkProgressGroup *group, const char *key, const char *word)
{
  g_auto (GStrv) words = llk_progress_get_list (group, key);
  const char *kept[LIST_LIMIT + 1] = { word };

  if (g_strv_contains ((const char *const *) words, word))
    return FALSE;
  for (int i = 0; words[i] != NULL && i < LIST_LIMIT - 1; i++)
    kept[i + 1] = words[i];
  llk_progress_set_list (group, key, kept);
  return TRUE;
}

static void
llk_progress_finalize (GObject *object)
{
  LlkProgress *self = LLK_PROGRESS (object);

  /* Reading this atomic also shows ThreadSanitizer that the last write is over. */
  g_warn_if_fail (g_atomic_int_get (&self->n_unwritten) == 0);
  g_key_file_unref (self->file);
  g_clear_pointer (&self->import.arguments, g_variant_unref);
  G_OBJECT_CLASS (llk_progress_parent_class)->finalize (object);
}

static void
llk_progress_class_init (LlkProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_progress_finalize;
}

static void
llk_progress_init (LlkProgress *self)
{
}

LlkProgress *
llk_progress_new (char **problem)
{
  LlkProgress *self = g_object_new (LLK_TYPE_PROGRESS, NULL);
  g_autofree char *path = llk_data_folder_path (LLK_PROGRESS_FOLDER, copies[0], NULL);
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  const char *headline = _ ("A file of your progress could not be read, so the spare copy is used.");

  (void) g_stat (path, &self->status);
  self->file = read_copies (problems, &error);
  if (self->file == NULL)
    {
      headline = _ ("Your stars and other progress could not be read, so you start without them.");
      self->file = g_key_file_new ();
      g_key_file_set_integer (self->file, HEAD_GROUP, "version", VERSION);
    }
  else if (problems->len > 0)
    queue_write (self, (Change){ NULL });
  *problem = problems->len > 0 ? g_strconcat (headline, problems->str, NULL) : NULL;
  return self;
}
