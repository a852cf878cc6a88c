"""What reaches the player's ears, recorded from a sound server."""

import cmath
import math
import unittest

from harness import wait_for
from harness.sound import RATE, UNKNOWN, SoundServer, add, recognize, sounds
from link_play import LinkTest
from room_client import Server
from room_play import Player

BLOCKS = ("lianliankan 1\ngame blocks\norigin fresh\n"
          "option difficulty easy\noption mode marathon\ndeal 0 69\nend\n")


class SoundTest(LinkTest):
    def open_link(self, **settings):
        self.open("A A B B / C C D D", animations=False, settings={"sound": True, **settings},
                  env={**self.server.env, "G_MESSAGES_DEBUG": "Lianliankan"})

    def expect(self, *names):
        self.wait_equal(self.server.heard, list(names))


class PipeWire(SoundTest):
    def test_a_short_sound_is_heard_to_its_end_when_blocks_are_long(self):
        self.server = self.enterContext(SoundServer(self.desktop, ["PipeWire"]))
        self.server.block, self.server.request = 4096, 1800
        self.server.start()
        self.open_link()
        self.click((1, 1))
        ending = list(filter(None, sounds()["select"]))[-500:]
        wait_for(lambda: list(filter(None, self.server.samples()))[-500:] == ending, "the end of the sound")


class Playing(SoundTest):
    def setUp(self):
        super().setUp()
        self.server = self.enterContext(SoundServer(self.desktop))

    def open_blocks(self):
        self.app.start("--game", "blocks", self.app.write("game.llk", BLOCKS), settings={"sound": True},
                       env=self.server.env)
        self.app.wait_for_go()

    def piece(self):
        return [place for place, cell in self.app.cells().items() if cell.face.endswith(" piece")]

    def test_the_first_sound_is_heard_whole_and_the_output_then_rests(self):
        self.server.start()
        self.open_link()
        self.assertIsNone(self.app.count_sleeps("sound"))
        self.click((1, 1))
        self.expect("select")
        self.server.wait_for_silence()
        self.assertEqual(list(filter(None, self.server.samples())), list(filter(None, sounds()["select"])))

        self.click((2, 1))
        self.expect("select", "link-1")
        self.click((3, 1))
        self.expect("select", "link-1", "select")

        self.wait_equal(self.server.count_streams, 0)
        self.server.listen(0.2)
        sleeps = self.app.count_sleeps("sound")
        self.server.listen(1)
        self.assertEqual(self.app.count_sleeps("sound"), sleeps)

        self.app.activate("hint")
        self.expect("select", "link-1", "select", "hint")
        self.assertEqual(self.app.output.count("Sound output is ready"), 1)

    def test_a_room_is_heard(self):
        self.server.start()
        room = self.enterContext(Server()).make_room(mode="together")
        bob = room.join("Bob")
        self.app.start(room.url, animations=False, settings={"sound": True}, env=self.server.env)
        Player(self.app).agree_to_join()
        room.join("Cy")
        self.expect("arrive")
        bob.do("start")
        self.expect("arrive", "tick", "tick", "tick", "go")
        bob.play(links=1)
        self.expect("arrive", "tick", "tick", "tick", "go", "other-link")

    def test_a_scoreboard_is_heard(self):
        self.server.start()
        room = self.enterContext(Server()).make_room(difficulty="beginner", props=False)
        bob = room.join("Bob")
        room.join("Cy")
        self.app.start(room.url, animations=False, settings={"sound": True}, env=self.server.env)
        Player(self.app).agree_to_join()
        self.app.click("Sit Out")
        bob.wait(lambda state: state["seats"][2]["sits_out"])
        bob.do("start")
        self.expect("tick", "tick", "tick", "go")
        bob.play(links=1)
        # Two seconds into the round, Bob's lead is announced.
        self.wait_equal(lambda: sorted(self.server.heard()[4:]), ["ahead", "other-link"])

    def test_half_the_volume_is_a_quarter_of_the_level(self):
        self.server.start()
        self.open_link(volume=50)
        self.click((1, 1))
        wait_for(self.server.peak, "a sound")
        self.server.wait_for_silence()
        self.assertAlmostEqual(self.server.peak(), max(map(abs, sounds()["select"])) / 4, delta=1)

    def test_sound_off_and_no_volume_are_silent(self):
        self.server.start()
        for settings in ({"sound": False}, {"volume": 0}):
            with self.subTest(settings):
                self.app = self.desktop.app()
                self.addCleanup(self.app.finish)
                self.open_link(**settings)
                self.link(((1, 1), (2, 1)))
                self.server.listen(0.3)
                self.assertEqual(self.server.peak(), 0)
                self.assertIsNone(self.app.count_sleeps("sound"))
            self.app.finish()

    def test_a_server_that_comes_late_or_comes_back_is_used(self):
        self.open_link()
        self.click((1, 1))
        wait_for(lambda: "Sound output is absent" in self.app.output, "the search for a server")
        self.server.start()
        self.click((2, 1))
        self.expect("link-1")

        self.server.kill()
        self.server.start()
        self.app.activate("hint")
        self.expect("link-1", "hint")

    def play_unheard(self):
        """Makes many sounds, and lets them go stale while the piece falls."""
        self.app.key(*["Left", "Right", "Up", "Up"] * 3, "space")
        wait_for(lambda: "Block" in [cell.face for cell in self.app.cells().values()], "the piece to land")
        row = wait_for(self.piece, "the next piece")[0][1]
        wait_for(lambda: any(place[1] >= row + 2 for place in self.piece()[:1]), "the piece to fall")

    def test_a_stalled_server_holds_nothing_up_and_gets_no_stale_sounds(self):
        self.server.start()
        self.open_blocks()
        self.expect("tick", "go")
        self.server.forget()

        self.server.stall()
        self.play_unheard()
        self.server.resume()
        self.server.listen(0.3)
        # The server plays what it had already asked for.
        block = self.server.block if self.server.kind == "PipeWire" else 0
        self.assertLess(sum(map(bool, self.server.samples())), 0.04 * RATE + block)
        self.server.forget()
        self.app.key("c")
        self.expect("hold")

        self.server.stall()
        self.app.key("space")
        self.app.quit()

    def test_a_server_that_is_stalled_from_the_start(self):
        self.server.start()
        self.server.stall()
        self.open_blocks()
        self.play_unheard()
        self.server.resume()
        self.server.listen(0.3)
        self.app.key("c")
        self.expect("hold")


