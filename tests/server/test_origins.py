"""Who a request is from: pages of other sites, and clients behind a proxy."""

from raw_client import format_request
from room_client import wait_for
from server_case import ServerTest

PROXY, STRANGER = "127.0.0.2", "127.0.0.3"


class OtherSites(ServerTest):
    def test_every_post_needs_the_json_type(self):
        ann, _ = self.seat_two()
        posts = [("/rooms", None), ("/rooms", {}), (f"/r/{self.room.code}/seats", {"name": "Eve"}),
                 (f"/r/{self.room.code}/actions", {"do": "leave"})]
        for kind in (None, "", "text/plain", "application/x-www-form-urlencoded", "multipart/form-data",
                     "text/plain; application/json", "application/json, text/plain", "application/jsonp"):
            for path, body in posts:
                with self.subTest(kind=kind, path=path):
                    reply = self.server.request("POST", path, body, {**ann.headers, "Content-Type": kind})
                    self.assert_refused(reply, 400, "application/json")
        self.assertEqual(len(self.room.watch().state["seats"]), 2)

    def test_a_type_that_a_browser_reads_as_plain_text_is_refused(self):
        """Of several types in one header, a browser takes the last."""
        headers = {"Content-Type": "application/json; a=b, text/plain"}
        self.assert_refused(self.server.request("POST", "/rooms", {}, headers), 400, "application/json")

    def test_the_type_may_have_any_case_and_parameters(self):
        for kind in "Application/JSON", "application/json;charset=UTF-8", "application/json ; charset=utf-8":
            self.assertEqual(self.server.request("POST", "/rooms", {}, {"Content-Type": kind}).status, 201)

    def test_the_type_is_tested_with_the_body(self):
        _, bob = self.seat_two()
        text = {"Content-Type": "text/plain"}
        self.assert_refused(self.server.request("POST", "/rooms", b" " * 8193, text), 413)
        self.assert_refused(self.server.request("POST", "/r/UUUUUUUU/seats", {}, text), 404)
        self.assert_refused(self.room.request("POST", "/actions", {}, text), 401)
        headers = {**text, **bob.headers}
        self.assert_refused(self.room.request("POST", "/actions", {"do": "start"}, headers), 400)
        self.assertEqual(self.count_until_429(lambda: self.room.request("POST", "/actions", {}, headers)), 39)

    def test_a_page_cannot_use_up_its_visitors_rooms(self):
        self.restart("--max-new-rooms", "1")
        text = {"Content-Type": "text/plain"}
        for _ in range(3):
            self.assert_refused(self.server.request("POST", "/rooms", {}, text), 400)
        self.server.make_room()

    def test_a_page_cannot_use_up_its_visitors_wrong_codes_but_can_link_to_a_room(self):
        server = self.start_server("--max-wrong-codes=1")
        room = server.make_room()
        for site, kind in ("cross-site", "image"), ("same-site", "iframe"):
            headers = {"Sec-Fetch-Site": site, "Sec-Fetch-Dest": kind}
            self.assert_refused(server.request("GET", "/r/00000000", headers=headers), 403, "another site")
        followed = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
        self.assertEqual(room.request("GET", "", headers=followed).status, 200)

    def test_nothing_may_be_read_from_another_site(self):
        ann, _ = self.seat_two()
        origin = {"Origin": "https://other.example"}
        preflight = {**origin, "Access-Control-Request-Method": "POST",
                     "Access-Control-Request-Headers": "content-type"}
        refused = [self.server.request("OPTIONS", "/rooms", headers=preflight)]
        refused += [self.room.request("OPTIONS", path, headers=preflight) for path in ("/seats", "/actions")]
        self.assertEqual({reply.status for reply in refused}, {405})
        replies = [*refused, self.room.request("GET", "", headers=origin), ann.stream,
                   self.server.request("POST", "/rooms", {}, origin)]
        for reply in replies:
            self.assertEqual(reply.headers["Cross-Origin-Resource-Policy"], "same-origin")
            self.assertEqual(reply.headers["X-Frame-Options"], "DENY")
            self.assertNotIn("access-control", str(reply.headers).lower())


