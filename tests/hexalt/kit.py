"""Small HEXALT positions written as text, and a way to play them by notation.

    game = playing("R 1r 1g .", dice=(3, 4))
    game.do("push 0,0 1,0")

A word is a hex. It starts with `.` for ocean, a height from 1 to 3, or a capital for that seat's
boat (R, G, B, O). Then may come a marble (r, g, b, o), `!` if it is exalted and `^` if it is under
a dome, `*` and a capital for that seat's reactor, and `_` if the boat is sunk.

Each line is a hex shorter than the one nearer the middle. The middle word of the middle line (the
left one, of two) is 0,0: q counts along a line, and r counts steps down and to the right. The
picture lies in an ocean of 91 hexes, and boats that it lacks wait on the rim.
"""

import re
from dataclasses import replace
from functools import cache

from engine.content.setups import set_up
from rules import find_game
from rules.core.events import NOBODY, Voice
from rules.hexalt.actions import Action, Verb
from rules.hexalt.state import Marble
from scenes.hexalt.choices import HexaltChoices, Selection
from scenes.hexalt.log import HexaltLog

HEXALT = find_game("hexalt")
NAMES = ("Red", "Green", "Blue", "Orange")
RED, GREEN, BLUE, ORANGE = range(4)
PLAIN = {"goal": 40, "bounty": 6, "two_stack": 2, "three_stack": 3, "marbles": 5, "uranium": 0}
"""The numbers that these tests count with, whatever the defaults are tuned to."""

_SEATS = "rgbo"
_WORD = re.compile(r"([.123RGBO])([rgbo])?(!)?(\^)?(?:\*([RGBO]))?(_)?")


@cache
def _wide_ocean():
    """The large board, with its three-player berths also serving two."""
    source = set_up(HEXALT, 3, {}).map
    berths = [cell for cell, tile in source.cells if dict(tile).get("boats") == "3"][:2]
    cells = {cell: dict(tile) for cell, tile in source.cells}
    return type(source).of(cells | {cell: cells[cell] | {"boats": "2 3"} for cell in berths})


def words(diagram):
    """Each word of a diagram, by its hex."""
    rows = [line.split() for line in diagram.splitlines() if line.strip()]
    middle, width = len(rows) // 2, len(rows[len(rows) // 2])
    assert all(len(row) == width - abs(r) for r, row in enumerate(rows, -middle))
    return {
        f"{q},{r}": word
        for r, row in enumerate(rows, -middle)
        for q, word in enumerate(row, -((width - 1) // 2) - min(r, 0))
    }


class Game:
    def __init__(self, state):
        self.state, self.events = state, []
        self.red, self.green = state.players[:2]

    def cell(self, name):
        return self.state.board.named(name)

    def names(self, cells):
        return [self.state.board.name(cell) for cell in cells]

    def action(self, text):
        verb, *rest = text.split()
        dice = tuple(int(word) for word in rest if "," not in word)
        cells = [self.cell(word) for word in rest if "," in word]
        return Action(Verb(verb), *reversed(cells), dice=dice)

    def do(self, *texts):
        for text in texts:
            assert self.action(text) in self.state.actions(), f"{text}: {self.refusal(text)}"
            self.state.apply(self.action(text), self.events)
        return self

    def come_round(self, *dice):
        """End the turn, let each rival roll and pass, and roll these dice."""
        seat = self.state.turn
        self.do("end")
        while self.state.turn != seat:
            self.do("roll 2 2", "end")
        return self.do("roll {} {}".format(*dice))

    def refusal(self, text):
        assert self.action(text) not in self.state.actions(), f"{text} is legal"
        return self.state.view(self.state.actor).refusal(self.action(text))

    def legal(self, verb):
        return {self.state.notation(a) for a in self.state.actions() if a.verb == verb}

    def told(self, plan):
        return [self.state.notation(action) for action in plan]

    def at(self, name):
        """A hex as a diagram would spell it."""
        state, cell = self.state, self.cell(name)
        boat, reactor, marble = state.boat_at(cell), state.reactor_at(cell), state.marbles.get(cell)
        word = str(state.heights[cell] or ".") if boat is None else _SEATS[boat].upper()
        if marble:
            word += _SEATS[marble.seat] + "!" * marble.exalted + "^" * marble.domed
        if reactor is not None:
            word += "*" + _SEATS[reactor].upper()
        return word + "_" * (boat is not None and state.players[boat].sunk)

    def row(self, first=-2, last=2):
        """The middle line."""
        return " ".join(self.at(f"{q},0") for q in range(first, last + 1))

    def kinds(self):
        return [event.label for event in self.events]

    def log(self, listener=NOBODY):
        return [line.text for line in self.wording(listener).lines(self.events)]

    def wording(self, listener=NOBODY, names=NAMES):
        return HexaltLog(self.state.view(listener), Voice(names, listener))


class Attempts(list):
    """Stands in for the table, and keeps each plan that is attempted with its warning."""

    def attempt(self, *plan, warning=None):
        self.append((plan, warning))


def choosing(view, *selection, **more):
    """The view's choices with every hex in sight. What they play goes into their `commands`."""
    return HexaltChoices(view, Attempts(), Selection(*selection, **more), lambda cell: True)


def playing(sea, dice=(6, 6), seats=2, red=(), green=(), *, old=False, **options):
    """Red's turn, after rolling `dice` if given. `red` and `green` set fields of those players.

    Nobody has a head start. With `old`, the rules are those of a save from revision 1.
    """
    setup = set_up(HEXALT, seats, PLAIN | options)
    chosen = HEXALT.read_saved_options({"uranium": 0} | options, 1) if old else setup.options
    state = HEXALT.start(type(setup)(seats, chosen, _wide_ocean()))
    state.house = replace(state.house, head_starts=(0,) * seats)
    for player in state.players:
        player.height_glory = 0
    heights = [0] * len(state.heights)
    for name, word in words(sea).items():
        cell = state.board.named(name)
        base, marble, exalted, domed, reactor, sunk = _WORD.fullmatch(word).groups()
        if base.isdigit():
            heights[cell] = int(base)
        elif base != ".":
            player = state.players[_SEATS.index(base.lower())]
            player.boat, player.sunk = cell, bool(sunk)
        if marble:
            state.marbles[cell] = Marble(_SEATS.index(marble), bool(exalted), bool(domed))
            state.players[_SEATS.index(marble)].reserve -= 1
        if reactor:
            state.players[_SEATS.index(reactor.lower())].reactor = cell
    state.heights = tuple(heights)
    for seat, fields in enumerate((red, green)):
        player = state.players[seat]
        for field, value in dict(fields).items():
            setattr(player, field, value)
        player.lost = state.house.marbles - player.reserve - len(state.marbles_of(seat))
    game = Game(state)
    if dice:
        game.do("roll {} {}".format(*dice)).events.clear()
    return game
