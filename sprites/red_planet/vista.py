"""A rocket full of characters climbs towards Mars, trailing smoke."""

from sprites.vista import Actor, Stream, Vista

_CLIMB = (-380, 138)
VISTA = Vista(
    "red_planet/vista",
    (
        Stream("glint", (800, 260), (800, 260), 4, 3.2, (18, 42), (260, 200)),
        Actor("escort-0", (930, 250), (22, 7), 6.1, (-260, 46)),
        Actor("escort-1", (1690, 720), (10, 14), 7.3, (-130, 160)),
        Stream("puff", (960, 570), (660, 700), 3, 3.4, (110, 210), (10, 34)),
        Actor("flame-0 flame-1 flame-2", (1058, 538), (14, 12), 8, _CLIMB, 0.2),
        Stream((255, 200, 110), (1030, 548), (700, 668), 9, 0.9, (26, 10), (20, 60)),
        Actor("rocket", (1410, 410), (14, 12), 8, _CLIMB),
    ),
    0.66,
)
