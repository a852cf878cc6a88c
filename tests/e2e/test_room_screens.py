"""One window in a room: with computers, with other clients, and with a server that talks nonsense."""

import contextlib
import http.server
import re
import threading

from harness import AppTest, wait_for
from room_client import Room, Server
from room_play import Player


class Nonsense(http.server.BaseHTTPRequestHandler):
    def answer(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with contextlib.suppress(BrokenPipeError):
            self.wfile.write(body)

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(201, "application/json", b'{"seat": 1, "token": "abc"}')

    def do_GET(self):
        self.answer(200, "text/event-stream", b'data: {"phase": "playing", "seats": [{"seat": 9}]}\n\n')

    def log_message(self, *arguments):
        pass


class OneWindow(AppTest):
    def setUp(self):
        super().setUp()
        self.player = Player(self.app)

    def test_computers_need_no_network_and_leave_other_games_alone(self):
        player = self.player
        player.open("A B B A C C", **Player.options("Ann", mode="together"))
        player.link(((2, 1), (3, 1)))
        self.app.resize(360, 400)
        self.app.activate("enter", "together")
        self.app.key("Tab", "Return")
        self.app.find("label", "Gentle, Computer")
        self.app.key("Return")
        player.wait_for_play()
        wait_for(lambda: player.lanes() == "You: 0 of 24. Gentle: 1.", "the computer's link")
        self.assertEqual((player.list_sockets("--all"), player.list_children()), ([], []))
        for action in "hint", "undo", "pause", "new-game":
            self.assertFalse(self.app.enabled(action), action)

        self.app.click("Home")
        self.app.find("label", "A round is on in your room")
        self.app.click("Continue")
        self.app.find("grid")
        self.app.click_later("Leave")
        self.app.click(self.app.find(name="Leave the Match?").surface.find_all("button", "Leave")[-1])
        self.app.find("button", "Room of Computers")
        self.app.activate("continue")
        player.expect_gauge("Pairs", 2)

    def test_a_prop_is_used_and_a_result_outlasts_the_winner(self):
        player = self.player
        self.app.start(**Player.options("Ann"))
        bob = Room(player.open_room()).join("Bob")
        self.app.find("label", "Bob")
        self.app.click("Start")
        player.wait_for_play()
        player.link(*player.winning_line()[:6])
        bob.play(links=3)  # More pairs need empty cells.
        prop = self.app.find("button", re.compile("^Prop 1: (?!Empty)")).name.split()[-1].lower()
        self.app.key("1")
        self.app.find("button", "Prop 1: Empty")
        wait_for(lambda: [event for event in bob.stream.list_events() if event.get("prop") == prop], prop)

        self.app.click("React")
        self.app.find("button", "Thanks!")
        self.app.key("Right", "Return")
        wait_for(lambda: [each for each in bob.stream.list_events() if each.get("emote") == "cheer"])

        watcher = bob.room.watch()
        bob.play()
        player.play(*player.winning_line())
        self.app.find("label", "Second Place")
        bob.do("emote", emote="wow")
        player.expect_said("Bob says: Wow!")
        bob.do("leave")
        player.expect_said("Bob has left.")
        self.app.find("label", re.compile("\nFirst Place, Bob, "))
        self.app.click("Leave")
        self.app.click("Close Room")
        self.assertTrue(watcher.stream.wait_for_end()["closed"])
        wait_for(lambda: not player.list_children(), "the server to end")

    def test_a_late_guest_watches_and_a_removed_one_is_told(self):
        room = self.enterContext(Server()).make_room(difficulty="beginner")
        bob, _ = room.join("Bob"), room.join("Cy")
        bob.do("start")
        self.app.start(**Player.options("Ann"))
        self.app.activate("join-room", "")
        self.app.wait_for_dialog("Join a Room")
        self.app.type("nowhere")
        self.app.key("Return")
        self.app.find("label", re.compile("^That is not a room’s address"))
        self.app.key("ctrl+a")
        self.app.type(room.url.removeprefix("http://").lower())
        self.app.key("Return")
        self.app.find("label", "You are watching, and will play in the next round")
        bob.play(links=2)
        self.app.find("label", "Bob, 22 left, In the Lead")
        self.app.find("label", "Cy, 24 left")
        bob.do("remove", seat=3)
        self.app.find("label", "You are no longer in the room")

    def test_after_a_crash_a_move_in_another_game_takes_continue_over(self):
        room = self.enterContext(Server()).make_room()
        room.join("Bob")
        self.app.start(room.url, **Player.options("Ann"))
        self.player.agree_to_join()
        seat = self.app.home / ".local/share/lianliankan/room/seat.ini"
        wait_for(seat.exists, "the seat to be saved")
        self.app.kill()
        self.player.open("A A B B", animations=False)
        self.app.activate("home")
        self.assertEqual(self.app.find("button", "Continue").description, "Return to your seat in the room")
        self.app.activate("game", "link")
        self.app.activate("pause")
        self.player.measure()
        self.player.link(((1, 1), (2, 1)))
        wait_for(lambda: not seat.exists(), "the seat to be forgotten")
        self.app.activate("home")
        self.app.activate("continue")
        self.player.expect_gauge("Pairs", 1)

    def test_a_bad_message_gets_a_clear_error(self):
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Nonsense))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        self.app.start(f"http://127.0.0.1:{server.server_port}/r/ABCD1234", animations=False)
        self.app.wait_for_dialog("Join a Room")
        self.app.key("Return")
        self.app.find("label", re.compile("^The room sent a message that cannot be read: .*seat"))
        self.app.key("Return")
        self.app.find("button", "Join a Room")
