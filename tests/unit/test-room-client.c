/* A seat's side of a room: prediction, what the board's view makes of it, the tray, and the words. */

#include "games/link/view/llk-link-view.h"
#include "llk-test-clock.h"
#include "llk-test-manager.h"
#include "model/room/llk-guest-wait.h"
#include "model/room/llk-room-news.h"
#include "model/room/llk-room-tally.h"
#include "model/room/llk-room-text.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-write-queue.h"
#include "room/client/llk-room-choices.h"

/* Seat 1's mirror, with its first board in a view. */
typedef struct
{
  LlkRoomMirror *mirror;
  LlkView *view;
  GString *changes; /* a letter for each: Started, Moved, Updated; and the digit of another's seat */
  gint64 seq;
} Seat;

static void
on_change (gpointer data, int board, const LlkChange *change)
{
  Seat *seat = data;

  g_string_append_c (seat->changes,
                     change->seat != 0 ? (char) ('0' + change->seat) : "SM????U"[change->cause]);
  if (board == 1)
    llk_view_change (seat->view, change);
}

static void
on_play (gpointer data, const LlkMove *move)
{
  Seat *seat = data;
  int tiles[2];

  if (llk_room_mirror_find_tiles (seat->mirror, move, tiles))
    llk_room_mirror_predict (seat->mirror, tiles, ++seat->seq, 0);
}

static void
on_say (gpointer data, LlkVoice voice, const char *text)
{
}

static void
set_up (Seat *seat, gconstpointer data)
{
  g_autoptr (LlkOptions) style = llk_options_new ();

  *seat = (Seat){ llk_room_mirror_new (on_change, seat),
                  llk_view_new (llk_link_game.view, &(LlkViewHost){ seat, on_play, on_say }),
                  g_string_new (NULL) };
  seat->view->look = (LlkLook){ 400, 200, 1, .pace = 1 };
  llk_options_set (style, "theme", data != NULL ? data : "shapes");
  seat->view->klass->restyle (seat->view, style);
}

static void
tear_down (Seat *seat, gconstpointer data)
{
  llk_room_mirror_free (seat->mirror);
  llk_view_free (seat->view);
  g_string_free (seat->changes, TRUE);
}

/* Two seats on one row of eight cells. A letter is a tile: its place in the alphabet is its id, and half of
 * that its kind. A capital is frozen. */
static char *
write_state (const char *row, int seq, const char *board_rest, const char *rest)
{
  g_autoptr (GString) tiles = g_string_new (NULL);
  g_autoptr (GString) ice = g_string_new (NULL);

  for (int i = 0; row[i] != '\0'; i++)
    {
      const int id = g_ascii_tolower (row[i]) - 'a';

      if (row[i] != '.')
        g_string_append_printf (tiles, "%s[%d,%d,%d,1]", tiles->len > 0 ? "," : "", id, id / 2, i + 1);
      if (g_ascii_isupper (row[i]))
        g_string_append_printf (ice, "%s[%d,1]", ice->len > 0 ? "," : "", i + 1);
    }
  return g_strdup_printf (
      "{\"phase\":\"playing\",\"seats\":[{\"seat\":1,\"name\":\"A\",\"board\":1,\"left\":4,\"seq\":%d},"
      "{\"seat\":2,\"name\":\"B\",\"board\":1,\"left\":4}],"
      "\"boards\":[{\"board\":1,\"width\":8,\"height\":1,\"tiles\":[%s],\"ice\":[%s]%s}]%s}",
      seq, tiles->str, ice->str, board_rest, rest);
}

static void
draw (Seat *seat)
{
  g_autoptr (LlkDisplayList) display_list = llk_display_list_new (1);

  llk_view_draw (seat->view, display_list);
}

static void
receive_with (Seat *seat, const char *row, int seq, const char *board_rest, const char *rest)
{
  g_autofree char *line = write_state (row, seq, board_rest, rest);
  g_autoptr (GError) error = NULL;

  llk_room_mirror_read (seat->mirror, 1, line, 0, &error);
  g_assert_no_error (error);
  draw (seat);
  seat->view->now += G_TIME_SPAN_SECOND;
  draw (seat);
}

