"""Each request, each refusal, and the order of refusals."""

import json
import random

from room_client import JSON_TYPE, receive, send
from server_case import ServerTest, column

SETTINGS = ("mode", "difficulty", "rule", "props", "rounds", "locked")
TOO_LONG = b" " * 8193
MALFORMED = [
    b"{", b"[]", b"null", b"7", b'"text"', b"{}{}", b"{} x", b"{'name': 'Ann'}", b'{"name": }', b'{"name"}',
    b'{"name": "Ann",}', b'{"name": "Ann" "a": 1}', b'{"name": "Ann", "a": [1,]}', b'{name: "Ann"}',
    b'{"name": "\xff"}', b'{"name": "\\ud800"}', b'{"name": "a\\u0000b"}',
    b'{"name": "Ann"}\0', b'var x = {"name": "Ann"}', b'{"a":' * 1000 + b"1" + b"}" * 1000, b"[" * 8000,
    b'{"name": "Ann", "rounds": 03}', b'{"name": "Ann", "rounds": %d}' % (2**64 + 1),
]


class Rooms(ServerTest):
    def settings(self, room):
        state = room.watch().state
        return [state[name] for name in SETTINGS]

    def test_codes_are_random_base_32(self):
        codes = {self.server.make_room().code for _ in range(100)}
        self.assertEqual((len(codes), set(map(len, codes))), (100, {8}))
        self.assertEqual(set("".join(codes)), set("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))

    def test_a_code_works_in_any_case(self):
        room = self.server.make_room()
        room.join("Ann")
        self.assertEqual(self.server.get_room(room.code.lower()).join("Bob").number, 2)

    def test_the_defaults_need_no_body(self):
        reply = self.server.request("POST", "/rooms")
        self.assertEqual((reply.status, list(reply.body)), (201, ["room"]))
        self.assertEqual(self.settings(self.server.get_room(reply.body["room"])),
                         ["versus", "easy", "still", True, 1, False])

    def test_settings_are_kept_but_a_new_room_is_never_locked(self):
        room = self.server.make_room(mode="together", difficulty="hard", rule="down", props=False, rounds=5,
                                     locked=True, unknown=1)
        self.assertEqual(self.settings(room), ["together", "hard", "down", False, 5, False])

    def test_a_bad_setting_is_named(self):
        for name, value in (("mode", "solo"), ("mode", 1), ("difficulty", "x"), ("rule", "x"), ("props", 1),
                            ("rounds", 2), ("rounds", 7), ("rounds", "3"), ("rounds", 1.5)):
            with self.subTest(name=name, value=value):
                self.assert_refused(self.server.request("POST", "/rooms", {name: value}), 400, name)

    def test_joining_again_with_a_key_gives_the_same_seat(self):
        room = self.server.make_room()

        def join(key, **others):
            return room.request("POST", "/seats", {"name": "Ann", "key": key, **others})

        first = join("a" * 32).body
        self.assertEqual(join("a" * 32).body, first)
        self.assertEqual([join(key).body["seat"] for key in ("b" * 32, None, None)], [2, 3, 4])
        self.assertIsNone(join("a" * 32, watch=True).body["seat"])
        self.assert_refused(join("short"), 400, "key")
        room.request("POST", "/actions", {"do": "leave"}, {"Authorization": "Bearer " + first["token"]})
        self.assertNotEqual(join("a" * 32).body["token"], first["token"])

    def test_unknown_rooms_and_paths(self):
        code = self.server.make_room().code
        for method, path in (("GET", "/r/UUUUUUUU"), ("POST", "/r/UUUUUUUU/seats"), ("GET", "/r/%ff/events"),
                             ("POST", "/r//actions"), ("GET", "/"), ("GET", f"/r/{code}/other")):
            with self.subTest(path):
                self.assert_refused(self.server.request(method, path), 404)

    def test_a_wrong_method_is_told_the_right_one(self):
        room = "/r/" + self.server.make_room().code
        for method, path, right in (("GET", "/rooms", "POST"), ("POST", room, "GET"),
                                    ("GET", room + "/seats", "POST"), ("PUT", room + "/actions", "POST")):
            with self.subTest(path):
                reply = self.server.request(method, path)
                self.assert_refused(reply, 405)
                self.assertEqual(reply.headers["Allow"], right)

    def test_a_room_is_reclaimed_after_ten_minutes_without_use(self):
        unused, asked_for, watched = (self.server.make_room() for _ in range(3))
        watched.watch()
        self.let_pass(599)
        self.assertEqual(asked_for.request("GET", "").status, 200)
        self.let_pass(1)
        statuses = [room.request("GET", "").status for room in (unused, asked_for, watched)]
        self.assertEqual(statuses, [404, 200, 200])


class Seats(ServerTest):
    def setUp(self):
        super().setUp()
        self.room = self.server.make_room()

    def enter(self, body):
        return self.room.request("POST", "/seats", body)

    def test_six_sit_and_the_seventh_may_watch(self):
        self.assertEqual([self.enter({"name": "Ann"}).body["seat"] for _ in range(6)], [1, 2, 3, 4, 5, 6])
        self.assert_refused(self.enter({"name": "Gus"}), 409, "full")
        self.assert_refused(self.enter({"name": ""}), 400)
        watcher = self.room.watch()
        self.assertEqual((watcher.number, len(watcher.state["seats"])), (None, 6))

    def test_names_come_back_as_text(self):
        names = ["小明", '<b>"\\', "🐱" * 32]
        for name in names:
            self.enter({"name": f" {name} "})
        self.enter(json.dumps({"name": "é🐱"}, ensure_ascii=True).encode())
        self.assertEqual(column(self.room.watch().state, "name"), [*names, "é🐱"])

    def test_bad_names_take_no_seat(self):
        for name in None, 7, ["Ann"], "", "  ", "x" * 33, "two\nlines", "\u202eAnn":
            with self.subTest(name):
                self.assert_refused(self.enter({"name": name}), 400, "name")
        self.assert_refused(self.enter({"name": "Ann", "watch": "yes"}), 400, "watch")
        self.assertEqual(self.room.watch().state["seats"], [])

    def test_watchers_are_limited_and_forgotten(self):
        present = self.room.watch()
        self.assertEqual({self.enter({"watch": True}).status for _ in range(63)}, {201})
        self.assert_refused(self.enter({"watch": True}), 409, "watchers")
        self.let_pass(120)
        self.assertEqual(self.enter({"watch": True}).status, 201)
        self.assertEqual(present.post({"do": "leave"}).status, 200)


class Tokens(ServerTest):
    def test_a_token_is_128_random_bits(self):
        room = self.server.make_room()
        tokens = [room.request("POST", "/seats", {"watch": True}).body["token"] for _ in range(64)]
        for token in tokens:
            self.assertRegex(token, "^[0-9a-f]{32}$")
        for bit in range(128):
            self.assertEqual({int(token, 16) >> bit & 1 for token in tokens}, {0, 1})

    def test_only_a_token_of_this_room_is_let_in(self):
        stranger = self.server.make_room().join("Eve")
        ann, _ = self.seat_two()
        near = ann.token[:-1] + ("1" if ann.token.endswith("0") else "0")
        offers = [stranger.token, near, ann.token[:-1], ann.token + "0", ""]
        values = [ann.token, f"Basic {ann.token}", *(f"Bearer {offer}" for offer in offers)]
        for headers in {}, *({"Authorization": value} for value in values):
            for method, path in ("GET", "/events"), ("POST", "/actions"):
                with self.subTest(headers=headers, path=path):
                    reply = self.room.request(method, path, {"do": "leave"}, headers)
                    self.assert_refused(reply, 401, "token")
                    self.assertEqual(reply.headers["WWW-Authenticate"], "Bearer")
        self.assert_refused(self.room.request("GET", f"/events?token={ann.token}"), 401)
        headers = {"authorization": f"bearer {ann.token}"}
        self.assertEqual(self.room.request("POST", "/actions", {"do": "leave"}, headers).status, 200)

    def test_a_token_does_not_pass_to_the_next_in_its_seat(self):
        _, bob = self.seat_two()
        bob.do("leave")
        self.assertEqual(self.room.join("Cat").number, bob.number)
        self.assert_refused(bob.post({"do": "leave"}), 401)

    def test_nothing_is_logged(self):
        ann, _ = self.start_two()
        ann.post(b"{")
        self.server.request("GET", f"/{ann.token}", headers=ann.headers)
        # It fails if the server has printed anything after its first line.
        self.server.close()


class Bodies(ServerTest):
    def test_malformed_bodies(self):
        ann, _ = self.seat_two()
        for body in MALFORMED:
            for url in self.server.url + "/rooms", self.room.url + "/seats", self.room.url + "/actions":
                with self.subTest(body=body[:30], url=url):
                    self.assert_refused(receive(send(url, "POST", body, ann.headers)), 400)
        self.assert_refused(ann.post(b""), 400)

    def test_damaged_bodies_get_an_answer(self):
        ann, _ = self.start_two()
        chance = random.Random(1)
        for _ in range(300):
            body = bytearray('{"do": "link", "tiles": [1, 20], "x": ["\\u00e9小", -1.5e3, null]}'.encode())
            for _ in range(chance.randint(1, 3)):
                start = chance.randrange(len(body))
                body[start:start + chance.randint(0, 2)] = chance.choices(b'{}[]",:\\u0-.e \n\xff')
            self.let_pass(0.05)
            self.assertIn(ann.post(bytes(body)).status, (200, 400, 409), body)

    def test_the_limit_is_8_kib(self):
        for size, status in (8192, 201), (8193, 413), (2**20, 413):
            body = b"{}".ljust(size)
            with self.subTest(size):
                self.assertEqual(self.server.request("POST", "/rooms", body).status, status)
            with self.subTest(size, chunked=True):
                chunks = iter([body[:9], body[9:]])
                self.assertEqual(self.server.request("POST", "/rooms", chunks).status, status)

    def test_a_body_that_is_announced_as_too_long_is_not_waited_for(self):
        for headers in {"Content-Length": str(2**40)}, {"Content-Length": "9000", "Expect": "100-continue"}:
            with self.subTest(headers):
                self.assert_refused(self.server.request("POST", "/rooms", headers=headers), 413, "8 KiB")

    def test_a_connection_serves_many_requests(self):
        connection = send(self.server.url + "/rooms", "POST", TOO_LONG)
        first_socket = connection.sock
        connection.getresponse().read()
        connection.request("POST", "/rooms", headers=JSON_TYPE)
        self.assertIs(connection.sock, first_socket)
        self.assertEqual(receive(connection).status, 201)


class Hosts(ServerTest):
    def test_only_its_own_names_are_accepted(self):
        server = self.start_server("--host-name", "games.example", "--host-name", "club.example")
        for host in "127.0.0.1", f"localhost:{server.port}", "LOCALHOST", "Games.Example:443", "club.example":
            with self.subTest(host):
                self.assertEqual(server.request("POST", "/rooms", headers={"Host": host}).status, 201)
        for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "127.0.0.2", "",
                     "www.games.example", "localhost:80@other.example", "[::1]", "[localhost"):
            with self.subTest(host):
                self.assert_refused(server.request("POST", "/rooms", headers={"Host": host}), 403, "Host")

    def test_a_token_does_not_excuse_a_wrong_host(self):
        ann, _ = self.seat_two()
        headers = {**ann.headers, "Host": "other.example"}
        self.assert_refused(self.room.request("GET", "/events", headers=headers), 403, "Host")


class Rates(ServerTest):
    def test_a_seat_has_a_burst_of_40_and_then_20_a_second(self):
        ann, bob = self.seat_two()
        self.assertEqual(self.count_until_429(lambda: ann.post({"do": "lobby"})), 40)
        self.assert_refused(ann.post({"do": "leave"}), 429, "actions")
        self.assertEqual(bob.post({"do": "emote", "emote": "wow"}).status, 200)
        self.let_pass(1)
        self.assertEqual(self.count_until_429(lambda: ann.post({"do": "lobby"})), 20)

    def test_refused_actions_count(self):
        _, bob = self.seat_two()
        for body in b"{", {"do": "start"}, {"do": "link", "tiles": [0, 1]}:
            with self.subTest(body):
                self.let_pass(10)
                self.assertEqual(self.count_until_429(lambda: bob.post(body)), 40)

    def test_new_rooms_are_limited(self):
        self.assertEqual(self.count_until_429(lambda: self.server.request("POST", "/rooms")), 1200)
        self.assert_refused(self.server.request("POST", "/rooms", b"{"), 429, "new rooms")
        self.let_pass(1)
        self.assertEqual(self.count_until_429(lambda: self.server.request("POST", "/rooms")), 5)

    def test_after_too_many_wrong_codes_only_a_token_is_let_in(self):
        ann, _ = self.seat_two()
        self.assertEqual(self.count_until_429(lambda: self.server.request("GET", "/r/UUUUUUUU")), 200)
        self.assert_refused(self.room.request("GET", ""), 429, "codes")
        self.assertEqual(ann.post({"do": "lobby"}).status, 200)
        self.let_pass(0.5)
        self.assertEqual(self.room.request("GET", "").status, 200)


class Order(ServerTest):
    def test_each_refusal_hides_the_later_ones(self):
        ann, bob = self.start_two()
        nowhere = self.server.get_room("UUUUUUUU")
        for _ in range(40):
            bob.post(b"{")
        self.assert_refused(nowhere.request("POST", "/actions", TOO_LONG), 413)
        self.assert_refused(nowhere.request("POST", "/actions", b"{"), 404)
        self.assert_refused(self.room.request("POST", "/actions", b"{"), 401)
        self.assert_refused(bob.post(TOO_LONG), 413)
        self.assert_refused(bob.post(b"{"), 429)
        self.let_pass(1)
        self.assert_refused(bob.post({"do": "set", "rounds": 2}), 400)
        self.assert_refused(bob.post({"do": "set", "rounds": 3}), 403)
        self.assert_refused(ann.post({"do": "set", "rounds": 3}), 409)
