"""Coming into a room, losing it, and coming back."""

from pathlib import Path
from urllib.parse import urlsplit

from guest import LOST
from page_case import PageTest, address
from room_client import get_seat, wait_for
from server_case import column

MARKUP = "<img src=x>&amp;%s$&"
STORED = (Path(__file__).parents[1] / "fixtures/room/browser-1.json").read_text()


def count_failed_actions(guest):
    failed = {each["requestId"] for each in guest.tab.list_events("Network.loadingFailed")}
    return sum(each["requestId"] in failed and each["request"]["url"].endswith("/actions")
               for each in guest.tab.list_events("Network.requestWillBeSent"))


def fail_paused_request(guest, what):
    paused, = wait_for(lambda: guest.tab.list_events("Fetch.requestPaused"), what)
    guest.tab.call("Fetch.failRequest", requestId=paused["requestId"], errorReason="ConnectionReset")


class Joining(PageTest):
    def test_the_suggested_name_is_one_tap_away_and_nothing_comes_from_elsewhere(self):
        room = self.server.make_room()
        ann, guest = room.join("Ann"), self.open_guest()
        guest.tab.call("Network.enable")
        guest.tab.go(address(room).lower())
        guest.see("Link two equal tiles with a line of at most two turns")
        suggested = guest.tab.run("() => document.querySelector('input').value")
        guest.tap("Join")
        guest.see("The host starts the match")
        ann.wait(lambda state: column(state, "name") == ["Ann", suggested])

        self.assertFalse(guest.tab.run("() => isSecureContext"))
        urls = [each["request"]["url"] for each in guest.tab.list_events("Network.requestWillBeSent")]
        self.assertEqual({urlsplit(url).netloc for url in urls}, {urlsplit(address(room)).netloc})
        self.assertGreater(len(urls), 30)

    def test_names_are_text_in_any_script_and_are_limited(self):
        room = self.server.make_room()
        host, guest = room.join(MARKUP), self.open_guest()
        guest.join(address(room), "‮سلام\t小明" + "🐼" * 40)
        host.wait(lambda state: column(state, "name") == [MARKUP, "سلام 小明" + "🐼" * 24])
        host.do("emote", emote="hello")
        guest.see(f"{MARKUP} says: Hello!")
        self.assertEqual(guest.list(".seats .name")[0], MARKUP)
        self.assertEqual(guest.list(".seats img"), [])

    def test_a_full_room_says_so_and_can_be_watched(self):
        room = self.server.make_room(difficulty="beginner", props=False)
        ann, bob = room.join("Ann"), room.join("Bob")
        for _ in range(4):
            ann.do("add-computer")
        guest = self.open_guest()
        guest.tab.go(address(room))
        guest.tap("Join")
        guest.see("The room is full")
        guest.tap("Just Watch")
        guest.see("You are watching")

        self.start_round(ann, bob)
        guest.see("Watching Ann")
        bob.play(2)
        guest.tap("Bob, 22 left")
        guest.see("Watching Bob")
        self.assertEqual(guest.count_pairs(), 22)
        guest.tab.reload()
        bob.play()
        ann.do("leave")
        guest.see("Bob Wins the Match!")
        for name in "Take a Seat", "Join":
            guest.tap(name)
        bob.wait(lambda state: len(state["seats"]) == 6)

    def test_a_room_that_is_locked_gone_or_closed_says_so(self):
        ann, guest = self.meet()
        ann.do("set", locked=True)
        late = self.open_guest()
        late.tab.go(address(self.room))
        late.tap("Join")
        late.see("The host has locked the room")
        late.tab.go(address(self.server.get_room("00000000")))
        late.see("The room has closed, or its address is mistyped")
        self.server.close()
        guest.see("The host has closed the room")

    def test_a_host_who_leaves_is_followed_by_the_guest_who_can_run_the_room(self):
        ann, guest = self.meet()
        watcher = self.room.watch()
        ann.do("leave")
        guest.see("The host has left. You are now the host.")
        guest.tap("Start")
        guest.see("Add a computer, or wait for someone to join")
        guest.tap("Add Computer")
        guest.tap("Choices for Gentle")
        guest.choose("Gentle", "Master")
        guest.choose("Beginner", "Normal")
        guest.see("This size is too large for a phone")
        watcher.wait(lambda state: state["difficulty"] == "normal")
        guest.tap("Start")
        state = watcher.wait_for_phase("countdown")
        self.assertCountEqual(column(state, "computer"), ["master", None])

    def test_a_removed_guest_is_told_and_stays_out(self):
        ann, guest = self.meet()
        ann.do("remove", seat=2)
        guest.see("You are no longer in the room")
        guest.tab.reload()
        guest.see("Just Watch")
        self.assertEqual(column(ann.state, "name"), ["Ann"])

    def test_leaving_a_match_asks_first(self):
        ann, guest = self.start()
        for name in "Main Menu", "Leave":
            guest.tap(name)
        wait_for(lambda: guest.list("dialog h2") == ["Leave the Match?"], "the question")
        guest.tap("Leave")
        ann.wait(lambda state: column(state, "name") == ["Ann"])
        guest.see("Just Watch")

    def test_a_double_tap_on_a_button_counts_once(self):
        _, guest = self.meet()
        guest.tab.double_tap(guest.find("Main Menu"))
        guest.tab.double_tap(guest.find("Leave"))
        guest.see("Just Watch")
        self.assertEqual(guest.list("form:not([aria-busy]) .lead"), ["Join"])

    def test_a_page_with_a_missing_part_loads_again(self):
        room = self.server.make_room()
        guests = {name: self.open_guest() for name in ("rules.js", "board.css", "faces.svg")}
        for name, guest in guests.items():
            guest.tab.call("Network.enable")
            guest.tab.call("Network.setBlockedURLs", urls=["*/" + name])
            guest.tab.go(address(room))
            wait_for(lambda: guest.tab.list_events("Runtime.consoleAPICalled"), "the page to notice")
            guest.tab.call("Network.setBlockedURLs", urls=[])
        for guest in guests.values():
            wait_for(lambda: guest.tab.count_requests("/sounds.json"), "the page to load whole")
            guest.see("Just Watch")
            self.assertGreater(len(guest.tab.list_events("Page.loadEventFired")), 1)

    def test_a_page_that_never_loads_names_the_causes(self):
        guest = self.open_guest()
        guest.tab.go(address(self.server.make_room()))
        guest.see("Just Watch")
        guest.tab.call("Network.enable")
        guest.tab.call("Network.setBlockedURLs", urls=["*/rules.js"])
        guest.tab.run("() => history.replaceState(3, '')")  # three tries have failed already
        guest.tab.reload()
        self.wait_equal(lambda: guest.list(".loading"), [
            "↻\nThe game cannot be loaded. The connection may be lost, or this browser too old."])

    def test_a_guest_can_sit_out(self):
        ann, guest = self.meet()
        ann.do("add-computer")
        for name in "Main Menu", "Sit Out":
            guest.tap(name)
        guest.see("You · Sitting Out")
        self.start_round(ann)
        guest.see("Watching ")
        self.assertIsNone(get_seat(ann.state, 2)["board"])


