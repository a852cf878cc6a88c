"""What the page plays, recorded from a sound server."""

import itertools

from browsers import Chromium
from harness import Desktop
from harness.sound import SoundServer, sounds
from page_case import PageTest
from room_client import wait_for


class Sounds(PageTest):
    def test_each_sound_is_the_windows_sample_for_sample(self):
        _, guest = self.meet()
        made = guest.tab.run("""async () => {
          const {render} = await import('/web/sounds.js');
          const score = await (await fetch('/web/sounds.json')).json();
          return Object.fromEntries(Object.keys(score.sounds).map((name) =>
            [name, [...render(score, name).getChannelData(0).filter((sample, i) => i % 7 === 0)]]));
        }""")
        self.assertCountEqual(made, sounds())
        for name, samples in made.items():
            pairs = itertools.zip_longest(samples, sounds()[name][::7], fillvalue=0)
            self.assertLess(max(abs(ours * 32767 - theirs) for ours, theirs in pairs), 8, name)

    def test_a_tap_is_heard_until_the_sound_is_switched_off(self):
        speaker = self.enterContext(SoundServer(self.enterContext(Desktop())))
        speaker.start()
        _, guest = self.start(browser=self.enterContext(Chromium(speaker.env)))
        guest.read_board()
        speaker.forget()
        guest.tap_cells((1, 1))
        wait_for(speaker.peak, "a sound")
        speaker.wait_for_silence()
        energies = [sum(value * value for value in each) for each in (speaker.samples(), sounds()["select"])]
        self.assertAlmostEqual(energies[0] / energies[1], 1, delta=0.5)

        for name in "Main Menu", "Sound", "Close":
            guest.tap(name)
        guest.tab.reload()
        guest.wait_for_play()
        speaker.forget()
        self.play(guest, 3)
        speaker.listen(0.5)
        self.assertEqual(speaker.peak(), 0)
