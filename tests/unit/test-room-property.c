/* Plays seeded rooms in which anything may happen at any time, and checks each step against the one before.
 */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "llk-test-link.h"
#include "llk-test-room.h"
#include "room/llk-room-json.h"

#include <string.h>

#define N_STEPS 100
#define MAX_IDS 512
#define LONGEST_ROUND_MS (30 * 60 * 1000)

typedef struct
{
  guint n_rounds;
  guint n_clears;
  guint n_shuffles;
  guint n_stale_proofs;
  guint n_crossed_links;
  guint n_sat_out;             /* seats, at the end of a round */
  guint n_proved[LLK_N_PROPS]; /* on boards that the search found winnable */
  guint n_on_lost_boards;
} Counts;

typedef struct
{
  Table *table;
  LlkRandom random;
  Counts *counts;
  gboolean is_small;
  GPtrArray *jobs; /* that have been taken, and are not finished */
  gint64 seqs[LLK_ROOM_MAX_SEATS + 1];

  LlkRoomState before;                            /* with boards of its own */
  gboolean is_taken[LLK_ROOM_MAX_SEATS][MAX_IDS]; /* by board and id, in this round */
  gboolean has_reader;
  LlkRoomState read; /* what a window would have */
} Game;

/* The search below shares no code with the solver, and finds its own lines: it tries every route. */
static gboolean
reaches (const LlkLinkField *field, LlkCell from, LlkCell to, int n_strokes)
{
  static const LlkCell steps[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

  for (int i = 0; i < 4 && n_strokes > 0; i++)
    for (LlkCell at = llk_cell_add (from, steps[i]);
         at.column >= -1 && at.column <= field->width && at.row >= -1 && at.row <= field->height;
         at = llk_cell_add (at, steps[i]))
      {
        if (llk_cell_equal (at, to))
          return TRUE;
        if (llk_link_field_blocks (field, at))
          break;
        if (reaches (field, at, to, n_strokes - 1))
          return TRUE;
      }
  return FALSE;
}

static gboolean
search (const LlkLinkField *field, GHashTable *seen)
{
  const int n_cells = field->width * field->height;
  char *key = g_malloc0 (n_cells + 1);

  for (int i = 0; i < n_cells; i++)
    key[i] = (char) (1 + 2 * field->kinds[i] + (field->marks != NULL && field->marks[i] != 0));
  if (!g_hash_table_add (seen, key))
    return FALSE;
  for (int i = 0; i < n_cells; i++)
    for (int k = i + 1; k < n_cells && field->kinds[i] != LLK_LINK_EMPTY; k++)
      {
        const LlkLinkPair pair = { llk_link_field_cell (field, i), llk_link_field_cell (field, k) };
        g_autoptr (LlkLinkField) rest = NULL;

        if (field->kinds[i] != field->kinds[k] || !llk_link_field_can_pick (field, pair.from)
            || !llk_link_field_can_pick (field, pair.to) || !reaches (field, pair.from, pair.to, 3))
          continue;
        rest = llk_link_field_copy (field);
        llk_link_field_remove (rest, pair);
        if (search (rest, seen))
          return TRUE;
      }
  return llk_link_field_count_tiles (field) == 0;
}

static gboolean
is_winnable (const LlkLinkField *field)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return search (field, seen);
}

static int
roll (Game *game, int limit)
{
  return (int) llk_random_below (&game->random, limit);
}

static LlkLinkPair
find_pair (const LlkLinkField *field, const int tiles[2])
{
  LlkLinkPair pair;

  g_assert_true (llk_link_field_find_tile (field, tiles[0], &pair.from));
  g_assert_true (llk_link_field_find_tile (field, tiles[1], &pair.to));
  return pair;
}

static void
check_no_tile_moved (const LlkLinkField *before, const LlkLinkField *after)
{
  for (int i = 0; i < after->width * after->height; i++)
    {
      LlkCell cell;

      if (after->kinds[i] != LLK_LINK_EMPTY && llk_link_field_find_tile (before, after->ids[i], &cell))
        {
          g_assert_cmpint (llk_link_field_index (before, cell), ==, i);
          g_assert_cmpint (before->kinds[i], ==, after->kinds[i]);
        }
    }
}

