"""Small Mission: Red Planet positions written as text, and a way to play them by notation.

    game = table("Hellas 3 R, unknown 2, Phobos 4 GB", "Hellas RRG, Ausonia B ice")
    game.choose("Pilot", "Soldier", "Explorer").do("board 0", "skip")

The first text lists the ships: destination, seats and crew. The second lists zones: astronauts,
and the resource if it is face up. A capital is an astronaut: Red, Green, Blue, Orange, Purple
or White. In the boxed edition a zone may go on with its carried tokens, and with its discovery and
who has seen it: "Hellas RG ice +1 (Lost City: R)".
"""

import re
from dataclasses import replace

from engine.content.setups import set_up
from rules import find_game
from rules.core.contract import CHANCE, OVER
from rules.core.events import NOBODY
from rules.red_planet import goals
from rules.red_planet.actions import SKIP, Action, Verb
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.effects import ActionWindow
from rules.red_planet.position import Position, Seat, ShipCard, Zone
from rules.red_planet.setup import board_for
from rules.red_planet.state import Phase
from tests.logs import wording

RED_PLANET = find_game("red-planet")
NAMES = ("Red", "Green", "Blue", "Orange", "Purple", "White")
RED, GREEN, BLUE, ORANGE, PURPLE, WHITE = range(6)
LETTERS = "RGBOPW"
SETUP = set_up(RED_PLANET, 3, {})
BOXED_SETUP = set_up(RED_PLANET, 3, {"edition": "boxed"})
BOARD, BOXED_BOARD = board_for(SETUP), board_for(BOXED_SETUP)
PAD = "Hellas 4, Ausonia 4, Phobos 4"

_MISSIONS = (
    "Southern Railway",
    "Equatorial Canal",
    "Grand Tour",
    "Company Town",
    "Full Assay",
    "Celerium Cartel",
    "Sylvanite Baron",
    "Glorious Sacrifice",
)
_ALL_MISSIONS = [mission.name for mission in BOARD.pack.missions]
_SPENT = ("Recruiter", "Saboteur", "Femme Fatale", "Secret Agent")
_SHIP = re.compile(rf"(.+) (\d)(?: ([{LETTERS}]+))?")
_ZONE = re.compile(
    rf"(.+?)(?: ([{LETTERS}]+))?(?: (ice|celerium|sylvanite))?(?: \+(\d))?(?: \((.+): (\w*)\))?"
)


def zone(name):
    return BOARD.zones.index(name)


def card(name, board=BOARD):
    return [face.name for face in board.cards].index(name)


def seat(*cards, spent=None, lost=0, played=(), discarded=(), **tokens):
    """A player. If no mission comes first, one that is hard to meet by accident is added."""
    return Seat(
        spent=spent,
        lost=lost,
        tokens={"ice": 0, "celerium": 0, "sylvanite": 0} | tokens,
        cards=list(cards),
        played=list(played),
        discarded=list(discarded),
    )


def arrange(ships=PAD, zones="", *, round=1, first=RED, boxed=False, two=False, **players):
    """With `two`, Blue and Orange are the neutral colours of Red and Green."""
    docks = [
        ShipCard(zone=None if to == "unknown" else to, seats=int(seats), crew=_seats(crew))
        for to, seats, crew in _parse(_SHIP, ships)
    ]
    seats = [players.get(name.lower(), seat()) for name in NAMES[: len(docks)]]
    spare = (name for name in _MISSIONS if not any(name in s.cards for s in seats))
    for index, given in enumerate(seats):
        has_mission = given.cards and given.cards[0] in _ALL_MISSIONS
        spent = () if boxed else _SPENT[: (round - 1) % 5]
        seats[index] = replace(
            given,
            cards=given.cards
            if has_mission or (two and index > 1)
            else [next(spare), *given.cards],
            spent=list(spent if given.spent is None else given.spent),
        )
    stated = {name: rest for name, *rest in _parse(_ZONE, zones)}
    assert stated.keys() <= set(BOARD.zones)
    land = {}
    for name in BOARD.zones:
        crew, resource, stock, discovery, seen_by = stated.get(name, [None] * 5)
        counts = [_seats(crew).count(index) for index in range(len(docks))]
        land[name] = Zone(
            resource=resource,
            astronauts=counts,
            stock=int(stock or 0),
            discovery=discovery,
            seen_by=_seats(seen_by),
        )
    setup = replace(BOXED_SETUP if boxed else SETUP, seats=2 if two else len(docks))
    return setup, Position(
        round=round,
        over=False,
        first_player=first,
        starting_docks=list(range(len(docks))),
        players=seats,
        zones=land,
        docks=docks,
        used_ships=[],
    )


def table(*texts, **details):
    return Game(RED_PLANET.restore(*arrange(*texts, **details)))


def turn(character, *texts, **details):
    """Red's character, about to act, with every rival holding back a Pilot."""
    game = table(*texts, **details)
    return game.choose(character, *["Pilot"] * (len(game.state.players) - 1))


def _parse(pattern, text):
    return [pattern.fullmatch(part.strip()).groups() for part in text.split(",") if part.strip()]


def _seats(letters):
    return [LETTERS.index(letter) for letter in letters or ""]


class Game:
    def __init__(self, state):
        self.state, self.events = state, []

    @property
    def actor(self):
        return self.state.actor

    @property
    def options(self):
        return [self.state.notation(action) for action in self.state.actions()]

    @property
    def odds(self):
        return dict(zip(self.options, self.state.weights(), strict=True))

    @property
    def in_window(self):
        return isinstance(self.state.pending[-1], ActionWindow)

    def do(self, *texts):
        for text in texts:
            assert text in self.options, f"{text!r} is not among {self.options}"
            self.state.apply(self.state.actions()[self.options.index(text)], self.events)
        return self

    def choose(self, *characters):
        return self.do(*(f"choose {character}" for character in characters))

    def idle_until(self, reached):
        """Skip all that can be skipped, and let chance take its first outcome."""
        while self.actor != OVER and not reached(self.state):
            actions = self.state.actions()
            self.state.apply(SKIP if SKIP in actions else actions[-(self.actor >= 0)], self.events)
        return self

    def finish_round(self):
        now = self.state.round
        return self.idle_until(lambda state: state.round > now)

    def lift_off(self):
        return self.idle_until(lambda s: s.phase is Phase.LANDING and s.actor == CHANCE)

    def refusal(self, verb, target=0, other=0):
        action = Action(Verb(verb), target, other)
        assert action not in self.state.actions()
        return self.state.view(self.actor).refusal(action)

    def player(self, index):
        return self.state.players[index]

    def held(self, index):
        return [self.state.board.cards[number].name for number in self.player(index).cards]

    def crew(self, dock):
        return "".join(LETTERS[index] for index in self.state.docks[dock].crew)

    def at(self, name):
        counts = self.state.astronauts[zone(name)]
        return "".join(letter * count for letter, count in zip(LETTERS, counts, strict=False))

    def progress(self, name, index=RED):
        return goals.progress(self.state.view(index).state, index, card(name))

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def wording(self, listener=NOBODY, names=NAMES):
        return wording(RED_PLANET.key, self.state.view(listener), names)

    def seen(self, listener=NOBODY):
        return [*filter(None, (event.seen_by(listener) for event in self.events))]

    def lines(self, listener=NOBODY):
        return [line[:2] for line in self.wording(listener).lines(self.seen(listener))]

    def log(self, listener=NOBODY):
        return [text for _, text in self.lines(listener)]


def titles(characters=CHARACTERS):
    return [character.title for character in characters]
