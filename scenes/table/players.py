"""The players' panels, at the top of the column."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.rivals.cast import Mood
from engine.ui import prose, theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from engine.ui.tween import there_and_back
from rules.core.contract import AnyView
from rules.core.events import NOBODY
from rules.core.language import _, shown
from scenes.common.portraits import draw_player, preload_faces
from scenes.common.wording import level_name
from scenes.core.game_table import AnyGameTable
from scenes.core.layout import SPACING, Layout
from scenes.core.render_state import RenderState
from sprites import shapes

_FACE, SCORE_WIDTH = 84, 80
"""The widths of the portrait at the left of a panel, and of the score at its right."""
_RADIUS = 32
_FOOT = 7
_UNIT = theme.LABEL._replace(growth=0.2)
_LEAST = theme.Style(theme.SMALL.font, 16, 0)


class _Score(NamedTuple):
    public: int
    sources: dict[str, int]
    """The points by source, including those that only the viewer knows."""
    leads: bool


class Fit(NamedTuple):
    detail: int
    text_scale: float


def measure(
    ui: Frame, layout: Layout, table: AnyGameTable, render: RenderState[AnyView], keep: float = 0
) -> Fit:
    """Place the panels at the fullest detail that leaves `keep` units, and the game's own room.

    If even the most compact is too tall, enlarged text is made smaller in these panels.
    """
    seats = range(len(render.seats) + len(table.neutrals(render)))
    room = layout.panels.h - keep - ui.grown(table.coming_height, 0.2) - SPACING * len(seats)
    fits = [Fit(detail, ui.text_scale) for detail in range(table.seat_details)]
    fits += [fits[-1]._replace(text_scale=less) for less in (1.25, 1) if less < ui.text_scale]
    for fit in fits:
        with ui.styled(text_scale=fit.text_scale):
            head = _head(ui)
            bodies = [table.seat_height(ui, render, seat, fit.detail) for seat in seats]
        if sum(bodies) + (head + _FOOT) * len(seats) <= room:
            break
    for body in bodies:
        rect = layout.take_head(max(head + body + _FOOT, 2 * _RADIUS + 12))
        layout.seats.append(rect)
        layout.holdings.append(
            FRect(rect.x + _FACE, rect.y + head, rect.w - _FACE - SCORE_WIDTH, body)
        )
    return fit


def draw(
    ui: Frame,
    layout: Layout,
    table: AnyGameTable,
    render: RenderState[AnyView],
    fit: Fit,
    unit: str,
) -> None:
    breakdown = render.counted.breakdown()
    scores = render.counted.scores()
    active = _active(table, render)

    def panel(seat: int, rect: FRect, score: _Score | None) -> None:
        colour = theme.SEATS[seat]
        tint = (0.2 if ui.skin.paper else 0.05) + 0.05 * (seat == active)
        ui.plate(rect, theme.mix(ui.skin.solid, colour, tint), colour if seat == active else None)
        body = layout.holdings[seat]
        head = FRect(body.x, rect.y + 5, body.w, body.y - rect.y - 5)
        with ui.styled(text_scale=fit.text_scale):
            if score:
                box = FRect(body.right + 4, rect.y, SCORE_WIDTH - 13, rect.h)
                head.w -= _draw_score(ui, box, head, seat, score, unit)
            _draw_name(ui, head, table, render, seat)
            table.draw_seat(ui, body, render, seat, fit.detail)

    for seat, rect in enumerate(layout.seats):
        # An unlit halo is made too, because the frame in which a turn begins has enough to do.
        ui.halo(rect, theme.SEATS[seat], 14, ui.tween(("active", seat), seat == active))
        score = None
        if seat < len(scores):
            points = {source: numbers[seat] for source, numbers in breakdown.items()}
            score = _Score(scores[seat], points, scores[seat] == max(scores) > min(scores))
        if (key := table.seat_key(render, seat)) is not None:
            who = render.seats, render.view.viewer, table.seat_title(render.view, seat)
            key = key, who, score, seat == active, fit
        with ui.unhurried():
            ui.layer(("seat", seat), rect, key, partial(panel, seat, rect, score))


def draw_faces(
    ui: Frame,
    layout: Layout,
    table: AnyGameTable,
    render: RenderState[AnyView],
    moods: Mapping[int, Mood],
) -> None:
    """Faces change more often than panels do, so they are drawn over the cached panels."""
    active = _active(table, render)
    preload_faces(ui, render.seats, _RADIUS)
    for seat, rect in enumerate(layout.seats):
        centre = rect.x + _RADIUS + 8, min(rect.centery, rect.y + 52)
        if seat == active:
            for size, ink in ((28, theme.INK), (20, theme.SEATS[seat])):
                ui.icon("play", (rect.x - 2, centre[1]), size, ink)
        if seat >= len(render.seats):
            ui.badge(seat, centre, 24)
            continue
        mood, zoom = Mood.THINKING if seat == active else Mood.CALM, 1.0
        if seat in moods:
            mood = moods[seat]
            zoom += round(0.3 * there_and_back(ui.tween(("mood", seat, mood), 1, 7, start=0)), 2)
        draw_player(ui, render.seats, seat, centre, _RADIUS, mood, zoom=zoom)


def _active(table: AnyGameTable, render: RenderState[AnyView]) -> int:
    if render.event:
        return render.event.seat
    return table.mover(render.view) if render.current else NOBODY


def _head(ui: Frame) -> float:
    return ui.grown(31, 0.6)


def _draw_score(ui: Frame, box: FRect, head: FRect, seat: int, score: _Score, unit: str) -> float:
    """Draw a score in its box, and its marks at the end of the head. Return their width."""
    shown = round(ui.tween(("score", seat), score.public, 9))
    x, y = box.centerx, min(box.centery, box.y + 52)
    ui.text(prose.signed(shown), theme.NUMBER, (x, y - 12), theme.GOLD, 0.5, box.w)
    ui.text(unit, _UNIT, (x, y + 19), theme.MUTED, 0.5, box.w)
    taken = 0.0
    if score.leads:
        for size, ink in ((28, theme.INK), (22, theme.GOLD)):
            ui.stamp(shapes.icon("crown", ui.px(size), ink), (head.right - 12, head.centery + 1))
        taken = 32
    # The big score is the public one. Points that only the viewer knows are shown apart.
    if secret := sum(score.sources.values()) - score.public:
        at = head.right - taken, head.centery
        taken += ui.text(f"{secret:+}", theme.LABEL, at, theme.GOOD, 1) + 6
    about = partial(_score_tip, score.sources, unit, secret)
    ui.add(Hotspot(("score", seat), box, tooltip=about, tab_stop=False))
    return taken


def _name_and_role(table: AnyGameTable, render: RenderState[AnyView], seat: int) -> tuple[str, str]:
    if seat >= len(render.seats):
        name, runner = table.neutrals(render)[seat - len(render.seats)]
        return name, render.voice.say(runner, _("Run by you"), _("Run by {name}"))
    sitter = render.seats[seat]
    role = (
        _("You")
        if seat == render.view.viewer
        else ""
        if sitter.is_person
        else level_name(sitter.player)
    )
    return sitter.name, role


def _draw_name(
    ui: Frame, rect: FRect, table: AnyGameTable, render: RenderState[AnyView], seat: int
) -> None:
    (name, role), title = _name_and_role(table, render, seat), table.seat_title(render.view, seat)
    parts = [shown(part) for part in (role, title and title[0]) if part]
    room, under = rect.w - ui.measure(name, theme.BUTTON) - 12, " · ".join(parts)
    if parts and ui.measure(under, _LEAST) > room:  # The tooltip still has both parts.
        under = parts[-1]
    kept = ui.measure(under, _LEAST) + 12 if under else 0
    if kept > rect.w * 0.62 and kept > room:
        under, kept = "", 0
    ui.text(name, theme.BUTTON, rect.midleft, room=rect.w - kept)
    taken = min(ui.measure(name, theme.BUTTON), rect.w - kept) + 10
    at = rect.x + taken, rect.centery + 1
    ui.text(under, theme.SMALL, at, theme.MUTED, room=rect.w - taken)
    whole = f"{shown(name)}: {' · '.join(parts)}" if parts else name
    about = tooltip(whole, title[1]) if title else tooltip(whole)
    if seat < len(render.seats) and (rival := render.seats[seat].rival):
        style = f"{_(rival.title)}: {_(rival.about)}"
        about = about._replace(lines=[(style, theme.GOLD), *about.lines])
    with_face = rect.union(rect.move(-_FACE, 0))
    ui.add(Hotspot(("name", seat), with_face, tooltip=lambda: about, tab_stop=False))


def _score_tip(points: dict[str, int], unit: str, secret: int) -> Tooltip:
    score = f"{sum(points.values())} {shown(unit)}"
    title = (
        _("{score}, of which {secret} only you know").format(score=score, secret=secret)
        if secret
        else score
    )
    return tooltip(title, *(f"{shown(name)}: {n}" for name, n in points.items()))
