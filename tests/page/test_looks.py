"""Sizes, languages and styles."""

from page_case import PageTest, address
from room_client import wait_for

LANGUAGES = {"de-AT": "de", "es-MX": "es", "fr": "fr", "ja": "ja", "zh": "zh-CN", "zh-HK": "zh-TW",
             "ko,fr-CA,de": "fr", "ko": "en", "en-GB,de": "en"}

# What sticks out of the screen sideways, a message that is cut, and controls that are too small for a thumb.
FIND_FAULTS = """() => [...document.querySelectorAll('#page *, dialog *')].filter((each) => {
  const {left, right, width, height} = each.getBoundingClientRect();
  if (!each.checkVisibility() || each.closest('.field')) return false;
  const isCut = each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1;
  return left < -1 || right > innerWidth + 1 || (each.matches('.message, button:not(.lane)') && isCut)
    || (each.matches('button:not(.lane), select, input') && Math.min(width, height) < 40);
}).map((each) => each.outerHTML.slice(0, 80))"""
READ_CARD = r"""() => getComputedStyle(document.querySelector('.card')).backgroundColor
  .match(/\d+/g).map(Number)"""


class Looks(PageTest):
    def check_sizes(self, guest, name):
        for size in (360, 400), (640, 360), (360, 640):
            guest.tab.resize(*size)
            guest.tab.run("() => new Promise(requestAnimationFrame)")
            self.assertEqual(guest.tab.run(FIND_FAULTS), [], (name, size))
            guest.photograph(f"{name}-{size[0]}x{size[1]}")

    def test_tiles_are_for_thumbs_at_just_the_sizes_that_the_host_is_not_warned_of(self):
        for difficulty in "beginner", "easy", "normal":
            self.room = self.server.make_room(difficulty=difficulty)
            guest = self.open_guest()
            guest.join(address(self.room))
            ann = self.room.join("Ann")
            for count in range(3, 7):
                guest.tap("Add Computer")
                guest.see(f"{count}/6")
            is_warned = "too large for a phone" in guest.read()
            guest.tap("Start")
            ann.wait_for_play()
            guest.wait_for_play()
            for size in (360, 640), (640, 360):
                with self.subTest(difficulty, size=size):
                    guest.tab.resize(*size)
                    wait_for(lambda: ((board := guest.read_board())["width"] > board["height"])
                             == (size[0] > size[1]) and guest.tile_size > 20, "the board to turn")
                    self.assertEqual(guest.tile_size < 40, is_warned, guest.tile_size)

    def test_a_round_cannot_be_zoomed_selected_or_pulled(self):
        ann, guest = self.meet()
        self.assertGreater(guest.tab.pinch(60, 200), 1.2)
        self.start_round(ann)
        guest.wait_for_play()
        self.assertEqual(guest.tab.pinch(240, 30), 1)
        wait_for(lambda: not guest.list(".zoomed"), "the page to notice")
        guest.tab.run("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.assertEqual(guest.tab.pinch(60, 200), 1)
        for name in "userSelect", "overscrollBehaviorY":
            self.assertEqual(guest.tab.run("(name) => getComputedStyle(document.body)[name]", name), "none")

    def test_the_browsers_language_is_spoken(self):
        room = self.server.make_room()
        guest = self.open_guest()
        for wanted, tag in LANGUAGES.items():
            with self.subTest(wanted):
                guest.tab.call("Emulation.setUserAgentOverride", userAgent="test", acceptLanguage=wanted)
                guest.tab.go(address(room))
                wait_for(lambda: guest.list("form"), "the page")
                self.assertEqual(guest.tab.run("() => document.documentElement.lang"), tag)
                self.assertEqual("Just Watch" in guest.read(), tag == "en")
                self.assertEqual(guest.tab.run(FIND_FAULTS), [])

    def test_every_screen_fits_in_german_and_chinese(self):
        for language, cell, full in ("de", "Spalte", "Der Raum ist voll"), ("zh-CN", "行", "房间已满"):
            room = self.server.make_room(rounds=3, rule="together-h", difficulty="beginner")
            first, *others = [room.join(name) for name in ("W" * 32, "小明" * 16, "Bob", "Cy", "Di", "Ed")]
            late = self.open_guest(language=language)
            late.tab.go(address(room))
            late.tap_first(".lead")
            late.see(full)
            self.check_sizes(late, f"join-{language}")

            guest = self.hand_over(first, language=language, dark=language == "de")
            guest.tap_first(".seats li:nth-child(2) .more")
            self.check_sizes(guest, f"lobby-{language}")
            guest.tap_first(".bar .lead")
            others[0].wait_for_play()
            guest.wait_for_play()
            self.assertIn(cell, guest.list("[role=gridcell]")[0])
            others[0].play()
            self.check_sizes(guest, f"round-{language}")
            self.let_pass(45)
            wait_for(lambda: guest.list(".podium"), "the result")
            self.check_sizes(guest, f"result-{language}")
            guest.tap_first(".bar .more")
            self.check_sizes(guest, f"menu-{language}")
            guest.tap_first("dialog button:not([role])")
            self.check_sizes(guest, f"help-{language}")

    def test_a_whole_team_stands_on_the_podium(self):
        ann, guest = self.meet({"mode": "together"})
        for _ in range(2):
            ann.do("add-computer")
        self.start_round(ann)
        ann.play()
        self.wait_equal(lambda: len(guest.list(".podium .step")), 4)
        self.check_sizes(guest, "team")
        first, second, third, fourth = guest.tab.run(
            "() => [...document.querySelectorAll('.step')].map((each) => each.offsetLeft)")
        self.assertEqual((third, fourth), (first, second))

    def test_the_dark_style_and_reduced_motion_are_followed(self):
        ann, guest = self.meet({"rule": "down"})
        for is_dark in False, True:
            guest.tab.set_style(dark=is_dark, motion=False)
            self.assertEqual(max(guest.tab.run(READ_CARD)) < 100, is_dark)

        self.start_round(ann)
        guest.wait_for_play()
        guest.tab.run("() => new MutationObserver(() => window.slid = true).observe(document.body, "
                      "{subtree: true, attributeFilter: ['data-sliding']})")
        for motion in False, True:
            guest.tab.set_style(dark=True, motion=motion)
            self.play(guest, 8)
            self.assertEqual(guest.tab.run("() => window.slid === true"), motion)
