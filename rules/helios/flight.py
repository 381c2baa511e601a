"""Maneuver, Deploy and Aggression, and the flight that Luna makes on Recon."""

from dataclasses import replace

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.core.piles import added, without
from rules.helios import levels, routes
from rules.helios.actions import PASS, Action, Verb, prebuilt
from rules.helios.board import MOST_HEXES
from rules.helios.cards import Card, kinds
from rules.helios.colonies import Settle, place_colony
from rules.helios.events import Broadsided, Flew, Jettisoned, Stayed
from rules.helios.factions import Faction
from rules.helios.invasion import Invade
from rules.helios.pushing import Push
from rules.helios.state import GameState, HeliosStep

MOST_JETTISONED = 3
FLIGHTS = prebuilt(Verb.FLY, range(MOST_HEXES))


def rivals_near(state: GameState, seat: int, cell: int) -> list[int]:
    """The rivals with a ship or a colony on or next to a hex."""
    distance = state.board.distance[cell]
    return [
        rival
        for rival in state.rivals(seat)
        if distance[(player := state.players[rival]).ship] <= 1
        or any(distance[planet] <= 1 for planet in player.colonies)
    ]


def invades_on_landing(state: GameState, seat: int, cell: int) -> bool:
    """Whether a flight to this hex would let Mars take the colony there."""
    if not state.players[seat].has_battlestations:
        return False
    landed = state.copy()
    landed.players[seat].ship = cell
    return bool(Invade(seat, on_landing=True).targets(landed))


