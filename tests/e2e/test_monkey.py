"""Random input brings no crash, no warning and, in a sanitized build, no leak."""

import os
import re
from pathlib import Path

from harness import AppTest, Desktop
from monkey import Monkey

SUPPRESSIONS = Path(__file__).resolve().parents[1] / "leaks.supp"
SANITIZERS = {
    "G_DEBUG": "gc-friendly",  # The monkey reads the criticals itself.
    "G_SLICE": "always-malloc",
    # Only the slow unwinder sees past GLib, and so can tell whose leak it is.
    "ASAN_OPTIONS": "handle_abort=1:handle_sigtrap=1:fast_unwind_on_malloc=0:malloc_context_size=16:"
                    "verify_asan_link_order=0:"  # The harness's clock is loaded first.
                    + os.environ.get("ASAN_OPTIONS", ""),
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
    "LSAN_OPTIONS": f"exitcode=0:print_suppressions=0:suppressions={SUPPRESSIONS}",
}
# GTK's file chooser loses a file's description, made on a thread of GIO's with no named frame to suppress.
GIO_ALONE = re.compile(r"(\s+#\d+ .*(libsanitizer|libasan|libg(lib|object|io)-2\.0).*)+")
# In libadwaita 1.2, the About window can lose a render node of its sliding pages.
ABOUT_NODE = re.compile(r"gsk_transform_node_new(.*libgtk-4.*\n)+.*libadwaita")


class RandomInput(AppTest):
    def setUp(self):
        self.desktop = self.enterContext(Desktop(800, 600))
        self.app = self.desktop.app()

    def test_survives(self):
        monkey = Monkey(self.app, int(os.environ.get("LLK_MONKEY_SEED", 1)), SANITIZERS)
        try:
            monkey.run(int(os.environ.get("LLK_MONKEY_EVENTS", 600)))
        except (AssertionError, RuntimeError):
            print(*monkey.trail, sep="\n")
            if self.app.process:
                self.app.check_alive()
            raise
        finally:
            print(monkey.report())
        self.assertNotRegex(self.app.output, "ERROR: AddressSanitizer|runtime error")
        leaks = re.findall(r"Direct leak .*((?:\n +#.*)+)", self.app.output)
        self.assertFalse([stack for stack in leaks if not GIO_ALONE.fullmatch(stack)
                          and not ABOUT_NODE.search(stack)], self.app.output)