static void
receive (Seat *seat, const char *row, int seq)
{
  receive_with (seat, row, seq, "", "");
}

#define LINK_OF_2(tiles) ",\"events\":[{\"event\":\"link\",\"seat\":2,\"board\":1,\"tiles\":" tiles "}]"

static void
point (Seat *seat, LlkInputType type, int column)
{
  const LlkGrid grid = llk_link_view_get_grid (seat->view);

  llk_link_view_input (seat->view,
                       &(LlkInput){ type, llk_rect_center (llk_grid_rect (&grid, column - 1, 0)) });
}

static void
click (Seat *seat, int column)
{
  point (seat, LLK_INPUT_PRESS, column);
  point (seat, LLK_INPUT_RELEASE, column);
}

static void
assert_shown (Seat *seat, const char *row, const char *changes)
{
  const LlkLinkField *field = ((LlkLinkView *) seat->view)->state->field;
  char shown[9] = { 0 };

  for (int i = 0; i < 8; i++)
    shown[i] = (char) (llk_link_is_tile (field->kinds[i]) ? 'a' + field->ids[i] : '.');
  g_assert_cmpstr (shown, ==, row);
  g_assert_cmpstr (seat->changes->str, ==, changes);
}

static int
get_selection (Seat *seat)
{
  return llk_link_game.rooms->get_selection (seat->view);
}

static void
test_a_link_shows_at_once_and_only_once (Seat *seat, gconstpointer data)
{
  receive (seat, "abcdefgh", 0);
  click (seat, 1);
  click (seat, 2);
  assert_shown (seat, "..cdefgh", "SM");
  receive (seat, "abcdefgh", 0);
  assert_shown (seat, "..cdefgh", "SM");
  receive (seat, "..cdefgh", 1);
  assert_shown (seat, "..cdefgh", "SM");
}

static void
test_a_refused_link_is_taken_back (Seat *seat, gconstpointer data)
{
  receive (seat, "abcdefgh", 0);
  click (seat, 1);
  click (seat, 2);
  click (seat, 3);
  click (seat, 4);
  click (seat, 5);
  receive (seat, "Abcdefgh", 1);
  assert_shown (seat, "ab..efgh", "SMMU");
  llk_room_mirror_take_back (seat->mirror, 2, 0);
  assert_shown (seat, "abcdefgh", "SMMUU");
  g_assert_cmpint (get_selection (seat), ==, 4);
}

static void
test_the_same_link_by_another_changes_nothing (Seat *seat, gconstpointer data)
{
  receive (seat, "abcdefgh", 0);
  click (seat, 1);
  click (seat, 2);
  receive_with (seat, "..cdefgh", 0, "", LINK_OF_2 ("[0,1]"));
  receive (seat, "..cdefgh", 1);
  assert_shown (seat, "..cdefgh", "SM");
}

static void
test_others_leave_the_selection_and_the_cursor (Seat *seat, gconstpointer data)
{
  receive (seat, "abcdefgh", 0);
  click (seat, 3);
  receive_with (seat, "..cdefgh", 0, "", LINK_OF_2 ("[0,1]"));
  receive (seat, "yzcdEfgh", 0);
  receive (seat, "hgfedzyc", 0);
  assert_shown (seat, "hgfedzyc", "S2UU");
  g_assert_cmpint (get_selection (seat), ==, 2);
  g_assert_cmpint (seat->view->cursor.column, ==, 2);

  receive (seat, "hgfedzyC", 0);
  g_assert_cmpint (get_selection (seat), ==, LLK_ROOM_NO_TILE);
}

static void
test_a_drag_outlasts_anothers_link (Seat *seat, gconstpointer data)
{
  receive (seat, "abcdefgh", 0);
  point (seat, LLK_INPUT_PRESS, 3);
  receive_with (seat, "..cdefgh", 0, "", LINK_OF_2 ("[0,1]"));
  point (seat, LLK_INPUT_RELEASE, 4);
  assert_shown (seat, "....efgh", "S2M");
}

