"""The Helios Expanse probe. Its numbers are the box's, not read from the rules' constants."""

from collections import Counter

from rules.core.contract import OVER
from rules.helios.actions import Verb
from rules.helios.cards import Card
from rules.helios.factions import Faction

REACTIONS = True
ACTION_CARDS = {
    Card.MANEUVER: 2,
    Card.DEPLOY: 1,
    Card.AGGRESSION: 1,
    Card.TERRAFORM: 2,
    Card.INVASION: 2,
    Card.BLAST: 1,
    Card.TRAINING: 1,
    Card.RESEARCH: 1,
}


def conserved(state):
    for seat, player in enumerate(state.players):
        stacked = [order.card for order in state.stack if order.seat == seat]
        cards = Counter([*player.hand, *player.deck, *player.spent, *player.jettisoned, *stacked])
        assert cards.pop(Card.DAMAGE, 0) + player.new_damage == player.hits
        assert cards.pop(Card.RUSE, 0) + player.has_ruse <= 1
        assert cards == ACTION_CARDS
        assert Card.DAMAGE not in stacked
        assert len(player.colonies) <= 10
    assert sum(player.hits for player in state.players) <= 25
    planets = [planet for player in state.players for planet in set(player.colonies)]
    assert len(planets) == len(set(planets))
    assert set(planets) <= set(state.board.sectors)


def swap_secrets(state, seat, rng):
    for rival, player in enumerate(state.players):
        if rival == seat:
            continue
        loose = [*player.hand, *player.deck]
        for index, order in enumerate(state.stack):
            if order.seat == rival and order.face_down and not _scans(state, seat):
                swapped = order._replace(card=_exchange(order.card, loose, rng))
                state.stack = (*state.stack[:index], swapped, *state.stack[index + 1 :])
        # The final score shows how much Damage each player is left with.
        exchange = _exchange if state.actor == OVER else _exchange_any
        player.jettisoned = tuple(sorted(exchange(card, loose, rng) for card in player.jettisoned))
        rng.shuffle(loose)
        held = len(player.hand)
        player.hand, player.deck = tuple(sorted(loose[:held])), tuple(sorted(loose[held:]))


def appearance(state, action, seat):
    own = state.pending[-1].seat == seat
    face_down = action.verb is Verb.RUSE and not _scans(state, seat)
    secret = face_down or action.verb in (Verb.DRAW, Verb.JETTISON)
    return action.verb if secret and not own else action


def _scans(state, seat):
    return seat >= 0 and state.players[seat].faction is Faction.CERES


def _exchange_any(card, loose, rng):
    loose.append(card)
    return loose.pop(rng.randrange(len(loose)))


def _exchange(card, loose, rng):
    """Trade one action card for another, and leave Damage where it is."""
    if card is Card.DAMAGE:
        return card
    loose.append(card)
    taken = rng.choice([other for other in loose if other is not Card.DAMAGE])
    loose.remove(taken)
    return taken
