"""A rocket full of characters climbs towards Mars, trailing smoke."""

from sprites.backdrop import Backdrop, Particles, Sprite

_CLIMB = (-380, 138)
BACKDROP = Backdrop(
    "red_planet/vista",
    (
        Particles("glint", (800, 260), (800, 260), 4, 3.2, (18, 42), (260, 200)),
        Sprite("escort-0", (930, 250), (22, 7), 6.1, (-260, 46)),
        Sprite("escort-1", (1690, 720), (10, 14), 7.3, (-130, 160)),
        Particles("puff", (960, 570), (660, 700), 3, 3.4, (110, 210), (10, 34)),
        Sprite("flame-0 flame-1 flame-2", (1058, 538), (14, 12), 8, _CLIMB, 0.2),
        Particles((255, 200, 110), (1030, 548), (700, 668), 9, 0.9, (26, 10), (20, 60)),
        Sprite("rocket", (1410, 410), (14, 12), 8, _CLIMB),
    ),
    focus_x=0.66,
    shade=(35, 23, 19),
)
