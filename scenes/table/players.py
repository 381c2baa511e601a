"""The players' panels, down the left of the table."""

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
from scenes.common.portraits import draw_player
from scenes.common.wording import level_name
from scenes.core.game_table import AnyGameTable, Aside
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState

_GAP = 10
_PAD = 14
_OVERHANG = 7
"""How far a portrait sticks out of its panel, which lets it be larger."""
_LEAST = theme.Style(theme.SMALL.font, 16, 0)


class _Score(NamedTuple):
    public: int
    sources: dict[str, int]
    """The points by source, including those that only the viewer knows."""
    leads: bool


def measure(ui: Frame, layout: Layout, table: AnyGameTable, render: RenderState[AnyView]) -> int:
    """Place the panels at the fullest detail that fits, and return that detail."""
    room, seats = layout.players, range(len(render.seats) + len(table.neutrals(render)))
    for detail in range(table.seat_details):
        heights = [_head(ui) + table.seat_height(ui, render, seat, detail) + 8 for seat in seats]
        if sum(heights) + _GAP * (len(heights) - 1) <= room.h:
            break
    y = room.y
    for height in heights:
        layout.seats.append(FRect(room.x, y, room.w, height))
        y += height + _GAP
    return detail


def draw(
    ui: Frame,
    layout: Layout,
    table: AnyGameTable,
    render: RenderState[AnyView],
    detail: int,
    unit: str,
) -> None:
    breakdown = render.counted.breakdown()
    scores = render.counted.scores()
    active = _active(table, render)

    def panel(seat: int, rect: FRect, score: _Score | None) -> None:
        colour = theme.SEATS[seat]
        if seat == active:
            ui.panel(rect, theme.mix(ui.skin.solid, colour, 0.08), colour, line=2)
        else:
            ui.panel(rect)
        head = FRect(rect.x + _PAD, rect.y + 4, rect.w - 2 * _PAD, _head(ui) - 4)
        taken = _draw_score(ui, head, seat, score, unit) if score else 0
        _draw_name(ui, head.move_to(w=head.w - taken), table, render, seat)
        body = FRect(head.x, head.bottom, head.w, rect.bottom - head.bottom - 8)
        table.draw_seat(ui, body, render, seat, detail)

    for seat, rect in enumerate(layout.seats):
        if lit := ui.tween(("active", seat), seat == active):
            ui.halo(rect, theme.SEATS[seat], 14, 0.6 * lit)
        score = None
        if seat < len(scores):
            points = {source: numbers[seat] for source, numbers in breakdown.items()}
            score = _Score(scores[seat], points, scores[seat] == max(scores) > min(scores))
        if (key := table.seat_key(render, seat)) is not None:
            who = render.seats, render.view.viewer, table.seat_title(render.view, seat)
            key = key, who, score, seat == active, detail
        ui.layer(("seat", seat), rect, key, partial(panel, seat, rect, score))
    if aside := table.aside(render):
        rect = layout.seats[-1].move_to(top=layout.seats[-1].bottom + _GAP)
        rect.h = ui.grown(42, 0.5) + len(aside.rows) * _aside_step(ui) + 10
        if rect.bottom <= layout.players.bottom:
            ui.layer("aside", rect, aside, partial(_draw_aside, ui, rect, aside))


def draw_faces(
    ui: Frame,
    layout: Layout,
    table: AnyGameTable,
    render: RenderState[AnyView],
    moods: Mapping[int, Mood],
) -> None:
    """Faces change more often than panels do, so they are drawn over the cached panels."""
    active, radius = _active(table, render), _face_radius(ui)
    for seat, rect in enumerate(layout.seats):
        centre = rect.x + radius - _OVERHANG, rect.y + _head(ui) / 2 - 4
        if seat >= len(render.seats):
            ui.badge(seat, (rect.x + _PAD + 21, rect.y + _head(ui) / 2 + 2), 21)
            continue
        mood, zoom = Mood.THINKING if seat == active else Mood.CALM, 1.0
        if seat in moods:
            mood = moods[seat]
            zoom += round(0.3 * there_and_back(ui.tween(("mood", seat, mood), 1, 7, start=0)), 2)
        draw_player(ui, render.seats, seat, centre, radius, mood, zoom=zoom)


