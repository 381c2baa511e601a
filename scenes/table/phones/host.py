"""The phones at one table. The server runs only while a seat is on a phone."""

from typing import TYPE_CHECKING

from engine.match.client import TableClient
from rules.core.contract import OVER
from scenes.app import App
from scenes.core.presentation import Presentation
from scenes.table.phones.seat import Decide, PhoneSeat
from scenes.table.playback import Playback
from scenes.table.sharing import Sharing

if TYPE_CHECKING:
    from engine.phones.server import PhoneServer


class Phones:
    def __init__(
        self,
        app: App,
        table: TableClient,
        presentation: Presentation,
        playback: Playback,
        decide: Decide,
    ) -> None:
        self._app, self.table, self._presentation = app, table, presentation
        self._playback, self._decide = playback, decide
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

    def make_move(self, sharing: Sharing) -> bool:
        """Make one move that a phone has asked for, and return whether there was one."""
        self._listen()
        phones = self.seats.values()
        if any(phone.wants_undo and phone.undo() for phone in phones):
            self._playback.seek_end()
            return True
        for seat, phone in self.seats.items():
            if seat in sharing.declining and phone.decision:
                sharing.declining.remove(seat)
                phone.answer = phone.answer or phone.decision.open_actions()[0]
        actor = self.seats.get(self.table.actor)
        if actor is None or actor.answer is None or actor.decision is None:
            return False
        # A pass waits for every other phone, so that the table cannot show who was quick to pass.
        undecided = any(phone.decision and phone.answer is None for phone in phones)
        if actor.passes and undecided:
            return False
        actor.play_answer()
        return True

    def update(self) -> None:
        """Keep every phone up to date. This makes no move, so it is safe under a dialog."""
        self._seat_phones()
        self._listen()
        told, caught_up = self._playback.told, self._playback.caught_up
        for phone in self.seats.values():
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

    def _listen(self) -> None:
        for phone in self.seats.values():
            phone.follow(caught_up=self._playback.caught_up)
            if phone.read_taps():
                self._app.scenes.note_remote_input()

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
