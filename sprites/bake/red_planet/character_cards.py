"""The portraits of the nine characters."""

from collections.abc import Callable
from typing import NamedTuple

from sprites.bake.canvas import Canvas
from sprites.bake.files import Pictures
from sprites.bake.red_planet import characters as cast
from sprites.bake.red_planet.engraving import Pen

SIDE = 400

Character = Callable[[Pen], None]


class Sitting(NamedTuple):
    colours: str
    """The background, from its corners to its middle."""
    tilt: float
    faces_left: bool = False


SITTINGS: dict[Character, Sitting] = {
    cast.recruiter: Sitting("#8C6420 #D8AC4C #F8E8B0", -5),
    cast.explorer: Sitting("#305C38 #78A468 #E4ECB8", -3),
    cast.scientist: Sitting("#18545C #4C9C98 #C8E8D0", 3, faces_left=True),
    cast.secret_agent: Sitting("#343C5C #7C8CAC #DCE0DC", 0),
    cast.saboteur: Sitting("#7C2C14 #D06C34 #F8D498", 4, faces_left=True),
    cast.femme_fatale: Sitting("#502858 #A06CA0 #F0D4D4", -5),
    cast.travel_agent: Sitting("#983C38 #E08C74 #FCE4C0", -3, faces_left=True),
    cast.soldier: Sitting("#505030 #A09C64 #ECE4B8", 0, faces_left=True),
    cast.pilot: Sitting("#245488 #6CA8D4 #E0F0EC", -7),
}


def draw_portrait(canvas: Canvas, character: Character, unit: float) -> None:
    colours, tilt, faces_left = SITTINGS[character]
    pen = Pen.on(canvas, canvas.centre, unit, flipped=faces_left)
    pen.backdrop(colours)
    character(pen.at(0, 1, 1, tilt))


def characters() -> Pictures:
    for character in SITTINGS:
        canvas = Canvas(SIDE, SIDE)
        draw_portrait(canvas, character, SIDE / 88)
        yield f"{character.__name__.replace('_', '-')}.jpg", canvas


def company() -> Pictures:
    """A group portrait of three characters."""
    canvas = Canvas(640, 360)
    Pen.on(canvas, canvas.centre, 5).backdrop("#6C241C #C86840 #F8DCA8")
    for character, x, unit in (
        (cast.scientist, 140, 3.3),
        (cast.saboteur, 500, 3.3),
        (cast.explorer, 325, 4),
    ):
        character(Pen.on(canvas, complex(x, 360 - 44 * unit), unit, flipped=x < 200))
    yield "company.jpg", canvas
