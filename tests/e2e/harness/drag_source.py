"""drag_source.py ACTION FILE...: a window that offers files.

It prints "dragging", "wanted" once a target would take them, and at the end "moved" or "kept".
"""

import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def on_begin(source: Gtk.DragSource, drag: Gdk.Drag) -> None:
    print("dragging", flush=True)
    drag.connect("notify::selected-action",
                 lambda *_: print("wanted" if drag.get_selected_action() else "unwanted", flush=True))


def main(action: str, *paths: str) -> None:
    uris = "".join(Gio.File.new_for_path(path).get_uri() + "\r\n" for path in paths)
    content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(uris.encode()))
    source = Gtk.DragSource(actions=getattr(Gdk.DragAction, action), content=content)
    source.connect("drag-begin", on_begin)
    source.connect("drag-end", lambda source, drag, moved: print("moved" if moved else "kept", flush=True))
    window = Gtk.Window(title="Drag Source", default_width=80, default_height=80, decorated=False,
                        child=Gtk.Label(label="Files"))
    window.get_child().add_controller(source)
    window.present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])
