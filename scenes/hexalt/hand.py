"""The toolbar in the column: a button for each kind of step, the dice and the moves left."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme, widgets
from engine.ui.controls import Device
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from engine.ui.tween import span
from rules.core.language import N_, _, ngettext
from rules.hexalt import events as ev
from rules.hexalt import launch
from rules.hexalt.actions import Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import DOME_COST, EXALT_COST, GameState, Marble, Phase
from scenes.core.choices import hotspot
from scenes.core.dice import draw_die
from scenes.core.layout import SPACING
from scenes.hexalt import art
from scenes.hexalt.choices import HexaltChoices
from scenes.hexalt.poses import Render
from scenes.hexalt.targets import pointed_plan
from sprites.shapes import CLEAR

HEIGHT = 206
_TRAY = 216
DIE = 50
_FELT = (20, 84, 112)
_SELECTED = (158, 224, 248), (20, 96, 150)
_LABEL = theme.Style("Exo2-Bold", 20, 0.3)
_CORNER = theme.Style("Inter-SemiBold", 18, 0)


class Tool(NamedTuple):
    label: str
    key: int
    help: str
    uranium: int = 0


TOOLS = {
    Verb.WALK: Tool(
        N_("Move", "a tool in HEXALT"),
        pygame.K_m,
        N_("Walk a marble, or walk it into a rival to push it."),
    ),
    Verb.PLACE: Tool(
        N_("Place", "a tool in HEXALT"),
        pygame.K_p,
        N_("Put a marble from your reserve on your boat."),
    ),
    Verb.SAIL: Tool(N_("Sail"), pygame.K_s, N_("Sail your boat, empty or with whoever is aboard.")),
    Verb.UNSINK: Tool(
        N_("Unsink"), pygame.K_s, N_("Raise your boat, so that it can sail and be boarded.")
    ),
    Verb.BUILD: Tool(
        N_("Build"),
        pygame.K_b,
        N_("Lay a tile next to your marble, or raise one that has land all round."),
    ),
    Verb.REACTOR: Tool(
        N_("Reactor"), pygame.K_c, N_("Build it once, on a 2-stack next to your marble.")
    ),
    Verb.DOME: Tool(
        N_("Dome"), pygame.K_d, N_("Shield one marble until your next turn."), DOME_COST
    ),
    Verb.EXALT: Tool(
        N_("Exalt"), pygame.K_x, N_("Exalt a marble, so that it can launch."), EXALT_COST
    ),
}


_USES: dict[type, Verb] = {
    ev.Walked: Verb.WALK,
    ev.Pushed: Verb.WALK,
    ev.Placed: Verb.PLACE,
    ev.Sailed: Verb.SAIL,
    ev.Unsunk: Verb.SAIL,
    ev.Built: Verb.BUILD,
    ev.ReactorBuilt: Verb.REACTOR,
    ev.Domed: Verb.DOME,
    ev.Exalted: Verb.EXALT,
}


def draw(ui: Frame, area: FRect, render: Render, choices: HexaltChoices | None) -> None:
    """Draw the toolbar. On a rival's turn it has the rival's tools, and each lights when used."""
    state = render.view.state
    upper = area.move_to(h=(area.h - SPACING) / 2)
    lower = upper.move_to(bottom=area.bottom)
    tray = lower.move_to(w=_TRAY).move_to(right=area.right)
    boxes = widgets.columns(upper, 4, SPACING)
    boxes += widgets.columns(lower.move_to(w=area.w - _TRAY - SPACING), 3, SPACING)
    unused = Verb.SAIL if state.mover.sunk else Verb.UNSINK
    verbs = [verb for verb in TOOLS if verb is not unused]
    if choices:
        lit = choices.selection.tool if choices.state.moves else None
    else:
        lit = _USES.get(type(render.event))
    decision = choices, choices and choices.selection
    for verb, box in zip(verbs, boxes, strict=True):
        key = decision, state.turn, verb is lit, verb is Verb.BUILD and state.supply
        button = partial(_draw_tool, ui, box, verb, state, choices, lit=verb is lit)
        with ui.unhurried():
            ui.layer(("tool", verb), box.inflate(16, 16), key, button)
    thrown = render.t if isinstance(render.event, ev.Rolled) else 1
    cost = len(pointed_plan(ui, choices)) if choices and render.live else 0
    rolled = state.dice, state.moves, state.turn, state.phase, state.mover.reactor
    dice = partial(_draw_tray, ui, tray, state, choices, thrown, cost)
    ui.layer("tray", ui.rect, (rolled, decision, thrown, cost), dice)


def _icon(verb: Verb, seat: int, size: int) -> tuple[Surface, float]:
    """A tool's picture, and how far below the middle of its button it goes, in its own radii."""
    match verb:
        case Verb.WALK:
            return art.marble(Marble(seat), round(size * 1.55)), 0
        case Verb.EXALT:
            return art.marble(Marble(seat, exalted=True), round(size * 1.2)), 0.14
        case Verb.PLACE:
            return art.piece(f"boat-{seat}", size, 3), 0.3
        case Verb.SAIL:
            return art.piece(f"boat-{seat}", size, 2), 0.14
        case Verb.UNSINK:
            return art.piece(f"wreck-{seat}", size, 7), 0.3
        case Verb.BUILD:
            return art.tile(1, 0, round(size * 0.86)), -0.1
        case Verb.REACTOR:
            return art.piece(f"reactor-{seat}", size), 0.24
    return art.piece("dome", size), 0.4