class Proxies(ServerTest):
    def setUp(self):
        self.restart("--proxy", "::1", "--proxy", PROXY, "--max-wrong-codes", "1",
                     "--max-rooms-per-address", "1", "--max-connections-per-address", "4")

    def guess(self, source, *forwarded):
        connection = self.connect(source)
        headers = [("X-Forwarded-For", value) for value in forwarded]
        reply = connection.ask(format_request("GET", "/r/UUUUUUUU", headers))
        connection.close()
        return reply.status

    def test_each_client_of_a_proxy_has_its_own_limits(self):
        clients = ["192.0.2.1", "192.0.2.2", "192.0.2.1"]
        self.assertEqual([self.guess(PROXY, client) for client in clients], [404, 404, 429])
        self.assertEqual([self.server.request("POST", "/rooms", {}, {"X-Forwarded-For": client}, PROXY).status
                          for client in clients], [201, 201, 429])
        self.assertEqual([self.guess(PROXY), self.guess(PROXY)], [404, 429])

    def test_nobody_else_is_believed(self):
        self.assertEqual([self.guess(STRANGER, client) for client in ("192.0.2.1", "192.0.2.2", "x")],
                         [404, 429, 429])
        self.assertEqual(self.guess(PROXY, "192.0.2.1"), 404)

    def test_without_the_option_nobody_is_believed(self):
        self.restart("--max-wrong-codes", "1")
        self.assertEqual([self.guess("127.0.0.1", client) for client in ("192.0.2.1", "192.0.2.2")],
                         [404, 429])

    def test_only_the_last_entry_counts(self):
        self.assertEqual(self.guess(PROXY, "192.0.2.1"), 404)
        for forwarded in (["192.0.2.7, 192.0.2.1"], ["x,,192.0.2.1 "], ["192.0.2.8", "192.0.2.1"],
                          ["::ffff:192.0.2.1"]):
            self.assertEqual(self.guess(PROXY, *forwarded), 429, forwarded)

    def test_an_ipv6_network_is_one_client(self):
        clients = ["2001:db8:0:1::1", "2001:db8:0:2::1", "2001:db8:0:1:ffff::2"]
        self.assertEqual([self.guess(PROXY, client) for client in clients], [404, 404, 429])

    def test_a_malformed_entry_is_refused(self):
        for forwarded in "", "unknown", "192.0.2.1,", "192.0.2.1:80", "192.0.2", "é":
            self.assertEqual(self.guess(PROXY, forwarded), 400, forwarded)

    def test_a_client_holds_a_proxys_connection_only_during_a_request(self):
        room = self.server.make_room()

        def stream(client):
            headers = {"X-Forwarded-For": client}
            reply = self.server.request("POST", f"/r/{room.code}/seats", {"watch": True}, headers, PROXY)
            if reply.status != 201:
                return reply, None
            headers["Authorization"] = "Bearer " + reply.body["token"]
            connection = self.connect(PROXY)
            reply = connection.ask(format_request("GET", f"/r/{room.code}/events", headers.items()))
            return reply, connection

        kept = format_request("GET", "/nothing", [("X-Forwarded-For", "192.0.2.1")])
        self.assertEqual({self.connect(PROXY).ask(kept).status for _ in range(10)}, {404})
        streams = [stream("192.0.2.1") for _ in range(4)]
        self.assertEqual({reply.status for reply, _ in streams}, {200})
        self.assert_refused(stream("192.0.2.1")[0], 429, "connections")
        self.assertEqual(stream("192.0.2.2")[0].status, 200)
        streams[0][1].close()
        wait_for(lambda: stream("192.0.2.1")[0].status == 200, "a free connection")
