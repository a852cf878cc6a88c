"""Each action, and the numbers that keep actions in order."""

import select

from room_client import find_link, get_board, get_seat, list_pairs, receive
from server_case import ServerTest, column

HOST_ACTIONS = [
    {"do": "start"}, {"do": "lobby"}, {"do": "set", "locked": True}, {"do": "add-computer"},
    {"do": "skill", "seat": 2, "skill": "sharp"}, {"do": "head-start", "seat": 2, "sixths": 1},
    {"do": "remove", "seat": 1},
]


class Lobby(ServerTest):
    def test_a_bad_member_is_named(self):
        ann, _ = self.seat_two()
        for name, body in (
            ("do", {}), ("do", {"do": "win"}), ("do", {"do": 1}), ("seq", {"do": "start", "seq": -1}),
            ("seq", {"do": "start", "seq": "1"}), ("tiles", {"do": "link"}),
            ("tiles", {"do": "link", "tiles": [1]}), ("tiles", {"do": "link", "tiles": [1, 2, 3]}),
            ("tiles", {"do": "link", "tiles": [1, "2"]}), ("tiles", {"do": "link", "tiles": [1, -2]}),
            ("tile", {"do": "select", "tile": True}), ("prop", {"do": "prop", "prop": "fog"}),
            ("emote", {"do": "emote", "emote": "boo"}), ("skill", {"do": "add-computer", "skill": "x"}),
            ("seat", {"do": "remove", "seat": 7}), ("sixths", {"do": "head-start", "seat": 1, "sixths": 4}),
        ):
            with self.subTest(body):
                self.assert_refused(ann.post(body), 400, f"“{name}”")

    def test_only_the_host_chooses(self):
        _, bob = self.seat_two()
        for guest in bob, self.room.watch():
            for body in HOST_ACTIONS:
                with self.subTest(body, seat=guest.number):
                    self.assert_refused(guest.post(body), 403, "host")

    def test_a_round_needs_two_seats(self):
        self.assert_refused(self.server.make_room().join("Ann").post({"do": "start"}), 409, "two seats")

    def test_set_changes_only_what_it_names(self):
        ann, bob = self.seat_two(rounds=3)
        ann.do("set", mode="together", rule="left")
        state = bob.wait(lambda state: state["mode"] == "together")
        self.assertEqual((state["rule"], state["difficulty"], state["rounds"]), ("left", "beginner", 3))

    def test_a_locked_room_lets_nobody_in(self):
        ann, bob = self.start_two()
        ann.do("set", locked=True)
        for body in {"name": "Cat"}, {"watch": True}:
            self.assert_refused(self.room.request("POST", "/seats", body), 409, "locked")
        bob.connect()
        ann.do("set", locked=False)
        self.assertEqual(self.room.join("Cat").number, 3)

    def test_computers_are_added_changed_and_removed(self):
        ann, _ = self.seat_two()
        ann.do("add-computer")
        ann.do("add-computer", skill="sharp")
        self.assertEqual(column(ann.state, "computer"), [None, None, "gentle", "sharp"])
        ann.do("skill", seat=4, skill="master")
        ann.do("remove", seat=3)
        self.assertEqual(column(ann.state, "computer"), [None, None, "master"])
        for verb, seat in ("skill", 2), ("remove", 1), ("remove", 3):
            self.assert_refused(ann.attempt(verb, seat=seat, skill="sharp"), 409)

    def test_a_removed_seat_is_told_and_shut_out(self):
        ann, bob = self.seat_two()
        ann.do("remove", seat=2)
        self.assertEqual(column(bob.stream.wait_for_end(), "seat"), [1])
        self.assert_refused(bob.post({"do": "leave"}), 401)

    def test_when_the_host_leaves_the_next_takes_over(self):
        ann, bob = self.seat_two()
        self.assertEqual(ann.post({"do": "leave"})[:2], (200, {}))
        ann.stream.wait_for_end()
        self.assertEqual(column(bob.wait(lambda state: state["host"] == 2), "name"), ["Bob"])
        bob.do("add-computer")

    def test_emotes_reach_the_others_but_not_in_a_flood(self):
        ann, bob = self.seat_two()
        ann.do("emote", emote="hello")
        self.assert_refused(ann.attempt("emote", emote="wow"), 409)
        bob.wait(lambda state: get_seat(state, 1)["seq"] == 2)
        self.assertEqual(bob.stream.list_events(),
                         [{"event": "emote", "seat": 1, "board": None, "emote": "hello"}])

    def test_a_watcher_can_only_leave(self):
        ann, _ = self.start_two()
        watcher = self.room.watch()
        self.assert_refused(watcher.post({"do": "link", "tiles": find_link(ann.board)}), 409, "watcher")
        self.assertEqual(watcher.post({"do": "leave"}).status, 200)
        watcher.stream.wait_for_end()
        self.assert_refused(watcher.post({"do": "leave"}), 401)