/* @after is the job's result, since links may have followed it at once. */
static void
check_prop (Game *game, const LlkRoomEvent *event, const LlkLinkField *before, const LlkLinkField *after,
            gboolean was_shuffled)
{
  const int growth = (int) llk_link_field_count_tiles (after) - (int) llk_link_field_count_tiles (before);
  const int frozen = (int) llk_link_field_count_marks (after, LLK_LINK_ICE)
                     - (int) llk_link_field_count_marks (before, LLK_LINK_ICE);
  const int selected = game->before.seats[event->board - 1].selected;
  LlkCell cell;

  g_assert_true (llk_prop_is_attack (event->what) == (event->seat != event->board));
  g_assert_true (event->what != LLK_PROP_HINT || growth == 0);
  g_assert_true (event->what != LLK_PROP_BOMB || growth == -2);
  g_assert_true (event->what != LLK_PROP_PAIRS || growth == 2 || growth == 4);
  g_assert_true (event->what != LLK_PROP_ICE || (growth == 0 && frozen >= 1 && frozen <= 4));
  if (!was_shuffled)
    check_no_tile_moved (before, after);
  if (!was_shuffled && selected != LLK_ROOM_NO_TILE)
    g_assert_true (llk_link_field_find_tile (after, selected, &cell)
                   && llk_link_field_can_pick (after, cell));
  if (!game->is_small)
    return;
  if (is_winnable (before))
    {
      game->counts->n_proved[event->what]++;
      g_assert_false (was_shuffled);
      g_assert_true (is_winnable (after));
      return;
    }
  game->counts->n_on_lost_boards++;
  g_assert_true (llk_prop_is_attack (event->what) || is_winnable (after));
}

/* Plays the new events on the boards as they were, which must give the boards as they are. */
static void
replay_events (Game *game, const LlkLinkField *result)
{
  const LlkRoomState *state = game->table->state;
  const LlkRoomEvent *end = state->events + state->n_events;

  for (const LlkRoomEvent *event = state->events; event < end; event++)
    {
      LlkLinkField **field;

      if (event->revision <= game->before.revision || event->type == LLK_ROOM_EVENT_EMOTE)
        continue;
      field = &game->before.boards[event->board - 1].field;
      if (event->type == LLK_ROOM_EVENT_LINK)
        {
          g_assert_true (llk_link_field_play (*field, find_pair (*field, event->tiles), NULL));
          continue;
        }
      g_assert_nonnull (result);
      if (event->type == LLK_ROOM_EVENT_PROP)
        check_prop (game, event, *field, result, event + 1 < end && event[1].type == LLK_ROOM_EVENT_SHUFFLE);
      else
        {
          game->counts->n_shuffles++;
          g_assert_cmpuint (llk_link_field_count_tiles (*field), ==, llk_link_field_count_tiles (result));
          g_assert_true (!game->is_small || is_winnable (result));
        }
      llk_link_field_free (*field);
      *field = llk_link_field_copy (result);
    }
}

static void
check_same_board (const LlkLinkField *one, const LlkLinkField *other)
{
  g_assert_true (fields_equal (one, other));
  for (int i = 0; i < one->width * one->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (one, i);

      g_assert_true (one->kinds[i] == LLK_LINK_EMPTY || one->ids[i] == other->ids[i]);
      g_assert_cmpuint (llk_link_field_get_mark (one, cell), ==, llk_link_field_get_mark (other, cell));
    }
}

