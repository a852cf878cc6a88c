/* Shows the level editor, and the game that tests its level. Both are made when first needed, and then kept.
 */

#include "editor/llk-editor-output.h"
#include "editor/llk-editor-trial.h"
#include "games/llk-games.h"
#include "model/store/llk-store-io.h"
#include "ui/app/llk-save-as.h"
#include "ui/app/llk-window-setup.h"
#include "ui/dialogs/llk-file-dialog.h"
#include "ui/editor/llk-editor-screen.h"

#include <glib/gi18n.h>

#define EDITOR_KEY "editor-screen"
#define MODEL_KEY "editor"
#define FILE_KEY "editor-file"
#define TEST_KEY "test-screen"
#define ACTIVITY_KEY "test-activity"

static void
on_test (LlkWindow *window, LlkMatch *match)
{
  LlkScreen *screen = g_object_get_data (G_OBJECT (window), TEST_KEY);
  LlkActivity *activity;

  if (screen == NULL)
    {
      activity = llk_editor_trial_new (llk_window_get_manager (window));
      screen = LLK_SCREEN (llk_play_screen_new (activity));
      g_object_set_data_full (G_OBJECT (screen), ACTIVITY_KEY, activity, g_object_unref);
      g_object_set_data (G_OBJECT (window), TEST_KEY, screen);
      g_signal_connect_object (g_action_map_lookup_action (activity->actions, "new-game"), "activate",
                               G_CALLBACK (llk_editor_screens_show), window, G_CONNECT_SWAPPED);
    }
  activity = g_object_get_data (G_OBJECT (screen), ACTIVITY_KEY);
  llk_window_show (window, screen);
  llk_session_start (activity->session, match);
}

static void
export_chosen (GtkWindow *window, GFile *file)
{
  llk_save_as_write_text (window, file, g_strdup (g_object_get_data (G_OBJECT (window), FILE_KEY)),
                          _ ("Saved. A friend can open this file in the game"));
}

static void
on_export (GtkWindow *window)
{
  const LlkEditor *editor = g_object_get_data (G_OBJECT (window), MODEL_KEY);
  g_autofree char *title = llk_store_clean_name (editor->draft->title);
  g_autofree char *name = g_strconcat (*title != '\0' ? title : _ ("New Level"), ".txt", NULL);

  g_object_set_data_full (G_OBJECT (window), FILE_KEY, llk_editor_make_pack (editor->check->filled), g_free);
  llk_file_dialog_present (window, LLK_FILE_DIALOG_SAVE, _ ("Save Level As"), name, export_chosen);
}

void
llk_editor_screens_edit (LlkWindow *window, const LlkNumbers *deal, const char *title, const char *pack,
                         int number)
{
  llk_editor_screens_show (window);
  llk_editor_start_from_deal (g_object_get_data (G_OBJECT (window), MODEL_KEY), deal, title, pack, number);
}

void
llk_editor_screens_show (LlkWindow *window)
{
  LlkScreen *screen = g_object_get_data (G_OBJECT (window), EDITOR_KEY);
  g_autofree char *problem = NULL;

  if (screen != NULL && screen == llk_window_get_screen (window))
    return;
  if (llk_window_get_game (window)->rules != llk_games[0])
    llk_window_show_game (window, llk_games[0]->id);
  if (screen == NULL)
    {
      g_autoptr (LlkEditor) editor = llk_editor_new (&problem);

      screen = llk_editor_screen_new (editor, llk_window_get_manager (window));
      g_object_set_data (G_OBJECT (window), EDITOR_KEY, screen);
      g_object_set_data (G_OBJECT (window), MODEL_KEY, editor);
      g_signal_connect_swapped (screen, "export", G_CALLBACK (on_export), window);
      g_signal_connect (screen, "save-begun", G_CALLBACK (llk_save_as_begin), NULL);
      g_signal_connect_object (screen, "save-ended", G_CALLBACK (llk_save_as_end), window, G_CONNECT_SWAPPED);
      g_signal_connect_swapped (screen, "test", G_CALLBACK (on_test), window);
    }
  llk_window_show (window, screen);
  if (problem != NULL)
    llk_window_report_file_problem (window, problem);
}
