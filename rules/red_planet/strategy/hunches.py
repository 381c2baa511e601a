"""Guessing a rival's secrets from what it has spent, and from where its astronauts have gone."""

from math import exp
from random import Random

from rules.core.events import NOBODY
from rules.red_planet.characters import Character
from rules.red_planet.contract import RedPlanetState, RedPlanetView
from rules.red_planet.pack import ActionCard, Mission, is_instant
from rules.red_planet.state import HIDDEN, without
from rules.red_planet.strategy import rivals
from rules.red_planet.strategy.hopes import Hope
from rules.red_planet.strategy.judge import landed
from rules.red_planet.strategy.yields import read_clock

_TELLING = 3
"""A rival is e times likelier to hold a card that would score it this many points more."""
_ACTION_CARD = 4
"""The points that an action card looks worth to one who might keep it."""


class Hunches:
    """Worked out once for a view, since a search draws many guesses from it."""

    def __init__(self, view: RedPlanetView) -> None:
        self.view, state = view, view.state
        self._characters = {
            seat: rivals.likelihoods(state, seat)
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
                odds[card] = exp(_ACTION_CARD / _TELLING)
            elif not is_instant(face):
                odds[card] = exp(min(Hope(state, seat, face, zones, clock).worth / _TELLING, 99))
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
