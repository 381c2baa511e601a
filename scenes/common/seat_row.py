"""Choosing who plays a seat, before a game or during one."""

from collections.abc import Callable, Sequence

from pygame import FRect

from engine.match.seats import HUMAN, LEVEL_NAMES, Seat, colours_of
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from rules.core.language import N_, _
from scenes.common.portraits import draw_player

_PLAYERS: dict[str, str] = {HUMAN: N_("Person")} | LEVEL_NAMES
PORTRAIT = 62
"""The width of the portrait at the left of a row."""
PHONE = "phone"
"""The choice for a person who holds their cards on a phone."""


def seat_row(
    ui: Frame,
    row: FRect,
    seats: Sequence[Seat],
    seat: int,
    player: str,
    choose: Callable[[str], object],
    *,
    phones: bool = False,
) -> FRect:
    """Draw a seat's portrait and player chooser. Return the area between them, for its name."""
    colour = theme.PALETTE[colours_of(seats)[seat]]
    draw_player(ui, seats, seat, (row.x + PORTRAIT / 2, row.centery), PORTRAIT / 2, colour=colour)
    choices = FRect(0, 0, row.w * 0.62, row.h).move_to(topright=row.topright)
    labels = _PLAYERS
    if phones:
        labels = {HUMAN: labels[HUMAN], PHONE: _("Phone")} | labels
    widgets.chooser(ui, choices, ("player", seat), labels, player, choose)
    left = row.x + PORTRAIT + widgets.GAP
    return FRect(left, row.y, choices.x - left - widgets.GAP, row.h)
