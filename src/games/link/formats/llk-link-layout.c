#include "games/link/formats/llk-link-layout.h"

#include "core/llk-data-folder.h"
#include "core/llk-error.h"
#include "core/llk-file.h"
#include "core/llk-text.h"
#include "games/link/formats/llk-link-layout-file.h"
#include "games/link/llk-link-layout-texts.h"

#include <glib/gi18n.h>
#include <string.h>

#define BUILTIN_LAYOUTS(LAYOUT)                                                                              \
  LAYOUT ("heart", NC_ ("layout", "Heart"), LLK_LAYOUT_HEART)                                                \
  LAYOUT ("ring", NC_ ("layout", "Ring"), LLK_LAYOUT_RING)                                                   \
  LAYOUT ("butterfly", NC_ ("layout", "Butterfly"), LLK_LAYOUT_BUTTERFLY)                                    \
  LAYOUT ("diamond", NC_ ("layout", "Diamond"), LLK_LAYOUT_DIAMOND)                                          \
  LAYOUT ("fish", NC_ ("layout", "Fish"), LLK_LAYOUT_FISH)                                                   \
  LAYOUT ("cat", NC_ ("layout", "Cat"), LLK_LAYOUT_CAT)                                                      \
  LAYOUT ("pagoda", NC_ ("layout", "Pagoda"), LLK_LAYOUT_PAGODA)                                             \
  LAYOUT ("castle", NC_ ("layout", "Castle"), LLK_LAYOUT_CASTLE)                                             \
  LAYOUT ("crown", NC_ ("layout", "Crown"), LLK_LAYOUT_CROWN)                                                \
  LAYOUT ("teapot", NC_ ("layout", "Teapot"), LLK_LAYOUT_TEAPOT)                                             \
  LAYOUT ("bridge", NC_ ("layout", "Bridge"), LLK_LAYOUT_BRIDGE)                                             \
  LAYOUT ("pyramid", NC_ ("layout", "Pyramid"), LLK_LAYOUT_PYRAMID)

#define AS_ID(id, title, text) id,
#define AS_ENTRY(id, title, text) { id, title, text },

typedef struct
{
  const char *id;
  const char *title;
  const char *text;
} Builtin;

static const Builtin *
find_builtin (const char *id)
{
  static const Builtin builtins[] = { BUILTIN_LAYOUTS (AS_ENTRY) };

  for (gsize i = 0; i < G_N_ELEMENTS (builtins); i++)
    if (g_str_equal (builtins[i].id, id))
      return &builtins[i];
  return NULL;
}

const char *const *
llk_link_layout_list_builtin (void)
{
  static const char *const ids[] = { BUILTIN_LAYOUTS (AS_ID) NULL };

  return ids;
}

char *
llk_link_layout_get_folder (void)
{
  return llk_data_folder_path ("layouts", NULL);
}

GStrv
llk_link_layout_list_own (GPtrArray *problems)
{
  g_autofree char *folder = llk_link_layout_get_folder ();
  g_auto (GStrv) names = llk_folder_list (folder, G_FILE_TEST_IS_REGULAR, LLK_LINK_MAX_OWN_LAYOUTS, problems);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    if (find_builtin (*name) == NULL && !g_str_equal (*name, LLK_LINK_NO_LAYOUT))
      g_strv_builder_add (ids, *name);
    else if (problems != NULL)
      g_ptr_array_add (
          problems, g_strdup_printf (_ ("“%s” is the name of a built-in layout; add “.txt” to it"), *name));
  return g_strv_builder_end (ids);
}

/* The file that @id names, with or without its extension, or NULL. */
static char *
find_own (const char *id)
{
  g_auto (GStrv) names = llk_link_layout_list_own (NULL);

  if (g_strv_contains ((const char *const *) names, id))
    return g_strdup (id);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *stem = llk_file_get_stem (*name);

      if (g_str_equal (stem, id))
        return g_strdup (*name);
    }
  return NULL;
}

gboolean
llk_link_layout_exists (const char *id)
{
  g_autofree char *name = find_builtin (id) == NULL ? find_own (id) : g_strdup (id);

  return name != NULL;
}

static LlkLinkField *
load_own (const char *id, char **note, GError **error)
{
  g_autofree char *folder = llk_link_layout_get_folder ();
  g_autofree char *name = find_own (id);
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = NULL;
  LlkLinkField *field;

  if (name == NULL)
    {
      g_autofree char *ids = g_strjoinv (", ", (char **) llk_link_layout_list_builtin ());
      g_autofree char *excerpt = llk_text_excerpt (id);
      g_autofree char *place = g_filename_display_name (folder);

      llk_file_fail (error, LLK_FILE_ERROR_READ,
                     _ ("There is no layout “%s”; the layouts are %s, and the files in %s"), excerpt, ids,
                     place);
      return NULL;
    }
  path = g_build_filename (folder, name, NULL);
  bytes = llk_file_read (path, LLK_LINK_LAYOUT_LIMIT, error);
  field = bytes != NULL ? llk_link_layout_parse (bytes, note, error) : NULL;
  if (field == NULL)
    g_prefix_error (error, "%s: ", name);
  return field;
}

LlkLinkField *
llk_link_layout_load (const char *id, char **note, GError **error)
{
  const Builtin *builtin = find_builtin (id);
  g_autoptr (GBytes) bytes = NULL;

  if (builtin == NULL)
    return load_own (id, note, error);
  bytes = g_bytes_new_static (builtin->text, strlen (builtin->text));
  return llk_link_layout_parse (bytes, note, error);
}

char *
llk_link_layout_get_title (const char *id)
{
  const Builtin *builtin = find_builtin (id);
  g_autofree char *name = NULL;

  if (builtin != NULL)
    return g_strdup (g_dpgettext2 (NULL, "layout", builtin->title));
  name = find_own (id);
  return name != NULL ? llk_file_get_stem (name) : g_strdup (id);
}
