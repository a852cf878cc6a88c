#include "core/llk-text.h"

#include "core/llk-error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXCERPT_LENGTH 30
#define SNIFFED_BYTES 4096
#define MAX_LINES 1100000     /* room for the million events of a saved game */
#define END_OF_FILE_MARK 0x1a /* Ctrl+Z, from DOS */

static const struct
{
  const char *mark;
  gsize length;
  const char *encoding;
} byte_order_marks[] = {
  { "\xef\xbb\xbf", 3, "UTF-8" }, { "\xff\xfe\0\0", 4, "UTF-32LE" }, { "\0\0\xfe\xff", 4, "UTF-32BE" },
  { "\xff\xfe", 2, "UTF-16LE" },  { "\xfe\xff", 2, "UTF-16BE" },
};

static void
set_read_error (GError **error, int code)
{
  g_set_error_literal (error, LLK_FILE_ERROR, LLK_FILE_ERROR_READ,
                       code == EISDIR ? _ ("This is a folder, not a file") : g_strerror (code));
}

static GBytes *
read_all (int fd, gsize limit, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 buffer[16384];
  ssize_t n_read;

  while ((n_read = read (fd, buffer, sizeof buffer)) != 0)
    {
      if (n_read < 0 && errno == EINTR)
        continue;
      if (n_read < 0)
        {
          set_read_error (error, errno);
          return NULL;
        }
      g_byte_array_append (contents, buffer, (guint) n_read);
      if (contents->len > limit)
        {
          llk_set_too_large_error (error, limit);
          return NULL;
        }
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

void
llk_set_too_large_error (GError **error, gsize limit)
{
  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("The file is larger than the limit of %s"), size);
}

GBytes *
llk_file_read (const char *path, gsize limit, GError **error)
{
  GBytes *bytes = NULL;
  struct stat info;
  int fd;

  if (g_str_equal (path, "-"))
    return read_all (STDIN_FILENO, limit, error);

  fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    {
      set_read_error (error, errno);
      return NULL;
    }
  if (fstat (fd, &info) == 0 && S_ISREG (info.st_mode) && (guint64) info.st_size > limit)
    llk_set_too_large_error (error, limit);
  else
    bytes = read_all (fd, limit, error);
  close (fd);
  return bytes;
}

/* Without a mark, UTF-16 shows in the zero halves of its spaces and line ends. */
static const char *
find_unicode_encoding (const char *data, gsize size, gsize *mark_length)
{
  gsize zeros[2] = { 0, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (byte_order_marks); i++)
    if (size >= byte_order_marks[i].length
        && memcmp (data, byte_order_marks[i].mark, byte_order_marks[i].length) == 0)
      {
        *mark_length = byte_order_marks[i].length;
        return byte_order_marks[i].encoding;
      }

  *mark_length = 0;
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == '\0';
  if (size % 2 != 0 || MAX (zeros[0], zeros[1]) < MAX (size / 8, 2))
    return "UTF-8";
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Only two are told apart with any confidence: simplified Chinese, and Western text whose bytes beyond ASCII
 * are all letters. */
static const char *
guess_legacy_encoding (const char *data, gsize size)
{
  g_autofree char *chinese = g_convert (data, (gssize) size, "UTF-8", "GB2312", NULL, NULL, NULL);

  if (chinese != NULL)
    return "GB2312";
  for (gsize i = 0; i < size; i++)
    if ((guchar) data[i] >= 0x80 && (guchar) data[i] < 0xc0)
      return NULL;
  return "WINDOWS-1252";
}

static gboolean
is_line_end (gunichar c)
{
  return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static GStrv
split_utf8 (const char *text, gsize size, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  const char *end = text + size - (size > 0 && text[size - 1] == END_OF_FILE_MARK);
  const char *start = text;

  for (const char *p = text; p < end; p = g_utf8_next_char (p))
    {
      gunichar c;

      if (g_ascii_isprint (*p))
        continue;
      c = *p == '\0' ? 0 : g_utf8_get_char_validated (p, end - p);
      if (lines->len == MAX_LINES)
        {
          llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("The file has more than %d lines"), MAX_LINES);
          return NULL;
        }
      if (!g_unichar_validate (c))
        {
          llk_file_fail (error, LLK_FILE_ERROR_NOT_TEXT,
                         _ ("Line %u is not UTF-8 text; save the file as UTF-8"), lines->len + 1);
          return NULL;
        }
      if (is_line_end (c))
        {
          g_ptr_array_add (lines, g_strndup (start, p - start));
          if (c == '\r' && p + 1 < end && p[1] == '\n')
            p++;
          start = g_utf8_next_char (p);
        }
      else if (g_unichar_iscntrl (c) && c != '\t' && c != '\f')
        {
          llk_file_fail (error, LLK_FILE_ERROR_NOT_TEXT,
                         _ ("Line %u holds binary data; this is not a text file"), lines->len + 1);
          return NULL;
        }
    }
  if (start < end)
    g_ptr_array_add (lines, g_strndup (start, end - start));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (&lines), FALSE);
}

static GStrv
decode (GBytes *bytes, const char **guessed, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  gsize mark_length;
  const char *encoding = find_unicode_encoding (data, size, &mark_length);
  g_autofree char *converted = NULL;

  data += mark_length;
  size -= mark_length;
  if (guessed != NULL)
    {
      const gboolean is_legacy =
          mark_length == 0 && memchr (data, 0, size) == NULL && !g_utf8_validate_len (data, size, NULL);

      *guessed = is_legacy ? guess_legacy_encoding (data, size) : NULL;
      if (*guessed != NULL)
        encoding = *guessed;
    }
  if (g_str_equal (encoding, "UTF-8"))
    return split_utf8 (data, size, error);

  converted = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);
  if (converted == NULL)
    {
      llk_file_fail (error, LLK_FILE_ERROR_NOT_TEXT,
                     _ ("The file looks like %s text, but is damaged or binary"), encoding);
      return NULL;
    }
  return split_utf8 (converted, size, error);
}

