"""Choosing who plays a seat, before a game or during one."""

from collections.abc import Callable

from pygame import FRect

from engine.match.seats import HUMAN, LEVEL_NAMES
from engine.ui import widgets
from engine.ui.frame import Frame
from rules.core.language import N_, _

_PLAYERS: dict[str, str] = {HUMAN: N_("Person")} | LEVEL_NAMES


PHONE = "phone"
"""The choice for a person who holds their cards on a phone."""


def seat_row(
    ui: Frame,
    row: FRect,
    seat: int,
    player: str,
    choose: Callable[[str], object],
    *,
    phones: bool = False,
) -> FRect:
    """Draw a seat's badge and player chooser. Return the area between them, for its name."""
    ui.badge(seat, (row.x + 23, row.centery), 23)
    choices = FRect(0, 0, row.w * 0.62, row.h).move_to(topright=row.topright)
    labels = _PLAYERS
    if phones:
        labels = {HUMAN: labels[HUMAN], PHONE: _("Phone")} | labels
    widgets.chooser(ui, choices, ("player", seat), labels, player, choose)
    return FRect(row.x + 60, row.y, choices.x - row.x - 60 - widgets.GAP, row.h)
