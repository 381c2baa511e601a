"""Caravan, a fifth game in one file: dice, sealed bids, reactions and a board that grows.

Each seat holds one secret card, and one more lies in a chest. A round opens with sealed bids
for the order of play. On a turn, two dice give moves to walk or to lay hexes, a coin for each
hex. Then every rival may spring an ambush and steal a coin. Coins and a gem in hand score.
"""

from dataclasses import dataclass, field, replace
from itertools import combinations_with_replacement
from typing import ClassVar

from rules.core.contract import CHANCE
from rules.core.evaluation import Evaluation, Feature
from rules.core.events import NOBODY, Event
from rules.core.game import Game, Option
from rules.core.hexes import Hex, neighbours
from rules.core.steps import Step, SteppedState, SteppedView
from rules.core.strategy import MonteCarloStrategy

CAMP, CHEST = (0, 0), (1, 0)
AMBUSH, GEM, HIDDEN, NOTHING = "ambush", "gem", "?", ""
CARDS = (AMBUSH,) * 3 + (GEM,) * 3
BIDS = ("low", "high")
HEXES = 12
STOP, PASS, SPRING = ("stop",), ("pass",), ("spring",)


class Did(Event):
    kind: str
    what: object = None


class DidSecretly(Did):
    def seen_by(self, seat):
        return self if seat == self.seat else None


class Showed(Did):
    reveals: ClassVar[bool] = True


def tell(events, event):
    if events is not None:
        events.append(event)


class Deal(Step):
    """A card for a seat, or with NOBODY for the chest."""

    chance = "deal"

    def actions(self, state):
        return [("deal", card) for card in sorted(set(state.deck))]

    def weights(self, state):
        return [state.deck.count(card) for _, card in self.actions(state)]

    def resolve(self, state, action, events):
        _, card = action
        state.deck.remove(card)
        if self.seat == NOBODY:
            state.chest = card
        else:
            state.hands[self.seat] = card
            tell(events, DidSecretly(self.seat, "draw", card))


class Bid(Step):
    secret = True

    def actions(self, state):
        return [("bid", bid) for bid in BIDS]

    def resolve(self, state, action, events):
        state.bids[self.seat] = action[1]
        tell(events, DidSecretly(self.seat, "bid", action[1]))

    def prompt(self, state, voice):
        return voice.ask(self.seat, "Bid for the order of play", "{name} is bidding")


class OpenBids(Step):
    def begin(self, state, events):
        bids, state.bids = state.bids, [NOTHING] * len(state.bids)
        state.order = sorted(state.seats, key=lambda seat: bids[seat] != "high")
        for seat, bid in enumerate(bids):
            tell(events, Showed(seat, "open bid", bid))
        return False


class Next(Step):
    def begin(self, state, events):
        if state.order:
            state.then(Roll(state.order[0]), self)
        elif state.round < state.rounds:
            state.round += 1
            state.then(*map(Bid, state.seats), OpenBids(NOBODY), self)
        else:
            for seat, card in enumerate(state.hands):
                tell(events, Showed(seat, "end", card or "nothing"))
        return False


class Roll(Step):
    chance = "dice"

    def actions(self, state):
        return [("roll", *dice) for dice in combinations_with_replacement(range(1, 7), 2)]

    def weights(self, state):
        return [1 if low == high else 2 for _, low, high in self.actions(state)]

    def resolve(self, state, action, events):
        _, low, high = action
        state.order.pop(0)
        tell(events, Did(self.seat, "roll", (low, high)))
        rivals = (seat for seat in state.seats if seat != self.seat and state.ambushes)
        state.then(Travel(self.seat, low + high), *(Ambush(seat, self.seat) for seat in rivals))


class Travel(Step):
    moves: int

    def begin(self, state, events):
        return self.moves > 0

    def actions(self, state):
        near = neighbours(state.pawns[self.seat])
        walks = [("walk", *cell) for cell in near if cell in state.board]
        lays = [("lay", *cell) for cell in near if cell not in state.board and state.supply]
        return [*walks, *lays, STOP]

    def resolve(self, state, action, events):
        if action == STOP:
            return
        verb, cell = action[0], action[1:]
        if verb == "lay":
            state.board.append(cell)
            state.supply -= 1
            state.coins[self.seat] += 1
            tell(events, Did(self.seat, "lay"))
        else:
            state.pawns[self.seat] = cell
            tell(events, Did(self.seat, "walk"))
            if cell == CHEST and state.chest:
                state.spent.append(state.chest)
                state.chest = NOTHING
                tell(events, Showed(self.seat, "find", state.spent[-1]))
        state.then(replace(self, moves=self.moves - 1))

    def prompt(self, state, voice):
        return voice.ask(self.seat, f"Walk or lay hexes: {self.moves} left", "{name} is travelling")

    def refusal(self, state, action):
        return "Walk to a hex beside you." if action[0] == "walk" else None


