"""Who may see a screen that several people share, in a game with secrets.

The screen is public unless one person has taken it or is holding their look button. Everything
here is decided from the onlooker's view, so that no cover or question can give a secret away.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.match.client import TableClient
from engine.match.notes import Note
from rules.core.events import NOBODY, Event
from scenes.core.render_state import AnimationSpec
from scenes.table.playback import Playback


class _Finding(NamedTuple):
    """An event that shows one person a secret, such as a card that they have drawn."""

    seat: int
    event: int
    """Its place in the journal."""


class Sharing:
    def __init__(
        self,
        table: TableClient,
        playback: Playback,
        animation: Callable[[Event, int], AnimationSpec],
    ) -> None:
        self._table, self._playback, self._animation = table, playback, animation
        self._onlooker = table.client(NOBODY)
        self.view = self._onlooker.view()
        """The onlooker's view of the match as it is now."""
        self.holder = NOBODY
        """The person who has the screen to themselves."""
        self.peeker = NOBODY
        """The person who is holding their look button."""
        self._events = table.event_count
        self._finding: _Finding | None = None
        self._caller: int | None = None
        """A person who has asked for the screen, and gets it when their decision comes up."""
        self._put_off = False
        """Whether the cover for this decision has been put aside, to look at the board."""
        self.declining: list[int] = []
        """The people whose chance to react will be declined when it comes up."""
        self._turn = self._turn_began()
        self._holders: list[int] = []
        """Everyone who has taken the screen in this turn, latest last."""
        self._looked = {seat: self._round_of(table.last_decision(seat)) for seat in table.people}
        """How long the public log was when each person last gave up the screen."""

    @property
    def people(self) -> list[int]:
        """The people whose secrets are shown on this screen, and not on a phone."""
        return [seat for seat in self._table.people if seat not in self._table.on_phones]

    @property
    def viewer(self) -> int:
        return self.holder if self.peeker == NOBODY else self.peeker

    @property
    def called(self) -> bool:
        return self._caller is not None

    @property
    def open_to_all(self) -> bool:
        """Whether a person's decision is being made on the public screen."""
        view = self.view
        asked = self.viewer == NOBODY and view.actor in self._table.people
        return asked and not view.reacting and bool(view.open_actions())

    @property
    def chooser(self) -> int | None:
        """The person who may now ask to see their cards, in order to choose among them."""
        view = self.view
        secret = view.secret and not view.reacting and view.actor in self.people
        return view.actor if secret and self._public_and_still else None

    @property
    def reactors(self) -> list[int]:
        """The people who are being asked, all at once, whether they will react."""
        if self.called or self.declining or not self._public_and_still:
            return []
        if self._table.passes_unasked:
            return []
        return [seat for seat in self.view.reactors if seat in self._table.people]

    @property
    def awaited(self) -> int | None:
        """The person for whom the cover must be raised."""
        if self.viewer != NOBODY or not self._playback.at_rest:
            return None
        if self._finding:
            return self._finding.seat
        if self._caller is not None:
            return self._caller if self._caller == self.view.actor else None
        if (seat := self.chooser) is None or self._put_off or self._holders[-1:] == [seat]:
            return None
        return None if self.view.open_actions() else seat

    def news(self, seat: int) -> list[Event]:
        """The public events since this person last had the screen."""
        return self._onlooker.log(self._playback.shown)[self._looked.get(seat, 0) :]

    # What people ask for.

    def show_cards(self) -> None:
        """A person who has been through the cover in this turn is not sent through it again."""
        if self.view.actor in self._holders:
            self.take(self.view.actor)
        else:
            self.call(self.view.actor)

    def call(self, seat: int) -> None:
        """Ask for the cover. In a reaction, the people before this one let their chance go."""
        if seat in (reactors := self.reactors):
            self.declining = reactors[: reactors.index(seat)]
        self._caller = seat

    def carry_on(self) -> None:
        self.declining = self.reactors

    def take(self, seat: int) -> None:
        self.holder, self._caller = seat, None
        self._holders.append(seat)
        if self._finding:
            self._playback.hold_at(self._finding.event + 1)

    def give_back(self) -> None:
        """Make the screen public, or put the cover aside."""
        self._release()
        self._caller, self._put_off = None, not self._finding
        self._hold_for(None)

    # Keeping up with the match.

    def update(self) -> None:
        """Decline the actor's reaction, if the table has carried on without them."""
        if (seat := self.view.actor) in self.declining and self._playback.caught_up:
            self.declining.remove(seat)
            self._table.client(seat).play(*self.view.open_actions())

    def follow(self) -> None:
        """Take in a change to the match. The holder keeps the screen only to go on in secret."""
        table, known = self._table, self._events
        view = self.view = self._onlooker.view()
        self._events, self._put_off = table.event_count, False
        if self._events != known or not view.reacting:  # Any reaction is now a new question.
            self.declining, self._caller = [], None
        if self._caller not in self.people:
            self._caller = None
        if (turn := self._turn_began()) != self._turn:
            self._turn, self._holders = turn, []
        finding = self._finding
        if not (finding and finding.seat in self.people and finding.event < self._events):
            finding = next(filter(None, map(self._finding_at, range(known, self._events))), None)
        goes_on = view.actor == self.holder and view.secret and not view.open_actions()
        stays = finding.seat == self.holder if finding else goes_on
        if not (stays and self.holder in self.people):
            self._release()
        elif self.holder not in self._holders:
            self._holders.append(self.holder)
        self._hold_for(finding)

    @property
    def _public_and_still(self) -> bool:
        return self.viewer == NOBODY and self._playback.caught_up and not self._finding

    def _release(self) -> None:
        if self.holder != NOBODY:
            self._looked[self.holder] = len(self._onlooker.log(self._shown))
        self.holder = NOBODY

    @property
    def _shown(self) -> int:
        return min(self._playback.shown, self._table.event_count)

    def _hold_for(self, finding: _Finding | None) -> None:
        """The playback stops before a finding until its owner has the screen, and then after it."""
        if finding or self._finding:
            self._playback.hold_at(finding and finding.event + (finding.seat == self.holder))
        self._finding = finding

    def _finding_at(self, index: int) -> _Finding | None:
        transition = self._onlooker.transition(index)
        if transition is None or isinstance(event := transition.event, Note):
            return None
        private = event.seat in self.people and self._animation(event, event.seat).private
        return _Finding(event.seat, index) if private else None

    def _turn_began(self) -> int:
        log = self._onlooker.log()
        return next((n for n in reversed(range(len(log))) if log[n].opens_turn), 0)

    def _round_of(self, events: int) -> int:
        """Where a round begins in the public log. A resumed game's summaries go back that far."""
        log = self._onlooker.log(events)
        starts = (n for n, event in enumerate(log) if event.opens_turn and event.seat == NOBODY)
        return max(starts, default=0)
