"""Resolving a hex's text. Each mechanism registers its own effects with `apply_effect`."""

from collections.abc import Sequence
from functools import singledispatch
from typing import ClassVar, NamedTuple

from rules.core.events import Events, Voice
from rules.core.language import N_, _
from rules.planet_hexx.actions import PASS, PICKS, RIVALS, Action, Verb
from rules.planet_hexx.effects import Effect, Swap, Targeted, Who
from rules.planet_hexx.events import Fizzled, Obstacle, Triggered
from rules.planet_hexx.pack import ActionType, Icon
from rules.planet_hexx.reach import may_swap
from rules.planet_hexx.state import GameState, HexxStep

NO_SWAP = N_("Ships cannot swap places if either would land on a planet that is closed to it.")


class Cause(NamedTuple):
    """The seat and card whose text is resolving, and the tile and rival that it refers to."""

    seat: int
    card: int
    here: int | None = None
    them: int | None = None
    answers: int | None = None
    """The event that set off a surprise."""


@singledispatch
def apply_effect(effect: object, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    """Carry out one effect on one seat."""
    raise NotImplementedError(effect)


def fizzle(state: GameState, cause: Cause, seat: int, obstacle: Obstacle, events: Events) -> None:
    if events is not None:
        events.append(Fizzled(seat, state.card(cause.card), obstacle, copy=_copy(state, cause)))


def _copy(state: GameState, cause: Cause) -> int:
    """A surprise refers to the tile that set it off, which is not the hex that is resolving."""
    if cause.here is None or not state.card(cause.card).is_map:
        return 1
    return state.galaxy.copy_number(cause.here)


def effect_steps(effects: Sequence[Effect], cause: Cause) -> list[HexxStep]:
    steps: list[HexxStep] = []
    for effect in effects:
        aimed = isinstance(effect, Targeted) and effect.who is not Who.YOU
        steps.append((ChooseTarget if aimed else ApplyEffect)(cause.seat, effect, cause))
    return steps


def ability_steps(
    state: GameState, seat: int, tile: int, icon: Icon, action: ActionType | None = None
) -> list[HexxStep]:
    """The step that fires a tile's abilities under an icon, if it has any."""
    design = state.galaxy.designs[tile]
    if icon not in design.icons:
        return []
    effects = design.on(icon, action)
    if not effects:
        return []
    cause = Cause(seat, state.galaxy.tiles[tile].card, tile)
    return [FireAbility(seat, icon, tuple(effects), cause)]


class FireAbility(HexxStep):
    icon: Icon
    effects: tuple[Effect, ...]
    cause: Cause

    def begin(self, state: GameState, events: Events) -> bool:
        if events is not None:
            card, copy = state.card(self.cause.card), _copy(state, self.cause)
            events.append(Triggered(self.seat, card, self.icon, self.cause.here, copy=copy))
        state.then(*effect_steps(self.effects, self.cause))
        return False


class ChooseTarget(HexxStep):
    """Decides which rivals an effect applies to. It asks only if there is a choice of them."""

    effect: Effect
    cause: Cause

    def begin(self, state: GameState, events: Events) -> bool:
        assert isinstance(self.effect, Targeted)
        who = self.effect.who
        if who is Who.THEM:
            assert self.cause.them is not None
            seats = [self.cause.them]
        else:
            seats = state.rivals(self.seat)
        if who is Who.RIVAL:
            targets = self._targets(state)
            if len(targets) > 1:
                return True
            seats = targets or seats[:1]  # with no legal target, the effect reports why it fails
        state.then(*[ApplyEffect(seat, self.effect, self.cause) for seat in seats])
        return False

    def actions(self, state: GameState) -> list[Action]:
        return RIVALS.each(self._targets(state))

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.then(ApplyEffect(action.target, self.effect, self.cause))

    def prompt(self, state: GameState, voice: Voice) -> str:
        card = state.card(self.cause.card).name
        return voice.ask(
            self.seat,
            _("{card}: choose a rival").format(card=card),
            _("{name} is choosing a rival for {card}"),
            card=card,
        )

    def refusal(self, state: GameState, action: Action) -> str:
        is_rival = action.verb is Verb.RIVAL and action.target in state.rivals(self.seat)
        return NO_SWAP if is_rival else _("Choose one of your rivals.")

    def _targets(self, state: GameState) -> list[int]:
        rivals = state.rivals(self.seat)
        if isinstance(self.effect, Swap):
            return [rival for rival in rivals if may_swap(state, self.seat, rival)]
        return rivals


class ApplyEffect(HexxStep):
    effect: Effect
    cause: Cause

    def begin(self, state: GameState, events: Events) -> bool:
        # No effect has subclasses, so the slower look-up by inheritance is not needed.
        apply_effect.registry[type(self.effect)](self.effect, state, self.cause, self.seat, events)
        return False


class PickHex(HexxStep):
    """Asks for the tile that an effect needs. If there is none, the effect does nothing."""

    cause: Cause

    question: ClassVar[str]
    rule: ClassVar[str]
    optional: ClassVar[bool] = False

    def tiles(self, state: GameState) -> list[int]:
        raise NotImplementedError

    def use(self, state: GameState, tile: int, events: Events) -> None:
        raise NotImplementedError

    def begin(self, state: GameState, events: Events) -> bool:
        if not (possible := self.possible(state)):
            fizzle(state, self.cause, self.seat, Obstacle.NO_TARGET, events)
        return possible

    def possible(self, state: GameState) -> bool:
        return bool(self.tiles(state))

    def actions(self, state: GameState) -> list[Action]:
        return PICKS.each(self.tiles(state)) + [PASS] * self.optional

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action != PASS:
            self.use(state, action.target, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        card = state.card(self.cause.card).name
        return voice.ask(
            self.seat,
            self.question.format(card=card),
            _("{name} is choosing a hex for {card}"),
            card=card,
        )

    def refusal(self, state: GameState, action: Action) -> str:
        return self.rule
