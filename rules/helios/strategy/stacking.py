"""Choosing a card to stack or to run at once, a track to raise after Recon, and a faction."""

from rules.core.piles import added, without
from rules.helios import tracks
from rules.helios.actions import PASS, RECON, Action, Verb
from rules.helios.cards import Card, playable
from rules.helios.factions import Faction
from rules.helios.levels import Track
from rules.helios.planning import RECON_CARDS, SECRET_OP, Learn, Plan
from rules.helios.setup import ChooseFaction
from rules.helios.state import TURNS, HeliosStep
from rules.helios.strategy import heuristics
from rules.helios.strategy.planner import Planner, Ratings
from rules.helios.strategy.sketch import Outcome, Sketch, with_ship

_EARLY_BONUS = 0.02
"""A tie-break that prefers to score early."""
_IDLE_PENALTY = 0.3
_REFUGE = 0.6
_MAY_YET_INVADE = 0.3
_SIXTH_ACTION = 1.0


def rate_factions(planner: Planner, step: ChooseFaction) -> Ratings:
    return [(heuristics.faction(Faction(a.target)), a) for a in step.actions(planner.state)]


def rate_plan(planner: Planner, step: Plan) -> Ratings:
    hand, turns = planner.hand, TURNS - planner.state.turn
    stacked, sketch = planner.run(planner.now)
    useful: Ratings = []
    idle: Ratings = []
    for card in playable(hand):
        points, after = planner.effects.play(card, sketch, planner.rivals)
        rating = points * (1 + _EARLY_BONUS) + planner.best(after, without(hand, card), turns, 1)
        if card is Card.INVASION and hand.count(card) == 1:
            rating -= _retreat_worth(planner)
        (useful if points or after != sketch else idle).append((rating, _stacked(planner, card)))
    careful = planner.depth > 1
    if planner.player.has_recon:
        recon = _recon_worth(planner, turns)
        if not useful or recon > stacked + planner.best(sketch, hand, turns, 1):
            useful.append((recon - stacked, RECON))
        elif careful:
            idle.append((recon - stacked, RECON))
    if useful and careful:  # A search may find a use that the sketch misses.
        top = max(useful)[0]
        useful += [(min(rating, top) - _IDLE_PENALTY, action) for rating, action in idle]
    return _with_secret_op(planner, useful or idle or [(0, PASS)])


def rate_tracks(planner: Planner, step: Learn) -> Ratings:
    turns = TURNS - planner.state.turn
    ratings: Ratings = []
    for track in step.options(planner.state):
        learned, sketch = planner.effects.rise(track, 1, planner.now, planner.rivals)
        points, sketch = planner.run(sketch)
        rest = planner.best(sketch, planner.hand, turns, 1)
        ratings.append((learned + points + rest, Action(Verb.RAISE, track)))
    return ratings


def rate_named_cards(planner: Planner, step: HeliosStep) -> Ratings:
    """Ganymede's Ruse and the Emirates' sixth action both run a card at once."""
    rivals = planner.present_rivals
    ratings: Ratings = []
    for action in step.actions(planner.state):
        if action != PASS:
            points, after = planner.effects.play(Card(action.target), planner.now, rivals)
            if points or after != planner.now:
                ratings.append((points + planner.finish(after), action))
    return ratings or [(0, PASS)]


def best_recon_level(planner: Planner, sketch: Sketch) -> Outcome:
    """The best level, if any, that Recon could learn from a neighbour of the ship."""
    best: Outcome = 0, sketch
    for rival in planner.present_rivals:
        if beside := sketch.ship & planner.distances.within(rival.ship | rival.colonies, 1):
            for track, ahead in (
                (Track.MILITARY, rival.military > sketch.military),
                (Track.TECHNOLOGY, rival.technology > sketch.technology),
            ):
                if ahead:
                    there = with_ship(sketch, beside)
                    best = max(best, planner.effects.rise(track, 1, there, planner.rivals))
    return best


def _stacked(planner: Planner, card: Card) -> Action:
    player, state = planner.player, planner.state
    answerable = state.turns_taken < TURNS * len(state.players) - 1
    spare = player.has_ruse and player.faction is not Faction.GANYMEDE
    hidden = spare and answerable and _worth_hiding(planner, card)
    return Action(Verb.RUSE if hidden else Verb.PLAY, card)


def _worth_hiding(planner: Planner, card: Card) -> bool:
    """A visible attack can be dodged, and hidden Training can make a rival's invasion fail."""
    if card is Card.TRAINING:
        borders = planner.distances.within(planner.now.colonies, 1)
        return any(borders & rival.colonies for rival in planner.rivals)
    return card in (Card.BLAST, Card.INVASION)


def _with_secret_op(planner: Planner, ratings: Ratings) -> Ratings:
    """On the last turn, Ganymede's Ruse is as good as any card in the hand."""
    player = planner.player
    if player.faction is Faction.GANYMEDE and player.has_ruse and planner.state.turn == TURNS:
        cards = [rating for rating, action in ratings if action.verb is Verb.PLAY]
        if cards:
            return [(max(cards), SECRET_OP), *(r for r in ratings if r[1] == RECON)]
    return ratings


def _retreat_worth(planner: Planner) -> float:
    """What the last Invasion card is worth if it is kept for defence."""
    now, within = planner.now, planner.distances.within
    sheltered = now.colonies
    if planner.player.faction is not Faction.THE_SORORITY:
        sheltered &= within(now.free, 1)
    threats = (
        1 if rival.invading else _MAY_YET_INVADE
        for rival in planner.rivals
        if rival.military > now.military and within(rival.colonies, 1) & sheltered
    )
    return _REFUGE * max(threats, default=0)


def _recon_worth(planner: Planner, turns: int) -> float:
    player, hand = planner.player, planner.hand
    learned, sketch = best_recon_level(planner, _recon_reach(planner))
    stacked, sketch = planner.run(sketch)
    # The deck is small, so the draw is valued as a share of drawing all of it.
    odds = min(RECON_CARDS / len(player.deck), 1) if player.deck else 0
    without = planner.best(sketch, hand, turns, 1)
    richer = sketch._replace(damage=sketch.damage + player.deck.count(Card.DAMAGE))
    drawn = odds * (planner.best(richer, added(hand, *player.deck), turns, 1) - without)
    if Card.INVASION not in hand and Card.INVASION in player.deck:
        drawn += odds * _retreat_worth(planner)
    if player.faction is Faction.EQUATORIAL_EMIRATES and tracks.TRACK_CARDS.keys() & player.deck:
        drawn -= odds * _SIXTH_ACTION
    return learned + stacked + without + drawn


def _recon_reach(planner: Planner) -> Sketch:
    """Luna's ship may be anywhere that Recon could fly it to."""
    now, distances = planner.now, planner.distances
    if planner.player.faction is not Faction.LUNA:
        return now
    beside = 0
    for rival in planner.present_rivals:
        beside |= distances.within(rival.ship | rival.colonies, 1)
    return with_ship(now, now.ship | beside & distances.flight(now.ship, planner.player.movement))