/* An id is on a board once, and never comes back after it has gone. So no tile is taken twice. */
static void
check_ids (Game *game, int index, const gboolean *was_there)
{
  const LlkLinkField *field = game->table->state->boards[index].field;
  gboolean is_there[MAX_IDS] = { FALSE };

  for (int i = 0; i < field->width * field->height; i++)
    if (field->kinds[i] != LLK_LINK_EMPTY)
      {
        g_assert_cmpint (field->ids[i], <, MAX_IDS);
        g_assert_false (is_there[field->ids[i]] || game->is_taken[index][field->ids[i]]);
        is_there[field->ids[i]] = TRUE;
      }
  for (int id = 0; id < MAX_IDS; id++)
    game->is_taken[index][id] |= was_there[id] && !is_there[id];
}

static void
check_seat (const LlkRoomState *state, const LlkRoomSeat *seat)
{
  const LlkLinkField *field = seat->board != 0 ? state->boards[seat->board - 1].field : NULL;
  LlkCell cell;

  g_assert_cmpint (seat->n_props, <=, LLK_ROOM_MAX_PROPS);
  g_assert_false (seat->sits_out && seat->board != 0 && llk_room_state_is_in_round (state));
  if (seat->board == 0)
    {
      g_assert_cmpint (seat->place + seat->n_props + seat->n_left, ==, 0);
      return;
    }
  g_assert_cmpuint (llk_link_field_count_tiles (field), ==, 2 * seat->n_left);
  g_assert_true ((seat->place > 0) == (seat->n_left == 0 || state->phase == LLK_ROOM_OVER));
  if (seat->selected != LLK_ROOM_NO_TILE)
    g_assert_true (llk_link_field_find_tile (field, seat->selected, &cell));
  for (const LlkRoomSeat *other = state->seats; other < state->seats + LLK_ROOM_MAX_SEATS; other++)
    if (state->phase == LLK_ROOM_OVER && other->board != 0 && seat->n_left < other->n_left)
      g_assert_cmpint (seat->place, <, other->place);
}

/* The window's reader must take every line that the room writes. */
static void
check_reader (Game *game)
{
  const LlkRoomState *state = game->table->state;
  g_autofree char *line = llk_room_json_write_state (state, game->before.revision);
  g_autoptr (GError) error = NULL;
  LlkRoomState read = { 0 };

  llk_room_json_read_state (line, &game->read, &read, &error);
  g_assert_no_error (error);
  llk_room_state_clear (&game->read);
  game->read = read;
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    g_assert_cmpint (read.seats[i].sits_out, ==, state->seats[i].sits_out);
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (state->boards[i].field != NULL)
      check_same_board (state->boards[i].field, read.boards[i].field);
}

static void
check_boards (Game *game, const LlkLinkField *result)
{
  const LlkRoomState *state = game->table->state;
  gboolean was_there[LLK_ROOM_MAX_SEATS][MAX_IDS] = { 0 };

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      const LlkLinkField *field = game->before.boards[i].field;

      for (int k = 0; field != NULL && k < field->width * field->height; k++)
        was_there[i][field->ids[k]] |= field->kinds[k] != LLK_LINK_EMPTY;
    }
  replay_events (game, result);
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (state->boards[i].field != NULL)
      {
        check_same_board (state->boards[i].field, game->before.boards[i].field);
        if (state->boards[i].revision > game->before.revision)
          check_ids (game, i, was_there[i]);
      }
}

/* Call after every call of the room. @result is the board of the job that has just finished, or NULL. */
static void
check (Game *game, const LlkLinkField *result)
{
  const LlkRoomState *state = game->table->state;
  LlkRoom *room = game->table->room;

  for (LlkRoomJob *job = llk_room_take_job (room); job != NULL; job = llk_room_take_job (room))
    g_ptr_array_add (game->jobs, job);
  g_assert_cmpint (llk_room_get_wake_ms (room), >, game->table->now_ms);
  if (state->revision == game->before.revision)
    return;

  if (state->deal == game->before.deal)
    check_boards (game, result);
  else
    {
      g_assert_true (llk_room_state_has_players (&game->before));
      memset (game->is_taken, 0, sizeof game->is_taken);
    }
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      check_seat (state, &state->seats[i]);
      game->counts->n_sat_out +=
          state->seats[i].sits_out && state->phase == LLK_ROOM_OVER && game->before.phase != LLK_ROOM_OVER;
      game->counts->n_clears += state->seats[i].finish_ms > game->before.seats[i].finish_ms;
      if (state->seats[i].number != 0 && state->seats[i].skill == LLK_ROOM_PERSON)
        g_assert_nonnull (llk_room_state_get_seat (state, state->host));
    }
  game->counts->n_rounds += state->phase == LLK_ROOM_OVER && game->before.phase != LLK_ROOM_OVER;
  if (game->has_reader)
    check_reader (game);

  llk_room_state_clear (&game->before);
  game->before = *state;
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    if (state->boards[i].field != NULL)
      game->before.boards[i].field = llk_link_field_copy (state->boards[i].field);
}

