"""The sound effects of Mission: Red Planet."""

from sprites.bake.files import Sounds
from sprites.bake.sounds import EFFECT_LEVEL, QUIET_LEVEL
from sprites.bake.synth import METAL, WARM, WOOD, arpeggio, master, mix, note, pad, whoosh


def effects() -> Sounds:
    steps = arpeggio((57, 54, 57, 54), 0.09, 0.07, WOOD)
    whistle = pad((74, 78, 81), 0.4, 0.04)
    for name, wave, level in (
        ("march", steps, QUIET_LEVEL),
        ("board", mix((0, steps), (0.38, 0.7 * note(69, 0.25, METAL))), QUIET_LEVEL),
        ("launch", mix((0, 0.5 * whistle), (0.1, whoosh(110, 900, 1.1, 0.3))), EFFECT_LEVEL),
        (
            "land",
            mix((0, whoosh(1500, 250, 0.6, 0.25)), (0.5, note(50, 0.3, WARM, -9))),
            QUIET_LEVEL,
        ),
        ("coins", arpeggio((86, 90, 88, 93), 0.07, 0.3, METAL), QUIET_LEVEL),
    ):
        yield f"{name}.ogg", master(wave, 0.4, 0.3, level)
