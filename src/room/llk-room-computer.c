/* A computer in a seat. It has the pace and the choice of moves of a race's rival, and it uses props. */

#include "games/link/solve/llk-link-computer-pace.h"
#include "room/llk-room-private.h"

#define PICK_MS 500   /* between its two clicks */
#define PROP_MS 1200  /* after it has got one */
#define RETRY_MS 4000 /* for a prop that was refused */
#define GIVE_WAY_MS 2500

static const LlkRoomBoard *
get_board (const LlkRoom *room, const LlkRoomMember *member)
{
  return &room->state.boards[member->seat->board - 1];
}

static gboolean
can_act (const LlkRoom *room, const LlkRoomMember *member)
{
  return !llk_room_member_is_person (member) && !member->is_busy
         && llk_room_state_is_playing (&room->state, member->seat)
         && !room->secrets[member->seat->board - 1].is_stuck;
}

static void
set_times (LlkRoom *room, LlkRoomMember *member)
{
  if (member->move_ms == LLK_ROOM_NEVER)
    {
      const gint64 ms =
          llk_link_pace_time_move (get_board (room, member)->field, member->seat->skill, &room->random);

      member->move_ms = room->now_ms + MAX (1, ms - PICK_MS);
    }
  /* A marked pair needs no search. */
  if (get_board (room, member)->hint[0] != LLK_ROOM_NO_TILE)
    member->move_ms = MIN (member->move_ms, room->now_ms + PICK_MS);
  if (member->seat->n_props == 0)
    member->prop_ms = LLK_ROOM_NEVER;
  else if (member->prop_ms == LLK_ROOM_NEVER)
    member->prop_ms = room->now_ms + PROP_MS;
}

/* On a shared board, it leaves a kind alone for a while if a person has picked a tile of it. */
static gboolean
is_wanted (const LlkRoom *room, const LlkRoomMember *member, LlkCell cell)
{
  const LlkLinkField *field = get_board (room, member)->field;
  LlkCell picked;

  LLK_ROOM_FOREACH_MEMBER (other, room)
    if (llk_room_member_is_person (other) && other->seat->board == member->seat->board
        && llk_link_field_find_tile (field, other->seat->selected, &picked)
        && llk_link_field_get (field, picked) == llk_link_field_get (field, cell))
      return TRUE;
  return FALSE;
}

static void
move (LlkRoom *room, LlkRoomMember *member)
{
  const LlkRoomBoard *board = get_board (room, member);
  const LlkLinkPair pair = g_array_index (member->plan, LlkLinkPair, 0);
  const int tiles[] = { board->field->ids[llk_link_field_index (board->field, pair.from)],
                        board->field->ids[llk_link_field_index (board->field, pair.to)] };
  const gboolean is_shared = room->state.settings.mode == LLK_ROOM_TOGETHER;

  if (!member->has_given_way && is_wanted (room, member, pair.from))
    {
      member->has_given_way = TRUE;
      member->move_ms = room->now_ms + GIVE_WAY_MS;
    }
  else if (!member->has_picked || (is_shared && member->seat->selected != tiles[0]))
    {
      /* Only on a shared board would anyone see it. */
      if (is_shared)
        llk_room_select (room, member, tiles[0]);
      member->has_picked = TRUE;
      member->move_ms = room->now_ms + PICK_MS;
    }
  else
    {
      member->seat->selected = LLK_ROOM_NO_TILE;
      llk_room_play_link (room, member, tiles);
      g_array_remove_index (member->plan, 0);
      member->plan_revision = board->revision;
      member->has_picked = member->has_given_way = FALSE;
      member->move_ms = LLK_ROOM_NEVER;
    }
}

static void
use_prop (LlkRoom *room, LlkRoomMember *member)
{
  const LlkProp prop = member->seat->props[llk_random_below (&room->random, member->seat->n_props)];

  member->prop_ms = room->now_ms + RETRY_MS;
  member->is_busy = llk_room_use_prop (room, member, prop).status == LLK_ROOM_LATER.status;
}

void
llk_room_advance_computer (LlkRoom *room, LlkRoomMember *member)
{
  if (!can_act (room, member))
    return;
  set_times (room, member);
  if (room->now_ms >= member->prop_ms)
    use_prop (room, member);
  else if (room->now_ms >= member->move_ms && member->plan != NULL && member->plan->len > 0
           && member->plan_revision == get_board (room, member)->revision)
    move (room, member);
  else if (room->now_ms >= member->move_ms)
    {
      llk_room_add_job (room, LLK_ROOM_JOB_PLAN, member, member->seat->board)->spared =
          member->seat->selected;
      member->is_busy = TRUE;
    }
}

void
llk_room_finish_plan (LlkRoom *room, LlkRoomMember *member, LlkRoomJob *job)
{
  LlkRoomBoardSecrets *secrets = &room->secrets[job->board - 1];

  member->is_busy = FALSE;
  if (!job->is_done || !llk_room_job_is_current (room, job))
    return;
  llk_room_take_plan (room, member, job);
  if (job->proof == NULL)
    return;
  g_clear_pointer (&secrets->proof, g_array_unref);
  secrets->proof = g_steal_pointer (&job->proof);
}

/* A computer whose next move or prop has no time yet is woken at once, to choose one. */
gint64
llk_room_get_computer_wake_ms (const LlkRoom *room, const LlkRoomMember *member)
{
  if (!can_act (room, member))
    return LLK_ROOM_NEVER;
  if (member->move_ms == LLK_ROOM_NEVER || (member->prop_ms == LLK_ROOM_NEVER && member->seat->n_props > 0))
    return room->now_ms;
  return MIN (member->move_ms, member->prop_ms);
}
