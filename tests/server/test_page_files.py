"""How the guest's page and its files are served."""

import gzip
import json

from room_client import send
from server_case import ServerTest

BROWSER = {"Accept": "text/html,application/xhtml+xml;q=0.9"}


class PageFiles(ServerTest):
    def fetch(self, path, headers):
        with send(self.server.url + path, "GET", headers=headers).getresponse() as response:
            return response, response.read()

    def test_the_page_allows_only_the_server(self):
        reply = self.server.make_room().request("GET", "")
        self.assertEqual((reply.status, reply.headers["Content-Type"]), (200, "text/html; charset=utf-8"))
        self.assertEqual(reply.headers["Content-Security-Policy"].split("; "), [
            "default-src 'self'", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"])
        self.assertEqual(reply.headers["Referrer-Policy"], "no-referrer")

    def test_a_browser_gets_the_page_also_for_a_room_that_is_gone(self):
        page = self.server.make_room().request("GET", "")
        reply = self.server.request("GET", "/r/00000000", headers={
            **BROWSER, "If-None-Match": page.headers["ETag"]})
        self.assertEqual((reply.status, reply.body), (404, page.body))
        self.assert_refused(self.server.request("GET", "/r/00000000"), 404)

    def test_a_browser_is_led_past_a_slash_and_reads_other_refusals_as_sentences(self):
        for code in self.server.make_room().code, "00000000", "%0D%0Aa%3A1234":
            reply = self.server.request("GET", f"/r/{code}/", headers=BROWSER)
            self.assertEqual((reply.status, reply.headers["Location"]), (302, "../" + code))
        reply = self.server.request("GET", "/", headers=BROWSER)
        self.assertEqual((reply.status, reply.body), (404, "There is nothing at this address"))

    def test_a_file_is_compressed_only_for_a_client_that_takes_it(self):
        response, plain = self.fetch("/web/faces.svg", {})
        self.assertEqual(response.headers["Content-Type"], "image/svg+xml")
        self.assertIsNone(response.headers["Content-Encoding"])
        response, packed = self.fetch("/web/faces.svg", {"Accept-Encoding": "gzip, deflate"})
        self.assertEqual(response.headers["Content-Encoding"], "gzip")
        self.assertEqual(gzip.decompress(packed), plain)

    def test_a_file_that_the_browser_has_is_not_sent_again(self):
        response, _ = self.fetch("/web/faces.svg", {})
        self.assertEqual(response.headers.get_all("Cache-Control"), ["no-cache"])
        kept = {"If-None-Match": response.headers["ETag"]}
        response, body = self.fetch("/web/faces.svg", kept)
        self.assertEqual((response.status, body), (304, b""))
        self.assertEqual(self.fetch("/web/faces.json", kept)[0].status, 200)

    def test_no_other_resource_is_served(self):
        for name in "", "nothing.js", "../room/faces.txt", "%2e%2e/room/faces.txt", "/faces.svg", "%ff":
            with self.subTest(name):
                self.assert_refused(self.server.request("GET", "/web/" + name), 404)
        self.assert_refused(self.server.request("POST", "/web/faces.svg", {}), 405)

    def test_a_catalogue_has_the_refusals_and_the_faces_but_not_the_windows_strings(self):
        catalogue = json.loads(self.fetch("/web/language-fr.json", {})[1])
        self.assertEqual(catalogue["messages"]["Cat"], ["Chat"])
        self.assertIn("The room is full", catalogue["messages"])
        self.assertNotIn("Preferences", catalogue["messages"])
        self.assertEqual(catalogue["plurals"][:3], "001")
