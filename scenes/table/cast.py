"""The row of portraits under an ending, which wait for the count and then react to it."""

from collections.abc import Sequence
from math import pi, sin

from pygame import FRect, Vector2

from engine.match.client import TableClient
from engine.rivals.cast import Mood
from engine.ui import prose, theme
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, overshoot, span
from rules.core.language import _
from scenes.common.portraits import draw_player
from scenes.common.wording import level_name, ordinal
from scenes.core import flourish
from scenes.core.ending import REVEAL, SECONDS

HEIGHT = 170
_WIDEST, _PLATE, _FACE, _WINNERS_FACE = 340, 68, 54, 68
_NAME = theme.BUTTON._replace(growth=0.2)
_ROLE = theme.SMALL._replace(growth=0.3)
_SCORE = theme.HEADING._replace(growth=0)


def mood(seat: int, places: Sequence[int], t: float) -> Mood:
    if t < REVEAL:
        return Mood.THINKING
    if places[seat] == 1:
        return Mood.WINNING
    if t < REVEAL + 0.9:
        return Mood.DISMAYED
    return Mood.LOSING if places[seat] == max(places) else Mood.CALM


def columns(places: Sequence[int]) -> list[int]:
    """Each seat's position in a row that is in finishing order."""
    ranked = sorted(range(len(places)), key=places.__getitem__)
    return [ranked.index(seat) for seat in range(len(places))]


def boxes(strip: FRect, places: Sequence[int], t: float) -> list[FRect]:
    width = min(strip.w / len(places), _WIDEST)
    left = strip.centerx - width * len(places) / 2
    sunk = 1.4 * HEIGHT * (1 - ease_out(span(t, 0, 0.6)))
    return [FRect(left + x * width, strip.y + sunk, width, strip.h) for x in columns(places)]


def draw(
    ui: Frame, box: FRect, table: TableClient, seat: int, score: int, t: float, *, lit: bool
) -> None:
    """Draw a player's portrait and score over a plate with their name."""
    places, colour = table.result().places, theme.SEATS[seat]
    won = t >= REVEAL and places[seat] == 1
    plate = box.inflate(-6, 0).move_to(h=_PLATE).move_to(bottom=box.bottom)
    radius, since = _WINNERS_FACE if won else _FACE, span(t, REVEAL, SECONDS)
    hop = abs(sin(4 * pi * since)) * 46 if won else -10 * sin(pi * span(since, 0, 0.35))
    face = Vector2(plate.centerx, plate.y - radius - 1 - hop * (1 - since))
    if won:
        flourish.rays(ui, face, 190, theme.GOLD, span(since, 0, 0.2))
    draw_player(ui, table.seats, seat, face, radius, mood(seat, places, t))
    if won:
        crown = face - (0, radius + 12 + 70 * (1 - overshoot(span(since, 0, 0.3))))
        with ui.styled(theme.DEFAULT_SKIN):  # A paper skin would darken the gold.
            ui.icon("crown", crown, 68, theme.INK)
            ui.icon("crown", crown, 58, theme.GOLD)
    medal = Vector2(face.x - radius - 10, plate.y - 32)
    ui.disc(medal, 29, theme.INK, theme.GOLD if won else colour, 3)
    with ui.styled(theme.DEFAULT_SKIN):
        ui.text(prose.signed(score), _SCORE, medal, theme.GOLD if won else theme.WHITE, 0.5, 52)

    ui.plate(plate, edge=theme.WHITE if lit else theme.GOLD if won else None)
    player, room = table.seats[seat], plate.w - 20
    role = "" if player.is_person else level_name(player.player)
    role = _("Resigned") if seat in table.resigned else role
    role = "  ·  ".join(filter(None, (ordinal(places[seat]) * (t >= REVEAL), role)))
    ui.text(player.name, _NAME, (plate.centerx, plate.y + 21), align=0.5, room=room)
    ui.text(role, _ROLE, (plate.centerx, plate.y + 46), theme.MUTED, 0.5, room)
