"""Positions and saves."""

from dataclasses import replace
from pathlib import Path

import pytest

from engine.content.setups import set_up
from engine.match import saves
from rules.core.errors import BadInputError
from tests.planet_hexx.kit import HEXX, crowded, turn

MIDGAME = Path(__file__).parents[1] / "fixtures" / "planet-hexx-midgame.json"


def test_a_format_1_save_opens_with_its_history():
    opened = saves.decode(MIDGAME.read_bytes())
    view = opened.match.view(0)
    assert not opened.from_position
    assert (view.round, view.scores(), len(view.state.galaxy.tiles)) == (6, [0, 2, 2], 13)


def test_there_is_a_position_only_as_a_turn_starts():
    game = turn()
    assert game.state.position().active == 0
    assert game.do("refresh Big Empty").deal().state.position() is None
    assert game.end_turn().state.position().active == 1


def test_a_galaxy_of_sixty_hexes_is_restored():
    state = crowded()
    assert len(state.galaxy.tiles) == 60
    assert HEXX.restore(set_up(HEXX, 4, {}), state.position()) == state


def last_hex(**changes):
    return lambda p: replace(p, galaxy=[*p.galaxy[:-1], replace(p.galaxy[-1], **changes)])


def first_seat(**changes):
    return lambda p: replace(p, players=[replace(p.players[0], **changes), *p.players[1:]])


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda p: replace(p, round=41), "no round 41"),
        (lambda p: replace(p, active=2), "is not a seat"),
        (lambda p: replace(p, over=True), "over too soon"),
        (lambda p: replace(p, players=p.players[:1]), "wrong number of players"),
        (lambda p: replace(p, galaxy=[]), "starting hexes"),
        (lambda p: replace(p, discards=["Planet Hexx"] * 2), "more of Planet Hexx"),
        (last_hex(q=5), "in pieces"),
        (last_hex(q=0), "share a spot"),
        (last_hex(card="Junkworld", q=-2), "planets are neighbours"),
        (last_hex(card="Moon Cow"), "not a map hex"),
        (last_hex(card="Pluto"), "no hex called 'Pluto'"),
        (last_hex(turn=1), "does not turn that way"),
        (last_hex(cubes=1), "cannot hold those cubes"),
        (first_seat(ship=3), "off the galaxy"),
        (first_seat(landed=[0]), "cannot have landed"),
        (first_seat(data=-1), "negative amount of data"),
        (first_seat(shown=["Wormhole"]), "shows a hex it lacks"),
        (first_seat(uploads=[]), "6 edges"),
        (first_seat(uploads=["Moon Cow", *[None] * 5]), "another type"),
        (first_seat(mission="The Great Heist"), "share a file"),
        (first_seat(mission="Lunch"), "no mission called"),
    ],
)
def test_an_impossible_position_is_refused(spoil, complaint):
    with pytest.raises(BadInputError, match=complaint):
        HEXX.restore(set_up(HEXX, 2, {}), spoil(turn().state.position()))