def _draw_tool(
    ui: Frame, box: FRect, verb: Verb, state: GameState, choices: HexaltChoices | None, *, lit: bool
) -> None:
    tool, seat = TOOLS[verb], state.turn
    name, about = ("tool", verb), partial(_tool_tooltip, verb, state, choices)
    allowed = choices is not None and (lit or choices.lit(name))
    focused = ui.add(hotspot(choices, name, box, about, keys=(tool.key,)))
    if allowed:
        fill, edge = _SELECTED if lit else (ui.skin.solid, ui.skin.edge)
        ui.button_face(box, theme.mix(fill, theme.WHITE, 0.5 * focused), edge)
    elif lit:
        ui.plate(box, theme.mix(ui.skin.solid, theme.SEATS[seat], 0.3), theme.SEATS[seat])
    else:
        ui.panel(box, ui.skin.well, theme.mix(ui.skin.well, ui.skin.edge, 0.4), 7, 1.5)
    if focused:
        widgets.focus_ring(ui, box, 14)
    size, alpha = min(box.w * 0.34, 34), 1 if allowed or lit else 0.55
    middle = Vector2(box.centerx, box.y + box.h * 0.38)
    icon, drop = _icon(verb, seat, ui.px(size))
    ui.stamp(icon, middle + Vector2(0, drop * size), alpha)
    if verb is Verb.PLACE:
        ui.stamp(art.marble(Marble(seat), ui.px(size)), middle - (0, 0.36 * size), alpha)
    ink = theme.TEXT if allowed or lit else theme.FAINT
    ui.text(tool.label, _LABEL, (box.centerx, box.bottom - 20), ink, 0.5, box.w - 8)
    aside = ink if allowed else theme.MUTED
    if choices and ui.controls.device is not Device.TOUCH:
        ui.text(chr(tool.key).upper(), _CORNER, (box.x + 9, box.y + 16), aside)
    corner = Vector2(box.right - 9, box.y + 16)
    if tool.uranium:
        ui.stamp(art.uranium(ui.px(7)), corner - (6, 0))
        ui.text(str(tool.uranium), _CORNER, corner - (16, 0), aside, 1)
    elif verb is Verb.BUILD:
        ui.text(str(state.supply), _CORNER, corner, aside, 1)


