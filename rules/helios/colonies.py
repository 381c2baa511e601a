"""Placing colonies, with Terraform and Advanced Deploy."""

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.core.piles import added
from rules.helios import levels
from rules.helios.actions import PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.events import Declined, Obstacle, Settled
from rules.helios.factions import Faction
from rules.helios.scoring import territory
from rules.helios.state import CUBES, GameState, HeliosStep, Player


def place_colony(state: GameState, seat: int, planet: int, events: Events) -> None:
    player = state.players[seat]
    before = 0 if events is None else territory(state, seat)
    player.colonies = added(player.colonies, planet)
    if events is not None:
        points = territory(state, seat) - before
        events.append(Settled(seat, planet, state.board.sectors[planet], points))


def _has_generation(player: Player) -> bool:
    """Whether Asia Pacifica's ability is active."""
    return player.faction is Faction.ASIA_PACIFICA and player.technology >= levels.FACTION_LEVEL


def _may_double(state: GameState, seat: int) -> bool:
    """Asia Pacifica may have one planet with two cubes in each sector."""
    player, sectors = state.players[seat], state.board.sectors
    if player.ship not in player.colonies or not _has_generation(player):
        return False
    here = [planet for planet in player.colonies if sectors[planet] == sectors[player.ship]]
    return len(here) == len(set(here))


class Settle(HeliosStep):
    """The seat is asked again after each cube, for as long as the card could place another."""

    card: Card
    placed: bool = False
    placed_beside: bool = False

    def sites(self, state: GameState) -> list[int]:
        player = state.players[self.seat]
        if not player.supply:
            return []
        here = state.unoccupied(player.ship, self.seat) or _may_double(state, self.seat)
        sites = [player.ship] * here
        if self._reaches_adjacent(state) and not self.placed_beside:
            near = state.board.neighbours[player.ship]
            sites += [cell for cell in near if state.unoccupied(cell, self.seat)]
        return sites

    def obstacle(self, state: GameState) -> Obstacle | None:
        player = state.players[self.seat]
        if self.sites(state):
            return None
        if not player.supply:
            return Obstacle.NO_CUBE
        if self._reaches_adjacent(state):
            return Obstacle.NO_FREE_PLANET
        return Obstacle.SETTLED if player.ship in state.board.sectors else Obstacle.NO_PLANET

    def _reaches_adjacent(self, state: GameState) -> bool:
        return self.card is Card.TERRAFORM and state.players[self.seat].advanced(Card.TERRAFORM)

    def begin(self, state: GameState, events: Events) -> bool:
        found = self.obstacle(state)
        if found and self.card is Card.TERRAFORM and not self.placed:
            state.fizzle(found, events)
        return not found

    def actions(self, state: GameState) -> list[Action]:
        return [*(Action(Verb.SETTLE, planet) for planet in self.sites(state)), PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action != PASS:
            place_colony(state, self.seat, action.target, events)
            beside = self.placed_beside or action.target != state.players[self.seat].ship
            state.then(Settle(self.seat, self.card, placed=True, placed_beside=beside))
        elif events is not None and self.card is Card.TERRAFORM and not self.placed:
            events.append(Declined(self.seat, self.card))

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = (
            _("Your {card}: place another colony").format(card=self.card.title)
            if self.placed
            else _("Your {card}: place a colony").format(card=self.card.title)
        )
        return voice.ask(self.seat, question, _("{name} is placing a colony"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        player, cell = state.players[self.seat], action.target
        if action.verb is not Verb.SETTLE:
            return None
        if cell not in state.board.sectors:
            return _("Colonies go on planets.")
        if not player.supply:
            return _("All {cubes} of your cubes are on the board.").format(cubes=CUBES)
        if cell == player.ship and cell in player.colonies and _has_generation(player):
            return _("Only one planet in a sector may hold two cubes, and none may hold three.")
        if state.owner(cell) is not None:
            return _("That planet has a colony already.")
        if cell in state.rival_ships(self.seat):
            return _("A rival’s ship occupies that planet.")
        if self.card is Card.DEPLOY:
            return _("Deploy settles only the planet under your ship.")
        if not self._reaches_adjacent(state):
            need = levels.ADVANCED[Card.TERRAFORM][1]
            return _(
                "Until Technology {need}, Terraform settles only the planet under your ship."
            ).format(need=need)
        return _("Terraform settles the planet under your ship, and one next to it.")
