"""The Blast card, which damages and pushes a ship."""

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.helios import levels
from rules.helios.actions import PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.events import Blasted, Declined, Obstacle
from rules.helios.factions import Faction
from rules.helios.pushing import Push
from rules.helios.state import GameState, HeliosStep

SHIP_RANGE = 2
COLONY_RANGE = 1
PUSH_STEPS = 2


def _hit(state: GameState, seat: int, source: int, target: int, events: Events) -> None:
    damaged = state.damage_left > 0
    state.players[target].hits += damaged
    state.players[target].new_damage += damaged
    if events is not None:
        events.append(Blasted(seat, target, source, damaged))
    state.then(Push(seat, target, PUSH_STEPS, optional=True))


class Blast(HeliosStep):
    def guns(self, state: GameState) -> dict[int, int]:
        """Each hex that the seat can fire from, with its range. The ship comes first."""
        player = state.players[self.seat]
        guns = {player.ship: SHIP_RANGE}
        if player.advanced(Card.BLAST):
            for colony in player.colonies:
                guns.setdefault(colony, COLONY_RANGE)
        return guns

    def source(self, state: GameState, target: int) -> int | None:
        """Where a single shot at the target would come from."""
        distance = state.board.distance[state.players[target].ship]
        for gun, reach in self.guns(state).items():
            if distance[gun] <= reach * self._range_factor(state):
                return gun
        return None

    def barrage(self, state: GameState, gun: int) -> tuple[int, ...]:
        """The ships that the Titans would hit by firing at everything in a gun's range."""
        distance, reach = state.board.distance[gun], self.guns(state)[gun]
        return tuple(
            rival
            for rival in state.rivals(self.seat)
            if distance[state.players[rival].ship] <= reach and not state.players[rival].shielded
        )

    def _range_factor(self, state: GameState) -> int:
        return 2 if state.players[self.seat].faction is Faction.TITANS else 1

    def _in_range(self, state: GameState) -> list[int]:
        return [seat for seat in state.rivals(self.seat) if self.source(state, seat) is not None]

    def obstacle(self, state: GameState) -> Obstacle | None:
        if not (ships := self._in_range(state)):
            return Obstacle.NO_SHIP
        shielded = all(state.players[rival].shielded for rival in ships)
        return Obstacle.SHIELDS if shielded else None

    def begin(self, state: GameState, events: Events) -> bool:
        if found := self.obstacle(state):
            state.fizzle(found, events, *(() if events is None else self._shortfall(state)))
        return not found

    def _shortfall(self, state: GameState) -> tuple[int, int]:
        """The ship's range, and its distance from the nearest rival ship."""
        distance = state.board.distance[state.players[self.seat].ship]
        nearest = min(distance[ship] for ship in state.rival_ships(self.seat))
        return SHIP_RANGE * self._range_factor(state), nearest

    def actions(self, state: GameState) -> list[Action]:
        actions = [
            Action(Verb.BLAST, rival)
            for rival in self._in_range(state)
            if not state.players[rival].shielded
        ]
        if state.players[self.seat].faction is Faction.TITANS:
            actions += [
                Action(Verb.BARRAGE, gun)
                for gun in self.guns(state)
                if len(self.barrage(state, gun)) > 1
            ]
        return [*actions, PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action.verb is Verb.BARRAGE:
            state.then(Barrage(self.seat, action.target, self.barrage(state, action.target)))
        elif action.verb is Verb.BLAST:
            source = self.source(state, action.target)
            assert source is not None
            _hit(state, self.seat, source, action.target, events)
        elif events is not None:
            events.append(Declined(self.seat, Card.BLAST))

    def prompt(self, state: GameState, voice: Voice) -> str:
        return voice.ask(
            self.seat, _("Your Blast: choose a ship to hit"), _("{name} is taking aim")
        )

    def refusal(self, state: GameState, action: Action) -> str | None:
        if action.verb is Verb.BARRAGE:
            return _("Only the Titans fire a barrage, at two or more ships in one gun’s range.")
        if action.verb is not Verb.BLAST:
            return None
        if action.target not in state.rivals(self.seat):
            return _("Blast needs a rival’s ship to hit.")
        player, target = state.players[self.seat], state.players[action.target]
        if target.shielded:
            return _("Technology {shields} gives that ship shields.").format(shields=levels.SHIELDS)
        stretch = self._range_factor(state)
        reach, colony_reach = SHIP_RANGE * stretch, COLONY_RANGE * stretch
        gap = state.board.distance[player.ship][target.ship]
        if player.advanced(Card.BLAST):
            return _(
                "That ship is {gap} hexes away. Blast reaches {reach} from your ship, or "
                "{colony_reach} from a colony."
            ).format(gap=gap, reach=reach, colony_reach=colony_reach)
        return _("That ship is {gap} hexes away. Blast reaches {reach} from your ship.").format(
            gap=gap, reach=reach
        )


class Barrage(HeliosStep):
    """The Titans hit every one of these ships, in the order that they choose."""

    source: int
    targets: tuple[int, ...]

    def begin(self, state: GameState, events: Events) -> bool:
        if len(self.targets) == 1:
            _hit(state, self.seat, self.source, self.targets[0], events)
        return len(self.targets) > 1

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.BLAST, target) for target in self.targets]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        others = tuple(target for target in self.targets if target != action.target)
        state.then(Barrage(self.seat, self.source, others))
        _hit(state, self.seat, self.source, action.target, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        return voice.ask(
            self.seat,
            _("Your barrage: choose the next ship"),
            _("{name} is firing a barrage"),
        )

    def refusal(self, state: GameState, action: Action) -> str | None:
        return _("A barrage hits each ship that was in its range, once.")
