"""Drives Chromium by its DevTools protocol, and Firefox by Marionette. Neither can look up a name."""

import base64
import contextlib
import itertools
import json
import os
import queue
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from room_client import TIMEOUT, wait_for

# Chromium takes it for the loopback address, but not for a secure origin, just as on a home network.
HOME_NAME = "room.test"
PHONE = (360, 640)
# Each would start a process for every window, which together cost more than the page does.
UNUSED_FEATURES = ["SpareRendererForSitePerProcess", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup",
                   "InitialWebUI", "PreloadTopChromeWebUI"]
KEY_CODES = {"Enter": 13, "Escape": 27, " ": 32, "Tab": 9}


def find_program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed"
    return found


class Process:
    """A browser with a home folder of its own. Closing it ends all its processes."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = Path(self._folder.name)
        self.process = None

    def spawn(self, command, env=None, **options):
        shared = {name: value for name, value in os.environ.items() if name in ("PATH", "LANG")}
        self.process = subprocess.Popen(
            command, env={**shared, "HOME": str(self.home), "TMPDIR": str(self.home), **(env or {})},
            stderr=subprocess.DEVNULL, start_new_session=True, **options)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        with self._folder, self.process:
            os.killpg(self.process.pid, signal.SIGKILL)


class Chromium(Process):
    def __init__(self, env=None, display=("--headless",)):
        super().__init__()
        flags = [*display, "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
                 "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
                 f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 "--remote-debugging-pipe", f"--user-data-dir={self.home}", "--no-startup-window",
                 "--disable-extensions", "--disable-features=" + ",".join(UNUSED_FEATURES)]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # It reads commands from descriptor 3, and answers on 4.
        self.spawn(["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh",
                    find_program("chromium", "chromium-browser"), *flags],
                   env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self._ids = itertools.count(1)
        self._answers = {}
        self.events = {}  # a list for each session
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        rest = b""
        with contextlib.suppress(ValueError):
            while part := self.process.stdout.read(1 << 16):
                *lines, rest = (rest + part).split(b"\0")
                for message in map(json.loads, lines):
                    if "id" in message:
                        self._answers.pop(message["id"]).put(message)
                    else:
                        self.events.setdefault(message.get("sessionId"), []).append(message)

    def call(self, method, session=None, **params):
        message = {"id": next(self._ids), "method": method, "params": params}
        answers = self._answers[message["id"]] = queue.SimpleQueue()
        if session:
            message["sessionId"] = session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        answer = answers.get(timeout=TIMEOUT)
        assert "error" not in answer, f"{method}: {answer}"
        return answer["result"]

    def open_tab(self, profile=None, **options):
        """Each profile has storage of its own, as each phone has."""
        profile = profile or self.call("Target.createBrowserContext")["browserContextId"]
        return ChromiumTab(self, profile, **options)


class ChromiumTab:
    def __init__(self, browser, profile, size=PHONE, touch=True, scale=2, language="en-US", dark=False,
                 motion=False):
        self.browser, self.profile, self.touch, self.scale = browser, profile, touch, scale
        made = browser.call("Target.createTarget", url="about:blank", browserContextId=profile)
        self.target = made["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        for domain in "Runtime", "Log", "Page":
            self.call(domain + ".enable")
        self.resize(*size)
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
        self.set_style(dark, motion)

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def close(self):
        self.browser.call("Target.closeTarget", targetId=self.target)

    def list_events(self, method):
        events = self.browser.events.get(self.session, [])
        return [event["params"] for event in events if event["method"] == method]

    def count_requests(self, ending):
        """Of those that were answered since Network.enable."""
        answers = self.list_events("Network.responseReceived")
        return sum(each["response"]["url"].endswith(ending) for each in answers)

    def list_errors(self):
        """Exceptions, and what the page's policy has blocked."""
        thrown = [each["exceptionDetails"] for each in self.list_events("Runtime.exceptionThrown")]
        logged = [each["entry"] for each in self.list_events("Log.entryAdded")]
        return thrown + [each for each in logged if each["level"] == "error" and each["source"] != "network"]

    def resize(self, width, height):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=self.scale, mobile=self.touch)

    def set_style(self, dark, motion):
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"}])

    def _load(self, method, **params):
        before = len(self.list_events("Page.loadEventFired"))
        self.call(method, **params)
        wait_for(lambda: len(self.list_events("Page.loadEventFired")) > before, "the page to load")

    def go(self, url):
        self._load("Page.navigate", url=url)

    def reload(self):
        self._load("Page.reload")

    def run(self, function, *arguments):
        """Calls a JavaScript function, and awaits its result."""
        answer = self.call("Runtime.evaluate", expression=f"({function})(...{json.dumps(arguments)})",
                           returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def stroke(self, *points):
        """Presses at the first point, and lets go at the last."""
        points = [{"x": x, "y": y} for x, y in points]
        if self.touch:
            for i, point in enumerate(points):
                self.call("Input.dispatchTouchEvent", type="touchMove" if i else "touchStart",
                          touchPoints=[point])
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            return
        steps = [("mousePressed", points[0]), *(("mouseMoved", point) for point in points[1:])]
        for kind, point in *steps, ("mouseReleased", points[-1]):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def pinch(self, start, end):
        """Moves two fingers from one distance apart to another, and returns the page's zoom."""
        for step in range(7):
            reach = (start + (end - start) * step / 6) / 2
            fingers = [{"x": 90, "y": 150 + side * reach, "id": side + 1} for side in (-1, 1)]
            self.call("Input.dispatchTouchEvent", type="touchMove" if step else "touchStart",
                      touchPoints=fingers)
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        return self.run("""async () => {
          for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
          return visualViewport.scale;
        }""")

    def double_tap(self, point):
        """The times are given, so that a busy machine cannot part the taps."""
        now = time.time()
        for i, points in enumerate([[{"x": point[0], "y": point[1]}], []] * 2):
            self.call("Input.dispatchTouchEvent", type="touchStart" if points else "touchEnd",
                      touchPoints=points, timestamp=now + 0.05 * i)

    def press(self, *keys):
        for key in keys:
            named = {"key": key, "code": f"Digit{key}" if key.isdigit() else key,
                     "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
            text = {"Enter": "\r", " ": " "}.get(key, "")
            self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **named)
            self.call("Input.dispatchKeyEvent", type="keyUp", **named)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])


