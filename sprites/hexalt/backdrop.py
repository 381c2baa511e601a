"""An exalted marble falls towards a crowded island."""

from sprites.backdrop import Backdrop, Particles, Sprite

COMET = 1470, 270
BACKDROP = Backdrop(
    "hexalt/vista",
    (
        Particles("glint", (900, 420), (900, 420), 7, 1.7, (22, 54), (110, 80)),
        Particles("glint", (1400, 400), (1400, 400), 4, 2.3, (16, 36), (480, 50)),
        Particles("gull", (1960, 250), (1560, 170), 2, 13, (64, 40), (30, 50)),
        Sprite("boat", (790, 800), (7, 6), 4.4, (-120, 30)),
        Sprite("marble", (1340, 478), (0, -46), 1.1, (0, -260), hops=True),
        Sprite("uranium", (1048, 430), (4, 9), 2.9),
        Sprite("uranium", (1134, 418), (4, 9), 3.7),
        Particles((170, 255, 60), (1092, 450), (1092, 350), 4, 2.1, (30, 12), (46, 10)),
        Particles((255, 226, 130), (1400, 225), (1170, 190), 9, 1.1, (44, 12), (30, 56)),
        Sprite("comet", COMET, (8, 7), 2.6, (-190, -70)),
    ),
    focus_x=0.55,
    shade=(6, 32, 54),
)
