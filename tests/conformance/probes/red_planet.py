"""The Mission: Red Planet probe. Its numbers are the box's, not read from the rules' constants."""

from collections import Counter

from rules.red_planet.actions import Verb
from rules.red_planet.pack import Mission, Resource
from rules.red_planet.state import Phase

REACTIONS = True
RESOURCES = Counter({Resource.ICE: 5, Resource.CELERIUM: 3, Resource.SYLVANITE: 3})
SHIPS = Counter((zone, seats) for zone in (-1, -1, *range(10)) for seats in (2, 3, 4))
POINT_TOKENS = (40, 23, 23)


def conserved(state):
    afloat = [ship for ship in state.docks if ship]
    for seat, player in enumerate(state.players):
        places = [player.supply, player.lost, *(counts[seat] for counts in state.astronauts)]
        assert min(places) >= 0
        assert sum(places) + sum(ship.crew.count(seat) for ship in afloat) == 22
        assert len(set(player.hand)) == len(player.hand) >= 4
    assert all(len(ship.crew) <= ship.seats for ship in afloat)
    assert Counter(ship[:2] for ship in (*afloat, *state.ship_deck, *state.used_ships)) == SHIPS
    tokens = Counter(ship.token for ship in afloat if ship.token is not None)
    assert max(tokens.values(), default=0) <= 2
    assert Counter(found for found in state.resources if found is not None) <= RESOURCES
    for resource, boxed in enumerate(POINT_TOKENS):
        assert sum(player.tokens[resource] for player in state.players) <= boxed
    events = list(state.event_deck)
    for player in state.players:
        events += player.cards + player.offered + player.discarded + player.played
        events += [card for card, _ in player.scored]
    assert sorted(events) == list(range(30))


def swap_secrets(state, seat, rng):
    faces, deck = state.board.cards, list(state.event_deck)

    def exchange(card, fits):
        deck.append(card)
        return deck.pop(rng.choice([i for i, other in enumerate(deck) if fits(faces[other])]))

    def mission(face):
        return isinstance(face, Mission)

    def holdable(face):
        return not _resolves_at_once(face)

    drawable = mission if state.phase is Phase.SETUP else bool
    for rival, player in enumerate(state.players):
        if rival == seat:
            continue
        held = enumerate(player.cards)
        player.cards = tuple(exchange(card, holdable if i else mission) for i, card in held)
        player.offered = tuple(exchange(card, drawable) for card in player.offered)
        player.discarded = tuple(exchange(card, bool) for card in player.discarded)
        if player.returned is not None:
            player.returned = rng.choice(deck)
        if player.chosen in player.hand:
            player.chosen = rng.choice([c for c in player.hand if c < (state.called or 10)])
    state.event_deck = tuple(sorted(deck))


def appearance(state, action, seat):
    if state.pending[-1].seat == seat:
        return action
    kept_secret = action.verb is Verb.KEEP and not _resolves_at_once(
        state.board.cards[action.target]
    )
    return action.verb if kept_secret or action.verb in (Verb.CHOOSE, Verb.DRAW) else action


def _resolves_at_once(face):
    return face.family == "discovery" and bool(face.effects)
