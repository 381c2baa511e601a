"""Small Planet Hexx positions written as text, and a way to play them by notation.

    game = turn("D @ a P", P="Buffet Prime", red=seat(data=2))
    game.move(3, "a P").do("collect")

In a diagram `@` is the Space Base, `D` Delta Colony, a small letter plain space, and any other
capital the hex that a keyword names: "Asteroid Alley/1" is turned by one side. Cells are counted
from the base: q along a line, and r in steps down and to the right. So a hex's sides are:

       4 5
      3 @ 0
       2 1

It is Red's turn. Surprise windows pass by themselves unless the game is made with `windows=True`.
"""

from dataclasses import replace
from functools import cache
from random import Random

from engine.content.setups import set_up
from rules import find_game
from rules.core.contract import CHANCE
from rules.core.events import NOBODY, Voice
from rules.planet_hexx.actions import CARD_VERBS, Action, Verb, site
from rules.planet_hexx.board import Galaxy, Tile
from rules.planet_hexx.position import LaidHex, Position, Seat
from rules.planet_hexx.state import Stock
from scenes.planet_hexx.log import HexxLog

FILLER = "Big Empty"
HEXX = find_game("planet-hexx")
SHIPPED = set_up(HEXX, 2, {}).cards
PLENTY = replace(
    SHIPPED, cards=tuple(replace(c, copies=60 if c.name == FILLER else 8) for c in SHIPPED.cards)
)
"""The shipped designs, with enough copies for any diagram."""

COLOURS = ("red", "green", "blue", "orange")
NAMES = tuple(colour.title() for colour in COLOURS)
RED, GREEN, BLUE, ORANGE = range(len(COLOURS))
FIVE_UPLOADS = "Clingy Moon, Big Empty, Moon Cow, Skeleton Key, Time Loop"
"""All that Red's mission needs but a second Alien."""


def names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def seat(ship="@", *, data=0, hand=FILLER, landed="", uploads=""):
    """A player. `landed` is hexes of the diagram, latest first; uploads fill edges in order."""
    return {"ship": ship, "data": data, "hand": hand, "landed": landed, "uploads": uploads}


def turn(diagram="D @ a", *, seats=2, cubes=None, discards="", round=1, first=RED, **details):
    """Red's turn is starting. `cubes` gives a hex other than its printed cubes."""
    pack, windows = details.pop("pack", PLENTY), details.pop("windows", False)
    options = {"no_bouncing": details.pop("no_bouncing")} if "no_bouncing" in details else {}
    cells = _cells(diagram)
    marks, legend = list(cells), {"@": pack.base, "D": pack.colony} | details
    position = Position(
        round=round,
        first=first,
        active=RED,
        over=False,
        galaxy=[
            _laid(pack, legend.get(mark, FILLER), cell, (cubes or {}).get(mark))
            for mark, cell in cells.items()
        ],
        players=[
            _seated(pack.files[index].front, marks, **details.get(colour, seat()))
            for index, colour in enumerate(COLOURS[:seats])
        ],
        discards=names(discards),
    )
    setup = replace(set_up(HEXX, seats, options), cards=pack)
    return Play(HEXX.restore(setup, position), marks, windows=windows)


def beginning(seats=2):
    return Play(HEXX.start(set_up(HEXX, seats, {})), ["@", "D"])


def with_cards(*cards):
    """The test pack and some designs of a test's own."""
    return replace(PLENTY, cards=(*PLENTY.cards, *cards))


@cache
def _crowded(seats):
    rng, state = Random(60), HEXX.start(set_up(HEXX, seats, {}))
    while state.position() is None:
        state.apply(rng.choice(state.actions()))
    maps = [card for card in state.pack.deck() if state.card(card).is_map]
    rng.shuffle(maps)
    events = [card for card in state.pack.deck() if not state.card(card).is_map]
    rng.shuffle(events)
    while len(state.stocks) < 60:
        card = next(card for card in maps if state.galaxy.has_room(state.card(card)))
        maps.remove(card)
        design = state.card(card)
        cell = min(state.galaxy.spots(design), key=lambda c: abs(c[0]) + abs(c[0] + 2 * c[1]))
        tile = Tile(card, cell, rng.choice(design.turns()))
        state.galaxy = Galaxy.of(state.pack, (*state.galaxy.tiles, tile))
        state.stocks.append(Stock(design.cubes, design.orange))
    loose = events + maps
    for player in state.players:
        player.hand = tuple(sorted(loose.pop() for _ in range(6)))
        player.ship, player.data = rng.randrange(60), rng.randrange(12)
    state.deck = tuple(sorted(loose))
    return state