class Fly(HeliosStep):
    card: Card
    points: int
    jettisoned: int = 0
    broadsided: bool = False

    @property
    def secret(self) -> bool:
        """The seat may jettison a card."""
        return self.card is Card.MANEUVER and self.jettisoned < MOST_JETTISONED

    def begin(self, state: GameState, events: Events) -> bool:
        # A card always asks, so that its owner sees it resolve. The rest of a flight after a
        # broadside, and Luna's flight, are skipped if there is nowhere to go.
        if (self.broadsided or self.card is Card.RECON) and self.actions(state) == [PASS]:
            self._land(state, moved=self.broadsided, events=events)
            return False
        return True

    def actions(self, state: GameState) -> list[Action]:
        player = state.players[self.seat]
        ways = routes.flights(state, self.seat, self.points)
        ends = routes.free_ends(state, self.seat, ways)
        if self.card is Card.RECON:
            ends = [cell for cell in ends if rivals_near(state, self.seat, cell)]
        actions = [FLIGHTS[cell] for cell in ends]
        if self.secret:
            actions += [Action(Verb.JETTISON, card) for card in kinds(player.hand)]
        if self.card is Card.AGGRESSION:
            actions += [
                Action(Verb.BROADSIDE, rival)
                for rival in state.rivals(self.seat)
                if state.players[rival].ship in ways.previous
                and not self._broadside_refusal(state, rival)
            ]
        return [*actions, PASS]

    def open_actions(self, state: GameState) -> list[Action]:
        return [action for action in self.actions(state) if action.verb is not Verb.JETTISON]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        match action.verb:
            case Verb.JETTISON:
                self._jettison(state, Card(action.target), events)
            case Verb.BROADSIDE:
                self._broadside(state, action.target, events)
            case Verb.FLY:
                if events is None:
                    state.players[self.seat].ship = action.target
                else:
                    self._fly(state, action.target, events)
                self._land(state, moved=True, events=events)
            case _:
                if events is not None and not self.broadsided:
                    events.append(Stayed(self.seat))
                self._land(state, moved=self.broadsided, events=events)

    def _jettison(self, state: GameState, card: Card, events: Events) -> None:
        player = state.players[self.seat]
        player.hand = without(player.hand, card)
        player.jettisoned = added(player.jettisoned, card)
        if events is not None:
            events.append(Jettisoned(self.seat, card))
        state.then(replace(self, points=self.points + 1, jettisoned=self.jettisoned + 1))

    def _broadside(self, state: GameState, rival: int, events: Events) -> None:
        cost = self._fly(state, state.players[rival].ship, events)
        if events is not None:
            events.append(Broadsided(self.seat, rival))
        state.then(
            Push(self.seat, rival, steps=1, optional=False),
            replace(self, points=self.points - cost, broadsided=True),
        )

    def _fly(self, state: GameState, cell: int, events: Events) -> int:
        ways = routes.flights(state, self.seat, self.points)
        state.players[self.seat].ship = cell
        if events is not None:
            sector = state.board.sectors.get(cell)
            events.append(Flew(self.seat, ways.path(cell), ways.cost[cell], sector))
        return ways.cost[cell]

    def _land(self, state: GameState, *, moved: bool, events: Events) -> None:
        player = state.players[self.seat]
        if moved and player.has_battlestations:
            if not state.unoccupied(player.ship, self.seat):
                state.then(Invade(self.seat, on_landing=True))
            elif player.supply:
                place_colony(state, self.seat, player.ship, events)
        elif self.card is Card.DEPLOY and player.advanced(Card.DEPLOY):
            state.then(Settle(self.seat, Card.DEPLOY))

    def _broadside_refusal(self, state: GameState, rival: int) -> str | None:
        """Why a rival's ship cannot be broadsided, however near it is."""
        player, target = state.players[self.seat], state.players[rival]
        if self.card is not Card.AGGRESSION:
            return _("A ship is there. Only Aggression can enter a rival’s hex.")
        if not player.advanced(Card.AGGRESSION):
            return _("A broadside needs Military {advanced}.").format(
                advanced=levels.ADVANCED[Card.AGGRESSION][1]
            )
        if self.broadsided:
            return _("Aggression allows one broadside only.")
        if target.faction is Faction.EUROPE_NATIONS:
            return _("Europe Nations cannot be broadsided.")
        if target.ship in state.rival_ships(rival):
            return _("Ships that share the wormhole cannot be broadsided.")
        stay = {other.ship for other in state.players if other is not player}
        if stay.issuperset(state.board.neighbours[target.ship]):
            return _("That ship has no free hex to be pushed into.")
        return None

    def prompt(self, state: GameState, voice: Voice) -> str:
        if self.card is Card.RECON:
            question = _("Your Recon: fly up to {points} to end beside a rival, or stay").format(
                points=self.points
            )
        elif self.broadsided:
            question = _("Fly on up to {points}, or stay").format(points=self.points)
        else:
            question = _("Your {card}: fly up to {points}, or stay").format(
                card=self.card.title, points=self.points
            )
        return voice.ask(
            self.seat, question, _("{name} is flying with {card}"), card=self.card.title
        )

    def refusal(self, state: GameState, action: Action) -> str | None:
        match action.verb:
            case Verb.JETTISON if self.card is not Card.MANEUVER:
                return _("Only Maneuver lets you jettison cards.")
            case Verb.JETTISON if self.jettisoned == MOST_JETTISONED:
                return _("One Maneuver jettisons {most_jettisoned} cards at most.").format(
                    most_jettisoned=MOST_JETTISONED
                )
            case Verb.JETTISON:
                return _("Only a card in your hand can be jettisoned.")
            case Verb.BROADSIDE if action.target in state.rivals(self.seat):
                ship = state.players[action.target].ship
                return self._broadside_refusal(state, action.target) or self._too_far(state, ship)
            case Verb.FLY if action.target == state.players[self.seat].ship:
                return _("Your ship is there already.")
            case Verb.FLY if action.target in state.rival_ships(self.seat):
                return _("A ship is there, and two cannot share a hex.")
            case Verb.FLY:
                return self._too_far(state, action.target)
        return None

    def _too_far(self, state: GameState, cell: int) -> str:
        ways = routes.flights(state, self.seat, routes.ASTEROID_COST * len(state.board.hexes))
        if cell not in ways.cost:
            return _("Ships block every way there.")
        if ways.cost[cell] <= self.points:
            return _("Luna’s flight must end on or next to a rival’s ship or colony.")
        slowed = ways.cost[cell] >= len(ways.path(cell))
        reason = _("That takes {cost} movement, and you have {points}.").format(
            cost=ways.cost[cell], points=self.points
        )
        note = _("Leaving asteroids costs {asteroid_cost}.").format(
            asteroid_cost=routes.ASTEROID_COST
        )
        return f"{reason} {note}" if slowed else reason
