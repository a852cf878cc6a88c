"""Rounds on the page."""

from page_case import PageTest
from room_client import find_link, get_seat, list_pairs, wait_for
from server_case import column

MAX_ROOMS = 200
FIRST_SEAT = 0xff, 0xd4, 0x60

# Waits for a frame in which the page asks for no other.
READ_STILL_CANVAS = """async () => {
  const request = requestAnimationFrame;
  let isBusy = true;
  window.requestAnimationFrame = (callback) => { isBusy = true; return request(callback); };
  while (isBusy) {
    isBusy = false;
    await new Promise(request);
    await new Promise(request);
  }
  return document.querySelector('.board canvas').toDataURL();
}"""


def arrange(board):
    """Maps each cell of a state's board, as an upright phone shows it, to its face."""
    return {(board["height"] + 1 - row, across): board["faces"][kind]
            for _, kind, across, row in board["tiles"]}


def read_faces(guest):
    return {cell: name.lower() for cell, name, *_ in guest.read_board()["tiles"]}


def find_selected(guest):
    return guest.list("[aria-selected=true]")


class Input(PageTest):
    def test_a_double_tap_keeps_its_tile_and_a_drag_links(self):
        ann, guest = self.start()
        one, other = guest.find_link()
        guest.tab.double_tap(guest.places[one])
        self.assertEqual(len(find_selected(guest)), 1)
        self.assertEqual(guest.tab.run("() => [visualViewport.scale, String(getSelection())]"), [1, ""])
        ann.wait(lambda state: get_seat(state, 2)["selected"] is not None)
        guest.tab.stroke(guest.places[other], guest.places[other], guest.places[one])
        ann.wait(lambda state: column(state, "left") == [24, 23])

        one, other = guest.find_link()
        guest.tab.stroke(guest.places[one], guest.places[other])
        ann.wait(lambda state: column(state, "left") == [24, 22])

    def test_a_wrong_pair_is_explained_and_stays(self):
        _, guest = self.start({"difficulty": "easy"})
        guest.tap_cells(*next(cells for cells, is_legal in list_pairs(guest.read_board()) if not is_legal))
        self.assertRegex(guest.read(), "Other tiles are in the way|That link needs [3-9] turns")
        self.assertEqual(guest.count_pairs(), 42)

    def test_keys_and_a_screen_readers_clicks_play(self):
        ann, guest = self.start(size=(1100, 700), touch=False, scale=1)
        wait_for(lambda: guest.list("[role=gridcell]:focus"), "the focus")
        at = 1, 1
        for cell in guest.find_link():
            for distance, keys in zip((cell[0] - at[0], cell[1] - at[1]), ("Right Left", "Down Up")):
                guest.tab.press(*["Arrow" + keys.split()[distance < 0]] * abs(distance))
            guest.tab.press(" ")
            at = cell
        guest.hear("23 left")
        guest.tab.press("End", "n", "Enter")
        self.assertEqual(len(find_selected(guest)), 1)
        guest.tab.press("Escape")
        self.assertEqual(find_selected(guest), [])
        for name in "React", "Hello!":
            guest.tap(name)
        wait_for(lambda: guest.list("button:focus") == ["React"], "the focus to return")
        guest.tab.press("ArrowLeft")
        self.assertEqual(len(guest.list("[role=gridcell]:focus")), 1)

        for across, row in guest.find_link():
            guest.tab.run("(end) => document.querySelector(`[aria-label$='${end}']`).click()",
                          f", row {row}, column {across}")
        self.play(guest, 1)
        ann.wait(lambda state: column(state, "left") == [24, 21])

        nodes = guest.tab.call("Accessibility.getFullAXTree")["nodes"]
        roles = [(node["role"]["value"], node["name"]["value"]) for node in nodes if not node["ignored"]]
        self.assertEqual(sum(role == "gridcell" and ", row " in name for role, name in roles), 48)
        self.assertEqual({role for role, name in roles if not name} & {"button", "grid", "image"}, set())


