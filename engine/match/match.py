"""One game being played. It holds the only true state, and hands out views."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from engine.match import dice, history, notes
from engine.match.challenge import Challenge
from engine.match.history import Entry, RefusedError
from engine.match.journal import Journal, Recorder
from engine.match.notes import Note, StoredLine
from engine.match.seats import Seat, check_player
from rules.core.contract import CHANCE, OVER, AnyState, AnyView
from rules.core.errors import BadInputError
from rules.core.game import Game, Setup
from rules.core.language import _

CARETAKER = "normal"
"""The bot that plays out a resigned seat, so that the others can finish."""


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """Enough to resume from a turn boundary without the history that led to it."""

    position: object
    rolls: Mapping[str, int]
    logs: Mapping[int, Sequence[StoredLine]] = field(default_factory=dict)
    """Earlier log lines, if a format 1 save had them."""


class Match:
    def __init__(
        self,
        game: Game,
        setup: Setup,
        seats: Sequence[Seat],
        seed: int,
        *,
        practice: bool = False,
        rated: bool = False,
        daily: date | None = None,
        start: Checkpoint | None = None,
        recorded: Sequence[str] = (),
    ) -> None:
        """Start a match and replay its `recorded` history. Rolls and draws are made at once."""
        self.game, self.setup, self.seed = game, setup, seed
        self.seats = list(seats)
        self.practice, self.start = practice, start
        self.rated = rated
        """Whether it was started as a rated game. Help or custom parts still leave it unrated."""
        self.daily = daily
        """Its date, if it is a daily game."""
        self.challenge: Challenge | None = None
        """The challenge that it is an attempt at."""
        self.hinted = False
        self.from_review = False
        """Whether it is a practice game that began in a review."""
        self.first_players = [seat.player for seat in seats]
        """Who had each seat when the history began."""
        self.earlier_stints: list[list[tuple[str, int]]] = [[] for _ in seats]
        """For each seat, who had it before `start`, and for how many moves."""
        self.standard_parts: frozenset[str] = frozenset()
        """The parts that were standard when it was saved, even if others ship today."""
        self.record_id = ""
        """The id that the records gave it, if it was finished in save format 1."""
        self.name = ""
        """What a player has called its save."""
        self.applying: Entry | None = None
        """The step being applied. If the rules raise an error, it is left here for the report."""
        self.resigned: set[int] = set()
        self.history: list[Entry] = []
        self._state = game.restore(setup, start.position) if start else game.start(setup)
        self._rolls = Counter(start.rolls if start else {})
        self.journal = Journal(len(seats), self._state, start.logs if start else {})
        for number, written in enumerate(recorded, 1):
            try:
                self._replay(written)
            except BadInputError as error:
                step = _("Step {number} of its history, {written}, cannot be played.").format(
                    number=number, written=repr(written[:60])
                )
                raise BadInputError(f"{step} {error}") from error
        self._roll()

    # What anyone may ask.

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person]

    @property
    def on_phones(self) -> list[int]:
        return [seat for seat in self.people if self.seats[seat].phone]

    @property
    def abandoned(self) -> bool:
        """Whether a resignation ended the game, by leaving no person or no rival."""
        if not self.resigned or self._state.actor == OVER:
            return False
        contested = self.people and len(self.seats) - len(self.resigned) > 1
        return not (contested or history.handed_over_last(self.history))

    @property
    def actor(self) -> int:
        return OVER if self.abandoned else self._state.actor

    def view(self, seat: int) -> AnyView:
        return self._state.view(seat)

    def scores(self) -> list[int]:
        """Each seat's true score. It counts secrets, so no player may see it during the game."""
        return list(self._state.scores())

    def places(self) -> list[int]:
        """Once the game is over, each seat's place from 1. Whoever resigned comes last."""
        standings = self._state.standings()
        if self.abandoned:  # Secrets stay hidden, so only the public scores decide.
            standings = [(score,) for score in self.view(0).scores()]
        ranks = [(seat not in self.resigned, rank) for seat, rank in enumerate(standings)]
        return [1 + sum(other > rank for other in ranks) for rank in ranks]

    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places()) if place == 1]

    def traits(self, seat: int) -> dict[str, str]:
        """Once the game is over, what the seat was dealt at setup."""
        return self._state.traits(seat)

    def bot_seed(self) -> int:
        """A seed for the actor's bot that is repeatable, and tells nothing of the dice."""
        return dice.named_number(self.seed, "bot", self.actor, len(self.history))

    def events_before(self, step: int) -> int:
        """How long the journal was before that step of the history, or is now if it is to come."""
        return self.history[step].events_before if step < len(self.history) else len(self.journal)

    def last_decision(self, seat: int) -> int:
        """How many events had happened when the seat began its last move.

        A reaction is not counted, whether or not it was asked, so the answer tells no secret.
        """
        moves = (entry for entry in reversed(self.history) if entry.begins_move(seat))
        return next((e.events_before for e in moves if not e.before.view(seat).reacting), 0)

    # What a seat may do.

    def play(self, seat: int, *plan: Hashable) -> None:
        """Play one or more actions. If any is illegal, none is played. They are undone together."""
        self._require_unfinished()
        length = len(self.history)
        for index, action in enumerate(plan):
            if reason := self._refusal(seat, action, joined=index > 0):
                self._rewind(length)
                raise RefusedError(reason)
            legal = self._state.actions()
            # The rules get their own value back, not a look-alike such as a plain tuple.
            self._apply(legal[legal.index(action)], joined=index > 0)
        self._roll()

    def pass_unasked(self) -> None:
        """Take the actor's only action for them, as a step that undo and replay pass over."""
        (action,) = self._state.actions()
        self._apply(action, joined=True)
        self._roll()

    def undo_refusal(self, seat: int) -> str | None:
        point = self._undo_point(seat)
        return point if isinstance(point, str) else None

    def undo(self, seat: int) -> None:
        point = self._undo_point(seat)
        if isinstance(point, str):
            raise RefusedError(point)
        undone = [entry.note for entry in self.history[point:] if entry.note]
        self._rewind(point)
        self.record_id = ""
        for note in undone:
            if note.kind == notes.HAND_OVER:  # Undo takes back moves, but not changes of seat.
                self._note(note)

    def resign(self, seat: int) -> None:
        self._require_unfinished()
        if seat in self.resigned:
            raise RefusedError(_("That seat has resigned already."))
        self.resigned.add(seat)
        self.seats[seat] = replace(self.seats[seat], player=CARETAKER)
        self._note(Note(seat, notes.RESIGN))

    def hand_over(self, seat: int, player: str) -> None:
        self._require_unfinished()
        if seat in self.resigned:
            raise RefusedError(_("A seat that has resigned stays with its bot."))
        if player != self.seats[seat].player:
            self.seats[seat] = replace(self.seats[seat], player=check_player(player))
            self._note(Note(seat, notes.HAND_OVER, player))

    def note_stand_in(self, seat: int, failure: str) -> None:
        self._note(Note(seat, notes.STAND_IN, failure))

    def checkpoint(self) -> Checkpoint | None:
        """The last turn boundary, if the game has reached one."""
        state, rolls = self._state, self._rolls.copy()
        earlier = reversed(self.history)
        while (position := state.position()) is None:
            if (entry := next(earlier, None)) is None:
                return None
            state = entry.before
            rolls[entry.roll] -= 1
        return Checkpoint(position, dict(+rolls))

    def _require_unfinished(self) -> None:
        if self.actor == OVER:
            raise RefusedError(_("The game is over."))

    def _refusal(self, seat: int, action: Hashable, *, joined: bool) -> str | None:
        # Judging a step that follows a reveal would let a refused plan peek at the secret.
        if joined and (seat != self._state.actor or self.history[-1].reveals):
            return _("Something unforeseen comes on the way, so go one step at a time.")
        if seat != self._state.actor:
            return _("It is not your turn.")
        return None if action in self._state.actions() else self.view(seat).refusal(action)

    def _undo_point(self, seat: int) -> int | str:
        if self.actor == OVER and not self.practice:
            return _("The game is over.")
        return history.undo_point(self.history, seat, practice=self.practice)

    def _apply(self, action: Hashable, *, joined: bool = False) -> None:
        state = self._state
        roll = dice.roll_name(state) if state.actor == CHANCE else ""
        entry = Entry(state.actor, state.notation(action), state.copy(), len(self.journal), action)
        events = Recorder(self.journal, state)
        self.applying = entry
        state.apply(action, events)
        self.applying = None
        if roll:
            self._rolls[roll] += 1
        self.history.append(replace(entry, joined=joined, roll=roll, reveals=events.revealed))

    def _roll(self) -> None:
        while self._state.actor == CHANCE:
            count = self._rolls[dice.roll_name(self._state)]
            self._apply(dice.roll(self._state, self.seed, count))

    def _note(self, note: Note) -> None:
        before: AnyState = self._state.copy()
        self.history.append(Entry(note.seat, note.text, before, len(self.journal), note=note))
        self.journal.record(note, before)

    def _rewind(self, length: int) -> None:
        if undone := self.history[length:]:
            self._state = undone[0].before
            self._rolls.subtract(entry.roll for entry in undone if entry.roll)
            self.journal.truncate(undone[0].events_before)
            del self.history[length:]

    def _replay(self, written: str) -> None:
        actor, mark, text = history.parse(written, len(self.seats))
        state = self._state
        if mark == history.NOTE:
            self._note(Note.read(actor, text))
            return
        if actor != state.actor:
            raise BadInputError(_("It is out of turn."))
        for action in state.actions():
            if state.notation(action) == text:
                self._apply(action, joined=mark == history.JOINED)
                return
        raise BadInputError(_("It is not a legal action there."))
