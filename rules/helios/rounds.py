"""The order of a round: deal, plan, run the stack, report."""

from dataclasses import dataclass

from rules.core.events import NOBODY, Events
from rules.helios import scoring, tracks
from rules.helios.board import SEATS
from rules.helios.cards import Card, added
from rules.helios.events import GameEnded, InitiativeSet, OperationsBegan, RoundBegan
from rules.helios.factions import Faction
from rules.helios.operations import SixthAction, turn_card
from rules.helios.planning import Draw, Plan
from rules.helios.table import ROUNDS, TURNS, HeliosStep, Phase, Table


@dataclass(frozen=True, slots=True)
class Deal(HeliosStep):
    seat: int = NOBODY

    def begin(self, table: Table, events: Events) -> bool:
        table.phase = Phase.PLANNING
        if events is not None:
            events.append(RoundBegan(NOBODY, table.round))
            events.append(InitiativeSet(NOBODY, table.initiative))
        draws = (Draw(seat, table.players[seat].hand_size) for seat in table.initiative)
        table.then(*draws, NextTurn())
        return False


@dataclass(frozen=True, slots=True)
class NextTurn(HeliosStep):
    seat: int = NOBODY
    after_one: bool = False

    def begin(self, table: Table, events: Events) -> bool:
        table.turns_taken += self.after_one
        seats = len(table.players)
        if table.turns_taken < TURNS * seats:
            table.at_boundary = True
            table.pending += _AFTER_A_TURN, _PLANS[table.initiative[table.turns_taken % seats]]
            return False
        table.phase = Phase.OPERATIONS
        if events is not None:
            events.append(OperationsBegan(NOBODY))
        table.then(NextCard())
        return False


_AFTER_A_TURN = NextTurn(after_one=True)
_PLANS = [Plan(seat) for seat in range(SEATS[-1])]


@dataclass(frozen=True, slots=True)
class NextCard(HeliosStep):
    seat: int = NOBODY

    def begin(self, table: Table, events: Events) -> bool:
        table.at_boundary = table.turned < len(table.stack)
        if table.at_boundary:
            table.then(self)
            turn_card(table, events)
            return False
        sixth = (
            SixthAction(seat)
            for seat in table.initiative
            if table.players[seat].faction is Faction.EQUATORIAL_EMIRATES
        )
        table.then(*sixth, StatusReport())
        return False


@dataclass(frozen=True, slots=True)
class StatusReport(HeliosStep):
    seat: int = NOBODY

    def begin(self, table: Table, events: Events) -> bool:
        for seat, player in enumerate(table.players):
            played = [o.card for o in table.stack if o.seat == seat and o.card is not Card.RUSE]
            damage = [Card.DAMAGE] * player.new_damage
            player.deck = added(player.deck, *player.hand, *player.spent, *played, *damage)
            player.hand = player.spent = ()
            player.new_damage = 0
            player.has_ruse = player.has_recon = True
        table.stack = table.empty_turns = ()
        table.turned = table.turns_taken = 0
        table.initiative = tracks.next_initiative(table)
        if table.round < ROUNDS:
            table.round += 1
            table.then(Deal())
            return False
        table.phase = Phase.OVER
        table.at_boundary = True
        if events is not None:
            events.append(GameEnded(NOBODY, scoring.supreme(table)))
        return False
