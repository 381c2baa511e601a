"""The log's sentences. In the panel, a character is a heading with its effects listed under it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.core.errors import listed
from rules.core.events import NOBODY, Event, Voice
from rules.core.language import N_, _, ngettext, suffixed
from rules.red_planet import events as ev
from rules.red_planet.actions import Verb
from rules.red_planet.board import UNKNOWN
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.pack import ActionCard
from rules.red_planet.parts import Part
from rules.red_planet.state import HIDDEN
from scenes.core.choices import Plan
from scenes.core.log import GameLog, Level, Line
from scenes.red_planet import sentences, words


class _Wording(NamedTuple):
    full: str
    short: str
    """Without the player's name, for use under a heading and in the review."""


class RedPlanetLog(GameLog[RedPlanetView]):
    def __init__(self, view: RedPlanetView, voice: Voice) -> None:
        seats = len(view.state.seats)
        neutrals = [N_("Neutral Green"), N_("Neutral Pink")][: len(view.state.colours) - seats]
        super().__init__(view, Voice([*voice.names[:seats], *neutrals], voice.listener))

    def sentence(self, event: Event) -> str:
        wording = self._effect(event)
        return wording.full if wording else self._round(event) or self._payment(event)

    def move(self, plan: Plan, events: Sequence[Event]) -> list[str]:
        said, colour = self._move(plan, events), self.view.state.pending[-1].seat
        if self.view.state.is_neutral(colour):
            # The review drops any sentence that two moves share, so this is not one of its own.
            said[0] = _("For {name}: {move}").format(name=self.voice.names[colour], move=said[0])
        return said

    def _move(self, plan: Plan, events: Sequence[Event]) -> list[str]:
        if said := [text for event in events if (text := self._short(event))]:
            return said
        verb, target, _other = plan[0]
        if verb is Verb.PLAY:
            return [self._short(ev.CardPlayed(self.view.seat, self.view.state.board.cards[target]))]
        if verb is Verb.PROSPECT:
            return [_("Took a token from {zone}.").format(zone=self._zone(target))]
        if verb is Verb.PEEK:
            return [self._short(ev.Peeked(self.view.seat, target, HIDDEN))]
        if verb is Verb.PICK:
            return [_("Picked an astronaut to swap.")]
        if verb is Verb.RESEARCH:
            return [_("Drew from the event deck.")]
        begun = isinstance(step := self.view.step, Part) and step.begun
        return [_("Stopped there.") if begun else _("Left the power unused.")]

    def summary(self, events: Sequence[Event]) -> list[Line]:
        lines: list[Line] = []
        acting = NOBODY
        for kind, group in groupby(filter(self._is_listed, events), type):
            run = list(group)
            if acting != NOBODY and kind in (ev.Boarded, ev.Moved, ev.Dropped):
                lines += (Line(acting, text, Level.DETAIL) for text in self._joined(run))
                continue
            for event in run:
                acting = event.seat if event.opens_turn else acting
                lines += [line] if (line := self._line(event, acting)).text else []
        return lines

    def _is_listed(self, event: Event) -> bool:
        """The panel leaves out what is plain to see on the board."""
        match event:
            case ev.Launched(drawn=False) | ev.ResourceRevealed() | ev.Produced(leaders=(), left=0):
                return False
        return True

    def _line(self, event: Event, acting: int) -> Line:
        match event:
            case ev.TurnBegan(character=character):
                yours, theirs = _("Your {character}"), _("{name}’s {character}")
                return Line(acting, self.say(event, yours, theirs, character=character.title))
            case ev.Landed() if self.sentence(event):
                some = self.view.state.board.edition.ships_wait
                return Line(NOBODY, self.sentence(event) if some else _("The ships landed."))
            case ev.Launched() | ev.Recovered() | ev.Produced() | ev.MonopolyScored():
                level = Level.MINOR if event.seat == NOBODY else Level.MAIN
                return Line(event.seat, self.sentence(event), level)
        if event.seat == acting != NOBODY:
            return Line(acting, self._short(event), Level.DETAIL)
        return Line(event.seat, self.text(event))

    def _joined(self, run: list[Event]) -> Iterable[str]:
        """In the panel, a run of boardings, moves or drops has a single sentence."""
        zones: Counter[str] = Counter()
        moves, drops, others = [], [], []
        for event, same in groupby(run):
            count = len(list(same))
            if isinstance(event, ev.Moved):
                start, end = self._zone(event.origin), self._zone(event.zone)
                moves += [_("{n} from {origin} to {zone}").format(n=count, origin=start, zone=end)]
            elif isinstance(event, ev.Dropped):
                drops += [_("{n} to {zone}").format(n=count, zone=self._zone(event.zone))]
            elif isinstance(event, ev.Boarded) and event.zone != UNKNOWN:
                zones[self._zone(event.zone)] += count
            else:
                others += [self._short(event)] * count
        if zones:
            counted = (suffixed(name, f" ×{count}" * (count > 1)) for name, count in zones.items())
            yield _("Boarded for {zones}.").format(zones=_all_of(counted))
        if moves:
            yield _("Moved {moves}.").format(moves=_all_of(moves))
        if drops:
            yield _("From Phobos, dropped {drops}.").format(drops=_all_of(drops))
        yield from others

    def _short(self, event: Event) -> str:
        wording = self._effect(event)
        return wording.short if wording else self.text(event)

    def _effect(self, event: Event) -> _Wording | None:
        """What a player chose to do."""
        reader, names, cards = self.voice.listener, self.voice.names, self.view.state.board.cards

        def say(yours: str, theirs: str, short: str, **values: object) -> _Wording:
            return _Wording(self.say(event, yours, theirs, **values), short.format(**values))

        match event:
            case ev.Chose(character=character) if character:
                yours = _("You chose the {card} in secret.")
                theirs = _("{name} chose the {card} in secret.")
                return say(yours, theirs, _("Chose the {card} in secret."), card=character.title)
            case ev.Declined(verb=verb):
                yours, theirs = _("You skipped “{effect}”."), _("{name} skipped “{effect}”.")
                return say(
                    yours, theirs, _("Skipped “{effect}”."), effect=sentences.effect_name(verb)
                )
            case ev.Boarded(dock=dock, zone=zone):
                yours, theirs = _("You boarded {ship}."), _("{name} boarded {ship}.")
                return say(yours, theirs, _("Boarded {ship}."), ship=self._ship(dock, zone))
            case ev.Replaced(dock=dock, zone=zone, victim=victim) if victim == reader:
                theirs = _("{name} took your seat on {ship}.")
                return say("", theirs, _("Took your seat on {ship}."), ship=self._ship(dock, zone))
            case ev.Replaced(dock=dock, zone=zone, victim=victim):
                yours = _("You took {target}’s seat on {ship}.")
                theirs = _("{name} took {target}’s seat on {ship}.")
                short = _("Took {target}’s seat on {ship}.")
                return say(yours, theirs, short, target=names[victim], ship=self._ship(dock, zone))
            case ev.Sabotaged(dock=dock, ship=ship):
                return say(
                    *sentences.sabotage(ship), ship=self._ship(dock, ship.zone), n=len(ship.crew)
                )
            case ev.Redirected(dock=dock, old=old, zone=zone) if event.seat != NOBODY:
                yours, theirs = _("You sent {ship} to {zone}."), _("{name} sent {ship} to {zone}.")
                short = _("Sent {ship} to {zone}.")
                name = self._ship(dock, None if old == UNKNOWN else old)
                return say(yours, theirs, short, ship=name, zone=self._zone(zone))
            case ev.Forced(dock=dock, zone=zone):
                yours, theirs = _("You launched {ship}."), _("{name} launched {ship}.")
                return say(yours, theirs, _("Launched {ship}."), ship=self._ship(dock, zone))
            case ev.Dropped(zone=zone):
                yours = _("You dropped an astronaut from Phobos to {zone}.")
                theirs = _("{name} dropped an astronaut from Phobos to {zone}.")
                short = _("Dropped an astronaut from Phobos to {zone}.")
                return say(yours, theirs, short, zone=self._zone(zone))
            case ev.Supplanted(zone=zone, victim=victim) if victim == reader:
                theirs = _("{name} replaced one of your astronauts {zone:phobos?on|in} {zone}.")
                short = _("Replaced one of your astronauts {zone:phobos?on|in} {zone}.")
                return say("", theirs, short, zone=self._zone(zone))
            case ev.Supplanted(zone=zone, victim=victim):
                yours = _("You replaced one of {target}’s astronauts {zone:phobos?on|in} {zone}.")
                theirs = _(
                    "{name} replaced one of {target}’s astronauts {zone:phobos?on|in} {zone}."
                )
                short = _("Replaced one of {target}’s astronauts {zone:phobos?on|in} {zone}.")
                return say(yours, theirs, short, target=names[victim], zone=self._zone(zone))
            case ev.Recalled(characters=characters):
                n = len(characters)
                yours = ngettext("You took back {n} character.", "You took back {n} characters.", n)
                theirs = ngettext(
                    "{name} took back {n} character.", "{name} took back {n} characters.", n
                )
                short = ngettext("Took back {n} character.", "Took back {n} characters.", n)
                return say(yours, theirs, short, n=n)
            case ev.DiscoveryPlaced(zone=zone, card=card):
                yours = _("You put {card} face down on {zone}.")
                theirs = _("{name} put {card} face down on {zone}.")
                short = _("Put {card} face down on {zone}.")
                return say(yours, theirs, short, card=self._discovery(card), zone=self._zone(zone))
            case ev.Peeked(zone=zone, card=card):
                yours, theirs = (
                    _("You looked at {card} on {zone}."),
                    _("{name} looked at {card} on {zone}."),
                )
                short = _("Looked at {card} on {zone}.")
                return say(yours, theirs, short, card=self._discovery(card), zone=self._zone(zone))
            case ev.DiscoveryDiscarded(card=face):
                yours = _("You discarded {card}, as every outer zone has a discovery.")
                theirs = _("{name} discarded {card}, as every outer zone has a discovery.")
                short = _("Discarded {card}, as every outer zone has a discovery.")
                return say(yours, theirs, short, card=face.name)
            case ev.Moved(origin=origin, zone=zone):
                yours = _("You moved an astronaut from {origin} to {zone}.")
                theirs = _("{name} moved an astronaut from {origin} to {zone}.")
                short = _("Moved an astronaut from {origin} to {zone}.")
                return say(yours, theirs, short, origin=self._zone(origin), zone=self._zone(zone))
            case ev.Swapped(zone=here, owner=owner, other_zone=there, other_owner=other):
                moves = _all_of([self._went(owner, there), self._went(other, here)])
                yours, theirs = _("You made a swap: {moves}."), _("{name} made a swap: {moves}.")
                return say(yours, theirs, _("Made a swap: {moves}."), moves=moves)
            case ev.Shot(zone=zone, victim=victim) if victim == reader:
                theirs = _("{name} destroyed one of your astronauts {zone:phobos?on|in} {zone}.")
                short = _("Destroyed one of your astronauts {zone:phobos?on|in} {zone}.")
                return say("", theirs, short, zone=self._zone(zone))
            case ev.Shot(zone=zone, victim=victim):
                yours = _("You destroyed one of {target}’s astronauts {zone:phobos?on|in} {zone}.")
                theirs = _(
                    "{name} destroyed one of {target}’s astronauts {zone:phobos?on|in} {zone}."
                )
                short = _("Destroyed one of {target}’s astronauts {zone:phobos?on|in} {zone}.")
                return say(yours, theirs, short, target=names[victim], zone=self._zone(zone))
            case ev.Reinforced(zone=zone):
                yours = _("You added an astronaut to {zone}.")
                theirs = _("{name} added an astronaut to {zone}.")
                return say(yours, theirs, _("Added an astronaut to {zone}."), zone=self._zone(zone))
            case ev.Kept(card=card) if card != HIDDEN:
                yours, theirs = _("You kept {card}."), _("{name} kept {card}.")
                return say(yours, theirs, _("Kept {card}."), card=cards[card].name)
            case ev.Kept(starting=True):
                return say("", _("{name} kept a secret mission."), _("Kept a secret mission."))
            case ev.Kept():
                return say("", _("{name} kept an event card."), _("Kept an event card."))
            case ev.CardPlayed(card=ActionCard(name=name)):
                yours, theirs = _("You used {card}."), _("{name} used {card}.")
                return say(yours, theirs, _("Used {card}."), card=name)
            case ev.CardPlayed(card=face):
                yours, theirs = _("You discovered {card}."), _("{name} discovered {card}.")
                return say(yours, theirs, _("Discovered {card}."), card=face.name)
            case ev.Gained(resource=resource, count=count):
                yours, theirs = _("You took {amount}."), _("{name} took {amount}.")
                short = _("Took {amount}.")
                return say(yours, theirs, short, amount=words.amount(resource, count))
        return None

    def _round(self, event: Event) -> str:
        """The events of a round that were not a player's choice."""
        match event:
            case ev.RoundBegan(round=number):
                return _("Round {number} began.").format(number=number)
            case ev.TurnBegan(character=character):
                yours = _("You played the {card} ({number}).")
                theirs = _("{name} played the {card} ({number}).")
                return self.say(event, yours, theirs, card=character.title, number=int(character))
            case ev.Fizzled():
                return sentences.no_effect(event, self.view.state.board)
            case ev.Redirected(dock=dock, zone=zone):
                text = _("No ship was bound for {zone}, so {ship} was sent there.")
                return text.format(zone=self._zone(zone), ship=self._ship(dock, None))
            case ev.DiscoveryRevealed(zone=zone, card=card):
                text = _("The discovery on {zone} was {card}.")
                return text.format(zone=self._zone(zone), card=card.name)
            case ev.FirstPlayerSet():
                yours, theirs = _("You became first player."), _("{name} became first player.")
                return self.say(event, yours, theirs)
            case ev.Recovered():
                return _("Everyone took back their spent characters.")
            case ev.Launched(dock=dock, zone=zone, drawn=True):
                text = _("{ship} lifted off for {zone}.")
                return text.format(ship=self._ship(dock, UNKNOWN), zone=self._zone(zone))
            case ev.Launched(dock=dock, zone=zone, full=True):
                return _("{ship} was full, and lifted off.").format(ship=self._ship(dock, zone))
            case ev.Landed(ships=ships) if any(ship.crew for _dock, ship in ships):
                zones = [self._zone(ship.zone) for _dock, ship in ships if ship.crew]
                text = ngettext("A ship reached {zones}.", "Ships reached {zones}.", len(zones))
                return text.format(zones=_all_of(dict.fromkeys(zones)))
            case ev.ProductionBegan(tokens=count):
                return ngettext(
                    "Production: each zone yields {n} token.",
                    "Production: each zone yields {n} tokens.",
                    count,
                ).format(n=count)
            case ev.ResourceRevealed(zone=zone, resource=resource):
                text = _("{zone} holds {resource}.")
                return text.format(zone=self._zone(zone), resource=resource.title)
            case ev.ScoringBegan():
                return _("Final scoring began.")
        return ""

    def _payment(self, event: Event) -> str:
        """Tokens from a production, and points at the end."""
        match event:
            case ev.Produced(zone=zone, resource=resource, leaders=leaders, each=each, left=left):
                # Tokens are never left by the last production, where discoveries take effect.
                tied = bool(left or not self.view.state.board.pack.zone_discoveries)
                values = {"zone": self._zone(zone), "amount": words.amount(resource, each)}
                yours, theirs = sentences.production(len(leaders), each, tied=tied)
                paid = self._pay(leaders, yours, theirs, **values)
                stays = ngettext("{n} token stays.", "{n} tokens stay.", left).format(n=left)
                return f"{paid} {stays}" if left else paid
            case ev.DiscoveryScored(zone=zone, card=card, points=points):
                scored = [s for s in self.view.state.seats if points[s]]
                scores = (
                    _all_of(f"{self.voice.all_of([s])} {words.signed(points[s])}" for s in scored)
                    if scored
                    else ""
                )
                text = (
                    _("{card} on {zone}: {scores}.")
                    if scored
                    else _("{card} on {zone} changed no score.")
                )
                return text.format(card=card.name, zone=self._zone(zone), scores=scores)
            case ev.MonopolyScored(leaders=leaders, each=each):
                return self._pay(leaders, *sentences.monopoly(len(leaders), each), n=each)
            case ev.CardScored(card=card, points=points):
                return self.say(event, *sentences.card_score(event), card=card.name, n=points)
        return ""

    def _pay(self, seats: Sequence[int], yours: str, theirs: str, **values: object) -> str:
        """The {names} are those who were paid, apart from the reader."""
        others = [self.voice.names[seat] for seat in seats if seat != self.voice.listener]
        text = yours if self.voice.listener in seats else theirs
        return text.format(names=_all_of(others) if others else "", **values)

    def _went(self, owner: int, zone: int) -> str:
        yours, theirs = _("your astronaut went to {zone}"), _("{name}’s astronaut went to {zone}")
        return self.say(Event(owner), yours, theirs, zone=self._zone(zone))

    def _zone(self, zone: int) -> str:
        return self.view.state.board.zones[zone]

    def _discovery(self, card: int) -> str:
        return _("a discovery") if card == HIDDEN else self.view.state.board.cards[card].name

    def _ship(self, dock: int, zone: int | None) -> str:
        """Ships go by the numbers on their docks, since two may share a destination."""
        if zone is None:
            return _("Ship {number}").format(number=dock + 1)
        if zone == UNKNOWN:
            return _("Ship {number} (destination unknown)").format(number=dock + 1)
        return _("Ship {number} ({zone})").format(number=dock + 1, zone=self._zone(zone))


def _all_of(items: Iterable[str]) -> str:
    return listed(items, "and")
