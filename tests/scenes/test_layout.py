"""The table's layout: the board's share of the screen, the folding panels, and the skins."""

from itertools import combinations
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.ui import popups, theme
from engine.ui.repaint import Repainter
from rules import GAMES
from scenes.games import PRESENTATIONS
from scenes.table.scene import TableScene
from tests.scenes import audit
from tests.scenes.driver import Driver

FIXTURES = Path(__file__).parents[1] / "fixtures"
TABLES = [(key, seats) for key, game in GAMES.items() for seats in game.seats]
LEAST_RADIUS = {"helios": 53, "hexalt": 78, "planet-hexx": 72, "red-planet": 90}
"""Of a hex in each game's midgame fixture, at 16:9. With two columns: 49, 64, 62 and 83."""


@pytest.fixture
def unpainted():
    with patch.object(Repainter, "show"):
        yield


def midgame(home, key, size=(1280, 720), **settings):
    driver = Driver(home, size, reduced_motion=True, tips=False, **settings)
    return driver.sit(saves.load(FIXTURES / f"{key}-midgame.json").match).until_asked()


def laid_out(driver):
    """The layout of the next frame, as the game's table is given it."""
    table = driver.scenes.top._game_table
    with patch.object(table, "draw_effects") as effects:
        driver.send()
    return effects.call_args.args[1]


@pytest.mark.parametrize("text", [100, 150])
@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_the_board_takes_seven_tenths_of_the_width(home, unpainted, key, seats, text):
    game, driver = GAMES[key], Driver(home, (640, 360), text_percent=text, tips=False)
    players = seat_players(["human"] + ["easy"] * (seats - 1))
    layout = laid_out(driver.sit(Match(game, set_up(game, seats, {}), players, seed=1)))
    assert layout.board.w >= 0.7 * driver.controls.units.x
    names = "log", "Player aid", "Rules", "Menu", "Undo", "Hint", "Replay"
    parts = [layout.board, layout.prompt, layout.hand, *layout.seats]
    parts += [driver.spot(name).rect for name in names]
    assert not [pair for pair in combinations(parts, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize("key", GAMES)
def test_the_board_is_drawn_larger_in_its_room(home, unpainted, key):
    table = midgame(home, key, (1920, 1080)).scenes.top._game_table
    assert table.camera.radius >= LEAST_RADIUS[key]


@pytest.mark.parametrize("way", ["click", "touch", "tab_to", "key"])
def test_the_log_and_the_aid_unfold_without_moving_the_board(home, unpainted, way):
    driver = midgame(home, "helios")
    camera, folded = driver.scenes.top._game_table.camera, driver.spot("log").rect
    placement, keys = camera.placement, {"Player aid": pygame.K_i}

    def press(name):
        getattr(driver, way)(keys.get(name, pygame.K_j) if way == "key" else name).send()

    assert not driver.has("aid")
    press("log")
    assert driver.spot("log").rect.h > 4 * folded.h
    press("Player aid")
    opened = [driver.spot(name).rect for name in ("log", "aid")]
    assert (camera.placement, camera.area.collidelist(opened)) == (placement, -1)
    press("Player aid")
    press("fold log")
    assert (driver.spot("log").rect, driver.has("aid")) == (folded, False)


def test_a_table_opened_over_another_has_its_own_log_and_aid(home, unpainted):
    driver = midgame(home, "helios")
    under = driver.scenes.top
    driver.scenes.push(over := TableScene(driver.app, under.controller))
    driver.frames(2).click("log").click("Player aid")
    assert [(c._log.open, c._aid_open) for c in (under._column, over._column)] == [(0, 0), (1, 1)]


def test_a_tooltip_leans_away_from_the_middle_of_the_board(home, unpainted):
    driver = midgame(home, "helios")
    left, right = driver.scenes.top._game_table.camera.area.centerx, driver.controls.units.x / 2
    hexes = [spot for spot in driver.controls.hotspots if spot.name[0] == "hex"]
    spot = next(s for s in hexes if left + 9 < s.rect.centerx < right and s.tooltip())
    with patch.object(popups, "place_tooltip", wraps=popups.place_tooltip) as place:
        driver.point(spot.name).frames(20)
    assert popups.place_tooltip(*place.call_args.args).left > spot.rect.centerx


def test_the_folded_log_tells_the_last_thing_that_happened(home, unpainted):
    driver = midgame(home, "planet-hexx")
    assert driver.scenes.top._column._log._newest[-1] == driver.controller.last_line()


@pytest.mark.parametrize("key", GAMES)
def test_every_skin_can_be_read_folded_and_unfolded(home, key):
    driver = midgame(home, key)
    assert audit.faults(driver) == []
    assert audit.faults(driver.key(pygame.K_j).send()) == []
    assert audit.faults(driver.key(pygame.K_j, pygame.K_i).send()) == []


@pytest.mark.parametrize("key", GAMES)
def test_any_ink_keeps_its_contrast_on_a_skin(key):
    skin = PRESENTATIONS[key].table.skin.panels
    inks = theme.TEXT, theme.MUTED, theme.GOLD, theme.GOOD, theme.WARNING
    inks = map(theme.on_paper, (*inks, theme.FAINT, *theme.PALETTE)) if skin.paper else inks
    grounds = skin.solid, skin.well, skin.raised
    assert min(audit.contrast(ink, ground) for ink in inks for ground in grounds) >= 4.5
