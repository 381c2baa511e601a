"""What each card is expected to do to a sketch, when its choices are made greedily."""

from functools import lru_cache

from rules.helios import levels
from rules.helios.blast import COLONY_RANGE, SHIP_RANGE
from rules.helios.cards import Card
from rules.helios.factions import Faction
from rules.helios.flight import MOST_JETTISONED
from rules.helios.levels import Track
from rules.helios.strategy import heuristics
from rules.helios.strategy.distances import Distances, Zone, one_of
from rules.helios.strategy.opponents import Rival, Rivals
from rules.helios.strategy.sketch import Outcome, Sketch, settle, with_levels, with_ship
from rules.helios.tracks import TRACK_CARDS

_NEEDS = {card: level for card, (_, level) in levels.ADVANCED.items()}
_TRAINING, _RESEARCH = _NEEDS[Card.TRAINING], _NEEDS[Card.RESEARCH]
_DEPLOY, _TERRAFORM = _NEEDS[Card.DEPLOY], _NEEDS[Card.TERRAFORM]
_INVASION, _BLAST = _NEEDS[Card.INVASION], _NEEDS[Card.BLAST]

# Looking up an enum member is slow enough to matter here.
_DEPLOY_CARD, _MILITARY, _TECHNOLOGY = Card.DEPLOY, Track.MILITARY, Track.TECHNOLOGY

_HOSTILE = frozenset({Card.INVASION, Card.BLAST})

_STILL_IN_RANGE = 0.4
"""The chance of hitting a ship that is in range now, but flies first."""
_LIKELY = 0.6
"""If the defender is this likely to have trained, later cards assume that the invasion failed."""
_PUSH = 0.3
"""What the push adds to a Blast's Damage, in the victim's points."""

CardBonuses = tuple[tuple[Card, float], ...]
"""The points that a bot's style adds to some cards, whenever they have an effect."""


