"""The tokens and the cards that make up a final score."""

from collections.abc import Callable, Iterator

from pygame import FRect

from engine.ui.frame import Frame
from rules.core.language import _, ngettext
from rules.red_planet import scoring
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.discoveries import known_effect
from rules.red_planet.pack import Bonus, Resource
from rules.red_planet.state import GameState, Phase
from scenes.core.presentation import ScoreItem
from scenes.red_planet import needs, words


def score_items(view: RedPlanetView, seat: int, _log: object) -> list[ScoreItem]:
    state, player = view.state, view.state.players[seat]
    items = []
    for resource in Resource:
        if count := player.tokens[resource]:
            price = state.board.edition.prices[resource]
            text = ngettext(
                "{count} token, worth {price} each.", "{count} tokens, worth {price} each.", count
            ).format(count=count, price=price)
            items.append(ScoreItem(resource.heading, count * price, text, _gem(resource)))
    for card, points in player.scored:
        face, need = state.board.cards[card], needs.need(state, seat, card)
        text = _("Missed: it needed {full}.").format(full=need.full) if need else face.text
        items.append(ScoreItem(face.name, points, text, _art(words.card_picture(face))))
    if state.phase is Phase.OVER:  # A game that was resigned has scored no discovery.
        items += _discoveries(state, seat)
    if player.monopoly:
        art = _art(words.MONOPOLY_PICTURE)
        items.append(ScoreItem(words.MONOPOLY, player.monopoly, words.MONOPOLY_TEXT, art))
    return items


def _discoveries(state: GameState, seat: int) -> Iterator[ScoreItem]:
    for zone, placed in enumerate(state.discoveries):
        if placed and isinstance(bonus := known_effect(state, zone), Bonus):
            face = state.board.cards[placed.card]
            text = _("On {zone}. {text}").format(zone=state.board.zones[zone], text=face.text)
            if points := scoring.bonuses(bonus, state.astronauts[zone])[seat]:
                yield ScoreItem(face.name, points, text, _art(words.card_picture(face)))


def _art(picture: str) -> Callable[[Frame, FRect], object]:
    return lambda ui, box: ui.picture(picture, box, 8)


def _gem(resource: Resource) -> Callable[[Frame, FRect], object]:
    return lambda ui, box: ui.sprite(words.gem(resource), box.center, box.w * 0.9)
