#include "server/llk-page.h"

#include "page-resources.h"

#define FOLDER "/com/example/Lianliankan/web/"
#define PAGE "index.html"
#define PAGE_POLICY "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/* Cairo writes the colours of a picture as styles. */
#define FILE_POLICY "default-src 'none'; style-src 'unsafe-inline'"

typedef struct
{
  const char *type;
  char *tag;
  GBytes *plain;
  GBytes *compressed;
} File;

static const char *
find_type (const char *name)
{
  static const char *const types[][2] = {
    { ".html", "text/html; charset=utf-8" },
    { ".css", "text/css; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" },
    { ".json", "application/json" },
    { ".svg", "image/svg+xml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (name, types[i][0]))
      return types[i][1];
  g_return_val_if_reached ("application/octet-stream");
}

static GBytes *
compress (GBytes *plain)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  g_output_stream_write_all (stream, g_bytes_get_data (plain, NULL), g_bytes_get_size (plain), NULL, NULL,
                             NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

/* Maps each name to its File, which is empty until it is first asked for. It lasts as long as the process. */
static GHashTable *
get_files (void)
{
  static GHashTable *files;
  g_autofree GStrv names = NULL;

  if (files != NULL)
    return files;
  files = g_hash_table_new (g_str_hash, g_str_equal);
  names = g_resource_enumerate_children (llk_page_get_resource (), FOLDER, 0, NULL);
  for (gsize i = 0; names[i] != NULL; i++)
    g_hash_table_insert (files, names[i], g_new0 (File, 1));
  return files;
}

static const File *
load_file (const char *name)
{
  File *file = g_hash_table_lookup (get_files (), name);
  g_autofree char *path = NULL;
  g_autofree char *checksum = NULL;

  if (file->plain != NULL)
    return file;
  path = g_strconcat (FOLDER, name, NULL);
  file->type = find_type (name);
  file->plain = g_resource_lookup_data (llk_page_get_resource (), path, 0, NULL);
  file->compressed = compress (file->plain);
  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, file->plain);
  file->tag = g_strdup_printf ("W/\"%.16s\"", checksum);
  return file;
}

static gboolean
header_has (const LlkRequest *request, const char *name, const char *part)
{
  const char *header = llk_request_get_header (request, name);

  return header != NULL && strstr (header, part) != NULL;
}

static void
send_file (LlkRequest *request, guint status, const char *name)
{
  const File *file = load_file (name);
  const gboolean compresses = header_has (request, "Accept-Encoding", "gzip");
  /* clang-format off */
  const char *const headers[] = {
    "Content-Type", file->type,
    "Content-Security-Policy", g_str_equal (name, PAGE) ? PAGE_POLICY : FILE_POLICY,
    "Referrer-Policy", "no-referrer",
    "ETag", file->tag,
    "Vary", "Accept, Accept-Encoding",
    compresses ? "Content-Encoding" : NULL, "gzip",
    NULL,
  };
  /* clang-format on */

  if (status == LLK_HTTP_OK && header_has (request, "If-None-Match", file->tag))
    status = LLK_HTTP_NOT_MODIFIED;
  llk_request_reply_with_file (request, status, headers, compresses ? file->compressed : file->plain);
}

gboolean
llk_page_is_wanted (const LlkRequest *request)
{
  return header_has (request, "Accept", "text/html");
}

void
llk_page_send (LlkRequest *request, guint status)
{
  send_file (request, status, PAGE);
}

gboolean
llk_page_has_file (const char *name)
{
  return g_hash_table_contains (get_files (), name) && !g_str_equal (name, PAGE);
}

void
llk_page_send_file (LlkRequest *request, const char *name)
{
  send_file (request, LLK_HTTP_OK, name);
}
