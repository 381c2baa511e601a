"""Scores: tokens count at once, and secret cards and the Ice Monopoly count at the end."""

from operator import mul

from rules.core.events import NOBODY, Events
from rules.red_planet import goals
from rules.red_planet.events import CardScored, MonopolyScored, ScoringBegan
from rules.red_planet.pack import Discovery, Mission, Resource
from rules.red_planet.production import split
from rules.red_planet.state import HIDDEN, GameState, Phase, RedStep, Scored

ICE_MONOPOLY = 9
_PRICES = [resource.points for resource in Resource]


def monopoly(state: GameState) -> tuple[tuple[int, ...], int]:
    """Who would take the Ice Monopoly now, and the points for each."""
    return split(ICE_MONOPOLY, [player.tokens[Resource.ICE] for player in state.players])


def breakdown(state: GameState, *, secrets: bool) -> dict[str, list[int]]:
    """Points by source. With `secrets`, each held card that is not HIDDEN counts as it stands."""
    players, cards = state.players, state.board.cards
    rows = {r.title.title(): [p.tokens[r] * r.points for p in players] for r in Resource}
    scored = [list(player.scored) for player in players]
    for seat in state.seats if secrets else ():
        held = (card for card in players[seat].cards if card != HIDDEN)
        scored[seat] += (Scored(card, goals.points(state, seat, card)) for card in held)
    for label, family in (("Missions", Mission), ("Discoveries", Discovery)):
        rows[label] = [sum(n for c, n in own if isinstance(cards[c], family)) for own in scored]
    return rows | {"Monopoly": [player.monopoly for player in players]}


def scores(state: GameState, *, secrets: bool) -> list[int]:
    totals = []
    for seat, player in enumerate(state.players):
        total = sum(map(mul, player.tokens, _PRICES)) + sum([n for _, n in player.scored])
        if secrets:
            total += sum([goals.points(state, seat, c) for c in player.cards if c != HIDDEN])
        totals.append(total + player.monopoly)
    return totals


class FinalScoring(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.phase = Phase.SCORING
        state.emit(events, ScoringBegan, NOBODY)
        standing = scores(state, secrets=False)
        # Last place shows its cards first, so that the result stays open for longest.
        for seat in sorted(state.seats, key=standing.__getitem__):
            player = state.players[seat]
            for card in player.cards:
                points = goals.points(state, seat, card)
                player.cards = player.cards[1:]
                player.scored += (Scored(card, points),)
                state.emit(events, CardScored, seat, state.board.cards[card], points)
        seats, each = monopoly(state)
        for seat in seats:
            state.players[seat].monopoly = each
        state.emit(events, MonopolyScored, seats[0] if len(seats) == 1 else NOBODY, seats, each)
        state.phase = Phase.OVER
        return False
