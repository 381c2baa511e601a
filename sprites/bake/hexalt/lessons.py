"""The pictures of the how-to-play page."""

from sprites.bake.canvas import Canvas
from sprites.bake.fields import rgb
from sprites.bake.files import Pictures
from sprites.bake.hexalt import sea
from sprites.bake.hexalt.backdrop import ISLAND, RING
from sprites.bake.hexalt.scenery import Diorama, Hex, hex_centre
from sprites.bake.render import Pose
from sprites.bake.sdf import bezier


def _lesson(heights: dict[Hex, int], middle: complex, size: float) -> Diorama:
    scene = Diorama(Canvas(640, 360), heights, Pose(middle, size, 0, 56, perspective=0.22))
    scene.draw_sea()
    scene.draw_land()
    return scene


def lessons() -> Pictures:
    islet = dict.fromkeys(((0, 0), (1, 0), (1, -1), (0, -1), (2, -1)), 1)
    scene = _lesson(islet, 420 + 235j, 84)
    scene.draw_palm(hex_centre((1, -1)), 1, 1, 1.5)
    aboard = scene.draw_boat(-3 - 0.5j, 0, 80)
    start, end = aboard.at - 60j, scene.on((0, 0)).at - 50j
    for at in bezier(start, (start + end) / 2 - 150j, end, 12)[:-2]:
        scene.canvas.fill(abs(scene.canvas.z - at) - 5, rgb("#FFCE5F", 1.4))
    scene.draw_marble(scene.on((0, 0)), 0)
    yield "lesson-land.jpg", scene.canvas

    scene = _lesson(ISLAND, 320 + 215j, 58)
    scene.draw_marble(scene.on((0, 0)), 0, size=0.62)
    scene.draw_marble(scene.on((-2, 2)), 1, size=0.62)
    yield "lesson-build.jpg", scene.canvas

    scene = _lesson(dict.fromkeys(((0, 0), (-1, 0), (-1, 1), (-2, 1), (0, -1)), 1), 270 + 235j, 100)
    pusher = scene.draw_marble(scene.pose(0.2, 1), 0)
    sea.draw_splash(scene.canvas, scene.pose(2.2 - 0.5j, 0), 0.4)
    pushed = scene.draw_marble(scene.pose(1.55 - 0.2j, 0), 1, 0.5)
    scene.draw_impact((pusher + pushed) / 2, 60)
    yield "lesson-push.jpg", scene.canvas

    scene = _lesson(
        {**dict.fromkeys((*RING, (2, -1), (3, -1), (4, -2)), 1), (0, 0): 2}, 150 + 275j, 62
    )
    core = scene.draw_reactor((0, 0), 0)
    scene.draw_marble(scene.on((4, -2)), 1)
    scene.draw_comet(bezier(core, 280 - 60j, 470 + 110j, 120), 42, 0)
    yield "lesson-launch.jpg", scene.canvas
