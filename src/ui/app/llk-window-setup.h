#pragma once

#include "ui/app/llk-window.h"

/* The actions and services that the application sets up for its window. Each works through the window's
 * public functions alone. */

/* The actions that open a dialog. */
void llk_dialog_actions_add (LlkWindow *window);

/* The actions that lead to the home screen, and from it. */
void llk_home_actions_add (LlkWindow *window);

/* For a launch that asks for nothing: shows the home screen, unless this is the very first. */
void llk_home_actions_show_first_screen (LlkWindow *window);

/* The actions that show the rewards and the finale. */
void llk_journey_actions_add (LlkWindow *window);

/* The actions that open, save, copy and paste games, and dropping a file. */
void llk_open_share_actions_add (LlkWindow *self);

/* These start a game, or show a finished one or a pack. On failure the window says why, and its game stays.
 */
gboolean llk_open_share_actions_open (LlkWindow *self, GFile *file, GError **error);
gboolean llk_open_share_actions_open_code (LlkWindow *self, const char *code, GError **error);

/* The actions that show, save and remove the player's packs. */
void llk_pack_actions_add (LlkWindow *window);

/* Shows the map of the pack called @pack, or for NULL the Journey's. */
void llk_pack_actions_show_map (LlkWindow *window, const char *pack);

/* Reads a pack in the background, keeps it, and shows it; or else the window says why not. */
void llk_pack_actions_open (LlkWindow *window, const char *file_name, GBytes *bytes);

/* These show the level editor. The second starts it from a level of a pack. */
void llk_editor_screens_show (LlkWindow *window);
void llk_editor_screens_edit (LlkWindow *window, const LlkNumbers *deal, const char *title, const char *pack,
                              int number);

/* The actions that race the won game that is shown, and send it as a challenge. */
void llk_race_actions_add (LlkWindow *window);

/* The actions that open, join and leave a room. Add them before whatever else may keep the window open. */
void llk_room_actions_add (LlkWindow *window);

/* Shows the ways to play together. */
void llk_room_actions_show_ways (LlkWindow *window);

/* Whether Continue leads to a seat in a room. */
gboolean llk_room_actions_can_continue (LlkWindow *window);

/* If @text has a room's address, asks whether to join that room, and returns TRUE. */
gboolean llk_room_actions_offer (LlkWindow *window, const char *text);

/* The action that turns music on. The music then follows the screen, the pause and the time bar. */
void llk_music_control_start (LlkWindow *window);

/* Says whether the window is minimized or behind a locked screen. */
void llk_music_control_set_hidden (LlkWindow *window, gboolean is_hidden);

/* Pauses when the player is not there. */
void llk_auto_pause_start (LlkWindow *self);

/* Warns for as long as anything is unsaved, and asks before the window closes with it unsaved. */
void llk_unsaved_warning_start (LlkWindow *window);
