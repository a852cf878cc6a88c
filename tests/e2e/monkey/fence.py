"""Keeps random input from starting other programs, saving elsewhere or closing the window."""

import random
from pathlib import Path

from gi.repository import Gio, GLib
from harness import App, wait_for

PORTAL = "org.freedesktop.portal.Desktop"
PORTAL_PATH = "/org/freedesktop/portal/desktop"
ARGUMENTS = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
INTERFACE = f"""<node><interface name="org.freedesktop.portal.FileChooser">
  <method name="OpenFile">{ARGUMENTS}</method> <method name="SaveFile">{ARGUMENTS}</method>
</interface></node>"""
GTK_SETTINGS = "[Settings]\ngtk-decoration-layout=:\ngtk-titlebar-right-click=none\n"


def fence_in(app: App) -> dict[str, str]:
    """An environment in which no program is installed, so that a link or a folder opens nothing."""
    system = app.write("system/gtk-4.0/settings.ini", GTK_SETTINGS).parents[1]
    for name in ("glib-2.0", "icons", "mime"):
        (system / name).symlink_to(Path("/usr/share", name))
    return {"XDG_DATA_DIRS": str(system), "XDG_CONFIG_DIRS": str(system), "GDK_DEBUG": "portals"}


class FilePortal:
    """Answers for the file chooser, always inside one folder, so that no chooser is there to be clicked."""

    def __init__(self, app: App, folder: Path, seed: int) -> None:
        self.folder, self.random, self.answers = folder, random.Random(seed), 0
        bus = app.desktop.session_bus
        interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
        bus.connection.register_object(PORTAL_PATH, interface, self._on_call)
        bus.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.RequestName", "su", PORTAL, 0)

    def check_in_use(self, app: App) -> None:
        before = self.serve()
        app.activate("open")
        wait_for(lambda: self.serve() > before,
                 "GTK to ask the portal for a file, without which random input is not safe")

    def serve(self) -> int:
        """Answers what has been asked, and returns the number of answers so far."""
        while GLib.MainContext.default().iteration(False):
            pass
        return self.answers

    def _on_call(self, connection: Gio.DBusConnection, sender: str, path: str, interface: str, method: str,
                 arguments: GLib.Variant, call: Gio.DBusMethodInvocation) -> None:
        request = f"{path}/request/{sender[1:].replace('.', '_')}/{arguments[2]['handle_token']}"
        if method == "SaveFile":
            file = self.folder / self.random.choice(["saved.llk", "存档 <b>%s.llk", "absent/saved.llk"])
        else:
            file = self.random.choice(sorted(self.folder.iterdir()))
        cancelled = self.random.random() < 0.2
        results = {"uris": GLib.Variant("as", [] if cancelled else [file.as_uri()])}
        call.return_value(GLib.Variant("(o)", [request]))
        connection.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                               GLib.Variant("(ua{sv})", (int(cancelled), results)))
        self.answers += 1
