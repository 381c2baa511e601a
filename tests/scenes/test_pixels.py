"""The screen tells no secret: what a seat may not know changes no pixel."""

from dataclasses import replace

import pygame
import pytest

from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.contract import CHANCE
from rules.core.events import NOBODY
from scenes.commands.shot import picture
from tests.conformance.cases import twins, variants

SIZE = (850, 540)


def pixels(variant, state, seat):
    game = replace(variant.game, start=lambda setup: state.copy())
    match = Match(game, variant.setup, seat_players(["human"] * variant.seats), seed=1)
    return pygame.image.tobytes(picture(match, seat, SIZE), "RGB")


def cases(variant):
    return [case for case in twins(variant, most=4) if case.state.actor != CHANCE][:8]


@pytest.mark.parametrize(
    "variant", [variant for game in GAMES.values() for variant in variants(game)], ids=str
)
def test_a_rivals_secrets_change_no_pixel(variant):
    if not cases(variant):
        pytest.skip("this game has no secrets")
    for state, twin, seat in cases(variant):
        assert pixels(variant, state, seat) == pixels(variant, twin, seat)


def test_the_same_swap_does_show_to_the_seat_whose_secret_it_is():
    variant = variants(GAMES["helios"])[0]
    assert any(
        pixels(variant, state, rival) != pixels(variant, twin, rival)
        for state, twin, seat in cases(variant)
        for rival in {0, 1} - {seat, NOBODY}
    )
