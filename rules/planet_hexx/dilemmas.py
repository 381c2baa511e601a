"""Effects with two branches, which a roll or a player chooses between."""

from collections.abc import Sequence

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.planet_hexx.abilities import Cause, apply_effect, effect_steps
from rules.planet_hexx.actions import FACES, Action, Verb
from rules.planet_hexx.card_text import option_text
from rules.planet_hexx.effects import Choice, Gamble
from rules.planet_hexx.events import Chose, Rolled
from rules.planet_hexx.state import GameState, HexxStep


class RollCheck(HexxStep):
    needs: int
    win: tuple[HexxStep, ...]
    lose: tuple[HexxStep, ...] = ()

    chance = "luck"

    def actions(self, state: GameState) -> Sequence[Action]:
        return FACES

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if events is not None:
            events.append(Rolled(self.seat, action.target, self.needs))
        state.then(*(self.win if action.target >= self.needs else self.lose))


class Choose(HexxStep):
    choice: Choice
    cause: Cause

    def options(self) -> list[str]:
        """The two options, in words for the seat that chooses."""
        own = self.seat == self.cause.seat
        return [option_text(branch, own=own) for branch in (self.choice.first, self.choice.second)]

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.OPTION, 0), Action(Verb.OPTION, 1)]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        effects = self.choice.second if action.target else self.choice.first
        if events is not None:
            events.append(Chose(self.seat, effects, own=self.seat == self.cause.seat))
        state.then(*effect_steps(effects, self.cause))

    def prompt(self, state: GameState, voice: Voice) -> str:
        card = state.card(self.cause.card).name
        return voice.ask(
            self.seat,
            _("{card}: choose one").format(card=card),
            _("{name} is facing {card}"),
            card=card,
        )

    def refusal(self, state: GameState, action: Action) -> str:
        return _("Choose one of the two options.")


@apply_effect.register
def _gamble(effect: Gamble, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    win, lose = tuple(effect_steps(effect.win, cause)), tuple(effect_steps(effect.lose, cause))
    state.then(RollCheck(seat, effect.needs, win, lose))


@apply_effect.register
def _choice(effect: Choice, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    state.then(Choose(seat, effect, cause if seat == cause.seat else cause._replace(them=seat)))
