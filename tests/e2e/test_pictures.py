"""Themes from the player's own pictures."""

import os
import re
import select
import shutil
import sys
from fnmatch import fnmatchcase
from pathlib import Path

from gi.repository import Gio, GLib
from harness import wait_for
from harness.desktop import stop
from harness.wait import wait_until_steady
from harness.window import PAST_DOUBLE_CLICK_SECONDS
from link_play import LinkTest
from monkey.fence import INTERFACE, PORTAL, PORTAL_PATH

PICTURES = Path(__file__).resolve().parents[1] / "pictures"
DRAG_SOURCE = Path(__file__).resolve().parent / "harness/drag_source.py"

THEMES = ".local/share/lianliankan/themes"
COLORS = ["red", "lime", "blue", "yellow", "cyan", "magenta", "black"]
FACE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{}</svg>'
SLOW = FACE.format('<filter id="f"><feTurbulence baseFrequency="9" numOctaves="9"/></filter>'
                   + '<rect width="8" height="8" filter="url(#f)"/>' * 4000)


def said(process):
    """The words that it has printed since the last call."""
    ready = select.select([process.stdout], [], [], 0)[0]
    return os.read(process.stdout.fileno(), 4096).decode().split() if ready else []


class Pictures(LinkTest):
    def make_photos(self):
        folder = self.app.home
        for color in COLORS:
            self.desktop.run("convert", "-size", "1200x900", f"xc:{color}", folder / f"{color}.jpg")
        (folder / "red copy.jpg").write_bytes((folder / "red.jpg").read_bytes())
        return {path: path.read_bytes() for path in folder.glob("*.jpg")}

    def edit(self, button, title):
        self.app.activate("choose", "theme")
        self.app.wait_for_dialog("Tile Theme")
        self.press(button)
        self.app.wait_for_dialog(title)

    def press(self, name):
        """A button may lie below the fold."""
        wait_for(lambda: self.app.key("Tab") or any(
            node.matches("button", name) and "focused" in node.states
            for node in self.app.root.children[-1].walk(cells=True)), name)
        self.app.key("Return")

    def choose_all(self):
        self.app.xdotool("sleep", PAST_DOUBLE_CLICK_SECONDS)  # A double click would choose one file.
        if len(surfaces := self.app.surfaces()) > 2:
            self.app.click(surfaces[0].at(0.5, 0.4))
            self.app.key("ctrl+a", "alt+o")
        return len(surfaces) == 2

    def test_a_theme_is_made_renamed_and_deleted(self):
        photos = self.make_photos()
        self.open("1 1 2 2", animations=False)
        default = self.app.state("theme")
        self.edit("New Theme from Pictures…", "New Theme")
        self.app.key("Return")
        self.app.wait_for_dialog("Choose Pictures")
        self.app.key("alt+Home")
        wait_for(self.choose_all, "the file chooser to list the folder")
        self.app.find("label", "7 pictures")
        self.app.find("label", re.compile("“red copy” is left out, because it looks too much like “red”"))
        self.app.wait_for_dialog("New Theme")
        self.assertAlmostEqual(self.tile("black").rect.height / self.corner.height, 1.12, delta=0.05)
        self.app.click(self.tile("black"))
        self.app.click_later("Remove Picture")
        self.app.find("label", "6 pictures")
        self.app.click("Save")
        self.wait_equal(lambda: self.app.state("theme"), "own:My Pictures")
        self.app.click("Resume")
        self.wait_equal(lambda: set(self.faces().values()), {"blue", "cyan"})
        self.measure()
        self.app.move(self.app.rect.at(0.5, 0.99))
        wait_for(lambda: self.app.pixel(self.rect((2, 1)).at(0.15, 0.5))[0] < 20, "a photo to fill its tile")
        self.assertEqual({path: path.read_bytes() for path in photos}, photos)

        self.edit("Edit…", "Edit Theme")
        self.app.find("label", "6 pictures")
        self.app.key("shift+Tab")
        self.app.type("Family")
        self.app.key("Return")
        self.wait_equal(lambda: self.app.state("theme"), "own:Family")
        self.assertEqual(len(list((self.app.home / THEMES).glob("*/*.png"))), 6)

        self.edit("Edit…", "Edit Theme")
        self.press("Delete Theme…")
        self.app.click("Delete")
        self.wait_equal(lambda: self.app.state("theme"), default)
        self.assertEqual(list((self.app.home / THEMES).iterdir()), [])

    def tile(self, name):
        return wait_for(lambda: next((node for node in self.app.root.children[-1].walk(cells=True)
                                      if node.name == name and node.showing), None), name)

    def saved_crop(self):
        self.app.click_later("Save")
        wait_for(lambda: len(self.app.surfaces()) == 1, "the editor to close")
        line = (self.app.home / THEMES / "Cards/crops.ini").read_text().split("suit-1.png=")[1]
        return [round(float(number), 2) for number in line.split(";")[:3]]

    def test_a_picture_is_cropped_by_mouse_and_by_keys(self):
        shutil.copytree(PICTURES / "tall-tiles", self.app.home / THEMES / "Cards")
        self.open("1 1 2 2 3 3 4 4 5 5 6 6 7 7", animations=False, settings={"link/theme": "own:Cards"})
        self.app.resize(360, 400)
        self.measure()
        self.wait_equal(lambda: len({name for name in self.faces().values() if "suit" in name}), 6)

        self.edit("Edit…", "Edit Theme")
        self.app.find("label", "6 pictures")
        self.app.key("Tab", "Return")
        self.app.wait_for_dialog("suit-1")
        self.app.key(*["plus"] * 10, *["Up"] * 6, "Escape")
        self.app.wait_for_dialog("Edit Theme")
        self.app.key("Escape")
        self.app.find("button", "Keep Editing")
        self.app.key("Return")
        self.app.wait_for_dialog("Edit Theme")
        self.assertEqual(self.saved_crop(), [0.5, 0.25, 2])

        self.edit("Edit…", "Edit Theme")
        self.app.find("label", "6 pictures")
        self.app.double_click(self.tile("suit-1"))
        self.app.wait_for_dialog("suit-1")
        picture = wait_until_steady(lambda: self.app.find("image", "suit-1").rect, "the picture")
        self.app.click(*[picture.at(0.5, 0.25)] * 5, button=4)
        self.app.press(picture.at(0.5, 0.25))
        self.app.move(picture.at(0.9, 0.99))
        self.app.release()
        # GTK finds the Save that has taken the place of Done only when the pointer moves.
        self.app.xdotool("mousemove", *self.app.point("Done"), "click", "--delay", 0, 1, "sleep", 0.1,
                         "mousemove_relative", 1, 0, "click", 1)
        self.app.wait_for_dialog("Edit Theme")
        self.assertEqual(self.saved_crop(), [0.7, 0.8, 2.5])

    def drop(self, action, *files):
        """Drags from another program to the newest window. Returns what that program was told."""
        source = self.desktop.spawn(sys.executable, str(DRAG_SOURCE), action, *map(str, files), piped=True)
        self.addCleanup(stop, source)
        window = wait_for(lambda: self.desktop.run("xdotool", "search", "--onlyvisible", "--all", "--pid",
                                                   source.pid, "--name", "Drag Source", check=False))
        self.app.xdotool("windowmove", "--sync", window, 0, 0)
        x, y = self.app.surfaces()[0].center
        self.app.press(self.desktop.window_rect(window))
        wait_for(lambda: self.app.xdotool("mousemove", 60, 60, "mousemove", 20, 20)
                 or "dragging" in said(source))
        wait_for(lambda: self.app.xdotool("mousemove", x, y, "mousemove", x, y + 9)
                 or "wanted" in said(source), "the drop to be wanted")
        self.app.release()
        told = wait_for(lambda: {"moved", "kept"} & set(said(source)), "the drag to end")
        stop(source)
        return told.pop()

    def test_files_that_are_offered_only_to_move_are_opened_and_kept(self):
        self.open("1 1 2 2", animations=False)
        self.assertEqual(self.drop("MOVE", self.app.write("six.txt", "1 1 2 2 3 3")), "kept")
        self.app.cell(6, 1)
        self.app.activate("choose", "theme")
        self.app.wait_for_dialog("Tile Theme")
        self.assertEqual(self.drop("MOVE", PICTURES / "plain.png"), "kept")
        self.app.find("label", "Add at least 5 more pictures")
        cut = self.app.home / "cut.jpg"
        cut.write_bytes((PICTURES / "plain.jpg").read_bytes()[:-20])
        self.assertEqual(self.drop("MOVE", PICTURES / "turned.png", cut), "kept")
        self.app.find("label", "Add at least 4 more pictures")
        self.app.find("label", "“cut.jpg” was skipped. The end of the file is missing")

    def test_a_portal_is_given_the_names_of_pictures(self):
        bus, asked = self.desktop.session_bus, []

        def on_call(connection, sender, path, interface, method, arguments, call):
            asked.append(arguments[2])
            call.return_value(GLib.Variant("(o)", [f"{path}/request/1"]))

        # From 4.22, GTK would ask a portal that is there at the start to watch the session too.
        self.open("1 1 2 2", animations=False, env={"GDK_DEBUG": "portals"})
        interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
        self.addCleanup(bus.connection.unregister_object,
                        bus.connection.register_object(PORTAL_PATH, interface, on_call))
        bus.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.RequestName", "su", PORTAL, 0)
        self.addCleanup(bus.call, "org.freedesktop.DBus", "/", "org.freedesktop.DBus.ReleaseName",
                        "s", PORTAL)
        self.edit("New Theme from Pictures…", "New Theme")
        self.app.key("Return")
        wait_for(lambda: GLib.MainContext.default().iteration(False) and asked, "the portal to be asked")

        (_, rules), = asked[0]["filters"]
        patterns = [text for is_mime_type, text in rules if not is_mime_type]
        names = ["IMG_1.JPG", "b.heic", "c.avif", "d.webp", "e.svgz", "f.Png"]
        self.assertEqual([name for name in [*names, "notes.txt", "png"]
                          if any(fnmatchcase(name, pattern) for pattern in patterns)], names)

    def write_slow_theme(self):
        for color in COLORS:
            self.app.write(f"{THEMES}/slow/{color}.svg", FACE.format(f'<circle r="7" fill="{color}"/>'))
        self.app.write(f"{THEMES}/slow/a storm.svg", SLOW)
        self.open("1 1 2 2 3 3", animations=False, settings={"link/theme": "own:slow"})

    def test_a_drawing_that_never_ends_holds_up_nothing(self):
        self.write_slow_theme()
        self.link(((1, 1), (2, 1)))
        self.app.find("alert", re.compile("“a storm.svg” was skipped. It takes too long"))
        self.assertEqual(self.faces()[3, 1], "blue")
        self.app.restart().key("Return")
        self.assertEqual(self.app.cell(3, 1).face, "blue")