static void
test_a_hint_is_shown_only_on_its_position (Seat *seat, gconstpointer data)
{
  const LlkLinkView *view = (LlkLinkView *) seat->view;

  receive (seat, "abcdefgh", 0);
  click (seat, 1);
  click (seat, 2);
  receive_with (seat, "abcdefgh", 0, ",\"hint\":[2,3]", "");
  g_assert_false (view->state->has_hint);
  receive_with (seat, "..cdefgh", 1, ",\"hint\":[4,5]", "");
  g_assert_true (view->state->has_hint);
  g_assert_cmpint (view->state->hint.from.column, ==, 4);
}

static void
test_the_room_chooses_the_faces (Seat *seat, gconstpointer data)
{
  static const char *const names[] = { "Whale", "Cat", "Snail" };

  receive_with (seat, "abcdef..", 0, ",\"faces\":[\"whale\",\"cat\",\"snail\"]", "");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = llk_link_view_name_kind ((LlkLinkView *) seat->view, (LlkLinkKind) (i + 1));

      g_assert_cmpstr (name, ==, names[i]);
    }
}

/* Under the sanitizers, this shows that whatever the reader accepts is safe to show and to click. */
static void
test_any_state_can_be_shown (Seat *seat, gconstpointer data)
{
  g_autofree char *sound =
      write_state ("abCdefgh", 0, ",\"hint\":[0,1],\"stones\":[]", LINK_OF_2 ("[4,5]") ",\"deal\":1");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_read = 0;

  receive (seat, "abcdefgh", 0);
  for (int i = 0; i < 1500; i++)
    {
      g_autoptr (GString) line = g_string_new (sound);

      for (gsize at = line->len; at-- > 0;)
        if (g_ascii_isdigit (line->str[at]) && g_rand_int_range (random, 0, 30) == 0)
          {
            line->str[at] = (char) g_rand_int_range (random, '1', '9');
            g_string_insert (line, (gssize) at, g_rand_int_range (random, 0, 4) == 0 ? "35" : "");
          }
      n_read += llk_room_mirror_read (seat->mirror, 1, line->str, 0, NULL);
      seat->view->now += 50 * G_TIME_SPAN_MILLISECOND;
      draw (seat);
      click (seat, 1 + i % 8);
    }
  g_assert_cmpint (n_read, >, 200);
  g_assert_cmpint (n_read, <, 1400);
}

static void
test_a_prop_keeps_its_slot (void)
{
  LlkRoomSeat seat = { .props = { LLK_PROP_ICE, LLK_PROP_ICE }, .n_props = 2 };
  LlkPropTray tray = { 0 };

  g_assert_cmpuint (llk_prop_tray_follow (&tray, &seat), ==, 1 | 2);
  tray.slots[0].seq = 5;
  g_assert_cmpuint (llk_prop_tray_follow (&tray, &seat), ==, 0);
  g_assert_cmpint (tray.slots[0].seq, ==, 5);

  seat = (LlkRoomSeat){ .seq = 5, .props = { LLK_PROP_ICE }, .n_props = 1 };
  g_assert_cmpuint (llk_prop_tray_follow (&tray, &seat), ==, 0);
  g_assert_false (tray.slots[0].is_filled);
  g_assert_true (tray.slots[1].is_filled);

  seat = (LlkRoomSeat){ .seq = 5, .props = { LLK_PROP_ICE, LLK_PROP_HINT, LLK_PROP_BOMB }, .n_props = 3 };
  g_assert_cmpuint (llk_prop_tray_follow (&tray, &seat), ==, 1 | 4);
  g_assert_cmpint (tray.slots[1].prop, ==, LLK_PROP_ICE);

  /* A refused prop stays, and can be tried again. */
  tray.slots[1].seq = seat.seq = 6;
  g_assert_cmpuint (llk_prop_tray_follow (&tray, &seat), ==, 0);
  g_assert_true (tray.slots[1].is_filled);
  g_assert_cmpint (tray.slots[1].seq, ==, 0);
}

static LlkRoomState
make_finished_round (void)
{
  return (LlkRoomState){
    .phase = LLK_ROOM_OVER,
    .settings = { .n_rounds = 3 },
    .round = 2,
    .seats = { { 1, "Ann", LLK_ROOM_PERSON, .score = 3, .board = 1, .n_left = 1, .n_linked = 3, .place = 2 },
               { 2, "Ann", LLK_ROOM_PERSON, .score = 2, .board = 2, .n_linked = 4, .place = 1,
                 .finish_ms = 61500 },
               { 3, "Late", LLK_ROOM_PERSON } },
  };
}

