"""A rocket approaches Planet Hexx, while a monster watches from behind the planet."""

from sprites.backdrop import Backdrop, Particles, Sprite

_GAZE = "eye-0 " * 9 + "eye-2 " + "eye-0 " * 5 + "eye-1 " * 7 + "eye-2 " + "eye-1 " * 4
_DASH = (-420, 90)
BACKDROP = Backdrop(
    "planet_hexx/vista",
    (
        Sprite(_GAZE, (1542, 246), loop=5.5),
        Particles("streak", (1240, 470), (760, 572), 4, 0.7, (150, 110), (40, 230)),
        Sprite("scout", (1090, 190), (26, 9), 5.3, (-300, -50)),
        Particles("puff", (760, 622), (600, 656), 3, 1.1, (100, 40), (0, 22)),
        Sprite("flame-0 flame-1 flame-2", (905, 591), (16, 14), 4.6, _DASH),
        Sprite("rocket", (1074, 555), (16, 14), 4.6, _DASH),
        Sprite("vrooosh", (930, 350), (3, 6), 1.9, (-160, 40)),
        Sprite("cube-orange", (1270, 340), (7, 16), 3.7, (0, -120)),
        Sprite("cube-clear", (1200, 780), (9, 14), 4.3, (0, 120)),
        Sprite("cube-clear", (1830, 170), (7, 12), 3.1, (0, -120)),
    ),
    focus_x=0.72,
    shade=(30, 20, 66),
)