def fourier(values):
    if len(values) == 1:
        return values
    even, odd = fourier(values[::2]), fourier(values[1::2])
    odd = [value * cmath.exp(-1j * math.tau * i / len(values)) for i, value in enumerate(odd)]
    return [a + b for a, b in zip(even, odd)] + [a - b for a, b in zip(even, odd)]


def decibels(samples):
    """Of the loudest eighth of a second: in all, and from 400 Hz up."""
    size, step = 1024, 4  # The sounds have little above 4 kHz.
    sparse = list(samples[::step])
    spectra = [[abs(value) ** 2 for value in fourier(add(sparse[start:start + size], [0] * size))]
               for start in range(0, len(sparse), size // 2)]
    return [10 * math.log10(max(sum(spectrum[lowest:size // 2]) for spectrum in spectra))
            for lowest in (0, math.ceil(400 * size * step / RATE))]


class Files(unittest.TestCase):
    def test_loudness_is_even_on_a_small_speaker(self):
        _, click = decibels(sounds()["select"])
        for name, samples in sounds().items():
            with self.subTest(name):
                full, small = decibels(samples)
                self.assertLess(full - small, 6)
                self.assertLess(small - click, 10)
                self.assertGreater(small - click, 0 if name in ("boom", "drop", "refuse", "lose") else -6)

    def test_each_is_recognized_over_another_and_across_a_gap(self):
        for name, samples in sounds().items():
            with self.subTest(name):
                mix = add(sounds()["tick"], [0] * 500 + list(samples))
                found = recognize(mix[:540] + [0] * 160 + mix[540:])
                self.assertEqual([onset.name for onset in found], ["tick", name])

    def test_two_at_once_are_recognized_and_a_changed_one_is_not(self):
        both = add(sounds()["boom"], sounds()["lose"])
        self.assertEqual([onset.name for onset in recognize(both)], ["boom", "lose"])
        halved = [sample // 2 for sample in sounds()["undo"]]
        self.assertEqual({onset.name for onset in recognize(halved)}, {UNKNOWN})
