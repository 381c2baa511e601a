"""The phases of a round: the deal, planning, running the stack and the status report."""

from rules.core.events import NOBODY, Events
from rules.core.piles import added
from rules.helios import scoring, tracks
from rules.helios.board import SEATS
from rules.helios.cards import Card
from rules.helios.events import GameEnded, InitiativeSet, OperationsBegan, RoundBegan
from rules.helios.factions import Faction
from rules.helios.operations import SixthAction, turn_card
from rules.helios.planning import Draw, Plan
from rules.helios.state import ROUNDS, TURNS, GameState, HeliosStep, Phase


class Deal(HeliosStep):
    seat: int = NOBODY

    def begin(self, state: GameState, events: Events) -> bool:
        state.phase = Phase.PLANNING
        if events is not None:
            events.append(RoundBegan(NOBODY, state.round))
            events.append(InitiativeSet(NOBODY, state.initiative))
        draws = (Draw(seat, state.players[seat].hand_size) for seat in state.initiative)
        state.then(*draws, NextTurn())
        return False


class NextTurn(HeliosStep):
    seat: int = NOBODY
    after_one: bool = False

    def begin(self, state: GameState, events: Events) -> bool:
        state.turns_taken += self.after_one
        seats = len(state.players)
        if state.turns_taken < TURNS * seats:
            state.at_boundary = True
            state.pending += _AFTER_A_TURN, _PLANS[state.initiative[state.turns_taken % seats]]
            return False
        state.phase = Phase.OPERATIONS
        if events is not None:
            events.append(OperationsBegan(NOBODY))
        state.then(NextCard())
        return False


_AFTER_A_TURN = NextTurn(after_one=True)
_PLANS = [Plan(seat) for seat in range(SEATS[-1])]


class NextCard(HeliosStep):
    seat: int = NOBODY

    def begin(self, state: GameState, events: Events) -> bool:
        state.at_boundary = state.turned < len(state.stack)
        if state.at_boundary:
            state.then(self)
            turn_card(state, events)
            return False
        sixth = (
            SixthAction(seat)
            for seat in state.initiative
            if state.players[seat].faction is Faction.EQUATORIAL_EMIRATES
        )
        state.then(*sixth, StatusReport())
        return False


class StatusReport(HeliosStep):
    seat: int = NOBODY

    def begin(self, state: GameState, events: Events) -> bool:
        for seat, player in enumerate(state.players):
            played = [o.card for o in state.stack if o.seat == seat and o.card is not Card.RUSE]
            damage = [Card.DAMAGE] * player.new_damage
            player.deck = added(player.deck, *player.hand, *player.spent, *played, *damage)
            player.hand = player.spent = ()
            player.new_damage = 0
            player.has_ruse = player.has_recon = True
        state.stack = state.empty_turns = ()
        state.turned = state.turns_taken = 0
        state.initiative = tracks.next_initiative(state)
        if state.round < ROUNDS:
            state.round += 1
            state.then(Deal())
            return False
        state.phase = Phase.OVER
        state.at_boundary = True
        if events is not None:
            events.append(GameEnded(NOBODY, scoring.supreme(state)))
        return False
