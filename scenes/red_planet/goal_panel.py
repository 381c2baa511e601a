"""The panel with the round track, the production forecast and the viewer's secret cards."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, Tooltip, tooltip
from rules.core.events import NOBODY
from rules.core.language import _, ngettext, shown
from rules.red_planet import goals, scoring
from rules.red_planet.pack import Mission, Resource
from rules.red_planet.state import PRODUCTIONS, ROUNDS, GameState, Phase
from scenes.core.choices import hotspot
from scenes.red_planet import needs, tooltips, words
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import BRASS, PARCHMENT, SEPIA, SOOT
from sprites.shapes import CLEAR, EMBLEMS

LEAST_HEIGHT = 232
_PAD = 18
_TRACK, _FORECAST = 50, 58
_SHARE, _BAR = 46, 26
_ART = 62
_DUE = theme.Style("Exo2-Bold", 20, 0)
_TIGHT = theme.STRONG._replace(growth=0.2), theme.SMALL._replace(growth=0.2)
"""The styles of a row that is too low for enlarged text."""
_PIP = theme.Style("Exo2-Bold", 18, 0.2)


class _Goal(NamedTuple):
    name: Hashable
    picture: str
    title: str
    points: int
    """What it is worth once it is met, or 0 if that varies."""
    statuses: tuple[str, ...]
    """The same thing in fewer and fewer words. The first that fits is shown."""
    share: float
    about: Callable[[], Tooltip]
    text: str = ""


def draw(ctx: DrawContext, room: FRect) -> float:
    ui, view = ctx.ui, ctx.render.counted
    rows = [*_secrets(view.state, view.viewer), _monopoly(view.state, view.viewer)]
    head, width = ui.grown(38, 0.3), room.w - 2 * _PAD
    mining = view.state.phase not in (Phase.SETUP, Phase.SCORING, Phase.OVER)
    outlook = ui.grown(_FORECAST, 0.3) * mining
    free = room.h - head - _TRACK - outlook - 12
    # Short of room, the cards go two to a row, and the forecast loses its caption.
    across = 1 if len(rows) * FINGERTIP <= free else 2
    lines = ceil(len(rows) / across)
    if mining and lines * FINGERTIP > free:
        free, outlook = free + outlook - _BAR - 6, _BAR + 6
    step = min(ui.grown(58, 0.6), max(free / lines, FINGERTIP))
    # If there is room, the mission's text goes under it, or else what its row had to shorten.
    text, fullest = shown(rows[0].text), rows[0].statuses[0]
    if _status(ui, rows[0], width - _ART - 10) != fullest:
        text = f"{fullest}."
    extra = ui.paragraph_height(text, theme.SMALL, width) + 6 * bool(text)
    if across > 1 or lines * step + extra > free:
        text, extra = "", 0
    rect = room.move_to(h=head + _TRACK + outlook + lines * step + extra + 12)

    def panel() -> None:
        ui.plate(rect)
        title = _heading(view.state, ctx.forecast.round)
        ui.text(title, theme.LABEL, (rect.x + _PAD, rect.y + head / 2 + 4), SEPIA, room=width)
        box = FRect(rect.x + _PAD, rect.y + head, width, _TRACK)
        _draw_track(ui, box, view.state)
        box = FRect(box.bottomleft, (box.w, outlook))
        if mining:
            _draw_forecast(ctx, box)
        cells = widgets.columns(FRect(box.bottomleft, (box.w, step)), across, 16)
        ui.add(Hotspot("mission", cells[0].move_to(h=step + extra - 8), focusable=False))
        for index, goal in enumerate(rows):
            box = cells[index % across].move(0, index // across * step + extra * bool(index))
            _draw_goal(ctx, box, goal, rect.bottom, pictured=across == 1)
        ui.paragraph(text, theme.SMALL, cells[0].bottomleft, width, SEPIA)

    standing = [(goal.name, goal.points, goal.statuses, goal.share) for goal in rows]
    over = mining, view.state.phase is Phase.OVER
    key = standing, ctx.forecast, view.viewer, view.round, over, ctx.choices
    with ui.unhurried():
        ui.layer("agenda", rect, key, panel)
    return rect.h


def _heading(state: GameState, due: int) -> str:
    if state.phase in (Phase.SCORING, Phase.OVER):
        return _("FINAL SCORING")
    return (
        _("PRODUCTION AFTER THIS ROUND")
        if state.round == due
        else _("PRODUCTION AFTER ROUND {due}").format(due=due)
    )


def _draw_track(ui: Frame, box: FRect, state: GameState) -> None:
    ui.add(
        Hotspot(
            "rounds",
            box.inflate(0, -6).move(0, -5),
            tooltip=partial(tooltips.track_tooltip, state.board),
            tab_stop=False,
        )
    )
    y, reached = box.y + 14, state.round + (state.phase is Phase.OVER)
    ui.panel(FRect(box.x + 10, y - 2, box.w - 20, 4), ui.skin.edge, CLEAR, 2)
    for number, cell in enumerate(widgets.columns(box, ROUNDS, 0), 1):
        at, pays = (cell.centerx, y), PRODUCTIONS.get(number, 0)
        fill, ink = ui.skin.raised, PARCHMENT
        if number <= reached:
            fill, ink = (theme.GOLD, SOOT) if number == reached else (ui.skin.well, SEPIA)
        ui.disc(at, 14, fill, theme.GOLD if pays else ui.skin.edge, 2 if pays else 1)
        ui.text(str(number), _PIP, (at[0], y - 1), ink, 0.5)
        if pays:
            ui.text(f"×{pays}", _PIP, (at[0], y + 25), theme.GOLD, 0.5)


def _draw_forecast(ctx: DrawContext, box: FRect) -> None:
    """Scores change only at productions, so between them this bar shows who is doing well."""
    ui, due = ctx.ui, ctx.forecast
    about = partial(tooltips.forecast_tooltip, ctx.render.view.state.board, ctx.render.voice, due)
    ui.add(Hotspot("forecast", box.inflate(0, -4).move(0, -2), tooltip=about, tab_stop=False))
    title = _("Points due, as things stand") if due.in_points else _("Tokens due, as things stand")
    if box.h >= _FORECAST:
        ui.text(title, theme.SMALL, (box.x, box.y + box.h * 0.2), SEPIA, room=box.w)
    # Each seat gets room for its number, and a share of the rest in proportion to its amount.
    bar = FRect(box.x, box.bottom - _BAR - 4, 0, _BAR)
    spare, total = box.w + 2 - _SHARE * len(due.amounts), sum(due.amounts)
    for seat, amount in enumerate(due.amounts):
        share = ui.tween(("due", seat), amount / total if total else 1 / len(due.amounts), 12)
        bar = FRect(bar.right + 2 * bool(seat), bar.y, _SHARE - 2 + spare * share, bar.h)
        fill, ink = (theme.SEATS[seat], SOOT) if amount else (ui.skin.well, theme.SEATS[seat])
        ui.panel(bar, fill, CLEAR, 6)
        x = bar.centerx - ui.measure(str(amount), _DUE) / 2 + 8
        ui.icon(EMBLEMS[seat], (x - 9, bar.centery), 13, ink)
        ui.text(str(amount), _DUE, (x, bar.centery - 1), ink)


def _draw_goal(ctx: DrawContext, box: FRect, goal: _Goal, foot: float, *, pictured: bool) -> None:
    """The tooltip goes below the panel, so that it does not hide the zones that the card names."""
    ui = ctx.ui
    choices = None if goal.name == "monopoly" else ctx.choices
    under = FRect(ui.rect.right, foot + ui.grown(100), 1, 1)

    def about() -> Tooltip:
        return goal.about()._replace(beside=under)

    pointed = ui.add(hotspot(choices, goal.name, box, about))
    if choices and choices.lit(goal.name):
        ui.panel(box.inflate(12, 0), theme.faded(theme.GOLD, 40), theme.GOLD, 10, 2)
    art = FRect(box.x, box.y + 4, _ART, box.h - 8)
    if pictured:
        ui.picture(goal.picture, art, 7)
        ui.panel(art, CLEAR, theme.WHITE if pointed else BRASS, 7, 1.5)
    x = art.right + 10 if pictured else box.x
    room = box.right - x
    colour = theme.GOOD if goal.share >= 1 else SEPIA
    y, worth = (
        box.y + box.h * 0.24,
        _("{points} pts").format(points=goal.points) * bool(goal.points),
    )
    worth = worth if pictured else str(goal.points or "")
    taken = ui.text(worth, theme.LABEL, (box.right, y), theme.GOLD, 1)
    strong, small = (theme.STRONG, theme.SMALL) if box.h >= ui.grown(FINGERTIP, 0.8) else _TIGHT
    ui.text(goal.title, strong, (x, y), PARCHMENT, room=room - taken - 6)
    ui.text(_status(ui, goal, room, small), small, (x, box.y + box.h * 0.62), colour, room=room)
    bar = FRect(x, art.bottom - 4, room, 4)
    ui.panel(bar, ui.skin.raised, CLEAR, 2)
    if goal.share:
        ui.panel(FRect(bar.topleft, (room * min(goal.share, 1), 4)), colour, CLEAR, 2)


def _status(ui: Frame, goal: _Goal, width: float, style: theme.Style = theme.SMALL) -> str:
    room = width / 0.92  # Text shrinks a little to fit.
    fitting = (text for text in goal.statuses if ui.measure(text, style) <= room)
    return next(fitting, goal.statuses[-1])


def _secrets(state: GameState, seat: int) -> list[_Goal]:
    if seat == NOBODY:
        return []
    player = state.players[seat]
    return [_secret(state, seat, c) for c in (*(c for c, _ in player.scored), *player.cards)]


def _secret(state: GameState, seat: int, card: int) -> _Goal:
    face, made = state.board.cards[card], goals.progress(state, seat, card)
    statuses: tuple[str, ...] = (_("Action: use it once"),)
    if need := needs.need(state, seat, card):
        statuses = tuple(_("Needs {need}").format(need=words) for words in need)
    elif isinstance(face, Mission):
        statuses = (_("Met, as things stand"),)
    elif made:
        statuses = (
            ngettext("Now worth {count} point", "Now worth {count} points", made.points).format(
                count=made.points
            ),
        )
    return _Goal(
        ("event", card),
        words.card_picture(face),
        face.name,
        face.points if isinstance(face, Mission) else 0,
        statuses,
        made.have / made.need if made else 0,
        partial(tooltips.event_tooltip, state, seat, card),
        face.text,
    )


def _monopoly(state: GameState, seat: int) -> _Goal:
    ice = [player.tokens[Resource.ICE] for player in state.players]
    status, share, worth = _("Most ice at the end"), 0.0, scoring.ICE_MONOPOLY
    if seat != NOBODY and max(ice):
        leaders, each = scoring.monopoly(state)
        short, share = max(ice) - ice[seat], ice[seat] / max(ice)
        status = ngettext("Needs {count} more ice to tie", "Needs {count} more ice to tie", short)
        status = status.format(count=short)
        if seat in leaders:
            status, worth = _("Shared so far") if len(leaders) > 1 else _("Yours so far"), each
    about = partial(tooltip, words.MONOPOLY, words.MONOPOLY_TEXT)
    return _Goal("monopoly", words.MONOPOLY_PICTURE, words.MONOPOLY, worth, (status,), share, about)