def crowded(seats=4):
    """A legal state of the shipped pack with 60 hexes down, at the start of a turn."""
    return _crowded(seats).copy()


def _cells(diagram):
    spots = {
        mark: (x, r)
        for r, line in enumerate(diagram.splitlines())
        for x, mark in enumerate(line)
        if mark != " "
    }
    assert len({(x - r) % 2 for x, r in spots.values()}) == 1, "each line sits half a hex over"
    x0, r0 = spots["@"]
    order = ["@", "D", *(mark for mark in spots if mark not in "@D")]
    offsets = {mark: (spots[mark][0] - x0, spots[mark][1] - r0) for mark in order}
    return {mark: ((x - r) // 2, r) for mark, (x, r) in offsets.items()}


def _laid(pack, text, cell, cubes):
    name, _, turned = text.partition("/")
    card = pack.cards[pack.number(name)]
    clear, orange = (card.cubes, card.orange) if cubes is None else (cubes, 0)
    return LaidHex(
        card=name, q=cell[0], r=cell[1], turn=int(turned or 0), cubes=clear, orange=orange
    )


def _seated(mission, marks, *, ship, data, hand, landed, uploads):
    return Seat(
        mission=mission.name,
        uploads=[*names(uploads), *[None] * 6][:6],
        ship=marks.index(ship),
        landed=[marks.index(mark) for mark in landed.split()],
        data=data,
        hand=names(hand),
        shown=[],
    )


class Play:
    """A game in progress, read and driven as text."""

    def __init__(self, state, marks, *, windows=False):
        self.state, self.marks, self.windows = state, marks, windows
        self.events = []

    def do(self, *moves):
        for move in moves:
            action = self.action(move)
            assert action in self.state.actions(), f"{move!r} is not among {self.offers()}"
            self.state.apply(action, self.events)
            while not self.windows and self.view(NOBODY).reacting:
                self.state.apply(self.action("pass"), self.events)
        return self

    def move(self, roll, path=""):
        return self.do("move", f"roll {roll}").fly(path)

    def fly(self, path):
        return self.do(*(f"fly {mark}" for mark in path.split()))

    def place(self, name, cell, turned=0):
        """The new hex is then called `N`."""
        self.marks = [*self.marks, "N"]
        return self.do(f"place {name}", f"site {cell} {turned}")

    def deal(self):
        """Settle every draw that is due with plain space."""
        while self.actor == CHANCE:
            self.do(f"draw {FILLER}")
        return self

    def end_turn(self):
        return self.do("pass").deal()

    def action(self, move):
        word, _, rest = move.partition(" ")
        verb = Verb(word)
        if verb in CARD_VERBS:
            return Action(verb, self.state.pack.number(rest))
        if verb in (Verb.FLY, Verb.PICK):
            return Action(verb, self.marks.index(rest))
        if verb is Verb.SITE:
            cell, _, turned = rest.partition(" ")
            return site(tuple(map(int, cell.split(","))), int(turned or 0))
        return Action(verb, int(rest or 0))

    @property
    def actor(self):
        return self.state.actor

    @property
    def actions_left(self):
        return self.state.turn.actions

    @property
    def movement(self):
        return self.state.flight.left

    def offers(self):
        return [self.state.notation(action) for action in self.state.actions()]

    def hexes(self, verb="fly"):
        """The hexes that the actor may fly to, or pick."""
        marks = (self.marks[a.target] for a in self.state.actions() if a.verb == verb)
        return " ".join(sorted(marks))

    def refusal(self, move):
        assert self.action(move) not in self.state.actions(), f"{move!r} is legal"
        return self.view(self.actor).refusal(self.action(move))

    def prompt(self, listener):
        return self.view(listener).prompt(Voice(NAMES, listener))

    def view(self, who):
        return self.state.view(who)

    def log(self, who=NOBODY):
        seen = filter(None, (event.seen_by(who) for event in self.events))
        return [line.text for line in HexxLog(self.view(who), Voice(NAMES, who)).lines([*seen])]

    def data(self, who=RED):
        return self.state.players[who].data

    def ship(self, who=RED):
        return self.marks[self.state.players[who].ship]

    def hand(self, who=RED):
        return sorted(self.state.card(card).name for card in self.state.players[who].hand)

    def discards(self):
        return [self.state.card(card).name for card in self.state.discards]

    def cubes(self, mark):
        """The data on a hex."""
        return self.state.stocks[self.marks.index(mark)].data

    def cell(self, mark):
        return "{},{}".format(*self.state.galaxy.cell(self.marks.index(mark)))
