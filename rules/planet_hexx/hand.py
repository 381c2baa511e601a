"""Drawing, discarding and salvaging hexes."""

from bisect import bisect_left
from collections import Counter

from rules.core.events import NOBODY, Events, Voice
from rules.core.language import N_, _, ngettext
from rules.core.piles import added, without
from rules.planet_hexx.abilities import Cause, apply_effect, fizzle
from rules.planet_hexx.actions import DISCARDS, DRAWS, SALVAGES, Action, Verb
from rules.planet_hexx.effects import Copy, Discard, Draw, Salvage
from rules.planet_hexx.events import Discarded, Drew, Obstacle, Reshuffled, Salvaged
from rules.planet_hexx.pack import Pile
from rules.planet_hexx.state import HAND, GameState, HexxStep, shared

NOT_IN_HAND = N_("That hex is not in your hand.")


def discard(
    state: GameState, seat: int, card: int, events: Events, *, refresh: bool = False
) -> None:
    state.players[seat].remove_card(card)
    state.discards += (card,)
    if events is not None:
        events.append(Discarded(seat, state.card(card), refresh))


def _salvage(state: GameState, seat: int, card: int, events: Events) -> None:
    player = state.players[seat]
    state.discards = without(state.discards[::-1], card)[::-1]
    player.hand, player.shown = added(player.hand, card), added(player.shown, card)
    if events is not None:
        events.append(Salvaged(seat, state.card(card)))


class _Odds:
    """Counts the copies of each hex in a deck, which is always sorted.

    The last count is kept and follows its deck's draws, so a game needs one only for each shuffle.
    """

    def __init__(self) -> None:
        # Threads share this, so it is replaced whole and its lists are never changed.
        self._last: tuple[Pile, list[Action], list[int]] = (), [], []

    def draws(self, deck: Pile) -> list[Action]:
        counted, draws, _copies = self._last
        return (draws if counted is deck else self._count(deck)[0]).copy()

    def copies(self, deck: Pile) -> list[int]:
        counted, _draws, copies = self._last
        return (copies if counted is deck else self._count(deck)[1]).copy()

    def take(self, deck: Pile, draw: Action) -> Pile:
        """Return the deck that is left after a draw."""
        counted, draws, copies = self._last
        rest = without(deck, draw.target)
        if counted is deck:
            at, copies = bisect_left(draws, draw), copies.copy()
            copies[at] -= 1
            if not copies[at]:
                draws = draws.copy()
                del draws[at], copies[at]
            self._last = rest, draws, copies
        return rest

    def _count(self, deck: Pile) -> tuple[list[Action], list[int]]:
        tally = Counter(deck)
        draws, copies = DRAWS.each(tally), list(tally.values())
        self._last = deck, draws, copies
        return draws, copies


_ODDS = _Odds()


class DrawHexes(HexxStep):
    count: int
    chance = "draw"

    def begin(self, state: GameState, events: Events) -> bool:
        if self.count > 0 and not state.deck and state.discards:
            state.deck, state.discards = tuple(sorted(state.discards)), ()
            if events is not None:
                events.append(Reshuffled(NOBODY))
        return self.count > 0 and bool(state.deck)

    def actions(self, state: GameState) -> list[Action]:
        return _ODDS.draws(state.deck)

    def weights(self, state: GameState) -> list[int]:
        return _ODDS.copies(state.deck)

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        player, card = state.players[self.seat], action.target
        state.deck, player.hand = _ODDS.take(state.deck, action), added(player.hand, card)
        if events is not None:
            events.append(Drew(self.seat, state.card(card)))
        if self.count > 1:
            state.pending.append(shared(DrawHexes, self.seat, self.count - 1))


class DiscardHexes(HexxStep):
    count: int
    cause: Cause | None = None
    """It is None for the discard at the end of a turn."""

    secret = True

    def begin(self, state: GameState, events: Events) -> bool:
        return self.count > 0 and bool(state.players[self.seat].hand)

    def actions(self, state: GameState) -> list[Action]:
        return DISCARDS.each(dict.fromkeys(state.players[self.seat].hand))

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        discard(state, self.seat, action.target, events)
        if self.count > 1:
            state.then(DiscardHexes(self.seat, self.count - 1, self.cause))

    def prompt(self, state: GameState, voice: Voice) -> str:
        count = min(self.count, len(state.players[self.seat].hand))
        if self.cause:
            question = ngettext(
                "{card}: discard {count} hex", "{card}: discard {count} hexes", count
            ).format(count=count, card=state.card(self.cause.card).name)
        else:
            question = ngettext(
                "Keep {hand}: discard {count} hex", "Keep {hand}: discard {count} hexes", count
            ).format(count=count, hand=HAND)
        doing = ngettext(
            "{name} is discarding {count} hex", "{name} is discarding {count} hexes", count
        )
        return voice.ask(self.seat, question, doing, count=count)

    def refusal(self, state: GameState, action: Action) -> str:
        return (
            NOT_IN_HAND if action.verb is Verb.DISCARD else _("First discard a hex from your hand.")
        )


class PickDiscard(HexxStep):
    cause: Cause

    def begin(self, state: GameState, events: Events) -> bool:
        if not state.discards:
            fizzle(state, self.cause, self.seat, Obstacle.NO_DISCARDS, events)
        return bool(state.discards)

    def actions(self, state: GameState) -> list[Action]:
        return SALVAGES.each(sorted(set(state.discards)))

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        _salvage(state, self.seat, action.target, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("{card}: take a hex from the discards").format(
            card=state.card(self.cause.card).name
        )
        return voice.ask(self.seat, question, _("{name} is searching the discards"))

    def refusal(self, state: GameState, action: Action) -> str:
        return _("Take one of the hexes in the discard pile.")


@apply_effect.register
def _draw(effect: Draw, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if not (state.deck or state.discards):
        fizzle(state, cause, seat, Obstacle.NO_DECK, events)
    state.then(DrawHexes(seat, effect.hexes))


@apply_effect.register
def _discard(effect: Discard, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if not state.players[seat].hand:
        fizzle(state, cause, seat, Obstacle.NO_HAND, events)
    state.then(DiscardHexes(seat, effect.hexes, cause))


@apply_effect.register
def _search(effect: Salvage, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    state.then(PickDiscard(seat, cause))


@apply_effect.register
def _copy(effect: Copy, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if cause.answers is not None and cause.answers in state.discards:
        _salvage(state, seat, cause.answers, events)
    else:
        fizzle(state, cause, seat, Obstacle.NO_DISCARDS, events)
