"""Facts that only the screen asks for, such as what a seat's stacked cards are likely to do."""

from collections.abc import Callable, Container, Iterable, Set
from typing import NamedTuple

from rules.core.language import N_
from rules.helios import routes, tracks
from rules.helios.actions import Verb
from rules.helios.blast import Blast
from rules.helios.cards import CARDS, MOVEMENT_CARDS, Card
from rules.helios.colonies import Settle, place_colony
from rules.helios.contract import HeliosView
from rules.helios.events import Obstacle
from rules.helios.flight import Fly
from rules.helios.invasion import Invade
from rules.helios.levels import WEAPONS_ENGINEERING
from rules.helios.operations import SecretOp
from rules.helios.planning import Plan
from rules.helios.state import GameState, Player, StackEntry

FINDS = {
    Obstacle.NO_SHIP: N_("no ship in range"),
    Obstacle.SHIELDS: N_("only shielded ships in range"),
    Obstacle.NO_CUBE: N_("no cube left to place"),
    Obstacle.NO_PLANET: N_("no planet under the ship"),
    Obstacle.NO_FREE_PLANET: N_("no free planet under or next to the ship"),
    Obstacle.SETTLED: N_("the planet under the ship already settled"),
    Obstacle.NO_COLONY: N_("no rival colony within reach"),
    Obstacle.TOO_STRONG: N_("no colony weak enough"),
    Obstacle.TOP_LEVEL: N_("its track at the top level"),
    Obstacle.CAPPED: N_("Military capped until Technology {weapons_engineering}").fill(
        weapons_engineering=WEAPONS_ENGINEERING
    ),
}
"""Each finishes a warning such as "Blast will find ..."."""


class Outlook(NamedTuple):
    """What a card is expected to do. It is a warning if the card would fizzle."""

    text: str
    warning: bool = False


class Reach(NamedTuple):
    """The hexes that a ship could fly to, the planets to settle and the hexes to attack."""

    space: Set[int] = frozenset()
    planets: Set[int] = frozenset()
    victims: Set[int] = frozenset()


def forecast(view: HeliosView, adding: Card | None = None) -> dict[int, Outlook]:
    """An outlook for each of the seat's waiting cards, by its place in the stack.

    Rivals are assumed to stay where they are, but their face-up Training and Research count.
    """
    state = view.state.copy()
    entries = state.stack if adding is None else (*state.stack, StackEntry(view.seat, adding))
    programme = _Programme(state, view.seat)
    outlooks = {}
    for index in range(state.turned, len(entries)):
        seat, card, _, _ = entries[index]
        if seat == view.seat:
            outlooks[index] = programme.run(card)
        _apply_track_card(state, seat, card)
    return outlooks


def playable_outlooks(view: HeliosView) -> dict[Card, Outlook]:
    """The outlook for each card that could be played now. Ganymede's Ruse runs it at once."""
    cards = [Card(target) for verb, target in view.actions() if verb is Verb.PLAY]
    if isinstance(view.step, Plan):
        return {card: forecast(view, card)[len(view.state.stack)] for card in cards}
    if isinstance(view.step, SecretOp):
        return {card: _Programme(view.state.copy(), view.seat).run(card) for card in cards}
    return {}


def next_card(view: HeliosView, among: Container[Card] = CARDS) -> Card | None:
    """The first of these cards that the seat has waiting on the stack."""
    waiting = view.state.stack[view.state.turned :]
    return next((card for seat, card, _, _ in waiting if seat == view.seat and card in among), None)


def terraform_obstacle(view: HeliosView) -> Obstacle | None:
    """If the seat's next card is Terraform, why it would fizzle with the ship where it is."""
    terraforms = next_card(view) is Card.TERRAFORM
    return Settle(view.seat, Card.TERRAFORM).obstacle(view.state) if terraforms else None


def shares_wormhole(state: GameState, seat: int) -> bool:
    cell = state.players[seat].ship
    return cell == state.board.wormhole and cell in state.rival_ships(seat)


def future_player(view: HeliosView) -> Player:
    """The seat's player, with the levels that it will have when a card stacked now runs."""
    state = view.state.copy()
    for seat, card, _, _ in state.stack[state.turned :]:
        _apply_track_card(state, seat, card)
    return state.players[view.seat]


def reach(view: HeliosView, card: Card) -> Reach:
    """Where a card stacked now could act, allowing for any way of making the flights before it."""
    state, me = view.state.copy(), view.seat
    player = state.players[me]
    positions = {player.ship}

    def from_any(found: Callable[[], Iterable[int]]) -> set[int]:
        cells: set[int] = set()
        for player.ship in positions:
            cells.update(found())
        return cells

    def landings() -> list[int]:
        ways = routes.flights(state, me, player.movement)
        return [player.ship, *routes.free_ends(state, me, ways)]

    def in_range() -> list[int]:
        shots = Blast(me).actions(state)
        return [state.players[rival].ship for verb, rival in shots if verb is Verb.BLAST]

    for seat, waiting, _, _ in (*state.stack[state.turned :], StackEntry(me, card)):
        if seat == me and waiting in MOVEMENT_CARDS:
            positions = from_any(landings)
        _apply_track_card(state, seat, waiting)
    if card in MOVEMENT_CARDS:
        return Reach(positions, {cell for cell in positions if state.unoccupied(cell, me)})
    if card is Card.TERRAFORM:
        return Reach(planets=from_any(lambda: Settle(me, card).sites(state)))
    if card is Card.INVASION:
        return Reach(victims=from_any(lambda: Invade(me).targets(state)))
    return Reach(victims=from_any(in_range)) if card is Card.BLAST else Reach()


