"""When the desktop's session ends, there is a last save; and a suspend pauses."""

import os
import re
import signal
import threading
import unittest
from pathlib import Path

from gi.repository import Gio, GLib

from harness import Clock, Desktop, wait_for
from harness.wait import TIMEOUT

SAVE = ".local/share/lianliankan/saves/link.llk"
GAME = Path(__file__).resolve().parents[1] / "fixtures/link-1.llk"
PORTAL, PORTAL_PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
INHIBIT = "org.freedesktop.portal.Inhibit"
INTERFACE = f"""<node><interface name="{INHIBIT}">
  <method name="CreateMonitor"><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/></method>
  <method name="QueryEndResponse"><arg type="o"/></method>
</interface></node>"""
QUERY_END, ENDING = 2, 3
GTK_VERSION = tuple(map(int, os.environ.get("LLK_GTK_VERSION", "0").split(".")))


class Portal:
    """Tells of the session's state, as the desktop's portal does."""

    def __init__(self, bus):
        self.connection, self.client, self.session = bus.connection, None, None
        interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
        self.connection.register_object(PORTAL_PATH, interface, self.on_call)
        bus.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.RequestName", "su", PORTAL, 0)

    def on_call(self, connection, sender, path, interface, method, arguments, call):
        if method != "CreateMonitor":
            return call.return_value(None)
        self.client = sender
        self.session = f"{path}/session/{sender[1:].replace('.', '_')}/{arguments[1]['session_handle_token']}"
        call.return_value(GLib.Variant("(o)", [f"{path}/request/1"]))

    def announce(self, state):
        values = {"screensaver-active": GLib.Variant("b", False), "session-state": GLib.Variant("u", state)}
        self.connection.emit_signal(self.client, PORTAL_PATH, INHIBIT, "StateChanged",
                                    GLib.Variant("(oa{sv})", (self.session, values)))
        self.connection.flush_sync(None)


class Leaving(unittest.TestCase):
    def play(self, desktop, date=None, **env):
        self.app = app = desktop.app()
        self.addCleanup(app.finish)
        if date:
            self.clock = Clock(app, date)
            env.update(self.clock.env)
        app.launch(GAME, env=env)
        wait_for(lambda: app.find_all(name=re.compile("^Time: ")), "the clock")
        if self.is_paused():
            app.activate("pause")
        wait_for(self.saved_ms, "the first save")
        self.wait_for_unsaved_time()

    def wait_for_unsaved_time(self):
        wait_for(lambda: self.shown_ms() > self.saved_ms(), "the clock to pass the saved one")
        self.reached_ms = self.shown_ms()

    def is_paused(self):
        return "Paused" in self.app.labels()

    def shown_ms(self):
        minutes, seconds = re.findall(r"\d+", self.app.find(name=re.compile("^Time: ")).name)
        return 1000 * (60 * int(minutes) + int(seconds))

    def saved_ms(self):
        path = self.app.home / SAVE
        return int(re.findall(r"^\d+", path.read_text(), re.MULTILINE)[-1]) if path.exists() else 0

    def expect_last_save(self):
        self.assertEqual(self.app.process.wait(TIMEOUT), 0, self.app.output)
        self.app.process = None
        self.assertGreaterEqual(self.saved_ms(), self.reached_ms)

    def test_signals(self):
        desktop = self.enterContext(Desktop(800, 600))
        for number in signal.SIGTERM, signal.SIGINT:
            with self.subTest(number.name):
                self.play(desktop)
                self.app.process.send_signal(number)
                self.expect_last_save()

    def test_the_session_bus_goes_away(self):
        desktop = self.enterContext(Desktop(800, 600))
        self.play(desktop)
        os.kill(desktop.session_bus.process_id("org.freedesktop.DBus"), signal.SIGKILL)
        self.expect_last_save()

    @unittest.skipIf(GTK_VERSION < (4, 22), "GTK follows the session from 4.22")
    def test_the_portal_ends_the_session(self):
        desktop = self.enterContext(Desktop(800, 600))
        portal = Portal(desktop.session_bus)
        loop = GLib.MainLoop()
        threading.Thread(target=loop.run, daemon=True).start()
        self.addCleanup(loop.quit)
        self.play(desktop, GDK_DEBUG="portals")
        wait_for(lambda: portal.session, "GTK to ask the portal")

        with self.subTest("asked"):
            portal.announce(QUERY_END)
            wait_for(self.is_paused, "a pause")
            self.app.activate("pause")
        self.wait_for_unsaved_time()
        portal.announce(ENDING)
        self.expect_last_save()

    def test_each_suspend_pauses_and_saves_but_setting_the_date_does_not(self):
        self.play(self.enterContext(Desktop(800, 600)), "2027-01-01 12:00")
        for _ in range(2):
            self.clock.sleep()
            wait_for(self.is_paused, "a pause")
            wait_for(lambda: self.saved_ms() >= self.reached_ms, "the save")
            self.assertLess(self.saved_ms(), 3600 * 1000)
            self.app.activate("pause")
            self.clock.set("2027-01-01 15:00")
            self.wait_for_unsaved_time()
            self.assertFalse(self.is_paused())