class Ambush(Step):
    victim: int
    reaction = True

    def actions(self, state):
        return [SPRING, PASS] if state.hands[self.seat] == AMBUSH else [PASS]

    def open_actions(self, state):
        return [PASS]

    def resolve(self, state, action, events):
        if action == SPRING:
            state.hands[self.seat] = NOTHING
            state.spent.append(AMBUSH)
            state.coins[self.seat] += 1
            state.coins[self.victim] -= 1
            tell(events, Did(self.seat, "ambush"))

    def prompt(self, state, voice):
        return voice.ask(self.seat, "Spring an ambush?", "{name} is watching the road")


@dataclass(kw_only=True)
class Position:
    round: int = 0
    order: list[int] = field(default_factory=list)
    board: list[Hex] = field(default_factory=lambda: [CAMP, CHEST])
    supply: int = HEXES - 2
    pawns: list[Hex]
    coins: list[int]
    hands: list[str]
    chest: str = NOTHING
    deck: list[str] = field(default_factory=lambda: list(CARDS))
    spent: list[str] = field(default_factory=list)


def _fields(source, kind):
    values = ((name, getattr(source, name)) for name in kind.__dataclass_fields__)
    return {name: value.copy() if isinstance(value, list) else value for name, value in values}


@dataclass(kw_only=True)
class Caravan(Position, SteppedState):
    rounds: int
    ambushes: bool
    bids: list[str]
    pending: list[Step] = field(default_factory=list)
    actor: int = CHANCE

    @property
    def seats(self):
        return range(len(self.pawns))

    def copy(self):
        return Caravan(**_fields(self, Caravan))

    def scores(self):
        return [coins + (card == GEM) for coins, card in zip(self.coins, self.hands, strict=True)]

    def notation(self, action):
        return " ".join(map(str, action))

    def position(self):
        # The boundary is a CHANCE step, at which a match never rests.
        at_boundary = not self.pending or isinstance(self.pending[-1], Roll)
        return Position(**_fields(self, Position)) if at_boundary else None

    def view(self, seat):
        state = self.copy()
        unseen = [*state.deck, state.chest]
        state.deck = [HIDDEN] * len(state.deck)
        state.chest = state.chest and HIDDEN
        for rival in self.seats:
            if rival != seat and self.pending:
                unseen.append(state.hands[rival])
                state.hands[rival] = state.hands[rival] and HIDDEN
                state.bids[rival] = state.bids[rival] and HIDDEN
        return CaravanView(seat, state, tuple(sorted(filter(None, unseen))))


@dataclass(frozen=True)
class CaravanView(SteppedView):
    seat: int
    state: Caravan
    unseen: tuple[str, ...]

    def scores(self):
        return self.state.coins if self.state.pending else self.state.scores()

    def breakdown(self):
        return {"Treasure": self.scores()}

    def sample(self, rng):
        state, pool = self.state.copy(), rng.sample(self.unseen, len(self.unseen))
        state.hands = [pool.pop() if card == HIDDEN else card for card in state.hands]
        state.bids = [rng.choice(BIDS) if bid == HIDDEN else bid for bid in state.bids]
        state.chest = state.chest and pool.pop()
        state.deck = sorted(pool)
        return state


class Greed(MonteCarloStrategy):
    evaluation = Evaluation(
        features=(
            Feature("purse", 1),
            Feature("gem", 1),
        ),
        measure=lambda s: [(s.coins[seat], s.hands[seat] == GEM) for seat in s.seats],
        progress=lambda state: state.round / state.rounds,
    )

    def rate(self, state, depth=1):
        return [(float(action[0] in ("lay", "spring")), action) for action in state.actions()]

    def horizon(self, state):
        return state.round


def restore(setup, position, *first):
    bids = [NOTHING] * setup.seats
    state = Caravan(**_fields(position, Position), **setup.options, bids=bids)
    state.then(*first, Next(NOBODY))
    state.run()
    return state


def start(setup):
    seats = setup.seats
    bare = Position(pawns=[CAMP] * seats, coins=[0] * seats, hands=[NOTHING] * seats)
    return restore(setup, bare, *map(Deal, (*range(seats), NOBODY)))


TOY = Game(
    key="caravan",
    title="Caravan",
    seats=range(2, 5),
    revision=1,
    options=(
        Option("rounds", "Rounds", {2: "Short.", 3: "Long."}),
        Option("ambushes", "Ambushes", {True: "Rivals may react.", False: "They may not."}),
    ),
    maps=None,
    start=start,
    view=CaravanView,
    position=Position,
    restore=restore,
    strategy=Greed(),
)
