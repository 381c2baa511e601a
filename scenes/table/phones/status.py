"""Showing at the table whose phone is connected."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, tooltip
from rules.core.errors import listed
from rules.core.language import _
from scenes.core.game_table import Advice
from scenes.core.layout import Layout
from scenes.table.phones.host import Phones
from scenes.table.phones.seat import PhoneSeat
from sprites.shapes import Colour


def status(phone: PhoneSeat | None) -> tuple[str, Colour]:
    if phone is None:
        return _("On this screen"), theme.MUTED
    if phone.link.connected:
        return _("Connected"), theme.GOOD
    if phone.link.claimed:
        return _("Disconnected"), theme.WARNING
    return _("Not joined yet"), theme.GOLD


def draw_marks(ui: Frame, layout: Layout, phones: Phones, press: Callable[[], object]) -> None:
    """Put a mark on the corner of each phone seat's panel. It is crossed out unless connected."""
    for seat, phone in phones.seats.items():
        (text, colour), panel = status(phone), layout.seats[seat]
        box = FRect(0, 0, FINGERTIP, FINGERTIP).move_to(center=(panel.x + 8, panel.y + 10))
        about = partial(tooltip, text, _("Show the codes, or move a seat."))
        pointed = ui.add(Hotspot(("phone", seat), box, press, about, tab_stop=False))
        connected = phone.link.connected
        ui.disc(box.center, 15, theme.INK, theme.WHITE if pointed else colour, 2)
        ui.icon("phone" if connected else "close", box.center, 18 if connected else 14, colour)


def choose_together(phones: Phones) -> bool:
    """Whether several phones are asked at once, for something other than a reaction."""
    return sum(bool(p.decision and not p.decision.reacting) for p in phones.seats.values()) > 1


def waiting_for(phones: Phones) -> Advice | None:
    """Name a phone that is holding up the game, or those that have yet to choose."""
    asked = {seat: phone for seat, phone in phones.seats.items() if phone.decision}
    undecided = {phones.table.names[s]: phone for s, phone in asked.items() if phone.answer is None}
    for name, phone in undecided.items():
        if not phone.link.connected:
            text = _("{name}’s phone is offline. See Phones in the menu.")
            return Advice(text.format(name=name), theme.WARNING)
    # In a reaction, to name whoever is still thinking would hint that they hold a card.
    if any(phone.decision and phone.decision.reacting for phone in asked.values()):
        return Advice(_("Answer on your phone. You are asked whatever you hold."))
    if not (choose_together(phones) and undecided):
        return None
    text = _("Choose on your phones now. Still to choose: {names}.")
    return Advice(text.format(names=listed([*undecided], "and")))
