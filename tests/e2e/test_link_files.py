"""Board files, good, bad and huge, and a system without the theme's font."""

import re
from xml.sax.saxutils import escape

from harness import wait_for
from harness.wait import wait_until_steady
from link_play import LinkTest


class Files(LinkTest):
    def test_a_bad_file_is_explained_and_the_game_stays(self):
        self.open("A A B / C C B")
        self.link(((1, 1), (2, 1)))
        game = self.faces()
        name = "小明 Nguyễn <b>%s.txt"
        result = self.app.launch_again(self.app.write(name, "# A comment\nrule: sideways\nA A\n"))
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, re.escape(name) + ".*[Ll]ine 2.*sideways")
        self.app.find("label", result.stderr.strip())
        self.assertEqual(self.faces(), game)
        self.assertTrue(self.app.enabled("undo"))

    def test_kinds_past_42_have_names_of_their_own_in_every_theme(self):
        self.open(" / ".join(" ".join(f"k{row}-{column // 2}" for column in range(10)) for row in range(10)))
        seen = []
        for theme in ("friends", "animals", "fruit", "mahjong", "shapes"):
            self.app.activate("theme", theme)
            seen.append(wait_for(lambda: (names := set(self.faces().values())) not in seen and names, theme))
            self.assertEqual(len(seen[-1]), 50, theme)

    def test_the_largest_board_plays_in_its_far_corner(self):
        self.open(" / ".join(" ".join(str((row * 30 + column // 2) % 97 + 1) for column in range(60))
                             for row in range(60)))
        self.assertEqual(self.gauge("Pairs"), "1800")
        self.assertGreaterEqual(min(self.corner[2:]), 24)
        last = self.app.find("grid").children[-2:]
        self.app.key(*["Down"] * 59, *["Right"] * 59)
        wait_for(lambda: "focused" in last[1].states, "the cursor to reach the corner")
        # The focus moves at the key, but the cells only at the next frame.
        wait_until_steady(lambda: last[1].rect, "the board to come to rest")
        self.app.click(*last)
        self.expect_gauge("Pairs", 1799)
        self.assertEqual(last[1].name, "Empty, row 60, column 60")

    def test_a_missing_emoji_font_is_said_and_shapes_stand_in(self):
        font = self.desktop.run("fc-match", "--format", "%{file}", "DejaVu Sans")
        fonts = self.app.home / "fonts"
        fonts.mkdir()
        (fonts / "only").symlink_to(font)
        config = self.app.write("fonts.conf", f"<fontconfig><dir>{escape(str(fonts))}</dir>"
                                              '<cachedir prefix="xdg">fontconfig</cachedir></fontconfig>')
        self.open("A A B B", env={"FONTCONFIG_FILE": str(config)}, settings={"link/theme": "animals"})
        warning = re.compile("font.*Showing “Shapes” instead")
        self.app.find("label", warning)
        faces = self.faces()
        self.app.activate("theme", "shapes")
        wait_for(lambda: not self.app.find_all("label", warning), "the warning to go")
        self.assertEqual(self.faces(), faces)

    def test_dialogs_open_over_a_replay(self):
        self.open("A A B B")
        self.app.activate("watch")
        self.app.find("slider")
        for action, title in (("help", "How to Play"), ("preferences", "Preferences")):
            self.app.activate(action)
            self.app.wait_for_dialog(title)
            self.app.key("Escape")
            wait_for(lambda: len(self.app.surfaces()) == 1, "the dialog to close")
