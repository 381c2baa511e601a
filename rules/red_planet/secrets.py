"""Hiding the characters and event cards that a seat cannot see, and sampling them again."""

from collections.abc import Callable
from random import Random

from rules.red_planet.characters import Character
from rules.red_planet.discoveries import Placing
from rules.red_planet.pack import Mission, ZoneDiscovery, is_held
from rules.red_planet.state import HIDDEN, GameState, Phase, Pile, Player


def hide(state: GameState, viewer: int) -> Pile:
    """Replace what the viewer cannot see with HIDDEN, and return the unseen event cards."""
    unseen = list(state.event_deck)
    state.event_deck = (HIDDEN,) * len(unseen)
    for seat, player in enumerate(state.players):
        if seat != viewer:
            unseen += player.cards + player.offered + player.discarded
            player.cards = (HIDDEN,) * len(player.cards)
            player.offered = (HIDDEN,) * len(player.offered)
            player.discarded = (HIDDEN,) * len(player.discarded)
            player.returned = None
            if player.chosen and not player.revealed:
                player.chosen = Character.HIDDEN
    for zone, placed in enumerate(state.discoveries):
        if placed and not placed.face_up and viewer not in placed.seen_by:
            unseen.append(placed.card)
            state.discoveries[zone] = placed._replace(card=HIDDEN)
    return tuple(sorted(unseen))


def possible_characters(state: GameState, player: Player) -> list[Character]:
    """A face-down character may be any in the hand whose number has not been called."""
    return [c for c in player.hand if state.called is None or c < state.called]


def guess(state: GameState, unseen: Pile, rng: Random) -> None:
    """Deal the unseen cards at random into the hidden places, the most constrained first."""
    pool, faces = rng.sample(unseen, len(unseen)), state.board.cards
    returned = {player.returned for player in state.players}

    def dealt(card: int) -> bool:
        return isinstance(faces[card], Mission) and card not in returned

    def lies_on_zone(card: int) -> bool:
        return isinstance(faces[card], ZoneDiscovery)

    def fill(pile: Pile, fits: Callable[[int], bool]) -> Pile:
        def take() -> int:
            # Taking the first that fits would leave the others bunched at one end.
            return pool.pop(rng.choice([i for i, card in enumerate(pool) if fits(card)]))

        return tuple(take() if card == HIDDEN else card for card in pile)

    for player in state.players:
        player.cards = fill(player.cards[:1], dealt) + player.cards[1:]
        if state.phase is Phase.SETUP:
            player.offered = fill(player.offered, dealt)
        elif state.pending and isinstance(state.pending[-1], Placing):
            player.offered = fill(player.offered, lies_on_zone)
    for zone, placed in enumerate(state.discoveries):
        if placed and placed.card == HIDDEN:
            state.discoveries[zone] = placed._replace(card=fill((HIDDEN,), lies_on_zone)[0])
    for player in state.players:
        player.cards = fill(player.cards, lambda card: is_held(faces[card]))
    for player in state.players:
        player.offered = tuple(pool.pop() if c == HIDDEN else c for c in player.offered)
        player.discarded = tuple(pool.pop() if c == HIDDEN else c for c in player.discarded)
        if player.chosen is Character.HIDDEN:
            player.chosen = rng.choice(possible_characters(state, player))
    state.event_deck = tuple(sorted(pool))