class Firefox(Process):
    """It is its own one tab, with a mouse."""

    PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0,
                   "network.captive-portal-service.enabled": False,
                   "network.connectivity-service.enabled": False,
                   "fission.autostart": False, "dom.ipc.processPrelaunch.enabled": False}

    def __init__(self):
        super().__init__()
        (self.home / "user.js").write_text("".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in self.PREFERENCES.items()))
        self.spawn([find_program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote",
                    "--profile", str(self.home)], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        self._stream = None

    def connect(self):
        """Waits until it has started."""
        port_file = self.home / "MarionetteActivePort"
        port = wait_for(lambda: port_file.exists() and port_file.read_text(), "Firefox to start", 3 * TIMEOUT)
        with socket.create_connection(("127.0.0.1", int(port)), 3 * TIMEOUT) as connection:
            self._stream = connection.makefile("rwb")
        self._receive()
        self.call("NewSession")
        return self

    def __exit__(self, *exception):
        if self._stream:
            self._stream.close()
        super().__exit__()

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def call(self, command, **params):
        body = json.dumps([0, 1, "WebDriver:" + command, params]).encode()
        self._stream.write(b"%d:%s" % (len(body), body))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def go(self, url):
        self.call("Navigate", url=url)

    def reload(self):
        self.call("Refresh")

    def run(self, function, *arguments):
        return self.call("ExecuteScript", script=f"return ({function})(...arguments)", args=arguments)

    def stroke(self, *points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
                        for x, y in points)
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.call("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def type(self, text):
        actions = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self.call("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def screenshot(self):
        return base64.b64decode(self.call("TakeScreenshot", full=False))
