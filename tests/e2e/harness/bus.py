"""Plain blocking D-Bus calls."""

from typing import Any

from gi.repository import Gio, GLib

from .wait import TIMEOUT


class Bus:
    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.connection = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)

    def close(self) -> None:
        if not self.connection.is_closed():
            self.connection.close_sync(None)

    def call(self, name: str, path: str, method: str, signature: str = "", *args: object) -> Any:
        """Calls "interface.Method" and returns the first value of the reply, if there is one."""
        interface, member = method.rsplit(".", 1)
        reply = self.connection.call_sync(name, path, interface, member, GLib.Variant(f"({signature})", args),
                                          None, Gio.DBusCallFlags.NO_AUTO_START, int(TIMEOUT * 1000), None)
        return next(iter(reply.unpack()), None)

    def ask_bus(self, method: str, name: str) -> Any:
        try:
            return self.call("org.freedesktop.DBus", "/", f"org.freedesktop.DBus.{method}", "s", name)
        except GLib.Error:
            return None

    def owner(self, name: str) -> str | None:
        return self.ask_bus("GetNameOwner", name)

    def process_id(self, name: str) -> int | None:
        return self.ask_bus("GetConnectionUnixProcessID", name)
