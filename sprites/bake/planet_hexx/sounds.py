"""The sound effects of Planet Hexx. Each is timed so that its knock comes as the piece lands."""

from sprites.bake.files import Sounds
from sprites.bake.sounds import EFFECT_LEVEL, QUIET_LEVEL
from sprites.bake.synth import METAL, WARM, WOOD, arpeggio, master, mix, note, pad, whoosh


def effects() -> Sounds:
    toss = 0.5 * whoosh(700, 2400, 0.35, 0.25)
    knock = mix((0, note(50, 0.16, WOOD, -5)), (0.02, 0.6 * note(74, 0.07, WOOD)))
    stab = mix((0, pad((59, 62, 65, 71), 0.2, 0.02)), (0.2, pad((58, 61, 64, 70), 0.7, 0.02)))
    waves = {
        "snap": mix((0, toss), (0.41, knock)),
        "thrust": mix((0, whoosh(350, 900, 0.28, 0.1)), (0, 0.3 * note(45, 0.25, WARM, 5))),
        "cubes": mix((0, 0.4 * note(81, 0.1)), (0.4, arpeggio((86, 90, 93), 0.05, 0.25))),
        "upload": mix(
            (0, 0.4 * arpeggio((62, 69, 66, 74, 69, 78, 74, 81), 0.07, 0.09, WARM)),
            (0.62, knock),
            (0.66, 0.6 * note(86, 0.7, METAL)),
        ),
        "warp": mix((0, note(57, 0.35, WARM, 30, 0.1)), (0.3, note(90, 0.35, WARM, -28))),
        "surprise": stab,
    }
    for name, wave in waves.items():
        level = QUIET_LEVEL if name == "thrust" else EFFECT_LEVEL
        yield f"hexx-{name}.ogg", master(wave, 0.3, 0.25, level)
