"""Hand-written values for actions, effects and cards, measured in data."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from rules.planet_hexx import effects as fx
from rules.planet_hexx.effects import Effect, Where, Who
from rules.planet_hexx.pack import EDGES, UPLOAD_COST, Card, HexType, Icon, Pack, Pile
from rules.planet_hexx.state import GameState, Player

ACTION = 0.8
SPARE_ACTION = 0.25
"""The value of an action with no planned use, which can still refresh a hex."""
UPLOAD = 1.3
"""The value of an upload, on top of the data that it costs."""
VICTORY = 8.0
SURPLUS = 0.1
"""The value of one data beyond what the file needs."""
NEW_HEX = 0.15
LOST_HEX = 0.15
HEX_OF_MOVEMENT = 0.12
RIVALRY = 0.4
"""The weight of a rival's loss, when it is not known which rival that will be."""
_PLAIN_EVENT = 0.5
"""An event that brings less than this is seldom worth its action."""


class Benefit(NamedTuple):
    """The sum of some effects. `other` estimates those that a plan cannot follow exactly."""

    data: int = 0
    actions: int = 0
    discount: int = 0
    other: float = 0.0

    @property
    def total(self) -> float:
        return self.data + ACTION * self.actions + self.discount / 3 + self.other


def odds(needs: int) -> float:
    return min(7 - needs, 6) / 6


def benefit(effects: Iterable[Effect]) -> Benefit:
    data, actions, discount, other = 0, 0, 0, 0.0
    for effect in effects:
        match effect:
            case fx.Gain(count):
                data += count
            case fx.Lose(count, Who.YOU):
                data -= count
            case fx.Actions(change):
                actions += change
            case fx.Discount(count):
                discount = max(discount, count)
            case _:
                other += _guess(effect)
    return Benefit(data, actions, discount, other)


def _guess(effect: Effect) -> float:
    match effect:
        case fx.Steal(data):
            return 0.7 * data * (1 + RIVALRY)
        case fx.Lose(data):
            return 0.7 * data * RIVALRY
        case fx.Siphon(cubes):
            return cubes
        case fx.Restock(cubes, where):
            return cubes * (0.2 if where is Where.EMPTY else 0.1)
        case fx.Draw(hexes):
            return NEW_HEX * hexes
        case fx.Discard(hexes, who):
            return LOST_HEX * hexes * (-0.5 if who is Who.YOU else 1)
        case fx.Salvage() | fx.Copy():
            return 0.6
        case fx.Boost(change):
            return HEX_OF_MOVEMENT * change
        case fx.Gamble(needs, win, lose):
            return odds(needs) * benefit(win).total + (1 - odds(needs)) * benefit(lose).total
        case fx.Choice(first, second, who):
            return (max if who is Who.YOU else min)(benefit(first).total, benefit(second).total)
        case fx.Fly() | fx.Build():
            return ACTION
        case fx.Jump(fx.Destination.BASE, Who.YOU):
            return -0.2
    return 0.2


def usefulness(card: Card) -> float:
    """The value of playing a hex, regardless of the position."""
    if card.surprise:
        return 0.5
    if card.is_planet:
        return 0.3 + 0.4 * min(landing(card), 3)
    return benefit(card.on(Icon.ENTRY) if card.is_map else card.effects).total - card.cost


def landing(card: Card) -> float:
    """What the first landing on a planet brings."""
    cubes = min(card.data, card.collect * (5 if card.orange else 1)) - card.toll
    luck = odds(card.collect_roll) * (odds(card.run_up) + 1) / 2 * (0.5 if card.lands_after else 1)
    return luck * (cubes + benefit(card.on(Icon.COLLECT)).total) + benefit(card.on(Icon.STOP)).total


class HoldValue(NamedTuple):
    """A design's value in the hand, as an event and as a surprise."""

    event: float
    surprise: float


class PackValues(NamedTuple):
    """The values of a pack's designs, which are computed once."""

    usefulness: list[float]
    price: list[float]
    """What it costs to upload each design, less what that brings, plus the use that is lost."""
    landing: list[float]
    share: dict[HexType, float]
    hold_values: list[HoldValue]
    average_hold: tuple[float, ...]


@lru_cache(maxsize=4)
def pack_values(pack: Pack) -> PackValues:
    useful = [usefulness(card) for card in pack.cards]
    price = [
        card.upload_cost - benefit(card.on(Icon.UPLOAD)).total + use / 2
        for card, use in zip(pack.cards, useful, strict=True)
    ]
    types = Counter(pack.cards[card].type for card in pack.deck())
    share = {kind: types[kind] / types.total() for kind in HexType}
    hold_values = [
        HoldValue(0.0 if card.is_map else max(use - _PLAIN_EVENT, 0), bool(card.surprise))
        for card, use in zip(pack.cards, useful, strict=True)
    ]
    average = tuple(map(fmean, zip(*[hold_values[card] for card in pack.deck()], strict=True)))
    return PackValues(useful, price, list(map(landing, pack.cards)), share, hold_values, average)


class Hand:
    """Which hexes a player is keeping for the file, and what the rest of the deck could bring."""

    def __init__(self, pack: Pack, held: Pile, needs: tuple[HexType, ...], uploaded: int) -> None:
        self._cards, self._held = pack.cards, held
        self.known = pack_values(pack)
        self.missing = list(needs)
        self._urgency = 0.1 + 0.3 * uploaded / (EDGES - 1)
        self.keepers: list[int] = []
        for card in sorted(held, key=self.known.price.__getitem__):
            if self._cards[card].type in self.missing:
                self.missing.remove(self._cards[card].type)
                self.keepers.append(card)
        self.costs = tuple(sorted([self._cards[card].upload_cost for card in self.keepers]))
        self.new_hex = NEW_HEX + self._urgency * len(set(self.missing))

    @property
    def data_needed(self) -> int:
        return sum(self.costs) + UPLOAD_COST * len(self.missing)

    def scarcity(self, card: int) -> float:
        """What it would take to find another hex of this type."""
        return self._urgency / max(self.known.share[self._cards[card].type], 0.1)

    def loss(self, card: int) -> float:
        """What the file loses if this hex leaves the hand."""
        if card not in self.keepers:
            return 0.0
        kind = self._cards[card].type
        held = sum([self._cards[other].type is kind for other in self._held])
        kept = sum([self._cards[other].type is kind for other in self.keepers])
        saving = max(UPLOAD_COST - self._cards[card].upload_cost, 0)
        return saving + (0.0 if held > kept else self.scarcity(card))

    def attachment(self, card: int) -> float:
        """All that is lost by throwing a hex away unplayed."""
        return self.loss(card) + max(self.known.usefulness[card], 0) / 4

    def appeal(self, card: int) -> float:
        """What it is worth to gain a hex."""
        wanted = self._cards[card].type in self.missing
        return self.known.usefulness[card] / 2 + wanted * self.scarcity(card)


_hand = lru_cache(maxsize=256)(Hand)


def hand_of(state: GameState, player: Player) -> Hand:
    """The result is cached, so it must not be changed."""
    return _hand(state.pack, player.hand, tuple(player.needs), player.uploaded)
