"""HEXALT's sound effects. Each is timed to match its animation."""

import numpy as np

from sprites.bake.fields import Field
from sprites.bake.files import Sounds
from sprites.bake.sounds import EFFECT_LEVEL, QUIET_LEVEL
from sprites.bake.synth import (
    GLASS,
    METAL,
    WARM,
    WOOD,
    Timbre,
    arpeggio,
    master,
    mix,
    note,
    pad,
    whoosh,
)


def _scatter(count: int, seconds: float, pitches: range, timbre: Timbre, bend: float = 0) -> Field:
    """Return many short notes that thin out. They sound like bubbles if they bend up, or debris."""
    rng = np.random.default_rng(count)
    times = rng.random(count) ** 1.6
    return mix(
        *(
            (t * seconds, (1 - 0.8 * t) * note(rng.choice(pitches), 0.08, timbre, bend, 0.002))
            for t in times
        )
    )


def _bubbles(count: int, seconds: float) -> Field:
    return _scatter(count, seconds, range(64, 86), ((1, 1),), 9)


def _clink(pitch: float) -> Field:
    return mix((0, note(pitch, 0.09, METAL, 0, 0.001)), (0, whoosh(5200, 2600, 0.02, 0.001)))


def _moves() -> dict[str, Field]:
    return {
        "roll": mix((0, whoosh(380, 620, 0.26, 0.08)), (0.21, 0.3 * note(74, 0.05, WOOD))),
        "sail": mix((0, whoosh(600, 1500, 0.42, 0.14)), (0.08, 0.12 * _bubbles(4, 0.25))),
        "place": mix(
            (0, 0.4 * whoosh(900, 2200, 0.3, 0.2)),
            (0.33, note(62, 0.12, WOOD, -2)),
            (0.58, 0.4 * note(66, 0.08, WOOD)),
        ),
        "build": mix(
            (0.25, note(50, 0.2, WARM, -6, 0.002)), (0.25, 0.9 * whoosh(1500, 400, 0.28, 0.01))
        ),
    }


def _impacts() -> dict[str, Field]:
    thud = note(48, 0.4, WARM, -14)
    splash = mix(
        (0, 0.7 * note(57, 0.13, ((1, 1),), 14)),
        (0.02, 1.5 * whoosh(2800, 700, 0.7, 0.03)),
        (0.2, 0.25 * _bubbles(12, 0.6)),
    )
    return {
        "clack": mix(
            (0, 0.3 * whoosh(300, 1400, 0.3, 0.26)), (0.29, 1.4 * _clink(93)), (0.29, 0.6 * thud)
        ),
        "splash": splash,
        "sink": mix(
            (0, note(55, 0.2, WOOD, -5)),
            (0, 0.7 * splash),
            (0.2, 0.5 * note(50, 0.9, WARM, -9, 0.15)),
            (0.45, 0.35 * _bubbles(20, 0.8)),
        ),
        "glass": mix(
            (0, thud), (0, _clink(98)), (0.02, 0.4 * _scatter(26, 0.55, range(91, 108), METAL))
        ),
        "shatter": mix(
            (0, 1.3 * thud),
            (0, 1.6 * whoosh(1300, 110, 0.8, 0.01)),
            (0.08, 0.45 * _scatter(18, 0.7, range(55, 76), WOOD, -3)),
        ),
        "overheat": mix(
            (0, 0.5 * note(69, 0.8, WARM, 17, 0.55)),
            (0, 0.5 * whoosh(2000, 6000, 0.7, 0.6)),
            (0.66, thud),
            (0.66, whoosh(5000, 1200, 0.6, 0.01)),
        ),
    }


def _power_ups() -> dict[str, Field]:
    return {
        "reactor": mix(
            (0, note(38, 0.9, WARM, 12, 0.25)), (0.25, 1.3 * pad((50, 57, 62, 69), 0.9, 0.2))
        ),
        "uranium": mix(
            (0, 0.4 * _scatter(14, 0.3, range(96, 100), WOOD)), (0.2, arpeggio((81, 88), 0.08, 0.5))
        ),
        "exalt": mix(
            (0, 0.5 * arpeggio((62, 66, 69, 74, 78, 81, 86), 0.09, 0.3)),
            (0.64, 2 * pad((62, 69, 74, 78, 81), 1.1, 0.04)),
            (0.66, 0.6 * note(90, 1, GLASS)),
        ),
        "launch": mix(
            (0, 0.6 * note(45, 0.45, WARM, 19, 0.33)),
            (0.37, note(45, 0.35, WARM, -10)),
            (0.37, 1.5 * whoosh(300, 2600, 0.7, 0.04)),
            (0.85, 0.3 * note(93, 0.75, GLASS, -15, 0.45)),
        ),
        "glory": arpeggio((81, 86, 90), 0.07, 0.45),
    }


def effects() -> Sounds:
    for waves, room, level in (
        (_moves(), 0.15, QUIET_LEVEL),
        (_impacts(), 0.4, EFFECT_LEVEL),
        (_power_ups(), 0.7, EFFECT_LEVEL),
    ):
        for name, wave in waves.items():
            yield f"hexalt-{name}.ogg", master(wave, room, 0.3, level)
