"""Random pointer and key events, as words for xdotool."""

import random

from harness import Rect

Words = list[object]

PLAY_KEYS = "Left Right Up Down Left Right Up Down space space Return Return z x c f h l s".split()
# Neither Q nor W is here: with Control, they quit.
OTHER_KEYS = """Tab Tab Tab shift+Tab Escape Home End Prior Next BackSpace Delete Menu Shift_L KP_Enter
    KP_Left p a d 0 1 2 9 minus less percent F1 F10 F10 F11 Pause shift+Return ctrl+Left ctrl+Right ctrl+n
    ctrl+r ctrl+z ctrl+z ctrl+y ctrl+shift+z ctrl+h ctrl+f ctrl+p ctrl+o ctrl+s ctrl+c ctrl+v ctrl+comma
    ctrl+question F2 m r ctrl+plus ctrl+minus ctrl+0""".split()
HEADER_HEIGHT = 48


def key(name: str) -> Words:
    return ["key", "--delay", 0, name]


def click(rng: random.Random, area: Rect, button: int = 1, times: int = 1) -> Words:
    return [*move(rng, area), "click", "--delay", 0, "--repeat", times, button]


def double_click(rng: random.Random, area: Rect) -> tuple[str, Words]:
    """The second click comes before the next frame, or while what the first began is still moving."""
    gap = rng.choice([0, 40, 120, 200])
    return "double-clicks", [*click(rng, area), "sleep", gap / 1000, "click", "--delay", 0, 1]


def move(rng: random.Random, area: Rect) -> Words:
    return ["mousemove", *(max(0, part) for part in area.at(rng.random(), rng.random()))]


def middle(area: Rect) -> Rect:
    return Rect(*area.at(0.2, 0.25), area.width * 3 // 5, area.height * 3 // 5)


def nudge(rng: random.Random, window: str, area: Rect) -> tuple[str, Words]:
    """A resize so small that the events after it still hit the window."""
    return "resizes", ["windowsize", window, area.width - rng.randint(0, 9), area.height - rng.randint(0, 9)]


def gesture(rng: random.Random, area: Rect, screen: Rect) -> tuple[str, Words]:
    """Its kind and its words. It leaves no button or key down."""
    body = area._replace(y=area.y + HEADER_HEIGHT, height=max(1, area.height - HEADER_HEIGHT))
    first, second = rng.sample([1, 2, 3], 2)
    held = rng.choice(PLAY_KEYS)
    choices: list[tuple[int, str, Words]] = [
        (18, "clicks", click(rng, area)),
        (16, "clicks", click(rng, middle(area))),
        (1, *double_click(rng, body)),
        (3, "double-clicks", click(rng, body, times=rng.randint(2, 3))),
        (8, "clicks", click(rng, area, rng.choice([2, 3, 3, 8, 9]))),
        (2, "clicks", [*move(rng, body), "mousedown", first, "mousedown", second, *move(rng, body),
                       "mouseup", first, "mouseup", second]),
        (5, "drags", [*move(rng, body), "mousedown", first, *move(rng, body),
                      *move(rng, rng.choice([body, screen])), "mouseup", first]),
        (1, "drags", [*move(rng, body), "mousedown", first, *key(rng.choice(OTHER_KEYS)), *move(rng, body),
                      "mouseup", first]),
        (5, "wheel turns", click(rng, area, rng.randint(4, 7), rng.randint(1, 3))),
        (30, "keys", key(rng.choice(PLAY_KEYS))),
        (8, "keys", key(rng.choice(OTHER_KEYS))),
        (2, "keys", ["keydown", "--delay", 0, held, *click(rng, area), "keyup", "--delay", 0, held]),
    ]
    return rng.choices(choices, [choice[0] for choice in choices])[0][1:]
