#pragma once

#include "room/llk-room-job.h"

/* Drives a room with a clock of its own. People are named by their seats' numbers. */
typedef struct
{
  LlkRoom *room;
  const LlkRoomState *state;
  gint64 now_ms;
  guint members[LLK_ROOM_MAX_SEATS + 1]; /* by seat: the last person to have joined there */
  GArray *answers;                       /* LlkRoomAnswer by ticket; the status is 0 until it has come */
} Table;

#define ACTION(name, ...) ((LlkRoomAction){ LLK_ROOM_DO_##name, LLK_ROOM_NO_SEQ, __VA_ARGS__ })

Table *table_new (LlkRoomSettings settings, guint64 seed);
void table_free (Table *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

/* Seats a person with a stream. Returns the seat, or 0 after a refusal. */
int table_join (Table *table, const char *name);
void table_connect (Table *table, int seat, gboolean is_connected);

/* Returns the action's ticket, and runs no job. */
guint table_send (Table *table, int seat, LlkRoomAction action);

/* Fails if any action has had two answers. */
LlkRoomAnswer table_get_answer (Table *table, guint ticket);

/* Runs and finishes one job, or all that the room asks for. No time passes. */
void table_finish_job (Table *table, LlkRoomJob *job);
void table_run_jobs (Table *table);

/* Sends the action, runs the jobs, and returns the answer's status. */
guint table_act (Table *table, int seat, LlkRoomAction action);

/* Lets time pass, waking the room whenever it asks, and running its jobs at once. */
void table_wait (Table *table, gint64 ms);

/* Starts a round as the host, and waits for the countdown. */
void table_start (Table *table);

const LlkRoomSeat *table_get_seat (const Table *table, int seat);
const LlkRoomBoard *table_get_board (const Table *table, int seat);

/* The action that links @pair on the seat's board. */
LlkRoomAction table_make_link (const Table *table, int seat, LlkLinkPair pair);

/* These three do what no seat can. The first takes @field, and gives it to the seat in place of its board. */
void table_set_board (Table *table, int seat, LlkLinkField *field);
void table_give_prop (Table *table, int seat, LlkProp prop);

/* Does a deal's job, in place of llk_room_job_run(), with a board of any size. */
void deal_small_board (LlkRoomJob *job, int width, int height, guint n_kinds);
