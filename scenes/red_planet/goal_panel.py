"""The panel with the round track, the production forecast and the viewer's secret cards."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, Tooltip, tooltip
from rules.core.events import NOBODY, plural
from rules.red_planet import goals, scoring
from rules.red_planet.pack import Card, Mission, Resource
from rules.red_planet.state import PRODUCTIONS, RECOVERY_ROUND, ROUNDS, GameState, Phase
from scenes.core.choices import hotspot
from scenes.red_planet import tooltips, words
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import BRASS, PARCHMENT, SEPIA, SOOT
from sprites.shapes import CLEAR, EMBLEMS

_PAD = 16
_TRACK, _FORECAST = 58, 68
_SHARE = 46
_DUE = theme.Style("Exo2-Bold", 20, 0)
_PIP = theme.Style("Exo2-Bold", 18, 0.2)
_TRACK_TOOLTIP = tooltip(
    "The rounds",
    *(f"After round {r}, each zone pays {plural(n, 'token')}." for r, n in PRODUCTIONS.items()),
    f"Spent characters come back after round {RECOVERY_ROUND}.",
)


class _Goal(NamedTuple):
    name: Hashable
    picture: str
    title: str
    status: str
    share: float
    about: Callable[[], Tooltip]
    text: str = ""
    progress: goals.Progress | None = None
    """The numbers in its tooltip, which may change while its status stays the same."""


def draw(ctx: DrawContext, room: FRect) -> float:
    ui, view = ctx.ui, ctx.render.counted
    rows = [*_secrets(view.state, view.seat), _monopoly(view.state, view.seat)]
    head, step = ui.grown(40, 0.5), ui.grown(60, 0.6)
    step = min(step, max(room.h * 0.36 / len(rows), FINGERTIP))
    # The mission's text is shown if there is room.
    text = rows[0].text if len(rows) * ui.text_scale <= 3 else ""
    extra = ui.paragraph_height(text, theme.SMALL, room.w - 2 * _PAD) + 6 * bool(text)
    mining = view.state.phase not in (Phase.SETUP, Phase.SCORING, Phase.OVER)
    outlook = ui.grown(_FORECAST, 0.4) * mining
    rect = FRect(room.topleft, (room.w, head + _TRACK + outlook + len(rows) * step + extra + 12))

    def panel() -> None:
        ui.panel(rect)
        title = _heading(view.state, ctx.forecast.round)
        at = rect.x + _PAD, rect.y + head / 2 + 2
        ui.text(title, theme.LABEL, at, SEPIA, room=rect.w - 2 * _PAD)
        box = FRect(rect.x + _PAD, rect.y + head, rect.w - 2 * _PAD, _TRACK)
        _draw_track(ui, box, view.state)
        box = FRect(box.bottomleft, (box.w, outlook))
        if mining:
            _draw_forecast(ctx, box)
        box = FRect(box.bottomleft, (box.w, step))
        ui.add(Hotspot("mission", FRect(box.topleft, (box.w, step + extra - 8)), focusable=False))
        for goal in rows:
            _draw_goal(ctx, box, goal, rect.bottom)
            box = box.move(0, step)
            if goal is rows[0] and text:
                ui.paragraph(text, theme.SMALL, box.topleft, box.w, SEPIA)
                box = box.move(0, extra)

    standing = [(goal.name, goal.status, goal.share, goal.progress) for goal in rows]
    over = mining, view.state.phase is Phase.OVER
    ui.layer(
        "agenda", rect, (standing, ctx.forecast, view.seat, view.round, over, ctx.choices), panel
    )
    return rect.h


def _heading(state: GameState, due: int) -> str:
    if state.phase in (Phase.SCORING, Phase.OVER):
        return "FINAL SCORING"
    return f"PRODUCTION AFTER {'THIS ROUND' if state.round == due else f'ROUND {due}'}"


def _draw_track(ui: Frame, box: FRect, state: GameState) -> None:
    ui.add(
        Hotspot(
            "rounds", box.inflate(0, -6).move(0, -5), tooltip=lambda: _TRACK_TOOLTIP, tab_stop=False
        )
    )
    y, reached = box.y + 15, state.round + (state.phase is Phase.OVER)
    ui.panel(FRect(box.x + 10, y - 2, box.w - 20, 4), ui.skin.edge, CLEAR, 2)
    for number, cell in enumerate(widgets.columns(box, ROUNDS, 0), 1):
        at, pays = (cell.centerx, y), PRODUCTIONS.get(number, 0)
        fill, ink = ui.skin.raised, PARCHMENT
        if number <= reached:
            fill, ink = (theme.GOLD, SOOT) if number == reached else (ui.skin.well, SEPIA)
        ui.disc(at, 14, fill, theme.GOLD if pays else ui.skin.edge, 2 if pays else 1)
        ui.text(str(number), _PIP, (at[0], y - 1), ink, 0.5)
        if pays:
            ui.text(f"×{pays}", _PIP, (at[0], y + 26), theme.GOLD, 0.5)


def _draw_forecast(ctx: DrawContext, box: FRect) -> None:
    """Scores change only at productions, so between them this bar shows who is doing well."""
    ui, due = ctx.ui, ctx.forecast
    about = partial(tooltips.forecast_tooltip, ctx.render.voice, due)
    ui.add(Hotspot("forecast", box.inflate(0, -8).move(0, -5), tooltip=about, tab_stop=False))
    title = f"{'Points' if due.in_points else 'Tokens'} due, as things stand"
    ui.text(title, theme.SMALL, (box.x, box.y + box.h * 0.17), SEPIA, room=box.w)
    # Each seat gets room for its number, and a share of the rest in proportion to its amount.
    bar = FRect(box.x, box.y + box.h * 0.4, 0, 28)
    spare, total = box.w + 2 - _SHARE * len(due.amounts), sum(due.amounts)
    for seat, amount in enumerate(due.amounts):
        share = ui.tween(("due", seat), amount / total if total else 1 / len(due.amounts), 12)
        bar = FRect(bar.right + 2 * bool(seat), bar.y, _SHARE - 2 + spare * share, bar.h)
        fill, ink = (theme.SEATS[seat], SOOT) if amount else (ui.skin.well, theme.SEATS[seat])
        ui.panel(bar, fill, CLEAR, 6)
        x = bar.centerx - ui.measure(str(amount), _DUE) / 2 + 8
        ui.icon(EMBLEMS[seat], (x - 9, bar.centery), 13, ink)
        ui.text(str(amount), _DUE, (x, bar.centery - 1), ink)


def _draw_goal(ctx: DrawContext, box: FRect, goal: _Goal, foot: float) -> None:
    """The tooltip goes below the panel, so that it does not hide the zones that the card names."""
    ui = ctx.ui
    choices = None if goal.name == "monopoly" else ctx.choices
    under = FRect(ui.rect.right, foot + ui.grown(100), 1, 1)

    def about() -> Tooltip:
        return goal.about()._replace(beside=under)

    pointed = ui.add(hotspot(choices, goal.name, box, about))
    if choices and choices.lit(goal.name):
        ui.panel(box.inflate(12, 0), theme.faded(theme.GOLD, 40), theme.GOLD, 10, 2)
    art = FRect(box.x, box.y + 4, 72, box.h - 8)
    ui.picture(goal.picture, art, 7)
    ui.panel(art, CLEAR, theme.WHITE if pointed else BRASS, 7, 1.5)
    x, room = art.right + 10, box.w - art.w - 10
    colour = theme.GOOD if goal.share >= 1 else SEPIA
    ui.text(goal.title, theme.STRONG, (x, box.y + box.h * 0.24), PARCHMENT, room=room)
    ui.text(goal.status, theme.SMALL, (x, box.y + box.h * 0.62), colour, room=room)
    bar = FRect(x, art.bottom - 4, room, 4)
    ui.panel(bar, ui.skin.raised, CLEAR, 2)
    if goal.share:
        ui.panel(FRect(bar.topleft, (room * min(goal.share, 1), 4)), colour, CLEAR, 2)


def _secrets(state: GameState, seat: int) -> list[_Goal]:
    if seat == NOBODY:
        return []
    player, rows = state.players[seat], []
    for card in (*(card for card, _ in player.scored), *player.cards):
        face, status, share = state.board.cards[card], "Action: use it once", 0.0
        if made := goals.progress(state, seat, card):
            status, share = _status(face, made), made.have / made.need
        about = partial(tooltips.event_tooltip, state, seat, card)
        name, picture = ("event", card), words.card_picture(face)
        rows.append(_Goal(name, picture, face.name, status, share, about, face.text, made))
    return rows


def _status(card: Card, made: goals.Progress) -> str:
    if not isinstance(card, Mission):
        return f"Now worth {plural(made.points, 'point')}"
    standing = "Met" if made.met else f"{made.have} of {made.need}"
    if card.need == "most" and not made.met:
        standing = f"Need {made.need - made.have} more"
    return f"{standing} · {plural(card.points, 'point')}"


def _monopoly(state: GameState, seat: int) -> _Goal:
    ice = [player.tokens[Resource.ICE] for player in state.players]
    status, share = f"Most ice · {scoring.ICE_MONOPOLY} points", 0.0
    if seat != NOBODY and max(ice):
        leaders, each = scoring.monopoly(state)
        worth = each if seat in leaders else scoring.ICE_MONOPOLY
        standing = f"Need {max(ice) - ice[seat]} more"
        if seat in leaders:
            standing = "Shared" if len(leaders) > 1 else "Yours so far"
        status = f"{standing} · {plural(worth, 'point')}"
        share = ice[seat] / max(ice)
    about = partial(tooltip, words.MONOPOLY, words.MONOPOLY_TEXT)
    return _Goal("monopoly", words.MONOPOLY_PICTURE, words.MONOPOLY, status, share, about)
