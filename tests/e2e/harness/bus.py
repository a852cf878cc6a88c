"""Plain blocking D-Bus calls."""

import functools
from collections.abc import Callable
from typing import Any

from gi.repository import Gio, GLib

from .wait import TIMEOUT

# GLib.Variant's general packing and unpacking are written in Python, and took most of a test's time.
BASIC_READERS: dict[str, Callable[[GLib.Variant], Any]] = {
    "s": GLib.Variant.get_string, "o": GLib.Variant.get_string, "b": GLib.Variant.get_boolean,
    "i": GLib.Variant.get_int32, "u": GLib.Variant.get_uint32,
}


@functools.cache
def find_reader(kind: str) -> Callable[[GLib.Variant], Any]:
    """A function that unpacks a variant of that type."""
    if kind == "v":
        return lambda value: unpack(value.get_variant())
    if kind[0] == "(" and set(kind[1:-1]) <= BASIC_READERS.keys():
        parts = [BASIC_READERS[letter] for letter in kind[1:-1]]
        return lambda value: tuple(read(value.get_child_value(index)) for index, read in enumerate(parts))
    if kind[0] == "a" and kind[1] != "{":
        read = find_reader(kind[1:])
        return lambda value: [read(value.get_child_value(index)) for index in range(value.n_children())]
    return BASIC_READERS.get(kind, GLib.Variant.unpack)


def unpack(value: GLib.Variant) -> Any:
    return find_reader(value.get_type_string())(value)


@functools.lru_cache(maxsize=4096)
def pack_basic(signature: str, args: tuple[object, ...]) -> GLib.Variant:
    return GLib.Variant(f"({signature})", args)


def pack(signature: str, args: tuple[object, ...]) -> GLib.Variant:
    is_basic = set(signature) <= BASIC_READERS.keys()
    return pack_basic(signature, args) if is_basic else GLib.Variant(f"({signature})", args)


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
        reply = self.connection.call_sync(name, path, interface, member, pack(signature, args),
                                          None, Gio.DBusCallFlags.NO_AUTO_START, int(TIMEOUT * 1000), None)
        return unpack(reply.get_child_value(0)) if reply.n_children() else None

    def ask_bus(self, method: str, name: str) -> Any:
        try:
            return self.call("org.freedesktop.DBus", "/", f"org.freedesktop.DBus.{method}", "s", name)
        except GLib.Error:
            return None

    def owner(self, name: str) -> str | None:
        return self.ask_bus("GetNameOwner", name)

    def process_id(self, name: str) -> int | None:
        return self.ask_bus("GetConnectionUnixProcessID", name)
