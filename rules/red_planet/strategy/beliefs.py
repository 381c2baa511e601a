"""Guessing a rival's secrets from what it has spent, and from where its astronauts have gone."""

from math import exp
from random import Random

from rules.core.events import NOBODY
from rules.core.piles import without
from rules.red_planet.characters import Character
from rules.red_planet.contract import RedPlanetState, RedPlanetView
from rules.red_planet.pack import ActionCard, Mission, ZoneDiscovery, is_instant
from rules.red_planet.state import HIDDEN
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.card_values import CardValue
from rules.red_planet.strategy.heuristics import landed
from rules.red_planet.strategy.yields import read_clock

_TEMPERATURE = 3
"""The softmax temperature, in points, for guessing which cards a rival has kept."""
_ACTION_CARD = 4
"""The points that a rival is assumed to expect from an action card."""


class Beliefs:
    """The odds of each secret. They are computed once for a view, and sampled many times."""

    def __init__(self, view: RedPlanetView) -> None:
        self.view, state = view, view.state
        self._characters = {
            seat: opponents.likelihoods(state, seat)
            for seat, player in enumerate(state.players)
            if player.chosen is Character.HIDDEN
        }
        self._cards = {
            seat: self._card_odds(seat)
            for seat, player in enumerate(state.players)
            if HIDDEN in player.cards
        }

    def guess(self, rng: Random) -> RedPlanetState:
        state = self.view.sample(rng)
        for seat, chances in self._characters.items():
            state.players[seat].chosen = rng.choices(list(chances), list(chances.values()))[0]
        for seat in self._cards:
            for place in range(len(state.players[seat].cards)):
                self._redraw(state, seat, place, rng)
        return state

    def _card_odds(self, seat: int) -> dict[int, float]:
        state = self.view.state
        zones, clock, odds = landed(state), read_clock(state, NOBODY), {}
        for card in self.view.unseen:
            face = state.board.cards[card]
            if isinstance(face, ActionCard):
                odds[card] = exp(_ACTION_CARD / _TEMPERATURE)
            elif not isinstance(face, ZoneDiscovery) and not is_instant(face):
                odds[card] = exp(
                    min(CardValue(state, seat, face, zones, clock).worth / _TEMPERATURE, 99)
                )
        return odds

    def _redraw(self, state: RedPlanetState, seat: int, place: int, rng: Random) -> None:
        """Change one held card for a likelier one in the deck. The first must be a mission."""
        player, odds, faces = state.players[seat], self._cards[seat], state.board.cards
        dealt, returned = player.cards[place], state.players[self.view.seat].returned
        pool = [card for card in state.event_deck if card in odds]
        if place == 0:
            pool = [card for card in pool if isinstance(faces[card], Mission) and card != returned]
        (card,) = rng.choices([dealt, *pool], [odds.get(card, 1) for card in (dealt, *pool)])
        if card != dealt:
            player.cards = (*player.cards[:place], card, *player.cards[place + 1 :])
            state.event_deck = tuple(sorted((*without(state.event_deck, card), dealt)))
