"""The Mission: Red Planet probe. Its numbers are the box's, not read from the rules' constants."""

from collections import Counter

from rules.red_planet.actions import Verb
from rules.red_planet.discoveries import Placing
from rules.red_planet.pack import Mission, Resource, ZoneDiscovery
from rules.red_planet.state import Phase

REACTIONS = True
RESOURCES = Counter({Resource.ICE: 5, Resource.CELERIUM: 3, Resource.SYLVANITE: 3})
SHIPS = {
    edition: Counter((zone, seats) for zone in (-1, -1, *range(10)) for seats in sizes)
    for edition, sizes in {"standard": (2, 3, 4), "boxed": (3, 4, 5)}.items()
}
SMALLEST_HAND = {"standard": 4, "boxed": 0}
POINT_TOKENS = (40, 23, 23)


def conserved(state):
    afloat, edition = [ship for ship in state.docks if ship], state.board.edition.name
    assert (
        len(state.docks) == len(state.players) == (4 if len(state.seats) == 2 else len(state.seats))
    )
    assert not any(player.cards or player.played for player in state.players[len(state.seats) :])
    for seat, player in enumerate(state.players):
        places = [player.supply, player.lost, *(counts[seat] for counts in state.astronauts)]
        assert min(places) >= 0
        assert sum(places) + sum(ship.crew.count(seat) for ship in afloat) == 22
        assert len(set(player.hand)) == len(player.hand) >= SMALLEST_HAND[edition]
    assert all(len(ship.crew) <= ship.seats for ship in afloat)
    assert (
        Counter(ship[:2] for ship in (*afloat, *state.ship_deck, *state.used_ships))
        == SHIPS[edition]
    )
    tokens = Counter(ship.token for ship in afloat if ship.token is not None)
    assert max(tokens.values(), default=0) <= 2
    assert Counter(found for found in state.resources if found is not None) <= RESOURCES
    for resource, boxed in enumerate(POINT_TOKENS):
        assert sum(player.tokens[resource] for player in state.players) <= boxed
    assert min(state.stock) >= 0 and max(state.stock) <= (3 if edition == "boxed" else 0)
    events = [*state.event_deck, *(placed.card for placed in state.discoveries if placed)]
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
        return not (_resolves_at_once(face) or _lies_on_zone(face))

    drawable = mission if state.phase is Phase.SETUP else bool
    if state.pending and isinstance(state.pending[-1], Placing):
        drawable = _lies_on_zone
    for zone, placed in enumerate(state.discoveries):
        if placed and not placed.face_up and seat not in placed.seen_by:
            state.discoveries[zone] = placed._replace(card=exchange(placed.card, _lies_on_zone))
    for rival, player in enumerate(state.players):
        if rival == seat:
            continue
        held = enumerate(player.cards)
        player.cards = tuple(exchange(card, holdable if i else mission) for i, card in held)
        player.offered = tuple(exchange(card, drawable) for card in player.offered)
        player.discarded = tuple(exchange(card, bool) for card in player.discarded)
        if player.returned is not None:
            player.returned = rng.choice(deck)
        if player.chosen and not player.revealed:
            player.chosen = rng.choice([c for c in player.hand if c < (state.called or 10)])
    state.event_deck = tuple(sorted(deck))


def appearance(state, action, seat):
    if state.pending[-1].seat == seat:
        return action
    if action.verb is Verb.DRAW:  # Everyone sees that a discovery was drawn, as it goes on a zone.
        return action.verb, _lies_on_zone(state.board.cards[action.target])
    kept_secret = action.verb is Verb.KEEP and not _resolves_at_once(
        state.board.cards[action.target]
    )
    return action.verb if kept_secret or action.verb is Verb.CHOOSE else action


def _resolves_at_once(face):
    return face.family == "discovery" and bool(getattr(face, "effects", ()))


def _lies_on_zone(face):
    return isinstance(face, ZoneDiscovery)