static void
assert_result (const LlkRoomState *state, int seat, const char *title, const char *spoken)
{
  g_auto (LlkRoomResult) result = llk_room_result_make (state, &state->seats[seat - 1]);

  g_assert_cmpstr (result.title, ==, title);
  if (spoken != NULL)
    g_assert_cmpstr (result.spoken, ==, spoken);
}

static void
test_results (void)
{
  LlkRoomState state = make_finished_round ();

  assert_result (&state, 1, "Second Place",
                 "First Place, Ann 2, 1:01.5, 2 points (+1). Second Place, You, 1 left, 3 points");
  assert_result (&state, 2, "You Win the Round!", NULL);
  assert_result (&state, 3, "Ann 2 Wins the Round!", NULL);

  state.seats[1].n_left = 1;
  assert_result (&state, 2, "First Place", NULL);
  state.seats[1].n_left = 0;

  /* Once someone has finished, nobody leads, even if that winner has left. */
  g_assert_cmpint (llk_room_state_find_leader (&state), ==, 2);
  state.limit_ms = 45000;
  g_assert_cmpint (llk_room_state_find_leader (&state), ==, 0);

  state.round = 3;
  assert_result (&state, 1, "You Win the Match!",
                 "First Place, You, 3 points. Second Place, Ann 2, 2 points (+1)");
  assert_result (&state, 3, "Ann 1 Wins the Match!", NULL);
  state.seats[1].score = 3;
  assert_result (&state, 3, "A Tie", NULL);
  assert_result (&state, 1, "A Tie", NULL);

  state.seats[2].score = 4;
  assert_result (
      &state, 3, "You Win the Match!",
      "First Place, You, 4 points. Second Place, Ann 1, 3 points. Second Place, Ann 2, 3 points (+1)");
  state.seats[2].score = 0;

  g_strlcpy (state.seats[0].name, "محمد", sizeof state.seats[0].name);
  state.seats[0].score = 4;
  assert_result (&state, 3, "\u200eمحمد\u200e Wins the Match!", NULL);
  g_strlcpy (state.seats[0].name, "Ann", sizeof state.seats[0].name);

  state.settings.mode = LLK_ROOM_TOGETHER;
  assert_result (&state, 1, "Cleared Together!", "Ann 2, 4 pairs. You, 3 pairs");
}

static void
test_a_round_counts_once (void)
{
  g_autoptr (LlkProgress) progress = NULL;
  g_autofree char *text = NULL;
  LlkRoomState state = make_finished_round ();

  settings_reset ();
  progress = progress_open ();
  for (int i = 0; i < 4; i++)
    {
      state.deal = i / 2;
      llk_room_tally_add (progress, &state, &state.seats[i / 2], "token");
    }
  llk_room_tally_add (progress, &state, &state.seats[2], "watcher");
  g_assert_null (llk_write_queue_flush ());

  text = llk_room_tally_describe (progress, LLK_ROOM_VERSUS);
  g_assert_cmpstr (text, ==, "Rounds won in all your rooms: 1 of 2");
  g_assert_cmpint (progress_get ("room", "versus", 1), ==, 2);
  g_assert_null (llk_room_tally_describe (progress, LLK_ROOM_TOGETHER));
}

static void
test_a_name_is_made_fit (void)
{
  static const char *const names[][2] = {
    { "", "Player" },
    { " \t", "Player" },
    { " A\nB\t", "A B" },
    { "小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明",
      "小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明小明" }
  };
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = NULL;

      g_settings_set_string (preferences, "player-name", names[i][0]);
      name = llk_room_text_get_own_name (preferences);
      g_assert_cmpstr (name, ==, names[i][1]);
    }
}

static gboolean
is_overdue_after (LlkGuestWait *wait, const LlkRoomState *state, gint64 ms)
{
  llk_guest_wait_follow (wait, state);
  manual_clock_advance (ms);
  return llk_guest_wait_follow (wait, state);
}

