#include "editor/llk-editor-actions.h"

#include "core/llk-action.h"
#include "core/llk-text.h"
#include "core/text/llk-menu-item.h"
#include "editor/llk-draft-store.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/view/llk-link-view.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-settings.h"

#include <glib/gi18n.h>

#define PACK_KEY "editor-pack"

const LlkToolInfo llk_tool_infos[LLK_N_TOOLS] = {
  { "tile", N_ ("Tile"), N_ ("A blank tile, which gets its picture from Fill") },
  { "picture", N_ ("Picture"),
    N_ ("A tile with a picture of your choice. Its dot shows that Fill keeps it") },
  { "stone", N_ ("Stone"), N_ ("A line must go round a stone") },
  { "ice", N_ ("Ice"), N_ ("Ice melts when a tile beside it is linked") },
  { "lock", N_ ("Lock"), N_ ("Locks open when every tile with a key is linked") },
  { "key", N_ ("Key"), N_ ("Locks open when every tile with a key is linked") },
  { "fuse", N_ ("Fuse"), N_ ("Link a tile with a fuse before its moves run out") },
  { "eraser", N_ ("Erase"), N_ ("The right mouse button and Delete erase too") },
};

static void
on_tool (GSimpleAction *action, GVariant *id, gpointer data)
{
  LlkEditor *editor = data;

  for (LlkTool tool = 0; tool < LLK_N_TOOLS; tool++)
    if (g_str_equal (llk_tool_infos[tool].id, g_variant_get_string (id, NULL)))
      llk_editor_set_brush (editor, (LlkBrush){ tool, editor->brush.kind, editor->brush.fuse });
}

static void
on_mirror (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const titles[] = {
    [0] = N_ ("No Mirroring"),
    [LLK_MIRROR_COLUMNS] = N_ ("Mirroring Left and Right"),
    [LLK_MIRROR_ROWS] = N_ ("Mirroring Top and Bottom"),
    [LLK_MIRROR_COLUMNS | LLK_MIRROR_ROWS] = N_ ("Mirroring All Four Quarters"),
  };
  LlkEditor *editor = data;

  llk_editor_set_mirror (editor, (editor->mirror + 1) % G_N_ELEMENTS (titles));
  llk_editor_tell (editor, _ (titles[editor->mirror]));
}

static void
on_rule (GSimpleAction *action, GVariant *id, gpointer data)
{
  LlkEditor *editor = data;
  LlkLinkRule rule;

  if (llk_link_rule_from_id (g_variant_get_string (id, NULL), &rule))
    llk_editor_set_rules (editor, rule, editor->draft->field->outside);
}

static void
on_outside (GSimpleAction *action, GVariant *is_open, gpointer data)
{
  LlkEditor *editor = data;

  llk_editor_set_rules (editor, editor->draft->field->rule, g_variant_get_boolean (is_open));
}

static void
on_fill (GSimpleAction *action, GVariant *id, gpointer editor)
{
  const LlkLinkDifficulty *difficulty = llk_link_difficulty_find (g_variant_get_string (id, NULL));

  if (difficulty != NULL)
    llk_editor_fill (editor, difficulty, g_random_int ());
}

static void
on_unfill (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  llk_editor_unfill (editor);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  llk_editor_undo (editor);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  llk_editor_redo (editor);
}

static void
on_start_empty (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  llk_editor_start (editor, NULL);
}

static void
on_start_layout (GSimpleAction *action, GVariant *id, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkLinkField) shape = llk_link_layout_load (g_variant_get_string (id, NULL), NULL, &error);
  LlkDraft *draft;

  if (shape == NULL)
    {
      llk_editor_tell (editor, error->message);
      return;
    }
  draft = llk_draft_new_from_board (shape, NULL);
  llk_draft_unfill (draft);
  llk_editor_start (editor, draft);
}

static void
on_start_earlier (GSimpleAction *action, GVariant *id, gpointer editor)
{
  g_autoptr (GError) error = NULL;
  LlkDraft *draft = llk_draft_store_load_earlier (g_variant_get_string (id, NULL), NULL, &error);

  if (draft != NULL)
    llk_editor_start (editor, draft);
  else
    llk_editor_tell (editor, error->message);
}

/* It starts from the board as that was dealt. */
static void
on_start_board (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  LlkGameManager *manager = g_object_get_data (G_OBJECT (action), "manager");
  const LlkMatch *match = llk_activity_get_match (llk_game_manager_get_current (manager));

  if (match == NULL)
    llk_editor_tell (editor, _ ("No board is in play"));
  else
    llk_editor_start_from_deal (editor, ((const LlkLinkState *) match->state)->deal,
                                llk_match_get_option (match, LLK_OPTION_TITLE),
                                llk_match_get_option (match, LLK_OPTION_PACK),
                                llk_options_get_int (match->log->options, LLK_OPTION_PACK_LEVEL, 1));
}

static void
update (GActionMap *actions, LlkEditor *editor)
{
  const LlkLinkField *field = editor->draft->field;

  llk_action_set_state (actions, "tool", g_variant_new_string (llk_tool_infos[editor->brush.tool].id));
  llk_action_set_state (actions, "rule", g_variant_new_string (llk_link_rule_to_id (field->rule)));
  llk_action_set_state (actions, "outside", g_variant_new_boolean (field->outside));
  llk_action_set_enabled (actions, "undo", editor->past->len > 0);
  llk_action_set_enabled (actions, "redo", editor->future->len > 0);
}

static void
remember_pack (GSettings *settings, const LlkEditor *editor)
{
  llk_settings_write (settings, PACK_KEY, editor->pack);
}