static void
finish_any_job (Game *game)
{
  static const int sizes[][3] = {
    { 4, 3, 4 }, { 4, 4, 4 }, { 4, 4, 8 }, { 5, 4, 5 }, { 5, 4, 10 }
  }; /* and kinds */
  LlkRoomJob *job = g_ptr_array_steal_index_fast (game->jobs, roll (game, (int) game->jobs->len));
  g_autoptr (LlkLinkField) result = NULL;

  if (job->type == LLK_ROOM_JOB_DEAL && game->is_small)
    {
      const int *size = sizes[roll (game, G_N_ELEMENTS (sizes))];

      deal_small_board (job, size[0], size[1], size[2]);
    }
  else
    llk_room_job_run (job);
  game->counts->n_stale_proofs +=
      job->type == LLK_ROOM_JOB_PROP && job->revision != game->table->state->boards[job->board - 1].revision;
  result = llk_link_field_copy (job->field);
  llk_room_finish_job (game->table->room, job, game->table->now_ms);
  check (game, result);
}

static void
pass_time (Game *game, gint64 ms)
{
  game->table->now_ms += ms;
  llk_room_advance (game->table->room, game->table->now_ms);
  check (game, NULL);
}

/* Some actions have no number, some skip one, and some repeat one. */
static guint
send (Game *game, int seat, LlkRoomAction action)
{
  const int chance = roll (game, 40);
  guint ticket;

  if (chance == 0)
    action.seq = game->seqs[seat] += 2;
  else if (chance < 3)
    action.seq = MAX (0, game->seqs[seat] - 2 * (chance - 1));
  else if (chance < 25)
    action.seq = ++game->seqs[seat];
  ticket = table_send (game->table, seat, action);
  check (game, NULL);
  return ticket;
}

static gboolean
choose_link (Game *game, int seat, LlkRoomAction *link)
{
  g_autoptr (GArray) moves = NULL;

  if (table_get_seat (game->table, seat)->board == 0)
    return FALSE;
  moves = llk_link_list_moves (table_get_board (game->table, seat)->field);
  if (moves->len == 0)
    return FALSE;
  *link =
      table_make_link (game->table, seat, g_array_index (moves, LlkLinkPair, roll (game, (int) moves->len)));
  return TRUE;
}

/* Every person chooses before any link arrives. */
static void
link_at_once (Game *game)
{
  LlkRoomAction links[LLK_ROOM_MAX_SEATS + 1];
  gboolean has_link[LLK_ROOM_MAX_SEATS + 1];

  for (int seat = 1; seat <= LLK_ROOM_MAX_SEATS; seat++)
    has_link[seat] = choose_link (game, seat, &links[seat]);
  for (int seat = 1; seat <= LLK_ROOM_MAX_SEATS; seat++)
    if (has_link[seat])
      {
        const guint ticket = send (game, seat, links[seat]);

        game->counts->n_crossed_links += game->table->state->phase == LLK_ROOM_PLAYING
                                         && game->table->state->settings.mode == LLK_ROOM_TOGETHER
                                         && table_get_answer (game->table, ticket).status == 409;
      }
}

