#include "editor/llk-editor-output.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/formats/llk-link-pack-file.h"
#include "games/link/play/llk-link-rules.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-store-io.h"

#include <glib/gi18n.h>

typedef struct
{
  LlkDraft *draft;
  LlkSaveKind kind;
  char *name;
  char *origin; /* its text, or NULL */
  int origin_number;
  gboolean replaces;
  LlkSavedFunc saved;
  int number;
  GError *error;
} Saving;

LlkMatch *
llk_editor_make_match (const LlkDraft *draft, const char *untitled)
{
  g_autoptr (LlkDraft) level = llk_draft_copy (draft);
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = NULL;
  g_autofree char *title = llk_link_pack_clean_title (draft->title);

  llk_draft_trim (level);
  deal = llk_link_board_to_numbers (level->field, level->line);
  llk_options_set (options, "rule", llk_link_rule_to_id (level->field->rule));
  llk_options_set (options, LLK_OPTION_TITLE, title != NULL ? title : untitled);
  return llk_match_new (&llk_link_rules, options, deal, LLK_ORIGIN_FRESH, NULL);
}

char *
llk_editor_make_code (const LlkDraft *draft)
{
  g_autoptr (LlkMatch) match = llk_editor_make_match (draft, NULL);

  return llk_export_code (match, NULL);
}

static char *
write_level (const LlkDraft *level)
{
  return llk_link_pack_level_to_text (level->title, level->field, level->line);
}

char *
llk_editor_make_pack (const LlkDraft *draft)
{
  g_autoptr (LlkDraft) level = llk_draft_copy (draft);

  llk_draft_trim (level);
  return write_level (level);
}

/* A board that the pack has already keeps its margins, and so its checksum and its stars. */
static int
save_level (const Saving *saving, GError **error)
{
  g_autofree char *whole = write_level (saving->draft);
  g_autofree char *text = NULL;

  if (!llk_pack_folder_has_board (&llk_link_rules, saving->name, whole))
    llk_draft_trim (saving->draft);
  text = write_level (saving->draft);
  return llk_pack_folder_put_level (&llk_link_rules, saving->name, text,
                                    (LlkPackOrigin){ saving->origin, saving->origin_number },
                                    saving->replaces, error);
}

/* A layout loses its empty margins. Lines may need them, so the outside is then open. */
static char *
draw_layout (const LlkDraft *draft)
{
  const LlkLinkField *field = draft->field;
  g_autoptr (LlkDraft) shape = llk_draft_copy (draft);
  GString *text = g_string_new (NULL);

  memset (shape->field->marks, 0, sizeof *field->marks * field->width * field->height);
  shape->field->rule = LLK_LINK_RULE_STILL;
  shape->field->outside = TRUE;
  llk_draft_trim (shape);
  if (!field->outside && shape->field->width == field->width && shape->field->height == field->height)
    g_string_append (text, "outside: no\n");
  for (int i = 0; i < field->width * field->height; i++)
    {
      const char *other = field->kinds[i] == LLK_LINK_STONE ? "*" : ".";

      g_string_append (text, llk_link_is_tile (field->kinds[i]) ? "X" : other);
      g_string_append_c (text, (i + 1) % field->width == 0 ? '\n' : ' ');
    }
  return g_string_free (text, FALSE);
}

static gboolean
save_layout (const Saving *saving, GError **error)
{
  g_autofree char *folder = llk_link_layout_get_folder ();
  g_autofree char *path = g_strconcat (folder, "/", saving->name, ".txt", NULL);
  g_autofree char *text = draw_layout (saving->draft);
  g_auto (GStrv) others = llk_link_layout_list_own (NULL);
  const gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);

  if (exists && !saving->replaces)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                           _ ("You already have a layout with this name."));
      return FALSE;
    }
  if (!exists && g_strv_length (others) >= LLK_LINK_MAX_OWN_LAYOUTS)
    return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                          _ ("There is room for %d layouts; remove one first"), LLK_LINK_MAX_OWN_LAYOUTS);
  return llk_store_write (path, text, error);
}

static void
save_in_thread (gpointer data, LlkBudget *budget)
{
  Saving *saving = data;

  saving->number = (saving->kind == LLK_SAVE_IN_PACK ? save_level : save_layout) (saving, &saving->error);
}

static void
saving_done (gpointer data, gpointer owner)
{
  const Saving *saving = data;

  saving->saved (owner, saving->name,
                 (LlkEditorOrigin){ saving->number > 0 ? saving->draft : NULL, saving->number },
                 saving->error);
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  llk_draft_free (saving->draft);
  g_free (saving->name);
  g_free (saving->origin);
  g_clear_error (&saving->error);
  g_free (saving);
}

void
llk_editor_save (LlkTask **slot, const LlkDraft *draft, LlkSaveKind kind, const char *name,
                 LlkEditorOrigin origin, gboolean replaces, LlkSavedFunc saved, gpointer owner)
{
  static const LlkTaskFuncs funcs = { save_in_thread, saving_done, saving_free };
  const Saving saving = { llk_draft_copy (draft),
                          kind,
                          g_strdup (name),
                          origin.level != NULL ? write_level (origin.level) : NULL,
                          origin.number,
                          replaces,
                          saved };

  llk_task_start (slot, &funcs, g_memdup2 (&saving, sizeof saving), owner);
}
