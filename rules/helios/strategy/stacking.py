"""Choosing cards: the planning turn, Recon's lesson, a card named late, and a faction."""

from rules.helios import tracks
from rules.helios.actions import PASS, RECON, Action, Verb
from rules.helios.cards import Card, added, playable, removed
from rules.helios.factions import Faction
from rules.helios.levels import Track
from rules.helios.planning import RECON_CARDS, SECRET_OP, Learn, Plan
from rules.helios.setup import ChooseFaction
from rules.helios.state import TURNS, HeliosStep
from rules.helios.strategy import worth
from rules.helios.strategy.planner import Planner, Ratings
from rules.helios.strategy.sketch import Outcome, Sketch, with_ship

_SOONER = 0.02
"""Between equal programmes, take the points first."""
_IDLE = 0.3
_REFUGE = 0.6
_MAY_YET_INVADE = 0.3
_SIXTH_ACTION = 1.0


def rate_factions(planner: Planner, step: ChooseFaction) -> Ratings:
    return [(worth.faction(Faction(a.target)), a) for a in step.actions(planner.state)]


def rate_plan(planner: Planner, step: Plan) -> Ratings:
    hand, turns = planner.hand, TURNS - planner.state.turn
    stacked, sketch = planner.run(planner.now)
    useful: Ratings = []
    idle: Ratings = []
    for card in playable(hand):
        points, after = planner.effects.play(card, sketch, planner.rivals)
        rating = points * (1 + _SOONER) + planner.best(after, removed(hand, card), turns, 1)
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
    if useful and careful:  # a search may find a use that the sketch cannot see
        top = max(useful)[0]
        useful += [(min(rating, top) - _IDLE, action) for rating, action in idle]
    return _with_secret_op(planner, useful or idle or [(0, PASS)])


def rate_lessons(planner: Planner, step: Learn) -> Ratings:
    turns = TURNS - planner.state.turn
    ratings: Ratings = []
    for track in step.lessons(planner.state):
        lesson, sketch = planner.effects.rise(track, 1, planner.now, planner.rivals)
        points, sketch = planner.run(sketch)
        rest = planner.best(sketch, planner.hand, turns, 1)
        ratings.append((lesson + points + rest, Action(Verb.RAISE, track)))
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


def best_lesson(planner: Planner, sketch: Sketch) -> Outcome:
    """The best level, if any, that Recon could learn from a neighbour of the ship."""
    best: Outcome = 0, sketch
    for rival in planner.present_rivals:
        if beside := sketch.ship & planner.chart.within(rival.ship | rival.colonies, 1):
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
    """An attack could be dodged if seen, and unseen Training traps a neighbour who invades."""
    if card is Card.TRAINING:
        borders = planner.chart.within(planner.now.colonies, 1)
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
    now, within = planner.now, planner.chart.within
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
    lesson, sketch = best_lesson(planner, _recon_reach(planner))
    stacked, sketch = planner.run(sketch)
    # The deck is small, so Recon draws most of it: weigh all of it against none.
    odds = min(RECON_CARDS / len(player.deck), 1) if player.deck else 0
    without = planner.best(sketch, hand, turns, 1)
    richer = sketch._replace(damage=sketch.damage + player.deck.count(Card.DAMAGE))
    drawn = odds * (planner.best(richer, added(hand, *player.deck), turns, 1) - without)
    if Card.INVASION not in hand and Card.INVASION in player.deck:
        drawn += odds * _retreat_worth(planner)
    if player.faction is Faction.EQUATORIAL_EMIRATES and tracks.STUDIES.keys() & player.deck:
        drawn -= odds * _SIXTH_ACTION
    return lesson + stacked + without + drawn


def _recon_reach(planner: Planner) -> Sketch:
    """Luna's ship may be anywhere that Recon could fly it to."""
    now, chart = planner.now, planner.chart
    if planner.player.faction is not Faction.LUNA:
        return now
    beside = 0
    for rival in planner.present_rivals:
        beside |= chart.within(rival.ship | rival.colonies, 1)
    return with_ship(now, now.ship | beside & chart.flight(now.ship, planner.player.movement))
