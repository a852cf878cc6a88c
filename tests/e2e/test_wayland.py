"""Every game runs under a Wayland compositor."""

import re
import unittest

from harness import wait_for
from harness.desktop import WaylandDesktop
from link_play import WON

BLOCKS = ("lianliankan 1\ngame blocks\norigin fresh\n"
          "option difficulty hard\noption mode marathon\ndeal 0 69\nend\n")


class Wayland(unittest.TestCase):
    def test_each_game_moves(self):
        app = self.enterContext(WaylandDesktop(800, 600)).app()

        def faces():
            return [cell.face for cell in app.cells().values()]

        def open_file(game, text):
            self.assertEqual(app.launch_again("--game", game, app.write(game, text)).returncode, 0)

        app.launch(app.write("link", "A A B B\n"))
        wait_for(lambda: len(faces()) == 4, "the tiles")
        app.activate("show-me")
        app.find("status", re.compile(WON))

        open_file("mines", ".*.\n...\n..*\n")
        wait_for(lambda: faces() == ["Covered"] * 9, "the covered field")
        app.activate("show-me")
        wait_for(lambda: app.enabled("undo"), "a cell to open")

        # No action steers a piece, but one that lands shows that the game runs.
        open_file("blocks", BLOCKS)
        wait_for(lambda: "Block" in faces(), "a piece to land")

        app.process.terminate()
        app.wait_for_exit()
        self.assertNotRegex(app.output, "WARNING|CRITICAL")
