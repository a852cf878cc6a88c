#include "editor/llk-draft-file.h"

#include "core/llk-error.h"
#include "core/llk-text.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-serialize.h"
#include "model/store/llk-key-file.h"

#include <glib/gi18n.h>

#define GROUP "draft"
#define VERSION 1

char *
llk_draft_to_text (const LlkDraft *draft)
{
  const LlkLinkField *field = draft->field;
  const int n_cells = field->width * field->height;
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree int *cells = g_new (int, n_cells);
  g_autofree int *marks = g_new (int, n_cells);
  g_autofree int *fixed = g_new (int, n_cells);

  for (int i = 0; i < n_cells; i++)
    {
      cells[i] = field->kinds[i] == LLK_LINK_STONE ? -1 : field->kinds[i];
      marks[i] = (int) field->marks[i];
      fixed[i] = draft->is_fixed[i];
    }
  g_key_file_set_integer (file, GROUP, "version", VERSION);
  g_key_file_set_string (file, GROUP, "title", draft->title);
  g_key_file_set_integer (file, GROUP, "width", field->width);
  g_key_file_set_integer (file, GROUP, "height", field->height);
  g_key_file_set_string (file, GROUP, "rule", llk_link_rule_to_id (field->rule));
  g_key_file_set_boolean (file, GROUP, "outside", field->outside);
  g_key_file_set_integer_list (file, GROUP, "cells", cells, n_cells);
  g_key_file_set_integer_list (file, GROUP, "marks", marks, n_cells);
  g_key_file_set_integer_list (file, GROUP, "fixed", fixed, n_cells);
  if (draft->line->len > 0)
    {
      g_autoptr (LlkNumbers) line = llk_numbers_new ();

      llk_link_line_to_numbers (field, draft->line, line);
      g_key_file_set_integer_list (file, GROUP, "line", (int *) line->data, line->len);
    }
  return llk_key_file_to_text (file);
}

static gboolean
fail_at (const char *key, GError **error)
{
  return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The value of “%s” is damaged"), key);
}

/* Exactly @count numbers, each from @least to @most. */
static int *
read_numbers (GKeyFile *file, const char *key, gsize count, int least, int most, GError **error)
{
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (file, GROUP, key, &length, NULL);
  gboolean fits = numbers != NULL && length == count;

  for (gsize i = 0; fits && i < length; i++)
    fits = numbers[i] >= least && numbers[i] <= most;
  if (fits)
    return g_steal_pointer (&numbers);
  fail_at (key, error);
  return NULL;
}

static gboolean
read_cells (GKeyFile *file, LlkDraft *draft, GError **error)
{
  LlkLinkField *field = draft->field;
  const int n_cells = field->width * field->height;
  const int most = (int) llk_link_fuse_of (LLK_LINK_MAX_FUSE) | LLK_LINK_ICE;
  g_autofree int *cells = read_numbers (file, "cells", n_cells, -1, LLK_DRAFT_BLANK, error);
  g_autofree int *marks = cells != NULL ? read_numbers (file, "marks", n_cells, 0, most, error) : NULL;
  g_autofree int *fixed = marks != NULL ? read_numbers (file, "fixed", n_cells, 0, 1, error) : NULL;

  for (int i = 0; fixed != NULL && i < n_cells; i++)
    {
      const LlkLinkMark mark = (LlkLinkMark) marks[i];

      field->kinds[i] = cells[i] < 0 ? LLK_LINK_STONE : (LlkLinkKind) cells[i];
      draft->is_fixed[i] =
          fixed[i] && llk_link_is_tile (field->kinds[i]) && field->kinds[i] != LLK_DRAFT_BLANK;
      if (mark != 0
          && (((mark & LLK_LINK_FUSE) == 0 && llk_link_mark_get_fuse (mark) > 0)
              || llk_link_field_add_mark (field, llk_link_field_cell (field, i), mark) != LLK_LINK_MARK_FITS))
        return fail_at ("marks", error);
    }
  return fixed != NULL;
}

/* The line only saves a search, so one that does not fit is left out. */
static void
read_line (GKeyFile *file, LlkDraft *draft)
{
  gsize length = 0;
  g_autofree int *indexes = g_key_file_get_integer_list (file, GROUP, "line", &length, NULL);
  g_autoptr (LlkNumbers) numbers = g_array_append_vals (llk_numbers_new (), indexes, (guint) length);
  g_autoptr (GArray) line = llk_link_line_from_numbers (draft->field, numbers, 0, NULL);

  if (line != NULL)
    g_array_append_vals (draft->line, line->data, line->len);
}

static LlkDraft *
read_draft (GKeyFile *file, GError **error)
{
  g_autofree int *width = read_numbers (file, "width", 1, 1, LLK_LINK_MAX_SIDE, error);
  g_autofree int *height =
      width != NULL ? read_numbers (file, "height", 1, 1, LLK_LINK_MAX_SIDE, error) : NULL;
  g_autofree char *rule = g_key_file_get_string (file, GROUP, "rule", NULL);
  g_autofree char *title = g_key_file_get_string (file, GROUP, "title", NULL);
  g_autoptr (LlkDraft) draft = height != NULL ? llk_draft_new (*width, *height) : NULL;
  g_autoptr (GError) unread = NULL;

  if (draft == NULL || !read_cells (file, draft, error))
    return NULL;
  draft->field->outside = g_key_file_get_boolean (file, GROUP, "outside", &unread);
  if (unread != NULL || rule == NULL || !llk_link_rule_from_id (rule, &draft->field->rule))
    {
      fail_at (unread != NULL ? "outside" : "rule", error);
      return NULL;
    }
  if (title != NULL)
    llk_text_replace (&draft->title, g_steal_pointer (&title));
  read_line (file, draft);
  return g_steal_pointer (&draft);
}

LlkDraft *
llk_draft_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = llk_key_file_parse (bytes, GROUP, VERSION, error);

  return file != NULL ? read_draft (file, error) : NULL;
}