static void
test_a_watcher_is_a_guest (void)
{
  g_autoptr (LlkGuestWait) wait = llk_guest_wait_new (manual_clock ());
  const LlkRoomState state = { .seats = { { 1, .skill = LLK_ROOM_PERSON } }, .n_watchers = 1 };

  g_assert_false (is_overdue_after (wait, &state, 60000));
}

static void
test_a_guest_is_overdue (void)
{
  g_autoptr (LlkGuestWait) wait = llk_guest_wait_new (manual_clock ());
  LlkRoomState state = { .seats = { { 1, .skill = LLK_ROOM_PERSON } } };

  /* A computer is no guest, and does not make the wait begin again. */
  g_assert_false (is_overdue_after (wait, &state, 29999));
  state.seats[1].number = 2;
  g_assert_true (is_overdue_after (wait, &state, 1));

  state.settings.is_locked = TRUE;
  g_assert_false (is_overdue_after (wait, &state, 60000));
  state.settings.is_locked = FALSE;
  g_assert_false (is_overdue_after (wait, &state, 29999));
  g_assert_true (is_overdue_after (wait, &state, 1));
  state.phase = LLK_ROOM_PLAYING;
  g_assert_false (is_overdue_after (wait, &state, 60000));
  state.phase = LLK_ROOM_WAITING;

  /* One who came and went has shown that the network works. */
  state.seats[1].skill = LLK_ROOM_PERSON;
  g_assert_false (is_overdue_after (wait, &state, 60000));
  state.seats[1].number = 0;
  g_assert_false (is_overdue_after (wait, &state, 60000));
}

static void
test_two_sizes_fit_a_phone (void)
{
  for (int i = 0; i < llk_room_choices[1].n_values; i++)
    {
      const char *id = llk_room_choice_get_id (&llk_room_choices[1], i);

      g_assert_cmpint (llk_room_settings_fit_a_phone (&(LlkRoomSettings){ .difficulty = i }), ==,
                       g_str_equal (id, "beginner") || g_str_equal (id, "easy"));
    }
}

static void
hear (GString *heard, const LlkAnnouncement *announcement)
{
  g_string_append (heard, announcement->text);
}

static void
act (LlkRoomClient *client, LlkRoomAction action)
{
  const gint64 seq = llk_room_client_get_seat (client)->seq;

  llk_room_client_act (client, action);
  while (llk_room_client_get_seat (client)->seq == seq)
    g_main_context_iteration (NULL, TRUE);
}

static LlkRoomClient *
open_local_room (const LlkContext *context)
{
  LlkRoomClient *client = llk_room_client_new (context, LLK_ROOM_LOCAL, NULL);

  while (llk_room_client_get_status (client) == LLK_ROOM_OPENING)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (llk_room_client_is_host (client));
  return client;
}

/* A room with computers alone, and all that its host has been told. */
typedef struct
{
  LlkContext context;
  LlkRoomClient *client;
  LlkRoomNews *news;
  GString *heard;
} LocalRoom;

static void
set_up_room (LocalRoom *room, gconstpointer data)
{
  room->context.preferences = llk_settings_new (NULL);
  room->context.clock = llk_clock_new ();
  room->context.progress = progress_open ();
  room->client = open_local_room (&room->context);
  room->news = llk_room_news_new (room->client);
  room->heard = g_string_new (NULL);
  g_signal_connect_swapped (room->news, "announcement", G_CALLBACK (hear), room->heard);
}

static void
tear_down_room (LocalRoom *room, gconstpointer data)
{
  g_object_unref (room->news);
  g_object_unref (room->client);
  g_object_unref (room->context.progress);
  g_object_unref (room->context.clock);
  g_object_unref (room->context.preferences);
  g_string_free (room->heard, TRUE);
}

