"""The dialog that shows each seat's code, and moves seats between phones and the screen."""

from functools import partial
from urllib.parse import urlsplit

import pygame
from pygame import FRect

from engine.phones import addresses
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.qr_code import draw_qr_code
from engine.ui.widgets import GAP, Button
from rules.core.language import N_, _
from scenes.app import App
from scenes.common.dialog import PAD, Dialog, Sheet, rows
from scenes.common.portraits import draw_player
from scenes.table.phones.host import Phones
from scenes.table.phones.status import status

_WIDEST_COLUMN = 340
_HOW = N_("Join this computer’s Wi-Fi or hotspot, and scan your code with the phone’s camera.")
_NO_NETWORK = N_(
    "This computer is on no local network. Join a Wi-Fi network, or turn on a hotspot, "
    "and the codes will appear. You can also play without phones, and pass the screen."
)
_CHECKS = N_(
    "If a phone cannot connect: check that it is on the same network, with no VPN or mobile data. "
    "Allow Starboard through this computer’s firewall. Guest and public Wi-Fi often keep devices "
    "apart, so try a hotspot. Or play without phones, and pass the screen."
)
_UNENCRYPTED = N_("Traffic on the network is not encrypted.")


class PhonesDialog(Dialog):
    framed = True

    def __init__(self, app: App, phones: Phones) -> None:
        super().__init__(app)
        self._phones, self._network = phones, ""

    def release(self) -> None:
        self._phones.invited = False

    def draw(self, ui: Frame) -> None:
        people, origins = self._phones.table.people, self._phones.origins or []
        width = min(max(len(people) * (_WIDEST_COLUMN + GAP), ui.grown(1000)), ui.rect.w - 120)
        no_network = self._phones.origins == []
        lead = _(_NO_NETWORK if no_network else _HOW)
        if no_network and addresses.chosen_address():
            lead = _("{variable} is set, and is not an address of this computer.")
            lead = lead.format(variable=addresses.VARIABLE)
        checks = f"{_(_CHECKS)} {_(_UNENCRYPTED)}"
        lead_height = ui.paragraph_height(lead, theme.BODY, width)
        checks_height = ui.paragraph_height(checks, theme.SMALL, width)
        column = min((width + GAP) / len(people) - GAP, _WIDEST_COLUMN)
        around = rows(ui, 3) + ui.line_height(theme.SMALL) + 2 * GAP
        rest = lead_height + checks_height + rows(ui, 1 + (len(origins) > 1)) + 3 * GAP
        side = min(column - 2 * GAP, ui.rect.h - rest - around - 200)
        sheet = Sheet(ui, _("Phones"), width + 2 * PAD, rest + around + side, "phone")
        ink = theme.WARNING if no_network else theme.TEXT
        ui.paragraph(lead, theme.BODY, sheet.row(lead_height).topleft, width, ink)
        origin = self._network if self._network in origins else next(iter(origins), "")
        if len(origins) > 1:
            note = _("If a code does not open, try another.")
            rect = sheet.labelled(_("This computer’s address"), note, 0.6)
            labels = {each: urlsplit(each).hostname or "" for each in origins}
            widgets.chooser(ui, rect, "network", labels, origin, partial(setattr, self, "_network"))
        row = sheet.row(around + side)
        row = row.inflate(len(people) * (column + GAP) - GAP - row.w, 0)
        for seat, rect in zip(people, widgets.columns(row, len(people)), strict=True):
            self._draw_seat(ui, rect, seat, side, origin)
        ui.paragraph(checks, theme.SMALL, sheet.row(checks_height).topleft, width, theme.MUTED)
        buttons = [Button(_("Done"), self.close, pygame.K_ESCAPE, main=True, name="Done")]
        phones = self._phones.seats.values()
        if phones and not any(phone.link.connected for phone in phones):
            buttons.insert(0, Button(_("Play without phones"), self._give_up, name="no phones"))
        widgets.button_row(ui, sheet.row(), *buttons)

    def _draw_seat(self, ui: Frame, rect: FRect, seat: int, side: float, origin: str) -> None:
        phones, step = self._phones, widgets.row_height(ui) + GAP
        phone, inner = phones.seats.get(seat), rect.inflate(-2 * GAP, -2 * GAP)
        ui.panel(rect, ui.skin.well, theme.SEATS[seat], line=2)
        y = rect.y + step / 2 + 2
        draw_player(ui, phones.table.seats, seat, (inner.x + 18, y), 22)
        ui.text(phones.table.names[seat], theme.BUTTON, (inner.x + 48, y), room=inner.w - 48)
        square = FRect(0, 0, side, side).move_to(midtop=(rect.centerx, rect.y + step))
        text, colour = status(phone)
        if phone and origin and not phone.link.claimed:
            draw_qr_code(ui, square, f"{origin}/#{phone.link.token}")
        else:
            ui.disc(square.center, side * 0.34, ui.skin.solid, colour, 3)
            ui.icon("phone" if phone else "screen", square.center, side * 0.34, colour)
        at = rect.centerx, square.bottom + GAP / 2 + ui.line_height(theme.SMALL) / 2
        ui.text(text, theme.SMALL, at, colour, 0.5, inner.w)
        label = _("New phone") if phone else _("Use a phone")
        buttons = [Button(label, partial(phones.move_to_phone, seat), name=("phone", seat))]
        if phone:
            to_screen = partial(phones.move_to_screen, seat)
            buttons = buttons * phone.link.claimed
            buttons.append(Button(_("Use the screen"), to_screen, name=("screen", seat)))
        box = inner.move_to(h=step - GAP).move_to(bottom=inner.bottom)
        for index, button in enumerate(reversed(buttons)):
            widgets.button(ui, box.move(0, -index * step), button)

    def _give_up(self) -> None:
        for seat in self._phones.table.on_phones:
            self._phones.move_to_screen(seat)
        self.close()
