/* Earning props, and using them. llk-prop-proof.c finds what each one does. */

#include "room/llk-room-private.h"

#include <glib/gi18n.h>

#define LINKS_A_PROP 6
#define COMEBACK_PAIRS 8
#define MAX_PROOFS 6 /* for one use, while the board keeps changing */

/* The chances of each prop. Those that gain most go to seats that are at least this many links behind. */
#define CHASER_PAIRS 4
static const int front_weights[LLK_N_PROPS] = { 6, 1, 2, 1 };
static const int chaser_weights[LLK_N_PROPS] = { 0, 4, 1, 4 };

/* How many more links it has than the best of the others. */
static int
get_lead (const LlkRoom *room, const LlkRoomSeat *seat)
{
  int most = 0;

  LLK_ROOM_FOREACH_MEMBER (other, room)
    if (other->seat != seat)
      most = MAX (most, other->seat->n_linked);
  return seat->n_linked - most;
}

/* All the others attack the one leader, so the more there are, the fewer attacks each gets. */
static int
get_weight (const LlkRoom *room, const LlkRoomSeat *seat, LlkProp prop)
{
  const int lead = get_lead (room, seat);
  const int weight = lead > -CHASER_PAIRS ? front_weights[prop] : chaser_weights[prop];
  int n_rivals = 0;

  if (lead > 0 || llk_prop_is_attack (prop))
    return weight;
  LLK_ROOM_FOREACH_MEMBER (other, room)
    n_rivals += other->seat != seat && other->seat->board != 0;
  return weight * MAX (1, n_rivals);
}

static void
give_prop (LlkRoom *room, LlkRoomSeat *seat)
{
  int weights[LLK_N_PROPS];
  LlkProp prop = 0;
  int sum = 0;
  int draw;

  for (LlkProp each = 0; each < LLK_N_PROPS; each++)
    {
      weights[each] = get_weight (room, seat, each);
      sum += weights[each];
    }
  for (draw = (int) llk_random_below (&room->random, sum); draw >= weights[prop]; prop++)
    draw -= weights[prop];
  seat->props[seat->n_props++] = prop;
}

static gboolean
can_hold_more (const LlkRoom *room, const LlkRoomSeat *seat)
{
  return seat->n_props < LLK_ROOM_MAX_PROPS && llk_room_state_is_playing (&room->state, seat);
}

LlkRoomAnswer
llk_room_play_link (LlkRoom *room, LlkRoomMember *member, const int tiles[2])
{
  const LlkRoomSettings *settings = &room->state.settings;
  LlkRoomSeat *seat = member->seat;
  const gboolean is_in_combo = seat->n_linked > 0 && room->now_ms - member->linked_ms <= LLK_LINK_COMBO_MS;
  const LlkRoomAnswer answer = llk_room_link (room, member, tiles);

  if (answer.refusal != NULL || !settings->has_props || settings->mode != LLK_ROOM_VERSUS)
    return answer;
  member->credit += is_in_combo && get_lead (room, seat) <= 0 ? 2 : 1;
  if (member->credit >= LINKS_A_PROP && can_hold_more (room, seat))
    give_prop (room, seat);
  member->credit %= LINKS_A_PROP;
  LLK_ROOM_FOREACH_MEMBER (other, room)
    if (!other->has_had_comeback && get_lead (room, other->seat) <= -COMEBACK_PAIRS
        && can_hold_more (room, other->seat))
      {
        other->has_had_comeback = TRUE;
        give_prop (room, other->seat);
      }
  return answer;
}

static int
find_in_hand (const LlkRoomSeat *seat, LlkProp prop)
{
  for (int i = 0; i < seat->n_props; i++)
    if (seat->props[i] == prop)
      return i;
  return -1;
}

static const LlkRoomSeat *
find_receiver (const LlkRoom *room, const LlkRoomMember *member, LlkProp prop)
{
  return llk_prop_is_attack (prop) ? llk_room_state_find_target (&room->state, member->seat) : member->seat;
}

static LlkRoomAnswer
ask_for_proof (LlkRoom *room, LlkRoomMember *member, LlkProp prop)
{
  const LlkRoomAnswer answer = llk_room_check_playing (room, member);
  const LlkRoomSeat *receiver = find_receiver (room, member, prop);
  LlkRoomJob *job;

  if (answer.refusal != NULL)
    return answer;
  if (find_in_hand (member->seat, prop) < 0)
    return LLK_ROOM_CONFLICT (N_ ("You do not have that prop"));
  if (receiver == NULL)
    return LLK_ROOM_CONFLICT (N_ ("No rival is still playing"));
  if (prop == LLK_PROP_HINT && room->state.boards[receiver->board - 1].hint[0] != LLK_ROOM_NO_TILE)
    return LLK_ROOM_CONFLICT (N_ ("A pair is highlighted already"));
  job = llk_room_add_job (room, LLK_ROOM_JOB_PROP, member, receiver->board);
  job->prop = prop;
  job->spared = receiver->selected;
  member->n_proofs++;
  return LLK_ROOM_LATER;
}

LlkRoomAnswer
llk_room_use_prop (LlkRoom *room, LlkRoomMember *member, LlkProp prop)
{
  member->n_proofs = 0;
  return ask_for_proof (room, member, prop);
}

/* While the proof was made, the board may have changed, and so may the leader and the selected tile. */
static gboolean
still_holds (const LlkRoom *room, const LlkRoomMember *member, const LlkRoomJob *job)
{
  const LlkRoomSeat *receiver = find_receiver (room, member, job->prop);

  return llk_room_job_is_current (room, job) && llk_room_state_is_playing (&room->state, member->seat)
         && receiver != NULL && receiver->board == job->board
         && (receiver->selected == job->spared || receiver->selected == LLK_ROOM_NO_TILE);
}

LlkRoomAnswer
llk_room_finish_prop (LlkRoom *room, LlkRoomMember *member, LlkRoomJob *job)
{
  LlkRoomSeat *seat = member->seat;
  LlkRoomBoard *board = &room->state.boards[job->board - 1];
  const gboolean holds = still_holds (room, member, job);
  const int place = find_in_hand (seat, job->prop);

  if (!holds && member->n_proofs < MAX_PROOFS)
    return ask_for_proof (room, member, job->prop);
  if (!holds || !job->is_done)
    return LLK_ROOM_CONFLICT (N_ ("That prop could spoil the board just now, so you keep it"));

  memmove (seat->props + place, seat->props + place + 1, (--seat->n_props - place) * sizeof (LlkProp));
  llk_room_add_event (
      room, (LlkRoomEvent){ LLK_ROOM_EVENT_PROP, seat->number, job->board, .what = (int) job->prop });
  llk_room_take_board (room, job);
  if (job->prop == LLK_PROP_HINT)
    {
      const LlkLinkPair pair = g_array_index (job->line, LlkLinkPair, 0);

      board->hint[0] = board->field->ids[llk_link_field_index (board->field, pair.from)];
      board->hint[1] = board->field->ids[llk_link_field_index (board->field, pair.to)];
      if (!llk_room_member_is_person (member))
        llk_room_take_plan (room, member, job);
    }
  return LLK_ROOM_DONE;
}