class Returning(PageTest):
    def test_a_seat_and_the_sound_switch_of_format_1_are_kept(self):
        room = self.server.make_room()
        room.join("Ann")
        token = room.join("Bob").token
        stored = STORED.replace("K3W9T6RD", room.code).replace("8f41b6d07c2e49a3b5d81e60c97a2f34", token)
        guest = self.come_back(room, stored)
        guest.see("Bob\nYou")
        guest.tap("Main Menu")
        self.wait_equal(lambda: guest.list("[role=switch][aria-checked=false]"), ["Sound", "Sit Out"])

    def test_a_name_and_a_key_for_joining_of_format_1_are_kept(self):
        room = self.server.make_room()
        ann = room.join("Ann")
        room.join("Bob", key="5d0c7a91e3b84f26a1c09e7d3f62b458")
        guest = self.come_back(room, STORED.replace("J7QH2M4X", room.code))
        guest.find("Join")
        self.assertEqual(guest.tab.run("() => document.querySelector('input').value"), "小明")
        guest.tap("Join")
        guest.see("Bob\nYou")
        self.assertEqual(column(ann.state, "name"), ["Ann", "Bob"])

    def test_a_phone_that_wakes_replaces_its_stream_at_once(self):
        ann, guest = self.start()
        guest.tab.call("Network.enable")
        for count, target, event in (1, "document", "visibilitychange"), (2, "window", "online"):
            guest.tab.run(f"() => {target}.dispatchEvent(new Event('{event}'))")
            wait_for(lambda: guest.tab.count_requests("/events") >= count, "a new stream", seconds=10)
        self.play(guest, 1)
        ann.wait(lambda state: column(state, "left") == [24, 23])
        self.assertNotIn(LOST, guest.read())

    def test_a_guest_who_goes_to_another_page_is_away_until_coming_back(self):
        ann, guest = self.meet()
        guest.tab.go(address(self.server.make_room()))
        ann.wait(lambda state: get_seat(state, 2)["away"])
        guest.tab.run("() => history.back()")
        ann.wait(lambda state: not get_seat(state, 2)["away"])

    def test_a_seat_that_was_freed_during_a_long_absence_is_taken_again(self):
        ann, guest = self.meet(proxied=True)
        self.proxy.cut()
        guest.see(LOST)
        ann.wait(lambda state: get_seat(state, 2)["away"])
        self.let_pass(121)
        guest.tab.run("() => { const {now} = Date; Date.now = () => now() + 121000; }")
        ann.wait(lambda state: column(state, "name") == ["Ann"])
        self.proxy.mend()
        ann.wait(lambda state: column(state, "name") == ["Ann", "Bob"])
        self.wait_equal(lambda: LOST in guest.read(), False)
        guest.see("2/6")

    def test_a_state_that_is_read_on_waking_does_not_hide_a_long_absence(self):
        ann, guest = self.meet(proxied=True)
        guest.tab.call("Fetch.enable", patterns=[{"urlPattern": "*/events"}])
        guest.tab.run("() => { const {now} = Date; Date.now = () => now() + 121000; }")
        ann.do("add-computer")
        guest.see("3/6")
        self.proxy.cut()
        ann.wait(lambda state: get_seat(state, 2)["away"])
        self.let_pass(121)
        ann.wait(lambda state: column(state, "name") == ["Ann", "Gentle"])
        guest.tab.call("Fetch.disable")
        self.proxy.mend()
        ann.wait(lambda state: "Bob" in column(state, "name"))

    def test_a_guest_who_leaves_without_a_connection_frees_the_seat_once_there_is_one(self):
        ann, guest = self.meet(proxied=True)
        guest.tab.call("Network.enable")
        self.proxy.cut()
        for name in "Main Menu", "Leave":
            guest.tap(name)
        wait_for(lambda: count_failed_actions(guest) > 1, "a second try")
        self.proxy.mend()
        ann.wait(lambda state: column(state, "name") == ["Ann"])

    def test_try_again_asks_once_at_a_time(self):
        room, guest = self.server.make_room(), self.open_guest()
        guest.tab.call("Fetch.enable", patterns=[{"urlPattern": f"*/{room.code}", "resourceType": "XHR"}])
        guest.tab.go(address(room))
        fail_paused_request(guest, "the question")
        for _ in range(2):
            guest.tap("Try Again")
        guest.tab.run("() => fetch('/web/languages.json').then(() => true)")  # any earlier request has begun
        self.assertEqual(len(guest.tab.list_events("Fetch.requestPaused")), 2)
        guest.tab.call("Fetch.disable")
        guest.see("Just Watch")

    def test_a_browser_that_stops_storing_can_leave_and_join_again(self):
        ann, guest = self.meet()
        guest.tab.run("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
        for name in "Main Menu", "Leave":
            guest.tap(name)
        ann.wait(lambda state: column(state, "name") == ["Ann"])
        guest.tap("Join")
        guest.see("2/6")

    def test_a_guest_is_told_of_links_that_do_not_get_through(self):
        ann, guest = self.start()
        guest.tab.call("Network.enable")
        guest.tab.call("Network.setBlockedURLs", urls=["*/actions"])
        self.play(guest, 1)
        wait_for(lambda: count_failed_actions(guest) > 3, "a fourth try")
        self.assertIn(LOST, guest.read())
        guest.tab.call("Network.setBlockedURLs", urls=[])
        guest.hear("Connected again.")
        ann.wait(lambda state: column(state, "left") == [24, 23])

    def test_a_guest_who_was_removed_while_away_stays_out(self):
        ann, guest = self.meet(proxied=True)
        self.proxy.cut()
        guest.see(LOST)
        guest.tab.go("about:blank")
        ann.do("remove", seat=2)
        self.proxy.mend()
        guest.tab.go(self.address)
        guest.see("You are no longer in the room")
        self.assertEqual(column(ann.state, "name"), ["Ann"])

    def test_what_a_host_taps_without_a_connection_is_not_done_later(self):
        ann, guest = self.meet(proxied=True)
        cy = self.room.join("Cy")
        ann.do("leave")
        guest.tap("Choices for Cy")
        self.proxy.cut()
        guest.see(LOST)
        guest.tap("Remove from the Room")
        self.proxy.mend()
        guest.hear("Connected again.")
        guest.tap("Add Computer")
        cy.wait(lambda state: column(state, "name") == ["Gentle", "Bob", "Cy"])

    def test_what_a_host_taps_behind_an_unanswered_action_is_not_done_later(self):
        ann, guest = self.meet()
        cy = self.room.join("Cy")
        ann.do("leave")
        guest.tab.call("Fetch.enable", patterns=[{"urlPattern": "*/actions"}])
        for _ in range(2):
            guest.tap("Add Computer")
        fail_paused_request(guest, "the first action")
        guest.hear("Connected again.")
        guest.tab.call("Fetch.disable")
        guest.choose("Beginner", "Normal")
        state = cy.wait(lambda state: state["difficulty"] == "normal")
        self.assertCountEqual(column(state, "name"), ["Bob", "Cy"])

    def test_a_lost_answer_to_joining_leaves_no_second_seat(self):
        room = self.server.make_room()
        ann, guest = room.join("Ann"), self.open_guest()
        guest.tab.go(address(room))
        guest.tab.call("Fetch.enable", patterns=[{"urlPattern": "*/seats", "requestStage": "Response"}])
        guest.tap("Join")
        ann.wait(lambda state: len(state["seats"]) == 2)
        fail_paused_request(guest, "the answer")
        guest.see("The room does not answer")
        guest.tab.call("Fetch.disable")
        guest.join(address(room))
        ann.do("add-computer")
        self.assertEqual(column(ann.state, "computer"), [None, None, "gentle"])

    def test_a_long_loss_names_the_causes_and_still_mends(self):
        _, guest = self.meet(proxied=True)
        self.proxy.cut()
        guest.see(LOST)
        guest.tab.run("() => { const now = performance.now.bind(performance); "
                      "performance.now = () => now() + 10000; }")
        guest.see("The host may have left, or you may be on another network.")
        self.proxy.mend()
        guest.hear("Connected again.")

    def test_two_tabs_that_both_join_share_one_seat(self):
        room = self.server.make_room()
        ann, first = room.join("Ann"), self.open_guest()
        first.tab.go(address(room))
        second = self.open_guest(profile=first.tab.profile)
        second.join(address(room))
        first.tab.call("Page.bringToFront")
        first.tap("Join")
        first.see("2/6")
        self.assertEqual(len(ann.state["seats"]), 2)

    def test_a_second_scan_takes_the_same_seat_and_the_first_tab_gives_way(self):
        ann, first = self.start()
        self.play(first, 2)
        ann.wait(lambda state: column(state, "left") == [24, 22])
        second = self.open_guest(profile=first.tab.profile)
        second.tab.go(address(self.room))
        second.wait_for_play()
        first.see("The room is open in another tab")
        self.play(second, 1)
        ann.wait(lambda state: column(state, "left") == [24, 21])
