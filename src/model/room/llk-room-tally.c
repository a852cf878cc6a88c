#include "model/room/llk-room-tally.h"

#include "room/client/llk-room-choices.h"

#include <glib/gi18n.h>

#define GROUP "room"
#define COUNTED_KEY "counted-list"
#define ID_LENGTH 16

static void
add (const LlkProgressGroup *group, GVariant *arguments)
{
  const char *id;
  const char *mode;
  gboolean is_won;

  g_variant_get (arguments, "(&s&sb)", &id, &mode, &is_won);
  if (llk_progress_list_add (group, COUNTED_KEY, id))
    llk_progress_set_pair (group, mode, llk_progress_get_number (group, mode, 0) + is_won,
                           llk_progress_get_number (group, mode, 1) + 1);
}

void
llk_room_tally_add (LlkProgress *progress, const LlkRoomState *state, const LlkRoomSeat *seat,
                    const char *token)
{
  const gboolean is_won = seat->place == 1 && seat->n_left == 0;
  g_autofree char *round = NULL;
  g_autofree char *id = NULL;
  LlkProgressGroup group;

  if (state->phase != LLK_ROOM_OVER || seat->board == 0)
    return;

  round = g_strdup_printf ("%s %d", token, state->deal);
  id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, round, -1);
  id[ID_LENGTH] = '\0';
  group = llk_progress_read (progress, llk_room_get_rules (), GROUP);
  if (!llk_progress_list_has (&group, COUNTED_KEY, id))
    llk_progress_change (progress, llk_room_get_rules (), GROUP, add,
                         g_variant_new ("(ssb)", id, llk_room_mode_ids[state->settings.mode], is_won));
}

char *
llk_room_tally_describe (LlkProgress *progress, LlkRoomMode mode)
{
  const LlkProgressGroup group = llk_progress_read (progress, llk_room_get_rules (), GROUP);
  const int n_won = llk_progress_get_number (&group, llk_room_mode_ids[mode], 0);
  const int n_played = llk_progress_get_number (&group, llk_room_mode_ids[mode], 1);

  if (n_played == 0)
    return NULL;
  if (mode == LLK_ROOM_VERSUS)
    return g_strdup_printf (_ ("Rounds won in all your rooms: %d of %d"), n_won, n_played);
  return g_strdup_printf (_ ("Boards cleared together in all your rooms: %d of %d"), n_won, n_played);
}
