"""Five ships race from the wormhole to a new world at sunrise."""

from sprites.vista import Actor, Stream, Vista

WORMHOLE = 810, 270
FLEET = (
    Actor("yellow", (1060, 170), (12, 3), 5.1, (-200, 80)),
    Actor("pink", (1720, 330), (16, 3), 7.7, (-420, -10)),
    Actor("green", (1300, 296), (18, 5), 6.3, (-340, -20)),
    Actor("blue", (930, 660), (8, 12), 7.1, (-76, -240)),
    Actor("orange", (1490, 630), (18, 11), 9, (-330, -180)),
)
VISTA = Vista(
    "helios/vista",
    (
        Stream("glint", (1000, 420), (1000, 420), 5, 3, (20, 46), (330, 330)),
        Stream((255, 240, 150), (1024, 184), WORMHOLE, 3, 1.3, (20, 8), (0, 4)),
        Stream((140, 255, 215), (1215, 290), WORMHOLE, 4, 1.5, (28, 10), (0, 6)),
        Stream((160, 215, 255), (900, 560), WORMHOLE, 4, 1.4, (32, 10), (7, 0)),
        Stream((255, 200, 160), (1230, 492), WORMHOLE, 7, 1.2, (44, 12), (10, 18)),
        *FLEET,
    ),
    0.62,
)
