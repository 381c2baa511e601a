"""Small Helios positions written as text, and a way to play them by notation.

    game = running("@ . A A", "red Terraform", red=seat("2,0", technology=5))
    game.do("settle 2,0", "settle 3,0")

In a diagram `@` is the wormhole, `.` space, `*` asteroids, and a capital a planet of that sector.
Hexes are named from the wormhole: q counts along a line, and r counts steps down and to the right.

       . .            0,-1  1,-1
      . @ A        -1,0   0,0   1,0
       . .           -1,1   0,1

`arrange` gives the Setup and Position alone, and takes SHIPPED in place of a diagram.
"""

from collections import Counter
from dataclasses import replace

from engine.content.setups import set_up
from rules import find_game
from rules.core.contract import CHANCE
from rules.core.events import NOBODY, Voice
from rules.core.game import Setup
from rules.core.hexmap import HexMap
from rules.helios.actions import Action, Verb
from rules.helios.board import lay_out
from rules.helios.cards import ACTION_DECK, Card
from rules.helios.contract import HeliosState
from rules.helios.factions import Faction
from rules.helios.position import Position, Seat, StackedCard, read
from rules.helios.rounds import NextCard, NextTurn
from rules.helios.state import TURNS, Phase, Player
from scenes.helios.log import HeliosLog

HELIOS = find_game("helios")
COLOURS = ("red", "green", "blue", "orange", "purple")
NAMES = tuple(colour.title() for colour in COLOURS)
RED, GREEN, BLUE, ORANGE, PURPLE = range(len(COLOURS))
SHIPPED = None

_TERRAIN = {"@": "wormhole", ".": "space", "*": "asteroids"}


