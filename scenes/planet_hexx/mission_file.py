"""The mission file: an orange hex with a socket on each edge, and the upload checklist."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from rules.core.errors import listed
from rules.core.hexes import ROOT_3
from rules.core.language import _
from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import EDGES, HIDDEN, UPLOAD_COST, HexType
from rules.planet_hexx.state import GameState
from rules.planet_hexx.uploading import checklist, story
from scenes.core.choices import Commands
from scenes.core.render_state import RenderState
from scenes.planet_hexx import comic, faces, palette, words
from scenes.planet_hexx.choices import HexxChoices
from sprites import shapes

RADIUS = 34
_MOST_NAMED = 2
"""The most types that the checklist has room to name."""
_CHECK = theme.SMALL._replace(growth=0.2)
_CAPTION = theme.Style(theme.LABEL.font, 16, 0.3)
HEIGHT = 3 * ROOT_3 * RADIUS + 26
_FILE_WIDTH = 5 * RADIUS + 26

Check = tuple[bool | None, str]
"""Whether a condition is met, or None if that is secret, and its text."""


def centre(rect: FRect) -> Vector2:
    return Vector2(rect.x + _FILE_WIDTH / 2, rect.centery - 1)


def socket(middle: Vector2, edge: int, radius: float = RADIUS) -> Vector2:
    """The centre of an edge's socket. They run clockwise from the top, in the story's order."""
    return middle + Vector2(0, -(ROOT_3 + 0.04) * radius).rotate(60 * edge)


def draw_socket(ui: Canvas, kind: HexType, at: Vector2, radius: float) -> None:
    edge = theme.mix(palette.SKIN.well, palette.TYPES[kind], 0.6)
    ui.stamp(shapes.hexagon(ui.px(radius * 0.93), palette.SKIN.well, edge, ui.px(1.5)), at)
    comic.mark(ui, kind, at, radius * 1.2)


def draw_edge(
    ui: Frame,
    state: GameState,
    seat: int,
    edge: int,
    at: Vector2,
    radius: float,
    place: Hashable,
    panel: FRect,
) -> Hotspot:
    """Draw one edge of a file and return its hotspot, whose name includes `place`."""
    kind, card = state.players[seat].edges[edge], state.players[seat].uploads[edge]
    box = FRect(0, 0, 1.6 * radius, ROOT_3 * radius).move_to(center=at)
    if card is None:
        draw_socket(ui, kind, at, radius)
        about = partial(
            _story_tooltip, state, seat, panel, _("This edge takes {hex}").format(hex=kind.one_hex)
        )
        return Hotspot(("edge", place), box, tooltip=about, tab_stop=False)
    ui.stamp(faces.thumbnail(state.card(card), ui.px(radius)), at)
    tick = at + Vector2(0.52, 0.56) * radius
    ui.disc(tick, 5 + radius / 7, theme.GOOD, palette.INK, 2)
    ui.icon("tick", tick, 6 + radius / 6, palette.INK)
    about = partial(
        _story_tooltip, state, seat, panel, _("Uploaded: {card}").format(card=state.card(card).name)
    )
    return Hotspot(("filed", card, place), box, tooltip=about, previews=True, tab_stop=False)


def draw(
    ui: Frame,
    rect: FRect,
    render: RenderState[HexxView],
    seat: int,
    choices: HexxChoices | None,
    commands: Commands,
) -> None:
    state, held = render.counted.state, choices.held.card if choices and choices.held else None
    title = render.voice.say(seat, _("Your mission file"), _("{name}’s mission file")).upper()
    checks = _checks(state, seat, held)
    player = state.players[seat]
    inert = [card is not None and card not in player.hand for card in player.uploads]
    key = title, player.edges, player.uploads, checks, inert
    paint = partial(_draw_panel, ui, rect, state, seat, title, checks, commands)
    ui.layer("file", rect, key, paint)
    if choices and held is not None and (edge := checklist(state, seat, held).edge) is not None:
        at, upload = socket(centre(rect), edge), Action(Verb.UPLOAD, held)
        ring = shapes.hexagon(ui.px(RADIUS), (255, 221, 46, 50), palette.YELLOW, ui.px(4))
        ui.stamp(ring, at, 0.5 + 0.5 * ui.pulse(5) if upload in choices.legal else 0.35)
        box = FRect(0, 0, 1.6 * RADIUS, ROOT_3 * RADIUS).move_to(center=at)
        press, about = partial(choices.press, upload), tooltip(_("Upload it here"), edge=theme.GOLD)
        if upload not in choices.legal:
            about = tooltip(_("Not yet"), choices.view.refusal(upload), edge=theme.WARNING)
        ui.add(Hotspot("socket", box, press, lambda: about, previews=True, tab_stop=False))


def _story_tooltip(state: GameState, seat: int, panel: FRect, title: str) -> Tooltip:
    lines = [_("“{quotation}”").format(quotation=story(state, seat))]
    if needs := state.players[seat].needs:
        lines.insert(0, _("The file still needs {types}.").format(types=words.needed(needs)))
    return tooltip(title, *lines, edge=palette.ORANGE)._replace(beside=panel)


def _checks(state: GameState, seat: int, held: int | None) -> list[Check]:
    """The checklist for the hex that is picked up, or else for the likeliest in the hand."""
    player = state.players[seat]
    if player.uploaded == EDGES:
        return []
    cards = [held] if held is not None else [card for card in player.hand if card != HIDDEN]
    needs, designs = player.needs, state.pack.cards
    fitting = [card for card in cards if designs[card].type in needs]
    best = min(fitting or cards, key=lambda card: designs[card].upload_cost, default=None)
    cost, fits = UPLOAD_COST if best is None else checklist(state, seat, best).cost, bool(fitting)
    edge = _("A hex that fits an empty edge")
    if 0 < len({*needs}) <= _MOST_NAMED:
        types = listed((kind.label for kind in dict.fromkeys(needs)), "or")
        edge = _("A hex of type {types}").format(types=types)
    if held is not None:
        edge = _("An empty {type} edge").format(type=state.card(held).type.label)
    return [
        (not state.design(player.ship).is_planet, _("Ship on a Space hex")),
        (
            player.data >= cost,
            _("{cost} data to spend ({held} in store)").format(cost=cost, held=player.data),
        ),
        (None if HIDDEN in player.hand and not fits else fits, edge),
    ]


def _draw_panel(
    ui: Frame,
    rect: FRect,
    state: GameState,
    seat: int,
    title: str,
    checks: list[Check],
    commands: Commands,
) -> None:
    player, middle = state.players[seat], centre(rect)
    ui.plate(rect)
    sockets = FRect(0, 0, 5.2 * RADIUS, HEIGHT - 20).move_to(center=middle)
    ui.add(Hotspot("file", sockets, focusable=False))
    rows = FRect(rect.x + _FILE_WIDTH, rect.y + 62, rect.w - _FILE_WIDTH - 14, rect.h - 72)
    about = tooltip(
        _("What an upload takes"), _("With all three ticked, choose the hex and press Upload.")
    )
    headed = rows.union(rows.move(0, -20))
    ui.add(Hotspot("checklist", headed, tooltip=lambda: about, tab_stop=False))
    ui.text(title, theme.LABEL, (rows.x, rect.y + 25), theme.MUTED, room=rows.w)
    if checks:
        ui.text(_("TO UPLOAD"), _CAPTION, (rows.x, rows.y - 10), palette.ORANGE)
    ui.glow(middle, HEIGHT / 2, palette.ORANGE, 0.8)
    ui.sprite("planet_hexx/file.png", middle, RADIUS * 2.1)
    comic.letter(ui, f"{player.uploaded}/{EDGES}", middle, 28, theme.WHITE)
    if player.mission:
        told = partial(_story_tooltip, state, seat, rect, player.mission.name)
        box = FRect(0, 0, 1.5 * RADIUS, 1.5 * RADIUS).move_to(center=middle)
        ui.add(Hotspot("story", box, tooltip=told, tab_stop=False))
    else:
        for edge in range(EDGES):
            ui.stamp(faces.outline(ui.px(RADIUS), ui.skin.edge), socket(middle, edge))
    for edge, card in enumerate(player.uploads[: len(player.edges)]):
        spot = draw_edge(ui, state, seat, edge, socket(middle, edge), RADIUS, edge, rect)
        if card is not None and card not in player.hand:  # The refusal says that it is out of play.
            spot = replace(spot, press=partial(commands.attempt, Action(Verb.EVENT, card)))
        ui.add(spot)
    for row, (done, text) in enumerate(checks):
        box = FRect(rows.x + 26, rows.y + row * rows.h / 3, rows.w - 26, rows.h / 3)
        mark, colour = (rows.x + 9, box.centery), theme.GOOD if done else theme.WARNING
        if done is None:
            ui.text("?", theme.STRONG, mark, theme.MUTED, 0.5)
        else:
            ui.icon("tick" if done else "close", mark, 17, colour)
        style = ui.shrunk(text, _CHECK, box.inflate(0, 3).size)
        top = box.centery - ui.paragraph_height(text, style, box.w) / 2
        ui.paragraph(text, style, (box.x, top), box.w, theme.TEXT if done else theme.MUTED)
