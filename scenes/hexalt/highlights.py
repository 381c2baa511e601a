"""Highlights and labels: where a click can go, what it would win, and what could be lost."""

from collections.abc import Iterable, Mapping

from pygame import Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.core import hexes
from rules.core.language import _, localised
from rules.hexalt import reactors
from rules.hexalt.actions import Plan, Verb
from rules.hexalt.state import GameState
from scenes.hexalt import art, markers
from scenes.hexalt.choices import HexaltChoices
from scenes.hexalt.island import Island
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_TAG = theme.Style("Exo2-Bold", 22, 0)
_RINGS: dict[Verb, Colour] = {
    Verb.PUSH: art.DANGER,
    Verb.BUILD: theme.GOLD,
    Verb.REACTOR: art.RADIANCE,
    Verb.EXALT: theme.GOLD,
    Verb.DOME: art.GLASS,
}


def draw_threats(ui: Frame, island: Island, state: GameState, threats: Mapping[int, float]) -> None:
    """Stripe the land that a rival's launch may reach, more faintly as the odds fall."""
    for cell, odds in threats.items():
        if state.heights[cell]:
            stripes = markers.hatching(ui.px(island.radius))
            ui.stamp(stripes, island.top(state, cell), 0.25 + 0.75 * odds)


def draw_under(ui: Frame, island: Island, choices: HexaltChoices) -> None:
    """Highlight the legal hexes. A launch may have dozens, so they share one border."""
    state, size = choices.state, ui.px(island.radius)
    if choices.selection.tool is Verb.LAUNCH:
        away, longest = (
            state.board.distance[choices.origin],
            choices.selection.die or max(state.dice),
        )
        _draw_border(ui, island, state, (c for c, far in enumerate(away) if far <= longest))
        for cell in choices.plans:
            if _label(choices, cell):
                ring = art.outline(size, theme.faded(art.DANGER, 60), art.DANGER, 0.05)
                ui.stamp(ring, island.top(state, cell))
        return
    if choices.steering:
        ring = art.outline(size, theme.faded(theme.WHITE, 70), theme.WHITE, 0.05)
        ui.stamp(ring, island.top(state, choices.origin))
    for cell, plan in choices.plans.items():
        if cell in island.camera.in_sight:
            _draw_target(ui, island, choices, cell, plan)


def draw_over(
    ui: Frame,
    island: Island,
    choices: HexaltChoices,
    threats: Mapping[int, float],
    pointed: int | None,
) -> None:
    state, radius = choices.state, island.radius

    def above(cell: int) -> Vector2:
        return island.marble_at(state, cell) - (0, 0.56 * radius * (cell in state.marbles))

    warnings = {cell: exposed.odds for cell, exposed in choices.at_risk.items()}
    for cell in choices.mine:
        if cell in threats and not state.marbles[cell].domed:
            warnings[cell] = max(threats[cell], warnings.get(cell, 0))
    words = {cell: localised(odds, ".0%") for cell, odds in warnings.items()}
    for cell in reactors.overheating(state) if choices.selection.tool is not Verb.LAUNCH else ():
        ui.disc(island.marble_at(state, cell), round(radius * 0.52), CLEAR, art.DANGER, 5)
        words[cell] = _("Hot")
    for cell, text in words.items():
        below = island.footing(state, cell) + Vector2(0, 0.3 * radius)
        ui.label(_tag("warning", text, theme.WARNING, art.NAVY, ui.scale), below)
    for cell in choices.plans.keys() - {pointed}:
        glory = choices.prize(cell)
        if glory or choices.plans[cell] in choices.knockouts.values():
            prize = f"+{glory}" if glory else _("Push in")
            ui.label(_tag("star", prize, art.NAVY, theme.GOLD, ui.scale), above(cell))
        elif text := _label(choices, cell):
            ui.label(_tag("", text, theme.GOLD, art.NAVY, ui.scale), above(cell))


def _label(choices: HexaltChoices, cell: int) -> str:
    """A label for a click that wins no glory but does more than its highlight shows."""
    state = choices.state
    if choices.selection.tool is Verb.BUILD:
        return _("Raise") * (cell in choices.mine)
    if choices.selection.tool is not Verb.LAUNCH:
        return ""
    if marble := state.marbles.get(cell):
        return _("Break") if marble.domed else _("Crush")
    owner = state.boat_at(cell)
    return _("Sink") * (owner is not None and not state.players[owner].sunk)


def _draw_target(ui: Frame, island: Island, choices: HexaltChoices, cell: int, plan: Plan) -> None:
    state, verb, size = choices.state, plan[-1].verb, ui.px(island.radius)
    at = island.top(state, cell)
    colour = theme.GOLD if choices.selection.tool is Verb.BUILD else _RINGS.get(verb)
    if colour is None:
        afloat = state.is_open_water(cell)
        ui.stamp(markers.speck(size) if afloat else markers.dot(size, theme.SEATS[state.turn]), at)
        return
    if verb is not Verb.BUILD or choices.selection.tool is Verb.BUILD:
        ui.stamp(art.outline(size, theme.faded(colour, 60), colour, 0.05), at)
    if verb in (Verb.BUILD, Verb.REACTOR):
        ui.stamp(markers.plus(size, colour), at)


def _draw_border(ui: Frame, island: Island, state: GameState, cells: Iterable[int]) -> None:
    numbers = {state.board.hexes[cell]: cell for cell in cells}
    size = ui.px(island.radius)
    for place, side in hexes.border(numbers):
        at = island.top(state, numbers[place]) + markers.middle_of(side) * island.radius
        within = hexes.neighbours(place)[side] in state.board.hexes  # The rim needs no line.
        if within and island.camera.area.collidepoint(at):
            ui.stamp(markers.edge(size, side, theme.GOLD), at)


@cached
def _tag(icon: str, text: str, ink: Colour, fill: Colour, scale: float) -> Surface:
    indent = 24 * bool(icon)
    width = Canvas(shapes.blank((1, 1)), scale=scale).measure(text, _TAG) + indent + 24
    canvas = Canvas(shapes.blank((round(width * scale), round(34 * scale))), scale=scale)
    canvas.panel(canvas.rect, fill, ink, 17, 2)
    if icon:
        canvas.icon(icon, (21, 16), 20, ink)
    canvas.text(text, _TAG, (12 + indent, 17), ink)
    return canvas.surface