class Links(ServerTest):
    def test_nothing_is_linked_before_the_countdown_ends(self):
        ann, _ = self.seat_two()
        self.assert_refused(ann.post({"do": "link", "tiles": [0, 1]}), 409, "No round")
        self.assertEqual(ann.post({"do": "start"})[:2], (200, {}))
        self.assertEqual(ann.wait_for_phase("countdown")["time_ms"], -3000)
        link = {"do": "link", "tiles": find_link(ann.board)}
        self.let_pass(2.999)
        self.assert_refused(ann.post(link), 409, "No round")
        self.assert_refused(ann.post({"do": "start"}), 409)
        self.let_pass(0.001)
        ann.wait_for_phase("playing")
        self.assertEqual(ann.post(link)[:2], (200, {}))
        ann.wait(lambda state: column(state, "left") == [23, 24])

    def test_illegal_links_change_nothing(self):
        ann, _ = self.start_two()
        board = ann.board
        first, kind = board["tiles"][0][:2]
        unlike = next(tile[0] for tile in board["tiles"] if tile[1] != kind)
        blocked = [tiles for tiles, is_legal in list_pairs(board) if not is_legal]
        self.assertTrue(blocked)
        for tiles in [first, first], [first, unlike], [first, 9999], [2**31 - 1, first], *blocked:
            self.assert_refused(ann.attempt("link", tiles=tiles), 409)
        self.assertEqual(self.room.watch().state["boards"][0], board)

    def test_tiles_keep_their_ids_as_they_slide(self):
        """A link at the top of the random deal moves nothing, so the lowest is made until tiles fall."""
        ann, _ = self.start_two(rule="down")
        while ann.wait_for_link():
            before = {tile[0]: tile for tile in ann.board["tiles"]}
            link = max((tiles for tiles, is_legal in list_pairs(ann.board) if is_legal),
                       key=lambda tiles: sum(before[tile][3] for tile in tiles))
            gaps = [before.pop(tile)[2:] for tile in link]
            ann.do("link", tiles=link)
            fallen = [[tile, kind, x, y + sum(gap_x == x and gap_y > y for gap_x, gap_y in gaps)]
                      for tile, kind, x, y in before.values()]
            self.assertCountEqual(ann.board["tiles"], fallen)
            if fallen != list(before.values()):
                return
        self.fail("No tile fell")

    def test_of_two_links_for_the_same_tiles_one_wins(self):
        seats = self.start_two(mode="together")
        link = {"do": "link", "tiles": find_link(seats[0].board)}
        first, second = sorted(map(receive, [seat.send(link) for seat in seats]), key=lambda reply: reply[0])
        self.assertEqual(first.status, 200)
        self.assert_refused(second, 409, "taken")
        self.assertEqual(column(self.room.watch().state, "left"), [23, 23])

    def test_the_others_see_a_selection(self):
        ann, bob = self.start_two(mode="together")
        tile = ann.board["tiles"][5][0]
        ann.do("select", tile=tile)
        bob.wait(lambda state: column(state, "selected") == [tile, None])
        self.assert_refused(ann.attempt("select", tile=9999), 409)
        ann.do("select")
        bob.wait(lambda state: column(state, "selected") == [None, None])

    def test_a_head_start_takes_pairs_off_the_same_board(self):
        ann, bob = self.seat_two()
        ann.do("head-start", seat=2, sixths=2)
        self.start_round(ann, bob)
        self.assertEqual((column(ann.state, "left"), column(ann.state, "linked")), ([24, 16], [0, 0]))
        self.assertLess(*(set(map(tuple, get_board(ann.state, seat)["tiles"])) for seat in (2, 1)))


class Numbers(ServerTest):
    def send_early(self, seat, body):
        """Sends an action that has to wait for another."""
        waiting = seat.send(body)
        self.let_pass(0)
        self.assertFalse(select.select([waiting.sock], [], [], 0)[0])
        return waiting

    def test_crossed_actions_apply_in_order(self):
        ann, _ = self.seat_two()
        third = self.send_early(ann, {"do": "skill", "seat": 3, "skill": "master", "seq": 3})
        second = self.send_early(ann, {"do": "skill", "seat": 3, "skill": "sharp", "seq": 2})
        self.assertEqual(ann.post({"do": "add-computer", "seq": 1}).status, 200)
        self.assertEqual([receive(second).status, receive(third).status], [200, 200])
        state = ann.wait(lambda state: column(state, "seq") == [3, 0, 0])
        self.assertEqual(get_seat(state, 3)["computer"], "master")

    def test_a_repeat_gets_its_first_answer(self):
        ann, bob = self.start_two()
        link = {"do": "link", "tiles": find_link(bob.board), "seq": 1}
        self.assertEqual([bob.post(link).status for _ in range(2)], [200, 200])
        refusal = bob.post({**link, "seq": 2})
        self.assert_refused(refusal, 409, "taken")
        self.assertEqual(bob.post({"do": "select", "seq": 2})[:2], refusal[:2])
        self.assertEqual(bob.post(link).status, 200)
        self.assertEqual(column(self.room.watch().state, "left"), [24, 23])

    def test_a_repeat_that_overtakes_the_answer_is_done_once(self):
        ann, _ = self.seat_two()
        both = [ann.send({"do": "start", "seq": 1}) for _ in range(2)]
        self.assertEqual([receive(each).status for each in both], [200, 200])
        self.assertEqual(self.room.watch().state["deal"], 1)

    def test_a_missing_number_is_waited_for_two_seconds(self):
        ann, _ = self.seat_two()
        waiting = self.send_early(ann, {"do": "add-computer", "seq": 2})
        self.let_pass(2)
        self.assertEqual(receive(waiting).status, 200)
        self.assert_refused(ann.post({"do": "add-computer", "seq": 1}), 409, "later action")

    def test_an_action_is_done_though_its_sender_hangs_up(self):
        ann, _ = self.seat_two()
        self.send_early(ann, {"do": "add-computer", "seq": 2}).close()
        ann.post({"do": "lobby", "seq": 1})
        ann.wait(lambda state: len(state["seats"]) == 3)

    def test_the_waiting_action_of_a_removed_seat_is_answered(self):
        ann, bob = self.seat_two()
        waiting = self.send_early(bob, {"do": "select", "seq": 2})
        ann.do("remove", seat=2)
        self.assert_refused(receive(waiting), 401)