def _face_radius(ui: Frame) -> float:
    return ui.grown(34, 0.2)


def _active(table: AnyGameTable, render: RenderState[AnyView]) -> int:
    if render.event:
        return render.event.seat
    return table.mover(render.view) if render.current else NOBODY


def _aside_step(ui: Frame) -> float:
    return ui.line_height(theme.SMALL) + 4


def _draw_aside(ui: Frame, rect: FRect, aside: Aside) -> None:
    head, step = ui.grown(42, 0.5), _aside_step(ui)
    ui.panel(rect)
    ui.text(
        aside.title,
        theme.LABEL,
        (rect.x + 18, rect.y + head / 2 + 2),
        theme.MUTED,
        room=rect.w - 36,
    )
    for row, (words, value) in enumerate(aside.rows):
        y = rect.y + head + (row + 0.5) * step
        taken = ui.text(value, theme.LABEL, (rect.right - 18, y), theme.GOLD, 1)
        indent = step + 4 if aside.pictures else 0
        if aside.pictures:
            ui.sprite(aside.pictures[row], (rect.x + 16 + step / 2, y), step)
        ui.text(words, theme.SMALL, (rect.x + 18 + indent, y), room=rect.w - 44 - indent - taken)


def _head(ui: Frame) -> float:
    return ui.grown(62, 0.55)


def _draw_score(ui: Frame, head: FRect, seat: int, score: _Score, unit: str) -> float:
    """Draw a score at the right of a panel's head, and return its width."""
    shown = round(ui.tween(("score", seat), score.public, 9))
    x = head.right - ui.text(unit, theme.LABEL, (head.right, head.centery + 7), theme.MUTED, 1) - 4
    x -= ui.text(prose.signed(shown), theme.NUMBER, (x, head.centery), theme.GOLD, 1)
    if score.leads:
        ui.icon("crown", (x - 16, head.centery + 1), 22, theme.GOLD)
    # The big score is the public one. Points that only the viewer knows are shown apart.
    if secret := sum(score.sources.values()) - score.public:
        ui.text(f"{secret:+}", theme.LABEL, (head.right, head.y + head.h * 0.24), theme.GOOD, 1)
    left = x - (32 if score.leads else 6)
    box = FRect(left, head.y, head.right - left, head.h)
    about = partial(_score_tip, score.sources, unit, secret)
    ui.add(Hotspot(("score", seat), box, tooltip=about, tab_stop=False))
    return box.w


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
    x = rect.x + 2 * _face_radius(ui) - 10
    room, under = rect.right - x - 2, " · ".join(parts)
    if ui.measure(under, _LEAST) > room:  # The tooltip still has both parts.
        under = parts[-1]
    step = rect.h * 0.21 if under else 0
    ui.text(name, theme.BUTTON, (x, rect.centery - step), room=room)
    ui.text(under, theme.SMALL, (x, rect.centery + step), theme.MUTED, room=room)
    about = tooltip(f"{shown(name)}: {' · '.join(parts)}", title[1]) if title else tooltip(name)
    if seat < len(render.seats) and (rival := render.seats[seat].rival):
        style = f"{_(rival.title)}: {_(rival.about)}"
        about = about._replace(lines=[(style, theme.GOLD), *about.lines])
    ui.add(Hotspot(("name", seat), rect, tooltip=lambda: about, tab_stop=False))


def _score_tip(points: dict[str, int], unit: str, secret: int) -> Tooltip:
    score = f"{sum(points.values())} {shown(unit)}"
    title = (
        _("{score}, of which {secret} only you know").format(score=score, secret=secret)
        if secret
        else score
    )
    return tooltip(title, *(f"{shown(name)}: {n}" for name, n in points.items()))
