#include "model/store/llk-pack-folder.h"

#include "core/llk-data-folder.h"
#include "core/llk-file.h"
#include "core/llk-text.h"
#include "model/store/llk-store-io.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

#define EXTENSION ".txt"

static char *
get_path (const char *name)
{
  g_autofree char *file = g_strdelimit (g_strconcat (name, EXTENSION, NULL), "/", '-');

  return llk_data_folder_path (LLK_PACK_FOLDER, file, NULL);
}

GStrv
llk_pack_folder_list (void)
{
  g_autofree char *folder = llk_data_folder_path (LLK_PACK_FOLDER, NULL);
  g_auto (GStrv) files = llk_folder_list (folder, G_FILE_TEST_IS_REGULAR, 2 * LLK_MAX_PACKS, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **file = files; *file != NULL; file++)
    if (g_str_has_suffix (*file, EXTENSION))
      {
        g_autofree char *name = llk_file_get_stem (*file);

        g_strv_builder_add (names, name);
      }
  return g_strv_builder_end (names);
}

gboolean
llk_pack_folder_has (const char *name)
{
  g_autofree char *path = get_path (name);

  return *name != '\0' && g_file_test (path, G_FILE_TEST_EXISTS);
}

/* The time alone could miss a second write within one tick of the clock. */
char *
llk_pack_folder_get_stamp (const char *name)
{
  g_autofree char *path = get_path (name);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return NULL;
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

GBytes *
llk_pack_folder_load (const char *name, GError **error)
{
  g_autofree char *path = get_path (name);

  if (llk_pack_folder_has (name))
    return llk_store_read (path, LLK_PACK_FILE_LIMIT, error);
  llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", _ ("It is no longer among your packs"));
  return NULL;
}

GPtrArray *
llk_pack_folder_read (const LlkRules *rules, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = llk_pack_folder_load (name, error);
  GPtrArray *levels = bytes != NULL ? rules->packs->read (bytes, error) : NULL;

  if (levels == NULL)
    g_prefix_error (error, _ ("Cannot open “%s”: "), name);
  return levels;
}

/* The lock is on the data folder, so that must exist. If it cannot be made, the write will say so. */
static int
lock_folder (void)
{
  g_autofree char *folder = llk_data_folder_path ("", NULL);

  (void) g_mkdir_with_parents (folder, 0700);
  return llk_store_lock ();
}

static gboolean
write_pack (const char *name, GBytes *bytes, GError **error)
{
  g_auto (GStrv) names = llk_pack_folder_list ();
  g_autofree char *path = get_path (name);

  if (!llk_pack_folder_has (name) && g_strv_length (names) >= LLK_MAX_PACKS)
    return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("There is room for %d packs; remove one first"),
                          LLK_MAX_PACKS);
  return llk_store_write_bytes (path, bytes, error);
}

static gboolean
may_replace (const LlkRules *rules, const char *name, GPtrArray *levels)
{
  g_autoptr (GPtrArray) stored = llk_pack_folder_read (rules, name, NULL);

  for (guint i = 0; stored != NULL && i < stored->len; i++)
    if (llk_pack_find_level (levels, ((const LlkPackLevel *) stored->pdata[i])->checksum, 1) == 0)
      return FALSE;
  return stored != NULL || !llk_pack_folder_has (name);
}

char *
llk_pack_folder_add (const LlkRules *rules, const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) levels = rules->packs->read (bytes, error);
  g_autofree char *own = g_strdup (name);
  gboolean is_written;
  int lock;

  if (levels == NULL)
    return NULL;
  lock = lock_folder ();
  for (guint n = 2; !may_replace (rules, own, levels); n++)
    llk_text_replace (&own, g_strdup_printf ("%s %u", name, n));
  is_written = write_pack (own, bytes, error);
  llk_store_unlock (lock);
  return is_written ? g_steal_pointer (&own) : NULL;
}

static gboolean
has_title (gconstpointer level, gconstpointer title)
{
  return title != NULL && g_strcmp0 (((const LlkPackLevel *) level)->title, title) == 0;
}

/* The rest of the file stays as it was written. */
static GBytes *
splice (GBytes *bytes, const LlkPackLevel *replaced, const char *text)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, NULL);
  GString *pack = g_string_new (NULL);

  for (guint line = 1; lines[line - 1] != NULL; line++)
    if (replaced == NULL || line < replaced->line || line >= replaced->line + replaced->n_lines)
      g_string_append_printf (pack, "%s\n", lines[line - 1]);
    else if (line == replaced->line)
      g_string_append (pack, text);
  if (replaced == NULL)
    g_string_append_printf (pack, LLK_PACK_SEPARATOR "\n%s", text);
  return g_string_free_to_bytes (pack);
}

