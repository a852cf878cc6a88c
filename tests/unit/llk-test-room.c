#include "llk-test-room.h"

#include "games/link/deal/llk-link-deal.h"
#include "room/llk-room-private.h"

Table *
table_new (LlkRoomSettings settings, guint64 seed)
{
  Table *table = g_new0 (Table, 1);

  table->room = llk_room_new (&settings, seed);
  table->state = llk_room_get_state (table->room);
  table->now_ms = 1000000;
  table->answers = g_array_new (FALSE, TRUE, sizeof (LlkRoomAnswer));
  return table;
}

void
table_free (Table *table)
{
  llk_room_free (table->room);
  g_array_unref (table->answers);
  g_free (table);
}

int
table_join (Table *table, const char *name)
{
  guint member;
  int seat;

  if (llk_room_join (table->room, name, table->now_ms, &member).status != 200)
    return 0;
  seat = llk_room_find_seat (table->room, member);
  table->members[seat] = member;
  table_connect (table, seat, TRUE);
  return seat;
}

void
table_connect (Table *table, int seat, gboolean is_connected)
{
  llk_room_set_connected (table->room, table->members[seat], is_connected, table->now_ms);
}

guint
table_send (Table *table, int seat, LlkRoomAction action)
{
  const guint ticket = table->answers->len;

  g_array_set_size (table->answers, ticket + 1);
  llk_room_act (table->room, table->members[seat], &action, ticket, table->now_ms);
  return ticket;
}

LlkRoomAnswer
table_get_answer (Table *table, guint ticket)
{
  LlkRoomAnswer answer;
  guint64 answered;

  while (llk_room_take_answer (table->room, &answered, &answer))
    {
      g_assert_cmpuint (answered, <, table->answers->len);
      g_assert_cmpuint (g_array_index (table->answers, LlkRoomAnswer, answered).status, ==, 0);
      g_assert_cmpuint (answer.status, !=, 0);
      g_assert_true ((answer.status == 200) == (answer.refusal == NULL));
      g_array_index (table->answers, LlkRoomAnswer, answered) = answer;
    }
  return g_array_index (table->answers, LlkRoomAnswer, ticket);
}

void
table_finish_job (Table *table, LlkRoomJob *job)
{
  g_assert_nonnull (job);
  llk_room_job_run (job);
  llk_room_finish_job (table->room, job, table->now_ms);
}

void
table_run_jobs (Table *table)
{
  for (LlkRoomJob *job = llk_room_take_job (table->room); job != NULL; job = llk_room_take_job (table->room))
    table_finish_job (table, job);
}

guint
table_act (Table *table, int seat, LlkRoomAction action)
{
  const guint ticket = table_send (table, seat, action);

  table_run_jobs (table);
  return table_get_answer (table, ticket).status;
}

void
table_wait (Table *table, gint64 ms)
{
  const gint64 end_ms = table->now_ms + ms;

  table_run_jobs (table);
  while (table->now_ms < end_ms)
    {
      table->now_ms = CLAMP (llk_room_get_wake_ms (table->room), table->now_ms, end_ms);
      llk_room_advance (table->room, table->now_ms);
      table_run_jobs (table);
    }
}

void
table_start (Table *table)
{
  const guint status = table_act (table, table->state->host, ACTION (START));

  g_assert_cmpuint (status, ==, 200);
  table_wait (table, LLK_ROOM_COUNTDOWN_MS);
}

const LlkRoomSeat *
table_get_seat (const Table *table, int seat)
{
  return &table->state->seats[seat - 1];
}

const LlkRoomBoard *
table_get_board (const Table *table, int seat)
{
  return &table->state->boards[table_get_seat (table, seat)->board - 1];
}

LlkRoomAction
table_make_link (const Table *table, int seat, LlkLinkPair pair)
{
  const LlkLinkField *field = table_get_board (table, seat)->field;

  return ACTION (LINK, .tiles = { field->ids[llk_link_field_index (field, pair.from)],
                                  field->ids[llk_link_field_index (field, pair.to)] });
}

void
table_set_board (Table *table, int seat, LlkLinkField *field)
{
  LlkRoomJob job = { .board = table_get_seat (table, seat)->board,
                     .field = field,
                     .next_id = field->width * field->height };

  llk_room_take_board (table->room, &job);
}

void
table_give_prop (Table *table, int seat, LlkProp prop)
{
  LlkRoomSeat *hand = &table->room->state.seats[seat - 1];

  g_assert_cmpint (hand->n_props, <, LLK_ROOM_MAX_PROPS);
  hand->props[hand->n_props++] = prop;
  llk_room_touch (table->room);
}

void
deal_small_board (LlkRoomJob *job, int width, int height, guint n_kinds)
{
  job->field = llk_link_shape_new (width, height, job->settings.rule);
  job->line = llk_link_deal (job->field, n_kinds, NULL, &job->random, NULL, NULL);
  job->is_done = job->line != NULL;
  if (job->is_done)
    job->proof = llk_link_proof_new (job->field, job->line);
  for (guint8 i = 0; i < LLK_ROOM_MAX_FACES; i++)
    job->faces[i] = i;
}
