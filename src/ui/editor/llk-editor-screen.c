#include "ui/editor/llk-editor-screen.h"

#include "core/llk-signal.h"
#include "core/llk-text.h"
#include "editor/llk-editor-actions.h"
#include "editor/llk-editor-view.h"
#include "ui/editor/llk-level-dialog.h"
#include "ui/editor/llk-tool-bar.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-button-content.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-menu-button.h"

#include <glib/gi18n.h>

/* A verdict that comes sooner than this replaces the last one without a word between. */
#define PATIENCE_MS 250

struct _LlkEditorScreen
{
  LlkScreen parent_instance;
  LlkToolBar *tools;
  LlkBoardPane *pane;
  LlkMessageBar *messages;
  GtkWidget *verdict;
  LlkFitLabel *headline;
  LlkFitLabel *reason;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkWidget *mirror, *start, *undo, *redo, *size, *rules, *fill, *test, *save;
  GMenuModel *save_menu;

  LlkEditor *editor;
  LlkGameManager *manager;
  GActionMap *actions;
  const char *awaited; /* an action of the level that waits for the verdict, or NULL */
  char *spoken;        /* the last verdict that was said */
  char *held;          /* words that wait to be said with the next one, which would cut them off; or NULL */
  guint patience_id;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (LlkEditorScreen, llk_editor_screen, LLK_TYPE_SCREEN)

static guint test_signal;

/* A message takes the verdict's place, unless it outlasts the next stroke. */
static gboolean
has_lasting_message (LlkEditorScreen *self)
{
  return llk_message_bar_holds (self->messages, LLK_SLOT_ROOM)
         || llk_message_bar_holds (self->messages, LLK_SLOT_THEME)
         || llk_message_bar_holds (self->messages, LLK_SLOT_FILES)
         || llk_message_bar_holds (self->messages, LLK_SLOT_UNSAVED);
}

static void
show_verdict (LlkEditorScreen *self)
{
  const LlkDraftCheck *check = self->editor->check;
  g_auto (LlkCaption) caption = llk_editor_describe_verdict (llk_board_pane_get_view (self->pane));
  g_autofree char *held = g_steal_pointer (&self->held);

  g_clear_handle_id (&self->patience_id, g_source_remove);
  llk_fit_label_set_text (self->headline, caption.title);
  llk_fit_label_set_text (self->reason, caption.body);
  llk_fit_label_set_short_text (self->reason,
                                check != NULL && check->reason != NULL ? _ (check->reason) : NULL);
  llk_widget_set_css_class (self->verdict, "winnable",
                            check != NULL && check->verdict == LLK_VERDICT_WINNABLE);
  llk_widget_set_css_class (self->verdict, "lost", check != NULL && check->verdict == LLK_VERDICT_LOST);
  gtk_widget_set_visible (self->verdict,
                          !llk_message_bar_has_message (self->messages) || has_lasting_message (self));
  if (held != NULL)
    llk_message_bar_announce (self->messages, held);
  if (check != NULL && g_strcmp0 (caption.spoken, self->spoken) != 0
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      llk_message_bar_announce (self->messages, caption.spoken);
      llk_text_replace (&self->spoken, g_steal_pointer (&caption.spoken));
    }
}

static void
on_patience_over (gpointer data)
{
  LlkEditorScreen *self = data;

  self->patience_id = 0;
  show_verdict (self);
}

static void
say_verdict (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LlkEditorScreen *self = LLK_EDITOR_SCREEN (widget);

  g_clear_pointer (&self->spoken, g_free);
  show_verdict (self);
}

static void
on_checked (LlkEditorScreen *self)
{
  const char *awaited = self->editor->check != NULL ? g_steal_pointer (&self->awaited) : NULL;

  llk_board_area_refresh (llk_board_pane_get_area (self->pane));
  if (self->editor->check != NULL)
    show_verdict (self);
  else
    {
      self->awaited = NULL;
      llk_message_bar_post (self->messages, LLK_SLOT_REMARK, NULL);
      llk_message_bar_post (self->messages, LLK_SLOT_POSITION, NULL);
      llk_message_bar_post (self->messages, LLK_SLOT_PROBLEM, NULL);
      if (self->patience_id == 0)
        self->patience_id = g_timeout_add_once (PATIENCE_MS, on_patience_over, self);
    }
  if (awaited != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), awaited, NULL);
}

