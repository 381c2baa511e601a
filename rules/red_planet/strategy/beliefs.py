"""Guessing a rival's secrets from what it has spent, and from where its astronauts have gone."""

from math import exp
from random import Random

from rules.core.events import NOBODY
from rules.core.piles import without
from rules.red_planet.characters import Character
from rules.red_planet.contract import RedPlanetState, RedPlanetView
from rules.red_planet.pack import ActionCard, Discovery, Mission
from rules.red_planet.state import HIDDEN
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.card_values import CardValue, goals_at
from rules.red_planet.strategy.yields import landed, read_clock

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
        clock = read_clock(state, NOBODY)
        zones, odds = landed(state, clock), {}
        for card in self.view.unseen:
            face = state.board.cards[card]
            if isinstance(face, ActionCard):
                odds[card] = exp(_ACTION_CARD / _TEMPERATURE)
            elif isinstance(face, Mission | Discovery) and face.count:
                worth = CardValue(goals_at(state, clock)[card], state, seat, zones).worth
                odds[card] = exp(min(worth / _TEMPERATURE, 99))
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