def _tool_tooltip(verb: Verb, state: GameState, choices: HexaltChoices | None) -> Tooltip:
    tool = TOOLS[verb]
    if tool.uranium:
        title = _("{tool}: 1 move and {uranium} uranium").format(
            tool=tool.label, uranium=tool.uranium
        )
    else:
        title = (
            _("{tool}: 1 move a hex").format(tool=tool.label)
            if verb in (Verb.WALK, Verb.SAIL)
            else _("{tool}: 1 move").format(tool=tool.label)
        )
    lines = [(tool.help, theme.MUTED)]
    if verb is Verb.BUILD:
        lines.append(
            (
                ngettext(
                    "The supply has {count} tile.", "The supply has {count} tiles.", state.supply
                ).format(count=state.supply),
                theme.MUTED,
            )
        )
    if choices and not choices.lit(("tool", verb)):
        lines.append((choices.refusal(("tool", verb)), theme.WARNING))
    return Tooltip(title, lines)


def _dice_tooltip(state: GameState) -> Tooltip:
    if state.phase is Phase.LAUNCH:
        return tooltip(
            _("The dice"), _("One is the range of the launch, and the other is the moves.")
        )
    rule = _("The dice add up to the moves. With a reactor, a 1 makes uranium instead.")
    return tooltip(
        ngettext("{count} move left", "{count} moves left", state.moves).format(count=state.moves)
        if state.dice
        else _("The dice"),
        rule,
    )


def _draw_tray(
    ui: Frame,
    tray: FRect,
    state: GameState,
    choices: HexaltChoices | None,
    thrown: float,
    cost: int,
) -> None:
    colour = theme.SEATS[state.turn]
    ui.panel(tray, _FELT, ui.skin.edge, 10, 4)
    ui.add(Hotspot("dice", tray, tooltip=partial(_dice_tooltip, state), tab_stop=False))
    if not state.dice:
        for side in (-1, 1):
            socket = FRect(0, 0, 62, 62).move_to(center=(tray.centerx + side * 46, tray.centery))
            ui.panel(socket, theme.mix(_FELT, theme.BLACK, 0.25), CLEAR, 14)
    aiming = choices if state.phase is Phase.LAUNCH else None
    for index, face in enumerate(state.dice):
        at = Vector2(tray.centerx + (index - 0.5) * 92, tray.y + tray.h * 0.42)
        box = FRect(0, 0, 84, 72).move_to(center=at)
        if thrown == 1 and face == 1 and state.mover.reactor != NOWHERE:
            ui.glow(at, 76, art.RADIANCE)
        if aiming:
            then = ngettext(
                "You then have {count} move.",
                "You then have {count} moves.",
                launch.moves_after(state, face),
            ).format(count=launch.moves_after(state, face))
            about = partial(tooltip, _("Range {face}").format(face=face), then)
            chosen = aiming.selection.die == face
            if ui.add(hotspot(aiming, ("die", index), box, about)) or chosen:
                ui.panel(box, CLEAR, theme.GOLD if chosen else theme.WHITE, 14, 3)
        t = span(thrown, 0.05 * index, 0.95 + 0.05 * index)
        draw_die(ui, face, at, DIE, t, (-9 + index, -3 - 2.5 * index))
    if aiming:
        with ui.styled(theme.DEFAULT_SKIN):  # The tray is dark.
            ui.text(_("Range"), _CORNER, (tray.centerx, tray.bottom - 15), theme.GOLD, 0.5)
    moves = state.moves if thrown > 0.85 else 0
    for move in range(moves):
        dot = tray.centerx + (move - (moves - 1) / 2) * 16, tray.bottom - 15
        if move < moves - cost:
            ui.disc(dot, 6, colour)
        else:  # The click that is being previewed would spend it.
            ui.disc(dot, 6, CLEAR, theme.GOLD, 2)