static void
test_a_local_room_remembers_the_choices (LocalRoom *room, gconstpointer data)
{
  g_autoptr (LlkRoomClient) second = NULL;
  g_autoptr (LlkRoomClient) third = NULL;
  const LlkRoomSettings *settings;

  act (room->client, (LlkRoomAction){ LLK_ROOM_DO_ADD_COMPUTER, .what = 3 });
  act (room->client, (LlkRoomAction){ LLK_ROOM_DO_REMOVE, .seat = 2 });
  g_assert_cmpstr (room->heard->str, ==, "Master has joined.Gentle has left.");

  act (room->client,
       (LlkRoomAction){ LLK_ROOM_DO_SET, .settings = { .n_rounds = 5 }, .sets = LLK_ROOM_SETS_ROUNDS });
  act (room->client,
       (LlkRoomAction){ LLK_ROOM_DO_SET, .settings = { .mode = LLK_ROOM_TOGETHER, .is_locked = TRUE },
                        .sets = LLK_ROOM_SETS_MODE | LLK_ROOM_SETS_LOCKED });
  second = open_local_room (&room->context);
  settings = &llk_room_client_get_state (second)->settings;
  g_assert_cmpint (settings->n_rounds, ==, 5);
  g_assert_cmpint (settings->mode, ==, LLK_ROOM_TOGETHER);
  g_assert_false (settings->is_locked);

  g_settings_set_string (room->context.preferences, "room-choices", "{\"rounds\": 4");
  third = open_local_room (&room->context);
  g_assert_cmpint (llk_room_client_get_state (third)->settings.n_rounds, ==, 1);
}

static void
test_emotes_are_spaced_only_in_play (LocalRoom *room, gconstpointer data)
{
  const LlkRoomEvent emote = { LLK_ROOM_EVENT_EMOTE, .seat = 2, .what = LLK_EMOTE_WOW };

  g_signal_emit_by_name (room->client, "event", &emote);
  g_signal_emit_by_name (room->client, "event", &emote);
  g_assert_cmpstr (room->heard->str, ==, "Gentle says: Wow!Gentle says: Wow!");

  act (room->client, (LlkRoomAction){ LLK_ROOM_DO_START });
  while (llk_room_client_get_state (room->client)->phase != LLK_ROOM_PLAYING)
    g_main_context_iteration (NULL, TRUE);
  g_string_truncate (room->heard, 0);
  g_signal_emit_by_name (room->client, "event", &emote);
  g_signal_emit_by_name (room->client, "event", &emote);
  g_assert_cmpstr (room->heard->str, ==, "Gentle says: Wow!");
}

#define ADD_SEAT_TEST(path, theme, func)                                                                     \
  g_test_add ("/room-client/" path, Seat, theme, set_up, func, tear_down)
#define ADD_ROOM_TEST(path, func)                                                                            \
  g_test_add ("/room-client/" path, LocalRoom, NULL, set_up_room, func, tear_down_room)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ADD_SEAT_TEST ("link-shows-at-once", NULL, test_a_link_shows_at_once_and_only_once);
  ADD_SEAT_TEST ("refused-link", NULL, test_a_refused_link_is_taken_back);
  ADD_SEAT_TEST ("same-link", NULL, test_the_same_link_by_another_changes_nothing);
  ADD_SEAT_TEST ("selection", NULL, test_others_leave_the_selection_and_the_cursor);
  ADD_SEAT_TEST ("drag", NULL, test_a_drag_outlasts_anothers_link);
  ADD_SEAT_TEST ("hint", NULL, test_a_hint_is_shown_only_on_its_position);
  ADD_SEAT_TEST ("faces", "friends", test_the_room_chooses_the_faces);
  ADD_SEAT_TEST ("any-state", NULL, test_any_state_can_be_shown);
  g_test_add_func ("/room-client/tray", test_a_prop_keeps_its_slot);
  g_test_add_func ("/room-client/results", test_results);
  g_test_add_func ("/room-client/tally", test_a_round_counts_once);
  g_test_add_func ("/room-client/name", test_a_name_is_made_fit);
  g_test_add_func ("/room-client/overdue-guest", test_a_guest_is_overdue);
  g_test_add_func ("/room-client/watching-guest", test_a_watcher_is_a_guest);
  g_test_add_func ("/room-client/phone-sizes", test_two_sizes_fit_a_phone);
  ADD_ROOM_TEST ("local-room", test_a_local_room_remembers_the_choices);
  ADD_ROOM_TEST ("emotes", test_emotes_are_spaced_only_in_play);
  return g_test_run ();
}
