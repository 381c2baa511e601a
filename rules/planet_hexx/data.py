"""Data: collecting it from planets, and the effects that give it, take it and move it."""

from rules.core.events import Events, Voice
from rules.core.language import N_, _
from rules.planet_hexx.abilities import Cause, PickHex, ability_steps, apply_effect, fizzle
from rules.planet_hexx.actions import COLLECT, PASS, Action, Verb
from rules.planet_hexx.board import COLONY
from rules.planet_hexx.dilemmas import RollCheck
from rules.planet_hexx.effects import Gain, Lose, Restock, Siphon, Steal, Where
from rules.planet_hexx.events import Collected, Gained, Lost, Obstacle, Restocked, Stole
from rules.planet_hexx.pack import Icon, Trigger
from rules.planet_hexx.reach import Relief
from rules.planet_hexx.state import COLONY_CUBES, RELIEF_DATA, GameState, HexxStep, Stock
from rules.planet_hexx.surprises import surprise_steps

LANDED = N_("Entering a planet ends your Move: you must land, and the rest of the roll is lost.")


def cubes_taken(state: GameState, tile: int, cubes: int = 0) -> Stock:
    """The cubes that collecting `cubes` of them would take. By default it takes all it may."""
    return state.stocks[tile].best(cubes or state.design(tile).collect)


def amount_text(state: GameState, tile: int) -> str:
    """As in "1 data", or "up to 3 data" where fewer cubes may be taken."""
    cubes = cubes_taken(state, tile)
    return (
        _("up to {data} data").format(data=cubes.data)
        if sum(cubes) > 1
        else _("{data} data").format(data=cubes.data)
    )


def collect_refusal(state: GameState, seat: int) -> str:
    """Why a seat that is not being offered cubes cannot have any."""
    tile = state.players[seat].ship
    design = state.design(tile)
    if design.is_planet and not state.stocks[tile].data:
        return _(
            "{design} has no cubes: there is nothing to collect, and no Collect ability."
        ).format(design=design.name)
    return _("You collect only as you land on a planet.")


def restock(
    state: GameState, seat: int, tile: int, cubes: int, events: Events, *, relief: bool = False
) -> None:
    stock = state.stocks[tile]
    state.stocks[tile] = Stock(stock.clear + cubes, stock.orange)
    if events is not None:
        copy = state.galaxy.copy_number(tile)
        events.append(Restocked(seat, state.design(tile), tile, cubes, relief, copy=copy))


def gain(state: GameState, seat: int, data: int, events: Events, *, relief: bool = False) -> None:
    state.players[seat].data += data
    if events is not None:
        events.append(Gained(seat, data, relief))


def give_relief(state: GameState, seat: int, relief: Relief, events: Events) -> None:
    """Apply the house rule for a seat that can reach no data."""
    if relief is Relief.REFILL:
        restock(state, seat, COLONY, COLONY_CUBES - state.stocks[COLONY].data, events, relief=True)
    else:
        gain(state, seat, RELIEF_DATA, events, relief=True)


def _take(state: GameState, seat: int, tile: int, cubes: Stock, events: Events) -> None:
    stock = state.stocks[tile]
    state.stocks[tile] = Stock(stock.clear - cubes.clear, stock.orange - cubes.orange)
    state.players[seat].data += cubes.data
    if cubes.data and events is not None:
        copy = state.galaxy.copy_number(tile)
        events.append(Collected(seat, state.design(tile), tile, cubes, copy=copy))


class OfferCubes(HexxStep):
    tile: int

    def begin(self, state: GameState, events: Events) -> bool:
        return state.stocks[self.tile].data > 0

    def actions(self, state: GameState) -> list[Action]:
        fewer = range(sum(cubes_taken(state, self.tile)) - 1, 0, -1)
        return [COLLECT, *(Action(Verb.COLLECT, cubes) for cubes in fewer), PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action != PASS:
            take = TakeCubes(self.seat, self.tile, action.target)
            needs = state.design(self.tile).collect_roll
            state.then(RollCheck(self.seat, needs, (take,)) if needs else take)

    def prompt(self, state: GameState, voice: Voice) -> str:
        roll, planet = state.design(self.tile).collect_roll, state.galaxy.name(self.tile)
        amount = amount_text(state, self.tile)
        question = (
            _("Roll {roll} or more for {amount} from {planet}?").format(
                roll=roll, amount=amount, planet=planet
            )
            if roll
            else _("Collect {amount} from {planet}?").format(amount=amount, planet=planet)
        )
        return voice.ask(self.seat, question, _("{name} is landing on {planet}"), planet=planet)

    def refusal(self, state: GameState, action: Action) -> str:
        return LANDED if action.verb is Verb.FLY else _("First collect the data, or leave it.")


class TakeCubes(HexxStep):
    tile: int
    count: int

    def begin(self, state: GameState, events: Events) -> bool:
        cubes = cubes_taken(state, self.tile, self.count)
        _take(state, self.seat, self.tile, cubes, events)
        state.then(
            *surprise_steps(state, self.seat, Trigger.COLLECTS, cubes.data, self.tile),
            *ability_steps(state, self.seat, self.tile, Icon.COLLECT),
        )
        return False


class PickRestock(PickHex):
    cubes: int

    question = N_("{card}: choose a planet to restock")
    rule = N_("Cubes go only on a planet.")

    def tiles(self, state: GameState) -> list[int]:
        return list(state.galaxy.planets)

    def use(self, state: GameState, tile: int, events: Events) -> None:
        restock(state, self.seat, tile, self.cubes, events)


class PickSiphon(PickHex):
    cubes: int

    question = N_("{card}: choose a planet to take from")
    rule = N_("Choose a planet that has a clear cube.")

    def tiles(self, state: GameState) -> list[int]:
        return [planet for planet in state.galaxy.planets if state.stocks[planet].clear]

    def use(self, state: GameState, tile: int, events: Events) -> None:
        _take(state, self.seat, tile, Stock(min(self.cubes, state.stocks[tile].clear)), events)


@apply_effect.register
def _gain(effect: Gain, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    gain(state, seat, effect.data, events)


@apply_effect.register
def _lose(effect: Lose | Steal, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if not (data := min(effect.data, state.players[seat].data)):
        fizzle(state, cause, seat, Obstacle.NO_DATA, events)
        return
    stolen = isinstance(effect, Steal)
    state.players[seat].data -= data
    state.players[cause.seat].data += data * stolen
    if events is not None:
        events.append(Stole(cause.seat, seat, data) if stolen else Lost(seat, data))
    if seat != cause.seat and not state.card(cause.card).surprise:
        state.then(*surprise_steps(state, cause.seat, Trigger.ROBS, data, victim=seat))


@apply_effect.register
def _restock(effect: Restock, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if effect.where is Where.CHOSEN:
        state.then(PickRestock(seat, cause, effect.cubes))
        return
    if effect.where is Where.EMPTY and all(state.stocks[p].data for p in state.galaxy.planets):
        fizzle(state, cause, seat, Obstacle.NO_TARGET, events)
    for planet in state.galaxy.planets:
        if planet == cause.here if effect.where is Where.HERE else not state.stocks[planet].data:
            restock(state, seat, planet, effect.cubes, events)


@apply_effect.register
def _siphon(effect: Siphon, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    pick = PickSiphon(seat, cause, effect.cubes)
    if effect.where is Where.CHOSEN:
        state.then(pick)
    elif cause.here is not None and state.stocks[cause.here].clear:
        pick.use(state, cause.here, events)
    else:
        fizzle(state, cause, seat, Obstacle.NO_CUBES, events)