/* Small boards have too few links to earn many props, so most are gifts. Computers get them too. */
static void
use_prop (Game *game, int number)
{
  const LlkRoomState *state = game->table->state;
  const LlkRoomSeat *seat = table_get_seat (game->table, number);

  if (state->settings.mode == LLK_ROOM_VERSUS && llk_room_state_is_playing (state, seat)
      && seat->n_props < LLK_ROOM_MAX_PROPS)
    {
      table_give_prop (game->table, number, roll (game, LLK_N_PROPS));
      pass_time (game, 0);
    }
  send (game, number,
        ACTION (PROP, .what = seat->n_props > 0 ? (int) seat->props[roll (game, seat->n_props)] : 0));
}

static LlkRoomSettings
choose_settings (Game *game)
{
  LlkRoomSettings settings = { .has_props = TRUE };

  settings.mode = roll (game, 4) == 0 ? LLK_ROOM_TOGETHER : LLK_ROOM_VERSUS;
  settings.rule = roll (game, 3) == 0 ? LLK_LINK_RULE_STILL : roll (game, LLK_LINK_N_RULES);
  settings.n_rounds = 1 + 2 * roll (game, 3);
  return settings;
}

static void
join (Game *game)
{
  game->seqs[table_join (game->table, "Guest")] = 0;
  check (game, NULL);
}

static void
upset (Game *game, int seat)
{
  const int other = 1 + roll (game, LLK_ROOM_MAX_SEATS);
  const int chance = roll (game, 12);
  LlkRoomAction action = { LLK_ROOM_DO_EMOTE + roll (game, LLK_ROOM_DO_REMOVE - LLK_ROOM_DO_EMOTE + 1),
                           LLK_ROOM_NO_SEQ, .seat = other, .sets = LLK_ROOM_SETS_ALL };

  action.what = roll (game, LLK_LINK_N_SKILLS);
  action.settings = choose_settings (game);
  if (chance < 2)
    join (game);
  else if (chance < 5)
    {
      table_connect (game->table, seat, roll (game, 2));
      check (game, NULL);
    }
  else if (chance == 5)
    pass_time (game, roll (game, 70000));
  else if (chance == 6)
    send (game, seat, ACTION (LINK, .tiles = { other, other + seat - 1 }));
  else
    send (game, chance < 10 ? MAX (1, game->table->state->host) : seat, action);
}

static int
choose_seat (Game *game)
{
  int seat = 1 + roll (game, LLK_ROOM_MAX_SEATS);

  for (int i = 0; i < 3 && table_get_seat (game->table, seat)->number == 0; i++)
    seat = 1 + roll (game, LLK_ROOM_MAX_SEATS);
  return seat;
}

static void
step (Game *game)
{
  const LlkRoomState *state = game->table->state;
  const int seat = choose_seat (game);
  const int chance = roll (game, 100);
  LlkRoomAction link;

  if (game->jobs->len > 0 && roll (game, 5) < 3)
    finish_any_job (game);
  if (chance < 8)
    upset (game, seat);
  else if (chance < 25 || state->phase == LLK_ROOM_COUNTDOWN)
    pass_time (game, roll (game, 2500));
  else if (state->phase != LLK_ROOM_PLAYING && game->jobs->len == 0)
    send (game, MAX (1, state->host), ACTION (START));
  else if (chance < 32)
    link_at_once (game);
  else if (chance < 58)
    use_prop (game, seat);
  else if (choose_link (game, seat, &link))
    {
      link.verb = chance < 70 ? LLK_ROOM_DO_SELECT : LLK_ROOM_DO_LINK;
      send (game, seat, link);
    }
}

/* With no more actions, the room must end its round, give every answer, and fall asleep. */
static void
wait_for_the_end (Game *game)
{
  Table *table = game->table;
  const gint64 start_ms = table->now_ms;

  while (game->jobs->len > 0 || llk_room_get_wake_ms (table->room) != G_MAXINT64)
    {
      if (game->jobs->len > 0)
        finish_any_job (game);
      else
        pass_time (game, llk_room_get_wake_ms (table->room) - table->now_ms);
      g_assert_cmpint (table->now_ms - start_ms, <, LONGEST_ROUND_MS);
    }
  g_assert_true (table->state->is_closed || !llk_room_state_is_in_round (table->state));
  for (guint ticket = 0; ticket < table->answers->len; ticket++)
    g_assert_cmpuint (table_get_answer (table, ticket).status, !=, 0);
}

