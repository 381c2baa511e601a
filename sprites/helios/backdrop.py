"""Five ships race from the wormhole to a new world at sunrise."""

from sprites.backdrop import Backdrop, Particles, Sprite

WORMHOLE = 810, 270
FLEET = (
    Sprite("yellow", (1060, 170), (12, 3), 5.1, (-200, 80)),
    Sprite("pink", (1720, 330), (16, 3), 7.7, (-420, -10)),
    Sprite("green", (1300, 296), (18, 5), 6.3, (-340, -20)),
    Sprite("blue", (930, 660), (8, 12), 7.1, (-76, -240)),
    Sprite("orange", (1490, 630), (18, 11), 9, (-330, -180)),
)
BACKDROP = Backdrop(
    "helios/vista",
    (
        Particles("glint", (1000, 420), (1000, 420), 5, 3, (20, 46), (330, 330)),
        Particles((255, 240, 150), (1024, 184), WORMHOLE, 3, 1.3, (20, 8), (0, 4)),
        Particles((140, 255, 215), (1215, 290), WORMHOLE, 4, 1.5, (28, 10), (0, 6)),
        Particles((160, 215, 255), (900, 560), WORMHOLE, 4, 1.4, (32, 10), (7, 0)),
        Particles((255, 200, 160), (1230, 492), WORMHOLE, 7, 1.2, (44, 12), (10, 18)),
        *FLEET,
    ),
    focus_x=0.62,
    shade=(18, 22, 48),
)
