"""What the kiosk adds to a game's results: the link, the leaderboard, and the way out."""

from collections.abc import Callable
from functools import partial

import msgspec
from pygame import FRect

from engine.kiosk.leaderboard import Entry
from engine.kiosk.store import KioskStore
from engine.match.client import TableClient
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.core import own_pictures
from scenes.core.layout import above, choice_height
from scenes.games import PRESENTATIONS
from scenes.kiosk import brand
from scenes.kiosk.initials import InitialsPad
from scenes.kiosk.tracker import Tracker

_CARD, _LOGO = 280, 90


class Farewell:
    def __init__(
        self, app: App, store: KioskStore, tracker: Tracker, next_visitor: Callable[[], Button]
    ) -> None:
        self._app, self._store, self._tracker = app, store, tracker
        self._next_visitor = next_visitor

    def draw(self, ui: Frame, table: TableClient, room: FRect) -> FRect:
        """Fill the foot of the results' spare room, and return what is left of it."""
        kit, row = self._store.kits.kit, choice_height(ui)
        initials = [self._button(table, *each) for each in self._tracker.contenders(table).items()]
        rows = [initials[start : start + 3] for start in range(0, len(initials), 3)]
        for specs in ([self._next_visitor()], *reversed(rows)):
            box = room.move_to(y=room.bottom - row, h=row)
            widgets.button_row(ui, box, *specs)
            room = above(room, box.y)
        exhibit = kit.exhibits[table.game.key]
        card = room.move_to(h=min(room.h, _CARD)).move_to(bottom=room.bottom)
        if exhibit.link or exhibit.offer:
            with ui.styled(PRESENTATIONS[table.game.key].skin):  # The offer's inks are light.
                brand.draw_offer(ui, kit, exhibit, card)
        else:
            card = card.move_to(y=card.bottom - row, h=row)
            ui.plate(card)
            ui.text(_("Thank you for playing!"), theme.PROMPT, card.center, align=0.5, room=card.w)
        room = above(room, card.y)
        logo = room.move_to(h=min(room.h, _LOGO)).move_to(bottom=room.bottom)
        if logo.h > _LOGO / 3 and own_pictures.available(kit.logo):
            ui.panel(logo, theme.INK)
            brand.draw_logo(ui, kit, logo.inflate(-2 * GAP, -GAP))
            room = above(room, logo.y)
        return room

    def _button(self, table: TableClient, seat: int, entry: Entry) -> Button:
        title, label = _("Add your initials"), _("Join the leaderboard")
        if len(table.people) > 1:
            title = _("Initials for {name}").format(name=table.names[seat])
            label = title if len(table.people) == 2 else table.names[seat]
        press = partial(self._ask, title, seat, entry)
        return Button(label, press, lit=True, name=("initials", seat), icon="cup")

    def _ask(self, title: str, seat: int, entry: Entry) -> None:
        def sign(initials: str) -> None:
            signed = msgspec.structs.replace(entry, initials=initials)
            self._store.leaderboard.add(signed)
            self._tracker.unsigned.remove(seat)
            self._tracker.last_signed = entry.game
            place = self._store.leaderboard.best(entry.game).index(signed) + 1
            message = _("{initials} is number {place} on today’s leaderboard.")
            self._app.scenes.say(message.format(initials=initials, place=place))

        self._app.scenes.push(InitialsPad(self._app, title, sign))
