"""The installed game starts from its desktop entry."""

import json
import os
import signal
import subprocess
from pathlib import Path

from harness import AppTest, wait_for
from harness.app import APP_ID, program


class Install(AppTest):
    def test_the_desktop_entry_is_valid_and_starts_the_game(self):
        build = Path(program("LLK_APP", "lianliankan")).parent
        options = json.loads((build / "meson-info/intro-buildoptions.json").read_text())
        stage = self.app.home / "stage"
        prefix = stage / next(option["value"] for option in options if option["name"] == "prefix").lstrip("/")
        share = prefix / "share"
        subprocess.run(["meson", "install", "-C", build, "--no-rebuild", "--quiet", "--destdir", stage],
                       check=True)
        # Meson leaves this step to the packager when it installs into a staging folder.
        self.desktop.run("glib-compile-schemas", "--strict", share / "glib-2.0/schemas")

        entry = share / f"applications/{APP_ID}.desktop"
        self.assertEqual(self.desktop.run("desktop-file-validate", entry), "")
        self.assertTrue((share / f"icons/hicolor/scalable/apps/{APP_ID}.svg").is_file())
        self.assertTrue(os.access(prefix / "bin/lianliankan-cli", os.X_OK))

        env = {**self.app.env, "XDG_DATA_DIRS": f"{share}:/usr/share",
               "PATH": f"{prefix / 'bin'}:{os.environ['PATH']}"}
        subprocess.run(["gtk4-launch", APP_ID], env=env, check=True, stdout=subprocess.DEVNULL)
        bus = self.desktop.session_bus
        process_id = wait_for(lambda: bus.process_id(APP_ID), "the game to start")
        try:
            self.assertTrue(Path(f"/proc/{process_id}/exe").samefile(prefix / "bin/lianliankan"))
            wait_for(lambda: self.desktop.run("xdotool", "search", "--all", "--onlyvisible", "--pid",
                                              process_id, "--name", "^Lianliankan$", check=False),
                     "the window")
        finally:
            os.kill(process_id, signal.SIGTERM)
            wait_for(lambda: not bus.owner(APP_ID), "the game to end")
