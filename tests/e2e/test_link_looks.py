"""Layouts picked from thumbnails, and the player's own layouts and themes."""

import re
import shutil

from harness import wait_for
from link_play import LinkTest

OWN = ".local/share/lianliankan"
FACE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="7" fill="#{}"/></svg>'


class Looks(LinkTest):
    def test_a_layout_is_picked_by_mouse_or_keyboard(self):
        self.app.write(f"{OWN}/layouts/odd.txt", "XXX\n")
        self.open("A A", animations=False)
        self.app.menu("Mode", "Your Layouts…")
        self.app.wait_for_dialog("Layout")
        self.app.find("label", re.compile("odd.txt: .*even number"))
        cards = {card.name: card for card in self.app.find("grid", "Layout").children}
        self.assertIn("selected", cards["Rectangle"].states)
        self.app.click(cards["Heart"])
        self.wait_equal(self.size, (14, 10))
        self.assertEqual(self.app.state("layout"), "heart")

        self.app.activate("choose", "layout")
        self.app.wait_for_dialog("Layout")
        self.app.key("Right", "Return")
        self.wait_equal(lambda: self.app.state("layout"), "ring")

    def test_the_file_manager_gets_the_environment_that_the_game_got(self):
        report = self.app.home / "environment"
        script = self.app.write("files.sh", f"env >{report}.part && mv {report}.part {report}")
        self.app.write(".local/share/applications/files.desktop",
                       "[Desktop Entry]\nType=Application\nName=Files\nMimeType=inode/directory;\n"
                       f"Exec=sh {script} %u\n")
        self.app.write(".config/mimeapps.list", "[Default Applications]\ninode/directory=files.desktop\n")
        self.open("A A", animations=False)
        self.app.activate("choose", "layout")
        self.app.wait_for_dialog("Layout")
        wait_for(lambda: self.app.key("Tab") or "focused" in self.app.find("button", "Open Folder").states)
        self.app.key("Return")
        wait_for(report.exists, "the file manager")
        self.assertEqual(set(re.findall(r"^G[SD]K_\w+", report.read_text(), re.M)),
                         {"GDK_BACKEND", "GDK_SCALE"})

    def test_an_own_theme_skips_its_broken_file_and_may_vanish(self):
        self.open("1 1 2 2", animations=False)
        for number in range(6):
            face = self.app.write(f"{OWN}/themes/my_<b>&/dot {number}.svg", FACE.format(f"{number * 3:x}08"))
        face.with_name("torn.png").write_text("torn")
        self.app.menu("Tile Theme", re.compile("my_+<b>&"))
        self.app.find("label", re.compile("“torn.png” was skipped"))
        self.wait_equal(lambda: set(self.faces().values()), {"dot 0", "dot 1"})

        shutil.rmtree(face.parent)
        self.app.restart().key("Return")
        self.app.find("label", re.compile("“my_<b>&” theme is gone. Showing “Shapes”"))

    def test_themes_have_previews(self):
        self.open("1 1", animations=False)
        self.app.menu("Tile Theme", "More Themes…")
        self.app.wait_for_dialog("Tile Theme")
        cards = self.app.find("grid", "Tile Theme").children
        self.assertEqual(len({self.still_picture(card.rect._replace(height=90)) for card in cards}), 5)
        self.app.click(cards[3])
        self.wait_equal(lambda: self.app.state("theme"), "mahjong")
