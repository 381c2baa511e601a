"""A match that follows a script under the real rules."""

from collections.abc import Hashable

from engine.content.setups import set_up
from engine.match import history
from engine.match.match import Checkpoint, Match
from engine.match.script import LEARNER, Do, Script
from engine.match.seats import HUMAN, seat_players
from rules.core.contract import CHANCE
from rules.core.errors import BadInputError
from rules.core.game import Game

OFF_SCRIPT = "That is allowed in a real game. For now, follow the gold pointer."


class ScriptedMatch(Match):
    """Plays its script up to the learner's next move, and accepts only the scripted move."""

    def __init__(
        self, game: Game, script: Script, rivals: str = "easy", seed: int = 0, learner: str = HUMAN
    ) -> None:
        self.script = script
        self._lines = [(line, False) for line in script.before] + [
            (line, isinstance(step, Do) and line.startswith(str(LEARNER)))
            for step in script.steps
            for line in step.lines
        ]
        seats = seat_players([learner] + [rivals] * (script.seats - 1))
        start = None if script.position is None else Checkpoint(script.position, {}, {})
        setup = set_up(game, script.seats, script.options)
        super().__init__(game, setup, seats, seed, practice=True, start=start)

    @property
    def on_script(self) -> bool:
        return len(self.history) < len(self._lines)

    def awaited(self, upto: int) -> tuple[Hashable, ...]:
        """The moves that the learner is to make next, in a row, among the first so many lines."""
        state, plan = self._state.copy(), []
        for line, by_hand in self._lines[len(self.history) : upto]:
            if not by_hand:
                break
            text = history.parse(line, len(self.seats))[2]
            plan.append(next(a for a in state.actions() if state.notation(a) == text))
            state.apply(plan[-1])
        return tuple(plan)

    def _refusal(self, seat: int, action: Hashable, *, joined: bool) -> str | None:
        reason = super()._refusal(seat, action, joined=joined)
        if reason is None and self.on_script and self.awaited(len(self.history) + 1) != (action,):
            return OFF_SCRIPT
        return reason

    def _roll(self) -> None:
        while self.on_script:
            line, by_hand = self._lines[len(self.history)]
            self._check(line)
            if by_hand:
                return
            # A move made for the learner joins the one before, so that undo never stops at it.
            self._replay(line.replace(f"{LEARNER}:", f"{LEARNER}+", line.startswith(str(LEARNER))))
        super()._roll()

    def _check(self, line: str) -> None:
        state = self._state
        actor = "chance" if state.actor == CHANCE else state.actor
        legal = [f"{actor}: {state.notation(action)}" for action in state.actions()]
        if line not in legal:
            raise BadInputError(
                f"Line {len(self.history)} of the script, {line!r}, is not in {legal}."
            )
