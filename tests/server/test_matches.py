"""Whole matches, with people, props and computers."""

from room_client import find_link, get_board, get_seat
from server_case import ServerTest, column

PROPS = {"hint", "bomb", "ice", "pairs"}


class Versus(ServerTest):
    def test_a_round_by_the_real_clock(self):
        self.server = self.start_server(stops_clock=False)
        ann, bob = self.start_two()
        self.assertEqual(ann.board["tiles"], bob.board["tiles"])
        ann.play()
        bob.play()
        self.assertEqual(column(ann.wait_for_phase("over"), "place"), [1, 2])

    def test_a_match_of_three_rounds_and_another(self):
        ann, bob = self.seat_two(rounds=3, rule="down", props=False)
        rounds = [(ann, bob, [1, 0]), (bob, ann, [1, 1]), (bob, ann, [1, 2])]
        for number, (first, second, scores) in enumerate(rounds, 1):
            self.start_round(ann, bob)
            first.play()
            self.assertEqual((first.state["phase"], first.own["place"]), ("playing", 1))
            second.play()
            state = ann.wait_for_phase("over")
            self.assertEqual((state["round"], column(state, "score")), (number, scores))
        self.assertFalse(any(any(column(state, "props")) for state in ann.stream.states))
        ann.do("start")
        self.assertEqual((ann.state["round"], ann.state["deal"], column(ann.state, "score")), (1, 4, [0, 0]))

    def test_the_others_have_45_seconds_and_are_placed_by_their_pairs(self):
        ann, bob = self.seat_two()
        cat, dan = self.room.join("Cat"), self.room.join("Dan")
        self.start_round(ann, bob, cat, dan)
        cat.play(1)
        ann.play()
        self.assertEqual(ann.state["limit_ms"], ann.own["finish_ms"] + 45000)
        self.let_pass(45)
        state = ann.wait_for_phase("over")
        self.assertEqual((column(state, "place"), column(state, "score")), ([1, 3, 2, 3], [3, 0, 2, 0]))
        ann.do("lobby")
        self.assertEqual((ann.state["phase"], self.room.watch().state["boards"]), ("waiting", []))

    def test_a_latecomer_plays_from_the_next_round(self):
        ann, bob = self.start_two()
        cat = self.room.join("Cat")
        self.assertIsNone(cat.own["board"])
        self.assert_refused(cat.attempt("link", tiles=find_link(ann.board)), 409)
        self.let_pass(60)
        ann.wait_for_phase("over")
        self.start_round(ann, cat)
        self.assertEqual(column(cat.state, "left"), [24, 24, 24])


class Together(ServerTest):
    def test_two_clear_one_board(self):
        ann, bob = self.start_two(mode="together", rule="left")
        watcher = self.room.watch()
        self.assertEqual((column(ann.state, "board"), len(ann.state["boards"])), ([1, 1], 1))
        ann.play(2)
        bob.wait(lambda state: state["combo"] == 2)
        bob.play(1)
        self.assertEqual(bob.state["combo"], 3)
        bob.play()
        state = watcher.wait_for_phase("over")
        self.assertEqual((column(state, "linked"), column(state, "place")), ([2, 22], [1, 1]))
        self.assertEqual((state["boards"][0]["tiles"], column(state, "props")), ([], [[], []]))


class Props(ServerTest):
    def use(self, seat, rival, prop):
        """Checks what the prop does. Returns whether it could be used."""
        before = seat.state
        reply = seat.attempt("prop", prop=prop)
        if reply.status != 200:
            self.assert_refused(reply, 409)
            self.assertEqual(seat.own["props"], get_seat(before, seat.number)["props"])
            return False
        target = rival.number if prop in ("ice", "pairs") else seat.number
        old, new = get_board(before, target), get_board(seat.state, target)
        self.assertEqual(len(seat.own["props"]), len(get_seat(before, seat.number)["props"]) - 1)
        self.assertIn({"event": "prop", "seat": seat.number, "board": target, "prop": prop},
                      seat.stream.states[-1]["events"])
        self.assertIn(len(new["tiles"]) - len(old["tiles"]), {"bomb": [-2], "pairs": [2, 4]}.get(prop, [0]))
        if prop == "ice":
            self.assertIn(len(new["ice"]) - len(old["ice"]), range(1, 5))
        if prop == "hint":
            seat.do("link", tiles=new["hint"])
            self.assertNotIn("hint", seat.board)
        return True

    def test_a_prop_must_be_earned(self):
        ann, bob = self.start_two()
        ann.play(1)
        for prop in PROPS:
            self.assert_refused(ann.attempt("prop", prop=prop), 409, "do not have")
        ann.play(4)
        self.assertEqual(ann.own["props"], [])
        ann.play(1)
        self.assertEqual([len(props) for props in column(ann.state, "props")], [1, 0])
        ann.play(2)
        self.assertEqual([len(props) for props in column(ann.state, "props")], [1, 1])

    def test_every_prop_works_and_the_boards_are_still_cleared(self):
        ann, bob = self.seat_two()
        used = set()
        for _ in range(30):
            self.start_round(ann, bob)
            for seat, rival in [(ann, bob), (bob, ann)] * 100:
                seat.wait(lambda state: get_seat(state, rival.number)["seq"] == rival.seq)
                seat.play(1)
                if seat.wait_for_link() and seat.own["props"]:
                    prop = seat.own["props"][0]
                    used |= {prop} if self.use(seat, rival, prop) else set()
            self.assertEqual(column(ann.wait_for_phase("over"), "left"), [0, 0])
            if used == PROPS:
                break
        self.assertEqual(used, PROPS)


class Computers(ServerTest):
    def start_with_computer(self, **settings):
        ann = self.server.make_room(difficulty="beginner", **settings).join("Ann")
        ann.do("add-computer", skill="master")
        self.start_round(ann)
        return ann

    def run_until(self, ann, is_wanted):
        """Ann links now and then, since an idle person would not hold the round open."""
        for step in range(1, 3000):
            if is_wanted(ann.state):
                return
            self.let_pass(0.25)
            if step % 160 == 0:
                ann.play(1)
        self.fail(ann.state)

    def test_a_computer_wins_and_uses_props(self):
        ann = self.start_with_computer()
        # A full board has no room for more pairs.
        ann.play(3)
        self.run_until(ann, lambda state: get_seat(state, 2)["place"])
        self.assertIn(("prop", 2), [(event["event"], event["seat"]) for event in ann.stream.list_events()])
        ann.play()
        self.assertEqual(column(ann.wait_for_phase("over"), "place"), [2, 1])

    def test_the_round_ends_when_no_person_plays(self):
        ann = self.start_with_computer()
        ann.play()
        self.assertEqual((ann.state["phase"], column(ann.state, "place")), ("over", [1, 2]))

    def test_a_computer_helps_in_together(self):
        ann = self.start_with_computer(mode="together")
        self.run_until(ann, lambda state: get_seat(state, 2)["linked"] >= 5)
        ann.play()
        self.assertEqual(sum(column(ann.wait_for_phase("over"), "linked")), 24)
