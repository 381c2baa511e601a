"""The sound effects that the games share, and the music. All are in D major, so none clash."""

import numpy as np

from sprites.bake.fields import Field
from sprites.bake.files import Sounds
from sprites.bake.synth import (
    GLASS,
    METAL,
    RATE,
    WARM,
    WOOD,
    arpeggio,
    master,
    mix,
    normalise,
    note,
    pad,
    reverb,
    whoosh,
)

EFFECT_LEVEL = -19
QUIET_LEVEL = -24  # For sounds that play many times a minute.
MUSIC_LEVEL = -29

BAR = 10
CHORDS = (
    (50, 57, 61, 64, 66),
    (47, 54, 57, 62, 66),
    (43, 55, 59, 62, 66),
    (45, 52, 59, 62, 64),
    (42, 54, 57, 62, 64),
    (43, 50, 59, 66, 69),
    (40, 55, 59, 62, 66),
    (45, 52, 57, 61, 64),
)
MELODY = (
    (78, 81, 76),
    (74, 78, 73),
    (71, 74, 81),
    (76, 71),
    (78, 81, 86),
    (83, 81, 78),
    (79, 78, 74),
    (76, 73),
)


def _interface() -> dict[str, Field]:
    return {
        "click": note(81, 0.06, WOOD, -2, 0.002),
        "tick": note(86, 0.08, GLASS, attack=0.002),
        "card": mix((0, whoosh(2600, 1100, 0.12, 0.05)), (0.07, note(57, 0.11, WOOD, -4))),
        "flip": mix((0, whoosh(900, 3400, 0.13, 0.08)), (0.1, 0.4 * note(74, 0.06, WOOD))),
        "draw": whoosh(1000, 3000, 0.22, 0.13),
        "dice": _clatter(0.95),
        "dice-brisk": _clatter(0.7),
    }


def _clatter(seconds: float) -> Field:
    """Return the sound of two dice, whose bounces get faster and softer."""
    bounces = (0.12, 1), (0.35, 0.75), (0.58, 0.5), (0.72, 0.3), (0.81, 0.25), (0.86, 0.12)
    return mix(
        *(
            (time * seconds / 0.95 + delay, force * knock)
            for delay, pitch in ((0, 83), (0.045, 88))
            for time, force in bounces
            for knock in (note(pitch, 0.05, WOOD, -3, 0.001), whoosh(3400, 1500, 0.03, 0.002))
        )
    )


def _actions() -> dict[str, Field]:
    thud = note(55, 0.3, WARM, -12)  # The overtones keep it audible on small speakers.
    return {
        "refuse": arpeggio((59, 55), 0.1, 0.17, WARM),
        "fly": mix((0, whoosh(280, 1500, 0.6, 0.2)), (0, 0.5 * note(50, 0.6, WARM, 9, 0.18))),
        "push": mix(
            (0, 0.4 * whoosh(400, 1100, 0.13, 0.1)),
            (0.09, thud),
            (0.09, 0.4 * note(62, 0.35, METAL)),
        ),
        "blast": mix(
            (0, 0.5 * note(91, 0.2, WARM, -26)),
            (0.12, 1.4 * whoosh(900, 90, 0.9, 0.015)),
            (0.12, thud),
        ),
        "settle": mix(
            (0, note(50, 0.2, WOOD, -3)), (0.05, 0.6 * arpeggio((69, 74, 78), 0.06, 0.5))
        ),
        "invade": mix(
            (0, thud),
            (0.14, thud),
            (0.14, 1.6 * pad((47, 54, 59, 62), 0.65, 0.04)),
            (0.14, 0.5 * whoosh(1400, 300, 0.4, 0.02)),
        ),
        "retreat": mix(
            (0, arpeggio((78, 74, 71, 66), 0.065, 0.22)), (0, whoosh(1600, 400, 0.45, 0.1))
        ),
        "shield": mix((0, 0.7 * note(81, 0.6, METAL)), (0, pad((62, 69, 74), 0.6, 0.05))),
        "level": arpeggio((69, 74, 78, 81), 0.06, 0.4),
        "fizzle": mix(
            (0, note(69, 0.4, WARM, -12, 0.02)), (0, 0.5 * whoosh(3200, 700, 0.35, 0.02))
        ),
        "jettison": mix((0, 0.8 * note(59, 0.1, METAL, -3)), (0.05, whoosh(2800, 500, 0.5, 0.04))),
    }


def _announcements() -> dict[str, Field]:
    return {
        "turn": arpeggio((74, 81), 0.13, 0.7),
        "round": mix(
            (0, pad((50, 57, 62, 66), 1.3, 0.3)), (0.1, 0.6 * arpeggio((62, 69, 76), 0.17, 0.9))
        ),
        "win": mix(
            (0, 0.7 * arpeggio((62, 66, 69, 74), 0.13, 0.45, WARM)),
            (0.5, 2 * pad((50, 57, 62, 66, 69, 74), 2.1, 0.1)),
            (0.54, 0.6 * arpeggio((78, 81, 86, 90), 0.11, 1.4)),
        ),
        "lose": mix(
            (0, 0.6 * arpeggio((74, 73, 69, 66), 0.27, 0.9)), (0.5, pad((47, 54, 59, 62), 1.9, 0.4))
        ),
    }


def effects() -> Sounds:
    for waves, room, wet, level in (
        (_interface(), 0.1, 0.15, QUIET_LEVEL),
        (_actions(), 0.4, 0.3, EFFECT_LEVEL),
        (_announcements(), 0.8, 0.5, EFFECT_LEVEL),
    ):
        for name, wave in waves.items():
            yield f"{name}.ogg", master(wave, room, wet, level)


def music() -> Sounds:
    """Slow, overlapping chords under a melody of echoing bells."""
    parts: list[tuple[float, Field]] = []
    for bar, (chord, phrase) in enumerate(zip(CHORDS, MELODY, strict=True)):
        start = bar * BAR
        parts.append((start, pad(chord, BAR * 1.7, BAR * 0.55)))
        for beat, pitch in zip((5, 6.875, 8.75), phrase, strict=False):
            chime = note(pitch, 3.5, attack=0.02)
            parts += [(start + beat + 0.9375 * echo, 0.2 * 0.35**echo * chime) for echo in range(3)]
        for step, pitch in enumerate(chord[1:]):
            parts.append((start + 10 + 0.625 * step, 0.07 * note(pitch + 12, 2, attack=0.03)))
    wave = mix(*parts)
    length = len(CHORDS) * BAR * RATE
    # Wrap the tail around to the start, so that the loop is seamless.
    looped = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(0)
    yield "music.ogg", normalise(reverb(looped, 5, 0.9, loop=True), MUSIC_LEVEL)
