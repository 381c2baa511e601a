"""Visit after visit of random input, at accelerated time.

python -m tests.kiosk.soak [VISITS] [EVENTS] [SEED]
"""

import gc
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import pygame
from pygame import Event

from engine.ui.heap import tune_allocator
from rules import GAMES
from scenes.kiosk.controller import WARNING_SECONDS
from scenes.table.scene import TableScene
from tests.kiosk.stand import Stand, sample_kit

SIZES = [(1024, 640), (1024, 768), (1280, 720), (1500, 640), (1920, 1080)]
KEYS = [
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
    *(pygame.K_ESCAPE, pygame.K_F1, pygame.K_F4, pygame.K_F11, pygame.K_BACKSPACE),
    *(pygame.K_EQUALS, pygame.K_MINUS, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_LEFT, pygame.K_DOWN) * 4,
]
MODS = [0] * 8 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_CTRL | pygame.KMOD_SHIFT]
WAYS_OUT = {"Home", "leave", "Menu", "Rules", "Undo", "Replay", "Resign", "next visitor"}
LONGEST_BOT_GAME = 3600
FOR_TWO = 0.4
"""The share of visits that begin with a demo for two."""


class Visitor:
    def __init__(self, stand, rng):
        self.stand, self.rng = stand, rng
        self.earnest = rng.choice((0, 0.3, 0.9))
        """How often it presses something that moves the game on."""

    def gesture(self):
        rng = self.rng
        if rng.random() < self.earnest:
            return self.wander() + self.press(self.sensible())
        ways = self.wander, self.poke, self.aim, self.keys, self.drag, self.pinch, self.oddity
        return rng.choices(ways, (6, 4, 5, 4, 1, 0.15, 0.5))[0]()

    def anywhere(self):
        return tuple(self.rng.randrange(side) for side in self.stand.surface.size)

    def sensible(self):
        stand = self.stand
        if (name := getattr(stand.scenes.top, "pointed", None)) and stand.has(name):
            return stand.pixel(name)
        hotspots = [s for s in stand.controls.hotspots if s.press and s.rect and s.tab_stop]
        names = [spot.name for spot in hotspots if spot.name not in WAYS_OUT]
        return stand.pixel(self.rng.choice(names)) if names else self.anywhere()

    def wander(self):
        return [Event(pygame.MOUSEMOTION, pos=self.anywhere()) for _ in range(6)]

    def poke(self):
        return self.press(self.anywhere())

    def aim(self):
        names = [spot.name for spot in self.stand.controls.hotspots if spot.rect]
        return self.press(self.stand.pixel(self.rng.choice(names))) if names else self.poke()

    def press(self, at):
        button = self.rng.choice((1,) * 9 + (2, 3))
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        click = [Event(kind, pos=at, button=button) for kind in kinds]
        tap = [self.stand.finger(kind, at) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
        return self.rng.choice((click, tap, tap + click))

    def keys(self):
        key = Event(pygame.KEYDOWN, key=self.rng.choice(KEYS), mod=self.rng.choice(MODS))
        return [key, Event(pygame.TEXTINPUT, text=self.rng.choice('aZ 9/{"é星😀\n'))]

    def drag(self):
        kinds = pygame.FINGERDOWN, *[pygame.FINGERMOTION] * 4, pygame.FINGERUP
        return [self.stand.finger(kind, self.anywhere()) for kind in kinds]

    def pinch(self):
        """Sometimes a finger's release is never reported."""
        kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        events = [self.stand.finger(k, self.anywhere(), finger) for k in kinds for finger in (1, 2)]
        return events[: self.rng.choice((5, 6, 6, 6))]

    def oddity(self):
        return [
            self.rng.choice(
                (
                    Event(pygame.MOUSEWHEEL, y=self.rng.choice((-3, -1, 1))),
                    Event(pygame.QUIT),
                    Event(pygame.WINDOWCLOSE),
                    Event(pygame.WINDOWLEAVE),
                    Event(pygame.DROPFILE, file=__file__),
                )
            )
        ]


def visit(stand, rng, events, seen):
    """Returns how many events it took."""
    visitor, sent = Visitor(stand, rng), 0
    assert stand.wake().scene == "Lobby", "A touch did not wake the booth."
    if rng.random() < FOR_TWO:
        stand.tap(("two", rng.choice(stand.store.kits.kit.shown)))
        assert stand.scene == "LessonScene", "The lobby ignored a tap."
        seen["visits for two"] += 1
    while sent < events:
        if rng.random() < 0.002:
            stand.resize(rng.choice(SIZES))
            seen["resizes"] += 1
        gesture = visitor.gesture()
        sent += len(gesture)
        stand.send(*gesture)
        seen[stand.scene] += 1
        assert stand.app.running, "A visitor quit."
        if not stand.controls.hotspots:  # The kiosk has put up a scene since the last frame.
            stand.send()
        alive = stand.scenes.top.busy or any(spot.press for spot in stand.controls.hotspots)
        assert alive, f"{stand.scene} offers nothing to press."
        for _ in range(rng.choice((0, 1, 2, 12))):
            stand.scenes.advance(0.5)
            stand.booth.update()
    leave(stand)
    return sent


def leave(stand):
    """However it was left, the booth must come back to the attract loop with nothing kept."""
    waited, patience = 0, stand.store.settings.idle_seconds + WARNING_SECONDS + 2
    for _ in range(LONGEST_BOT_GAME * 2):
        if stand.booth.in_attract_mode:
            break
        bots_at_play = isinstance(stand.scenes.top, TableScene) and stand.scenes.top.busy
        waited = 0 if bots_at_play else waited + 0.5
        assert waited < patience + 60, f"Stuck on the {stand.scene} screen."
        stand.scenes.advance(0.5)
        stand.booth.update()
    assert stand.send().booth.in_attract_mode, f"The {stand.scene} screen never stops."
    assert (stand.app.settings.text_percent, stand.app.settings.speed) == (100, "normal")


def soak(home, visits, events, seed, after_each=lambda: None):
    rng, seen, sent = Random(seed), Counter(), 0
    kit = sample_kit(home / "kit")
    stand = Stand(home / "kiosk", kit=kit)
    stand.store.kits.edit(["show"], list(GAMES))
    before, text = _files(home), kit.read_bytes()
    stand.store.change("pin", "7391")
    for number in range(visits):
        share = (events - sent) / (visits - number)
        sent += visit(stand, rng, share * (1 if number == visits - 1 else 2 * rng.random()), seen)
        after_each()
    written = _files(home) - before - {"kiosk/leaderboard.json"}
    assert written == {"kiosk/counts.json", "kiosk/locks/counts.json.lock"}
    assert kit.read_bytes() == text, "A visitor changed the kit."
    return sent, seen, stand.store.counts


def _files(home):
    return {path.relative_to(home).as_posix() for path in home.rglob("*") if path.is_file()}


def main(visits="200", events="500000", seed="1"):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    memory, objects = [], []
    gc.freeze()  # both as the window's loop does
    tune_allocator()

    def measure():
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        memory.append(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
        objects.append(len(gc.get_objects()) + gc.get_freeze_count())
        print(f"visit {len(memory)}: {memory[-1]:.0f} MB", end="\r", file=sys.stderr)

    with TemporaryDirectory() as home:
        os.environ["STARBOARD_HOME"] = home
        sent, seen, counts = soak(Path(home), int(visits), int(events), int(seed), measure)
    print(f"\n{visits} visits, {sent} events, {seen.pop('resizes', 0)} resizes")
    print(dict(seen), counts.games, sep="\n")
    for name, series in (("MB resident", memory), ("Python objects", objects)):
        fifth = max(len(series) // 5, 1)
        medians = (median(series[at : at + fifth]) for at in range(0, len(series), fifth))
        print(f"{name}, median of each fifth: {', '.join(f'{m:.0f}' for m in medians)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