/* The index of the level that @level takes the place of, or else that after the last. */
static guint
find_place (GPtrArray *levels, const LlkPackLevel *level)
{
  const int number = llk_pack_find_level (levels, level->checksum, 1);
  guint index = 0;

  if (g_ptr_array_find_with_equal_func (levels, level->title, has_title, &index))
    return index;
  return number > 0 ? (guint) number - 1 : levels->len;
}

static void
refuse_to_replace (const LlkPackLevel *old, const LlkPackLevel *level, guint number, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               g_str_equal (old->checksum, level->checksum)
                   ? _ ("Level %u of this pack already has this board.")
                   : _ ("Level %u of this pack already has this title."),
               number);
}

/* NULL unless @text, which may be NULL, is a level. */
static LlkPackLevel *
read_level (const LlkRules *rules, const char *text)
{
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;
  g_autoptr (GPtrArray) levels = bytes != NULL ? rules->packs->read (bytes, NULL) : NULL;

  return levels != NULL ? g_ptr_array_steal_index (levels, 0) : NULL;
}

gboolean
llk_pack_folder_has_board (const LlkRules *rules, const char *name, const char *text)
{
  g_autoptr (GPtrArray) levels = llk_pack_folder_read (rules, name, NULL);
  g_autoptr (LlkPackLevel) level = read_level (rules, text);

  return levels != NULL && level != NULL && llk_pack_find_level (levels, level->checksum, 1) > 0;
}

/* Whether @levels still has @origin, with its board and its title. */
static gboolean
find_origin (const LlkRules *rules, GPtrArray *levels, LlkPackOrigin origin, guint *index)
{
  g_autoptr (LlkPackLevel) level = read_level (rules, origin.text);
  const int number = level != NULL ? llk_pack_find_level (levels, level->checksum, origin.number) : 0;

  if (number == 0)
    return FALSE;
  *index = (guint) number - 1;
  return g_strcmp0 (((const LlkPackLevel *) levels->pdata[*index])->title, level->title) == 0;
}

/* Reading the new file checks its limits. */
static int
put_level (const LlkRules *rules, const char *name, const char *text, LlkPackOrigin origin, gboolean replaces,
           GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) added = rules->packs->read (bytes, error);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (GPtrArray) checked = NULL;
  guint index = 0;

  if (added == NULL || !llk_pack_folder_has (name))
    return added != NULL && write_pack (name, bytes, error);
  before = llk_pack_folder_load (name, error);
  levels = before != NULL ? rules->packs->read (before, error) : NULL;
  if (levels == NULL)
    return 0;
  if (!find_origin (rules, levels, origin, &index))
    {
      index = find_place (levels, added->pdata[0]);
      if (index < levels->len && !replaces)
        {
          refuse_to_replace (levels->pdata[index], added->pdata[0], index + 1, error);
          return 0;
        }
    }
  after = splice (before, index < levels->len ? levels->pdata[index] : NULL, text);
  checked = rules->packs->read (after, error);
  return checked != NULL && write_pack (name, after, error) ? (int) index + 1 : 0;
}

int
llk_pack_folder_put_level (const LlkRules *rules, const char *name, const char *text, LlkPackOrigin origin,
                           gboolean replaces, GError **error)
{
  const int lock = lock_folder ();
  const int number = put_level (rules, name, text, origin, replaces, error);

  llk_store_unlock (lock);
  return number;
}

gboolean
llk_pack_folder_remove (const char *name, GError **error)
{
  g_autofree char *path = get_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_delete (file, NULL, error);
}

static gboolean
remove_level (const LlkRules *rules, const char *name, int number, const char *checksum, GError **error)
{
  g_autoptr (GBytes) before = llk_pack_folder_load (name, error);
  g_autoptr (GPtrArray) levels = before != NULL ? rules->packs->read (before, error) : NULL;
  g_autoptr (GBytes) after = NULL;
  LlkPackLevel part;

  if (levels == NULL)
    return FALSE;
  if (number > (int) levels->len
      || !g_str_equal (((LlkPackLevel *) levels->pdata[number - 1])->checksum, checksum))
    return llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", _ ("The pack has changed meanwhile"));
  if (levels->len == 1)
    return llk_pack_folder_remove (name, error);

  /* The separator after it goes too, unless it is the one that makes the file a pack. */
  part = *(LlkPackLevel *) levels->pdata[number - 1];
  part.n_lines += levels->len > 2;
  after = splice (before, &part, "");
  return write_pack (name, after, error);
}

gboolean
llk_pack_folder_remove_level (const LlkRules *rules, const char *name, int number, const char *checksum,
                              GError **error)
{
  const int lock = lock_folder ();
  const gboolean is_removed = remove_level (rules, name, number, checksum, error);

  llk_store_unlock (lock);
  return is_removed;
}
