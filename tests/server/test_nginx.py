"""data/server/nginx.conf in a real nginx, with TLS and two servers. Only addresses and paths are changed."""

import contextlib
import re
import socket
import subprocess
import tempfile
from pathlib import Path

from room_client import TIMEOUT, TLS, Room, get_seat, request, send, wait_for
from server_case import ServerTest
from tools import EXAMPLES, find_tool

NAME = "games.example"
ONE, OTHER = "127.0.0.2", "127.0.0.3"
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {{ worker_connections 4096; }}
http {{
    access_log access.log;
    types {{ text/plain txt; }}
    {temporary}
    include lianliankan.conf;
}}
"""


def can_connect(port):
    with contextlib.suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port), TIMEOUT):
        return True
    return False


class Nginx(ServerTest):
    @classmethod
    def setUpClass(cls):
        cls.nginx = find_tool("nginx")
        cls.keys = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([*find_tool("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:P-256", "-nodes", "-subj", f"/CN={NAME}", "-addext",
                        "subjectAltName=IP:127.0.0.1", "-keyout", "privkey.pem", "-out", "fullchain.pem"],
                       cwd=cls.keys, check=True, capture_output=True)
        TLS.load_verify_locations(cls.keys / "fullchain.pem")

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start_shard(self, letter, *options):
        return self.start_server("--shard", letter, "--host-name", NAME, "--proxy", "127.0.0.1", *options,
                                 stops_clock=False)

    def hold_port(self, port=0):
        """Keeps other tests' servers from a port. It refuses connections until ours listens on it."""
        holder = self.enterContext(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", port))
        return holder.getsockname()[1]

    def start(self, *options, changes=()):
        self.servers = {letter: self.start_shard(letter, "--port", str(self.hold_port()), *options)
                        for letter in "AB"}
        port, self.plain_port = self.hold_port(), self.hold_port()
        text = (EXAMPLES / "nginx.conf").read_text(encoding="utf-8")
        for old, new in (("listen 443 ", f"listen 127.0.0.1:{port} "),
                         ("listen [::]:443 ", f"listen unix:{self.folder}/tls "),
                         ("listen 80;", f"listen 127.0.0.1:{self.plain_port};"),
                         ("listen [::]:80;", f"listen unix:{self.folder}/plain;"),
                         (":7751", f":{self.servers['A'].port}"), (":7752", f":{self.servers['B'].port}"),
                         (f"/etc/letsencrypt/live/{NAME}", str(self.keys)),
                         ("/var/log/nginx", str(self.folder)), *changes):
            self.assertIn(old, text)
            text = text.replace(old, new)
        (self.folder / "lianliankan.conf").write_text(text, encoding="utf-8")
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        (self.folder / "main.conf").write_text(
            MAIN.format(temporary=" ".join(f"{kind}_temp_path {kind};" for kind in kinds)))
        self.process = self.enterContext(subprocess.Popen(
            [*self.nginx, "-p", self.folder, "-e", "error.log", "-c", "main.conf"]))
        self.addCleanup(self.process.terminate)
        wait_for(lambda: self.process.poll() is not None or can_connect(port), "nginx")
        self.assertIsNone(self.process.poll())
        self.url = f"https://127.0.0.1:{port}"

    def ask(self, method, path, body=None, headers=None, source=None):
        return request(self.url + path, method, body, {"Host": NAME, **(headers or {})}, source)

    def make_rooms(self):
        """One on each server, by letter."""
        codes = [self.ask("POST", "/rooms", {"difficulty": "beginner"}).body["room"] for _ in range(2)]
        return {code[0]: Room(f"{self.url}/r/{code}") for code in codes}

    def test_when_a_server_is_killed_the_others_rooms_play_on_and_new_ones_are_made(self):
        self.start()
        rooms = self.make_rooms()
        lost = rooms["A"].join("Cat")
        ann, bob = rooms["B"].join("Ann"), Room(rooms["B"].url.lower()).join("Bob")
        ann.do("start")
        ann.play(2)
        self.servers["A"].kill()

        lost.stream.wait_for_end()
        for reply in lost.post({"do": "leave"}), rooms["A"].request("GET", "/events", headers=lost.headers):
            self.assert_refused(reply, 503, "not running")
        page = rooms["A"].request("GET", "", headers={"Accept": "text/html,*/*;q=0.8"})
        self.assertEqual((page.status, page.headers["Content-Type"]), (503, "text/plain; charset=utf-8"))
        self.assertRegex(page.body, r"^The room’s server is not running\.")

        ann.play(2)
        bob.wait(lambda state: get_seat(state, 1)["linked"] == 4)
        self.assertEqual({self.ask("POST", "/rooms").body["room"][0] for _ in range(6)}, {"B"})
        for path, status in ("/web/faces.svg", 200), ("/r/UUUUUUUU", 404), (f"/r/{rooms['B'].code}", 200):
            self.assertEqual({self.ask("GET", path).status for _ in range(4)}, {status})

        self.start_shard("A", "--port", str(self.servers["A"].port))
        self.assertEqual(set(self.make_rooms()), {"A", "B"})
        self.assert_refused(lost.post({"do": "leave"}), 404)

    def test_the_pages_files_stay_compressed_and_tagged(self):
        self.start()
        headers = {"Accept-Encoding": "gzip"}
        with contextlib.closing(send(self.url + "/web/faces.svg", "GET", headers=headers)) as connection:
            sent = connection.getresponse().headers
        self.assertEqual(sent["Content-Encoding"], "gzip")
        headers["If-None-Match"] = sent["ETag"]
        self.assertEqual({self.ask("GET", "/web/faces.svg", headers=headers).status for _ in range(2)}, {304})

    def test_a_full_server_passes_a_new_room_on(self):
        self.start("--max-rooms", "2")
        for _ in range(2):
            self.servers["A"].make_room()
        self.assertEqual([self.ask("POST", "/rooms").body["room"][0] for _ in range(2)], ["B", "B"])
        self.assert_refused(self.ask("POST", "/rooms"), 503, "too many rooms")

    def test_limits_apply_to_the_real_client_whatever_it_claims(self):
        self.start("--max-rooms-per-address", "1")

        def make(source, claim):
            return self.ask("POST", "/rooms", {}, {"X-Forwarded-For": claim}, source).status

        claims = OTHER, OTHER, "192.0.2.1", "x"
        self.assertEqual([make(ONE, claim) for claim in claims], [201, 201, 429, 429])
        self.assertEqual(make(OTHER, ONE), 201)

    def test_an_address_cannot_hold_many_unfinished_requests(self):
        """The real number would take seconds of handshakes."""
        self.start(changes=[("limit_conn lianliankan 1024;", "limit_conn lianliankan 8;")])
        headers = {"Content-Length": "2", "Expect": "100-continue"}
        for _ in range(8):
            held = send(self.url + "/rooms", "POST", None, headers, ONE)
            self.addCleanup(held.close)
            self.assertIn(b"100 Continue", held.sock.recv(100))
        self.assert_refused(self.ask("POST", "/rooms", source=ONE), 429, "connections")
        self.assertEqual(self.ask("POST", "/rooms", source=OTHER).status, 201)

    def test_refusals_are_the_protocols(self):
        self.start()
        self.assertEqual(self.ask("POST", "/rooms", b"{}".ljust(8192)).status, 201)
        self.assert_refused(self.ask("POST", "/rooms", b"{}".ljust(8193)), 413, "8 KiB")
        self.assert_refused(self.ask("POST", "/rooms", {}, {"Host": "other.example"}), 403, "Host")
        self.assert_refused(self.ask("POST", "/rooms", {}, {"Content-Type": "text/plain"}), 400)
        self.assertEqual(self.ask("POST", "/rooms", {}, {"Cookie": "a=" + "x" * 7900}).status, 201)

    def test_no_log_has_a_code_or_a_token(self):
        self.start()
        room = self.make_rooms()["A"]
        ann = room.join("Ann")
        room.request("GET", f"?{ann.token}", headers={"Referer": room.url})
        ann.post(b" " * 9000)
        moved = request(f"http://127.0.0.1:{self.plain_port}/r/{room.code}", "GET")
        self.assertEqual(moved.headers["Location"], f"https://{NAME}/r/{room.code}")
        self.servers["A"].kill()
        ann.stream.wait_for_end()
        ann.post({"do": "leave"})
        self.process.terminate()
        self.process.wait(TIMEOUT)
        logs = "".join(path.read_text() for path in self.folder.glob("*.log"))
        self.assertRegex(logs, r"127\.0\.0\.1 \[.*\] actions 503 ")
        self.assertNotRegex(logs, re.compile(f"{room.code}|{ann.token}", re.IGNORECASE))
