"""Data: collecting it from planets, and the effects that give it, take it and move it."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.planet_hexx.abilities import Cause, PickHex, happen, triggering
from rules.planet_hexx.actions import COLLECT, PASS, Action, Verb
from rules.planet_hexx.cards import Cue, Icon
from rules.planet_hexx.dilemmas import TryLuck
from rules.planet_hexx.effects import Gain, Lose, Restock, Siphon, Steal, Where
from rules.planet_hexx.events import Collected, Gained, Lost, Restocked, Stole
from rules.planet_hexx.surprises import Announce, Happening
from rules.planet_hexx.table import HexxStep, Stock, Table

LANDED = "Entering a planet ends your Move: you must land, and the rest of the roll is lost."


def haul(table: Table, tile: int, cubes: int = 0) -> Stock:
    """What collecting so many cubes from a planet would take. By default, as many as it allows."""
    return table.stocks[tile].best(cubes or table.design(tile).collect)


def haul_text(table: Table, tile: int) -> str:
    """As in "1 data", or "up to 3 data" where fewer cubes may be taken."""
    cubes = haul(table, tile)
    return f"{'up to ' * (sum(cubes) > 1)}{cubes.data} data"


def collect_refusal(table: Table, seat: int) -> str:
    """Why a seat that is not being offered cubes cannot have any."""
    tile = table.players[seat].ship
    design = table.design(tile)
    if design.is_planet and not table.stocks[tile].data:
        return f"{design.name} has no cubes: there is nothing to collect, and no Collect ability."
    return "You collect only as you land on a planet."


def restock(
    table: Table, seat: int, tile: int, cubes: int, events: Events, *, relief: bool = False
) -> None:
    stock = table.stocks[tile]
    table.stocks[tile] = Stock(stock.clear + cubes, stock.orange)
    if events is not None:
        events.append(Restocked(seat, table.design(tile), tile, cubes, relief))


def gain(table: Table, seat: int, data: int, events: Events, *, relief: bool = False) -> None:
    table.players[seat].data += data
    if events is not None:
        events.append(Gained(seat, data, relief))


def _take(table: Table, seat: int, tile: int, cubes: Stock, events: Events) -> None:
    stock = table.stocks[tile]
    table.stocks[tile] = Stock(stock.clear - cubes.clear, stock.orange - cubes.orange)
    table.players[seat].data += cubes.data
    if cubes.data and events is not None:
        events.append(Collected(seat, table.design(tile), tile, cubes))


@dataclass(frozen=True, slots=True)
class OfferCubes(HexxStep):
    tile: int

    def begin(self, table: Table, events: Events) -> bool:
        return table.stocks[self.tile].data > 0

    def actions(self, table: Table) -> list[Action]:
        fewer = range(sum(haul(table, self.tile)) - 1, 0, -1)
        return [COLLECT, *(Action(Verb.COLLECT, cubes) for cubes in fewer), PASS]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action != PASS:
            take = TakeCubes(self.seat, self.tile, action.target)
            needs = table.design(self.tile).collect_roll
            table.then(TryLuck(self.seat, needs, (take,)) if needs else take)

    def prompt(self, table: Table, voice: Voice) -> str:
        design = table.design(self.tile)
        verb = f"Roll {design.collect_roll} or more for" if design.collect_roll else "Collect"
        question = f"{verb} {haul_text(table, self.tile)} from {design.name}?"
        return asking(voice, self.seat, question, f"landing on {design.name}")

    def refusal(self, table: Table, action: Action) -> str:
        return LANDED if action.verb is Verb.FLY else "First collect the data, or leave it."


@dataclass(frozen=True, slots=True)
class TakeCubes(HexxStep):
    tile: int
    count: int

    def begin(self, table: Table, events: Events) -> bool:
        cubes = haul(table, self.tile, self.count)
        _take(table, self.seat, self.tile, cubes, events)
        table.then(
            Announce(self.seat, Happening(Cue.COLLECTS, cubes.data, self.tile)),
            *triggering(table, self.seat, self.tile, Icon.COLLECT),
        )
        return False


@dataclass(frozen=True, slots=True)
class PickRestock(PickHex):
    cubes: int

    question: ClassVar[str] = "choose a planet to restock"
    rule: ClassVar[str] = "Cubes go only on a planet."

    def tiles(self, table: Table) -> list[int]:
        return list(table.galaxy.planets)

    def use(self, table: Table, tile: int, events: Events) -> None:
        restock(table, self.seat, tile, self.cubes, events)


@dataclass(frozen=True, slots=True)
class PickSiphon(PickHex):
    cubes: int

    question: ClassVar[str] = "choose a planet to take from"
    rule: ClassVar[str] = "Choose a planet that has a clear cube."

    def tiles(self, table: Table) -> list[int]:
        return [planet for planet in table.galaxy.planets if table.stocks[planet].clear]

    def use(self, table: Table, tile: int, events: Events) -> None:
        _take(table, self.seat, tile, Stock(min(self.cubes, table.stocks[tile].clear)), events)


@happen.register
def _gain(effect: Gain, table: Table, cause: Cause, seat: int, events: Events) -> None:
    gain(table, seat, effect.data, events)


@happen.register
def _lose(effect: Lose | Steal, table: Table, cause: Cause, seat: int, events: Events) -> None:
    if not (data := min(effect.data, table.players[seat].data)):
        return
    stolen = isinstance(effect, Steal)
    table.players[seat].data -= data
    table.players[cause.seat].data += data * stolen
    if events is not None:
        events.append(Stole(cause.seat, seat, data) if stolen else Lost(seat, data))
    if seat != cause.seat and not table.card(cause.card).surprise:
        table.then(Announce(cause.seat, Happening(Cue.ROBS, data, victim=seat)))


@happen.register
def _restock(effect: Restock, table: Table, cause: Cause, seat: int, events: Events) -> None:
    if effect.where is Where.CHOSEN:
        table.then(PickRestock(seat, cause, effect.cubes))
        return
    for planet in table.galaxy.planets:
        if planet == cause.here if effect.where is Where.HERE else not table.stocks[planet].data:
            restock(table, seat, planet, effect.cubes, events)


@happen.register
def _siphon(effect: Siphon, table: Table, cause: Cause, seat: int, events: Events) -> None:
    pick = PickSiphon(seat, cause, effect.cubes)
    if effect.where is Where.CHOSEN:
        table.then(pick)
    elif cause.here is not None:
        pick.use(table, cause.here, events)