static void
on_changed (LlkEditorScreen *self)
{
  const LlkEditorState state = llk_editor_view_make_state (self->editor);

  llk_board_area_show_change (llk_board_pane_get_area (self->pane),
                              &(LlkChange){ LLK_CAUSE_UPDATED, .state = &state.parent });
  self->is_updating = TRUE;
  gtk_spin_button_set_value (self->width, self->editor->draft->field->width);
  gtk_spin_button_set_value (self->height, self->editor->draft->field->height);
  self->is_updating = FALSE;
  llk_widget_set_css_class (self->mirror, "in-use", self->editor->mirror != 0);
  g_signal_emit_by_name (self, "retitled");
}

static void
on_size_changed (LlkEditorScreen *self)
{
  if (!self->is_updating)
    llk_editor_resize (self->editor, gtk_spin_button_get_value_as_int (self->width),
                       gtk_spin_button_get_value_as_int (self->height));
}

static void
on_remark (LlkEditorScreen *self, const char *text)
{
  llk_message_bar_tell (self->messages, LLK_SLOT_REMARK, text);
}

static void
on_said (LlkEditorScreen *self, LlkVoice voice, const char *text)
{
  if (voice == LLK_VOICE_SPOKEN && self->patience_id != 0)
    llk_text_replace (&self->held, g_strdup (text));
  else if (voice == LLK_VOICE_SPOKEN)
    llk_message_bar_announce (self->messages, text);
  else
    llk_message_bar_tell (self->messages, voice == LLK_VOICE_LASTING ? LLK_SLOT_THEME : LLK_SLOT_REMARK,
                          text);
}

/* Only a level that is proved winnable leaves the editor. */
static void
use_level (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LlkEditorScreen *self = LLK_EDITOR_SCREEN (widget);
  const LlkDraftCheck *check = self->editor->check;
  g_autofree char *text = NULL;

  if (check == NULL)
    self->awaited = g_intern_string (action);
  else if (check->filled == NULL)
    {
      text = g_strjoin (" ", _ ("First make it a level that can be cleared."), _ (check->reason), NULL);
      on_remark (self, text);
    }
  else if (g_str_equal (action, "level.test"))
    g_signal_emit (self, test_signal, 0, llk_editor_make_match (check->filled, _ ("Level Editor")));
  else if (g_str_equal (action, "level.export"))
    g_signal_emit_by_name (self, "export");
  else if (g_str_equal (action, "level.copy-code"))
    {
      text = llk_editor_make_code (check->filled);
      gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
      on_remark (self, _ ("Board code copied"));
    }
  else
    llk_level_dialog_present (LLK_SCREEN (self), self->editor,
                              g_str_equal (action, "level.save") ? LLK_SAVE_IN_PACK : LLK_SAVE_AS_LAYOUT);
}

static void
choose_tool (GtkWidget *self, const char *action, GVariant *tool)
{
  llk_tool_bar_choose (LLK_EDITOR_SCREEN (self)->tools, g_variant_get_uint32 (tool));
}

static gboolean
offer_fill (GtkWidget *self, GVariant *arguments, gpointer data)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (LLK_EDITOR_SCREEN (self)->fill));
  return TRUE;
}

static void
build_menu (GtkMenuButton *button, gpointer unused)
{
  g_autoptr (GMenuModel) menu = llk_editor_menu_new (gtk_buildable_get_buildable_id (GTK_BUILDABLE (button)));

  llk_menu_button_set_menu (button, menu);
}