class Effects:
    """Playouts meet the same few situations again and again, so the results are cached."""

    def __init__(
        self,
        distances: Distances,
        faction: Faction | None,
        rounds_left: int,
        seats: int,
        bonuses: CardBonuses = (),
    ) -> None:
        self.distances, self.faction, self.rounds_left = distances, faction, rounds_left
        self.rival_weight = 1 / (seats - 1)
        """What a rival's loss of a point is worth. Every rival counts alike, leading or not."""
        self.bonuses = dict(bonuses)
        self._mars = faction is Faction.MARS
        self._support = int(faction is Faction.ALMERICIANS)

    def play(self, card: Card, sketch: Sketch, rivals: Rivals) -> Outcome:
        return cached_play(self, card, sketch, self.relevant(card, rivals))

    def relevant(self, card: Card, rivals: Rivals) -> Rivals:
        """Leave out what cannot affect the card, so that more situations share a cached result."""
        if card in TRACK_CARDS:
            return _most_advanced(rivals)
        return rivals if self._mars or card in _HOSTILE else ()

    def land(self, card: Card, sketch: Sketch, rivals: Rivals, *, moved: bool) -> Outcome:
        """What follows a flight: Advanced Deploy's colony, or Mars's colony or invasion."""
        if self._mars and moved and sketch.military >= levels.FACTION_LEVEL:
            return max(self._settle_under(sketch), self._invade(sketch, rivals, sketch.ship, 0))
        if sketch.military >= _DEPLOY and card is _DEPLOY_CARD:
            return self._settle_under(sketch)
        return 0, sketch

    def rise(self, track: Track, by: int, sketch: Sketch, rivals: Rivals) -> Outcome:
        military, technology = sketch.military, sketch.technology
        if track is _TECHNOLOGY:
            technology = min(technology + by, levels.TOP_LEVEL)
        else:
            uncapped = technology >= levels.WEAPONS_ENGINEERING
            military = min(military + by, levels.TOP_LEVEL if uncapped else levels.MILITARY_CAP)
        best = max([rival.technology for rival in rivals])
        before = heuristics.tracks(sketch.military, sketch.technology, best, self.rounds_left)
        after = with_levels(sketch, military, technology)
        return heuristics.tracks(military, technology, best, self.rounds_left) - before, after

    def capture(self, sketch: Sketch, rival: Rival, planet: Zone, ship: Zone) -> Outcome:
        points, after = settle(self.distances, sketch, planet, ship)
        last_in_sector = self.distances.sectors(planet) & rival.colonies == planet
        return points + self.rival_weight * (1 + last_in_sector), after

    def _fly(self, card: Card, sketch: Sketch, rivals: Rivals, extra: int = 0) -> Outcome:
        reach = self.distances.flight(sketch.ship, levels.MOVEMENT[sketch.technology] + extra)
        return self.land(card, with_ship(sketch, reach), rivals, moved=True)

    def _maneuver(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        if not sketch.damage:
            return self._fly(Card.MANEUVER, sketch, rivals)
        dumped = min(sketch.damage, MOST_JETTISONED)
        lighter = sketch._replace(damage=sketch.damage - dumped)
        points, after = self._fly(Card.MANEUVER, lighter, rivals, dumped)
        return points + dumped * heuristics.damage(self.rounds_left), after

    def _deploy(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        return self._fly(Card.DEPLOY, sketch, rivals)

    def _aggression(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        return self._fly(Card.AGGRESSION, sketch, rivals)

    def _training(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        return self.rise(_MILITARY, 1 + (sketch.technology >= _TRAINING), sketch, rivals)

    def _research(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        return self.rise(_TECHNOLOGY, 1 + (sketch.military >= _RESEARCH), sketch, rivals)

    def _best_of(self, planets: Zone, sketch: Sketch) -> Zone:
        return one_of(planets & ~self.distances.sectors(sketch.colonies) or planets)

    def _settle_under(self, sketch: Sketch) -> Outcome:
        if not sketch.supply:
            return 0, sketch
        points = 0.0
        if planet := self._best_of(sketch.ship & sketch.free, sketch):
            points, sketch = settle(self.distances, sketch, planet, planet)
        planet = one_of(sketch.ship & sketch.colonies & sketch.may_double)
        if planet and sketch.technology >= levels.FACTION_LEVEL:
            second, sketch = settle(self.distances, sketch, planet, planet)
            points += second
            sketch = sketch._replace(may_double=sketch.may_double & ~self.distances.sectors(planet))
        return points, sketch

    def _terraform(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        if sketch.technology < _TERRAFORM:
            return self._settle_under(sketch)
        within = self.distances.within
        points, sketch = self._settle_under(sketch)
        if sketch.supply and (
            planet := self._best_of(within(sketch.ship, 1) & sketch.free, sketch)
        ):
            more, sketch = settle(self.distances, sketch, planet, sketch.ship & within(planet, 1))
            points += more
        return points, sketch

    def _invasion(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        by_land = self.distances.within(sketch.colonies, 1)
        by_ship = self.distances.within(sketch.ship, 1) if sketch.military >= _INVASION else 0
        return self._invade(sketch, rivals, by_land | by_ship, by_land)

    def _invade(self, sketch: Sketch, rivals: Rivals, reach: Zone, by_land: Zone) -> Outcome:
        best: Outcome = 0, sketch
        support = self._support
        for rival in rivals:
            fronts = rival.colonies & reach & ~(sketch.colonies | sketch.free)
            edge = sketch.military - rival.military
            if not fronts or edge < 0:
                continue
            if edge == 0:
                fronts &= self.distances.within(sketch.ship, support)
            if edge <= 1 and not rival.may_move:
                fronts &= ~rival.ship
            if planet := self._best_of(fronts, sketch):
                ship = sketch.ship
                if edge == 0 or not planet & by_land:
                    ship &= self.distances.within(planet, 1 if edge else support)
                points, after = self.capture(sketch, rival, planet, ship)
                if rival.training_gain and edge <= rival.training_gain:
                    points *= 1 - rival.trained
                    after = after if rival.trained < _LIKELY else sketch
                best = max(best, (points, after))
        return best

    def _blast(self, sketch: Sketch, rivals: Rivals) -> Outcome:
        within, stretch = self.distances.within, 2 if self.faction is Faction.TITANS else 1
        best: Outcome = 0, sketch
        for rival in rivals:
            if rival.technology >= levels.SHIELDS:
                continue
            ship = sketch.ship & within(rival.ship, SHIP_RANGE * stretch)
            guns = sketch.colonies if sketch.technology >= _BLAST else 0
            if guns & within(rival.ship, COLONY_RANGE * stretch):
                ship = sketch.ship
            if ship:
                harm = heuristics.damage(self.rounds_left) + _PUSH
                points = self.rival_weight * harm * (_STILL_IN_RANGE if rival.may_move else 1)
                best = max(best, (points, with_ship(sketch, ship)))
        return best


_EFFECTS = {
    Card.MANEUVER: Effects._maneuver,
    Card.DEPLOY: Effects._deploy,
    Card.AGGRESSION: Effects._aggression,
    Card.TERRAFORM: Effects._terraform,
    Card.INVASION: Effects._invasion,
    Card.BLAST: Effects._blast,
    Card.TRAINING: Effects._training,
    Card.RESEARCH: Effects._research,
}

effects_for = lru_cache(maxsize=128)(Effects)


@lru_cache(maxsize=1 << 13)
def cached_play(effects: Effects, card: Card, sketch: Sketch, rivals: Rivals) -> Outcome:
    points, after = _EFFECTS[card](effects, sketch, rivals)
    if card in effects.bonuses and (points or after != sketch):
        points += effects.bonuses[card]
    return points, after


@lru_cache(maxsize=1 << 10)
def _most_advanced(rivals: Rivals) -> Rivals:
    return (Rival(0, 0, 0, max([rival.technology for rival in rivals])),)