def hexmap(diagram):
    marks = {
        (x, r): mark
        for r, line in enumerate(diagram.splitlines())
        for x, mark in enumerate(line)
        if mark != " "
    }
    assert len({(x - r) % 2 for x, r in marks}) == 1, "each line sits half a hex from the last"
    return HexMap.of({((x - r) // 2, r): _tile(mark) for (x, r), mark in marks.items()})


def _tile(mark):
    return (
        {"terrain": _TERRAIN[mark]} if mark in _TERRAIN else {"terrain": "planet", "sector": mark}
    )


def setup_for(board, seats=3, factions="off"):
    options = {"factions": factions}
    if board is SHIPPED:
        return set_up(HELIOS, seats, options)
    return Setup(seats, options, hexmap(board))


def seat(ship="0,0", *, colonies="", hand="", spent="", jettisoned="", damage=0, **others):
    """A player. Lists are words apart, and `others` are fields of `position.Seat`.

    The deck is `damage` Damage cards and every action card that is nowhere else.
    """
    usual = {"military": 1, "technology": 1, "faction": None, "ruse": True, "recon": True}
    return Seat(
        ship=ship,
        colonies=colonies.split(),
        hand=hand.split(),
        deck=["Damage"] * damage,
        spent=spent.split(),
        jettisoned=jettisoned.split(),
        **(usual | {"new_damage": 0} | others),
    )


def arrange(board, stack="", *, turn=None, to_play=RED, round=1, seats=3, order=None, **players):
    """The Setup and Position of planning `turn`, or with no turn, of the stack about to run.

    The stack reads "red Maneuver, green (Blast)", with brackets for a face-down card.
    Players are given by colour; the others wait on the wormhole.
    """
    assert set(players) <= set(COLOURS[:seats])
    order = list(order or range(seats))
    cards = [_stacked(*entry.split()) for entry in stack.split(",") if entry]
    people = [
        _dealt(players.get(colour, seat()), [card for card in cards if card.seat == index])
        for index, colour in enumerate(COLOURS[:seats])
    ]
    factions = "chosen" if any(person.faction for person in people) else "off"
    return setup_for(board, seats, factions), Position(
        round=round,
        phase=Phase.PLANNING if turn else Phase.OPERATIONS,
        turns_taken=(turn - 1) * seats + order.index(to_play) if turn else TURNS * seats,
        cards_resolved=0,
        initiative=order,
        first_initiative=order,
        military_arrivals=order,
        players=people,
        stack=cards,
    )


def _stacked(colour, card):
    return StackedCard(seat=COLOURS.index(colour), card=card.strip("()"), face_down="(" in card)


def _dealt(person, stacked):
    elsewhere = person.hand + person.spent + person.jettisoned + [each.card for each in stacked]
    deck = Counter(card.title for card in ACTION_DECK) - Counter(elsewhere)
    ruse_used = any(each.face_down or each.card == "Ruse" for each in stacked)
    return replace(
        person, deck=[*deck.elements(), *person.deck], ruse=person.ruse and not ruse_used
    )


def running(board, stack, **details):
    """The stack has been turned over, and has run as far as its first decision."""
    return _resumed(*arrange(board, stack, **details), NextCard())


def planning(board, stack="", *, turn=1, **details):
    return _resumed(*arrange(board, stack, turn=turn, **details), NextTurn())


def beginning(board, seats=3, factions="off"):
    """A new game, before its initiative is drawn."""
    return Play(HELIOS.start(setup_for(board, seats, factions)))


def _resumed(setup, position, step):
    # `restore` would do, but it keeps no events, and the first card may fizzle at once.
    board = lay_out(setup.map, setup.seats)
    game = Play(HeliosState(board, [Player(board.wormhole)] * setup.seats))
    read(position, game.state)
    game.state.then(step)
    game.state.run(game.events)
    return game


class Play:
    """A game in progress, read and driven as text."""

    def __init__(self, state):
        self.state = state
        self.events = []

    def do(self, *moves):
        for move in moves:
            legal = dict(zip(self.offers(), self.state.actions(), strict=True))
            assert move in legal, f"{move!r} is not among {list(legal)}"
            self.state.apply(legal[move], self.events)
        return self

    def draw(self, cards):
        return self.do(*(f"draw {card}" for card in cards.split()))

    def deal(self):
        """Settle every chance step that is due, when the outcome does not matter."""
        while self.actor == CHANCE:
            self.do(self.offers()[0])
        return self

    @property
    def actor(self):
        return self.state.actor

    @property
    def stack_done(self):
        """Whether the round that the position began in has nothing more to ask."""
        return not self.state.stack and self.state.turns_taken == 0 and self.actor < 0

    def offers(self):
        return [self.state.notation(action) for action in self.state.actions()]

    def targets(self, verb):
        """What the actor may do a verb to."""
        moves = (move.partition(" ") for move in self.offers())
        return {target for offered, _, target in moves if offered == verb}

    def refusal(self, move):
        assert move not in self.offers(), f"{move!r} is legal"
        return self.view(self.actor).refusal(self._action(move))

    def prompt(self, listener):
        return self.view(listener).prompt(Voice(NAMES, listener))

    def view(self, who):
        return self.state.view(who)

    def seen(self, who):
        return [seen for event in self.events if (seen := event.seen_by(who)) is not None]

    def log(self, who=NOBODY):
        log = HeliosLog(self.view(who), Voice(NAMES, who))
        return [line.text for line in log.lines(self.seen(who))]

    def player(self, who):
        return self.state.players[who]

    def levels(self, who):
        return self.player(who).military, self.player(who).technology

    def ship(self, who):
        return self.state.board.name(self.player(who).ship)

    def colonies(self, who):
        return " ".join(map(self.state.board.name, self.player(who).colonies))

    def hand(self, who):
        """The cards in alphabetical order."""
        return " ".join(sorted(card.title for card in self.player(who).hand))

    def _action(self, move):
        verb = Verb(move.partition(" ")[0])
        for target in range(max(len(self.state.board.hexes), len(Card), len(Faction))):
            if self.state.notation(Action(verb, target)) == move:
                return Action(verb, target)
        raise AssertionError(f"{move!r} names no action")