/* Returns the last state. */
static char *
play_room (guint64 seed, gboolean is_small, Counts *counts)
{
  g_autofree Game *game = g_new0 (Game, 1);
  g_autoptr (GPtrArray) jobs = g_ptr_array_new ();
  g_autoptr (Table) table = NULL;

  game->random = llk_random_seeded (seed);
  game->table = table = table_new (choose_settings (game), seed);
  game->counts = counts;
  game->is_small = is_small;
  game->jobs = jobs;
  game->has_reader = seed % 50 == 0;
  for (int n_people = 2 + roll (game, 3); n_people > 0; n_people--)
    join (game);
  for (int n_computers = roll (game, 3); n_computers > 0; n_computers--)
    send (game, 1, ACTION (ADD_COMPUTER, .what = roll (game, LLK_LINK_N_SKILLS)));
  if (llk_room_state_count_seats (table->state) > 2 && roll (game, 6) == 0)
    send (game, 1, ACTION (SIT_OUT, .what = TRUE));
  for (int i = 0; i < (is_small ? N_STEPS : 6 * N_STEPS); i++)
    step (game);
  if (roll (game, 10) == 0)
    llk_room_close (table->room);
  wait_for_the_end (game);
  llk_room_state_clear (&game->before);
  llk_room_state_clear (&game->read);
  return llk_room_json_write_state (table->state, 0);
}

static void
play_rooms (guint count, gboolean is_small)
{
  Counts counts = { 0 };

  for (guint64 seed = 0; seed < (g_test_thorough () ? 30 * count : count); seed++)
    g_free (play_room (seed, is_small, &counts));
  g_test_message ("%u rounds, %u boards cleared, %u shuffles, %u stale proofs, %u crossed links",
                  counts.n_rounds, counts.n_clears, counts.n_shuffles, counts.n_stale_proofs,
                  counts.n_crossed_links);
  g_assert_cmpuint (counts.n_rounds, >, count / 2);
  g_assert_cmpuint (counts.n_clears, >, count / 2);
  g_assert_cmpuint (counts.n_stale_proofs, >, count / 2);
  if (!is_small)
    return;
  g_test_message ("%u props on lost boards", counts.n_on_lost_boards);
  g_assert_cmpuint (counts.n_shuffles, >, count / 20);
  g_assert_cmpuint (counts.n_sat_out, >, count / 20);
  g_assert_cmpuint (counts.n_crossed_links, >, count / 20);
  g_assert_cmpuint (counts.n_on_lost_boards, >, count / 20);
  for (LlkProp prop = 0; prop < LLK_N_PROPS; prop++)
    {
      g_test_message ("%s: %u on winnable boards", llk_prop_ids[prop], counts.n_proved[prop]);
      g_assert_cmpuint (counts.n_proved[prop], >, count / 2);
    }
}

static void
test_small_boards (void)
{
  play_rooms (ROUNDS (2000), TRUE);
}

static void
test_real_boards (void)
{
  play_rooms (ROUNDS (18), FALSE);
}

static void
test_a_seed_gives_one_room (void)
{
  for (guint64 seed = 1; seed <= 10; seed++)
    {
      Counts counts = { 0 };
      g_autofree char *first = play_room (seed, TRUE, &counts);
      g_autofree char *second = play_room (seed, TRUE, &counts);

      g_assert_cmpstr (first, ==, second);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room-property/small-boards", test_small_boards);
  g_test_add_func ("/room-property/real-boards", test_real_boards);
  g_test_add_func ("/room-property/a-seed-gives-one-room", test_a_seed_gives_one_room);
  return g_test_run ();
}
