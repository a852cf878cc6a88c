"""When the music plays, recorded from a sound server."""

import re

from harness import wait_for
from harness.sound import SoundServer
from link_play import LinkTest
from test_link_arcade import RUN


class Music(LinkTest):
    def setUp(self):
        super().setUp()
        self.server = self.enterContext(SoundServer(self.desktop))

    def expect_music(self):
        wait_for(self.server.peak, "music")

    def expect_stop(self):
        """A rest is silent too, but keeps its stream."""
        self.wait_equal(self.server.count_all_streams, 0)
        self.server.forget()

    def lock_screen(self, is_locked):
        self.desktop.run("gdbus", "emit", "--session", "--object-path", "/org/freedesktop/ScreenSaver",
                         "--signal", "org.freedesktop.ScreenSaver.ActiveChanged", is_locked)

    def test_it_is_off_at_first_and_stops_for_a_pause_or_a_hidden_window(self):
        self.server.start()
        self.app.start(self.app.write("board.txt", "A A B B\n"), env=self.server.env)
        self.assertEqual((self.app.count_sleeps("music"), self.server.count_all_streams()), (None, 0))
        self.app.key("F10")
        wait_for(lambda: len(self.app.surfaces()) == 2, "the menu")
        self.app.key(*["Up"] * 4, "Return")
        self.expect_music()

        self.app.activate("pause")
        self.expect_stop()
        self.app.activate("home")
        self.expect_music()

        self.app.minimize()
        self.expect_stop()
        self.app.present()
        self.expect_music()

        self.lock_screen("true")
        self.expect_stop()
        self.lock_screen("false")
        self.expect_music()

        self.app.activate("music")
        self.expect_stop()
        self.wait_equal(lambda: self.app.count_sleeps("music"), None)

    def test_it_is_heard_when_turned_on_in_a_pause(self):
        self.server.start()
        self.app.start(self.app.write("board.txt", "A A B B\n"), env=self.server.env)
        self.app.activate("pause")
        self.app.activate("music")
        self.expect_music()

    def test_it_follows_the_time_bar_and_outlasts_the_server(self):
        run = RUN.format(pair_ms=60000, events="60000 clock")
        self.app.start(self.app.write("run.llk", run), settings={"music": True},
                       env={**self.server.env, "G_MESSAGES_DEBUG": "Lianliankan"})
        wait_for(lambda: re.search(r"Music for (4\d|50)% of the time", self.app.output), "half a time bar")
        wait_for(lambda: "Sound output is absent" in self.app.output, "the search for a server")
        self.server.start()
        self.expect_music()

        self.app.activate("home")
        self.server.kill()
        self.server.start()
        self.wait_equal(self.server.count_streams, 1)
        self.server.stall()
        self.app.quit()
