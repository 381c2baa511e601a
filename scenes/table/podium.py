"""The top of the results: a pillar for each seat that rises with its score, and the confetti."""

from collections.abc import Sequence
from math import sin
from random import Random

from pygame import FRect, Surface

from engine.match.client import TableClient
from engine.match.seats import Seat
from engine.rivals.cast import Mood
from engine.rivals.reactions import Remark
from engine.ui import prose, theme
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, span
from scenes.common import art
from scenes.common.portraits import draw_player
from scenes.table.banter import draw_remark, remark_height
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import EMBLEMS, Colour

_WIDTH, _PITCH = 168, 200
_CAP = 0.3
"""The depth of a pillar's top, as a share of its width."""
_LOWEST, _HEADROOM = 96, 160
_FACE = 56
_STEP = 16
"""Each place stands this much below the one before, even on a tied score."""
_CONFETTI = 70
_CONFETTI_SECONDS = 7


def draw(
    ui: Frame,
    rect: FRect,
    players: Sequence[Seat],
    scores: Sequence[int],
    best: int,
    places: Sequence[int],
) -> None:
    """Once there are `places`, the winner moves to the middle and is crowned."""
    seats = order = list(range(len(scores)))
    if places:
        ranked = sorted(seats, key=places.__getitem__)
        order = ranked[1::2][::-1] + ranked[::2]
    reach, tops = rect.h - _HEADROOM - _LOWEST, {}
    for seat in seats:
        share = min(max(scores[seat] / max(best, 1), 0), 1)
        rise = reach * share**2
        if places:
            rise = reach if places[seat] == 1 else min(rise, reach - _STEP * (places[seat] - 1))
        across = ui.tween(("stand", seat), order.index(seat) - (len(seats) - 1) / 2, 6)
        up = ui.tween(("rise", seat), max(rise, 0) / reach, 7, start=0) * reach
        tops[seat] = rect.centerx + across * _PITCH, rect.bottom - _LOWEST - up
    crowned = ui.tween("crowned", bool(places), 5, start=0)
    winners = [seat for seat, place in enumerate(places) if place == 1]
    for seat in winners:
        art.draw_rays(ui, (tops[seat][0], tops[seat][1] - 44), 420, theme.GOLD, crowned * 0.55)
    for seat in sorted(seats, key=winners.__contains__):
        x, y = tops[seat]
        pillar = _pillar(ui.px(_WIDTH), ui.px(rect.h), theme.SEATS[seat])
        with ui.clipped(rect):
            ui.stamp(pillar, (x, y + (rect.h - _WIDTH * _CAP) / 2))
        ui.text(prose.signed(scores[seat]), theme.TITLE, (x, y + 58), theme.WHITE, 0.5)
        draw_player(ui, players, seat, (x, y - _FACE + 8), _FACE, final_mood(seat, places))
        if seat in winners:
            ui.icon("crown", (x, y - 2 * _FACE - 6 - 60 * (1 - crowned)), 60, theme.GOLD, crowned)
        else:
            at = x, y - 2 * _FACE - 12
            ui.text(players[seat].name, theme.STRONG, at, align=0.5, room=_PITCH - 12)


def final_mood(seat: int, places: Sequence[int]) -> Mood:
    """There are no `places` while the scores are being counted."""
    if not places:
        return Mood.THINKING
    if places[seat] == 1:
        return Mood.WINNING
    return Mood.LOSING if places[seat] == max(places) else Mood.CALM


def draw_last_word(ui: Frame, rect: FRect, table: TableClient, remark: Remark) -> None:
    """Draw a rival's remark to the left of the pillars."""
    right = rect.centerx - len(table.seats) * _PITCH / 2 - 4
    width = min(right - 20, ui.grown(420, 0.4))
    box = FRect(right - width, 0, width, remark_height(ui, table, remark, width))
    draw_remark(ui, table, remark, box.move_to(centery=rect.centery))


def draw_confetti(ui: Frame, winners: Sequence[int], age: float) -> None:
    alpha = 1 - span(age, _CONFETTI_SECONDS - 2, _CONFETTI_SECONDS)
    scatter, burst = Random(1), ease_out(span(age, 0, 1.4))
    for index in range(_CONFETTI if alpha else 0):
        seat = winners[index % len(winners)]
        x, reach, fall = scatter.random(), scatter.random(), 50 + 70 * scatter.random()
        at = (
            ui.rect.w * (0.5 + (x - 0.5) * burst) + 24 * sin(age * 2 + index),
            ui.rect.h * (0.25 + (reach * 0.7 - 0.4) * burst) + fall * age,
        )
        shape, colour = ("star", theme.GOLD) if index % 3 else (EMBLEMS[seat], theme.SEATS[seat])
        ui.icon(shape, at, 12 + 4 * (index % 4), colour, alpha)


@cached
def _pillar(width: int, height: int, colour: Colour) -> Surface:
    """A six-sided column, seen from a little above."""
    half, deep, foot = width / 2, width * _CAP / 2, height / 2
    rim = [(x * half, deep - foot + y * deep / 0.866) for x, y in shapes.corners(1)]
    body = ""
    for (near, far), shade in zip(((0, 1), (1, 2), (2, 3)), (0.72, 0.54, 0.36), strict=True):
        face = rim[near], rim[far], (rim[far][0], foot), (rim[near][0], foot)
        fill = theme.mix(colour, theme.INK, shade)
        body += f'<path d="{shapes.path(face)}Z" {shapes.paint(fill)}/>'
    top = shapes.paint(colour, theme.mix(colour, theme.WHITE, 0.5), width / 100)
    return shapes.svg((width + 2, height + 2), f'{body}<path d="{shapes.path(rim)}Z" {top}/>')