class Rounds(PageTest):
    def test_a_turned_board_slides_as_the_servers_does_before_any_answer(self):
        ann, guest = self.meet({"difficulty": "easy", "rule": "shear-h"}, proxied=True, motion=True)
        guest.see("Two-Way Columns")
        self.start_round(ann)
        guest.wait_for_play()
        self.assertEqual(read_faces(guest), arrange(ann.board))

        self.proxy.cut()
        self.play(guest, 2)
        guest.see("Combo ×2")
        shown = read_faces(guest)
        self.proxy.mend()
        state = ann.wait(lambda state: column(state, "left") == [42, 40])
        self.assertEqual(shown, arrange(state["boards"][1]))

    def test_a_board_that_was_redrawn_in_parts_equals_one_that_is_drawn_whole(self):
        ann, guest = self.start({"difficulty": "easy", "rule": "inward"}, motion=True, scale=2.625)
        self.play(guest, 6)
        ann.wait(lambda state: column(state, "left") == [42, 36])
        played = guest.tab.run(READ_STILL_CANVAS)
        guest.tab.reload()
        guest.wait_for_play()
        self.assertTrue(guest.tab.run(READ_STILL_CANVAS) == played)

    def test_in_together_the_others_show_and_a_late_link_is_taken_back(self):
        ann, guest = self.meet({"mode": "together"}, proxied=True, size=(640, 360))
        self.start_round(ann)
        tiles = find_link(ann.board)
        cells = [tuple(tile[2:]) for tile in ann.board["tiles"] if tile[0] in tiles]
        guest.wait_for_play()
        guest.read_board()
        self.assertFalse(guest.has_color(cells[0], FIRST_SEAT))
        ann.do("select", tile=tiles[0])
        wait_for(lambda: guest.has_color(cells[0], FIRST_SEAT), "Ann's selection")

        self.proxy.cut()
        guest.tap_cells(*cells)
        ann.do("link", tiles=tiles)
        self.proxy.mend()
        guest.hear("One of the tiles has been taken already")
        self.wait_equal(lambda: guest.list(".lane"), ["You, 0 pairs", "Ann, 1 pair"])
        self.assertEqual(guest.list(".team-left"), ["23 left"])

        guest.tap("React")
        guest.tap("Well done!")
        ann.wait(lambda state: {"event": "emote", "seat": 2, "board": None, "emote": "cheer"}
                 in ann.stream.list_events())
        ann.play()
        guest.see("You\n0 pairs")

    def test_a_match_of_three_rounds_is_won_by_points(self):
        ann, guest = self.meet({"rounds": 3})
        ann.do("head-start", seat=1, sixths=3)
        for number in 1, 2:
            self.start_round(ann)
            guest.wait_for_play()
            ann.play()
            guest.see("Time Left")
            self.let_pass(45)
            guest.see(f"Second Place\n\nRound {number} of 3")
        guest.see("2 points (+1)")

        ann.do("sit-out", out=True)
        ann.do("add-computer")
        self.start_round(ann)
        self.let_pass(60)
        guest.see("Ann\n2 points")
        self.assertEqual(guest.list(".podium .block")[0], "First Place")
        self.assertEqual(guest.list(".result .figure"), ["Final Standings"])


class Props(PageTest):
    def earn(self, prop):
        """Returns a seat that holds the prop, and its rival. Props come by chance, so it tries rooms."""
        for _ in range(MAX_ROOMS):
            holder, rival = self.start_two(difficulty="easy")
            holder.play(18)
            if prop in holder.own["props"]:
                return holder, rival
            for seat in holder, rival:
                seat.do("leave")
        raise AssertionError(f"No room gave {prop}")

    def test_a_hint_and_a_bomb_help_the_guest(self):
        holder, _ = self.earn("hint")
        slot = holder.own["props"].index("hint") + 1
        guest = self.hand_over(holder)
        guest.tab.press(str(slot))
        self.wait_equal(lambda: len(guest.list("[aria-description=Hint]")), 2)
        guest.hear("Hint: ")
        self.assertIn(f"Prop {slot}: Empty", guest.list(".prop"))

        holder, _ = self.earn("bomb")
        guest = self.hand_over(holder, motion=True)
        guest.tap(f"Prop {holder.own['props'].index('bomb') + 1}: Bomb")
        self.wait_equal(guest.count_pairs, 23)
        guest.hear("Your bomb clears a pair.")

    def test_ice_names_its_sender_and_holds_its_tiles(self):
        holder, rival = self.earn("ice")
        victim, attacker = self.hand_over(rival, motion=True), self.hand_over(holder)
        attacker.tap(f"Prop {holder.own['props'].index('ice') + 1}: Ice")
        attacker.see("You send ice to Bob.")
        victim.see("Ann freezes some of your tiles.")
        victim.tap_cells(tuple(victim.read_board()["ice"][0]))
        victim.see("Ice melts when a tile beside it is linked")
        self.assertEqual(find_selected(victim), [])