static void
set_up_buttons (LlkEditorScreen *self)
{
  const struct
  {
    GtkWidget *button;
    const char *icon;
    const char *label;
    const char *help;
  } buttons[] = {
    { self->mirror, "llk-mirror-symbolic", C_ ("verb", "Mirror"),
      _ ("Repeats each stroke on the other side. Click again for other ways (M)") },
    { self->start, "llk-new-game-symbolic", C_ ("level", "New"),
      _ ("Starts another level. This one is kept") },
    { self->undo, "llk-undo-symbolic", C_ ("level", "Undo") },
    { self->redo, "llk-redo-symbolic", C_ ("level", "Redo") },
    { self->size, "llk-size-symbolic", _ ("Size") },
    { self->rules, "llk-rules-symbolic", _ ("Rules"), _ ("How the tiles move, and where lines may go") },
    { self->fill, "llk-fill-symbolic", _ ("Fill"),
      _ ("Places the pictures, as easy or as hard as you like (F)") },
    { self->test, "llk-play-symbolic", C_ ("verb", "Test"), _ ("Plays the level now (T)") },
    { self->save, "llk-save-symbolic", _ ("Save") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = buttons[i].button;
      LlkButtonContent *content = llk_button_content_new (button);

      llk_button_content_set (content, buttons[i].icon, buttons[i].label);
      llk_button_content_compact_when_narrow (content);
      gtk_widget_set_hexpand (button, TRUE);
      if (button == self->mirror)
        llk_tool_bar_adopt (self->tools, content);
      llk_accessible_name_describe (button, buttons[i].help);
      if (GTK_IS_MENU_BUTTON (button))
        g_signal_connect (button, "unmap", G_CALLBACK (gtk_menu_button_popdown), NULL);
      if (button == self->save)
        llk_menu_button_offer (GTK_MENU_BUTTON (button), self->save_menu);
      else if (GTK_IS_MENU_BUTTON (button) && button != self->size)
        gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), build_menu, NULL, NULL);
    }
}

static void
name_spins (LlkEditorScreen *self)
{
  llk_accessible_name_set_for_number (GTK_WIDGET (self->width), gtk_spin_button_get_adjustment (self->width),
                                      _ ("Width"));
  llk_accessible_name_set_for_number (GTK_WIDGET (self->height),
                                      gtk_spin_button_get_adjustment (self->height), _ ("Height"));
  llk_accessible_name_hide_class_names (
      GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->size))));
}

static const char *
get_title (LlkScreen *screen)
{
  return _ ("Level Editor");
}

static const char *
get_subtitle (LlkScreen *screen)
{
  return LLK_EDITOR_SCREEN (screen)->editor->draft->title;
}

static LlkMessageBar *
get_messages (LlkScreen *screen)
{
  return LLK_EDITOR_SCREEN (screen)->messages;
}

static const char *
get_menu (LlkScreen *screen)
{
  return llk_game_manager_get_rules (LLK_EDITOR_SCREEN (screen)->manager)->id;
}

static const char *
name_new_game (LlkScreen *screen)
{
  return _ ("New Level");
}

static GAction *
find_action (LlkScreen *screen, const char *name)
{
  LlkEditorScreen *self = LLK_EDITOR_SCREEN (screen);
  const gboolean is_own = g_strv_contains (LLK_KEYS ("undo", "redo", "new-game"), name);

  return g_action_map_lookup_action (is_own ? self->actions : llk_game_manager_get_actions (self->manager),
                                     name);
}

static void
leave (LlkScreen *screen, LlkAway away)
{
  LlkEditorScreen *self = LLK_EDITOR_SCREEN (screen);

  llk_board_area_send (llk_board_pane_get_area (self->pane), &(LlkInput){ .type = LLK_INPUT_CANCEL });
  if (away == LLK_AWAY_GONE)
    llk_message_bar_post (self->messages, LLK_SLOT_POSITION, NULL);
  self->awaited = NULL;
}

static gboolean
llk_editor_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LLK_EDITOR_SCREEN (widget)->pane));
}

static void
llk_editor_screen_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (llk_editor_screen_parent_class)->map (widget);
  say_verdict (widget, NULL, NULL);
}

static void
llk_editor_screen_dispose (GObject *object)
{
  LlkEditorScreen *self = LLK_EDITOR_SCREEN (object);

  g_clear_handle_id (&self->patience_id, g_source_remove);
  if (self->editor != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->editor, self);
      g_signal_handlers_disconnect_by_data (self->messages, self);
    }
  g_clear_object (&self->actions);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->spoken, g_free);
  g_clear_pointer (&self->held, g_free);
  G_OBJECT_CLASS (llk_editor_screen_parent_class)->dispose (object);
}

