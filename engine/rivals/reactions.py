"""How faces and rivals react to a game. They are given only what an onlooker sees."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.rivals.cast import Mood, Occasion, Rival
from rules.core.events import NOBODY, Event
from rules.core.habits import Habits

MOOD_SECONDS = 3.5
REMARK_SECONDS = 6.0
QUIET_SECONDS = 30.0
"""The least time from one remark to the next."""

_CHANCES = {
    Occasion.STYLE: 0.4,
    Occasion.HURT: 0.6,
    Occasion.SCORED: 0.2,
    Occasion.AHEAD: 0.7,
    Occasion.OVERTAKEN: 0.7,
}
"""How likely a remark is. The start and the end of a game always get one."""


class Remark(NamedTuple):
    seat: int
    text: str
    """In English. It may have a place for the name of the `other` seat."""
    mood: Mood
    other: int = NOBODY


class _Cue(NamedTuple):
    seat: int
    occasion: Occasion
    mood: Mood
    other: int = NOBODY


class Reactions:
    def __init__(self, cast: Sequence[Rival | None], habits: Habits, rng: Random) -> None:
        """`cast` has the rival in each seat. Any other seat has moods, but says nothing."""
        self.cast, self._habits, self._rng = cast, habits, rng
        self._now = 0.0
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._remark: Remark | None = None
        self._spoke_at = -QUIET_SECONDS
        self._said: set[str] = set()

    @property
    def moods(self) -> dict[int, Mood]:
        """The mood of each seat that is still reacting to something."""
        return {seat: mood for seat, (mood, until) in self._moods.items() if self._now < until}

    @property
    def remark(self) -> Remark | None:
        return self._remark if self._now < self._spoke_at + REMARK_SECONDS else None

    def wait(self, seconds: float) -> None:
        self._now += seconds

    def calm_down(self) -> None:
        self._moods, self._remark = {}, None

    def greet(self) -> None:
        seats = range(len(self.cast))
        self._speak([_Cue(seat, Occasion.START, Mood.PLEASED) for seat in seats])

    def see(self, event: Event, before: Sequence[int], after: Sequence[int], *, talk: bool) -> None:
        """React to a public event, given the public scores before and after it."""
        cues = {cue.seat: cue for cue in self._cues(event, before, after)}
        for seat, cue in cues.items():
            self._moods[seat] = cue.mood, self._now + MOOD_SECONDS
        if talk and self._now >= self._spoke_at + QUIET_SECONDS:
            self._speak([c for c in cues.values() if self._rng.random() < _CHANCES[c.occasion]])

    def last_word(self, winners: Sequence[int]) -> Remark | None:
        """Return what a winning rival says at the end, or else what a losing one says."""
        won = [_Cue(seat, Occasion.WON, Mood.WINNING) for seat in winners]
        lost = [_Cue(seat, Occasion.LOST, Mood.LOSING) for seat in range(len(self.cast))]
        return self._choose(won) or self._choose(lost)

    def _cues(self, event: Event, before: Sequence[int], after: Sequence[int]) -> Iterator[_Cue]:
        """Yield what the event means to each seat. A later cue matters more than an earlier one."""
        seats, habit = range(len(self.cast)), self._habits.of_event(event)
        old, new = _leader(before), _leader(after)
        for seat, rival in enumerate(self.cast):
            if after[seat] > before[seat]:
                yield _Cue(seat, Occasion.SCORED, Mood.PLEASED)
            liking = rival.style.get(habit, 0) if rival and habit else 0
            if liking > 0 and event.seat == seat:
                yield _Cue(seat, Occasion.STYLE, Mood.PLEASED)
            elif liking < 0 and event.seat != seat and event.seat in seats:
                yield _Cue(seat, Occasion.STYLE, Mood.DISMAYED, event.seat)
            if self._habits.victim(event) == seat:
                yield _Cue(seat, Occasion.HURT, Mood.DISMAYED)
            if seat == new != old:
                yield _Cue(seat, Occasion.AHEAD, Mood.WINNING)
            elif new in seats and new != old and before[seat] == max(before) > 0:
                yield _Cue(seat, Occasion.OVERTAKEN, Mood.LOSING, new)

    def _speak(self, cues: Sequence[_Cue]) -> None:
        if remark := self._choose(cues):
            self._remark, self._spoke_at = remark, self._now
            self._said.add(remark.text)

    def _choose(self, cues: Sequence[_Cue]) -> Remark | None:
        """A rival who has used up its lines for an occasion says nothing, and so never repeats."""
        remarks = [
            Remark(seat, text, mood, other)
            for seat, occasion, mood, other in cues
            if (rival := self.cast[seat])
            for text in rival.remarks[occasion]
            if text not in self._said
        ]
        return self._rng.choice(remarks) if remarks else None


def _leader(scores: Sequence[int]) -> int:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else NOBODY
