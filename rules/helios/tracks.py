"""Training and Research, and the initiative that follows from Military."""

from rules.core.events import Events
from rules.helios.cards import Card
from rules.helios.events import Obstacle, Rose
from rules.helios.levels import TOP_LEVEL, Track
from rules.helios.state import GameState, HeliosStep, Player

TRACK_CARDS = {Card.TRAINING: Track.MILITARY, Card.RESEARCH: Track.TECHNOLOGY}


def gain(player: Player, card: Card) -> int:
    """How many levels Training or Research would bring now."""
    track = TRACK_CARDS[card]
    return min(2 if player.advanced(card) else 1, player.ceiling(track) - player.level(track))


def obstacle(player: Player, track: Track) -> Obstacle | None:
    if player.level(track) < player.ceiling(track):
        return None
    return Obstacle.TOP_LEVEL if player.level(track) == TOP_LEVEL else Obstacle.CAPPED


def rise(
    state: GameState, seat: int, track: Track, levels: int, card: Card, events: Events
) -> None:
    player = state.players[seat]
    old = player.level(track)
    if track is Track.TECHNOLOGY:
        player.technology += levels
    else:
        player.military += levels
        state.arrivals = (seat, *(other for other in state.arrivals if other != seat))
    if events is not None:
        events.append(Rose(seat, track, old, old + levels, card))


def next_initiative(state: GameState) -> tuple[int, ...]:
    """The lowest Military goes first. The sort is stable, so the last to arrive wins a tie."""
    return tuple(sorted(state.arrivals, key=lambda seat: state.players[seat].military))


class RaiseTrack(HeliosStep):
    """Training or Research. Neither can be declined."""

    card: Card

    def begin(self, state: GameState, events: Events) -> bool:
        player, track = state.players[self.seat], TRACK_CARDS[self.card]
        if found := obstacle(player, track):
            state.fizzle(found, events)
        else:
            rise(state, self.seat, track, gain(player, self.card), self.card, events)
        return False
