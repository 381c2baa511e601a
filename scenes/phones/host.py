"""The phones at one table. The server runs only while a seat is on a phone."""

from typing import TYPE_CHECKING

from engine.match.client import TableClient
from rules.core.contract import OVER
from scenes.app import App
from scenes.core.presentation import Presentation
from scenes.phones.seat import Decide, PhoneSeat

if TYPE_CHECKING:
    from engine.phones.server import PhoneServer


class Phones:
    def __init__(
        self, app: App, table: TableClient, presentation: Presentation, decide: Decide
    ) -> None:
        self._app, self.table, self._presentation, self._decide = app, table, presentation, decide
        self.server: PhoneServer | None = None
        self.seats: dict[int, PhoneSeat] = {}
        self.invited = False
        """Set when a seat gets a new code, and cleared once the codes have been shown."""
        self._drawn: object = None

    @property
    def origins(self) -> list[str] | None:
        return self.server.origins if self.server else None

    def move_to_phone(self, seat: int) -> None:
        """Give the seat a new code. Any phone that has the seat loses it."""
        self._dismiss(seat)
        self.table.move_seat(seat, phone=True)
        self._seat_phones()

    def move_to_screen(self, seat: int) -> None:
        self.table.move_seat(seat, phone=False)
        self._seat_phones()

    def update(self, told: int, *, caught_up: bool, paused: bool) -> None:
        """Call it on every frame. While a dialog has `paused` the game, answers are held."""
        self._seat_phones()
        version = self.table.version
        for phone in self.seats.values():
            phone.follow(caught_up=caught_up)
            if phone.read_taps():
                self._app.scenes.note_remote_input()
        while not paused and self._move():
            for phone in self.seats.values():
                phone.follow(caught_up=False)
        # After a move, the feeds wait a frame, for the playback to take it up.
        for phone in self.seats.values() if version == self.table.version else ():
            if self.server and (news := phone.news(told, self._app.settings, caught_up=caught_up)):
                self.server.show(phone.link, news)
        drawn = self.origins, [phone.link.connected for phone in self.seats.values()]
        if drawn != self._drawn:
            self._drawn = drawn
            self._app.scenes.wake()

    def close(self) -> None:
        if self.server:
            self.server.close()
        self.server, self.seats = None, {}

    def _move(self) -> bool:
        """Make one move that a phone has asked for, and return whether there was one."""
        if undoer := next((phone for phone in self.seats.values() if phone.wants_undo), None):
            undoer.undo()
            return True
        phone = self.seats.get(self.table.actor)
        if phone is None or phone.answer is None or phone.decision is None:
            return False
        # A reaction waits for every phone, so that the table cannot show who was quick to pass.
        if phone.decision.reacting and any(
            other.decision and other.answer is None for other in self.seats.values()
        ):
            return False
        phone.play_answer()
        return True

    def _seat_phones(self) -> None:
        wanted = self.table.on_phones
        for seat in self.seats.keys() - wanted:
            self._dismiss(seat)
        if not wanted:
            self.close()
        for seat in wanted:
            if seat not in self.seats and self.table.actor != OVER:
                link, self.invited = self._serve().invite(), True
                self.seats[seat] = PhoneSeat(
                    self.table, seat, link, self._presentation, self._decide
                )

    def _dismiss(self, seat: int) -> None:
        if self.server and (phone := self.seats.pop(seat, None)):
            self.server.revoke(phone.link)

    def _serve(self) -> "PhoneServer":
        from engine.phones.server import PhoneServer  # It brings in asyncio and websockets.

        self.server = self.server or PhoneServer()
        return self.server
