"""Writing, reading and validating a position: the game at a turn boundary, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

from rules.core.errors import BadInputError, possible
from rules.core.language import _
from rules.helios.board import Board
from rules.helios.cards import ACTION_CARDS, ACTION_DECK, Card, Pile
from rules.helios.factions import Faction
from rules.helios.levels import Track
from rules.helios.state import CUBES, ROUNDS, TURNS, GameState, Phase, Player, StackEntry

Named = TypeVar("Named", Card, Faction)


@dataclass(frozen=True, kw_only=True)
class Seat:
    ship: str
    military: int
    technology: int
    faction: str | None
    colonies: list[str]
    hand: list[str]
    deck: list[str]
    spent: list[str]
    jettisoned: list[str]
    new_damage: int
    ruse: bool
    recon: bool


@dataclass(frozen=True, kw_only=True)
class StackedCard:
    seat: int
    card: str
    face_down: bool = False
    fizzled: bool = False


@dataclass(frozen=True, kw_only=True)
class Position:
    round: int
    phase: Phase
    turns_taken: int
    cards_resolved: int
    initiative: list[int]
    first_initiative: list[int]
    military_arrivals: list[int]
    players: list[Seat]
    stack: list[StackedCard] = field(default_factory=list)


def write(state: GameState) -> Position:
    board = state.board
    return Position(
        round=state.round,
        phase=state.phase,
        turns_taken=state.turns_taken,
        cards_resolved=max(state.turned - 1, 0),
        initiative=list(state.initiative),
        first_initiative=list(state.first_initiative),
        military_arrivals=list(state.arrivals),
        players=[
            Seat(
                ship=board.name(player.ship),
                military=player.military,
                technology=player.technology,
                faction=None if player.faction is None else player.faction.title,
                colonies=[board.name(planet) for planet in player.colonies],
                hand=_titles(player.hand),
                deck=_titles(player.deck),
                spent=_titles(player.spent),
                jettisoned=_titles(player.jettisoned),
                new_damage=player.new_damage,
                ruse=player.has_ruse,
                recon=player.has_recon,
            )
            for player in state.players
        ],
        stack=[
            StackedCard(seat=o.seat, card=o.card.title, face_down=o.face_down, fizzled=o.fizzled)
            for o in state.stack
        ],
    )


def read(position: Position, state: GameState) -> None:
    """Load a position into a new state, and check that a real game could reach it."""
    possible(len(position.players) == len(state.players), _("it has the wrong number of players"))
    state.players = [_player(seat, state.board) for seat in position.players]
    state.round, state.phase = position.round, position.phase
    state.turns_taken, state.turned = position.turns_taken, position.cards_resolved
    state.initiative = tuple(position.initiative)
    state.first_initiative = tuple(position.first_initiative)
    state.arrivals = tuple(position.military_arrivals)
    state.stack = tuple(
        StackEntry(o.seat, _named(o.card, (*ACTION_CARDS, Card.RUSE)), o.face_down, o.fizzled)
        for o in position.stack
    )
    _check_state(state)
    _check_phase(state)
    for seat in range(len(state.players)):
        _check_player(state, seat)
        _check_stacked(state, seat)


def _player(seat: Seat, board: Board) -> Player:
    return Player(
        ship=board.named(seat.ship),
        military=seat.military,
        technology=seat.technology,
        faction=None if seat.faction is None else _named(seat.faction, Faction),
        colonies=tuple(sorted(map(board.named, seat.colonies))),
        hand=_pile(seat.hand),
        deck=_pile(seat.deck),
        spent=_pile(seat.spent),
        jettisoned=_pile(seat.jettisoned),
        hits=(seat.hand + seat.deck + seat.jettisoned).count(Card.DAMAGE.title) + seat.new_damage,
        new_damage=seat.new_damage,
        has_ruse=seat.ruse,
        has_recon=seat.recon,
    )


def _check_state(state: GameState) -> None:
    seats = list(range(len(state.players)))
    orders = (state.initiative, state.first_initiative, state.arrivals)
    ships = [player.ship for player in state.players if player.ship != state.board.wormhole]
    planets = [planet for player in state.players for planet in set(player.colonies)]
    factions = [player.faction for player in state.players if player.faction is not None]
    possible(1 <= state.round <= ROUNDS, _("there is no round {round}").format(round=state.round))
    possible(0 <= state.turns_taken <= TURNS * len(seats), _("it has too many or too few turns"))
    possible(0 <= state.turned <= len(state.stack), _("more cards have resolved than were stacked"))
    possible(all(sorted(order) == seats for order in orders), _("an order of play misses a seat"))
    possible(all(entry.seat in seats for entry in state.stack), _("a stacked card has no owner"))
    possible(len(ships) == len(set(ships)), _("two ships share a hex"))
    possible(len(planets) == len(set(planets)), _("two players share a planet"))
    possible(state.board.sectors.keys() >= set(planets), _("a colony is not on a planet"))
    possible(state.damage_left >= 0, _("it has more Damage cards than the box"))
    possible(len(factions) == len(set(factions)), _("two players lead one faction"))


def _check_phase(state: GameState) -> None:
    planned = state.turns_taken == TURNS * len(state.players)
    possible(state.phase is not Phase.SETUP, _("setup has no turn boundary"))
    if state.phase is Phase.PLANNING:
        possible(not state.turned, _("a card has resolved during planning"))
    elif state.phase is Phase.OPERATIONS:
        possible(planned, _("the stack is running before planning has ended"))
    else:
        possible(state.round == ROUNDS and not state.stack, _("the game is over too soon"))
    waiting = not any(entry.face_down for entry in state.stack[: state.turned])
    possible(waiting, _("a card has resolved face down"))


def _check_player(state: GameState, seat: int) -> None:
    player = state.players[seat]
    stacked = tuple(entry.card for entry in state.stack if entry.seat == seat)
    cards = player.hand + player.deck + player.spent + player.jettisoned + stacked
    whole = tuple(sorted(card for card in cards if card in ACTION_CARDS)) == ACTION_DECK
    in_range = all(1 <= player.level(track) <= player.ceiling(track) for track in Track)
    possible(
        whole,
        _("seat {seat} does not have its {count} action cards").format(
            seat=seat, count=len(ACTION_DECK)
        ),
    )
    possible(in_range, _("seat {seat} is off the end of a track").format(seat=seat))
    possible(
        player.supply >= 0,
        _("seat {seat} has more than {cubes} cubes").format(seat=seat, cubes=CUBES),
    )
    possible(player.new_damage >= 0, _("seat {seat} has negative Damage").format(seat=seat))
    possible(
        set(player.spent) <= {Card.INVASION},
        _("seat {seat} spent a card other than Invasion").format(seat=seat),
    )
    doubled = [state.board.sectors[a] for a, b in pairwise(player.colonies) if a == b]
    allowed = player.faction is Faction.ASIA_PACIFICA and len(doubled) == len(set(doubled))
    possible(
        allowed or not doubled, _("seat {seat} has too many cubes on a planet").format(seat=seat)
    )


def _check_stacked(state: GameState, seat: int) -> None:
    player = state.players[seat]
    entries = [entry for entry in state.stack if entry.seat == seat]
    turns = len(range(state.initiative.index(seat), state.turns_taken, len(state.players)))
    secret_ops = sum(entry.card is Card.RUSE for entry in entries)
    ruses = secret_ops + sum(entry.face_down for entry in entries) + player.has_ruse
    possible(
        len(entries) <= turns,
        _("seat {seat} has stacked more cards than it has had turns").format(seat=seat),
    )
    possible(ruses <= 1, _("seat {seat} has more than one Ruse").format(seat=seat))
    ganymede = player.faction is Faction.GANYMEDE
    possible(ganymede or not secret_ops, _("only Ganymede stacks Ruse itself"))


def _titles(pile: Pile) -> list[str]:
    return [card.title for card in pile]


def _pile(titles: list[str]) -> Pile:
    return tuple(sorted(_named(title, (*ACTION_CARDS, Card.DAMAGE)) for title in titles))


def _named(title: str, among: Iterable[Named]) -> Named:
    for thing in among:
        if thing.title == title:
            return thing
    raise BadInputError(
        _("The position is impossible: {title} cannot be where it is.").format(title=repr(title))
    )