def settles_next(view: HeliosView) -> bool:
    """Whether the flight being made is followed by a colony, before the ship flies again."""
    state, flight = view.state, view.step
    if not isinstance(flight, Fly) or not state.players[view.seat].supply:
        return False
    following = next_card(view, (*MOVEMENT_CARDS, Card.TERRAFORM))
    return following is Card.TERRAFORM or _Programme(state, view.seat).settles(flight.card)


def stacking_turns(state: GameState) -> list[int]:
    """The turn on which each card was stacked, counted over all seats from 0."""
    initiative, found, turn = state.initiative, [], 0
    for card in state.stack:
        while turn in state.empty_turns or initiative[turn % len(initiative)] != card.seat:
            turn += 1
        found.append(turn)
        turn += 1
    return found


def _apply_track_card(state: GameState, seat: int, card: Card) -> None:
    if card in tracks.TRACK_CARDS:
        gain = tracks.gain(state.players[seat], card)
        tracks.rise(state, seat, tracks.TRACK_CARDS[card], gain, card, None)


class _Programme:
    """Steps through one seat's cards. After its first flight, the ship's position is unknown."""

    def __init__(self, state: GameState, seat: int) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        running = [step for step in state.pending if step.seat == seat]
        self.flown = any(isinstance(step, Fly) for step in running)
        self.settled_since_flight = False
        self.may_have_settled = any(
            isinstance(step, Settle) or (isinstance(step, Fly) and self.settles(step.card))
            for step in running
        )
        """Whether a colony may have been placed on a planet that has yet to be chosen."""

    def run(self, card: Card) -> Outlook:
        if card in tracks.TRACK_CARDS:
            return self._raise_track(card)
        if card in MOVEMENT_CARDS:
            return self._fly(card)
        if card is Card.TERRAFORM:
            return self._terraform()
        if card is Card.RUSE:
            self.flown, self.settled_since_flight, self.may_have_settled = True, False, True
            return Outlook(N_("Ruse will become any card left in your hand"))
        if card is Card.DAMAGE:
            return Outlook(N_("Damage cannot be played"), warning=True)
        return self._attack(card)

    def _raise_track(self, card: Card) -> Outlook:
        track = tracks.TRACK_CARDS[card]
        if found := tracks.obstacle(self.player, track):
            return _warning(card, FINDS[found])
        level = self.player.level(track) + tracks.gain(self.player, card)
        return Outlook(
            N_("{card} will raise {track} to {level}").fill(
                card=card.title, track=track.title, level=level
            )
        )

    def _fly(self, card: Card) -> Outlook:
        state, player = self.state, self.player
        text = N_("{card} will fly up to {movement}")
        if self.settles(card):
            text = N_("{card} will fly up to {movement} and can settle there")
            self.may_have_settled = True
        elif not self.flown:
            ends = routes.flights(state, self.seat, player.movement).cost
            if any(state.unoccupied(cell, self.seat) for cell in ends):
                text = N_("{card} will fly up to {movement}, enough to reach a free planet")
            else:
                text = N_("{card} will fly up to {movement}, short of any free planet")
        self.flown, self.settled_since_flight = True, False
        return Outlook(text.fill(card=card.title, movement=player.movement))

    def settles(self, flight: Card) -> bool:
        player = self.player
        deploys = flight is Card.DEPLOY and player.advanced(flight)
        return bool(player.supply) and (deploys or player.has_battlestations)

    def _terraform(self) -> Outlook:
        card, player = Card.TERRAFORM, self.player
        step = Settle(self.seat, card)
        if not self.flown or not player.supply:
            if found := step.obstacle(self.state):
                return _warning(card, FINDS[found])
            sites = step.sites(self.state)
            here = player.ship in sites
            beside = [site for site in sites if site != player.ship]
            self.may_have_settled |= len(beside) > 1
            for site in ([player.ship] * here + beside[:1])[: player.supply]:
                place_colony(self.state, self.seat, site, None)
            return Outlook(
                N_("Terraform will settle under your ship")
                if here
                else N_("Terraform will settle next to your ship")
            )
        if self.settled_since_flight and not player.advanced(card):
            return _warning(card, N_("the planet already settled, unless you fly first"))
        self.settled_since_flight = self.may_have_settled = True
        return Outlook(N_("Terraform will settle where you fly, if it is a free planet"))

    def _attack(self, card: Card) -> Outlook:
        step = Blast(self.seat) if card is Card.BLAST else Invade(self.seat)
        found = step.obstacle(self.state)
        if not found:
            return Outlook(N_("{card} has a target as things stand").fill(card=card.title))
        if self.flown and card is Card.BLAST:
            return Outlook(N_("Blast will need a ship in range after you fly"))
        if self.may_have_settled and card is Card.INVASION:
            return Outlook(N_("Invasion will need a weaker colony next to where you settle"))
        if self.flown and self.player.advanced(card):
            return Outlook(N_("Invasion will need a weaker colony next to where you land"))
        text = N_("{card} will find {obstacle}, as things stand").fill(
            card=card.title, obstacle=FINDS[found]
        )
        return Outlook(text, warning=True)


def _warning(card: Card, found: str) -> Outlook:
    return Outlook(
        N_("{card} will find {obstacle}").fill(card=card.title, obstacle=found), warning=True
    )
