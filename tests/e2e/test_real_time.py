"""What the window does for a real-time game: keys of one's own, and the countdown."""

import re

from harness import AppTest, wait_for


class RealTime(AppTest):
    def presses(self):
        """The keys that the game has logged, as it saves them."""
        path = self.app.home / ".local/share/lianliankan/saves/blocks.llk"
        return re.findall(r"^\d+ press (\d)$", path.read_text(), re.MULTILINE) if path.exists() else []

    def begin(self, prompt, *keys):
        self.app.find("label", prompt)
        self.app.key("Return", *keys)

    def wait_for_second(self, second):
        wait_for(lambda: int(self.app.find(name=re.compile("^Time: ")).name[-2:]) >= second, "the clock")

    def test_a_game_that_opens_behind_a_dialog_pauses(self):
        self.app.start("--game", "blocks")
        self.app.key("F1")
        self.app.wait_for_dialog("How to Play")
        # Past the pause that the dialog itself causes.
        self.app.xdotool("sleep", 0.4)
        game = "lianliankan 1\ngame blocks\norigin fresh\noption mode marathon\ndeal 0 69\nend\n"
        self.app.launch_again(self.app.write("game.llk", game))
        self.app.find("label", "Paused")

    def test_a_rebound_key_works_on_another_layout_and_does_not_repeat(self):
        self.app.start("--game", "blocks", settings={"blocks/mouse-play": False})
        self.app.activate("shortcuts")
        self.app.wait_for_dialog("Keyboard Shortcuts")
        self.app.click(self.app.find("label", re.compile("left", re.IGNORECASE)))
        self.app.key("z")
        wait_for(lambda: self.app.setting("blocks/keys"), "the binding")
        self.app.find("button", "Turn counterclockwise, Left")
        self.app.key("Escape")
        wait_for(lambda: "active" in self.app.root.children[0].states, "the game's window")

        self.desktop.run("setxkbmap", "ru")
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        self.begin("Click anywhere to start")
        self.app.wait_for_go()
        z_key = 52
        self.app.xdotool("key", "Left", "keydown", z_key)
        self.wait_for_second(2)
        self.app.xdotool("keyup", z_key, "key", "Right")
        self.wait_equal(self.presses, ["4", "0", "1"])

    def test_chosen_keys_outlast_stray_presses_and_reset_asks(self):
        app = self.app.start("--game", "blocks")
        app.activate("shortcuts")
        app.wait_for_dialog("Keyboard Shortcuts")
        app.click(app.find("label", "Move left"))
        app.key("j")
        chosen = wait_for(lambda: app.setting("blocks/keys"), "the binding")
        app.key("Escape")
        wait_for(lambda: "active" in app.root.children[0].states, "the game's window")

        app.activate("shortcuts")
        app.wait_for_dialog("Keyboard Shortcuts")
        app.key("space", "space", "Return", "Return", "Tab")
        for key in "space", "Escape":
            app.key("space")
            self.wait_for_question()
            app.key(key)
            wait_for(lambda: "Reset All Keys?" not in app.labels(), "the question to go")
            app.wait_for_dialog("Keyboard Shortcuts")
            app.find("button", "Move left, J")
            self.assertEqual(app.setting("blocks/keys"), chosen)

        app.click("Reset…")
        self.wait_for_question()
        app.click("Reset")
        app.find("button", "Move left, Left")
        wait_for(lambda: not app.setting("blocks/keys"), "the default keys")

    def wait_for_question(self):
        self.app.find("label", "Reset All Keys?")
        wait_for(lambda: "focused" in self.app.find("button", "Cancel").states, "the focus on Cancel")

    def test_every_rebinding_is_answered(self):
        app = self.app.start("--game", "blocks", settings={"blocks/mouse-play": False})
        app.activate("shortcuts")
        app.wait_for_dialog("Keyboard Shortcuts")
        for row, key, answer in [("Move left", "p", "no longer serves for “Pause”"),
                                 ("Move right", "F11", "The window needs that key"),
                                 ("Turn clockwise", "Control_L", "^Turn clockwise, .*(Control|Ctrl)")]:
            app.click(app.find("label", row))
            app.key(key)
            app.find(name=re.compile(answer))
        app.key("Escape")
        wait_for(lambda: "active" in app.root.children[0].states, "the game's window")
        self.begin("Click anywhere to start")
        app.wait_for_go()
        app.key("ctrl+c")
        self.wait_equal(self.presses, ["3", "6"])

    def test_resuming_counts_down_also_after_a_restart(self):
        self.app.start("--game", "blocks", settings={"blocks/mouse-play": False})
        self.begin("Click anywhere to start")
        self.wait_for_second(1)
        self.app.key("Right")
        self.app.click("Main Menu")
        self.app.find("label", "Paused")
        self.app.key("Escape")
        self.app.restart("--game", "blocks")

        self.begin("Click anywhere to continue your game", "space")
        self.app.find("status", re.compile("^1$"))
        self.wait_for_second(int(self.app.find(name=re.compile("^Time: ")).name[-2:]) + 1)
        self.app.key("Left")
        self.wait_equal(self.presses, ["1", "0"])