static void
add_keys (GtkWidgetClass *klass)
{
  for (guint tool = 0; tool < LLK_N_TOOLS; tool++)
    {
      gtk_widget_class_add_binding_action (klass, GDK_KEY_1 + tool, 0, "level.tool", "u", tool);
      gtk_widget_class_add_binding_action (klass, GDK_KEY_KP_1 + tool, 0, "level.tool", "u", tool);
    }
  gtk_widget_class_add_binding_action (klass, GDK_KEY_m, 0, "editor.mirror", NULL);
  gtk_widget_class_add_binding (klass, GDK_KEY_f, 0, offer_fill, NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_t, 0, "level.test", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_i, 0, "level.verdict", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_s, GDK_CONTROL_MASK, "level.save", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_c, GDK_CONTROL_MASK, "level.copy-code", NULL);
}

static void
llk_editor_screen_class_init (LlkEditorScreenClass *klass)
{
  static const char *const uses[] = { "level.test", "level.save", "level.save-layout", "level.export",
                                      "level.copy-code" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  LlkScreenClass *screen_class = LLK_SCREEN_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_editor_screen_dispose;
  widget_class->grab_focus = llk_editor_screen_grab_focus;
  widget_class->map = llk_editor_screen_map;
  screen_class->is_kept = TRUE;
  screen_class->get_title = get_title;
  screen_class->get_subtitle = get_subtitle;
  screen_class->get_messages = get_messages;
  screen_class->get_menu = get_menu;
  screen_class->name_new_game = name_new_game;
  screen_class->find_action = find_action;
  screen_class->leave = leave;
  test_signal = llk_signal_new (klass, "test", G_TYPE_POINTER);
  llk_signal_new (klass, "export", G_TYPE_NONE);
  llk_signal_new (klass, "save-begun", G_TYPE_NONE);
  llk_signal_new (klass, "save-ended", G_TYPE_BOOLEAN);

  g_type_ensure (LLK_TYPE_BOARD_PANE);
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_MESSAGE_BAR);
  g_type_ensure (LLK_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "editor-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, tools);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, pane);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, messages);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, verdict);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, headline);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, reason);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, width);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, height);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, mirror);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, start);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, undo);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, redo);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, size);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, rules);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, fill);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, test);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, save);
  gtk_widget_class_bind_template_child (widget_class, LlkEditorScreen, save_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_verdict);
  for (gsize i = 0; i < G_N_ELEMENTS (uses); i++)
    gtk_widget_class_install_action (widget_class, uses[i], NULL, use_level);
  gtk_widget_class_install_action (widget_class, "level.tool", "u", choose_tool);
  gtk_widget_class_install_action (widget_class, "level.verdict", NULL, say_verdict);
  add_keys (widget_class);
}

static void
llk_editor_screen_init (LlkEditorScreen *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->width, 1, LLK_LINK_MAX_SIDE);
  gtk_spin_button_set_range (self->height, 1, LLK_LINK_MAX_SIDE);
  set_up_buttons (self);
}

LlkScreen *
llk_editor_screen_new (LlkEditor *editor, LlkGameManager *manager)
{
  LlkEditorScreen *self = g_object_new (LLK_TYPE_EDITOR_SCREEN, NULL);

  self->editor = g_object_ref (editor);
  self->manager = manager;
  self->actions = llk_editor_actions_new (editor, manager);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (self->actions));
  llk_board_pane_set_game (self->pane, &llk_editor_game, llk_game_manager_get_settings (manager));
  on_changed (self);
  llk_tool_bar_set_editor (self->tools, editor, self->pane);
  g_signal_connect_swapped (llk_board_pane_get_area (self->pane), "said", G_CALLBACK (on_said), self);
  g_object_connect (editor, "swapped-signal::changed", on_changed, self, "swapped-signal::checked",
                    on_checked, self, "swapped-signal::remark", on_remark, self, NULL);
  g_signal_connect (self, "realize", G_CALLBACK (name_spins), NULL);
  return LLK_SCREEN (self);
}