/* The draft outlasts the program, and so does the pack that it is meant for. */
static void
keep_pack (LlkEditor *editor, GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, PACK_KEY);

  if (llk_pack_folder_has (name))
    llk_editor_set_pack (editor, name, (LlkEditorOrigin){ NULL });
  g_signal_connect_object (editor, "pack-changed", G_CALLBACK (remember_pack), settings, G_CONNECT_SWAPPED);
}

GActionMap *
llk_editor_actions_new (LlkEditor *editor, LlkGameManager *manager)
{
  static const GActionEntry entries[] = {
    { "tool", NULL, "s", "''", on_tool },
    { "mirror", on_mirror },
    { "rule", NULL, "s", "''", on_rule },
    { "outside", NULL, NULL, "true", on_outside },
    { "fill", on_fill, "s" },
    { "unfill", on_unfill },
    { "undo", on_undo },
    { "redo", on_redo },
    { "new-game", on_start_empty },
    { "start-board", on_start_board },
    { "start-layout", on_start_layout, "s" },
    { "start-earlier", on_start_earlier, "s" },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), editor);
  g_object_set_data (G_OBJECT (g_action_map_lookup_action (actions, "start-board")), "manager", manager);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), actions, G_CONNECT_SWAPPED);
  update (actions, editor);
  keep_pack (editor, llk_game_manager_get_settings (manager));
  return actions;
}

static void
add_layouts (GMenu *menu, const char *const *ids)
{
  for (; *ids != NULL; ids++)
    {
      g_autofree char *title = llk_link_layout_get_title (*ids);

      llk_menu_add_named (menu, title, "editor.start-layout", g_variant_new_string (*ids));
    }
}

static void
add_earlier (GMenu *menu, const char *id)
{
  g_autoptr (GDateTime) time = NULL;
  g_autoptr (LlkDraft) draft = llk_draft_store_load_earlier (id, &time, NULL);
  const guint n_tiles = draft != NULL ? llk_link_field_count_tiles (draft->field) : 0;
  g_autofree char *tiles = g_strdup_printf (ngettext ("%u tile", "%u tiles", n_tiles), n_tiles);
  g_autofree char *name = llk_menu_make_label (draft != NULL && *draft->title != '\0' ? draft->title : tiles);
  g_autofree char *when = time != NULL ? g_date_time_format (time, "%x %R") : NULL;
  g_autofree char *label = LLK_JOIN (" · ", name, when);

  if (draft != NULL)
    llk_menu_add (menu, label, "editor.start-earlier", g_variant_new_string (id));
}

static void
build_start (GMenu *menu)
{
  g_auto (GStrv) own = llk_link_layout_list_own (NULL);
  g_auto (GStrv) ids = llk_draft_store_list_earlier ();
  g_autoptr (GMenu) layouts = g_menu_new ();
  g_auto (GStrv) names = llk_pack_folder_list ();
  g_autoptr (GMenu) earlier = g_menu_new ();
  g_autoptr (GMenu) packs = g_menu_new ();

  add_layouts (layouts, llk_link_layout_list_builtin ());
  add_layouts (layouts, (const char *const *) own);
  for (char **id = ids; *id != NULL; id++)
    add_earlier (earlier, *id);
  for (char **name = names; *name != NULL; name++)
    llk_menu_add_named (packs, *name, "win.pack", g_variant_new_string (*name));
  g_menu_append (menu, _ ("Empty Board"), "editor.new-game");
  g_menu_append (menu, _ ("From the Board in Play"), "editor.start-board");
  g_menu_append_submenu (menu, _ ("From a Layout"), G_MENU_MODEL (layouts));
  if (g_menu_model_get_n_items (G_MENU_MODEL (earlier)) > 0)
    g_menu_append_submenu (menu, _ ("Earlier Drafts"), G_MENU_MODEL (earlier));
  if (names[0] != NULL)
    g_menu_append_submenu (menu, _ ("Your Packs"), G_MENU_MODEL (packs));
}

static GMenuModel *
list_difficulties (void)
{
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    llk_menu_add (menu, llk_link_name_difficulty (&llk_link_difficulties[i]), "editor.fill",
                  g_variant_new_string (llk_link_difficulties[i].id));
  return G_MENU_MODEL (menu);
}

static void
build_rules (GMenu *menu)
{
  g_autoptr (GMenuModel) difficulties = list_difficulties ();
  g_autoptr (GMenu) rules = g_menu_new ();

  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    llk_menu_add (rules, llk_link_name_rule (rule), "editor.rule",
                  g_variant_new_string (llk_link_rule_to_id (rule)));
  g_menu_append_submenu (menu, _ ("Difficulty"), difficulties);
  g_menu_append_submenu (menu, _ ("Movement"), G_MENU_MODEL (rules));
  g_menu_append (menu, _ ("Lines May Go Round the Outside"), "editor.outside");
}

static void
build_fill (GMenu *menu)
{
  g_autoptr (GMenuModel) difficulties = list_difficulties ();
  g_autoptr (GMenu) rest = g_menu_new ();

  g_menu_append (rest, _ ("Make Blank Again"), "editor.unfill");
  g_menu_append_section (menu, _ ("Fill with Pictures"), difficulties);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));
}

GMenuModel *
llk_editor_menu_new (const char *name)
{
  GMenu *menu = g_menu_new ();

  if (g_str_equal (name, "start"))
    build_start (menu);
  else if (g_str_equal (name, "rules"))
    build_rules (menu);
  else
    build_fill (menu);
  return G_MENU_MODEL (menu);
}
