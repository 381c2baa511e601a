"""Every piece and kind of hex, drawn as the table draws it, with this game's house numbers."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface, Vector2

from engine.ui.frame import Frame
from rules.core.game import Setup
from rules.core.language import N_, _, ngettext
from rules.hexalt.house import House
from rules.hexalt.state import DOME_COST, EXALT_COST, Marble
from scenes.core.course import Entry, Gallery
from scenes.hexalt import art, glory, markers
from scenes.hexalt.ocean import hex_of_water
from sprites.hexalt.measures import MARBLE, PIECE_WIDTH, RISE

Layer = tuple[Callable[[int], Surface], float]
"""A picture for a hex radius in pixels, and how far it is lifted off the ground, in radii."""

_WATER: Layer = partial(hex_of_water, rim=False), 0
_RIM: Layer = partial(hex_of_water, rim=True), 0
_STRIPES: Layer = markers.hatching, 0
_BOAT: Layer = partial(art.piece, "boat-0", index=3), 0
_WRECK: Layer = (lambda radius: art.moment("wreck-0", 1, radius * PIECE_WIDTH)), 0
_REACTOR: Layer = partial(art.piece, "reactor-0"), 0
_URANIUM: Layer = (lambda radius: art.uranium(round(radius * 0.22))), 0.45
_DOME: Layer = partial(art.piece, "dome"), 0
_MARBLE: Layer = partial(art.marble, Marble(0)), MARBLE * 0.62
_EXALTED: Layer = partial(art.marble, Marble(0, exalted=True)), MARBLE * 0.62


def galleries(setup: Setup) -> list[Gallery]:
    house = House.of(setup.options, setup.seats)
    return [Gallery(_("Pieces"), _pieces(house), 1), Gallery(_("Kinds of hex"), _hexes(house), 1)]


def _pieces(house: House) -> list[Entry]:
    bounty = _("Eliminating a rival’s wins **{bounty} glory**.").format(bounty=house.bounty)
    return [
        Entry(
            _("Marble"),
            _("{marbles} for each player").format(marbles=house.marbles),
            [
                _("It arrives on your boat, and walks, pushes and builds."),
                *[bounty] * (house.bounty > 0),
            ],
            _picture(1, _MARBLE),
        ),
        Entry(
            _("Exalted marble"),
            _("Costs {exalt_cost} uranium").format(exalt_cost=EXALT_COST),
            [
                _("It cannot be pushed, and never overheats."),
                _("From your reactor it **launches**."),
            ],
            _picture(1, _EXALTED),
        ),
        Entry(
            _("Boat"),
            _("One for each player"),
            [_("It sails a hex a move, and holds one marble, which cannot be pushed.")],
            _picture(0, _WATER, _BOAT),
        ),
        Entry(
            _("Sunk boat"),
            _("Hit by a launch"),
            [_("It cannot sail or hold a marble. One move **unsinks** it.")],
            _picture(0, _WATER, _WRECK),
        ),
        Entry(
            _("Reactor"),
            _("One for each player"),
            [
                _("It stands on a 2-stack for good, and makes uranium when you roll a 1."),
                *[_("A marble on it wins no glory.")] * bool(house.goal),
                _("An ordinary marble that ends its turn there **overheats**."),
            ],
            _picture(2, _REACTOR),
        ),
        Entry(
            _("Uranium"),
            _("You start with {uranium}").format(uranium=house.uranium),
            [_("Walk onto your reactor to collect it. It buys domes and the exalted marble.")],
            _picture(2, _REACTOR, _URANIUM),
        ),
        Entry(
            _("Dome"),
            _("Costs {dome_cost} uranium").format(dome_cost=DOME_COST),
            [_("Until your next turn the marble under it cannot move, be pushed or be crushed.")],
            _picture(1, _MARBLE, _DOME),
        ),
    ]


_LANDS = {1: N_("Tile"), 2: N_("2-stack"), 3: N_("3-stack")}


def _hexes(house: House) -> list[Entry]:
    def land(height: int, *rules: str) -> Entry:
        text = [line for line in (glory.worth(house, height), *rules) if line]
        return Entry(_LANDS[height], _("Land"), text, _picture(height))

    sea = _("Boats sail here, and a marble pushed in is eliminated.")
    supply = ngettext(
        "The supply starts with {count} tile.",
        "The supply starts with {count} tiles.",
        house.supply,
    ).format(count=house.supply)
    return [
        Entry(_("Ocean"), _("Water"), [sea, _("You can build a tile on it.")], _picture(0, _WATER)),
        Entry(
            _("The rim"), _("Water"), [sea, _("Nothing is ever built on it.")], _picture(0, _RIM)
        ),
        land(1, _("With land on all six sides it can be raised."), supply),
        land(2, _("An empty one can take a reactor.")),
        land(3, _("It needs 2-stacks or better on all six sides, and nothing goes higher.")),
        Entry(
            _("Striped tile"),
            _("In range of a launch"),
            [_("The bolder its stripes, the more rolls reach it.")],
            _picture(1, _STRIPES),
        ),
    ]


def _picture(height: int, *layers: Layer) -> Callable[[Frame, FRect], None]:
    def draw(ui: Frame, rect: FRect) -> None:
        ui.picture("hexalt/water-0.jpg", rect, 14)
        radius = rect.w * 0.4
        ground = Vector2(rect.center) + Vector2(0, radius * (0.06 + RISE * height / 2))
        for level in range(1, height + 1):
            ui.stamp(art.tile(level, 0, ui.px(radius)), ground - (0, RISE * level * radius))
        for picture, lift in layers:
            ui.stamp(picture(ui.px(radius)), ground - (0, (RISE * height + lift) * radius))

    return draw
