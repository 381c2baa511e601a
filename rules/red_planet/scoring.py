"""Scores: tokens count at once, and secret cards and the Ice Monopoly count at the end."""

from collections.abc import Sequence
from operator import mul

from rules.core.events import NOBODY, Events
from rules.core.language import N_
from rules.red_planet import goals
from rules.red_planet.discoveries import known_effect
from rules.red_planet.events import CardScored, DiscoveryScored, MonopolyScored, ScoringBegan
from rules.red_planet.pack import Bonus, Discovery, Mission, Resource
from rules.red_planet.production import split
from rules.red_planet.state import HIDDEN, GameState, Phase, RedStep, Scored

ICE_MONOPOLY = 9


def monopoly(state: GameState) -> tuple[tuple[int, ...], int]:
    """Who would take the Ice Monopoly now, and the points for each."""
    return split(ICE_MONOPOLY, [player.tokens[Resource.ICE] for player in state.players])


def bonuses(bonus: Bonus, counts: Sequence[int]) -> tuple[int, ...]:
    """What each colour scores for a discovery on a zone with these astronauts."""
    if bonus.each == "astronaut":
        return tuple([bonus.points * count for count in counts])
    least = max(1, *counts) if bonus.each == "leader" else 1
    return tuple([bonus.points * (count >= least) for count in counts])


def breakdown(state: GameState, *, secrets: bool) -> dict[str, list[int]]:
    """Points by source. With `secrets`, each held card that is not HIDDEN counts as it stands."""
    players, cards = state.players[: len(state.seats)], state.board.cards
    prices = state.board.edition.prices
    rows = {r.heading: [p.tokens[r] * prices[r] for p in players] for r in Resource}
    scored = [list(player.scored) for player in players]
    for seat in state.seats if secrets else ():
        held = (card for card in players[seat].cards if card != HIDDEN)
        scored[seat] += (Scored(card, goals.points(state, seat, card)) for card in held)
    for label, family in ((N_("Missions"), Mission), (N_("Discoveries"), Discovery)):
        rows[label] = [sum(n for c, n in own if isinstance(cards[c], family)) for own in scored]
    rows["Discoveries"] = [n + p.bonus for n, p in zip(rows["Discoveries"], players, strict=True)]
    return rows | {N_("Monopoly"): [player.monopoly for player in players]}


def scores(state: GameState, *, secrets: bool) -> list[int]:
    totals, prices = [], state.board.edition.prices
    for seat in state.seats:
        player = state.players[seat]
        total = sum(map(mul, player.tokens, prices)) + sum([n for _, n in player.scored])
        if secrets:
            total += sum([goals.points(state, seat, c) for c in player.cards if c != HIDDEN])
        totals.append(total + player.monopoly + player.bonus)
    return totals


class FinalScoring(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.phase = Phase.SCORING
        state.emit(events, ScoringBegan, NOBODY)
        _score_discoveries(state, events)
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


def _score_discoveries(state: GameState, events: Events) -> None:
    for zone, placed in enumerate(state.discoveries):
        if placed and isinstance(bonus := known_effect(state, zone), Bonus):
            points = bonuses(bonus, state.astronauts[zone])
            for player, gained in zip(state.players, points, strict=True):
                player.bonus += gained
            card = state.board.cards[placed.card]
            state.emit(events, DiscoveryScored, NOBODY, zone, card, points)
