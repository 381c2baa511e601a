"""Blast: Damage and a push, from a ship or a colony."""

from dataclasses import dataclass

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.helios import levels
from rules.helios.actions import PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.events import Blasted, Declined
from rules.helios.factions import Faction
from rules.helios.pushing import Push
from rules.helios.stack import fizzle
from rules.helios.table import HeliosStep, Table

SHIP_RANGE = 2
COLONY_RANGE = 1
PUSH_STEPS = 2


def _hit(table: Table, seat: int, source: int, target: int, events: Events) -> None:
    damaged = table.damage_left > 0
    table.players[target].hits += damaged
    table.players[target].new_damage += damaged
    if events is not None:
        events.append(Blasted(seat, target, source, damaged))
    table.then(Push(seat, target, PUSH_STEPS, optional=True))


@dataclass(frozen=True, slots=True)
class Blast(HeliosStep):
    def guns(self, table: Table) -> dict[int, int]:
        """Each hex that the seat can fire from, with its range. The ship comes first."""
        player = table.players[self.seat]
        guns = {player.ship: SHIP_RANGE}
        if player.advanced(Card.BLAST):
            for colony in player.colonies:
                guns.setdefault(colony, COLONY_RANGE)
        return guns

    def source(self, table: Table, target: int) -> int | None:
        """Where a single shot at the target would come from."""
        distance = table.board.distance[table.players[target].ship]
        for gun, reach in self.guns(table).items():
            if distance[gun] <= reach * self._stretch(table):
                return gun
        return None

    def barrage(self, table: Table, gun: int) -> tuple[int, ...]:
        """The ships that the Titans would hit by firing at everything in a gun's range."""
        distance, reach = table.board.distance[gun], self.guns(table)[gun]
        return tuple(
            rival
            for rival in table.rivals(self.seat)
            if distance[table.players[rival].ship] <= reach and not table.players[rival].shielded
        )

    def _stretch(self, table: Table) -> int:
        return 2 if table.players[self.seat].faction is Faction.TITANS else 1

    def _in_range(self, table: Table) -> list[int]:
        return [seat for seat in table.rivals(self.seat) if self.source(table, seat) is not None]

    def obstacle(self, table: Table) -> str | None:
        if not (ships := self._in_range(table)):
            return "no ship in range"
        shielded = all(table.players[rival].shielded for rival in ships)
        return "only shielded ships in range" if shielded else None

    def begin(self, table: Table, events: Events) -> bool:
        if found := self.obstacle(table):
            fizzle(table, self.seat, Card.BLAST, found, events)
        return not found

    def actions(self, table: Table) -> list[Action]:
        actions = [
            Action(Verb.BLAST, rival)
            for rival in self._in_range(table)
            if not table.players[rival].shielded
        ]
        if table.players[self.seat].faction is Faction.TITANS:
            actions += [
                Action(Verb.BARRAGE, gun)
                for gun in self.guns(table)
                if len(self.barrage(table, gun)) > 1
            ]
        return [*actions, PASS]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action.verb is Verb.BARRAGE:
            table.then(Barrage(self.seat, action.target, self.barrage(table, action.target)))
        elif action.verb is Verb.BLAST:
            source = self.source(table, action.target)
            assert source is not None
            _hit(table, self.seat, source, action.target, events)
        elif events is not None:
            events.append(Declined(self.seat, Card.BLAST))

    def prompt(self, table: Table, voice: Voice) -> str:
        return asking(voice, self.seat, "Your Blast: choose a ship to hit", "taking aim")

    def refusal(self, table: Table, action: Action) -> str | None:
        if action.verb is Verb.BARRAGE:
            return "Only the Titans fire a barrage, at two or more ships in one gun’s range."
        if action.verb is not Verb.BLAST:
            return None
        if action.target not in table.rivals(self.seat):
            return "Blast needs a rival’s ship to hit."
        player, target = table.players[self.seat], table.players[action.target]
        if target.shielded:
            return f"Technology {levels.SHIELDS} gives that ship shields."
        stretch = self._stretch(table)
        reach = f"{SHIP_RANGE * stretch} from your ship"
        if player.advanced(Card.BLAST):
            reach += f", or {COLONY_RANGE * stretch} from a colony"
        gap = table.board.distance[player.ship][target.ship]
        return f"That ship is {gap} hexes away. Blast reaches {reach}."


@dataclass(frozen=True, slots=True)
class Barrage(HeliosStep):
    """The Titans hit every one of these ships, in the order that they choose."""

    source: int
    targets: tuple[int, ...]

    def begin(self, table: Table, events: Events) -> bool:
        if len(self.targets) == 1:
            _hit(table, self.seat, self.source, self.targets[0], events)
        return len(self.targets) > 1

    def actions(self, table: Table) -> list[Action]:
        return [Action(Verb.BLAST, target) for target in self.targets]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        others = tuple(target for target in self.targets if target != action.target)
        table.then(Barrage(self.seat, self.source, others))
        _hit(table, self.seat, self.source, action.target, events)

    def prompt(self, table: Table, voice: Voice) -> str:
        return asking(voice, self.seat, "Your barrage: choose the next ship", "firing a barrage")

    def refusal(self, table: Table, action: Action) -> str | None:
        return "A barrage hits each ship that was in its range, once."
