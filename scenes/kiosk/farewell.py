"""The column beside a game's results: the link to take away, the leaderboard, and the way out."""

from collections.abc import Callable
from functools import partial

import msgspec
from pygame import FRect

from engine.kiosk.leaderboard import Entry
from engine.kiosk.store import KioskStore
from engine.match.client import TableClient
from engine.ui import widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common import art
from scenes.games import PRESENTATIONS
from scenes.kiosk import brand
from scenes.kiosk.initials import InitialsPad
from scenes.kiosk.tracker import Tracker

_WIDTH = 390
_MARGIN = 30


class Farewell:
    def __init__(
        self, app: App, store: KioskStore, tracker: Tracker, next_visitor: Callable[[], Button]
    ) -> None:
        self._app, self._store, self._tracker = app, store, tracker
        self._next_visitor = next_visitor

    def draw(self, ui: Frame, table: TableClient, results: Callable[[Frame], None]) -> None:
        """Draw the results in a narrower screen, and this column beside them."""
        whole = ui.rect
        ui.rect = whole.move_to(w=whole.w - _WIDTH - _MARGIN)
        results(ui)
        ui.rect = whole
        kit, row = self._store.kits.kit, widgets.row_height(ui)
        exhibit, top = kit.exhibits[table.game.key], whole.centery - 540
        column = FRect(whole.right - _WIDTH - _MARGIN, top + _MARGIN, _WIDTH, 0)
        brand.draw_logo(ui, kit, column.move_to(h=90))
        card = FRect(column.x, top + 140, _WIDTH, 640)
        if exhibit.link or exhibit.offer:
            brand.draw_offer(ui, kit, exhibit, card if exhibit.link else card.inflate(0, -300))
        else:
            presentation = PRESENTATIONS[table.game.key]
            art.draw_aside(ui, presentation, table.game.title, card, _("Thank you for playing!"))
        box = FRect(column.x, top + 930 + 2 * GAP, _WIDTH, row)
        widgets.button(ui, box, self._next_visitor())
        buttons = [self._button(table, *each) for each in self._tracker.contenders(table).items()]
        half = len(buttons) // 2
        for up, specs in enumerate(filter(None, (buttons[half:], buttons[:half])), 1):
            widgets.button_row(ui, box.move(0, -up * (row + GAP)), *specs)

    def _button(self, table: TableClient, seat: int, entry: Entry) -> Button:
        title = label = _("Add your initials")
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
            place = self._store.leaderboard.best(entry.game).index(signed) + 1
            message = _("{initials} is number {place} on today’s leaderboard.")
            self._app.scenes.say(message.format(initials=initials, place=place))

        self._app.scenes.push(InitialsPad(self._app, title, sign))
