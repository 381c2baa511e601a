"""A match that follows a script under the real rules."""

from bisect import bisect_left
from collections.abc import Hashable
from dataclasses import replace

from engine.content.setups import set_up
from engine.match.match import Checkpoint, Match
from engine.match.script import Script
from engine.match.script_lines import Line, legal_lines, lines_of, revised
from engine.match.seats import HUMAN, seat_players
from rules.core.errors import BadInputError
from rules.core.game import Game
from rules.core.language import N_, _

OFF_SCRIPT = N_("That is allowed in a real game. For now, follow the gold pointer.")


class ScriptedMatch(Match):
    """Plays its script up to a learner's next move, and accepts only what that step asks for."""

    def __init__(
        self,
        game: Game,
        script: Script,
        rivals: str = "easy",
        seed: int = 0,
        learner: str = HUMAN,
        cards: object = None,
    ) -> None:
        """`cards` replaces the standard pack, from which it may differ only in its pictures."""
        self.script = script
        self._lines = lines_of(script)
        self._replaced: list[tuple[int, list[Line]]] = []
        """Each length of the history at which the lines were revised, and the lines until then."""
        players = [learner] * script.learners + [rivals] * (script.seats - script.learners)
        start = None if script.position is None else Checkpoint(script.position, {}, {})
        setup = set_up(game, script.seats, script.options)
        setup = replace(setup, cards=cards or setup.cards)
        super().__init__(game, setup, seat_players(players), seed, practice=True, start=start)

    @property
    def on_script(self) -> bool:
        return len(self.history) < len(self._lines)

    @property
    def starts(self) -> list[int]:
        """How many lines come before each step, and then how many there are in all.

        It leaves out the last steps if a learner's own way to a goal has made them impossible.
        """
        steps = [line.step for line in self._lines]
        later = range(max(steps, default=-1) + 1, len(self.script.steps))
        count = next((i for i in later if self.script.steps[i].lines), len(self.script.steps))
        return [bisect_left(steps, index) for index in range(count + 1)]

    def awaited(self, upto: int) -> tuple[Hashable, ...]:
        """The moves that a learner is to make next, in a row, among the first so many lines."""
        state, plan = self._state.copy(), []
        for line in self._lines[len(self.history) : upto]:
            if line.mover != self._state.actor:
                break
            plan.append(legal_lines(state)[line.text])
            state.apply(plan[-1])
        return tuple(plan)

    def play(self, seat: int, *plan: Hashable) -> None:
        played = len(self.history)
        if self.on_script and plan != self.awaited(played + len(plan)):
            states = [*(entry.before for entry in self.history), self._state]
            if lines := revised(self._lines, played, states, plan):
                self._replaced.append((played, self._lines))
                self._lines = lines
        super().play(seat, *plan)

    def _rewind(self, length: int) -> None:
        super()._rewind(length)
        while self._replaced and self._replaced[-1][0] >= length:
            self._lines = self._replaced.pop()[1]

    def _refusal(self, seat: int, action: Hashable, *, joined: bool) -> str | None:
        reason = super()._refusal(seat, action, joined=joined)
        if reason is None and self.on_script and self.awaited(len(self.history) + 1) != (action,):
            return _(OFF_SCRIPT)
        return reason

    def _roll(self) -> None:
        while self.on_script:
            line, legal = self._lines[len(self.history)], legal_lines(self._state)
            if line.text not in legal:
                raise BadInputError(
                    f"Line {len(self.history)} of the script, {line.text!r}, is not in {[*legal]}."
                )
            if line.mover is not None:
                return
            # A move made for a learner joins the one before, so that undo never stops at it.
            self._apply(legal[line.text], joined=self._state.actor in range(self.script.learners))
        super()._roll()