/* Replaces a complaint about the encoding, where the file is no text at all. */
static void
name_other_type (GBytes *bytes, GError **error)
{
  const gsize size = MIN (g_bytes_get_size (bytes), SNIFFED_BYTES);
  const guchar *data = g_bytes_get_data (bytes, NULL);
  g_autofree char *type = g_content_type_guess (NULL, data, size, NULL);
  g_autofree char *name = g_content_type_get_description (type);
  const gboolean is_known = !g_content_type_is_unknown (type) && !g_content_type_is_a (type, "text/plain");
  gsize mark_length;
  gboolean starts_binary = FALSE;

  find_unicode_encoding ((const char *) data, size, &mark_length);
  for (gsize i = 0; i < size && (i == 0 || data[i] != '\n'); i++)
    starts_binary |= data[i] < ' ' && !g_ascii_isspace (data[i]);
  if (mark_length > 0 || (!is_known && !starts_binary))
    return;
  g_clear_error (error);
  if (is_known)
    /* Translators: %s is a type of file, such as "PNG image". */
    llk_file_fail (error, LLK_FILE_ERROR_NOT_TEXT,
                   _ ("The file is not in a format that this program reads here: %s"), name);
  else
    llk_file_fail (error, LLK_FILE_ERROR_NOT_TEXT,
                   _ ("The file is binary, and not in a format that this program reads"));
}

GStrv
llk_text_split_lines_guessing (GBytes *bytes, const char **guessed, GError **error)
{
  GStrv lines = decode (bytes, guessed, error);

  if (lines == NULL && error != NULL && (*error)->code == LLK_FILE_ERROR_NOT_TEXT)
    name_other_type (bytes, error);
  return lines;
}

GStrv
llk_text_split_lines (GBytes *bytes, GError **error)
{
  return llk_text_split_lines_guessing (bytes, NULL, error);
}

char *
llk_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (g_utf8_strlen (valid, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&valid);
  *g_utf8_offset_to_pointer (valid, EXCERPT_LENGTH) = '\0';
  return g_strconcat (valid, "…", NULL);
}
